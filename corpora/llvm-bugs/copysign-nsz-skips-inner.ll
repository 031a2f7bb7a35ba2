; A `copysign nsz` takes its sign straight from a zero, whose sign it may then ignore.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: corner
; needs: nsz nan-bits

declare float @llvm.copysign.f32(float, float)

define float @f(float %a, float %b, float %c) {
entry:
  %v1 = call float @llvm.copysign.f32(float %a, float %b)
  %v2 = call nsz float @llvm.copysign.f32(float %c, float %v1)
  ret float %v2
}
