; A `coldcc` function restores the register that holds its third result.
; pass: llc:-O2 -mtriple=x86_64
; kind: codegen
; releases: 14 19 22
; severity: wrong-code
; tracker: 72321

define coldcc { double, i32, i32 } @f({ double, i32, i32 } %a) {
entry:
  ret { double, i32, i32 } %a
}
