; A store is removed for a later, narrower store to the same opaque pointer.
; pass: opt:instcombine
; kind: miscompile
; releases: 14
; severity: wrong-code
; tracker: none found

define void @f(ptr %a, i16 %b, i8 %c) {
entry:
  store i16 %b, ptr %a, align 2
  store i8 %c, ptr %a, align 2
  ret void
}
