; The exit test is rewritten onto a counter that may be poison.
; pass: opt:indvars
; kind: miscompile
; releases: 14 19 22
; severity: poison

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i8 @f(i8 %a, i1 %b) {
entry:
  br label %b1

b1:                                               ; preds = %b2, %entry
  %v1 = phi i8 [ 1, %entry ], [ %v3, %b2 ]
  %v2 = phi i8 [ 0, %entry ], [ %v4, %b2 ]
  %v3 = add i8 %v1, 1
  %v4 = sub nuw i8 %v2, -1
  %v5 = icmp sle i8 %a, %v3
  br i1 %v5, label %b3, label %b2

b2:                                               ; preds = %b1
  br i1 %b, label %b3, label %b1

b3:                                               ; preds = %b2, %b1
  ret i8 %v2
}
