; Two `ldexp` calls merge, and the `noundef` of one exponent then covers their sum.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: poison

declare float @llvm.ldexp.f32.i8(float, i8)

define float @f(float %a, i8 %b, i8 %c) {
entry:
  %v1 = call reassoc float @llvm.ldexp.f32.i8(float %a, i8 %b)
  %v2 = call reassoc float @llvm.ldexp.f32.i8(float %v1, i8 noundef %c)
  ret float %v2
}
