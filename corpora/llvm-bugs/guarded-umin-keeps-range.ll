; The select that guards a `umin` is dropped for a `freeze` of the argument, whose `range` stays.
; pass: opt:instcombine
; kind: miscompile
; releases: 22
; severity: poison

declare i8 @llvm.umin.i8(i8, i8)

define i8 @f(i8 %a, i8 %b) {
entry:
  %v1 = icmp eq i8 %b, 0
  %v2 = call i8 @llvm.umin.i8(i8 %b, i8 range(i8 0, 4) %a)
  %v3 = select i1 %v1, i8 0, i8 %v2
  ret i8 %v3
}
