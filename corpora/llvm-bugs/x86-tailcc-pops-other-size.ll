; With an `i128` on the stack, a `tailcc` callee pops 24 bytes where its caller counts on 40.
; pass: llc:-O0 -mtriple=x86_64
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare tailcc i128 @outside(i128, i128, i8, i8, i128, i8)

define void @f(i8 %a, i128 %b, i128 %c, i128 %d) {
entry:
  %v1 = call tailcc i128 @outside(i128 %b, i128 %c, i8 %a, i8 %a, i128 %d, i8 %a)
  ret void
}
