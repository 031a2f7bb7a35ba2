; A pointer is replaced by one that compared equal, and may belong to another object.
; pass: opt:newgvn
; kind: miscompile
; releases: 14 19 22
; severity: corner
; needs: provenance

define ptr @f(ptr %a, ptr %b, ptr %c) {
entry:
  %v1 = icmp ne ptr %a, %b
  br i1 %v1, label %b2, label %b1

b1:
  ret ptr %b

b2:
  ret ptr %c
}
