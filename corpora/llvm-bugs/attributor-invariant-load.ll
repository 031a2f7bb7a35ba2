; A load through a parameter that is only read becomes invariant, though another pointer may write there.
; pass: opt:attributor
; kind: miscompile
; releases: 22
; severity: poison

define i8 @f(ptr %a, i8 %b, ptr %c, i8 %d) {
entry:
  %v1 = getelementptr i64, ptr %a, i8 %b
  %v2 = load i8, ptr %v1, align 8
  store i8 %d, ptr %c, align 8
  ret i8 %v2
}
