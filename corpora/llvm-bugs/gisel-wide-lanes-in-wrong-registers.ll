; The parts of `i129` lanes are taken from the wrong argument registers.
; pass: llc:-O0 -mtriple=aarch64
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: none found

define <2 x i129> @f(<2 x i129> %a) {
entry:
  ret <2 x i129> %a
}
