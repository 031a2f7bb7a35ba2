; Scalable vectors, as written and as the loop vectorizer makes them.
target triple = "aarch64-unknown-linux-gnu"

define void @add_one(ptr noalias %to, ptr noalias %from, i64 %n) vscale_range(1,16) "target-features"="+sve" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %from, i64 %i
  %q = getelementptr inbounds i32, ptr %to, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %q
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

define <vscale x 4 x i32> @splats(i32 %x, <vscale x 4 x i32> %v) {
  %one = insertelement <vscale x 4 x i32> poison, i32 %x, i64 0
  %all = shufflevector <vscale x 4 x i32> %one, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %more = mul <vscale x 4 x i32> %all, splat (i32 4)
  %r = sub <vscale x 4 x i32> %v, %more
  ret <vscale x 4 x i32> %r
}

define i32 @through_the_stack(<vscale x 4 x i32> %v) {
  %slots = alloca <vscale x 4 x i32>, i32 2
  %second = getelementptr <vscale x 4 x i32>, ptr %slots, i64 1
  store <vscale x 4 x i32> zeroinitializer, ptr %slots
  store <vscale x 4 x i32> %v, ptr %second
  %at = getelementptr i32, ptr %slots, i64 5
  %r = load i32, ptr %at
  ret i32 %r
}

define <vscale x 2 x i8> @halves(<vscale x 4 x i8> %v, <vscale x 2 x i8> %h) {
  %w = call <vscale x 4 x i8> @llvm.vector.insert.nxv4i8.nxv2i8(<vscale x 4 x i8> %v, <vscale x 2 x i8> %h, i64 2)
  %low = call <vscale x 2 x i8> @llvm.vector.extract.nxv2i8.nxv4i8(<vscale x 4 x i8> %w, i64 0)
  %high = call <vscale x 2 x i8> @llvm.vector.extract.nxv2i8.nxv4i8(<vscale x 4 x i8> %w, i64 2)
  %r = xor <vscale x 2 x i8> %low, %high
  ret <vscale x 2 x i8> %r
}

define i64 @steps() vscale_range(2,4) {
  %v = call <vscale x 2 x i64> @llvm.stepvector.nxv2i64()
  %third = extractelement <vscale x 2 x i64> %v, i64 1
  %n = call i64 @llvm.vscale.i64()
  %odd = and i64 %n, 9
  %r = add i64 %third, %odd
  ret i64 %r
}

declare <vscale x 4 x i8> @llvm.vector.insert.nxv4i8.nxv2i8(<vscale x 4 x i8>, <vscale x 2 x i8>, i64)
declare <vscale x 2 x i8> @llvm.vector.extract.nxv2i8.nxv4i8(<vscale x 4 x i8>, i64)
declare <vscale x 2 x i64> @llvm.stepvector.nxv2i64()
declare i64 @llvm.vscale.i64()
