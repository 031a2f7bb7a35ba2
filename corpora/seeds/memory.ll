; Pointers that may alias, temporaries and calls.

define void @swap(ptr %p, ptr %q) {
  %temporary = alloca i32, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %temporary, ptr %p, i64 4, i1 false)
  %second = load i32, ptr %q, align 4
  store i32 %second, ptr %p, align 4
  %first = load i32, ptr %temporary, align 4
  store i32 %first, ptr %q, align 4
  ret void
}

define i16 @read_big_endian(ptr %p) {
  %high = load i8, ptr %p, align 1
  %after = getelementptr inbounds i8, ptr %p, i64 1
  %low = load i8, ptr %after, align 1
  %wide_high = zext i8 %high to i16
  %wide_low = zext i8 %low to i16
  %moved = shl nuw i16 %wide_high, 8
  %result = or i16 %moved, %wide_low
  ret i16 %result
}

define i8 @record_maximum(ptr %best, i8 %x) {
entry:
  %old = load i8, ptr %best, align 1
  %higher = icmp sgt i8 %x, %old
  br i1 %higher, label %update, label %done
update:
  store i8 %x, ptr %best, align 1
  call void @ext.notify(i8 %old)
  br label %done
done:
  %now = load i8, ptr %best, align 1
  ret i8 %now
}

define i1 @has_room(ptr %begin, i64 %used, i64 %wanted) {
  %cursor = getelementptr inbounds i8, ptr %begin, i64 %used
  %needed = getelementptr i8, ptr %cursor, i64 %wanted
  %end = getelementptr inbounds i8, ptr %begin, i64 16
  %fits = icmp ule ptr %needed, %end
  ret i1 %fits
}

define i8 @scale_and_sum(ptr %out, ptr %in, i8 %factor) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %total, %loop ]
  %from = getelementptr inbounds i8, ptr %in, i64 %i
  %to = getelementptr inbounds i8, ptr %out, i64 %i
  %element = load i8, ptr %from, align 1
  %scaled = mul i8 %element, %factor
  store i8 %scaled, ptr %to, align 1
  %total = add i8 %sum, %scaled
  %next = add nuw nsw i64 %i, 1
  %last = icmp eq i64 %next, 8
  br i1 %last, label %done, label %loop
done:
  ret i8 %total
}

define i8 @through_helper(i8 %x) {
  %counter = alloca i8, align 1
  store i8 %x, ptr %counter, align 1
  %before = call i8 @bump(ptr %counter, i8 3)
  %after = load i8, ptr %counter, align 1
  %step = sub i8 %after, %before
  ret i8 %step
}

define internal i8 @bump(ptr %counter, i8 %step) {
  %old = load i8, ptr %counter, align 1
  %new = add nsw i8 %old, %step
  store i8 %new, ptr %counter, align 1
  ret i8 %old
}

declare void @ext.notify(i8)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
