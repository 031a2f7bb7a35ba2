; A call that replaces a `select` gets its branch weights.
; pass: opt:newgvn
; kind: invalid-ir
; releases: 22
; severity: wrong-code
; tracker: none found

declare i8 @llvm.umin.i8(i8, i8)

define i8 @f(i8 %a, i1 %b, i8 %c) {
entry:
  %v1 = call i8 @llvm.umin.i8(i8 %a, i8 %c)
  %v2 = select i1 %b, i8 %v1, i8 %v1, !prof !{!"branch_weights", i32 -2147483648, i32 -2147483648}
  %v3 = udiv i8 0, %v2
  ret i8 %v3
}
