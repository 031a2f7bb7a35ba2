; An `fabs` is dropped after an `nsz` operation, whose zero may have either sign.
; pass: opt:instsimplify
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: nsz

declare float @llvm.fabs.f32(float)

declare float @llvm.copysign.f32(float, float)

define float @f(float %a) {
entry:
  %v1 = call float @llvm.copysign.f32(float %a, float -0.000000e+00)
  %v2 = fneg nsz float %v1
  %v3 = call float @llvm.fabs.f32(float %v2)
  ret float %v3
}
