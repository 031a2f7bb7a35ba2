; Run-time alias checks on opaque pointers crash the pass.
; pass: opt:loop-vectorize
; kind: crash
; releases: 14
; severity: wrong-code
; tracker: 56579

define void @f(i8 %a, ptr %b, ptr %c, i8 %d, i8 %e) {
entry:
  br label %b1

b1:                                               ; preds = %b1, %entry
  %v1 = phi i8 [ %a, %entry ], [ %v3, %b1 ]
  %v2 = load i8, ptr %b, align 4
  store i8 %d, ptr %c, align 4
  %v3 = add i8 %v1, 1
  %v4 = icmp eq i8 %v3, %e
  br i1 %v4, label %b2, label %b1

b2:                                               ; preds = %b1
  ret void
}
