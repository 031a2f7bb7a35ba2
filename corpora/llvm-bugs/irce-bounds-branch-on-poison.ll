; The bounds of the new loops are tested ahead of a call that may not return, though they may be poison.
; pass: opt:irce
; kind: miscompile
; releases: 19 22
; severity: poison

declare void @ext.use(...)

define void @f(i8 %a, i8 %b) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 1, %entry ], [ %v5, %b2 ]
  %v2 = phi i8 [ %a, %entry ], [ %v3, %b2 ]
  call void (...) @ext.use(i8 %b)
  %v3 = add i8 %v2, -1
  %v4 = icmp uge i8 0, %v3
  %v5 = add i8 %v1, -1
  %v6 = icmp eq i8 %v5, 0
  br i1 %v4, label %b2, label %b3

b2:
  br i1 %v6, label %b3, label %b1

b3:
  ret void
}
