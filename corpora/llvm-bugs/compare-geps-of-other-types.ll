; Addresses are compared by their indices, though the element types differ.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: wrong-code
; tracker: none found

define i1 @f(ptr %a, i8 %b, i8 %c) {
entry:
  %v1 = getelementptr inbounds i16, ptr %a, i8 %c
  %v2 = getelementptr inbounds i64, ptr %a, i8 %b
  %v3 = icmp ne ptr %v1, %v2
  ret i1 %v3
}
