; A select moves into an `fadd ninf`, which then also sees the infinity that the select passed on.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: poison

define half @f(half %a, i1 %b, half %c) {
entry:
  %v1 = fadd ninf half %a, %c
  %v2 = select nnan i1 %b, half %v1, half %a
  ret half %v2
}
