; A `byval` argument is marked `returned`, so callers take the address of the copy for that of the original.
; pass: opt:function-attrs
; kind: miscompile
; releases: 14 19 22
; severity: poison

define ptr @f(ptr byval(i32) %a) {
entry:
  ret ptr %a
}
