; Two loops are fused though their guards differ, if one guard is no instruction.
; pass: opt:loop-simplify,loop-fusion
; kind: miscompile
; releases: 19 22
; severity: wrong-code
; tracker: 199687

define i8 @f(i8 %a, i1 %b, i8 %c) {
entry:
  br i1 %b, label %b3, label %b1

b1:                                               ; preds = %entry
  %v1 = add i8 %c, 1
  br label %b2

b2:                                               ; preds = %b2, %b1
  %v2 = phi i8 [ 0, %b1 ], [ %v3, %b2 ]
  %v3 = add i8 %v2, 1
  %v4 = icmp ne i8 %v3, %v1
  br i1 %v4, label %b2, label %b3

b3:                                               ; preds = %b2, %entry
  br i1 false, label %b4, label %b6

b4:                                               ; preds = %b3
  %v5 = add i8 %c, 1
  br label %b5

b5:                                               ; preds = %b5, %b4
  %v6 = phi i8 [ %v5, %b4 ], [ %v7, %b5 ]
  %v7 = add i8 %v6, -1
  %v8 = icmp sgt i8 %v7, 0
  br i1 %v8, label %b5, label %b6

b6:                                               ; preds = %b5, %b3
  %v9 = phi i8 [ %c, %b3 ], [ %a, %b5 ]
  ret i8 %v9
}
