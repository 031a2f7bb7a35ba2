; An `fabs` is dropped after a `minnum` of positive values, whose NaN may have either sign.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: nan-bits

declare half @llvm.minnum.f16(half, half)

declare half @llvm.fabs.f16(half)

define half @f(half %a, half %b) {
entry:
  %v1 = call half @llvm.fabs.f16(half %a)
  %v2 = call half @llvm.fabs.f16(half %b)
  %v3 = call half @llvm.minnum.f16(half %v1, half %v2)
  %v4 = call half @llvm.fabs.f16(half %v3)
  ret half %v4
}
