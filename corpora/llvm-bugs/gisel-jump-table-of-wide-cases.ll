; Printing the jump table of a `switch` whose cases are out of its operand's reach crashes.
; pass: llc:-O2 -mtriple=aarch64 -global-isel
; kind: crash
; releases: 22
; severity: wrong-code
; tracker: none found

define i64 @f(i64 %a, i64 %b, i64 %c) {
entry:
  br label %b1

b1:
  %v1 = and i64 %a, 1
  %v2 = add i64 %v1, 576460752303423487
  switch i64 %v2, label %b2 [
    i64 576460752303423491, label %b1
    i64 576460752303423492, label %b3
    i64 576460752303423495, label %b3
    i64 576460752303423559, label %b1
    i64 576460752303423563, label %b3
    i64 576460752303423567, label %b1
    i64 576460752303423572, label %b3
    i64 576460752303423576, label %b3
    i64 576460752303423579, label %b1
    i64 576460752303423581, label %b1
    i64 576460752303431775, label %b3
  ]

b2:
  ret i64 %b

b3:
  ret i64 %c
}
