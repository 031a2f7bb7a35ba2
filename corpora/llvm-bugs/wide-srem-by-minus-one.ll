; An `srem` of an `i256` by -1 makes a constant that does not fit its type.
; pass: codegen-O0:x86-64
; kind: crash
; releases: 22
; severity: wrong-code
; asserts: llvm::isUIntN(BitWidth, val)
; tracker: none found

define i256 @f(i256 %a) {
entry:
  %v1 = srem i256 %a, -1
  ret i256 %v1
}
