; `ninf` moves from an `fneg` to the swapped `fsub`: `inf - inf` becomes poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define float @f(float %a, float %b) {
entry:
  %v1 = fsub float %a, %b
  %v2 = fneg ninf nsz float %v1
  ret float %v2
}
