; A logical and becomes `and`, though a `nofpclass` attribute can make its second operand poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: poison

declare float @llvm.fabs.f32(float)

define i1 @f(float %a, float %b) {
entry:
  %v1 = call nofpclass(pzero) float @llvm.fabs.f32(float %b)
  %v2 = fcmp ole float %v1, 1.000000e+00
  %v3 = fcmp oeq float %a, %b
  %v4 = select i1 %v3, i1 false, i1 %v2
  ret i1 %v4
}
