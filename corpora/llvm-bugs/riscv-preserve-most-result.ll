; A `preserve_mostcc` function restores the register that holds its result.
; pass: llc:-O2 -mtriple=riscv64
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: none found

define preserve_mostcc i8 @f() {
entry:
  ret i8 0
}
