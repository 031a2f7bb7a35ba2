; A vector `fshl` by zero in one lane and poison in the other gets the first lane wrong.
; pass: llc:-O2 -mtriple=x86_64
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare <2 x i8> @llvm.fshl.v2i8(<2 x i8>, <2 x i8>, <2 x i8>)

define <2 x i8> @f(<2 x i8> %a, <2 x i8> %b) {
entry:
  %v1 = call <2 x i8> @llvm.fshl.v2i8(<2 x i8> %a, <2 x i8> %b, <2 x i8> <i8 0, i8 poison>)
  ret <2 x i8> %v1
}
