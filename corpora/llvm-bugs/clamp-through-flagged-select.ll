; A clamp is rebuilt on the inner `select ninf`, whose poison the outer select had hidden.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; severity: poison

define float @f(float %a) {
entry:
  %v1 = fcmp ogt float %a, 1.000000e+00
  %v2 = fcmp ogt float %a, 0.000000e+00
  %v3 = select ninf i1 %v2, float %a, float 0.000000e+00
  %v4 = select nnan i1 %v1, float 1.000000e+00, float %v3
  ret float %v4
}
