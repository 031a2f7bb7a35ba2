; A condition that the loop never tested is branched on before it, without a `freeze`.
; pass: opt:simple-loop-unswitch<nontrivial;trivial>
; kind: miscompile
; releases: 14
; severity: poison

define void @f(i1 %a) {
entry:
  br label %b1

b1:                                               ; preds = %b2, %entry
  br i1 true, label %b4, label %b2

b2:                                               ; preds = %b1
  br i1 %a, label %b1, label %b3

b3:                                               ; preds = %b2
  ret void

b4:                                               ; preds = %b1
  ret void
}
