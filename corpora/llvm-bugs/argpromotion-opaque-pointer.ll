; An unused opaque pointer argument crashes the pass.
; pass: opt:argpromotion
; kind: crash
; releases: 14
; severity: wrong-code
; tracker: none found

define internal i8 @f.callee8(ptr %a) {
entry:
  ret i8 0
}

define void @f(ptr %a) {
entry:
  %v1 = call i8 @f.callee8(ptr %a)
  ret void
}
