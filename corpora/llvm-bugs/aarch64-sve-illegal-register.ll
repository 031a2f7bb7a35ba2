; Adding a widened comparison of five lanes leaves an instruction with a register of the wrong class.
; pass: llc:-O2 -mtriple=aarch64 -mattr=+sve2 -aarch64-sve-vector-bits-min=256
; kind: invalid-ir
; releases: 19 22
; severity: wrong-code
; tracker: none found

define <5 x i64> @f(<5 x i64> %a, <5 x double> %b, <5 x double> %c) {
entry:
  %v1 = fcmp olt <5 x double> %b, %c
  %v2 = zext <5 x i1> %v1 to <5 x i64>
  %v3 = add <5 x i64> %a, %v2
  ret <5 x i64> %v3
}
