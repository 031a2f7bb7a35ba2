; A volatile `memset` is cut down to what a later copy leaves, and is no longer volatile.
; pass: opt:memcpyopt
; kind: miscompile
; releases: 14 19 22
; severity: wrong-code
; tracker: 200100

declare void @llvm.memmove.p0.p0.i8(ptr writeonly captures(none), ptr readonly captures(none), i8, i1 immarg) nocallback nofree nounwind willreturn memory(argmem: readwrite)

declare void @llvm.memset.p0.i8(ptr writeonly captures(none), i8, i8, i1 immarg) nocallback nofree nounwind willreturn memory(argmem: write)

define void @f(i8 %a, ptr %b, i8 %c) {
entry:
  %v1 = alloca ptr, align 8
  call void @llvm.memset.p0.i8(ptr %v1, i8 %a, i8 %c, i1 true)
  call void @llvm.memmove.p0.p0.i8(ptr %v1, ptr %b, i8 1, i1 false)
  ret void
}
