; Calls: mismatched signatures, assumptions, the C library, and rarer intrinsics.

@hello = constant [6 x i8] c"hello\00"
@help = constant [5 x i8] c"help\00"
@empty = constant [1 x i8] zeroinitializer
@number = constant [4 x i8] c"-12\00"
@format = constant [4 x i8] c"%s\0A\00"
@letter = constant [3 x i8] c"%c\00"

declare void @ext.use(...)
declare void @ext.call()
declare ptr @ext.same(ptr returned)
declare void @ext.take(ptr)
declare i32 @ext.get(i32)
declare fastcc void @ext.fast()
declare i64 @strlen(ptr)
declare i64 @strnlen(ptr, i64)
declare i32 @strcmp(ptr, ptr)
declare i32 @strncmp(ptr, ptr, i64)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @bcmp(ptr, ptr, i64)
declare ptr @strchr(ptr, i32)
declare ptr @strrchr(ptr, i32)
declare ptr @memchr(ptr, i32, i64)
declare ptr @memrchr(ptr, i32, i64)
declare ptr @strstr(ptr, ptr)
declare ptr @strpbrk(ptr, ptr)
declare i64 @strspn(ptr, ptr)
declare i64 @strcspn(ptr, ptr)
declare ptr @strcpy(ptr, ptr)
declare ptr @stpcpy(ptr, ptr)
declare ptr @strcat(ptr, ptr)
declare ptr @strncpy(ptr, ptr, i64)
declare ptr @strncat(ptr, ptr, i64)
declare ptr @memcpy(ptr, ptr, i64)
declare ptr @mempcpy(ptr, ptr, i64)
declare ptr @memmove(ptr, ptr, i64)
declare ptr @__memcpy_chk(ptr, ptr, i64, i64)
declare ptr @strdup(ptr)
declare i32 @atoi(ptr)
declare i32 @printf(ptr, ...)
declare i32 @sprintf(ptr, ptr, ...)
declare i32 @snprintf(ptr, i64, ptr, ...)
declare i32 @puts(ptr)
declare i32 @abs(i32)
declare i32 @ffs(i32)
declare i32 @isdigit(i32)
declare i32 @toascii(i32)
declare double @pow(double, double)
declare double @sqrt(double)
declare double @exp(double)
declare double @exp2(double)
declare double @log(double)
declare double @cos(double)
declare double @sin(double)
declare double @tan(double)
declare double @atan(double)
declare double @floor(double)
declare double @fmin(double, double)
declare double @fmod(double, double)

define internal i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal ptr @next(ptr %p, i64 %i) {
  %r = getelementptr i8, ptr %p, i64 %i
  ret ptr %r
}

define internal void @some(i32 %x, ...) {
  call void (...) @ext.use(i32 %x)
  ret void
}

define internal i32 @nested(ptr nest %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 %x
}

define internal i32 @plain(i32 %x) convergent {
  ret i32 %x
}
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare ptr @llvm.adjust.trampoline(ptr)
declare void @llvm.assume(i1)
declare void @llvm.experimental.guard(i1, ...)
declare void @llvm.va_copy.p0(ptr, ptr)
declare void @llvm.va_end.p0(ptr)
declare double @llvm.sin.f64(double)
declare double @llvm.cos.f64(double)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)
declare i1 @llvm.is.constant.i32(i32)
declare i32 @llvm.expect.i32(i32, i32)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
declare i32 @llvm.experimental.get.vector.length.i32(i32, i32, i1)
declare <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32>, <2 x i32>, i64)
declare <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32>, i64)
declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v2i32(<vscale x 4 x i32>, <2 x i32>, i64)
declare <2 x i32> @llvm.vector.extract.v2i32.nxv4i32(<vscale x 4 x i32>, i64)
declare <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32>)
declare <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32>, <vscale x 4 x i32>)
declare i32 @llvm.vector.reduce.add.nxv4i32(<vscale x 4 x i32>)

define float @mismatch_1(float %f) {
  %r = call float @twice(float %f)
  ret float %r
}

define i32 @mismatch_2() {
  %r = call i32 @twice()
  ret i32 %r
}

define i32 @mismatch_3(i32 %x, i32 %y) {
  %r = call i32 @twice(i32 %x, i32 %y)
  ret i32 %r
}

define void @mismatch_4(i32 %x) {
  call void @twice(i32 noundef %x)
  ret void
}

define i64 @mismatch_5(i32 %x) {
  %r = call i64 @twice(i32 %x)
  ret i64 %r
}

define i32 @mismatch_6(ptr %p) {
  %r = call i32 @twice(ptr %p)
  ret i32 %r
}

define i32 @mismatch_7(i32 %x) {
  %r = call i32 (...) @twice(i32 %x)
  ret i32 %r
}

define i64 @mismatch_8(i64 %i, ptr %p) {
  %r = call i64 @next(i64 %i, ptr %p)
  ret i64 %r
}

define ptr @mismatch_9(ptr %p, double %u) {
  %r = call nonnull ptr @next(ptr byval(i32) %p, double %u)
  ret ptr %r
}

define i64 @mismatch_10(ptr %p, i64 %i) {
  %r = tail call noundef i64 @next(ptr nonnull %p, i64 %i)
  ret i64 %r
}

define void @mismatch_11(float %f, i8 %b, i32 %y) {
  call void @some(float %f, i8 %b, i32 signext %y)
  ret void
}

define void @mismatch_12(i32 %x, i8 %b, i16 %h) {
  call void (i32, i8, ...) @some(i32 %x, i8 %b, i16 %h)
  ret void
}

define i32 @mismatch_13(i32 %x) {
  %r = call i32 @some(i32 %x)
  ret i32 %r
}

define float @mismatch_14(i32 %x) {
  %r = call float @ext.get(i32 %x)
  ret float %r
}

