; `fptrunc` from `double` to `bfloat` rounds a NaN's payload up until it wraps to zero.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: none found

define bfloat @f(double %a) {
entry:
  %v1 = fptrunc double %a to bfloat
  ret bfloat %v1
}
