; Two equal calls are hoisted into one, which keeps the `noundef` that only one had.
; pass: opt:gvn-hoist
; kind: miscompile
; releases: 14 19 22
; severity: poison

declare i8 @llvm.umin.i8(i8, i8) nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)

define void @f(i8 %a, i8 %b, i1 %c) {
entry:
  br i1 %c, label %b1, label %b2

b1:
  %v1 = call noundef i8 @llvm.umin.i8(i8 %b, i8 %a)
  ret void

b2:
  %v2 = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  ret void
}
