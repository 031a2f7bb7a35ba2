; A select becomes an `smin` with the `undef` lane of its comparison, which can then reach the result.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; severity: corner
; needs: undef

define <2 x i8> @f(<2 x i8> %a) {
entry:
  %v1 = icmp slt <2 x i8> %a, <i8 undef, i8 0>
  %v2 = shl <2 x i8> %a, splat (i8 1)
  %v3 = select <2 x i1> %v1, <2 x i8> %v2, <2 x i8> zeroinitializer
  ret <2 x i8> %v3
}
