; The check for overlap branches on a pointer that the loop need not have used.
; pass: opt:loop-versioning
; kind: miscompile
; releases: 19 22
; severity: poison

define void @f(ptr %a, i1 %b, ptr %c, float %d) {
entry:
  br label %b1

b1:                                               ; preds = %b3, %entry
  br i1 %b, label %b2, label %b3

b2:                                               ; preds = %b1
  store float %d, ptr %a, align 8
  br label %b3

b3:                                               ; preds = %b2, %b1
  %v1 = load float, ptr %c, align 4
  br i1 false, label %b1, label %b4

b4:                                               ; preds = %b3
  ret void
}