define void @mismatch_15(i32 %x) {
  call void @ext.get(i32 %x)
  ret void
}

define void @mismatch_16() {
  call void @ext.fast()
  ret void
}

define i32 @mismatch_17(i32 %x) {
  %r = call fastcc i32 @twice(i32 %x)
  ret i32 %r
}

define void @mismatch_18() {
  call void null()
  ret void
}

define i32 @mismatch_19(i32 %x) {
  %r = call i32 undef(i32 %x)
  ret i32 %r
}

define i32 @mismatch_20(i32 %x) {
  %r = call i32 @twice(i32 %x) convergent
  ret i32 %r
}

define i32 @mismatch_21(i32 %x) {
  %r = call i32 @plain(i32 %x) convergent
  ret i32 %r
}

define void @mismatch_22() {
  call void asm "nop", ""()
  ret void
}

define i32 @mismatch_23(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_24(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_25(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_26(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_27(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_28(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_29(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_30(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_31(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_32(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_33(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_34(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_35(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_36(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 signext %x)
  ret i32 %r
}

define i32 @mismatch_37(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_38(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 signext %x)
  ret i32 %r
}

define ptr @argument_1(ptr nonnull %k, i1 %c, i64 %i) {
  %a = select i1 %c, ptr %k, ptr null
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = call ptr @ext.same(ptr %k)
  ret ptr %r
}

define ptr @argument_2(ptr nonnull %k, i1 %c, i64 %i) {
  %a = select i1 %c, ptr %k, ptr null
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = call ptr @ext.same(ptr nonnull %a)
  ret ptr %r
}

define ptr @argument_3(ptr nonnull %k, i1 %c, i64 %i) {
  %a = select i1 %c, ptr %k, ptr null
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = call ptr @ext.same(ptr dereferenceable(4) %n)
  ret ptr %r
}

define ptr @argument_4(ptr nonnull %k, i1 %c, i64 %i) {
  %a = select i1 %c, ptr %k, ptr null
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = call ptr @ext.same(ptr noundef nonnull %n)
  ret ptr %r
}

define ptr @argument_5(ptr nonnull %k, i1 %c, i64 %i) {
  %a = select i1 %c, ptr %k, ptr null
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = call ptr @ext.same(ptr null)
  ret ptr %r
}

define void @argument_6(i1 %c, ptr %p, i1 %d, ptr %q) {
entry:
  %a = select i1 %c, ptr %p, ptr null
  br i1 %d, label %l, label %out
l:
  br label %out
out:
  %o = phi ptr [ %a, %entry ], [ %q, %l ]
  call void @ext.take(ptr nonnull %o)
  ret void
}

define i32 @argument_7(i1 %c, ptr %p, i1 %d, ptr %q) {
entry:
  %a = select i1 %c, ptr %p, ptr null
  br i1 %d, label %l, label %out
l:
  br label %out
out:
  %o = phi ptr [ %a, %entry ], [ %q, %l ]
  %r = load i32, ptr %o
  ret i32 %r
}

define void @argument_8(i1 %c, ptr %p, i1 %d, ptr %q) {
entry:
  %a = select i1 %c, ptr %p, ptr null
  br i1 %d, label %l, label %out
l:
  br label %out
out:
  %o = phi ptr [ %a, %entry ], [ %q, %l ]
  store i32 0, ptr %o
  ret void
}

define i1 @argument_9(i32 %x) {
  %k = call i32 @ext.get(i32 %x)
  %r = icmp ult i32 %k, 8
  ret i1 %r
}

define i1 @argument_10(i32 %x) {
  %k = call i32 @ext.get(i32 %x), !range !{i32 0, i32 8}
  %r = icmp ult i32 %k, 8
  ret i1 %r
}

define i1 @argument_11(i32 %x) {
  %k = call i32 @ext.get(i32 %x), !range !{i32 4, i32 5}
  %r = icmp ult i32 %k, 8
  ret i1 %r
}

define i32 @assume_1(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = and i1 %c, %d
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_2(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = and i1 %c, %d
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_3(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = and i1 %c, %d
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_4(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = select i1 %c, i1 %d, i1 false
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_5(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = select i1 %c, i1 %d, i1 false
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_6(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = select i1 %c, i1 %d, i1 false
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_7(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = or i1 %c, %d
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_8(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = or i1 %c, %d
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_9(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = or i1 %c, %d
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_10(i32 %x, i1 %c, i32 %y) {
  %k = icmp eq i32 %x, 4
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_11(i32 %x, i1 %c, i32 %y) {
  %k = icmp eq i32 %x, 4
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_12(i32 %x, i1 %c, i32 %y) {
  %k = icmp eq i32 %x, 4
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_13(i1 %c, i32 %x, i32 %y) {
  %k = and i1 false, false
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_14(i1 %c, i32 %x, i32 %y) {
  %k = and i1 false, false
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_15(i1 %c, i32 %x, i32 %y) {
  %k = and i1 false, false
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_16(i1 %c, i32 %x, i32 %y) {
  %k = xor i1 %c, true
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_17(i1 %c, i32 %x, i32 %y) {
  %k = xor i1 %c, true
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_18(i1 %c, i32 %x, i32 %y) {
  %k = xor i1 %c, true
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define ptr @assume_19(ptr %p) {
  %l = load ptr, ptr %p
  %k = icmp ne ptr %l, null
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_20(ptr %p) {
  %l = load ptr, ptr %p
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %l) ]
  ret ptr %l
}

define ptr @assume_21(ptr %p) {
  %l = load ptr, ptr %p
  call void @llvm.assume(i1 true) [ "align"(ptr %l, i64 16) ]
  ret ptr %l
}

define ptr @assume_22(ptr %p) {
  %l = load ptr, ptr %p
  %n = ptrtoint ptr %l to i64
  %o = and i64 %n, 15
  %k = icmp eq i64 %o, 0
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_23(ptr %p) {
  %l = load ptr, ptr %p
  %n = ptrtoint ptr %l to i64
  %a = add i64 %n, 4
  %o = and i64 %a, 7
  %k = icmp eq i64 %o, 0
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_24(ptr %p) {
  %l = load ptr, ptr %p
  call void @ext.call()
  %k = icmp ne ptr %l, null
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_25(ptr %p) {
  %l = load ptr, ptr %p
  call void @ext.call()
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %l) ]
  ret ptr %l
}

define ptr @assume_26(ptr %p) {
  %l = load ptr, ptr %p
  call void @ext.call()
  call void @llvm.assume(i1 true) [ "align"(ptr %l, i64 16) ]
  ret ptr %l
}

define ptr @assume_27(ptr %p) {
  %l = load ptr, ptr %p
  call void @ext.call()
  %n = ptrtoint ptr %l to i64
  %o = and i64 %n, 15
  %k = icmp eq i64 %o, 0
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_28(ptr %p) {
  %l = load ptr, ptr %p
  call void @ext.call()
  %n = ptrtoint ptr %l to i64
  %a = add i64 %n, 4
  %o = and i64 %a, 7
  %k = icmp eq i64 %o, 0
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define i32 @assume_29(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_30(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 1), "nonnull"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_31(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 16, i64 4) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_32(ptr nonnull align 8 %k, i64 %j) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 %j) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_33(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_34(ptr nonnull align 8 %k, ptr %q) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a, ptr %q) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_35(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "ignore"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_36(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "noundef"(ptr %a), "cold"() ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_37(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_38(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 1), "nonnull"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_39(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 16, i64 4) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_40(ptr nonnull align 8 %k, i64 %i, i64 %j) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 %j) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_41(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_42(ptr nonnull align 8 %k, i64 %i, ptr %q) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a, ptr %q) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_43(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "ignore"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_44(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "noundef"(ptr %a), "cold"() ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_45(ptr nonnull align 8 %k, ptr %p) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_46(ptr nonnull align 8 %k, ptr %p) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 1), "nonnull"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_47(ptr nonnull align 8 %k, ptr %p) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 16, i64 4) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_48(ptr nonnull align 8 %k, ptr %p, i64 %j) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 %j) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_49(ptr nonnull align 8 %k, ptr %p) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_50(ptr nonnull align 8 %k, ptr %p, ptr %q) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a, ptr %q) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_51(ptr nonnull align 8 %k, ptr %p) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "ignore"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_52(ptr nonnull align 8 %k, ptr %p) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.assume(i1 true) [ "noundef"(ptr %a), "cold"() ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_53(ptr nonnull align 8 %k, ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_54(ptr nonnull align 8 %k, ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 1), "nonnull"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_55(ptr nonnull align 8 %k, ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 16, i64 4) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_56(ptr nonnull align 8 %k, ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 %j) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_57(ptr nonnull align 8 %k, ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_58(ptr nonnull align 8 %k, ptr %p, i64 %i, ptr %q) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a, ptr %q) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_59(ptr nonnull align 8 %k, ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "ignore"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_60(ptr nonnull align 8 %k, ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  call void @llvm.assume(i1 true) [ "noundef"(ptr %a), "cold"() ]
  %r = load i32, ptr %a
  ret i32 %r
}

define void @assume_61(i32 %x, i32 %y) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  ret void
}

define void @assume_62(i32 %x, i32 %y) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %o) [ "deopt"() ]
  ret void
}

define void @assume_63(i32 %x, i32 %y, i1 %c) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret void
}

define void @assume_64(i32 %x, i32 %y, ptr %p) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %n = add i32 %x, 1
  store i32 %n, ptr %p
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  ret void
}

define void @assume_65(i32 %x, i32 %y, ptr %p) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %n = add i32 %x, 1
  store i32 %n, ptr %p
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %o) [ "deopt"() ]
  ret void
}

define void @assume_66(i32 %x, i32 %y, ptr %p, i1 %c) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %n = add i32 %x, 1
  store i32 %n, ptr %p
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret void
}

define void @variadic_1() {
  %a = alloca [24 x i8]
  %k = alloca [24 x i8]
  call void @ext.take(ptr %k)
  call void @llvm.va_copy.p0(ptr %a, ptr %k)
  call void @llvm.va_end.p0(ptr %a)
  ret void
}

define void @variadic_2() {
  %a = alloca [24 x i8]
  %k = alloca [24 x i8]
  call void @ext.take(ptr %k)
  call void @llvm.va_copy.p0(ptr %a, ptr %k)
  call void @llvm.va_end.p0(ptr %k)
  call void @llvm.va_end.p0(ptr %a)
  ret void
}

define i64 @string_1(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strlen(ptr %a)
  ret i64 %k
}

define i1 @string_2(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strlen(ptr %a)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_3(i64 %i, i64 %j) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strnlen(ptr %a, i64 %j)
  ret i64 %k
}

define i1 @string_4(i64 %i, i64 %j) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strnlen(ptr %a, i64 %j)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_5(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strnlen(ptr %a, i64 1)
  ret i64 %k
}

define i1 @string_6(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strnlen(ptr %a, i64 1)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_7(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i1 @string_8(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strspn(ptr %a, ptr @empty)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_9(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i1 @string_10(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_11(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strlen(ptr %a)
  ret i64 %k
}

define i1 @string_12(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strlen(ptr %a)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_13(i1 %c, i64 %j) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strnlen(ptr %a, i64 %j)
  ret i64 %k
}

define i1 @string_14(i1 %c, i64 %j) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strnlen(ptr %a, i64 %j)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_15(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strnlen(ptr %a, i64 1)
  ret i64 %k
}

define i1 @string_16(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strnlen(ptr %a, i64 1)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_17(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i1 @string_18(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strspn(ptr %a, ptr @empty)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_19(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i1 @string_20(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_21(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strlen(ptr %a)
  ret i64 %k
}

define i1 @string_22(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strlen(ptr %a)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_23(ptr %p, i64 %j) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strnlen(ptr %a, i64 %j)
  ret i64 %k
}

define i1 @string_24(ptr %p, i64 %j) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strnlen(ptr %a, i64 %j)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_25(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strnlen(ptr %a, i64 1)
  ret i64 %k
}

define i1 @string_26(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strnlen(ptr %a, i64 1)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_27(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i1 @string_28(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strspn(ptr %a, ptr @empty)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i64 @string_29(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i1 @string_30(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  %r = icmp eq i64 %k, 0
  ret i1 %r
}

define i32 @string_31(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @help)
  ret i32 %k
}

define i1 @string_32(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @help)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_33(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 1)
  ret i32 %k
}

define i1 @string_34(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_35(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 1)
  ret i32 %k
}

define i1 @string_36(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_37(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 1)
  ret i32 %k
}

define i1 @string_38(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_39(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 4)
  ret i32 %k
}

define i1 @string_40(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_41(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 4)
  ret i32 %k
}

define i1 @string_42(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_43(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 4)
  ret i32 %k
}

define i1 @string_44(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_45(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 %i)
  ret i32 %k
}

define i1 @string_46(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_47(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 %i)
  ret i32 %k
}

define i1 @string_48(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_49(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 %i)
  ret i32 %k
}

define i1 @string_50(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_51(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @empty)
  ret i32 %k
}

define i1 @string_52(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @empty)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_53(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 1)
  ret i32 %k
}

define i1 @string_54(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_55(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @empty, i64 1)
  ret i32 %k
}

define i1 @string_56(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @empty, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_57(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @empty, i64 1)
  ret i32 %k
}

define i1 @string_58(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @empty, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_59(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 4)
  ret i32 %k
}

define i1 @string_60(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_61(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @empty, i64 4)
  ret i32 %k
}

define i1 @string_62(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @empty, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_63(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @empty, i64 4)
  ret i32 %k
}

define i1 @string_64(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @empty, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_65(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 %i)
  ret i32 %k
}

define i1 @string_66(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_67(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr @empty, i64 %i)
  ret i32 %k
}

define i1 @string_68(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr @empty, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_69(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @bcmp(ptr @hello, ptr @empty, i64 %i)
  ret i32 %k
}

define i1 @string_70(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @bcmp(ptr @hello, ptr @empty, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_71(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strcmp(ptr %a, ptr %q)
  ret i32 %k
}

define i1 @string_72(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strcmp(ptr %a, ptr %q)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_73(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 1)
  ret i32 %k
}

define i1 @string_74(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_75(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @memcmp(ptr %a, ptr %q, i64 1)
  ret i32 %k
}

define i1 @string_76(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @memcmp(ptr %a, ptr %q, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_77(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @bcmp(ptr @hello, ptr %q, i64 1)
  ret i32 %k
}

define i1 @string_78(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @bcmp(ptr @hello, ptr %q, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_79(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 4)
  ret i32 %k
}

define i1 @string_80(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_81(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @memcmp(ptr %a, ptr %q, i64 4)
  ret i32 %k
}

define i1 @string_82(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @memcmp(ptr %a, ptr %q, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_83(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @bcmp(ptr @hello, ptr %q, i64 4)
  ret i32 %k
}

define i1 @string_84(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @bcmp(ptr @hello, ptr %q, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_85(ptr dereferenceable(16) %a, ptr %q, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 %i)
  ret i32 %k
}

define i1 @string_86(ptr dereferenceable(16) %a, ptr %q, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_87(ptr dereferenceable(16) %a, ptr %q, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr %q, i64 %i)
  ret i32 %k
}

define i1 @string_88(ptr dereferenceable(16) %a, ptr %q, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr %q, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_89(ptr dereferenceable(16) %a, ptr %q, i64 %i) {
  %k = call i32 @bcmp(ptr @hello, ptr %q, i64 %i)
  ret i32 %k
}

define i1 @string_90(ptr dereferenceable(16) %a, ptr %q, i64 %i) {
  %k = call i32 @bcmp(ptr @hello, ptr %q, i64 %i)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define ptr @search_1() {
  %k = call ptr @strchr(ptr @hello, i32 108)
  ret ptr %k
}

define i1 @search_2() {
  %k = call ptr @strchr(ptr @hello, i32 108)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_3() {
  %k = call ptr @strrchr(ptr @hello, i32 108)
  ret ptr %k
}

define i1 @search_4() {
  %k = call ptr @strrchr(ptr @hello, i32 108)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_5() {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 5)
  ret ptr %k
}

define i1 @search_6() {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_7(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 %i)
  ret ptr %k
}

define i1 @search_8(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_9(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 108, i64 %i)
  ret ptr %k
}

define i1 @search_10(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 108, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_11() {
  %k = call ptr @strchr(ptr @hello, i32 0)
  ret ptr %k
}

define i1 @search_12() {
  %k = call ptr @strchr(ptr @hello, i32 0)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_13() {
  %k = call ptr @strrchr(ptr @hello, i32 0)
  ret ptr %k
}

define i1 @search_14() {
  %k = call ptr @strrchr(ptr @hello, i32 0)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_15() {
  %k = call ptr @memchr(ptr @hello, i32 0, i64 5)
  ret ptr %k
}

define i1 @search_16() {
  %k = call ptr @memchr(ptr @hello, i32 0, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_17(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 0, i64 %i)
  ret ptr %k
}

define i1 @search_18(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 0, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_19(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 0, i64 %i)
  ret ptr %k
}

define i1 @search_20(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 0, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_21(i32 %x) {
  %k = call ptr @strchr(ptr @hello, i32 %x)
  ret ptr %k
}

define i1 @search_22(i32 %x) {
  %k = call ptr @strchr(ptr @hello, i32 %x)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_23(i32 %x) {
  %k = call ptr @strrchr(ptr @hello, i32 %x)
  ret ptr %k
}

define i1 @search_24(i32 %x) {
  %k = call ptr @strrchr(ptr @hello, i32 %x)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_25(i32 %x) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 5)
  ret ptr %k
}

define i1 @search_26(i32 %x) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_27(i32 %x, i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 %i)
  ret ptr %k
}

define i1 @search_28(i32 %x, i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_29(i32 %x, i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 %x, i64 %i)
  ret ptr %k
}

define i1 @search_30(i32 %x, i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 %x, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_31(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 108)
  ret ptr %k
}

define i1 @search_32(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 108)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_33(ptr %p) {
  %k = call ptr @strrchr(ptr %p, i32 108)
  ret ptr %k
}

define i1 @search_34(ptr %p) {
  %k = call ptr @strrchr(ptr %p, i32 108)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_35(ptr %p) {
  %k = call ptr @memchr(ptr %p, i32 108, i64 5)
  ret ptr %k
}

define i1 @search_36(ptr %p) {
  %k = call ptr @memchr(ptr %p, i32 108, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_37(ptr %p, i64 %i) {
  %k = call ptr @memchr(ptr %p, i32 108, i64 %i)
  ret ptr %k
}

define i1 @search_38(ptr %p, i64 %i) {
  %k = call ptr @memchr(ptr %p, i32 108, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_39(ptr %p, i64 %i) {
  %k = call ptr @memrchr(ptr %p, i32 108, i64 %i)
  ret ptr %k
}

define i1 @search_40(ptr %p, i64 %i) {
  %k = call ptr @memrchr(ptr %p, i32 108, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_41(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 0)
  ret ptr %k
}

define i1 @search_42(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 0)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_43(ptr %p) {
  %k = call ptr @strrchr(ptr %p, i32 0)
  ret ptr %k
}

define i1 @search_44(ptr %p) {
  %k = call ptr @strrchr(ptr %p, i32 0)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_45(ptr %p) {
  %k = call ptr @memchr(ptr %p, i32 0, i64 5)
  ret ptr %k
}

define i1 @search_46(ptr %p) {
  %k = call ptr @memchr(ptr %p, i32 0, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_47(ptr %p, i64 %i) {
  %k = call ptr @memchr(ptr %p, i32 0, i64 %i)
  ret ptr %k
}

define i1 @search_48(ptr %p, i64 %i) {
  %k = call ptr @memchr(ptr %p, i32 0, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_49(ptr %p, i64 %i) {
  %k = call ptr @memrchr(ptr %p, i32 0, i64 %i)
  ret ptr %k
}

define i1 @search_50(ptr %p, i64 %i) {
  %k = call ptr @memrchr(ptr %p, i32 0, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_51(ptr %p, i32 %x) {
  %k = call ptr @strchr(ptr %p, i32 %x)
  ret ptr %k
}

define i1 @search_52(ptr %p, i32 %x) {
  %k = call ptr @strchr(ptr %p, i32 %x)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_53(ptr %p, i32 %x) {
  %k = call ptr @strrchr(ptr %p, i32 %x)
  ret ptr %k
}

define i1 @search_54(ptr %p, i32 %x) {
  %k = call ptr @strrchr(ptr %p, i32 %x)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_55(ptr %p, i32 %x) {
  %k = call ptr @memchr(ptr %p, i32 %x, i64 5)
  ret ptr %k
}

define i1 @search_56(ptr %p, i32 %x) {
  %k = call ptr @memchr(ptr %p, i32 %x, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_57(ptr %p, i32 %x, i64 %i) {
  %k = call ptr @memchr(ptr %p, i32 %x, i64 %i)
  ret ptr %k
}

define i1 @search_58(ptr %p, i32 %x, i64 %i) {
  %k = call ptr @memchr(ptr %p, i32 %x, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_59(ptr %p, i32 %x, i64 %i) {
  %k = call ptr @memrchr(ptr %p, i32 %x, i64 %i)
  ret ptr %k
}

define i1 @search_60(ptr %p, i32 %x, i64 %i) {
  %k = call ptr @memrchr(ptr %p, i32 %x, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_61(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @help)
  ret ptr %k
}

define i1 @search_62(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @help)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_63(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @empty)
  ret ptr %k
}

define i1 @search_64(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @empty)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_65(ptr %p, ptr %q) {
  %k = call ptr @strstr(ptr %p, ptr %q)
  ret ptr %k
}

define i1 @search_66(ptr %p, ptr %q) {
  %k = call ptr @strstr(ptr %p, ptr %q)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_67() {
  %k = call ptr @strstr(ptr @hello, ptr @help)
  ret ptr %k
}

define i1 @search_68(ptr %p) {
  %k = call ptr @strstr(ptr @hello, ptr @help)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_69() {
  %k = call ptr @strstr(ptr @hello, ptr @empty)
  ret ptr %k
}

define i1 @search_70(ptr %p) {
  %k = call ptr @strstr(ptr @hello, ptr @empty)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_71(ptr %q) {
  %k = call ptr @strstr(ptr @hello, ptr %q)
  ret ptr %k
}

define i1 @search_72(ptr %q, ptr %p) {
  %k = call ptr @strstr(ptr @hello, ptr %q)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_73(ptr %p) {
  %k = call ptr @strpbrk(ptr %p, ptr @help)
  ret ptr %k
}

define i1 @search_74(ptr %p) {
  %k = call ptr @strpbrk(ptr %p, ptr @help)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_75(ptr %p) {
  %k = call ptr @strpbrk(ptr %p, ptr @empty)
  ret ptr %k
}

define i1 @search_76(ptr %p) {
  %k = call ptr @strpbrk(ptr %p, ptr @empty)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_77(ptr %p, ptr %q) {
  %k = call ptr @strpbrk(ptr %p, ptr %q)
  ret ptr %k
}

define i1 @search_78(ptr %p, ptr %q) {
  %k = call ptr @strpbrk(ptr %p, ptr %q)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_79() {
  %k = call ptr @strpbrk(ptr @hello, ptr @help)
  ret ptr %k
}

define i1 @search_80(ptr %p) {
  %k = call ptr @strpbrk(ptr @hello, ptr @help)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_81() {
  %k = call ptr @strpbrk(ptr @hello, ptr @empty)
  ret ptr %k
}

define i1 @search_82(ptr %p) {
  %k = call ptr @strpbrk(ptr @hello, ptr @empty)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_83(ptr %q) {
  %k = call ptr @strpbrk(ptr @hello, ptr %q)
  ret ptr %k
}

define i1 @search_84(ptr %q, ptr %p) {
  %k = call ptr @strpbrk(ptr @hello, ptr %q)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @transfer_1(ptr %p) {
  %r = call ptr @strcpy(ptr %p, ptr @hello)
  ret ptr %r
}

define ptr @transfer_2(ptr %p) {
  %r = call ptr @strcpy(ptr %p, ptr @empty)
  ret ptr %r
}

define ptr @transfer_3(ptr %p, ptr %q) {
  %r = call ptr @strcpy(ptr %p, ptr %q)
  ret ptr %r
}

define ptr @transfer_4(ptr %p) {
  %r = call ptr @stpcpy(ptr %p, ptr @hello)
  ret ptr %r
}

define ptr @transfer_5(ptr %p) {
  %r = call ptr @stpcpy(ptr %p, ptr @empty)
  ret ptr %r
}

define ptr @transfer_6(ptr %p, ptr %q) {
  %r = call ptr @stpcpy(ptr %p, ptr %q)
  ret ptr %r
}

define ptr @transfer_7(ptr %p) {
  %r = call ptr @strcat(ptr %p, ptr @hello)
  ret ptr %r
}

define ptr @transfer_8(ptr %p) {
  %r = call ptr @strcat(ptr %p, ptr @empty)
  ret ptr %r
}

define ptr @transfer_9(ptr %p, ptr %q) {
  %r = call ptr @strcat(ptr %p, ptr %q)
  ret ptr %r
}

define ptr @transfer_10(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_11(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_12(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_13(ptr %p, i64 %i) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_14(ptr %p, ptr %q) {
  %r = call ptr @strncpy(ptr %p, ptr %q, i64 0)
  ret ptr %r
}

define ptr @transfer_15(ptr %p, ptr %q) {
  %r = call ptr @strncpy(ptr %p, ptr %q, i64 1)
  ret ptr %r
}

define ptr @transfer_16(ptr %p, ptr %q) {
  %r = call ptr @strncpy(ptr %p, ptr %q, i64 6)
  ret ptr %r
}

define ptr @transfer_17(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @strncpy(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_18(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_19(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_20(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_21(ptr %p, i64 %i) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_22(ptr %p, ptr %q) {
  %r = call ptr @strncat(ptr %p, ptr %q, i64 0)
  ret ptr %r
}

define ptr @transfer_23(ptr %p, ptr %q) {
  %r = call ptr @strncat(ptr %p, ptr %q, i64 1)
  ret ptr %r
}

define ptr @transfer_24(ptr %p, ptr %q) {
  %r = call ptr @strncat(ptr %p, ptr %q, i64 6)
  ret ptr %r
}

define ptr @transfer_25(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @strncat(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_26(ptr %p) {
  %r = call ptr @memcpy(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_27(ptr %p) {
  %r = call ptr @memcpy(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_28(ptr %p) {
  %r = call ptr @memcpy(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_29(ptr %p, i64 %i) {
  %r = call ptr @memcpy(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_30(ptr %p, ptr %q) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 0)
  ret ptr %r
}

define ptr @transfer_31(ptr %p, ptr %q) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 1)
  ret ptr %r
}

define ptr @transfer_32(ptr %p, ptr %q) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 6)
  ret ptr %r
}

define ptr @transfer_33(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_34(ptr %p) {
  %r = call ptr @mempcpy(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_35(ptr %p) {
  %r = call ptr @mempcpy(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_36(ptr %p) {
  %r = call ptr @mempcpy(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_37(ptr %p, i64 %i) {
  %r = call ptr @mempcpy(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_38(ptr %p, ptr %q) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 0)
  ret ptr %r
}

define ptr @transfer_39(ptr %p, ptr %q) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 1)
  ret ptr %r
}

define ptr @transfer_40(ptr %p, ptr %q) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 6)
  ret ptr %r
}

define ptr @transfer_41(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_42(ptr %p) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_43(ptr %p) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_44(ptr %p) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_45(ptr %p, i64 %i) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_46(ptr %p, ptr %q) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 0)
  ret ptr %r
}

define ptr @transfer_47(ptr %p, ptr %q) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 1)
  ret ptr %r
}

define ptr @transfer_48(ptr %p, ptr %q) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 6)
  ret ptr %r
}

define ptr @transfer_49(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_50(ptr %p, ptr %q) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 8, i64 16)
  ret ptr %r
}

define ptr @transfer_51(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 %i, i64 -1)
  ret ptr %r
}

define ptr @transfer_52() {
  %r = call ptr @strdup(ptr @hello)
  ret ptr %r
}

define ptr @transfer_53(ptr %p, ptr %q) {
  %r = notail call ptr @__memcpy_chk(ptr %p, ptr %q, i64 8, i64 16)
  ret ptr %r
}

define ptr @transfer_54(ptr %p, ptr %q, i64 %i) {
  %r = notail call ptr @__memcpy_chk(ptr %p, ptr %q, i64 %i, i64 -1)
  ret ptr %r
}

define ptr @transfer_55() {
  %r = notail call ptr @strdup(ptr @hello)
  ret ptr %r
}

define ptr @transfer_56(ptr %p, ptr %q) {
  %r = tail call ptr @__memcpy_chk(ptr %p, ptr %q, i64 8, i64 16)
  ret ptr %r
}

define ptr @transfer_57(ptr %p, ptr %q, i64 %i) {
  %r = tail call ptr @__memcpy_chk(ptr %p, ptr %q, i64 %i, i64 -1)
  ret ptr %r
}

define ptr @transfer_58() {
  %r = tail call ptr @strdup(ptr @hello)
  ret ptr %r
}

define i32 @print_1() {
  %r = call i32 (ptr, ...) @printf(ptr @hello)
  ret i32 %r
}

define void @print_2() {
  %r = call i32 (ptr, ...) @printf(ptr @hello)
  ret void
}

define i32 @print_3(ptr %p) {
  %r = call i32 (ptr, ...) @printf(ptr @format, ptr %p)
  ret i32 %r
}

define void @print_4(ptr %p) {
  %r = call i32 (ptr, ...) @printf(ptr @format, ptr %p)
  ret void
}

define i32 @print_5(i32 %x) {
  %r = call i32 (ptr, ...) @printf(ptr @letter, i32 %x)
  ret i32 %r
}

define void @print_6(i32 %x) {
  %r = call i32 (ptr, ...) @printf(ptr @letter, i32 %x)
  ret void
}

define i32 @print_7(ptr %p) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @hello)
  ret i32 %r
}

define void @print_8(ptr %p) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @hello)
  ret void
}

define i32 @print_9(ptr %p, i32 %x) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @letter, i32 %x)
  ret i32 %r
}

define void @print_10(ptr %p, i32 %x) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @letter, i32 %x)
  ret void
}

define i32 @print_11(ptr %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 3, ptr @hello)
  ret i32 %r
}

define void @print_12(ptr %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 3, ptr @hello)
  ret void
}

define i32 @print_13() {
  %r = call i32 @puts(ptr @empty)
  ret i32 %r
}

define void @print_14() {
  %r = call i32 @puts(ptr @empty)
  ret void
}

define i32 @print_15() {
  %r = call i32 @atoi(ptr @number)
  ret i32 %r
}

define void @print_16() {
  %r = call i32 @atoi(ptr @number)
  ret void
}

define i32 @print_17(i32 %x) {
  %r = call i32 @abs(i32 %x)
  ret i32 %r
}

define void @print_18(i32 %x) {
  %r = call i32 @abs(i32 %x)
  ret void
}

define i32 @print_19(i32 %x) {
  %r = call i32 @ffs(i32 %x)
  ret i32 %r
}

define void @print_20(i32 %x) {
  %r = call i32 @ffs(i32 %x)
  ret void
}

define i32 @print_21(i32 %x) {
  %r = call i32 @isdigit(i32 %x)
  ret i32 %r
}

define void @print_22(i32 %x) {
  %r = call i32 @isdigit(i32 %x)
  ret void
}

define i32 @print_23(i32 %x) {
  %r = call i32 @toascii(i32 %x)
  ret i32 %r
}

define void @print_24(i32 %x) {
  %r = call i32 @toascii(i32 %x)
  ret void
}

define double @math_1(double %u) {
  %r = call double @pow(double %u, double 0.5)
  ret double %r
}

define double @math_2(double %u) {
  %r = call double @pow(double %u, double -0.5)
  ret double %r
}

define double @math_3(double %u) {
  %r = call double @pow(double %u, double 2.0)
  ret double %r
}

define double @math_4(double %u) {
  %r = call double @pow(double %u, double 5.0)
  ret double %r
}

define double @math_5(double %u) {
  %r = call double @pow(double %u, double -1.0)
  ret double %r
}

define double @math_6(double %u) {
  %r = call double @pow(double 2.0, double %u)
  ret double %r
}

define double @math_7(double %u) {
  %r = call double @pow(double 10.0, double %u)
  ret double %r
}

define double @math_8(double %u) {
  %r = call double @pow(double 8.0, double %u)
  ret double %r
}

define double @math_9(double %u) {
  %r = call fast double @pow(double %u, double 0.5)
  ret double %r
}

define double @math_10(double %u) {
  %r = call fast double @pow(double %u, double -0.5)
  ret double %r
}

define double @math_11(double %u) {
  %r = call fast double @pow(double %u, double 2.0)
  ret double %r
}

define double @math_12(double %u) {
  %r = call fast double @pow(double %u, double 5.0)
  ret double %r
}

define double @math_13(double %u) {
  %r = call fast double @pow(double %u, double -1.0)
  ret double %r
}

define double @math_14(double %u) {
  %r = call fast double @pow(double 2.0, double %u)
  ret double %r
}

define double @math_15(double %u) {
  %r = call fast double @pow(double 10.0, double %u)
  ret double %r
}

define double @math_16(double %u) {
  %r = call fast double @pow(double 8.0, double %u)
  ret double %r
}

define float @math_17(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_18(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_19(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_20(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_21(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_22(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_23(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_24(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_25(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_26(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_27(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_28(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_29(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_30(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_31(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_32(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_33(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_34(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_35(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_36(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_37(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_38(double %u) {
  %k = fneg double %u
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_39(double %u) {
  %k = fneg double %u
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_40(double %u) {
  %k = fneg double %u
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_41(double %u) {
  %k = fneg double %u
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_42(double %u) {
  %k = fneg double %u
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_43(double %u) {
  %k = fneg double %u
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_44(double %u) {
  %k = fneg double %u
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_45(float %f) {
  %k = fpext float %f to double
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_46(float %f) {
  %k = fpext float %f to double
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_47(float %f) {
  %k = fpext float %f to double
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_48(float %f) {
  %k = fpext float %f to double
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_49(float %f) {
  %k = fpext float %f to double
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_50(float %f) {
  %k = fpext float %f to double
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_51(float %f) {
  %k = fpext float %f to double
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_52(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_53(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_54(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_55(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_56(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_57(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_58(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_59(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_60(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_61(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_62(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_63(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_64(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_65(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define double @math_66(double %u) {
  %a = call fast double @llvm.sin.f64(double %u)
  %k = call fast double @llvm.cos.f64(double %u)
  %r = fdiv fast double %a, %k
  ret double %r
}

define double @math_67(double %u) {
  %a = call fast double @llvm.cos.f64(double %u)
  %k = call fast double @llvm.sin.f64(double %u)
  %r = fdiv fast double %a, %k
  ret double %r
}

define double @math_68(double %u, double %w) {
  %r = call double @fmin(double %u, double %w)
  ret double %r
}

define double @math_69(double %u) {
  %r = call double @fmin(double %u, double 2.0)
  ret double %r
}

define double @math_70(double %u, double %w) {
  %r = call double @fmod(double %u, double %w)
  ret double %r
}

define double @math_71(double %u) {
  %r = call double @fmod(double %u, double 2.0)
  ret double %r
}

define double @math_72(double %u, double %w) {
  %r = call nnan double @fmin(double %u, double %w)
  ret double %r
}

define double @math_73(double %u) {
  %r = call nnan double @fmin(double %u, double 2.0)
  ret double %r
}

define double @math_74(double %u, double %w) {
  %r = call nnan double @fmod(double %u, double %w)
  ret double %r
}

define double @math_75(double %u) {
  %r = call nnan double @fmod(double %u, double 2.0)
  ret double %r
}

define i64 @query_1() {
  %r = call i64 @llvm.objectsize.i64.p0(ptr @hello, i1 false, i1 false, i1 false)
  ret i64 %r
}

define i64 @query_2(ptr %p) {
  %r = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 true)
  ret i64 %r
}

define i1 @query_3(i32 %x) {
  %r = call i1 @llvm.is.constant.i32(i32 %x)
  ret i1 %r
}

define i32 @query_4(i32 %x) {
  %r = call i32 @llvm.expect.i32(i32 %x, i32 1)
  ret i32 %r
}

define <4 x i1> @query_5(i32 %x) {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 1, i32 %x)
  ret <4 x i1> %r
}

define <4 x i1> @query_6(i32 %y) {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %y, i32 0)
  ret <4 x i1> %r
}

define <4 x i1> @query_7() {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 2, i32 4)
  ret <4 x i1> %r
}

define i32 @query_8() {
  %r = call i32 @llvm.experimental.get.vector.length.i32(i32 3, i32 4, i1 false)
  ret i32 %r
}

define <4 x i32> @subvector_1(<2 x i32> %k, <vscale x 4 x i32> %sv, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %v, <2 x i32> %k, i64 2)
  ret <4 x i32> %r
}

define <2 x i32> @subvector_2(<2 x i32> %k, <vscale x 4 x i32> %sv, <4 x i32> %v) {
  %r = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 2)
  ret <2 x i32> %r
}

define <2 x i32> @subvector_3(<2 x i32> %k, <vscale x 4 x i32> %sv) {
  %a = call <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v2i32(<vscale x 4 x i32> %sv, <2 x i32> %k, i64 0)
  %r = call <2 x i32> @llvm.vector.extract.v2i32.nxv4i32(<vscale x 4 x i32> %a, i64 0)
  ret <2 x i32> %r
}

define <2 x i32> @subvector_4(<2 x i32> %k, <vscale x 4 x i32> %sv) {
  %a = call <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v2i32(<vscale x 4 x i32> %sv, <2 x i32> %k, i64 0)
  %r = call <2 x i32> @llvm.vector.extract.v2i32.nxv4i32(<vscale x 4 x i32> %a, i64 2)
  ret <2 x i32> %r
}

define <vscale x 4 x i32> @reverse_1(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = add nsw <vscale x 4 x i32> %n, %o
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_2(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = sub <vscale x 4 x i32> %o, %n
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i1> @reverse_3(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %n, %o
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @reverse_4(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %o, %n
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i32> @reverse_5(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32> %n, <vscale x 4 x i32> %o)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_6(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k, i1 %c) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = select i1 %c, <vscale x 4 x i32> %n, <vscale x 4 x i32> %o
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_7(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %l = mul <vscale x 4 x i32> %a, %o
  %r = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %l)
  ret <vscale x 4 x i32> %r
}

define i32 @reverse_8(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call i32 @llvm.vector.reduce.add.nxv4i32(<vscale x 4 x i32> %n)
  ret i32 %r
}

define <vscale x 4 x i32> @reverse_9(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = add nsw <vscale x 4 x i32> %n, splat (i32 3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_10(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = sub <vscale x 4 x i32> splat (i32 3), %n
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i1> @reverse_11(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %n, splat (i32 3)
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @reverse_12(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> splat (i32 3), %n
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i32> @reverse_13(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32> %n, <vscale x 4 x i32> splat (i32 3))
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_14(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k, i1 %c) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = select i1 %c, <vscale x 4 x i32> %n, <vscale x 4 x i32> splat (i32 3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_15(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %l = mul <vscale x 4 x i32> %a, splat (i32 3)
  %r = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %l)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_16(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = add nsw <vscale x 4 x i32> %n, %k
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_17(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = sub <vscale x 4 x i32> %k, %n
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i1> @reverse_18(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %n, %k
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @reverse_19(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %k, %n
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i32> @reverse_20(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32> %n, <vscale x 4 x i32> %k)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_21(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k, i1 %c) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = select i1 %c, <vscale x 4 x i32> %n, <vscale x 4 x i32> %k
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_22(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %l = mul <vscale x 4 x i32> %a, %k
  %r = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %l)
  ret <vscale x 4 x i32> %r
}
