; A logical and becomes `and`, as poison in its second operand is taken to imply poison in the first, though a shuffle moves it to another lane.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: poison

define <2 x i1> @f(<2 x i3> %a, <2 x i3> %b, <2 x i3> %c) {
entry:
  %v1 = shl <2 x i3> %a, %b
  %v2 = icmp eq <2 x i3> %v1, %c
  %v3 = shufflevector <2 x i3> %a, <2 x i3> %v1, <2 x i32> <i32 0, i32 2>
  %v4 = icmp eq <2 x i3> %v3, zeroinitializer
  %v5 = select <2 x i1> %v2, <2 x i1> zeroinitializer, <2 x i1> %v4
  ret <2 x i1> %v5
}
