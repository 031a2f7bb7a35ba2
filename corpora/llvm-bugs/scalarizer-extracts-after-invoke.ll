; The lanes of an `invoke`'s result are extracted after it, in the block that it ends.
; pass: opt:scalarizer
; kind: invalid-ir
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

declare <2 x float> @ext.checks.4xfloat.4xi32.4xfloat.4xfloat()

declare i32 @ext.personality(...)

define <2 x float> @f(<2 x float> %a) personality ptr @ext.personality {
entry:
  %v1 = invoke <2 x float> @ext.checks.4xfloat.4xi32.4xfloat.4xfloat()
          to label %b2 unwind label %b1

b1:
  %v2 = landingpad { ptr, i32 }
          catch ptr null
  ret <2 x float> %a

b2:
  %v3 = phi <2 x float> [ %v1, %entry ]
  ret <2 x float> %v3
}
