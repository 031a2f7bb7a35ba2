; Under a nofpclass return, an `fmul` by zero becomes a `copysign` that is inserted after its user.
; pass: opt:instcombine
; kind: invalid-ir
; releases: 22
; severity: wrong-code
; tracker: 180840

define nofpclass(inf) float @f(float %a, i1 %b, float %c) {
entry:
  %v1 = fmul float %a, 0.000000e+00
  %v2 = select nnan i1 %b, float %c, float %v1
  ret float %v2
}
