; The lanes of a masked access are reached by `inbounds` steps, though the first may lie outside the object.
; pass: opt:scalarize-masked-mem-intrin
; kind: miscompile
; releases: 22
; severity: poison

declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr, <4 x i1>, <4 x i32>)

define void @f(ptr %a, <4 x i1> %b) {
entry:
  %v1 = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %a, <4 x i1> %b, <4 x i32> zeroinitializer)
  ret void
}
