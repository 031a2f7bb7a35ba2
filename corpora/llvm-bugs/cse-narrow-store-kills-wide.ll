; A store is removed for a later, narrower store to the same opaque pointer.
; pass: opt:early-cse
; kind: miscompile
; releases: 14
; severity: wrong-code
; tracker: none found

define void @f(ptr %a, i8 %b, i16 %c) {
entry:
  store i16 %c, ptr %a, align 8
  store i8 %b, ptr %a, align 1
  ret void
}
