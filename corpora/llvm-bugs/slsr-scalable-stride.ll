; The stride of a `getelementptr` of a scalable vector is taken to be a constant.
; pass: opt:slsr
; kind: crash
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define ptr @f(ptr %a, i8 %b) {
entry:
  %v1 = getelementptr <vscale x 4 x i32>, ptr %a, i8 %b
  ret ptr %v1
}
