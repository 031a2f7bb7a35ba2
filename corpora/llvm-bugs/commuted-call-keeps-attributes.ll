; The arguments of a commutative intrinsic change places, and their attributes do not.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

declare i4 @llvm.smin.i4(i4, i4)

define i4 @f(i4 %a) {
entry:
  %v1 = call i4 @llvm.smin.i4(i4 noundef 0, i4 %a)
  ret i4 %v1
}
