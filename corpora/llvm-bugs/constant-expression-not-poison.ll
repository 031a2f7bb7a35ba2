; A select that guards an `and` is dropped, as a constant expression is taken never to be poison.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

@f.g0 = external global i64, align 8

define i8 @f(i8 %a) {
entry:
  %v1 = extractelement <2 x i8> splat (i8 1), i64 ptrtoint (ptr @f.g0 to i64)
  %v2 = icmp eq i8 %a, 0
  %v3 = and i8 %a, %v1
  %v4 = select i1 %v2, i8 0, i8 %v3
  ret i8 %v4
}
