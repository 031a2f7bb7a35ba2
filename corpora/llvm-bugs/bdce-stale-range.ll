; An operand is zeroed under a call whose `range` attribute stays.
; pass: opt:bdce
; kind: miscompile
; releases: 19 22
; severity: poison

declare i32 @llvm.fshr.i32(i32, i32, i32) nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)

define i1 @f(i32 %a, i32 %b) {
entry:
  %v1 = call range(i32 -13, 15) i32 @llvm.fshr.i32(i32 %b, i32 %a, i32 1)
  %v2 = trunc i32 %v1 to i1
  ret i1 %v2
}
