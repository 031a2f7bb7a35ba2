; A `bitcast` from `<2 x i8>` to `half` leaves an extension that cannot be selected.
; pass: llc:-O2 -mtriple=aarch64
; kind: crash
; releases: 19 22
; severity: wrong-code
; tracker: 178249

define half @f(<2 x i8> %a) {
entry:
  %v1 = bitcast <2 x i8> %a to half
  ret half %v1
}
