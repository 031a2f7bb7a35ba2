; Doubles that are rounded to two halves and used as integers leave a cast that cannot be selected.
; pass: llc:-O2 -mtriple=aarch64 -mattr=+sve2 -aarch64-sve-vector-bits-min=256
; kind: crash
; releases: 22
; severity: wrong-code
; tracker: none found

define <2 x i16> @f(<2 x double> %a, <2 x i16> %b) {
entry:
  %v1 = fptrunc <2 x double> %a to <2 x half>
  %v2 = bitcast <2 x half> %v1 to <2 x i16>
  %v3 = lshr <2 x i16> %v2, %b
  ret <2 x i16> %v3
}
