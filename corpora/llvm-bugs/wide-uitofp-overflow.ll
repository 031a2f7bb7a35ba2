; `uitofp` of an `i129` that is too large for a `float` gives no infinity: the exponent runs into the sign.
; pass: llc:-O2 -mtriple=x86_64
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: 189054

define float @f(i129 %a) {
entry:
  %v1 = uitofp i129 %a to float
  ret float %v1
}
