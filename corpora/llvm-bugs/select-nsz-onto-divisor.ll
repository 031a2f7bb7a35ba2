; A `select nsz` moves from a quotient to the divisor, where the sign of zero matters.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: nsz

define half @f(i1 %a, half %b, half %c) {
entry:
  %v1 = fdiv half %b, %c
  %v2 = select nnan nsz i1 %a, half %v1, half %b
  ret half %v2
}
