; A masked store takes the sum of a vector `uadd.with.overflow` for its mask, and not the overflow.
; pass: llc:-O2 -mtriple=aarch64
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: 218668

declare void @llvm.masked.store.v4i64.p0(<4 x i64>, ptr, <4 x i1>)

declare { <4 x i16>, <4 x i1> } @llvm.uadd.with.overflow.v4i16(<4 x i16>, <4 x i16>)

define void @f(ptr %a, <4 x i16> %b, <4 x i64> %c, <4 x i16> %d) {
entry:
  %v1 = call { <4 x i16>, <4 x i1> } @llvm.uadd.with.overflow.v4i16(<4 x i16> %b, <4 x i16> %d)
  %v2 = extractvalue { <4 x i16>, <4 x i1> } %v1, 1
  call void @llvm.masked.store.v4i64.p0(<4 x i64> %c, ptr %a, <4 x i1> %v2)
  ret void
}
