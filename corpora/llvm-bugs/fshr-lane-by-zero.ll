; `fshr` becomes `fshl` although one lane shifts by 0.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: wrong-code
; tracker: 89338

declare <2 x i8> @llvm.fshr.v2i8(<2 x i8>, <2 x i8>, <2 x i8>)

define <2 x i8> @f(<2 x i8> %a, <2 x i8> %b) {
entry:
  %v1 = call <2 x i8> @llvm.fshr.v2i8(<2 x i8> %a, <2 x i8> %b, <2 x i8> <i8 -5, i8 0>)
  ret <2 x i8> %v1
}
