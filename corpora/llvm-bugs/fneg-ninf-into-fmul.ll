; `ninf` moves from an `fneg` to the operands of its `fmul`: `0 * inf` becomes poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define float @f(float %a, float %b) {
entry:
  %v1 = fmul float %a, %b
  %v2 = fneg ninf float %v1
  ret float %v2
}
