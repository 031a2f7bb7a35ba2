; The start becomes `start - step`, so a poison step reaches the first exit test.
; pass: opt:loop(loop-reduce)
; kind: miscompile
; releases: 14 19 22
; severity: poison

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @f(i8 %a, i8 %b, i8 %c) {
entry:
  br label %b1

b1:                                               ; preds = %b1, %entry
  %v1 = phi i8 [ %c, %entry ], [ %v2, %b1 ]
  %v2 = add i8 %v1, %a
  %v3 = icmp sgt i8 %b, %v1
  br i1 %v3, label %b2, label %b1

b2:                                               ; preds = %b1
  ret void
}
