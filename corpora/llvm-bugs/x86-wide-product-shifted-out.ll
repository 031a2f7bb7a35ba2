; The high half of a wide product of `i16` lanes is shifted on as unsigned, and loses the copies of its sign.
; pass: llc:-O2 -mtriple=x86_64
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: 218844

define <2 x i16> @f(<2 x i16> %a) {
entry:
  %v1 = sext <2 x i16> %a to <2 x i64>
  %v2 = mul <2 x i64> %v1, %v1
  %v3 = lshr <2 x i64> %v2, splat (i64 32)
  %v4 = trunc <2 x i64> %v3 to <2 x i16>
  ret <2 x i16> %v4
}
