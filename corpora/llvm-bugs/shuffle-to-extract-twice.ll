; A shuffle with two bitcasts is narrowed once for each, the second time from the first's result, so the lanes are wrong.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

declare void @ext.use(...)

define float @f(<8 x i8> %a, <8 x i8> %b) {
entry:
  %v1 = shufflevector <8 x i8> %a, <8 x i8> %b, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %v2 = bitcast <4 x i8> %v1 to i32
  call void (...) @ext.use(i32 %v2)
  %v3 = bitcast <4 x i8> %v1 to float
  ret float %v3
}
