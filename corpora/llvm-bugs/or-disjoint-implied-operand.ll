; An operand of an `or disjoint` is replaced by `true` where the other one is false, and the flag stays.
; pass: opt:constraint-elimination
; kind: miscompile
; releases: 19
; severity: poison

define i1 @f(i8 %a, i8 %b) {
entry:
  %v1 = icmp ugt i8 %a, 0
  %v2 = icmp ule i8 %a, %b
  %v3 = or disjoint i1 %v1, %v2
  ret i1 %v3
}
