; A shuffle that widens a vector of three lanes crashes the back end.
; pass: llc:-O2 -mtriple=aarch64
; kind: crash
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define <7 x float> @f(<7 x float> %a, <7 x float> %b, <3 x float> %c) {
entry:
  %v1 = shufflevector <3 x float> %c, <3 x float> %c, <7 x i32> <i32 3, i32 4, i32 poison, i32 poison, i32 1, i32 poison, i32 3>
  ret <7 x float> %v1
}
