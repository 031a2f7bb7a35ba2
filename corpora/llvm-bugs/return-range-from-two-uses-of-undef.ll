; A select is taken for a `umax`, so the result gets a `range` that an `undef` argument can miss.
; pass: opt:correlated-propagation
; kind: miscompile
; releases: 22
; severity: corner
; needs: undef-argument

define i8 @f(i8 %a) {
entry:
  %v1 = icmp ugt i8 %a, 1
  %v2 = select i1 %v1, i8 %a, i8 1
  ret i8 %v2
}
