; Stack slots, the heap, addresses, tables and atomics.

@table = constant [8 x i16] [i16 35, i16 82, i16 69, i16 81, i16 82, i16 73, i16 82, i16 0]
@steps = constant [8 x i32] [i32 1, i32 1, i32 1, i32 5, i32 5, i32 5, i32 9, i32 9]
@pairs = constant [4 x { i32, i32 }] [{ i32, i32 } { i32 1, i32 0 }, { i32, i32 } { i32 2, i32 1 }, { i32, i32 } { i32 3, i32 0 }, { i32, i32 } { i32 4, i32 7 }]
@reals = constant [4 x double] [double -1.0, double 1.0, double 4.0, double -2.0]
@words = constant [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6], align 16
@loose = constant [8 x i32] [i32 2, i32 7, i32 1, i32 8, i32 2, i32 8, i32 1, i32 8], align 1
@far = addrspace(1) constant [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6], align 16
@one = global i32 0, align 4
@many = global [16 x i32] zeroinitializer, align 16
@text = constant [4 x i8] c"abc\00"

declare void @ext.use(...)
declare void @ext.call()
declare void @ext.read(ptr captures(none)) memory(read) nounwind
declare void @ext.copy(ptr byval([8 x i32]))
declare void @ext.write(ptr captures(none) writeonly) memory(argmem: write) nounwind willreturn
declare noalias ptr @malloc(i64) nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc"
declare noalias ptr @calloc(i64, i64) nounwind willreturn allockind("alloc,zeroed") allocsize(0, 1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc"
declare noalias ptr @aligned_alloc(i64 allocalign, i64) nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc"
declare noalias ptr @realloc(ptr allocptr, i64) nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc"
declare void @free(ptr allocptr captures(none)) nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc"

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}

