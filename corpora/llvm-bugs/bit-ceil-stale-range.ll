; The guard of a round up to a power of two is dropped, and the `range` on its `ctlz` stays.
; pass: opt:instcombine
; kind: miscompile
; releases: 19
; severity: poison
; tracker: 112076

declare <2 x i8> @llvm.ctlz.v2i8(<2 x i8>, i1)

define <2 x i8> @f(<2 x i8> %a) {
entry:
  %v1 = icmp ugt <2 x i8> %a, zeroinitializer
  %v2 = add <2 x i8> %a, <i8 -1, i8 -1>
  %v3 = call range(i8 1, -113) <2 x i8> @llvm.ctlz.v2i8(<2 x i8> %v2, i1 false)
  %v4 = sub <2 x i8> <i8 8, i8 8>, %v3
  %v5 = shl <2 x i8> <i8 1, i8 1>, %v4
  %v6 = select <2 x i1> %v1, <2 x i8> %v5, <2 x i8> <i8 1, i8 1>
  ret <2 x i8> %v6
}
