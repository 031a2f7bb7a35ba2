; Shuffles over a shuffle that widens its operands crash the pass.
; pass: opt:instcombine
; kind: crash
; releases: 14 19 22
; severity: wrong-code
; asserts: idx < size()
; tracker: none found

define <8 x i8> @f(<2 x i8> %a, <8 x i8> %b, <2 x i8> %c) {
entry:
  %v1 = add <2 x i8> %a, <i8 poison, i8 -1>
  %v2 = shufflevector <2 x i8> %c, <2 x i8> %v1, <8 x i32> <i32 0, i32 3, i32 0, i32 2, i32 1, i32 0, i32 2, i32 3>
  %v3 = mul <8 x i8> %v2, <i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3>
  %v4 = shufflevector <8 x i8> %b, <8 x i8> %v3, <8 x i32> <i32 3, i32 3, i32 12, i32 11, i32 6, i32 4, i32 13, i32 0>
  %v5 = shufflevector <8 x i8> %v4, <8 x i8> %v2, <8 x i32> <i32 7, i32 undef, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <8 x i8> %v5
}
