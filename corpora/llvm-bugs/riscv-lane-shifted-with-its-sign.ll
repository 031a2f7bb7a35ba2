; An `lshr` of one lane is done in a scalar register, on the lane and the copies of its sign.
; pass: llc:-O2 -mtriple=riscv64 -mattr=+v
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: 221100

define i32 @f(<2 x i128> %a, <2 x i32> %b) {
entry:
  %v1 = lshr <2 x i32> %b, splat (i32 1)
  %v2 = zext <2 x i32> %v1 to <2 x i128>
  %v3 = add <2 x i128> %v2, %a
  %v4 = trunc <2 x i128> %v3 to <2 x i32>
  %v5 = extractelement <2 x i32> %v4, i64 0
  ret i32 %v5
}
