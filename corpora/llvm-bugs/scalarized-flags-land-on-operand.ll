; A vector operation on one inserted lane is done on the scalar, folds to its operand, and gives that its flags.
; pass: opt:vector-combine
; kind: miscompile
; releases: 22
; severity: poison

define <2 x i8> @f(i8 %a, i8 %b) {
entry:
  %v1 = sub i8 %a, %b
  %v2 = insertelement <2 x i8> zeroinitializer, i8 %v1, i64 0
  %v3 = shl nsw <2 x i8> %v2, zeroinitializer
  ret <2 x i8> %v3
}
