; An `undef` lane of an `and` mask is taken to demand no bits, so the `xor` before it is dropped and the lane stays `undef`.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: undef

define <2 x i8> @f(<2 x i8> %a) {
entry:
  %v1 = xor <2 x i8> %a, splat (i8 1)
  %v2 = and <2 x i8> %v1, <i8 undef, i8 0>
  ret <2 x i8> %v2
}
