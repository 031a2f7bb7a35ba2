; A `tailcc` function with an argument on the stack makes a sibling call of a C function, which does not pop it.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

declare i8 @f950.callee6.outside4(i8, i8, i8, i8, i8, i8)

define tailcc void @f(i8 %a, i8 %b, i8 %c, i8 %d, i8 %e, i8 %f, i8 %g, i8 %h, i8 %i) {
entry:
  %v1 = tail call i8 @f950.callee6.outside4(i8 %i, i8 %f, i8 %d, i8 %g, i8 %c, i8 %h)
  ret void
}
