; `inttoptr` of `ptrtoint` becomes the pointer, which may not access the object at its address.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: corner
; needs: provenance

define i8 @f(ptr %a) {
entry:
  %v1 = ptrtoint ptr %a to i64
  %v2 = inttoptr i64 %v1 to ptr
  %v3 = load i8, ptr %v2, align 4
  ret i8 %v3
}
