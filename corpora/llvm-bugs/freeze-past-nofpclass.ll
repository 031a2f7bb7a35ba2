; A `freeze` is pushed through a call whose `nofpclass` attribute stays.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: poison

declare half @llvm.ldexp.f16.i8(half, i8)

define half @f(half %a, i8 %b) {
entry:
  %v1 = freeze half %a
  %v2 = call nofpclass(nzero) half @llvm.ldexp.f16.i8(half %v1, i8 %b)
  %v3 = freeze half %v2
  ret half %v3
}
