; `bswap` of an `i64` is expanded with a mask that lets other bytes through.
; pass: llc:-O2 -mtriple=riscv64 -mattr=+m -global-isel
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: 199386

declare i64 @llvm.bswap.i64(i64)

define i64 @f(i64 %a) {
entry:
  %v1 = call i64 @llvm.bswap.i64(i64 %a)
  ret i64 %v1
}
