; A select that gives `-0.0` for `0.0` becomes `fmax`, which gives `0.0`.
; pass: llc:-O2 -mtriple=riscv64 -mattr=+f
; kind: codegen
; releases: 14 19 22
; severity: wrong-code
; tracker: 93414

define float @f(float %a) {
entry:
  %v1 = fcmp ogt float %a, -0.000000e+00
  %v2 = select i1 %v1, float %a, float -0.000000e+00
  ret float %v2
}
