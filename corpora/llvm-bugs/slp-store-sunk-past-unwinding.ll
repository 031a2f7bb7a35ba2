; A store joins a later one, below a call that touches no memory but may unwind.
; pass: opt:slp-vectorizer
; kind: miscompile
; releases: 22
; severity: wrong-code
; tracker: none found

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @ext.throws.i32() memory(none)

define void @f(ptr %a) {
entry:
  %v1 = load i32, ptr %a, align 4
  %v2 = getelementptr i32, ptr %a, i64 1
  %v3 = load i32, ptr %v2, align 4
  %v4 = add i32 %v1, 1
  store i32 %v4, ptr %a, align 4
  %v5 = call i32 @ext.throws.i32()
  store i32 %v3, ptr %v2, align 4
  ret void
}
