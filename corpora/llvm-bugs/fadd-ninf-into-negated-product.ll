; `ninf` moves from an `fadd` to the product of a negation that it adds, so `0 * inf` becomes poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define float @f(float %a, float %b, float %c) {
entry:
  %v1 = fneg float %a
  %v2 = fmul float %b, %v1
  %v3 = fadd ninf float %v2, %c
  ret float %v3
}
