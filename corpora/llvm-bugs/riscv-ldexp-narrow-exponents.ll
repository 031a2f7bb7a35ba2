; `ldexp` of `half` lanes with `i8` exponents crashes type legalization.
; pass: llc:-O2 -mtriple=riscv64 -mattr=+v
; kind: crash
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare <2 x half> @llvm.ldexp.v2f16.v2i8(<2 x half>, <2 x i8>)

define <2 x half> @f(<2 x half> %a, <2 x i8> %b) {
entry:
  %v1 = call <2 x half> @llvm.ldexp.v2f16.v2i8(<2 x half> %a, <2 x i8> %b)
  ret <2 x half> %v1
}
