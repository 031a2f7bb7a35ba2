; A vector comparison is replaced by a scalar constant.
; pass: opt:constraint-elimination
; kind: invalid-ir
; releases: 14
; severity: wrong-code
; tracker: none found

define <2 x i1> @f(<2 x i8> %a, <2 x i1> %b) {
entry:
  %v1 = icmp ule <2 x i8> %a, %a
  %v2 = add <2 x i1> %v1, %b
  ret <2 x i1> %v2
}
