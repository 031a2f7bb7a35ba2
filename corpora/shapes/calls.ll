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

define void @mismatch_12() {
  call void @ext.fast()
  ret void
}

define i32 @mismatch_13(i32 %x) {
  %r = call fastcc i32 @twice(i32 %x)
  ret i32 %r
}

define void @mismatch_14() {
  call void null()
  ret void
}

define i32 @mismatch_15(i32 %x) {
  %r = call i32 undef(i32 %x)
  ret i32 %r
}

define i32 @mismatch_16(i32 %x) {
  %r = call i32 @twice(i32 %x) convergent
  ret i32 %r
}

define i32 @mismatch_17(i32 %x) {
  %r = call i32 @plain(i32 %x) convergent
  ret i32 %r
}

define void @mismatch_18() {
  call void asm "nop", ""()
  ret void
}

define i32 @mismatch_19(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_20(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = tail call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_21(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @nested, ptr %p)
  call void @ext.take(ptr %a)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
  ret i32 %r
}

define i32 @mismatch_22(ptr %p, i32 %x) {
  %a = alloca [32 x i8], align 16
  call void @llvm.init.trampoline(ptr %a, ptr @twice, ptr %p)
  %k = call ptr @llvm.adjust.trampoline(ptr %a)
  %r = call i32 %k(i32 %x)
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

define void @argument_5(i1 %c, ptr %p, i1 %d, ptr %q) {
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

define i32 @argument_6(i1 %c, ptr %p, i1 %d, ptr %q) {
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

define void @argument_7(i1 %c, ptr %p, i1 %d, ptr %q) {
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

define i1 @argument_8(i32 %x) {
  %k = call i32 @ext.get(i32 %x)
  %r = icmp ult i32 %k, 8
  ret i1 %r
}

define i1 @argument_9(i32 %x) {
  %k = call i32 @ext.get(i32 %x), !range !{i32 0, i32 8}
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
  %k = or i1 %c, %d
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_7(i1 %c, i1 %d, i32 %x, i32 %y) {
  %k = or i1 %c, %d
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_8(i32 %x, i1 %c, i32 %y) {
  %k = icmp eq i32 %x, 4
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_9(i32 %x, i1 %c, i32 %y) {
  %k = icmp eq i32 %x, 4
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_10(i32 %x, i1 %c, i32 %y) {
  %k = icmp eq i32 %x, 4
  call void @llvm.assume(i1 %k)
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_11(i1 %c, i32 %x, i32 %y) {
  %k = and i1 false, false
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_12(i1 %c, i32 %x, i32 %y) {
  %k = xor i1 %c, true
  call void @llvm.assume(i1 %k)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @assume_13(i1 %c, i32 %x, i32 %y) {
  %k = xor i1 %c, true
  %n = xor i1 %k, true
  call void @llvm.assume(i1 %n)
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define ptr @assume_14(ptr %p) {
  %l = load ptr, ptr %p
  %k = icmp ne ptr %l, null
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_15(ptr %p) {
  %l = load ptr, ptr %p
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %l) ]
  ret ptr %l
}

define ptr @assume_16(ptr %p) {
  %l = load ptr, ptr %p
  call void @llvm.assume(i1 true) [ "align"(ptr %l, i64 16) ]
  ret ptr %l
}

define ptr @assume_17(ptr %p) {
  %l = load ptr, ptr %p
  %n = ptrtoint ptr %l to i64
  %o = and i64 %n, 15
  %k = icmp eq i64 %o, 0
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define ptr @assume_18(ptr %p) {
  %l = load ptr, ptr %p
  %n = ptrtoint ptr %l to i64
  %a = add i64 %n, 4
  %o = and i64 %a, 7
  %k = icmp eq i64 %o, 0
  call void @llvm.assume(i1 %k)
  ret ptr %l
}

define i32 @assume_19(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_20(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 1), "nonnull"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_21(ptr nonnull align 8 %k, ptr %q) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a, ptr %q) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_22(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "ignore"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_23(ptr nonnull align 8 %k) {
  %a = getelementptr inbounds i8, ptr %k, i64 8
  call void @llvm.assume(i1 true) [ "noundef"(ptr %a), "cold"() ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_24(ptr nonnull align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 1), "nonnull"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_25(ptr nonnull align 8 %k, i64 %i, i64 %j) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 %j) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define i32 @assume_26(ptr nonnull align 8 %k, i64 %i, ptr %q) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a, ptr %q) ]
  %r = load i32, ptr %a
  ret i32 %r
}

define void @assume_27(i32 %x, i32 %y) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  ret void
}

define void @assume_28(i32 %x, i32 %y) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %o) [ "deopt"() ]
  ret void
}

define void @assume_29(i32 %x, i32 %y, i1 %c) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret void
}

define void @assume_30(i32 %x, i32 %y, ptr %p) {
  %k = icmp ult i32 %x, %y
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
  %n = add i32 %x, 1
  store i32 %n, ptr %p
  %o = icmp sgt i32 %x, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %k) [ "deopt"() ]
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

define i64 @string_6(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i64 @string_7(i64 %i) {
  %a = getelementptr inbounds i8, ptr @hello, i64 %i
  %k = call i64 @strcspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i64 @string_8(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strlen(ptr %a)
  ret i64 %k
}

define i64 @string_9(i1 %c, i64 %j) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strnlen(ptr %a, i64 %j)
  ret i64 %k
}

define i64 @string_10(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strnlen(ptr %a, i64 1)
  ret i64 %k
}

define i64 @string_11(i1 %c) {
  %a = select i1 %c, ptr @hello, ptr @help
  %k = call i64 @strspn(ptr %a, ptr @empty)
  ret i64 %k
}

define i64 @string_12(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strlen(ptr %a)
  ret i64 %k
}

define i64 @string_13(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 1
  %k = call i64 @strnlen(ptr %a, i64 1)
  ret i64 %k
}

define i32 @string_14(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @help)
  ret i32 %k
}

define i1 @string_15(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @help)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_16(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 1)
  ret i32 %k
}

define i1 @string_17(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_18(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 1)
  ret i32 %k
}

define i1 @string_19(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_20(ptr dereferenceable(16) %a) {
  %k = call i32 @bcmp(ptr @hello, ptr @help, i64 1)
  ret i32 %k
}

define i32 @string_21(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 4)
  ret i32 %k
}

define i1 @string_22(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 4)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_23(ptr dereferenceable(16) %a) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 4)
  ret i32 %k
}

define i32 @string_24(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @strncmp(ptr %a, ptr @help, i64 %i)
  ret i32 %k
}

define i32 @string_25(ptr dereferenceable(16) %a, i64 %i) {
  %k = call i32 @memcmp(ptr %a, ptr @help, i64 %i)
  ret i32 %k
}

define i32 @string_26(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @empty)
  ret i32 %k
}

define i1 @string_27(ptr dereferenceable(16) %a) {
  %k = call i32 @strcmp(ptr %a, ptr @empty)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_28(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 1)
  ret i32 %k
}

define i32 @string_29(ptr dereferenceable(16) %a) {
  %k = call i32 @strncmp(ptr %a, ptr @empty, i64 4)
  ret i32 %k
}

define i32 @string_30(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strcmp(ptr %a, ptr %q)
  ret i32 %k
}

define i32 @string_31(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 1)
  ret i32 %k
}

define i1 @string_32(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 1)
  %r = icmp eq i32 %k, 0
  ret i1 %r
}

define i32 @string_33(ptr dereferenceable(16) %a, ptr %q) {
  %k = call i32 @strncmp(ptr %a, ptr %q, i64 4)
  ret i32 %k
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

define ptr @search_4() {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 5)
  ret ptr %k
}

define i1 @search_5() {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_6(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 %i)
  ret ptr %k
}

define i1 @search_7(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 108, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_8(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 108, i64 %i)
  ret ptr %k
}

define i1 @search_9(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 108, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_10() {
  %k = call ptr @strchr(ptr @hello, i32 0)
  ret ptr %k
}

define i1 @search_11() {
  %k = call ptr @strchr(ptr @hello, i32 0)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_12() {
  %k = call ptr @memchr(ptr @hello, i32 0, i64 5)
  ret ptr %k
}

define ptr @search_13(i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 0, i64 %i)
  ret ptr %k
}

define ptr @search_14(i64 %i) {
  %k = call ptr @memrchr(ptr @hello, i32 0, i64 %i)
  ret ptr %k
}

define ptr @search_15(i32 %x) {
  %k = call ptr @strchr(ptr @hello, i32 %x)
  ret ptr %k
}

define i1 @search_16(i32 %x) {
  %k = call ptr @strchr(ptr @hello, i32 %x)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_17(i32 %x) {
  %k = call ptr @strrchr(ptr @hello, i32 %x)
  ret ptr %k
}

define ptr @search_18(i32 %x) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 5)
  ret ptr %k
}

define i1 @search_19(i32 %x) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 5)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_20(i32 %x, i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 %i)
  ret ptr %k
}

