; Unswitching branches on part of a select's condition, which may be poison.
; pass: opt:simple-loop-unswitch<nontrivial;trivial>
; kind: miscompile
; releases: 19 22
; severity: poison

define void @f(i1 %a, ptr %b, i1 %c, i8 %d, i8 %e, i8 %f, i8 %g) {
entry:
  br label %b1

b1:                                               ; preds = %b1, %entry
  %v1 = icmp eq i8 %g, %e
  %v2 = and i1 %v1, %a
  %v3 = select i1 %v2, i8 %f, i8 %d
  store i8 %v3, ptr %b, align 1
  br i1 %c, label %b2, label %b1

b2:                                               ; preds = %b1
  ret void
}
