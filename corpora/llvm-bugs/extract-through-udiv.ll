; An `extractelement` whose index may be out of range moves before a `udiv`, which then divides by poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: poison
; tracker: 97053

define i8 @f(<2 x i8> %a, i8 %b) {
entry:
  %v1 = and <2 x i8> %a, <i8 1, i8 1>
  %v2 = udiv <2 x i8> %a, %v1
  %v3 = extractelement <2 x i8> %v2, i8 %b
  ret i8 %v3
}
