; Taking a variable lane of a `<3 x float>` argument on the stack crashes.
; pass: llc:-O2 -mtriple=aarch64
; kind: crash
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

declare float @ext.counts.float.ptr.float.float.float.ptr.float.ptr(float, float)

define void @f(float %a, float %b, <2 x double> %c, float %d, <2 x double> %e, float %f, float %g, float %h, <3 x float> %i, i8 %j) {
entry:
  %v1 = extractelement <3 x float> %i, i8 %j
  %v2 = call float @ext.counts.float.ptr.float.float.float.ptr.float.ptr(float %h, float %v1)
  ret void
}
