; `sqrt nsz` is taken never to give -0.0, so an operation that would make it +0.0 is dropped.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: wrong-code
; tracker: 202453

declare float @llvm.sqrt.f32(float)

define float @f(float %a) {
entry:
  %v1 = call nsz float @llvm.sqrt.f32(float %a)
  %v2 = fsub float %v1, -0.000000e+00
  ret float %v2
}
