; `fabs` moves before an `fpext`, which may give a NaN of either sign.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: nan-bits

declare float @llvm.fabs.f32(float)

define float @f(half %a) {
entry:
  %v1 = fpext half %a to float
  %v2 = call float @llvm.fabs.f32(float %v1)
  ret float %v2
}
