; A comparison with `undef` becomes `undef`, though for some operands it has one result.
; pass: opt:attributor
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: undef

define i1 @f(i8 %a) {
entry:
  %v1 = icmp uge i8 %a, undef
  ret i1 %v1
}
