; The third `double` of a result is returned in an x87 register, which quiets a signalling NaN.
; pass: llc:-O2 -mtriple=x86_64
; kind: codegen
; releases: 14 19 22
; severity: corner
; needs: nan-bits

define <3 x double> @f(<3 x double> %a) {
entry:
  ret <3 x double> %a
}
