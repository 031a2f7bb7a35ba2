; The legalizer never ends on a `ctlz` of `i1` lanes, and fills memory.
; pass: llc:-O0 -mtriple=aarch64
; kind: hang crash
; releases: 22
; severity: wrong-code
; tracker: 187839

define <8 x i1> @f(<8 x i1> %a) {
entry:
  %v1 = call <8 x i1> @llvm.ctlz.v8i1(<8 x i1> %a, i1 false)
  ret <8 x i1> %v1
}

declare <8 x i1> @llvm.ctlz.v8i1(<8 x i1>, i1)
