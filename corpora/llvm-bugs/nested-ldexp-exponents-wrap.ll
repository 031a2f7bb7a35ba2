; Two `ldexp` calls merge by adding exponents whose sum wraps.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: wrong-code
; tracker: 199274

declare <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half>, <2 x i32>)

define <2 x half> @f(<2 x i32> range(i32 1, 2) %a, <2 x half> %b) {
entry:
  %v1 = call <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %b, <2 x i32> %a)
  %v2 = call <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %v1, <2 x i32> splat (i32 2147483647))
  ret <2 x half> %v2
}
