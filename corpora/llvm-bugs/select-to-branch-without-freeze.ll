; A select becomes a branch on a condition that may be poison.
; pass: opt:jump-threading
; kind: miscompile
; releases: 14
; severity: poison

define i8 @f(i8 %a, i8 %b, i1 %c, i8 %d) {
entry:
  br i1 %c, label %b2, label %b1

b1:                                               ; preds = %entry
  br label %b2

b2:                                               ; preds = %b1, %entry
  %v1 = phi i8 [ 0, %entry ], [ %a, %b1 ]
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %d, i8 %b
  ret i8 %v3
}
