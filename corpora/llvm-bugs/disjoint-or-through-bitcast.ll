; An `or disjoint` of lanes moves before a `bitcast` with its flag, so one lane poisons all.
; pass: opt:vector-combine
; kind: miscompile
; releases: 22
; severity: poison

define <2 x i8> @f(i16 %a) {
entry:
  %v1 = bitcast i16 %a to <2 x i8>
  %v2 = or disjoint <2 x i8> %v1, splat (i8 1)
  ret <2 x i8> %v2
}
