; A shuffle moves before a cast, and its `undef` operand becomes poison.
; pass: opt:vector-combine
; kind: miscompile
; releases: 22
; severity: corner
; needs: undef

define <2 x float> @f(<2 x i8> %a) {
entry:
  %v1 = uitofp <2 x i8> %a to <2 x float>
  %v2 = shufflevector <2 x float> %v1, <2 x float> undef, <2 x i32> <i32 0, i32 3>
  ret <2 x float> %v2
}