define void @slot_1() {
  %a = alloca i32, i32 1
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_2() {
  %a = alloca i32, i64 1
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_3() {
  %a = alloca i32, i32 4
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_4() {
  %a = alloca i8, i64 0
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_5(i32 %x) {
  %a = alloca i32, i32 %x
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_6() {
  %a = alloca {}
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_7() {
  %a = alloca i32, i32 undef
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_8() {
  %a = alloca <vscale x 4 x i32>
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @slot_9() {
entry:
  %a = alloca {}
  %a2 = alloca [0 x i64], align 1
  br label %l
l:
  %a3 = alloca {}, i32 1
  call void (...) @ext.use(ptr %a, ptr %a2, ptr %a3)
  ret void
}

define void @slot_10(i32 %x) {
entry:
  %a = alloca {}
  %a2 = alloca [0 x i64], align 1
  br label %l
l:
  %a3 = alloca {}, i32 %x
  call void (...) @ext.use(ptr %a, ptr %a2, ptr %a3)
  ret void
}

define void @slot_11() {
entry:
  %a = alloca i32
  %a2 = alloca [0 x i64], align 1
  br label %l
l:
  %a3 = alloca {}, i32 1
  call void (...) @ext.use(ptr %a, ptr %a2, ptr %a3)
  ret void
}

define i32 @copied_1(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define i32 @copied_2(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @loose, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define void @copied_3(ptr noalias readonly align 4 dereferenceable(32) %k) {
  %a = alloca [8 x i32]
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %k, i64 32, i1 false)
  call void @ext.read(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define void @copied_4(ptr noalias readonly align 4 dereferenceable(32) %k) {
  %a = alloca [8 x i32]
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %k, i64 32, i1 false)
  call void @ext.copy(ptr byval([8 x i32]) %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define i32 @copied_5(i64 %i, i1 %c) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = select i1 %c, ptr %a, ptr %o
  %r = load i32, ptr %n
  ret i32 %r
}

define i32 @copied_6(i64 %i, i1 %c, ptr %p) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = select i1 %c, ptr %p, ptr %o
  %r = load i32, ptr %n
  ret i32 %r
}

define void @copied_7(i64 %i, ptr %p) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %o, i64 12, i1 false)
  ret void
}

define i32 @copied_8(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = addrspacecast ptr %o to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %n
  ret i32 %r
}

define i32 @copied_9(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load volatile i32, ptr %o
  ret i32 %r
}

define void @copied_10(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  call void @ext.read(ptr %o)
  ret void
}

define i32 @copied_11(i64 %i, i1 %c) {
entry:
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  br i1 %c, label %l, label %n
l:
  br label %n
n:
  %k = phi ptr [ %a, %entry ], [ %o, %l ]
  %r = load i32, ptr %k
  ret i32 %r
}

define i32 @copied_12(i64 %i) {
entry:
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @words, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  br label %l
l:
  %k = phi ptr [ %o, %entry ], [ %n, %l ]
  %n = getelementptr i32, ptr %k, i64 1
  %r = load i32, ptr %k
  %e1 = icmp eq i32 %r, 9
  br i1 %e1, label %out, label %l
out:
  ret i32 %r
}

define i32 @copied_13(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define i32 @copied_14(i64 %i, i1 %c) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = select i1 %c, ptr %a, ptr %o
  %r = load i32, ptr %n
  ret i32 %r
}

define i32 @copied_15(i64 %i, i1 %c, ptr %p) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = select i1 %c, ptr %p, ptr %o
  %r = load i32, ptr %n
  ret i32 %r
}

define void @copied_16(i64 %i, ptr %p) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %o, i64 12, i1 false)
  ret void
}

define i32 @copied_17(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = addrspacecast ptr %o to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %n
  ret i32 %r
}

define i32 @copied_18(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %n = addrspacecast ptr %o to ptr addrspace(2)
  %r = load i32, ptr addrspace(2) %n
  ret i32 %r
}

define i32 @copied_19(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load volatile i32, ptr %o
  ret i32 %r
}

define void @copied_20(i64 %i) {
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  call void @ext.read(ptr %o)
  ret void
}

define i32 @copied_21(i64 %i, i1 %c) {
entry:
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  br i1 %c, label %l, label %n
l:
  br label %n
n:
  %k = phi ptr [ %a, %entry ], [ %o, %l ]
  %r = load i32, ptr %k
  ret i32 %r
}

define i32 @copied_22(i64 %i, i1 %c, ptr %p) {
entry:
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  br i1 %c, label %l, label %n
l:
  br label %n
n:
  %k = phi ptr [ %p, %entry ], [ %o, %l ]
  %r = load i32, ptr %k
  ret i32 %r
}

define i32 @copied_23(i64 %i) {
entry:
  %a = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %a, ptr addrspace(1) @far, i64 32, i1 false)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  br label %l
l:
  %k = phi ptr [ %o, %entry ], [ %n, %l ]
  %n = getelementptr i32, ptr %k, i64 1
  %r = load i32, ptr %k
  %e1 = icmp eq i32 %r, 9
  br i1 %e1, label %out, label %l
out:
  ret i32 %r
}

define void @heap_1(i32 %x) {
  %a = call ptr @malloc(i64 16)
  store i32 %x, ptr %a
  call void @free(ptr %a)
  ret void
}

define i1 @heap_2() {
  %a = call ptr @malloc(i64 16)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @heap_3(ptr %q) {
  %a = call ptr @malloc(i64 16)
  %r = icmp ne ptr %a, %q
  call void @free(ptr %a)
  ret i1 %r
}

define i32 @heap_4() {
  %a = call ptr @malloc(i64 16)
  %r = load i32, ptr %a
  call void @free(ptr %a)
  ret i32 %r
}

define void @heap_5() {
  %a = call ptr @malloc(i64 16)
  call void (...) @ext.use(ptr %a)
  ret void
}

define i1 @heap_6(i64 %i) {
  %a = call ptr @malloc(i64 %i)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @heap_7() {
  %a = call ptr @calloc(i64 4, i64 4)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i32 @heap_8() {
  %a = call ptr @calloc(i64 4, i64 4)
  %r = load i32, ptr %a
  call void @free(ptr %a)
  ret i32 %r
}

define i1 @heap_9() {
  %a = call ptr @aligned_alloc(i64 16, i64 32)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @heap_10(i64 %i, i64 %j) {
  %a = call ptr @aligned_alloc(i64 %i, i64 %j)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define void @heap_11(ptr %p, i32 %x) {
  %a = call ptr @realloc(ptr %p, i64 16)
  store i32 %x, ptr %a
  call void @free(ptr %a)
  ret void
}

define i1 @heap_12(ptr %p) {
  %a = call ptr @realloc(ptr %p, i64 16)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i32 @heap_13(ptr %p) {
  %a = call ptr @realloc(ptr %p, i64 16)
  %r = load i32, ptr %a
  call void @free(ptr %a)
  ret i32 %r
}

define i1 @heap_14() {
  %a = call ptr @realloc(ptr null, i64 16)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define void @heap_15(i8 %b, i64 %i) {
  %a = call ptr @malloc(i64 16)
  call void @llvm.memset.p0.i64(ptr %a, i8 %b, i64 %i, i1 false)
  ret void
}

define void @heap_16(ptr %p) {
  %a = call ptr @malloc(i64 16)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 12, i1 false)
  ret void
}

define void @heap_17(ptr %p) {
  %a = call ptr @malloc(i64 16)
  call void @llvm.memmove.p0.p0.i64(ptr %a, ptr %p, i64 12, i1 false)
  ret void
}

define void @heap_18() {
  %a = call ptr @malloc(i64 16)
  call void @ext.write(ptr %a)
  ret void
}

define i64 @heap_19() {
  %a = call ptr @malloc(i64 16)
  %r = call i64 @llvm.objectsize.i64.p0(ptr %a, i1 false, i1 true, i1 true)
  ret i64 %r
}

define void @heap_20() {
  %a = call ptr @malloc(i64 16)
  %n = call ptr @llvm.launder.invariant.group.p0(ptr %a)
  store i8 1, ptr %n
  ret void
}

define void @heap_21() {
  %a = call ptr @malloc(i64 16)
  %n = call ptr @llvm.invariant.start.p0(i64 4, ptr %a)
  call void @llvm.invariant.end.p0(ptr %n, i64 4, ptr %a)
  ret void
}

define void @heap_22() {
  %a = call ptr @malloc(i64 16)
  %n = addrspacecast ptr %a to ptr addrspace(1)
  store i8 1, ptr addrspace(1) %n
  ret void
}

define i1 @heap_23(i64 %i, ptr %p) {
  %a = call ptr @malloc(i64 16)
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = icmp eq ptr %n, %p
  ret i1 %r
}

define void @heap_24() {
  %a = call ptr @malloc(i64 16)
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  ret void
}

define void @heap_25(ptr %p) {
  %a = call ptr @calloc(i64 1, i64 16)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 12, i1 false)
  ret void
}

define void @heap_26(i8 %b, i64 %i) {
  %a = alloca [16 x i8]
  call void @llvm.memset.p0.i64(ptr %a, i8 %b, i64 %i, i1 false)
  ret void
}

define void @heap_27(ptr %p) {
  %a = alloca [16 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 12, i1 false)
  ret void
}

define void @heap_28(ptr %p) {
  %a = alloca [16 x i8]
  call void @llvm.memmove.p0.p0.i64(ptr %a, ptr %p, i64 12, i1 false)
  ret void
}

define void @heap_29() {
  %a = alloca [16 x i8]
  call void @ext.write(ptr %a)
  ret void
}

define i64 @heap_30() {
  %a = alloca [16 x i8]
  %r = call i64 @llvm.objectsize.i64.p0(ptr %a, i1 false, i1 true, i1 true)
  ret i64 %r
}

define void @heap_31() {
  %a = alloca [16 x i8]
  %n = call ptr @llvm.launder.invariant.group.p0(ptr %a)
  store i8 1, ptr %n
  ret void
}

define void @heap_32() {
  %a = alloca [16 x i8]
  %n = call ptr @llvm.invariant.start.p0(i64 4, ptr %a)
  call void @llvm.invariant.end.p0(ptr %n, i64 4, ptr %a)
  ret void
}

define void @heap_33() {
  %a = alloca [16 x i8]
  %n = addrspacecast ptr %a to ptr addrspace(1)
  store i8 1, ptr addrspace(1) %n
  ret void
}

define i1 @heap_34(i64 %i, ptr %p) {
  %a = alloca [16 x i8]
  %n = getelementptr inbounds i8, ptr %a, i64 %i
  %r = icmp eq ptr %n, %p
  ret i1 %r
}

define void @heap_35() {
  %a = alloca [16 x i8]
  call void @llvm.assume(i1 true) [ "align"(ptr %a, i64 8) ]
  ret void
}

define void @heap_36(i64 %i, i64 %j) {
  %a = call ptr @malloc(i64 %i)
  %n = call ptr @realloc(ptr %a, i64 %j)
  call void @free(ptr %n)
  ret void
}

define void @heap_37() {
  call void @free(ptr null)
  ret void
}

define void @heap_38() {
  call void @free(ptr undef)
  ret void
}

define void @heap_39(ptr nonnull %k) minsize {
entry:
  %n = icmp eq ptr %k, null
  br i1 %n, label %out, label %l
l:
  call void @free(ptr %k)
  br label %out
out:
  ret void
}

define void @heap_40(ptr nonnull %k) minsize {
entry:
  %n = icmp ne ptr %k, null
  br i1 %n, label %out, label %l
l:
  call void @free(ptr %k)
  br label %out
out:
  ret void
}

define void @heap_41(ptr noundef dereferenceable_or_null(8) %k) minsize {
entry:
  %n = icmp eq ptr %k, null
  br i1 %n, label %out, label %l
l:
  call void @free(ptr %k)
  br label %out
out:
  ret void
}

define void @heap_42(ptr noundef dereferenceable_or_null(8) %k) minsize {
entry:
  %n = icmp ne ptr %k, null
  br i1 %n, label %out, label %l
l:
  call void @free(ptr %k)
  br label %out
out:
  ret void
}

define void @heap_43(ptr %p) minsize {
entry:
  %n = icmp eq ptr %p, null
  br i1 %n, label %out, label %l
l:
  call void @free(ptr nonnull %p)
  br label %out
out:
  ret void
}

define void @heap_44(ptr %p) minsize {
entry:
  %n = icmp eq ptr %p, null
  br i1 %n, label %out, label %l
l:
  call void @free(ptr dereferenceable(8) %p)
  br label %out
out:
  ret void
}

define void @heap_45(ptr %p) minsize {
entry:
  %n = icmp eq ptr %p, null
  br i1 %n, label %out, label %l
l:
  call void @ext.call()
  call void @free(ptr %p)
  br label %out
out:
  ret void
}

define void @heap_46(ptr %p) minsize {
entry:
  %n = icmp ne ptr %p, null
  br i1 %n, label %l, label %out
l:
  call void @free(ptr %p)
  br label %out
out:
  ret void
}

define i1 @lookup_1(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp eq i16 %l, 69
  ret i1 %r
}

define i1 @lookup_2(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp eq i16 %l, 82
  ret i1 %r
}

define i1 @lookup_3(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp ugt i16 %l, 35
  ret i1 %r
}

define i1 @lookup_4(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp ne i16 %l, 7
  ret i1 %r
}

define i1 @lookup_5(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp eq i16 %l, 7
  ret i1 %r
}

define i1 @lookup_6(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp ne i16 %l, 0
  ret i1 %r
}

define i1 @lookup_7(i64 %i) {
  %o = getelementptr inbounds [8 x i16], ptr @table, i64 0, i64 %i
  %l = load i16, ptr %o
  %r = icmp ult i16 %l, 36
  ret i1 %r
}

define i1 @lookup_8(i64 %i) {
  %o = getelementptr i32, ptr @steps, i64 %i
  %l = load i32, ptr %o
  %r = icmp eq i32 %l, 5
  ret i1 %r
}

define i1 @lookup_9(i64 %i) {
  %o = getelementptr i32, ptr @steps, i64 %i
  %l = load i32, ptr %o
  %r = icmp ne i32 %l, 5
  ret i1 %r
}

define i1 @lookup_10(i64 %i) {
  %o = getelementptr i32, ptr @steps, i64 %i
  %l = load i32, ptr %o
  %r = icmp eq i32 %l, 9
  ret i1 %r
}

define i1 @lookup_11(i64 %i) {
  %o = getelementptr i32, ptr @steps, i64 %i
  %l = load i32, ptr %o
  %n = and i32 %l, 4
  %r = icmp eq i32 %n, 0
  ret i1 %r
}

define i1 @lookup_12(i64 %i) {
  %o = getelementptr inbounds [4 x { i32, i32 }], ptr @pairs, i64 0, i64 %i, i32 0
  %l = load i32, ptr %o
  %r = icmp sgt i32 %l, 1
  ret i1 %r
}

define i1 @lookup_13(i64 %i) {
  %o = getelementptr inbounds [4 x { i32, i32 }], ptr @pairs, i64 0, i64 %i, i32 1
  %l = load i32, ptr %o
  %r = icmp sgt i32 %l, 1
  ret i1 %r
}

define i1 @lookup_14(i64 %i) {
  %o = getelementptr inbounds double, ptr @reals, i64 %i
  %l = load double, ptr %o
  %r = fcmp ogt double %l, 1.0
  ret i1 %r
}

define i1 @address_1(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr i32, ptr %p, i64 %i
  %n = getelementptr i32, ptr %p, i64 %j
  %r = icmp eq ptr %a, %n
  ret i1 %r
}

define i1 @address_2(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr i32, ptr %p, i64 %i
  %n = getelementptr i32, ptr %p, i64 %j
  %r = icmp ult ptr %a, %n
  ret i1 %r
}

define i1 @address_3(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr i32, ptr %p, i64 %i
  %n = getelementptr i32, ptr %p, i64 %j
  %r = icmp slt ptr %a, %n
  ret i1 %r
}

define i1 @address_4(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %n = getelementptr i16, ptr %p, i64 %j
  %r = icmp eq ptr %a, %n
  ret i1 %r
}

define i1 @address_5(ptr %p, i64 %i, ptr %q) {
  %a = getelementptr nuw i32, ptr %p, i64 %i
  %n = getelementptr i32, ptr %q, i64 %i
  %r = icmp eq ptr %a, %n
  ret i1 %r
}

define i1 @address_6(ptr %p, i64 %i, ptr %q) {
  %a = getelementptr nuw i32, ptr %p, i64 %i
  %n = getelementptr i32, ptr %q, i64 %i
  %r = icmp ult ptr %a, %n
  ret i1 %r
}

define i1 @address_7(ptr %p, i64 %i) {
  %a = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 1
  %n = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 2
  %r = icmp ugt ptr %a, %n
  ret i1 %r
}

define i64 @address_8(ptr %p, i64 %i) {
  %a = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 1
  %n = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 2
  %k = ptrtoint ptr %a to i64
  %l = ptrtoint ptr %n to i64
  %r = sub i64 %k, %l
  ret i64 %r
}

define i1 @address_9(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 %j
  %n = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 2
  %r = icmp ugt ptr %a, %n
  ret i1 %r
}

define i64 @address_10(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 %j
  %n = getelementptr inbounds [4 x [4 x i32]], ptr %p, i64 0, i64 %i, i64 2
  %k = ptrtoint ptr %a to i64
  %l = ptrtoint ptr %n to i64
  %r = sub i64 %k, %l
  ret i64 %r
}

define i1 @address_11(ptr %p, i64 %i) {
  %a = getelementptr i32, ptr %p, i64 %i
  %r = icmp eq ptr %a, %p
  ret i1 %r
}

define i1 @address_12(ptr %p, i64 %i) {
  %a = getelementptr i32, ptr %p, i64 %i
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @address_13(ptr %p, i64 %i) {
  %a = getelementptr i32, ptr %p, i64 %i
  %r = icmp ugt ptr %a, %p
  ret i1 %r
}

define i1 @address_14(ptr %p, i64 %i) {
  %a = getelementptr i32, ptr %p, i64 %i
  %r = icmp ugt ptr %a, null
  ret i1 %r
}

define i1 @address_15(i64 %i) {
  %a = getelementptr i32, ptr null, i64 %i
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @address_16(i64 %i) {
  %a = getelementptr i32, ptr @many, i64 %i
  %r = icmp eq ptr %a, @many
  ret i1 %r
}

define i1 @address_17(i64 %i) {
  %a = getelementptr i32, ptr @many, i64 %i
  %r = icmp ugt ptr %a, @many
  ret i1 %r
}

define i1 @address_18(ptr %p, i64 %i) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @address_19(i64 %i) {
  %a = getelementptr inbounds i32, ptr @many, i64 %i
  %r = icmp eq ptr %a, @many
  ret i1 %r
}

define i1 @address_20(ptr %p, i64 %i) {
  %a = getelementptr nuw i32, ptr %p, i64 %i
  %r = icmp eq ptr %a, %p
  ret i1 %r
}

define i1 @address_21(i64 %i) {
  %a = getelementptr nuw i32, ptr @many, i64 %i
  %r = icmp ugt ptr %a, null
  ret i1 %r
}

define <4 x i1> @address_22(ptr %p, <4 x i64> %vi) {
  %a = getelementptr inbounds i32, ptr %p, <4 x i64> %vi
  %r = icmp eq <4 x ptr> %a, zeroinitializer
  ret <4 x i1> %r
}

define <4 x i1> @address_23(ptr %p, <4 x i64> %vi, <4 x ptr> %vp) {
  %a = getelementptr inbounds i32, ptr %p, <4 x i64> %vi
  %r = icmp eq <4 x ptr> %a, %vp
  ret <4 x i1> %r
}

define <4 x i1> @address_24(ptr %p, <4 x i64> %vi) {
  %a = getelementptr inbounds i32, ptr %p, <4 x i64> %vi
  %r = icmp ne <4 x ptr> %a, zeroinitializer
  ret <4 x i1> %r
}

define <4 x i1> @address_25(<4 x ptr> %vp, <4 x i64> %vi) {
  %a = getelementptr inbounds i32, <4 x ptr> %vp, <4 x i64> %vi
  %r = icmp eq <4 x ptr> %a, zeroinitializer
  ret <4 x i1> %r
}

define <4 x i1> @address_26(<4 x ptr> %vp, <4 x i64> %vi) {
  %a = getelementptr inbounds i32, <4 x ptr> %vp, <4 x i64> %vi
  %r = icmp eq <4 x ptr> %a, %vp
  ret <4 x i1> %r
}

define i64 @address_27(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %a2 = getelementptr inbounds i8, ptr %a, i64 %j
  %k = ptrtoint ptr %a2 to i64
  %l = ptrtoint ptr %p to i64
  %r = sub nuw i64 %k, %l
  ret i64 %r
}

define i64 @address_28(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %a2 = getelementptr inbounds i8, ptr %a, i64 %j
  %k = ptrtoint ptr %a2 to i64
  %l = ptrtoint ptr %p to i64
  %r = sub i64 %l, %k
  ret i64 %r
}

define i32 @address_29(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %a2 = getelementptr inbounds i8, ptr %a, i64 %j
  %k = ptrtoint ptr %a2 to i32
  %l = ptrtoint ptr %p to i32
  %r = sub nuw i32 %k, %l
  ret i32 %r
}

define i64 @address_30(ptr %p, i64 %i) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %a2 = getelementptr inbounds i8, ptr %a, i64 4
  %k = ptrtoint ptr %a2 to i64
  %l = ptrtoint ptr %p to i64
  %r = sub i64 %l, %k
  ret i64 %r
}

define i32 @address_31(ptr %p, i64 %i) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %a2 = getelementptr inbounds i8, ptr %a, i64 4
  %k = ptrtoint ptr %a2 to i32
  %l = ptrtoint ptr %p to i32
  %r = sub i32 %l, %k
  ret i32 %r
}

define i64 @address_32(ptr %p, i64 %i) {
  %a = getelementptr inbounds nuw i32, ptr %p, i64 %i
  %a2 = getelementptr nuw i8, ptr %a, i64 4
  %k = ptrtoint ptr %a2 to i64
  %l = ptrtoint ptr %p to i64
  %r = sub i64 %l, %k
  ret i64 %r
}

define ptr @address_33(ptr %p, ptr %q) {
  %k = ptrtoint ptr %p to i64
  %l = ptrtoint ptr %q to i64
  %n = sub i64 %l, %k
  %r = getelementptr i8, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_34(ptr %p, ptr %q) {
  %k = ptrtoint ptr %p to i64
  %l = ptrtoint ptr %q to i64
  %n = sub i64 %l, %k
  %o = ashr exact i64 %n, 2
  %r = getelementptr i32, ptr %p, i64 %o
  ret ptr %r
}

define ptr @address_35(ptr %p, ptr %q) {
  %k = ptrtoint ptr %p to i64
  %l = ptrtoint ptr %q to i64
  %n = sub i64 %l, %k
  %o = sdiv exact i64 %n, 12
  %r = getelementptr [3 x i32], ptr %p, i64 %o
  ret ptr %r
}

define i64 @address_36(ptr %p, ptr %q) {
  %k = ptrtoint ptr %p to i64
  %l = ptrtoint ptr %q to i64
  %n = sub i64 %l, %k
  %o = getelementptr i8, ptr %p, i64 %n
  %r = ptrtoint ptr %o to i64
  ret i64 %r
}

define ptr @address_37(i64 %i, i64 %j, ptr %p) {
  %n = add nsw i64 %i, %j
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_38(i64 %i, i64 %j, ptr %p) {
  %n = add nsw i64 %i, %j
  %r = getelementptr nuw i8, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_39(i64 %i, i64 %j, ptr %p) {
  %n = add nsw i64 %i, %j
  %r = getelementptr [3 x i16], ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_40(i64 %i, ptr %p) {
  %n = add nuw i64 %i, 3
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_41(i64 %i, ptr %p) {
  %n = add nuw i64 %i, 3
  %r = getelementptr nuw i8, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_42(i64 %i, ptr %p) {
  %n = or disjoint i64 %i, 1
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_43(i64 %i, ptr %p) {
  %n = shl nsw i64 %i, 2
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_44(i64 %i, ptr %p) {
  %n = shl nsw i64 %i, 2
  %r = getelementptr [3 x i16], ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_45(i64 %i, ptr %p) {
  %n = mul nuw i64 %i, 6
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_46(i64 %i, ptr %p) {
  %n = lshr exact i64 %i, 1
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_47(i64 %i, ptr %p) {
  %n = sdiv exact i64 %i, 8
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_48(i64 %i, ptr %p) {
  %n = udiv exact i64 %i, 2
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_49(i64 %i, ptr %p) {
  %n = sub i64 0, %i
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_50(i64 %i, ptr %p) {
  %n = sub i64 0, %i
  %r = getelementptr nuw i8, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_51(i32 %x, ptr %p) {
  %n = sext i32 %x to i64
  %r = getelementptr inbounds i32, ptr %p, i64 %n
  ret ptr %r
}

define ptr @address_52(i32 %x, ptr %p) {
  %n = add nsw i32 %x, 3
  %k = sext i32 %n to i64
  %r = getelementptr inbounds i32, ptr %p, i64 %k
  ret ptr %r
}

define ptr @address_53(i32 %x, ptr %p) {
  %n = add nsw i32 %x, 3
  %k = sext i32 %n to i64
  %a = getelementptr inbounds i8, ptr %p, i64 8
  %o = getelementptr inbounds i32, ptr %a, i64 %k
  %r = getelementptr inbounds i8, ptr %o, i64 4
  ret ptr %r
}

define ptr @address_54(i32 %x, ptr %p) {
  %n = add nsw i32 %x, 3
  %k = zext nneg i32 %n to i64
  %r = getelementptr inbounds i32, ptr %p, i64 %k
  ret ptr %r
}

define ptr @address_55(ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 8
  %n = add nsw i64 %i, 2
  %r = getelementptr inbounds i32, ptr %a, i64 %n
  ret ptr %r
}

define ptr @address_56(ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 -8
  %n = add nsw i64 %i, 2
  %r = getelementptr inbounds i32, ptr %a, i64 %n
  ret ptr %r
}

define ptr @address_57(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr %a, ptr %p
  %r = getelementptr inbounds i8, ptr %n, i64 4
  ret ptr %r
}

define i32 @address_58(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr %a, ptr %p
  %r = load i32, ptr %n
  ret i32 %r
}

define i1 @address_59(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr %a, ptr %p
  %r = icmp eq ptr %n, %p
  ret i1 %r
}

define ptr @address_60(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr %p, ptr %a
  %r = getelementptr inbounds i8, ptr %n, i64 4
  ret ptr %r
}

define ptr @address_61(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr @one, ptr @many
  %r = getelementptr inbounds i8, ptr %n, i64 4
  ret ptr %r
}

define i1 @address_62(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr @one, ptr @many
  %r = icmp eq ptr %n, %p
  ret i1 %r
}

define void @address_63(ptr %p, i1 %c, i32 %x) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr @one, ptr @many
  store i32 %x, ptr %n
  ret void
}

define ptr @address_64(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr null, ptr %a
  %r = getelementptr inbounds i8, ptr %n, i64 4
  ret ptr %r
}

define i32 @address_65(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr null, ptr %a
  %r = load i32, ptr %n
  ret i32 %r
}

define i1 @address_66(ptr %p, i1 %c) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr null, ptr %a
  %r = icmp eq ptr %n, %p
  ret i1 %r
}

define void @address_67(ptr %p, i1 %c, i32 %x) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %n = select i1 %c, ptr null, ptr %a
  store i32 %x, ptr %n
  ret void
}

define i1 @address_68(ptr %p, i64 %j, i1 %c) {
  %a = getelementptr i32, ptr %p, i64 %j
  %n = select i1 %c, ptr %p, ptr %a
  %r = icmp eq ptr %n, %p
  ret i1 %r
}

define ptr @address_69(ptr %p, i64 %i) {
  %r = getelementptr inbounds {}, ptr %p, i64 %i
  ret ptr %r
}

define ptr @address_70(ptr %p, i64 %i, i64 %j) {
  %r = getelementptr inbounds [0 x i32], ptr %p, i64 %i, i64 %j
  ret ptr %r
}

define ptr @address_71(ptr %p, i32 %x, i8 %b) {
  %r = getelementptr inbounds { i32, [4 x i16] }, ptr %p, i32 %x, i32 1, i8 %b
  ret ptr %r
}

define ptr @address_72(ptr %p) {
  %r = getelementptr inbounds <vscale x 4 x i32>, ptr %p, i64 2
  ret ptr %r
}

define <4 x ptr> @address_73(ptr %p) {
  %r = getelementptr inbounds i32, ptr %p, <4 x i64> splat (i64 3)
  ret <4 x ptr> %r
}

define <4 x ptr> @address_74(<4 x ptr> %vp, i32 %x) {
  %r = getelementptr inbounds i32, <4 x ptr> %vp, i32 %x
  ret <4 x ptr> %r
}

define ptr @address_75(ptr %p, i64 %i) {
  %r = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 %i
  ret ptr %r
}

define ptr @address_76(ptr %p, i64 %i) {
  %r = getelementptr inbounds [1 x [1 x i8]], ptr %p, i64 %i, i64 0, i64 0
  ret ptr %r
}

define ptr @address_77() {
  %r = getelementptr inbounds i32, ptr @many, i64 3
  ret ptr %r
}

define ptr @address_78(ptr %p) {
  %r = getelementptr inbounds i1, ptr %p, i128 5
  ret ptr %r
}

define ptr @address_79(ptr %p, i32 %x, i8 %b) {
  %r = getelementptr { i32, [4 x i16] }, ptr %p, i32 %x, i32 1, i8 %b
  ret ptr %r
}

define ptr @address_80() {
  %r = getelementptr i32, ptr @many, i64 3
  ret ptr %r
}

define ptr @address_81(ptr %p, <4 x i64> %vi) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %l = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %a = getelementptr i32, <4 x ptr> %l, <4 x i64> %vi
  %r = extractelement <4 x ptr> %a, i64 1
  ret ptr %r
}

define <4 x i64> @address_82(ptr %p, <4 x i64> %vi) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %l = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %a = getelementptr i32, <4 x ptr> %l, <4 x i64> %vi
  %r = ptrtoint <4 x ptr> %a to <4 x i64>
  ret <4 x i64> %r
}

define <2 x ptr> @address_83(ptr %p, i64 %i) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %l = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %a = getelementptr i32, <4 x ptr> %l, i64 %i
  %r = shufflevector <4 x ptr> %a, <4 x ptr> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x ptr> %r
}

define i32 @address_84(i64 %i) {
  %a = alloca i32
  call void (...) @ext.use(ptr %a)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define void @address_85(i64 %i, i32 %x) {
  %a = alloca i32
  call void (...) @ext.use(ptr %a)
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %x, ptr %o
  ret void
}

define i32 @address_86(i64 %i) {
  %a = alloca [1 x i32]
  call void (...) @ext.use(ptr %a)
  %o = getelementptr inbounds [1 x i32], ptr %a, i64 0, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define i32 @address_87(i64 %i) {
  %o = getelementptr inbounds i32, ptr @one, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define void @address_88(i64 %i, i32 %x) {
  %o = getelementptr inbounds i32, ptr @one, i64 %i
  store i32 %x, ptr %o
  ret void
}

define i32 @address_89(i1 %c, i64 %i) {
  %a = select i1 %c, ptr @one, ptr @text
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define i32 @address_90(i32 %x, i64 %i) {
  %a = alloca i32, i32 %x
  %o = getelementptr inbounds i32, ptr %a, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define i32 @address_91(i64 %i) {
  %o = getelementptr i32, ptr null, i64 %i
  %r = load i32, ptr %o
  ret i32 %r
}

define i1 @integer_1(ptr %p, i64 %i, ptr %q) {
  %k = ptrtoint ptr %p to i64
  %n = add i64 %k, %i
  %a = inttoptr i64 %n to ptr
  %r = icmp ult ptr %a, %q
  ret i1 %r
}

define i64 @integer_2(ptr %p, i64 %i) {
  %k = ptrtoint ptr %p to i64
  %n = add i64 %k, %i
  %a = inttoptr i64 %n to ptr
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

define i64 @integer_3(ptr %p, i64 %i) {
  %k = ptrtoint ptr %p to i64
  %n = add i64 %k, %i
  %a = inttoptr i64 %n to ptr
  %r = ptrtoaddr ptr %a to i64
  ret i64 %r
}

define i1 @integer_4(i32 %x, ptr %q) {
  %a = inttoptr i32 %x to ptr
  %r = icmp ult ptr %a, %q
  ret i1 %r
}

define i64 @integer_5(i32 %x) {
  %a = inttoptr i32 %x to ptr
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

define i128 @integer_6(i32 %x) {
  %a = inttoptr i32 %x to ptr
  %r = ptrtoint ptr %a to i128
  ret i128 %r
}

define i64 @integer_7(i32 %x) {
  %a = inttoptr i32 %x to ptr
  %r = ptrtoaddr ptr %a to i64
  ret i64 %r
}

define i1 @integer_8(i32 %x) {
  %a = inttoptr i32 %x to ptr
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @integer_9(i32 %x, i64 %j) {
  %a = inttoptr i32 %x to ptr
  %l = inttoptr i64 %j to ptr
  %r = icmp eq ptr %l, %a
  ret i1 %r
}

define i64 @integer_10(i64 %i) {
  %a = inttoptr i64 %i to ptr
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

define i64 @integer_11(i64 %i) {
  %a = inttoptr i64 %i to ptr
  %r = ptrtoaddr ptr %a to i64
  ret i64 %r
}

define i1 @integer_12(ptr %p, ptr %q) {
  %k = ptrtoint ptr %p to i64
  %a = inttoptr i64 %k to ptr
  %r = icmp ult ptr %a, %q
  ret i1 %r
}

define i128 @integer_13(ptr %p) {
  %k = ptrtoint ptr %p to i64
  %a = inttoptr i64 %k to ptr
  %r = ptrtoint ptr %a to i128
  ret i128 %r
}

define i1 @integer_14(i64 %i, i64 %j, ptr %q) {
  %k = inttoptr i64 %i to ptr
  %a = getelementptr nuw i32, ptr %k, i64 %j
  %r = icmp ult ptr %a, %q
  ret i1 %r
}

define i64 @integer_15(i64 %i, i64 %j) {
  %k = inttoptr i64 %i to ptr
  %a = getelementptr nuw i32, ptr %k, i64 %j
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

define i64 @integer_16(i64 %j) {
  %a = getelementptr i32, ptr null, i64 %j
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

define i64 @integer_17(i64 %j) {
  %a = getelementptr i32, ptr null, i64 %j
  %r = ptrtoaddr ptr %a to i64
  ret i64 %r
}

define i1 @integer_18(i64 %j) {
  %a = getelementptr i32, ptr null, i64 %j
  %l = inttoptr i64 %j to ptr
  %r = icmp eq ptr %l, %a
  ret i1 %r
}

define i1 @integer_19(ptr %p, i64 %i, ptr %q) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %i)
  %r = icmp ult ptr %a, %q
  ret i1 %r
}

define i64 @integer_20(ptr %p, i64 %i) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %i)
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}

define i64 @integer_21(ptr %p, i64 %i) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %i)
  %r = ptrtoaddr ptr %a to i64
  ret i64 %r
}

define i1 @integer_22(ptr %p, i64 %i) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %i)
  %r = icmp eq ptr %a, null
  ret i1 %r
}

define i1 @integer_23(ptr %p) {
  %k = ptrtoint ptr %p to i64
  %r = icmp eq i64 %k, zeroinitializer
  ret i1 %r
}

define i1 @integer_24(ptr %p, i64 %i) {
  %k = ptrtoint ptr %p to i64
  %r = icmp eq i64 %k, %i
  ret i1 %r
}

define <4 x i1> @integer_25(<4 x ptr> %vp) {
  %k = ptrtoint <4 x ptr> %vp to <4 x i64>
  %r = icmp eq <4 x i64> %k, zeroinitializer
  ret <4 x i1> %r
}

define <4 x i1> @integer_26(<4 x ptr> %vp, <4 x i64> %vi) {
  %k = ptrtoint <4 x ptr> %vp to <4 x i64>
  %r = icmp eq <4 x i64> %k, %vi
  ret <4 x i1> %r
}

define <4 x i64> @integer_27(<4 x i64> %vi, ptr %p, i32 %x) {
  %k = inttoptr <4 x i64> %vi to <4 x ptr>
  %l = insertelement <4 x ptr> %k, ptr %p, i32 %x
  %r = ptrtoint <4 x ptr> %l to <4 x i64>
  ret <4 x i64> %r
}

define ptr @mask_1(ptr align 1 %k) {
  %a = getelementptr i8, ptr %k, i64 13
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -8)
  ret ptr %r
}

define ptr @mask_2(ptr align 1 %k) {
  %a = getelementptr i8, ptr %k, i64 13
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 0)
  ret ptr %r
}

define ptr @mask_3(ptr align 1 %k, i64 %j) {
  %a = getelementptr i8, ptr %k, i64 13
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 %j)
  ret ptr %r
}

define ptr @mask_4(ptr align 1 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -8)
  ret ptr %r
}

define ptr @mask_5(ptr align 1 %k, i64 %i) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %k, i64 %i)
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -8)
  ret ptr %r
}

define ptr @mask_6(ptr align 8 %k) {
  %a = getelementptr i8, ptr %k, i64 13
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -8)
  ret ptr %r
}

define ptr @mask_7(ptr align 8 %k, i64 %i) {
  %a = getelementptr inbounds i8, ptr %k, i64 %i
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -8)
  ret ptr %r
}

define ptr @mask_8(ptr align 8 %k, i64 %i) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %k, i64 %i)
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -8)
  ret ptr %r
}

define void @whole_1(ptr %p, ptr %q) {
  %r = load { i32 }, ptr %p
  store { i32 } %r, ptr %q
  ret void
}

define void @whole_2(ptr %p, ptr %q) {
  %r = load { i32 }, ptr %p, !invariant.load !{}
  store { i32 } %r, ptr %q
  ret void
}

define void @whole_3(ptr %p, ptr %q) {
  %r = load { i32, i32 }, ptr %p
  store { i32, i32 } %r, ptr %q
  ret void
}

define void @whole_4(ptr %p, ptr %q) {
  %r = load { i8, i32 }, ptr %p
  store { i8, i32 } %r, ptr %q
  ret void
}

define void @whole_5(ptr %p, ptr %q) {
  %r = load [1 x i32], ptr %p
  store [1 x i32] %r, ptr %q
  ret void
}

define void @whole_6(ptr %p, ptr %q) {
  %r = load [3 x i16], ptr %p
  store [3 x i16] %r, ptr %q
  ret void
}

define void @whole_7(ptr %p, ptr %q) {
  %r = load { { i16, i16 }, [2 x i32] }, ptr %p
  store { { i16, i16 }, [2 x i32] } %r, ptr %q
  ret void
}

define void @whole_8(ptr %p, ptr %q) {
  %r = load { { i16, i16 }, [2 x i32] }, ptr %p, !invariant.load !{}
  store { { i16, i16 }, [2 x i32] } %r, ptr %q
  ret void
}

define void @whole_9(ptr %p, ptr %q) {
  %r = load {}, ptr %p
  store {} %r, ptr %q
  ret void
}

define i8 @whole_10(ptr %p) {
  %l = load { i8, [2 x i32] }, ptr %p
  %r = extractvalue { i8, [2 x i32] } %l, 0
  ret i8 %r
}

define double @cast_1(ptr %p) {
  %l = load i64, ptr %p, align 8
  %r = bitcast i64 %l to double
  ret double %r
}

define double @cast_2(ptr %p) {
  %l = load i64, ptr %p, align 8, !noundef !{}, !nontemporal !{i32 1}
  %r = bitcast i64 %l to double
  ret double %r
}

define <2 x i32> @cast_3(ptr %p) {
  %l = load double, ptr %p, align 8
  %r = bitcast double %l to <2 x i32>
  ret <2 x i32> %r
}

define i64 @cast_4(ptr %p) {
  %l = load ptr, ptr %p, align 8
  %r = ptrtoint ptr %l to i64
  ret i64 %r
}

define double @cast_5(ptr %p) {
  %l = load atomic i64, ptr %p unordered, align 8
  %r = bitcast i64 %l to double
  ret double %r
}

define <2 x i32> @cast_6(ptr %p) {
  %l = load atomic double, ptr %p unordered, align 8
  %r = bitcast double %l to <2 x i32>
  ret <2 x i32> %r
}

define void @cast_7(float %f, ptr %p) {
  %k = bitcast float %f to i32
  store i32 %k, ptr %p
  ret void
}

define void @cast_8(float %f, ptr %p) {
  %k = bitcast float %f to i32
  store i32 %k, ptr %p, !nontemporal !{i32 1}, !annotation !{!"note"}
  ret void
}

define void @cast_9(i64 %i, ptr %p) {
  %k = bitcast i64 %i to <2 x i32>
  store <2 x i32> %k, ptr %p
  ret void
}

define void @cast_10(i32 %x, ptr %p) {
  %k = insertelement <1 x i32> poison, i32 %x, i64 0
  store <1 x i32> %k, ptr %p
  ret void
}

define void @cast_11(i32 %x, ptr %p) {
  %k = insertvalue { i32 } poison, i32 %x, 0
  store { i32 } %k, ptr %p, !nontemporal !{i32 1}, !annotation !{!"note"}
  ret void
}

define void @cast_12(<2 x i32> %l, ptr %p) {
  %k = extractelement <2 x i32> %l, i64 0
  %n = extractelement <2 x i32> %l, i64 1
  %a = insertvalue [2 x i32] undef, i32 %k, 0
  %o = insertvalue [2 x i32] %a, i32 %n, 1
  store [2 x i32] %o, ptr %p
  ret void
}

define void @cast_13(<2 x i32> %l, ptr %p) {
  %k = extractelement <2 x i32> %l, i64 0
  %n = extractelement <2 x i32> %l, i64 1
  %a = insertvalue { i32, i32 } undef, i32 %k, 0
  %o = insertvalue { i32, i32 } %a, i32 %n, 1
  store { i32, i32 } %o, ptr %p
  ret void
}

define void @merge_1(i1 %c, i32 %x, ptr %p, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  store i32 %x, ptr %p
  br label %out
n:
  store i32 %y, ptr %p
  br label %out
out:
  ret void
}

define void @merge_2(i1 %c, i32 %x, ptr %p, ptr %q, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  store i32 %x, ptr %p
  %k = load i32, ptr %q
  call void (...) @ext.use(i32 %k)
  br label %out
n:
  store i32 %y, ptr %p
  br label %out
out:
  ret void
}

define void @merge_3(i1 %c, float %f, ptr %p, ptr %q, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  store float %f, ptr %p
  %k = load i32, ptr %q
  call void (...) @ext.use(i32 %k)
  br label %out
n:
  store i32 %y, ptr %p
  br label %out
out:
  ret void
}

define void @merge_4(i1 %c, ptr %p, ptr %q, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  store i32 1, ptr %p
  %k = load i32, ptr %q
  call void (...) @ext.use(i32 %k)
  br label %out
n:
  store i32 %y, ptr %p
  br label %out
out:
  ret void
}

define void @merge_5(i32 %z, ptr %p, i1 %c, i32 %x, i32 %y) {
entry:
  store i32 %z, ptr %p
  br i1 %c, label %l, label %n
l:
  store i32 %x, ptr %p
  br label %out
n:
  store i32 %y, ptr %p
  br label %out
out:
  ret void
}

define void @merge_6(i32 %z, ptr %p, i1 %c, i32 %x) {
entry:
  store i32 %z, ptr %p
  br i1 %c, label %l, label %out
l:
  store i32 %x, ptr %p
  br label %out
out:
  ret void
}

define void @merge_7(i32 %z, ptr %p, i1 %c, ptr %q, i32 %x) {
entry:
  store i32 %z, ptr %p
  br i1 %c, label %l, label %out
l:
  store i32 0, ptr %q
  store i32 %x, ptr %p
  br label %out
out:
  ret void
}

define void @merge_8(i32 %z, ptr %p, i1 %c, i32 %x) {
entry:
  store i32 %z, ptr %p
  call void @ext.call()
  br i1 %c, label %l, label %out
l:
  store i32 %x, ptr %p
  br label %out
out:
  ret void
}

define void @store_1(ptr %p) {
  store i32 undef, ptr %p
  call void @ext.call()
  ret void
}

define void @store_2(i32 %x) {
  store i32 %x, ptr null
  call void @ext.call()
  ret void
}

define void @store_3(i32 %x) {
  store i32 %x, ptr undef
  call void @ext.call()
  ret void
}

define void @store_4(ptr %p) {
  %l = load i32, ptr null
  store i32 %l, ptr %p
  ret void
}

define float @store_5(ptr %p) {
  %l = load i32, ptr null
  %r = load float, ptr %p
  ret float %r
}

define void @store_6(ptr %p) {
  %l = load i32, ptr %p
  store i32 %l, ptr %p
  ret void
}

define void @store_7(ptr %p, i64 %i, i32 %x, i32 %y) {
  %a = getelementptr i32, ptr %p, i64 %i
  %n = getelementptr i32, ptr %p, i64 %i
  store i32 %x, ptr %a
  %k = add i32 %x, %y
  store i32 %k, ptr %n
  ret void
}

define void @store_8(ptr %p, ptr %q, ptr %s) {
  %l = load i32, ptr %p
  %k = load i32, ptr %q
  %n = icmp slt i32 %l, %k
  %a = select i1 %n, ptr %p, ptr %q
  %o = load float, ptr %a
  store float %o, ptr %s
  ret void
}

define i32 @atomic_1(ptr %p) {
  %r = atomicrmw add ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @atomic_2(ptr %p) {
  %r = atomicrmw or ptr %p, i32 -1 monotonic
  ret i32 %r
}

define i32 @atomic_3(ptr %p) {
  %r = atomicrmw and ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @atomic_4(ptr %p) {
  %r = atomicrmw and ptr %p, i32 -1 monotonic
  ret i32 %r
}

define i32 @atomic_5(ptr %p) {
  %r = atomicrmw and ptr %p, i32 2147483647 monotonic
  ret i32 %r
}

define i32 @atomic_6(ptr %p) {
  %r = atomicrmw min ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @atomic_7(ptr %p) {
  %r = atomicrmw min ptr %p, i32 2147483647 monotonic
  ret i32 %r
}

define i32 @atomic_8(ptr %p) {
  %r = atomicrmw max ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @atomic_9(ptr %p) {
  %r = atomicrmw max ptr %p, i32 2147483647 monotonic
  ret i32 %r
}

define i32 @atomic_10(ptr %p) {
  %r = atomicrmw umin ptr %p, i32 -1 monotonic
  ret i32 %r
}

define i32 @atomic_11(ptr %p) {
  %r = atomicrmw umin ptr %p, i32 2147483647 monotonic
  ret i32 %r
}

define i32 @atomic_12(ptr %p) {
  %r = atomicrmw umax ptr %p, i32 0 monotonic
  ret i32 %r
}

define float @atomic_13(ptr %p) {
  %r = atomicrmw fadd ptr %p, float 0.0 monotonic
  ret float %r
}

define float @atomic_14(ptr %p) {
  %r = atomicrmw fadd ptr %p, float -0.0 monotonic
  ret float %r
}

define float @atomic_15(ptr %p) {
  %r = atomicrmw fadd ptr %p, float 0x7FF8000000000000 monotonic
  ret float %r
}

define float @atomic_16(ptr %p) {
  %r = atomicrmw fsub ptr %p, float 0.0 monotonic
  ret float %r
}

define float @atomic_17(ptr %p) {
  %r = atomicrmw fmax ptr %p, float 0.0 monotonic
  ret float %r
}

define float @atomic_18(ptr %p) {
  %r = atomicrmw fmax ptr %p, float 0x7FF0000000000000 monotonic
  ret float %r
}

define float @atomic_19(ptr %p) {
  %r = atomicrmw fmin ptr %p, float 0.0 monotonic
  ret float %r
}

define i32 @atomic_20(ptr %p, i32 %x, i32 %y) {
  %a = cmpxchg ptr %p, i32 %x, i32 %y seq_cst seq_cst
  %k = extractvalue { i32, i1 } %a, 0
  %l = extractvalue { i32, i1 } %a, 1
  %r = select i1 %l, i32 %x, i32 %k
  ret i32 %r
}

define i32 @atomic_21(ptr %p, i32 %x, i32 %y) {
  %a = cmpxchg ptr %p, i32 %x, i32 %y seq_cst seq_cst
  %k = extractvalue { i32, i1 } %a, 0
  %l = extractvalue { i32, i1 } %a, 1
  %r = select i1 %l, i32 %k, i32 %x
  ret i32 %r
}

define void @atomic_22() {
  fence acquire
  fence acquire
  ret void
}

define void @atomic_23() {
  fence acquire
  fence release
  ret void
}

define void @atomic_24() {
  fence acquire
  fence seq_cst
  ret void
}

define void @copy_1(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

define void @copy_2(ptr %p, ptr %q, i64 %i) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %i, i1 false)
  ret void
}

define void @copy_3(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 4, i1 false)
  ret void
}

define void @copy_4(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  ret void
}

define void @copy_5(ptr %p, i64 %i) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 %i, i1 false)
  ret void
}

define void @copy_6(ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr null, ptr %q, i64 4, i1 false)
  ret void
}

define void @copy_7(ptr %q, i64 %i) {
  call void @llvm.memcpy.p0.p0.i64(ptr null, ptr %q, i64 %i, i1 false)
  ret void
}

define void @copy_8(ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr @words, ptr %q, i64 4, i1 false)
  ret void
}

define void @copy_9(ptr %q, i64 %i) {
  call void @llvm.memcpy.p0.p0.i64(ptr @words, ptr %q, i64 %i, i1 false)
  ret void
}

define void @copy_10(ptr %p, i64 %i) {
  call void @llvm.memcpy.p0.p0.i64(ptr @words, ptr %p, i64 %i, i1 false)
  ret void
}

define void @copy_11(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

define void @copy_12(ptr %p) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %p, i64 4, i1 false)
  ret void
}

define void @copy_13(ptr %p) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr @text, i64 4, i1 false)
  ret void
}

define void @copy_14(ptr %p, i64 %i) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr @text, i64 %i, i1 false)
  ret void
}

define void @copy_15(ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr null, ptr %q, i64 4, i1 false)
  ret void
}

define void @copy_16(ptr %p, i64 %i) {
  call void @llvm.memmove.p0.p0.i64(ptr null, ptr %p, i64 %i, i1 false)
  ret void
}

define void @copy_17(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 0, i1 true)
  ret void
}

