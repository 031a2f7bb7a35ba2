; Two addresses with the same offset are ordered by their bases, though one wraps.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: wrong-code
; tracker: 121581

define i1 @f(ptr %a, ptr %b, i64 %c) {
entry:
  %v1 = getelementptr i8, ptr %b, i64 %c
  %v2 = getelementptr i8, ptr %a, i64 %c
  %v3 = icmp uge ptr %v1, %v2
  ret i1 %v3
}
