; A loop with an early exit is vectorized behind a test of its bound, which may be poison and unused.
; pass: opt:default<O2>
; kind: miscompile
; releases: 22
; severity: poison

define i8 @f(i8 %a, i1 %b, i8 %c) {
entry:
  br label %b1

b1:                                               ; preds = %b2, %entry
  %v1 = phi i8 [ %c, %entry ], [ %v2, %b2 ]
  br i1 %b, label %b2, label %b3

b2:                                               ; preds = %b1
  %v2 = add i8 %v1, 1
  %v3 = icmp ult i8 %v2, %a
  br i1 %v3, label %b1, label %b3, !llvm.loop !0

b3:                                               ; preds = %b2, %b1
  %v4 = phi i8 [ %v1, %b1 ], [ %v2, %b2 ]
  ret i8 %v4
}

!0 = distinct !{!0, !1, !2, !3}
!1 = !{!"llvm.loop.vectorize.width", i32 1}
!2 = !{!"llvm.loop.interleave.count", i32 2}
!3 = !{!"llvm.loop.vectorize.enable", i1 true}
