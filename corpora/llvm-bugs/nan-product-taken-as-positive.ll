; `inf * 0` is taken to have a clear sign bit, so the `uitofp` of its bits gets `nneg`.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: nan-bits

define float @f(i16 %a) {
entry:
  %v1 = uitofp i16 %a to half
  %v2 = fmul half %v1, 0xH0000
  %v3 = bitcast half %v2 to i16
  %v4 = uitofp i16 %v3 to float
  ret float %v4
}
