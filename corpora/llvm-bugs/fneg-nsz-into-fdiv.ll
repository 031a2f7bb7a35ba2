; `nsz` moves from an `fneg` to its `fdiv`, where the sign of a zero divisor decides the sign of an infinity.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: corner
; needs: nsz

define float @f(float %a, float %b) {
entry:
  %v1 = fdiv float %b, %a
  %v2 = fneg nsz float %v1
  ret float %v2
}
