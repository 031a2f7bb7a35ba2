; A compressing store of three lanes is widened to a masked store, which does not compress.
; pass: llc:-O2 -mtriple=riscv64 -mattr=+v
; kind: codegen
; releases: 22
; severity: wrong-code
; tracker: 193277

declare void @llvm.masked.compressstore.v3i8(<3 x i8>, ptr, <3 x i1>)

define void @f(ptr %a, <3 x i8> %b, <3 x i1> %c) {
entry:
  call void @llvm.masked.compressstore.v3i8(<3 x i8> %b, ptr %a, <3 x i1> %c)
  ret void
}
