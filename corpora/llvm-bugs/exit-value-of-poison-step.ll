; The exit value becomes `start + step * trips`, which is poison for a poison step even with no trips.
; pass: opt:indvars
; kind: miscompile
; releases: 14 19 22
; severity: poison

define i8 @f(i8 %a, i8 %b, i8 %c) {
entry:
  br label %b1

b1:                                               ; preds = %b1, %entry
  %v1 = phi i8 [ %c, %entry ], [ %v4, %b1 ]
  %v2 = phi i8 [ %b, %entry ], [ %v3, %b1 ]
  %v3 = add i8 %v2, %a
  %v4 = add i8 %v1, 1
  %v5 = icmp eq i8 %v4, %b
  br i1 %v5, label %b2, label %b1

b2:                                               ; preds = %b1
  ret i8 %v2
}
