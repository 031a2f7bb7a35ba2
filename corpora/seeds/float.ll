; Floating-point code whose corner cases are zeros, infinities and NaNs.

define float @interpolate(float %from, float %to, float %t) {
  %span = fsub float %to, %from
  %part = fmul float %span, %t
  %result = fadd float %from, %part
  ret float %result
}

define half @leaky_rectifier(half %x) {
  %positive = fcmp ogt half %x, 0.0
  %scaled = fmul half %x, 0.125
  %result = select i1 %positive, half %x, half %scaled
  ret half %result
}

define float @ratio_or_zero(float %x, float %y) {
  %is_zero = fcmp oeq float %y, 0.0
  %ratio = fdiv float %x, %y
  %result = select i1 %is_zero, float 0.0, float %ratio
  ret float %result
}

define i16 @round_to_integer(float %x) {
  %half = call float @llvm.copysign.f32(float 0.5, float %x)
  %moved = fadd float %x, %half
  %result = fptosi float %moved to i16
  ret i16 %result
}

define i1 @is_close(float %x, float %y) {
  %difference = fsub float %x, %y
  %distance = call float @llvm.fabs.f32(float %difference)
  %near = fcmp ole float %distance, 0.25
  %equal = fcmp oeq float %x, %y
  %close = select i1 %equal, i1 true, i1 %near
  ret i1 %close
}

define half @normalize(i8 %sample) {
  %real = uitofp i8 %sample to half
  %centred = fadd half %real, -128.0
  %result = fdiv half %centred, 128.0
  ret half %result
}

declare float @llvm.copysign.f32(float, float)
declare float @llvm.fabs.f32(float)
