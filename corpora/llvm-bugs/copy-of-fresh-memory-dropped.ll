; A `memcpy` from uninitialised memory is dropped, which leaves poison where there would be `undef`.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; severity: corner
; needs: poison-bytes

declare void @llvm.memcpy.p0.p0.i8(ptr, ptr, i8, i1)

declare ptr @malloc(i8) #0

define i8 @f(ptr %a, i8 %b, i8 %c) {
entry:
  %v1 = call ptr @malloc(i8 %b)
  call void @llvm.memcpy.p0.p0.i8(ptr %a, ptr %v1, i8 %c, i1 false)
  %v2 = load i8, ptr %a, align 1
  ret i8 %v2
}

attributes #0 = { allockind("alloc,uninitialized") "alloc-family"="malloc" }
