; A constant lane index out of range crashes the pass, or gives an invalid shuffle.
; pass: opt:vector-combine
; kind: crash invalid-ir
; releases: 14 19 22
; severity: wrong-code
; tracker: 194355

define i16 @f(<2 x i16> %a) {
entry:
  %v1 = extractelement <2 x i16> %a, i16 -1
  %v2 = extractelement <2 x i16> %a, i64 0
  %v3 = add i16 %v1, %v2
  ret i16 %v3
}
