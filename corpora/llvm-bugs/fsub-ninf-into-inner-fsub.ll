; `ninf` moves from an `fsub` to the `fsub` that it subtracts.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define half @f(half %a, half %b) {
entry:
  %v1 = fsub half %b, %b
  %v2 = fsub ninf nsz half %a, %v1
  ret half %v2
}
