; Negating a select of `a - b` and `b - a` swaps the arms, though only one has `nsw`.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: poison

define i8 @f(i8 %a, i8 %b, i8 %c, i1 %d) {
entry:
  %v1 = sub nsw i8 %a, %c
  %v2 = sub i8 %c, %a
  %v3 = select i1 %d, i8 %v1, i8 %v2
  %v4 = sub i8 %b, %v3
  ret i8 %v4
}
