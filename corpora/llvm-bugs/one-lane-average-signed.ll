; An `add` and `lshr` of one narrow lane become an average that keeps the bits above the lane.
; pass: llc:-O2 -mtriple=x86_64 -mcpu=x86-64-v3
; kind: codegen
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define <1 x i4> @f(<1 x i4> %a, <1 x i4> %b) {
entry:
  %v1 = add <1 x i4> %a, %b
  %v2 = lshr <1 x i4> %v1, splat (i4 1)
  ret <1 x i4> %v2
}
