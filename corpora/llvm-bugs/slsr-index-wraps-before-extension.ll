; Two narrow indices that differ by 1 are taken to give neighbouring addresses, though the sum wraps before it is extended.
; pass: opt:slsr
; kind: miscompile
; releases: 22
; severity: wrong-code
; tracker: 204278

define ptr @f(ptr %a, i8 %b, i8 %c) {
entry:
  %v1 = add i8 %b, 1
  %v2 = getelementptr { i32, [4 x i16] }, ptr %a, i8 %v1, i32 1, i8 %c
  %v3 = getelementptr { i32, [4 x i16] }, ptr %a, i8 %b, i32 1, i8 %c
  ret ptr %v3
}
