; A result is marked `noundef`, though its `nofpclass` can make it poison.
; pass: opt:function-attrs
; kind: miscompile
; releases: 19 22
; severity: poison

define nofpclass(nan) float @f(float %a) {
entry:
  %v1 = freeze float %a
  ret float %v1
}