define void @copy_18(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 0, i1 true), !tbaa.struct !{i64 0, i64 8, null}
  ret void
}

define void @copy_19(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 0, i1 false), !tbaa.struct !{i64 0, i64 8, null}
  ret void
}

define void @copy_20(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 2, i1 true)
  ret void
}

define void @copy_21(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 2, i1 false), !tbaa.struct !{i64 0, i64 8, null}
  ret void
}

define void @copy_22(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 8, i1 false), !tbaa.struct !{i64 0, i64 8, null}
  ret void
}

define void @copy_23(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 16, i1 false), !tbaa.struct !{i64 0, i64 8, null}
  ret void
}

define void @copy_24(ptr %p, ptr %q) {
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i64(ptr align 4 %p, ptr align 8 %q, i64 0, i32 4)
  ret void
}

define void @copy_25(ptr %p, ptr %q) {
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i64(ptr align 4 %p, ptr align 8 %q, i64 4, i32 4)
  ret void
}

define void @copy_26(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 1 %p, i8 1, i64 0, i32 1)
  ret void
}

define void @copy_27(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 1 %p, i8 1, i64 4, i32 1)
  ret void
}

define void @copy_28(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 1, i64 4, i32 1)
  ret void
}

define void @copy_29(ptr %p, i8 %b) {
  call void @llvm.memset.p0.i64(ptr %p, i8 %b, i64 1, i1 false)
  ret void
}

