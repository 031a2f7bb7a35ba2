; A call is moved out of its branch with its `noundef`.
; pass: opt:speculative-execution
; kind: miscompile
; releases: 19 22
; severity: poison

declare float @llvm.vector.reduce.fmul.v2f32(float, <2 x float>)

define void @f(float %a, <2 x float> %b, i1 %c) {
entry:
  br i1 %c, label %b1, label %b2

b1:                                               ; preds = %entry
  %v1 = call noundef float @llvm.vector.reduce.fmul.v2f32(float %a, <2 x float> %b)
  br label %b2

b2:                                               ; preds = %b1, %entry
  ret void
}
