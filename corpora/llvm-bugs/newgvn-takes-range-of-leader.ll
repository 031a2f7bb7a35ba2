; A call is simplified by the `range` of an equal call, which it does not have itself.
; pass: opt:newgvn
; kind: miscompile
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare <2 x i16> @llvm.bswap.v2i16(<2 x i16>) nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)

define <2 x i1> @f(<2 x i16> %a, <2 x i16> %b) {
entry:
  %v1 = call range(i16 0, 2048) <2 x i16> @llvm.bswap.v2i16(<2 x i16> %a)
  %v2 = and <2 x i16> %v1, %b
  %v3 = call <2 x i16> @llvm.bswap.v2i16(<2 x i16> %a)
  %v4 = icmp slt <2 x i16> %v3, zeroinitializer
  ret <2 x i1> %v4
}
