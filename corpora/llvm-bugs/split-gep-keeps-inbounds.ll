; A constant that wraps to nothing is taken out of an index, and `inbounds` stays.
; pass: opt:separate-const-offset-from-gep
; kind: miscompile
; releases: 22
; severity: poison

define ptr @f(ptr %a, i64 range(i64 0, -9223372036854775808) %b) {
entry:
  %v1 = sub i64 %b, -9223372036854775808
  %v2 = getelementptr inbounds i64, ptr %a, i64 %v1
  ret ptr %v2
}
