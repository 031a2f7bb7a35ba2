; A `tailcc` tail call puts the halves of its wide arguments in every other register.
; pass: llc:-O2 -mtriple=aarch64 -global-isel
; kind: codegen
; releases: 14 19 22
; severity: wrong-code
; tracker: 213811

declare tailcc { i65, i65 } @outside(i65, i65)

define tailcc void @f(i65 %a) {
entry:
  %v1 = tail call tailcc { i65, i65 } @outside(i65 %a, i65 %a)
  ret void
}
