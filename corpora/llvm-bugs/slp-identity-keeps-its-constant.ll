; An `or` with 0 joins a vector `and`, and keeps the 0.
; pass: opt:slp-vectorizer
; kind: miscompile
; releases: 22
; severity: wrong-code
; tracker: 174041

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @f(ptr %a, ptr %b, i16 %c) {
entry:
  %v1 = load i16, ptr %b, align 2
  %v2 = getelementptr i16, ptr %b, i64 1
  %v3 = load i16, ptr %v2, align 2
  %v4 = or i16 %v3, 0
  %v5 = and i16 %v1, %c
  store i16 %v4, ptr %a, align 2
  %v6 = getelementptr i16, ptr %a, i64 1
  store i16 %v5, ptr %v6, align 2
  ret void
}
