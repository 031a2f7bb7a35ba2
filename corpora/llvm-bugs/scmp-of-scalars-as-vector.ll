; Selects of vectors on scalar comparisons become an `scmp` with scalar operands and a vector result.
; pass: opt:instcombine
; kind: invalid-ir
; releases: 22
; severity: wrong-code
; tracker: none found

define <2 x i8> @f(i8 %a, i8 %b) {
entry:
  %v1 = icmp eq i8 %b, %a
  %v2 = icmp sgt i8 %b, %a
  %v3 = select i1 %v2, <2 x i8> splat (i8 -1), <2 x i8> splat (i8 1)
  %v4 = select i1 %v1, <2 x i8> zeroinitializer, <2 x i8> %v3
  ret <2 x i8> %v4
}
