; A store of `<3 x i64>` truncated to bytes writes only two, one of them from an unwritten stack slot.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 19 22
; severity: wrong-code
; tracker: 202039

define i64 @f(ptr %a, <3 x i64> %b) {
entry:
  %v1 = trunc <3 x i64> %b to <3 x i8>
  store <3 x i8> %v1, ptr %a, align 4
  %v2 = load i64, ptr %a, align 8
  ret i64 %v2
}
