; `x ^ (x + 1)` is taken to be nonzero, so its `ctpop` gets a range without 0.
; pass: opt:instcombine
; kind: miscompile
; releases: 19 22
; severity: corner
; needs: undef-argument

declare i8 @llvm.ctpop.i8(i8)

define i8 @f(i8 %a) {
entry:
  %v1 = add i8 %a, 1
  %v2 = xor i8 %a, %v1
  %v3 = call i8 @llvm.ctpop.i8(i8 %v2)
  ret i8 %v3
}
