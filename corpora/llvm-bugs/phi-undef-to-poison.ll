; A phi of `undef` and a value becomes the value, which may be poison.
; pass: opt:instsimplify
; kind: miscompile
; releases: 14 19
; severity: corner
; needs: undef

define i8 @f(i8 %a, i1 %b) {
entry:
  br i1 %b, label %b1, label %b2

b1:                                               ; preds = %entry
  br label %b2

b2:                                               ; preds = %b1, %entry
  %v1 = phi i8 [ undef, %entry ], [ %a, %b1 ]
  ret i8 %v1
}
