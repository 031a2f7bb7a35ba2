; An `inbounds` address is computed from another that may be out of bounds, and keeps the flag.
; pass: opt:slsr
; kind: miscompile
; releases: 14 19 22
; severity: poison

define ptr @f(ptr %a, i8 %b) {
entry:
  %v1 = getelementptr i32, ptr %a, i8 %b
  %v2 = getelementptr inbounds i16, ptr %a, i8 %b
  ret ptr %v2
}
