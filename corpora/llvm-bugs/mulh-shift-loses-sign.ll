; A wide product that is shifted past its high half and truncated loses the copies of its sign.
; pass: llc:-O2 -mtriple=x86_64 -mcpu=x86-64-v3
; kind: codegen
; releases: 22
; native: yes

define <1 x i16> @f(<1 x i16> %a) {
entry:
  %v1 = sext <1 x i16> %a to <1 x i64>
  %v2 = mul <1 x i64> splat (i64 1), %v1
  %v3 = lshr <1 x i64> %v2, splat (i64 28)
  %v4 = trunc <1 x i64> %v3 to <1 x i16>
  ret <1 x i16> %v4
}
