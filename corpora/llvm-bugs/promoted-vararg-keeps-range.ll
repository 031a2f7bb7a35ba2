; A variable argument is promoted to `i32`, and keeps its `range` of `i8`.
; pass: opt:instcombine
; kind: invalid-ir
; releases: 19 22
; severity: wrong-code
; tracker: none found

define internal void @f.callee1(i32 %a, ...) {
entry:
  ret void
}

define void @f(float %a, i8 %b, i32 %c) {
entry:
  call void @f.callee1(float %a, i8 range(i8 0, -30) %b, i32 %c)
  ret void
}
