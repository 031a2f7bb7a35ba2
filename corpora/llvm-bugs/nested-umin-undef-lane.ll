; Two `umin` calls merge into the outer one, whose `undef` lane loses the inner bound.
; pass: opt:default<O3>
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: undef

declare <2 x i8> @llvm.umin.v2i8(<2 x i8>, <2 x i8>)

define <2 x i8> @f(<2 x i8> %a) {
entry:
  %v1 = call <2 x i8> @llvm.umin.v2i8(<2 x i8> %a, <2 x i8> <i8 2, i8 2>)
  %v2 = call <2 x i8> @llvm.umin.v2i8(<2 x i8> %v1, <2 x i8> <i8 0, i8 undef>)
  ret <2 x i8> %v2
}
