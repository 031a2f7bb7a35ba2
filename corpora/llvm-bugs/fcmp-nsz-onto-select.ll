; `nsz` is copied from a comparison onto its select.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: corner
; needs: nsz

define half @f(half %a, half %b) {
entry:
  %v1 = fcmp nsz ugt half %b, %a
  %v2 = select i1 %v1, half %b, half %a
  ret half %v2
}
