; A select becomes `fabs`, which clears the sign of a NaN that the select passed on unchanged.
; pass: opt:instcombine
; kind: miscompile
; releases: 19
; severity: corner
; needs: nan-bits

define float @f(float %a) {
entry:
  %v1 = fcmp ugt float %a, 0.000000e+00
  %v2 = fsub float 0.000000e+00, %a
  %v3 = select i1 %v1, float %a, float %v2
  ret float %v3
}
