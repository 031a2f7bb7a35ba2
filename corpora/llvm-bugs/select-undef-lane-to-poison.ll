; An `undef` lane of a constant condition makes that lane of the result poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 19
; severity: corner
; needs: undef

define <2 x float> @f(<2 x float> %a) {
entry:
  %v1 = select <2 x i1> <i1 undef, i1 true>, <2 x float> zeroinitializer, <2 x float> %a
  ret <2 x float> %v1
}
