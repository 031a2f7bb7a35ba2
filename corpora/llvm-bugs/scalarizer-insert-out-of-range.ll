; An `insertelement` with an index out of range, in a loop, crashes the pass.
; pass: opt:scalarizer
; kind: crash
; releases: 14 22

define void @f(i1 %a, i16 %b, <2 x i16> %c) {
entry:
  br label %b1

b1:                                               ; preds = %b1, %entry
  %v1 = phi <2 x i16> [ %c, %entry ], [ %v2, %b1 ]
  %v2 = insertelement <2 x i16> %v1, i16 %b, i16 -1
  br i1 %a, label %b1, label %b2

b2:                                               ; preds = %b1
  ret void
}
