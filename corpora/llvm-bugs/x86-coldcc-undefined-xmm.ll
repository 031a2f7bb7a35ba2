; A `coldcc` function saves a vector register in a way that ends the life of the argument in it.
; pass: llc:-O0 -mtriple=x86_64
; kind: invalid-ir
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

declare coldcc void @outside(float, float)

define coldcc void @f(float %a) {
entry:
  call coldcc void @outside(float %a, float %a)
  ret void
}