define i1 @search_21(i32 %x, i64 %i) {
  %k = call ptr @memchr(ptr @hello, i32 %x, i64 %i)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_22(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 108)
  ret ptr %k
}

define ptr @search_23(ptr %p) {
  %k = call ptr @strrchr(ptr %p, i32 108)
  ret ptr %k
}

define ptr @search_24(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 0)
  ret ptr %k
}

define i1 @search_25(ptr %p) {
  %k = call ptr @strchr(ptr %p, i32 0)
  %r = icmp eq ptr %k, null
  ret i1 %r
}

define ptr @search_26(ptr %p) {
  %k = call ptr @strrchr(ptr %p, i32 0)
  ret ptr %k
}

define ptr @search_27(ptr %p, i32 %x) {
  %k = call ptr @memchr(ptr %p, i32 %x, i64 5)
  ret ptr %k
}

define ptr @search_28(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @help)
  ret ptr %k
}

define i1 @search_29(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @help)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_30(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @empty)
  ret ptr %k
}

define i1 @search_31(ptr %p) {
  %k = call ptr @strstr(ptr %p, ptr @empty)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_32(ptr %p, ptr %q) {
  %k = call ptr @strstr(ptr %p, ptr %q)
  ret ptr %k
}

define ptr @search_33() {
  %k = call ptr @strstr(ptr @hello, ptr @help)
  ret ptr %k
}

define i1 @search_34(ptr %p) {
  %k = call ptr @strstr(ptr @hello, ptr @help)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define i1 @search_35(ptr %p) {
  %k = call ptr @strstr(ptr @hello, ptr @empty)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define i1 @search_36(ptr %q, ptr %p) {
  %k = call ptr @strstr(ptr @hello, ptr %q)
  %r = icmp eq ptr %k, %p
  ret i1 %r
}

define ptr @search_37(ptr %p) {
  %k = call ptr @strpbrk(ptr %p, ptr @help)
  ret ptr %k
}

define ptr @search_38(ptr %p) {
  %k = call ptr @strpbrk(ptr %p, ptr @empty)
  ret ptr %k
}

define ptr @search_39() {
  %k = call ptr @strpbrk(ptr @hello, ptr @help)
  ret ptr %k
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

define ptr @transfer_8(ptr %p, ptr %q) {
  %r = call ptr @strcat(ptr %p, ptr %q)
  ret ptr %r
}

define ptr @transfer_9(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_10(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_11(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_12(ptr %p, i64 %i) {
  %r = call ptr @strncpy(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_13(ptr %p, ptr %q) {
  %r = call ptr @strncpy(ptr %p, ptr %q, i64 1)
  ret ptr %r
}

define ptr @transfer_14(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_15(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_16(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_17(ptr %p) {
  %r = call ptr @memcpy(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_18(ptr %p, i64 %i) {
  %r = call ptr @memcpy(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_19(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @memcpy(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_20(ptr %p) {
  %r = call ptr @mempcpy(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_21(ptr %p, i64 %i) {
  %r = call ptr @mempcpy(ptr %p, ptr @hello, i64 %i)
  ret ptr %r
}

define ptr @transfer_22(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 %i)
  ret ptr %r
}

define ptr @transfer_23(ptr %p) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 0)
  ret ptr %r
}

define ptr @transfer_24(ptr %p) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 1)
  ret ptr %r
}

define ptr @transfer_25(ptr %p) {
  %r = call ptr @memmove(ptr %p, ptr @hello, i64 6)
  ret ptr %r
}

define ptr @transfer_26(ptr %p, ptr %q) {
  %r = call ptr @memmove(ptr %p, ptr %q, i64 6)
  ret ptr %r
}

define ptr @transfer_27(ptr %p, ptr %q) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 8, i64 16)
  ret ptr %r
}

define ptr @transfer_28(ptr %p, ptr %q, i64 %i) {
  %r = call ptr @__memcpy_chk(ptr %p, ptr %q, i64 %i, i64 -1)
  ret ptr %r
}

define ptr @transfer_29() {
  %r = call ptr @strdup(ptr @hello)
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

define void @print_3(ptr %p) {
  %r = call i32 (ptr, ...) @printf(ptr @format, ptr %p)
  ret void
}

define void @print_4(i32 %x) {
  %r = call i32 (ptr, ...) @printf(ptr @letter, i32 %x)
  ret void
}

define i32 @print_5(ptr %p) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @hello)
  ret i32 %r
}

define i32 @print_6(ptr %p, i32 %x) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @letter, i32 %x)
  ret i32 %r
}

define i32 @print_7(ptr %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 3, ptr @hello)
  ret i32 %r
}

define i32 @print_8() {
  %r = call i32 @puts(ptr @empty)
  ret i32 %r
}

define void @print_9() {
  %r = call i32 @puts(ptr @empty)
  ret void
}

define i32 @print_10() {
  %r = call i32 @atoi(ptr @number)
  ret i32 %r
}

define i32 @print_11(i32 %x) {
  %r = call i32 @abs(i32 %x)
  ret i32 %r
}

define void @print_12(i32 %x) {
  %r = call i32 @abs(i32 %x)
  ret void
}

define i32 @print_13(i32 %x) {
  %r = call i32 @ffs(i32 %x)
  ret i32 %r
}

define i32 @print_14(i32 %x) {
  %r = call i32 @isdigit(i32 %x)
  ret i32 %r
}

define i32 @print_15(i32 %x) {
  %r = call i32 @toascii(i32 %x)
  ret i32 %r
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
  %r = call double @pow(double %u, double -1.0)
  ret double %r
}

define double @math_5(double %u) {
  %r = call double @pow(double 2.0, double %u)
  ret double %r
}

define double @math_6(double %u) {
  %r = call double @pow(double 10.0, double %u)
  ret double %r
}

define double @math_7(double %u) {
  %r = call double @pow(double 8.0, double %u)
  ret double %r
}

define double @math_8(double %u) {
  %r = call fast double @pow(double %u, double 0.5)
  ret double %r
}

define double @math_9(double %u) {
  %r = call fast double @pow(double %u, double -0.5)
  ret double %r
}

define double @math_10(double %u) {
  %r = call fast double @pow(double %u, double 2.0)
  ret double %r
}

define double @math_11(double %u) {
  %r = call fast double @pow(double %u, double 5.0)
  ret double %r
}

define double @math_12(double %u) {
  %r = call fast double @pow(double 2.0, double %u)
  ret double %r
}

define double @math_13(double %u) {
  %r = call fast double @pow(double 10.0, double %u)
  ret double %r
}

define float @math_14(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_15(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_16(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_17(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_18(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_19(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_20(double %u) {
  %k = call fast double @exp(double %u)
  %n = call fast double @floor(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_21(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_22(double %u) {
  %k = call fast double @atan(double %u)
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_23(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_24(double %u, double %w) {
  %k = call fast double @pow(double %u, double %w)
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_25(double %u) {
  %k = fneg double %u
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_26(double %u) {
  %k = fneg double %u
  %n = call fast double @sin(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_27(float %f) {
  %k = fpext float %f to double
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_28(float %f) {
  %k = fpext float %f to double
  %n = call fast double @log(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_29(float %f) {
  %k = fpext float %f to double
  %n = call fast double @cos(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_30(float %f) {
  %k = fpext float %f to double
  %n = call fast double @tan(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_31(float %f) {
  %k = fpext float %f to double
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_32(i32 %x) {
  %k = sitofp i32 %x to double
  %n = call fast double @exp2(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define float @math_33(double %u) {
  %k = fmul fast double %u, %u
  %n = call fast double @sqrt(double %k)
  %r = fptrunc double %n to float
  ret float %r
}

define double @math_34(double %u) {
  %a = call fast double @llvm.sin.f64(double %u)
  %k = call fast double @llvm.cos.f64(double %u)
  %r = fdiv fast double %a, %k
  ret double %r
}

define double @math_35(double %u) {
  %a = call fast double @llvm.cos.f64(double %u)
  %k = call fast double @llvm.sin.f64(double %u)
  %r = fdiv fast double %a, %k
  ret double %r
}

define double @math_36(double %u, double %w) {
  %r = call double @fmin(double %u, double %w)
  ret double %r
}

define double @math_37(double %u) {
  %r = call double @fmin(double %u, double 2.0)
  ret double %r
}

define double @math_38(double %u, double %w) {
  %r = call double @fmod(double %u, double %w)
  ret double %r
}

define double @math_39(double %u, double %w) {
  %r = call nnan double @fmod(double %u, double %w)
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

define <4 x i1> @query_4(i32 %x) {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 1, i32 %x)
  ret <4 x i1> %r
}

define <4 x i1> @query_5(i32 %y) {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %y, i32 0)
  ret <4 x i1> %r
}

define <4 x i1> @query_6() {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 2, i32 4)
  ret <4 x i1> %r
}

define i32 @query_7() {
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

define <vscale x 4 x i1> @reverse_2(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %n, %o
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i32> @reverse_3(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32> %n, <vscale x 4 x i32> %o)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_4(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k, i1 %c) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = select i1 %c, <vscale x 4 x i32> %n, <vscale x 4 x i32> %o
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_5(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = add nsw <vscale x 4 x i32> %n, splat (i32 3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_6(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = sub <vscale x 4 x i32> splat (i32 3), %n
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i1> @reverse_7(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> %n, splat (i32 3)
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @reverse_8(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = icmp ult <vscale x 4 x i32> splat (i32 3), %n
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i32> @reverse_9(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32> %n, <vscale x 4 x i32> splat (i32 3))
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_10(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %l = mul <vscale x 4 x i32> %a, splat (i32 3)
  %r = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %l)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_11(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = add nsw <vscale x 4 x i32> %n, %k
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @reverse_12(<vscale x 4 x i32> %a, <vscale x 4 x i32> %k) {
  %n = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %a)
  %o = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %k)
  %r = call <vscale x 4 x i32> @llvm.smax.nxv4i32(<vscale x 4 x i32> %n, <vscale x 4 x i32> %k)
  ret <vscale x 4 x i32> %r
}
