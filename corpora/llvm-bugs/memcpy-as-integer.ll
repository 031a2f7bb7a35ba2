; A small `memcpy` becomes an integer load and store, so one poison byte spreads to all.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: corner
; needs: poison-bytes

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define void @f(ptr %a, ptr %b, i8 %c) {
entry:
  store i8 %c, ptr %a, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 2, i1 false)
  ret void
}
