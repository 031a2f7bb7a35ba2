; An `fneg` is dropped from the argument of `is.fpclass`, whose `nofpclass` stays.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: poison

declare i1 @llvm.is.fpclass.f16(half, i32)

define i1 @f(half %a) {
entry:
  %v1 = fneg half %a
  %v2 = call i1 @llvm.is.fpclass.f16(half nofpclass(ninf) %v1, i32 1)
  ret i1 %v2
}
