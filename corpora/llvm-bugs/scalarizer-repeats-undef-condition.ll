; A select of vectors becomes one for each lane, and each may read an `undef` condition another way.
; pass: opt:scalarizer
; kind: miscompile
; releases: 14 19 22
; severity: corner
; needs: undef-argument

define <2 x float> @f(i1 %a, <2 x float> %b) {
entry:
  %v1 = select i1 %a, <2 x float> <float poison, float 0.000000e+00>, <2 x float> %b
  ret <2 x float> %v1
}
