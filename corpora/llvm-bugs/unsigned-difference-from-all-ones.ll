; The unsigned distance of a value from all ones is computed as the signed one.
; pass: llc:-O2 -mtriple=riscv64
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: none found

define i64 @f(i64 %a) {
entry:
  %v1 = icmp ugt i64 -1, %a
  %v2 = sub i64 -1, %a
  %v3 = sub i64 %a, -1
  %v4 = select i1 %v1, i64 %v2, i64 %v3
  ret i64 %v4
}
