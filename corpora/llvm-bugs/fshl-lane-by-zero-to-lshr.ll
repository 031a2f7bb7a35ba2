; `fshl` of zero becomes `lshr`, although one lane shifts by 0 and so by the full width.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison
; tracker: 210605

declare <2 x i5> @llvm.fshl.v2i5(<2 x i5>, <2 x i5>, <2 x i5>)

define <2 x i5> @f(<2 x i5> %a) {
entry:
  %v1 = call <2 x i5> @llvm.fshl.v2i5(<2 x i5> zeroinitializer, <2 x i5> %a, <2 x i5> <i5 -2, i5 -1>)
  ret <2 x i5> %v1
}
