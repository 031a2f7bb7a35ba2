; A splat moves above an `fma`, so lanes that held one NaN may each get another.
; pass: opt:vector-combine
; kind: miscompile
; releases: 22
; severity: corner
; needs: nan-bits

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)

define <2 x half> @f(<2 x half> %a, <2 x half> %b, <2 x half> %c) {
entry:
  %v1 = call <2 x half> @llvm.fma.v2f16(<2 x half> %a, <2 x half> %b, <2 x half> %c)
  %v2 = shufflevector <2 x half> %v1, <2 x half> poison, <2 x i32> zeroinitializer
  ret <2 x half> %v2
}
