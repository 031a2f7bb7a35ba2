; The constant of an `icmp eq` is put into the arm of a select, though one of its lanes is `undef`.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: undef

define <2 x i4> @f(<2 x i4> %a, <2 x i4> %b) {
entry:
  %v1 = icmp eq <2 x i4> %a, <i4 0, i4 undef>
  %v2 = and <2 x i4> %a, splat (i4 1)
  %v3 = select <2 x i1> %v1, <2 x i4> %v2, <2 x i4> %b
  ret <2 x i4> %v3
}
