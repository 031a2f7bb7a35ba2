; FastISel takes the overflow of a vector `uadd.with.overflow` to be one bit.
; pass: codegen-O0:x86-64
; kind: crash
; releases: 22
; severity: wrong-code
; asserts: Ty->getTypeAtIndex(1)->isIntegerTy()
; tracker: none found

declare { <2 x i64>, <2 x i1> } @llvm.uadd.with.overflow.v2i64(<2 x i64>, <2 x i64>)

define <2 x i64> @f(<2 x i64> %a, <2 x i64> %b) {
entry:
  %v1 = call { <2 x i64>, <2 x i1> } @llvm.uadd.with.overflow.v2i64(<2 x i64> %a, <2 x i64> %b)
  %v2 = extractvalue { <2 x i64>, <2 x i1> } %v1, 0
  ret <2 x i64> %v2
}