define void @copy_30(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 7, i64 1, i1 false)
  ret void
}

define void @copy_31(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 poison, i64 1, i1 false)
  ret void
}

define void @copy_32(ptr %p, i64 %i) {
  call void @llvm.memset.p0.i64(ptr %p, i8 poison, i64 %i, i1 false)
  ret void
}

define void @copy_33(i8 %b) {
  call void @llvm.memset.p0.i64(ptr @words, i8 %b, i64 1, i1 false)
  ret void
}

define void @copy_34(i8 %b) {
  call void @llvm.memset.p0.i64(ptr null, i8 %b, i64 1, i1 false)
  ret void
}

define void @copy_35(i8 %b, i64 %i) {
  call void @llvm.memset.p0.i64(ptr null, i8 %b, i64 %i, i1 false)
  ret void
}

define void @marker_1() {
  %a = alloca i32
  %n = alloca i32
  call void (...) @ext.use(ptr %n)
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %a)
  call void (...) @ext.use(ptr %a)
  ret void
}

define void @marker_2() {
  %k = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %k)
  ret void
}

define void @marker_3(i32 %x) {
  %k = call ptr @llvm.stacksave.p0()
  %a = alloca i8, i32 %x
  call void (...) @ext.use(ptr %a)
  call void @llvm.stackrestore.p0(ptr %k)
  ret void
}

