; A vector `smul.with.overflow` of `i64` reports an overflow for `-1 * 1`.
; pass: llc:-O2 -mtriple=aarch64 -global-isel
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: none found

declare { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64>, <4 x i64>)

define { <4 x i64>, <4 x i1> } @f(<4 x i64> %a, <4 x i64> %b) {
entry:
  %v1 = call { <4 x i64>, <4 x i1> } @llvm.smul.with.overflow.v4i64(<4 x i64> %a, <4 x i64> %b)
  ret { <4 x i64>, <4 x i1> } %v1
}
