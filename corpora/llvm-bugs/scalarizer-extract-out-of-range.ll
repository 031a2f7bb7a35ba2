; A constant lane index out of range is looked up among the scalars.
; pass: opt:scalarizer
; kind: crash
; releases: 14 19 22
; severity: wrong-code
; tracker: 179880

define i8 @f(<2 x i8> %a) {
entry:
  %v1 = extractelement <2 x i8> %a, i32 -1
  ret i8 %v1
}
