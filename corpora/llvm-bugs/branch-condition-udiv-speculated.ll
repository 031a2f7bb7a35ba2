; Two branches with a common destination are merged, and the `udiv` that is the second's condition runs unguarded.
; pass: opt:simplifycfg
; kind: miscompile
; releases: 14 19 22
; severity: poison

define ptr @f(ptr %a, i1 %b, i1 %c, ptr %d, i1 %e) {
entry:
  br i1 %b, label %b1, label %b3

b1:                                               ; preds = %entry
  %v1 = udiv i1 %c, %e
  br i1 %v1, label %b3, label %b2

b2:                                               ; preds = %b1
  ret ptr %a

b3:                                               ; preds = %b1, %entry
  ret ptr %d
}
