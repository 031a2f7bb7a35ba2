; A select of a comparison with a constant becomes `fmaxnm`, which gives a NaN for a signalling one.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 14 19 22
; severity: corner
; needs: nan-bits

define float @f(float %a) {
entry:
  %v1 = fcmp oge float %a, 1.000000e+00
  %v2 = select i1 %v1, float %a, float 1.000000e+00
  ret float %v2
}
