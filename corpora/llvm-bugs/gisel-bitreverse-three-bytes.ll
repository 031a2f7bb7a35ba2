; `bitreverse` of an `i24` goes through a byte swap that drops the middle byte.
; pass: llc:-O2 -mtriple=riscv64 -mattr=+m -global-isel
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare i24 @llvm.bitreverse.i24(i24)

define i24 @f(i24 %a) {
entry:
  %v1 = call i24 @llvm.bitreverse.i24(i24 %a)
  ret i24 %v1
}
