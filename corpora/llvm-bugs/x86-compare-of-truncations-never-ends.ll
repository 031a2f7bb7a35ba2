; Instruction selection never ends on a comparison of two vectors from `trunc nsw`.
; pass: llc:-O2 -mtriple=x86_64
; kind: hang
; releases: 22
; severity: wrong-code
; tracker: none found

define <4 x i8> @f(<4 x i32> %a, <4 x i32> %b) {
entry:
  %v1 = trunc nsw <4 x i32> %a to <4 x i8>
  %v2 = trunc nsw <4 x i32> %b to <4 x i8>
  %v3 = icmp eq <4 x i8> %v1, %v2
  %v4 = zext <4 x i1> %v3 to <4 x i8>
  ret <4 x i8> %v4
}
