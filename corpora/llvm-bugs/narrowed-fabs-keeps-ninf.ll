; An `fabs ninf` moves after an `fptrunc` that overflows, and keeps the flag.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: poison

declare float @llvm.fabs.f32(float)

define half @f(float %a) {
entry:
  %v1 = call ninf float @llvm.fabs.f32(float %a)
  %v2 = fptrunc float %v1 to half
  ret half %v2
}
