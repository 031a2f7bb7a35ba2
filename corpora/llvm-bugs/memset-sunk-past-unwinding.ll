; Two `memset`s merge below a call that touches only inaccessible memory, though it may unwind.
; pass: opt:memcpyopt
; kind: miscompile
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

declare i8 @ext.logs.i64.ptr.ptr() memory(inaccessiblemem: readwrite)

declare void @llvm.memset.p0.i8(ptr writeonly captures(none), i8, i8, i1 immarg) nocallback nofree nounwind willreturn memory(argmem: write)

define void @f(i8 %a, ptr %b) {
entry:
  call void @llvm.memset.p0.i8(ptr %b, i8 %a, i8 1, i1 false)
  %v1 = call i8 @ext.logs.i64.ptr.ptr()
  call void @llvm.memset.p0.i8(ptr %b, i8 %a, i8 0, i1 false)
  ret void
}
