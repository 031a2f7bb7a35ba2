; A chain of logical `or`s is reordered, so an operand that may be poison comes first.
; pass: opt:slp-vectorizer
; kind: miscompile
; releases: 19 22
; severity: poison

define i1 @f(i1 %a, i1 %b) {
entry:
  br label %b1

b1:
  %v1 = phi i1 [ %b, %entry ]
  %v2 = select i1 %v1, i1 true, i1 true
  %v3 = or i1 %v2, true
  %v4 = select i1 %a, i1 true, i1 %v3
  ret i1 %v4
}
