; A store of an uninitialised value is removed, which leaves poison where undef was due.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; native: no

define void @f(ptr %a) {
entry:
  %v1 = alloca i8, align 4
  %v2 = load i8, ptr %v1, align 4
  store i8 %v2, ptr %a, align 4
  ret void
}
