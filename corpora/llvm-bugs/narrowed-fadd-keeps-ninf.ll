; An `fadd ninf` is narrowed to a type in which it overflows, and keeps the flag.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define half @f(half %a) {
entry:
  %v1 = fpext half %a to float
  %v2 = fadd ninf float %v1, %v1
  %v3 = fptrunc float %v2 to half
  ret half %v3
}
