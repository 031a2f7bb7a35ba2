; An unused call of `exp2` is put behind a test of its argument, which may be poison.
; pass: opt:O3
; kind: miscompile
; releases: 14 19 22
; severity: poison

declare double @pow(double, double)

define void @f(double %a) {
entry:
  %v1 = call nnan afn double @pow(double 1.000000e+01, double %a)
  ret void
}
