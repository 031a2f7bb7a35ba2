; Two comparisons with one value become one of `fminnm`, which gives a NaN for a signalling one.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 19 22
; severity: corner
; needs: nan-bits
; tracker: 223089

define i1 @f(float %a, float %b, float %c) {
entry:
  %v1 = fcmp ugt float %a, %c
  %v2 = fcmp ugt float %b, %c
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}
