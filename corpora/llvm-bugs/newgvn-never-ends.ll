; A loop whose phi goes round through a select of equal arms keeps the pass going until memory is full.
; pass: opt:newgvn
; kind: hang crash
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define i8 @f(i8 %a, i8 %b, i1 %c) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ -1, %entry ], [ %v5, %b2 ]
  br i1 %c, label %b2, label %b3

b2:
  %v2 = add i8 %v1, 0
  %v3 = shl i8 %b, %v2
  %v4 = icmp ne i8 %v3, %a
  %v5 = select i1 %v4, i8 %v2, i8 %v1
  br label %b1

b3:
  ret i8 %v1
}
