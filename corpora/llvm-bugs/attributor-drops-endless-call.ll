; A call that touches no memory is deleted, though it need not return.
; pass: opt:attributor
; kind: miscompile
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

declare i8 @spins() nounwind memory(none)

define void @f() {
entry:
  %v1 = call i8 @spins()
  ret void
}
