; `ninf` moves from an `fneg` to the `fadd` of an infinite constant, which folds to poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define float @f(float %a) {
entry:
  %v1 = fadd float %a, 0x7FF0000000000000
  %v2 = fneg ninf nsz float %v1
  ret float %v2
}
