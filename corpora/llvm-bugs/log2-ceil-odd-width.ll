; A rounded-up logarithm takes `xor` with `width - 1` for a subtraction, though the width is no power of two.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: wrong-code
; tracker: none found

declare i320 @llvm.ctlz.i320(i320, i1 immarg) mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)

declare i320 @llvm.ctpop.i320(i320) mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)

define i320 @f(i320 %a) {
entry:
  %v1 = call i320 @llvm.ctpop.i320(i320 %a)
  %v2 = icmp ne i320 %v1, 1
  %v3 = zext i1 %v2 to i320
  %v4 = call i320 @llvm.ctlz.i320(i320 %a, i1 true)
  %v5 = xor i320 %v4, 319
  %v6 = add i320 %v3, %v5
  ret i320 %v6
}
