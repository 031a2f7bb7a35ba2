; An alloca outside the entry block is demoted, so its lifetime marker gets a loaded pointer.
; pass: opt:reg2mem
; kind: invalid-ir
; releases: 22
; severity: wrong-code
; tracker: none found

declare void @llvm.lifetime.end.p0(ptr)

define void @f() {
entry:
  br label %b1

b1:                                               ; preds = %entry
  %v1 = alloca i16, align 8
  br label %b2

b2:                                               ; preds = %b1
  call void @llvm.lifetime.end.p0(ptr %v1)
  ret void
}
