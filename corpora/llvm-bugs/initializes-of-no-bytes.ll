; A store of no bytes gives an `initializes` with an empty range.
; pass: opt:function-attrs
; kind: invalid-ir
; releases: 22
; severity: wrong-code
; tracker: none found

define void @f(ptr %a, {} %b) {
entry:
  %v1 = getelementptr i8, ptr %a, i64 1
  store {} %b, ptr %v1, align 4
  ret void
}
