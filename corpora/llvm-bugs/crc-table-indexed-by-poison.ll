; A CRC loop becomes a table look-up with no `freeze`, so a poison start is loaded from.
; pass: opt:loop-idiom
; kind: miscompile
; releases: 22
; severity: poison

define i8 @f(i8 %a) {
entry:
  br label %b1

b1:
  %v1 = phi i8 [ 0, %entry ], [ %v7, %b1 ]
  %v2 = phi i8 [ %a, %entry ], [ %v6, %b1 ]
  %v3 = icmp slt i8 %v2, 0
  %v4 = shl i8 %v2, 1
  %v5 = xor i8 %v4, 0
  %v6 = select i1 %v3, i8 %v5, i8 %v4
  %v7 = add i8 %v1, 1
  %v8 = icmp eq i8 %v7, 8
  br i1 %v8, label %b2, label %b1

b2:
  ret i8 %v6
}
