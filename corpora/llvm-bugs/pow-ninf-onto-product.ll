; `pow(8, x)` becomes `exp2(3 * x)` with `ninf` on the product, which may overflow where the power is 0.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

declare double @pow(double, double)

define double @f(double %a) {
entry:
  %v1 = call ninf double @pow(double 8.000000e+00, double %a)
  ret double %v1
}
