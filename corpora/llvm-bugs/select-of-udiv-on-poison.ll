; A select of two quotients becomes a division by a select, which is undefined on a poison condition.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: poison

define i8 @f(i8 %a, i8 %b, i8 %c, i1 %d) {
entry:
  %v1 = udiv i8 %a, %b
  %v2 = udiv i8 %a, %c
  %v3 = select i1 %d, i8 %v1, i8 %v2
  ret i8 %v3
}
