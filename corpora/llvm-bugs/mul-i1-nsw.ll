; A `mul i1` gets `nsw`, though `-1 * -1` overflows.
; pass: opt:correlated-propagation
; kind: miscompile
; releases: 14
; severity: poison

define i1 @f(i1 %a, i1 %b) {
entry:
  %v1 = mul i1 %b, %a
  ret i1 %v1
}
