; A volatile store is merged into an earlier, wider store, and vanishes.
; pass: opt:dse
; kind: miscompile
; releases: 14 19 22
; severity: wrong-code
; tracker: 199728

define void @f(ptr %a) {
entry:
  store i64 0, ptr %a, align 8
  store volatile i32 0, ptr %a, align 1
  ret void
}
