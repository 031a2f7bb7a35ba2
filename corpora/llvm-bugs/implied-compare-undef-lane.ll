; One comparison of an `or` is dropped as implied by the other, whose constant has an `undef` lane.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: undef

define <2 x i1> @f(<2 x i8> %a) {
entry:
  %v1 = icmp ne <2 x i8> %a, <i8 undef, i8 32>
  %v2 = icmp sle <2 x i8> %a, zeroinitializer
  %v3 = or <2 x i1> %v1, %v2
  ret <2 x i1> %v3
}
