; The outer of two select-based minimums is dropped, though it turned a NaN into 0.0.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define half @f(half %a) {
entry:
  %v1 = fcmp ule half %a, 0xH0000
  %v2 = select i1 %v1, half %a, half 0xH0000
  %v3 = fcmp olt half %v2, 0xH0000
  %v4 = select i1 %v3, half %v2, half 0xH0000
  ret half %v4
}
