; The `half` between two `ldexp`s is not rounded.
; pass: llc:-O2 -mtriple=aarch64 -mattr=+sve
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare half @llvm.ldexp.f16.i8(half, i8)

define half @f(i8 %a, half %b, i8 %c) {
entry:
  %v1 = call half @llvm.ldexp.f16.i8(half %b, i8 %c)
  %v2 = call half @llvm.ldexp.f16.i8(half %v1, i8 %a)
  ret half %v2
}
