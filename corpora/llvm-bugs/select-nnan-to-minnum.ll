; A `select nnan` becomes a `minnum nnan`, which is poison for the NaN that the select passed over.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: poison

define half @f(half %a) {
entry:
  %v1 = fcmp olt half %a, 0xH0000
  %v2 = select nnan nsz i1 %v1, half %a, half 0xH0000
  ret half %v2
}
