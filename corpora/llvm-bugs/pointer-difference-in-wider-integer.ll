; The difference of two addresses as `i128` becomes their signed offset, though the address may wrap.
; pass: opt:instsimplify
; kind: miscompile
; releases: 22
; severity: wrong-code
; tracker: none found

define i128 @f(ptr %a) {
entry:
  %v1 = getelementptr i32, ptr %a, i64 -1
  %v2 = ptrtoint ptr %a to i128
  %v3 = ptrtoint ptr %v1 to i128
  %v4 = sub i128 %v3, %v2
  ret i128 %v4
}
