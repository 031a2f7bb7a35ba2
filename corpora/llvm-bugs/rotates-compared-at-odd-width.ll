; Two compared rotates become one by the difference of the amounts, though the width is no power of two.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: wrong-code
; tracker: 223262

declare i5 @llvm.fshl.i5(i5, i5, i5)

define i1 @f(i5 %a, i5 %b, i5 %c, i5 %d) {
entry:
  %v1 = call i5 @llvm.fshl.i5(i5 %a, i5 %a, i5 %b)
  %v2 = call i5 @llvm.fshl.i5(i5 %c, i5 %c, i5 %d)
  %v3 = icmp eq i5 %v1, %v2
  ret i1 %v3
}
