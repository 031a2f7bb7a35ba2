; The lanes that a shuffle takes from a `udiv` are packed together, and the other divisors become poison.
; pass: opt:vector-combine
; kind: miscompile
; releases: 19 22
; severity: poison

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <2 x i8> @f(<2 x i8> %a, <2 x i8> %b) {
entry:
  %v1 = add <2 x i8> %a, %b
  %v2 = udiv <2 x i8> %v1, %v1
  %v3 = and <2 x i8> %v1, %v1
  %v4 = shufflevector <2 x i8> %v2, <2 x i8> %v3, <2 x i32> <i32 3, i32 1>
  ret <2 x i8> %v4
}
