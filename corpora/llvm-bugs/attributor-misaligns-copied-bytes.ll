; Each byte of a `byval` array is loaded with the alignment of the whole.
; pass: opt:attributor
; kind: miscompile
; releases: 19 22
; severity: poison

define internal void @f.callee9(ptr byval([32 x i8]) align 8 %a) {
entry:
  store i8 0, ptr %a, align 8
  ret void
}

define void @f(ptr %a) {
entry:
  call void @f.callee9(ptr byval([32 x i8]) align 8 %a)
  ret void
}