define void @marker_4() {
  %k = call ptr @llvm.stacksave.p0()
  call void @ext.call()
  call void @llvm.stackrestore.p0(ptr %k)
  ret void
}

define void @marker_5() {
  %k = call ptr @llvm.stacksave.p0()
  call void @ext.call()
  call void @llvm.stackrestore.p0(ptr %k)
  call void @ext.call()
  ret void
}

define void @marker_6() {
  %k = call ptr @llvm.stacksave.p0()
  call void @ext.call()
  call void @llvm.stackrestore.p0(ptr %k)
  call void @llvm.stackrestore.p0(ptr %k)
  ret void
}

define i1 @marker_7(ptr %p) {
  %a = call ptr @llvm.launder.invariant.group.p0(ptr %p)
  %n = call ptr @llvm.launder.invariant.group.p0(ptr %a)
  %r = icmp eq ptr %n, null
  ret i1 %r
}

define ptr @marker_8(ptr %p) {
  %a = call ptr @llvm.launder.invariant.group.p0(ptr %p)
  %n = call ptr @llvm.launder.invariant.group.p0(ptr %a)
  ret ptr %n
}

define ptr @marker_9(ptr %p) {
  %a = call ptr @llvm.launder.invariant.group.p0(ptr %p)
  %n = call ptr @llvm.strip.invariant.group.p0(ptr %a)
  ret ptr %n
}

