; A store of `undef` is dropped, so a later load finds the poison that was there.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; severity: corner
; needs: undef poison-bytes

define i8 @f(ptr %a) {
entry:
  %v1 = alloca i8, align 4
  %v2 = load i8, ptr %v1, align 4
  store i8 %v2, ptr %a, align 4
  %v3 = load i8, ptr %a, align 4
  ret i8 %v3
}
