; A masked merge is unfolded with two uses of an `undef` mask, and loses a bit that both sides have.
; pass: llc:-O2 -mtriple=x86_64
; kind: codegen
; releases: 14 19 22
; severity: corner
; needs: undef

define <2 x i8> @f(<2 x i8> %a, <2 x i8> %b) {
entry:
  %v1 = xor <2 x i8> %a, %b
  %v2 = and <2 x i8> %v1, <i8 8, i8 undef>
  %v3 = xor <2 x i8> %v2, %a
  ret <2 x i8> %v3
}
