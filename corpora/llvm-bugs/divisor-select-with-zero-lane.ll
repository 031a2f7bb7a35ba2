; A select under a divisor is dropped because one lane of one arm is 0.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: wrong-code
; tracker: 114191

define <2 x i8> @f(<2 x i1> %a, <2 x i8> %b) {
entry:
  %v1 = select <2 x i1> %a, <2 x i8> %b, <2 x i8> <i8 -2, i8 0>
  %v2 = udiv <2 x i8> %b, %v1
  ret <2 x i8> %v2
}
