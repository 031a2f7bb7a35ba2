; A `select nsz` on a sign bit becomes a `copysign nsz`, which may ignore that bit of a zero.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: corner
; needs: nsz

define float @f(float %a) {
entry:
  %v1 = bitcast float %a to i32
  %v2 = icmp slt i32 %v1, 0
  %v3 = fneg float 1.000000e+00
  %v4 = select nsz i1 %v2, float %v3, float 1.000000e+00
  ret float %v4
}
