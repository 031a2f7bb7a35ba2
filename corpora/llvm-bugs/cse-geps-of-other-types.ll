; Addresses with the same indices are merged, though the element types differ.
; pass: opt:early-cse
; kind: miscompile
; releases: 14
; severity: wrong-code
; tracker: none found

define i1 @f(ptr %a, i8 %b) {
entry:
  %v1 = getelementptr i8, ptr %a, i8 %b
  %v2 = getelementptr i16, ptr %a, i8 %b
  %v3 = icmp ne ptr %v1, %v2
  ret i1 %v3
}
