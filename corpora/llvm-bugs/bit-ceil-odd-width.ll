; A round up to a power of two masks its shift with `width - 1`, though the width is no power of two.
; pass: opt:instcombine
; kind: miscompile
; releases: 19
; severity: wrong-code
; tracker: 173787

declare i6 @llvm.ctlz.i6(i6, i1)

define i6 @f(i6 %a) {
entry:
  %v1 = icmp ugt i6 %a, 0
  %v2 = add i6 %a, -1
  %v3 = call i6 @llvm.ctlz.i6(i6 %v2, i1 false)
  %v4 = sub i6 6, %v3
  %v5 = shl i6 1, %v4
  %v6 = select i1 %v1, i6 %v5, i6 1
  ret i6 %v6
}
