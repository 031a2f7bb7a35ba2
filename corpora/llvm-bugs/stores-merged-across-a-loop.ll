; Two stores merge into a block that a loop can reach again with another pointer, and one store is lost.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define void @f(ptr %a, i1 %b, i8 %c, i8 %d, i8 %e, i8 %f, i8 %g) {
entry:
  br label %b1

b1:                                               ; preds = %b3, %entry
  %v1 = phi i8 [ %f, %entry ], [ %c, %b3 ]
  %v2 = getelementptr i8, ptr %a, i8 %v1
  store i8 %e, ptr %v2, align 1
  br label %b2

b2:                                               ; preds = %b3, %b1
  %v3 = icmp eq i8 %v1, %d
  br i1 %v3, label %b3, label %b4

b3:                                               ; preds = %b2
  store i8 %g, ptr %v2, align 1
  br i1 %b, label %b2, label %b1

b4:                                               ; preds = %b2
  ret void
}
