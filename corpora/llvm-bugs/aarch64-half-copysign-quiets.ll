; `copysign` of a `half` goes through `float`, which quiets a signalling NaN.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 14 19 22
; severity: corner
; needs: nan-bits

declare half @llvm.copysign.f16(half, half)

define half @f(half %a) {
entry:
  %v1 = call half @llvm.copysign.f16(half %a, half %a)
  ret half %v1
}
