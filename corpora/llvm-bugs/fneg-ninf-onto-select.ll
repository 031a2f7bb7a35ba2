; `ninf` is copied from an `fneg` in one arm onto the select.
; pass: opt:instcombine
; kind: miscompile
; releases: 19
; severity: poison

define float @f(float %a) {
entry:
  %v1 = fcmp oeq float %a, 0.000000e+00
  %v2 = fneg ninf float %a
  %v3 = select i1 %v1, float %v2, float %a
  ret float %v3
}