define i1 @marker_10() {
  %a = call ptr @llvm.launder.invariant.group.p0(ptr null)
  %n = call ptr @llvm.launder.invariant.group.p0(ptr %a)
  %r = icmp eq ptr %n, null
  ret i1 %r
}

define ptr @marker_11() {
  %a = call ptr @llvm.launder.invariant.group.p0(ptr null)
  %n = call ptr @llvm.launder.invariant.group.p0(ptr %a)
  ret ptr %n
}

define void @marker_12(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %l = load i32, ptr %p
  store i32 %l, ptr %q
  ret void
}

define void @marker_13(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %l = load i32, ptr %p
  store i32 %l, ptr %q, !noalias !0
  ret void
}

define void @marker_14(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %l = load i32, ptr %p, !alias.scope !0
  store i32 %l, ptr %q
  ret void
}

define void @marker_15(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %l = load i32, ptr %p, !alias.scope !0
  store i32 %l, ptr %q, !noalias !0
  ret void
}

define <4 x i32> @masked_1(ptr align 4 %k, <4 x i1> %m, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> %m, <4 x i32> %v)
  ret <4 x i32> %r
}

define <4 x i32> @masked_2(ptr align 4 %k, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> zeroinitializer, <4 x i32> %v)
  ret <4 x i32> %r
}

