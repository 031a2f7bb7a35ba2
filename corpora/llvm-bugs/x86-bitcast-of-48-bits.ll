; A `bitcast` from `<48 x i1>` reaches a lowering that expects 64 bits.
; pass: codegen-O0:x86-64
; kind: crash
; releases: 22
; severity: wrong-code
; asserts: (SrcVT == MVT::v2i32 || SrcVT == MVT::v4i16
; tracker: none found

define <3 x half> @f(<48 x i1> %a) {
entry:
  %v1 = bitcast <48 x i1> %a to <3 x i16>
  %v2 = bitcast <3 x i16> %v1 to <3 x half>
  ret <3 x half> %v2
}
