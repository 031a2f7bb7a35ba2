; A lane of `fptoui` that is out of range spoils its neighbour when the `i4` lanes are packed.
; pass: llc:-O2 -mtriple=x86_64 -mcpu=x86-64-v3
; kind: codegen
; releases: 14 19 22
; severity: wrong-code
; tracker: none found

define <12 x i4> @f(<12 x half> %a) {
entry:
  %v1 = fptoui <12 x half> %a to <12 x i4>
  ret <12 x i4> %v1
}
