; A select that feeds a `switch` through a phi becomes a branch, above a call that may not return.
; pass: opt:jump-threading
; kind: miscompile
; releases: 14 19 22
; severity: poison

declare void @ext.use(...)

define void @f(i8 %a, i1 %b, i8 %c, i8 %d, i8 %e, i1 %f) {
entry:
  %v1 = select i1 %b, i8 %a, i8 %c
  br label %b1

b1:
  %v2 = phi i8 [ %v1, %entry ], [ %e, %b2 ]
  call void (...) @ext.use(i8 %d)
  switch i8 %v2, label %b2 [
  ]

b2:
  br i1 %f, label %b1, label %b3

b3:
  ret void
}
