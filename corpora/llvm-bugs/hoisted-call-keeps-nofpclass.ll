; Two calls are merged, and the result keeps the `nofpclass` that only one had.
; pass: opt:gvn-hoist
; kind: miscompile
; releases: 19 22
; native: no

declare float @func(float, float) nounwind willreturn memory(none)

define float @f(float %a, float %b, i1 %c) {
entry:
  br i1 %c, label %b1, label %b2

b1:                                               ; preds = %entry
  %v1 = call nofpclass(ninf nzero nsub nnorm) float @func(float %a, float %b)
  br label %b3

b2:                                               ; preds = %entry
  %v2 = call float @func(float %a, float %b)
  br label %b3

b3:                                               ; preds = %b2, %b1
  %v3 = phi float [ %v1, %b1 ], [ %v2, %b2 ]
  ret float %v3
}
