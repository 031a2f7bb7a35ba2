; A counter that may wrap is computed from another, whose step keeps its `nsw`.
; pass: opt:loop(loop-reduce)
; kind: miscompile
; releases: 14 19 22
; severity: poison

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i8 @f(i8 %a, i8 %b, i8 %c, i8 %d) {
entry:
  br label %b1

b1:                                               ; preds = %b2, %entry
  %v1 = phi i8 [ %b, %entry ], [ %v5, %b2 ]
  %v2 = phi i8 [ 0, %entry ], [ %v6, %b2 ]
  %v3 = phi i8 [ %c, %entry ], [ %v7, %b2 ]
  %v4 = freeze i8 %v2
  %v5 = add i8 %v1, %d
  %v6 = add nsw i8 %v2, -17
  %v7 = sub i8 %v3, 17
  %v8 = icmp sgt i8 %v5, %a
  br i1 %v8, label %b2, label %b3

b2:                                               ; preds = %b1
  br label %b1

b3:                                               ; preds = %b1
  ret i8 %v3
}
