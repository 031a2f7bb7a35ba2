; A phi outside the header is taken for the counter, and asked for its value from the latch.
; pass: opt:loop-bound-split
; kind: crash
; releases: 14 19 22
; severity: wrong-code
; tracker: 156793

define void @f(i8 %a, i8 %b, i8 %c) {
entry:
  br label %b1

b1:                                               ; preds = %b2, %entry
  %v1 = phi i8 [ %b, %entry ], [ %v4, %b2 ]
  br label %b2

b2:                                               ; preds = %b1
  %v2 = phi i8 [ %v1, %b1 ]
  %v3 = icmp eq i8 %v2, %c
  %v4 = add i8 %v2, %a
  br i1 %v3, label %b1, label %b3

b3:                                               ; preds = %b2
  ret void
}