define <4 x i32> @masked_3(ptr align 4 %k) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> zeroinitializer, <4 x i32> poison)
  ret <4 x i32> %r
}

define <4 x i32> @masked_4(ptr align 4 %k, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> splat (i1 true), <4 x i32> %v)
  ret <4 x i32> %r
}

define <4 x i32> @masked_5(ptr align 4 %k, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> <i1 true, i1 false, i1 true, i1 false>, <4 x i32> %v)
  ret <4 x i32> %r
}

define <4 x i32> @masked_6(ptr align 16 dereferenceable(16) %k, <4 x i1> %m, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> %m, <4 x i32> %v)
  ret <4 x i32> %r
}

define <4 x i32> @masked_7(ptr align 16 dereferenceable(16) %k, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> %m, <4 x i32> poison)
  ret <4 x i32> %r
}

define <4 x i32> @masked_8(ptr align 16 dereferenceable(16) %k, <4 x i32> %v) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %k, <4 x i1> <i1 true, i1 false, i1 true, i1 false>, <4 x i32> %v)
  ret <4 x i32> %r
}

define void @masked_9(<4 x i32> %v, i32 %x, ptr %p, <4 x i1> %m) {
  %k = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %k, ptr align 4 %p, <4 x i1> %m)
  ret void
}

