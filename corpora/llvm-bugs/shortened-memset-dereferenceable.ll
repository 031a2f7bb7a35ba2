; A `memset` is shortened from the front, and its pointer keeps `dereferenceable`.
; pass: opt:dse
; kind: miscompile
; releases: 14 19
; severity: poison

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) mustprogress nocallback nofree nounwind willreturn memory(argmem: write)

define void @f(i8 %a, i8 %b, ptr %c) {
entry:
  call void @llvm.memset.p0.i64(ptr dereferenceable(16) %c, i8 %a, i64 16, i1 false)
  call void @llvm.memset.p0.i64(ptr %c, i8 %b, i64 12, i1 false)
  ret void
}
