; A guarded `ctlz` is made poison at zero, and its `noundef` stays.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19
; severity: poison

declare i8 @llvm.ctlz.i8(i8, i1)

define i8 @f(i8 %a, i8 %b) {
entry:
  %v1 = icmp eq i8 %a, 0
  %v2 = call noundef i8 @llvm.ctlz.i8(i8 %a, i1 false)
  %v3 = select i1 %v1, i8 %b, i8 %v2
  ret i8 %v3
}
