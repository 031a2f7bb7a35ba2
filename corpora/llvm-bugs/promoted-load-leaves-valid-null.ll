; A load moves from a `null_pointer_is_valid` callee into a caller where null is not valid.
; pass: opt:argpromotion
; kind: miscompile
; releases: 19 22
; severity: poison

define internal fastcc float @f.callee0(ptr %a) null_pointer_is_valid {
entry:
  %v1 = load i8, ptr %a, align 1
  ret float 0.000000e+00
}

define void @f(ptr %a) {
entry:
  %v1 = call fastcc float @f.callee0(ptr %a)
  ret void
}