define void @masked_10(<4 x i32> %v, i32 %x, ptr %p) {
  %k = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %k, ptr align 4 %p, <4 x i1> zeroinitializer)
  ret void
}

define void @masked_11(<4 x i32> %v, i32 %x, ptr %p) {
  %k = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %k, ptr align 4 %p, <4 x i1> splat (i1 true))
  ret void
}

define void @masked_12(<4 x i32> %v, i32 %x, ptr %p) {
  %k = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %k, ptr align 4 %p, <4 x i1> <i1 true, i1 false, i1 true, i1 false>)
  ret void
}

define <4 x i32> @masked_13(ptr %p, <4 x i32> %v) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %a = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %a, <4 x i1> splat (i1 true), <4 x i32> %v)
  ret <4 x i32> %r
}

define void @masked_14(ptr %p, <4 x i32> %v, i32 %x) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %a = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %n = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %n, <4 x ptr> align 4 %a, <4 x i1> zeroinitializer)
  ret void
}

define void @masked_15(ptr %p, <4 x i32> %v, i32 %x) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %a = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %n = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %n, <4 x ptr> align 4 %a, <4 x i1> splat (i1 true))
  ret void
}

define void @masked_16(ptr %p, <4 x i32> %v, i32 %x) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %a = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %n = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %n, <4 x ptr> align 4 %a, <4 x i1> <i1 true, i1 false, i1 true, i1 false>)
  ret void
}

define void @masked_17(ptr %p, <4 x i32> %v, i32 %x) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %a = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %n = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> splat (i32 3), <4 x ptr> align 4 %a, <4 x i1> splat (i1 true))
  ret void
}

define void @masked_18(ptr %p, <4 x i32> %v, i32 %x) {
  %k = insertelement <4 x ptr> poison, ptr %p, i64 0
  %a = shufflevector <4 x ptr> %k, <4 x ptr> poison, <4 x i32> zeroinitializer
  %n = insertelement <4 x i32> %v, i32 %x, i64 1
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> splat (i32 3), <4 x ptr> align 4 %a, <4 x i1> <i1 true, i1 false, i1 true, i1 false>)
  ret void
}

define <4 x i32> @masked_19(ptr %p, <4 x i1> %m) {
  %l = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> %m, <4 x i32> zeroinitializer)
  %r = select <4 x i1> %m, <4 x i32> %l, <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

define <4 x i32> @masked_20(ptr %p, <4 x i1> %m, <4 x i32> %v) {
  %l = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> %m, <4 x i32> zeroinitializer)
  %r = select <4 x i1> %m, <4 x i32> %l, <4 x i32> %v
  ret <4 x i32> %r
}

define <4 x i32> @masked_21(ptr %p, <4 x i1> %m) {
  %l = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> %m, <4 x i32> zeroinitializer)
  %n = xor <4 x i1> %m, splat (i1 true)
  %r = select <4 x i1> %n, <4 x i32> zeroinitializer, <4 x i32> %l
  ret <4 x i32> %r
}

define <4 x i32> @masked_22(ptr %p, <4 x i1> %m) {
  %l = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> %m, <4 x i32> undef)
  %r = select <4 x i1> %m, <4 x i32> %l, <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

define i32 @masked_23(ptr %p, <4 x i32> %v) {
  %l = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> <i1 true, i1 false, i1 true, i1 false>, <4 x i32> %v)
  %r = extractelement <4 x i32> %l, i64 0
  ret i32 %r
}

define i32 @masked_24(<4 x ptr> %vp, <4 x i32> %v) {
  %l = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %vp, <4 x i1> <i1 true, i1 false, i1 true, i1 false>, <4 x i32> %v)
  %r = extractelement <4 x i32> %l, i64 0
  ret i32 %r
}
