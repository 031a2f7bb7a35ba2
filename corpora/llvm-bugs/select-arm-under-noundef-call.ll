; An inner select is replaced by the arm that the outer one implies, though it feeds a `noundef` call.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; severity: poison

declare i8 @llvm.umin.i8(i8, i8) mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)

define i8 @f(i1 %a, i8 %b, i8 %c, i8 %d) {
entry:
  %v1 = select i1 %a, i8 %b, i8 %d
  %v2 = call noundef i8 @llvm.umin.i8(i8 %c, i8 %v1)
  %v3 = select i1 %a, i8 %b, i8 %v2
  ret i8 %v3
}
