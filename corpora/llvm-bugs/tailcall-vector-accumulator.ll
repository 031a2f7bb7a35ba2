; The accumulator of a vector `smin` recursion starts as a constant of the wrong type.
; pass: opt:tailcallelim
; kind: invalid-ir
; releases: 19 22
; severity: wrong-code
; tracker: 208367

declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>) nocallback nofree nosync nounwind speculatable willreturn memory(none)

define <2 x i8> @f() {
entry:
  %v1 = call <2 x i8> @f()
  %v2 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> %v1, <2 x i8> zeroinitializer)
  ret <2 x i8> %v2
}
