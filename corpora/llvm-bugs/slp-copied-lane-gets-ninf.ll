; A plain value joins a vector `fadd` as `x + -0.0`, and gets the other lane's `ninf`.
; pass: opt:slp-vectorizer
; kind: miscompile
; releases: 22
; severity: poison

define double @f(double %a, double %b, double %c, double %d) {
entry:
  %v1 = fadd ninf double %a, %c
  %v2 = fdiv double %v1, %b
  %v3 = fdiv double %b, %d
  br label %b1

b1:
  %v4 = phi double [ %v2, %entry ]
  %v5 = phi double [ %v3, %entry ]
  ret double %v5
}
