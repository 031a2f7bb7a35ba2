; A negation is dropped from the argument of `abs`, whose `range` stays.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: poison

declare i8 @llvm.abs.i8(i8, i1)

define i8 @f(i8 %a) {
entry:
  %v1 = sub i8 0, %a
  %v2 = call i8 @llvm.abs.i8(i8 range(i8 0, 4) %v1, i1 false)
  ret i8 %v2
}
