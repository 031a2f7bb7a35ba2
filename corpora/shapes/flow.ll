; Phis, switches, aggregates, loops and unwinding.

@kind.a = external constant ptr
@kind.b = external constant ptr
@one = global i32 0

declare void @ext.use(...)
declare void @ext.call()
declare i1 @ext.more()
declare i32 @ext.get()
declare i32 @__gxx_personality_v0(...)
declare i32 @__gcc_personality_v0(...)
declare i32 @__objc_personality_v0(...)

define i32 @join_1(i1 %c, i32 %x, i32 %z) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = add nsw i32 %x, 1
  br label %out
n:
  %k = add i32 %z, 1
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_2(i1 %c, i32 %x, i32 %z) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = add nsw i32 %x, 1
  br label %out
n:
  %k = add i32 %z, 1
  call void @ext.call()
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_3(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = add i32 %x, %y
  br label %out
n:
  %k = add nuw i32 %x, %z
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i1 @join_4(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = icmp slt i32 %x, %y
  br label %out
n:
  %k = icmp slt i32 %z, %y
  br label %out
out:
  %r = phi i1 [ %a, %l ], [ %k, %n ]
  ret i1 %r
}

define i32 @join_5(i1 %c, i8 %b, i8 %e) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = zext i8 %b to i32
  br label %out
n:
  %k = zext i8 %e to i32
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_6(i1 %c, i64 %i, i64 %j) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = trunc i64 %i to i32
  br label %out
n:
  %k = trunc i64 %j to i32
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_7(i1 %c, i64 %i, i64 %j) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = trunc i64 %i to i32
  br label %out
n:
  %k = trunc i64 %j to i32
  call void @ext.call()
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define float @join_8(i1 %c, float %f, float %g) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = fadd nnan float %f, %g
  br label %out
n:
  %k = fadd float %g, %g
  br label %out
out:
  %r = phi float [ %a, %l ], [ %k, %n ]
  ret float %r
}

define float @join_9(i1 %c, float %f, float %g) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = fneg float %f
  br label %out
n:
  %k = fneg ninf float %g
  br label %out
out:
  %r = phi float [ %a, %l ], [ %k, %n ]
  ret float %r
}

define i32 @join_10(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = load i32, ptr %p
  br label %out
n:
  %k = load i32, ptr %q
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_11(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = load i32, ptr %p
  br label %out
n:
  %k = load i32, ptr %q
  call void @ext.call()
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_12(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = load volatile i32, ptr %p
  br label %out
n:
  %k = load volatile i32, ptr %q
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define ptr @join_13(i1 %c, ptr %p, i64 %i, i64 %j) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  br label %out
n:
  %k = getelementptr i32, ptr %p, i64 %j
  br label %out
out:
  %r = phi ptr [ %a, %l ], [ %k, %n ]
  ret ptr %r
}

define ptr @join_14(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = getelementptr inbounds i32, ptr %p, i64 1
  br label %out
n:
  %k = getelementptr inbounds i32, ptr %q, i64 1
  br label %out
out:
  %r = phi ptr [ %a, %l ], [ %k, %n ]
  ret ptr %r
}

define ptr @join_15(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = getelementptr inbounds i32, ptr %p, i64 1
  br label %out
n:
  %k = getelementptr inbounds i32, ptr %q, i64 1
  call void @ext.call()
  br label %out
out:
  %r = phi ptr [ %a, %l ], [ %k, %n ]
  ret ptr %r
}

define ptr @join_16(i1 %c, ptr %p, i64 %i) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = getelementptr { i32, i32 }, ptr %p, i64 %i, i32 0
  br label %out
n:
  %k = getelementptr { i32, i32 }, ptr %p, i64 %i, i32 1
  br label %out
out:
  %r = phi ptr [ %a, %l ], [ %k, %n ]
  ret ptr %r
}

define { i32, i32 } @join_17(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = insertvalue { i32, i32 } poison, i32 %x, 0
  br label %out
n:
  %k = insertvalue { i32, i32 } poison, i32 %y, 0
  br label %out
out:
  %r = phi { i32, i32 } [ %a, %l ], [ %k, %n ]
  ret { i32, i32 } %r
}

define { i32, i32 } @join_18(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = insertvalue { i32, i32 } poison, i32 %x, 0
  br label %out
n:
  %k = insertvalue { i32, i32 } poison, i32 %y, 0
  call void @ext.call()
  br label %out
out:
  %r = phi { i32, i32 } [ %a, %l ], [ %k, %n ]
  ret { i32, i32 } %r
}

define ptr @join_19(i1 %c, i64 %i, i64 %j) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = inttoptr i64 %i to ptr
  br label %out
n:
  %k = inttoptr i64 %j to ptr
  br label %out
out:
  %r = phi ptr [ %a, %l ], [ %k, %n ]
  ret ptr %r
}

define i64 @join_20(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = ptrtoint ptr %p to i64
  br label %out
n:
  %k = ptrtoint ptr %q to i64
  br label %out
out:
  %r = phi i64 [ %a, %l ], [ %k, %n ]
  ret i64 %r
}

define i32 @join_21(i1 %c, float %f, float %g) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = bitcast float %f to i32
  br label %out
n:
  %k = bitcast float %g to i32
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_22(i1 %c, i1 %d, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = select i1 %d, i32 %x, i32 1
  br label %out
n:
  %k = select i1 %d, i32 %y, i32 1
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_23(i1 %c, i1 %d, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = select i1 %d, i32 %x, i32 1
  br label %out
n:
  %k = select i1 %d, i32 %y, i32 1
  call void @ext.call()
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_24(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  br label %out
n:
  %k = call i32 @llvm.umin.i32(i32 %z, i32 %y)
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @join_25(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  br label %out
n:
  %k = call i32 @llvm.umin.i32(i32 %z, i32 %y)
  call void @ext.call()
  br label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define { i32, i32 } @join_26({ i32, i32 } %s1, { i32, i32 } %s2, i1 %c) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = extractvalue { i32, i32 } %s1, 0
  %a2 = extractvalue { i32, i32 } %s1, 1
  br label %out
n:
  %k = extractvalue { i32, i32 } %s2, 0
  %k2 = extractvalue { i32, i32 } %s2, 0
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %k, %n ]
  %o2 = phi i32 [ %a2, %l ], [ %k2, %n ]
  %n1 = insertvalue { i32, i32 } undef, i32 %o, 0
  %r = insertvalue { i32, i32 } %n1, i32 %o2, 1
  ret { i32, i32 } %r
}

define { i32, i32 } @join_27({ i32, i32 } %s1, { i32, i32 } %s2, i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = extractvalue { i32, i32 } %s1, 0
  %a2 = extractvalue { i32, i32 } %s1, 1
  br label %out
n:
  %k = extractvalue { i32, i32 } %s2, 0
  %k2 = extractvalue { i32, i32 } %s2, 0
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %k, %n ]
  %o2 = phi i32 [ %a2, %l ], [ %y, %n ]
  %n1 = insertvalue { i32, i32 } undef, i32 %o, 0
  %r = insertvalue { i32, i32 } %n1, i32 %o2, 1
  ret { i32, i32 } %r
}

define { i32, i32 } @join_28({ i32, i32 } %s1, { i32, i32 } %s2, i1 %c, i32 %x) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = extractvalue { i32, i32 } %s1, 0
  %a2 = extractvalue { i32, i32 } %s1, 1
  br label %out
n:
  %k = extractvalue { i32, i32 } %s2, 0
  %k2 = extractvalue { i32, i32 } %s2, 0
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %x, %n ]
  %o2 = phi i32 [ %a2, %l ], [ %k2, %n ]
  %n1 = insertvalue { i32, i32 } undef, i32 %o, 0
  %r = insertvalue { i32, i32 } %n1, i32 %o2, 1
  ret { i32, i32 } %r
}

define { i32, i32 } @join_29({ i32, i32 } %s1, { i32, i32 } %s2, i1 %c, i32 %x) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = extractvalue { i32, i32 } %s1, 0
  %a2 = extractvalue { i32, i32 } %s1, 1
  br label %out
n:
  %k = extractvalue { i32, i32 } %s2, 0
  %k2 = extractvalue { i32, i32 } %s2, 1
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %x, %n ]
  %o2 = phi i32 [ %a2, %l ], [ %k2, %n ]
  %n1 = insertvalue { i32, i32 } undef, i32 %o, 0
  %r = insertvalue { i32, i32 } %n1, i32 %o2, 1
  ret { i32, i32 } %r
}

define [2 x i32] @join_30([2 x i32] %s1, [2 x i32] %s2) {
  %a = extractvalue [2 x i32] %s1, 0
  %k = extractvalue [2 x i32] %s1, 1
  %n = insertvalue [2 x i32] poison, i32 %a, 0
  %r = insertvalue [2 x i32] %n, i32 %k, 0
  ret [2 x i32] %r
}

define [2 x i32] @join_31([2 x i32] %s1, [2 x i32] %s2) {
  %a = extractvalue [2 x i32] %s1, 0
  %k = extractvalue [2 x i32] %s1, 1
  %n = insertvalue [2 x i32] poison, i32 %a, 0
  %r = insertvalue [2 x i32] %n, i32 %k, 1
  ret [2 x i32] %r
}

define [2 x i32] @join_32([2 x i32] %s1, [2 x i32] %s2) {
  %a = extractvalue [2 x i32] %s1, 0
  %k = extractvalue [2 x i32] %s1, 1
  %n = insertvalue [2 x i32] %s2, i32 %a, 0
  %r = insertvalue [2 x i32] %n, i32 %k, 1
  ret [2 x i32] %r
}

define [2 x i32] @join_33([2 x i32] %s1, [2 x i32] %s2, i32 %x) {
  %a = extractvalue [2 x i32] %s1, 0
  %k = extractvalue [2 x i32] %s1, 1
  %n = insertvalue [2 x i32] %s2, i32 %a, 0
  %o = insertvalue [2 x i32] %n, i32 %x, 1
  call void (...) @ext.use([2 x i32] %o)
  %r = insertvalue [2 x i32] %n, i32 %k, 0
  ret [2 x i32] %r
}

define [2 x i32] @join_34([2 x i32] %s1, [2 x i32] %s2) {
  %a = extractvalue [2 x i32] %s1, 0
  %k = extractvalue [2 x i32] %s2, 1
  %n = insertvalue [2 x i32] poison, i32 %a, 0
  %r = insertvalue [2 x i32] %n, i32 %k, 1
  ret [2 x i32] %r
}

define i32 @join_35(i32 %x, i8 %b, i8 %e) {
entry:
  switch i32 %x, label %out [ i32 1, label %l i32 2, label %n ]
l:
  %a = zext i8 %b to i32
  br label %out
n:
  %k = zext i8 %e to i32
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %k, %n ], [ 42, %entry ]
  %r = and i32 %o, 15
  ret i32 %r
}

define i1 @join_36(i32 %x, i8 %b, i8 %e) {
entry:
  switch i32 %x, label %out [ i32 1, label %l i32 2, label %n ]
l:
  %a = zext i8 %b to i32
  br label %out
n:
  %k = zext i8 %e to i32
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %k, %n ], [ 42, %entry ]
  %r = icmp eq i32 %o, 0
  ret i1 %r
}

define i32 @join_37(i32 %x, i8 %b, i8 %e) {
entry:
  switch i32 %x, label %out [ i32 1, label %l i32 2, label %n ]
l:
  %a = zext i8 %b to i32
  br label %out
n:
  %k = zext i8 %e to i32
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %k, %n ], [ 300, %entry ]
  %r = and i32 %o, 15
  ret i32 %r
}

define i32 @join_38(i32 %x, i8 %b, i16 %h) {
entry:
  switch i32 %x, label %out [ i32 1, label %l i32 2, label %n ]
l:
  %a = zext i8 %b to i32
  br label %out
n:
  %k = zext i16 %h to i32
  br label %out
out:
  %o = phi i32 [ %a, %l ], [ %k, %n ], [ 42, %entry ]
  %r = and i32 %o, 15
  ret i32 %r
}

define i32 @join_39(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = add i32 %o, 7
  ret i32 %r
}

define i1 @join_40(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = icmp ult i32 %o, 4
  ret i1 %r
}

define i32 @join_41(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = udiv i32 %z, %o
  ret i32 %r
}

define i32 @join_42(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = select i1 %c, i32 %o, i32 %z
  ret i32 %r
}

define i32 @join_43(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = freeze i32 %o
  ret i32 %r
}

define i32 @join_44(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = sub i32 0, %o
  ret i32 %r
}

define i64 @join_45(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = zext i32 %o to i64
  ret i64 %r
}

define i8 @join_46(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = trunc i32 %o to i8
  ret i8 %r
}

define i32 @join_47(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = call i32 @llvm.smax.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_48(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = call i32 @llvm.scmp.i32.i32(i32 %o, i32 4)
  ret i32 %r
}

define <4 x i32> @join_49(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %r = insertelement <4 x i32> zeroinitializer, i32 %o, i64 1
  ret <4 x i32> %r
}

define i32 @join_50(i1 %c, i32 %x) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ 5, %l ]
  %r = call i32 @llvm.smax.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_51(i1 %c, i32 %x) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ 5, %l ]
  %r = call i32 @llvm.scmp.i32.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_52(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = add i32 %o, 7
  ret i32 %r
}

define i1 @join_53(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = icmp ult i32 %o, 4
  ret i1 %r
}

define i32 @join_54(i1 %c, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = udiv i32 %z, %o
  ret i32 %r
}

define i32 @join_55(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = freeze i32 %o
  ret i32 %r
}

define i32 @join_56(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = sub i32 0, %o
  ret i32 %r
}

define i32 @join_57(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = call i32 @llvm.smax.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_58(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %r = call i32 @llvm.scmp.i32.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_59(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 5, %l ]
  %r = add i32 %o, 7
  ret i32 %r
}

define i1 @join_60(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 5, %l ]
  %r = icmp ult i32 %o, 4
  ret i1 %r
}

define i32 @join_61(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 5, %l ]
  %r = sub i32 0, %o
  ret i32 %r
}

define i8 @join_62(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 5, %l ]
  %r = trunc i32 %o to i8
  ret i8 %r
}

define i32 @join_63(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 5, %l ]
  %r = call i32 @llvm.smax.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_64(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 5, %l ]
  %r = call i32 @llvm.scmp.i32.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_65(i1 %c, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ poison, %entry ], [ %y, %l ]
  %r = add i32 %o, 7
  ret i32 %r
}

define i32 @join_66(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ poison, %entry ], [ 5, %l ]
  %r = freeze i32 %o
  ret i32 %r
}

define i64 @join_67(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ poison, %entry ], [ 5, %l ]
  %r = zext i32 %o to i64
  ret i64 %r
}

define i32 @join_68(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ poison, %entry ], [ 5, %l ]
  %r = call i32 @llvm.smax.i32(i32 %o, i32 4)
  ret i32 %r
}

define i32 @join_69(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ poison, %entry ], [ 5, %l ]
  %r = call i32 @llvm.scmp.i32.i32(i32 %o, i32 4)
  ret i32 %r
}

define <4 x i32> @join_70(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ poison, %entry ], [ 5, %l ]
  %r = insertelement <4 x i32> zeroinitializer, i32 %o, i64 1
  ret <4 x i32> %r
}

define i32 @join_71(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = or i32 %o, %k
  ret i32 %r
}

define i32 @join_72(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = mul i32 %o, %k
  ret i32 %r
}

define i32 @join_73(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = udiv i32 %o, %k
  ret i32 %r
}

define i1 @join_74(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = icmp eq i32 %o, %k
  ret i1 %r
}

define i32 @join_75(i1 %c, i32 %x, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %k = phi i32 [ 5, %entry ], [ %z, %l ]
  %r = or i32 %o, %k
  ret i32 %r
}

define i32 @join_76(i1 %c, i32 %x, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = or i32 %o, %k
  ret i32 %r
}

define i32 @join_77(i1 %c, i32 %x, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = mul i32 %o, %k
  ret i32 %r
}

define i32 @join_78(i1 %c, i32 %x, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = udiv i32 %o, %k
  ret i32 %r
}

define i32 @join_79(i1 %c, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = or i32 %o, %k
  ret i32 %r
}

define i32 @join_80(i1 %c, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = udiv i32 %o, %k
  ret i32 %r
}

define i1 @join_81(i1 %c, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ %y, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = icmp eq i32 %o, %k
  ret i1 %r
}

define i32 @join_82(i1 %c, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = udiv i32 %o, %k
  ret i32 %r
}

define i1 @join_83(i1 %c, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 3, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = icmp eq i32 %o, %k
  ret i1 %r
}

define i32 @join_84(i1 %c, i32 %y, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 0, %entry ], [ %y, %l ]
  %k = phi i32 [ 5, %entry ], [ %z, %l ]
  %r = or i32 %o, %k
  ret i32 %r
}

define i32 @join_85(i1 %c, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 0, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = mul i32 %o, %k
  ret i32 %r
}

define i1 @join_86(i1 %c, i32 %z) {
entry:
  br i1 %c, label %l, label %out
l:
  call void @ext.call()
  br label %out
out:
  %o = phi i32 [ 0, %entry ], [ 0, %l ]
  %k = phi i32 [ 0, %entry ], [ %z, %l ]
  %r = icmp eq i32 %o, %k
  ret i1 %r
}

define i1 @join_87(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i1 [ true, %entry ], [ true, %l ]
  ret i1 %o
}

define i1 @join_88(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i1 [ true, %entry ], [ false, %l ]
  ret i1 %o
}

define i32 @join_89(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i1 [ true, %entry ], [ false, %l ]
  %r = select i1 %o, i32 %x, i32 %y
  ret i32 %r
}

define i1 @join_90(i1 %c) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i1 [ false, %entry ], [ true, %l ]
  ret i1 %o
}

define i1 @join_91(i1 %c, i1 %d) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i1 [ %d, %entry ], [ true, %l ]
  ret i1 %o
}

define i32 @join_92(i1 %c, i1 %d, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i1 [ %d, %entry ], [ true, %l ]
  %r = select i1 %o, i32 %x, i32 %y
  ret i32 %r
}

define i32 @join_93(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %x, %entry ], [ %y, %l ]
  %k = phi i32 [ %y, %l ], [ %x, %entry ]
  %n = xor i1 %c, true
  %r = select i1 %c, i32 %o, i32 %k
  ret i32 %r
}

define i1 @join_94(i32 %x, i1 %c, i32 %y) {
entry:
  %a = or i32 %x, 1
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %a, %entry ], [ %y, %l ]
  %r = icmp eq i32 %o, 0
  ret i1 %r
}

define i1 @join_95(i32 %x, i1 %c, i32 %y, i32 %z) {
entry:
  %a = or i32 %x, 1
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %a, %entry ], [ %y, %l ]
  %k = or i32 %o, %z
  %r = icmp ne i32 %k, 0
  ret i1 %r
}

define i1 @join_96(i32 %x, i1 %c) {
entry:
  %a = or i32 %x, 1
  br i1 %c, label %l, label %out
l:
  br label %out
out:
  %o = phi i32 [ %a, %entry ], [ 8, %l ]
  %r = icmp eq i32 %o, 0
  ret i1 %r
}

define i8 @join_97(i8 %b) {
entry:
  switch i8 %b, label %n [ i8 1, label %l i8 7, label %n2 ]
l:
  br label %out
n2:
  br label %out
n:
  unreachable
out2:
  ret i8 0
out:
  %o = phi i8 [ 1, %l ], [ 7, %n2 ]
  ret i8 %o
}

define i8 @join_98(i8 %b) {
entry:
  switch i8 %b, label %n [ i8 1, label %l i8 7, label %n2 ]
l:
  br label %out
n2:
  br label %out
n:
  unreachable
out2:
  ret i8 0
out:
  %o = phi i8 [ -2, %l ], [ -8, %n2 ]
  ret i8 %o
}

define i8 @join_99(i8 %b) {
entry:
  switch i8 %b, label %n [ i8 1, label %l i8 7, label %n2 ]
l:
  br label %out
n2:
  br label %out
n:
  unreachable
out2:
  ret i8 0
out:
  %o = phi i8 [ 1, %l ], [ 9, %n2 ]
  ret i8 %o
}

define i8 @join_100(i8 %b) {
entry:
  switch i8 %b, label %out2 [ i8 1, label %l i8 7, label %n2 ]
l:
  br label %out
n2:
  br label %out
n:
  unreachable
out2:
  ret i8 0
out:
  %o = phi i8 [ 1, %l ], [ 7, %n2 ]
  ret i8 %o
}

define i32 @join_101(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 %y)
  br label %out
n:
  br label %out
out:
  %o = phi { i32, i1 } [ %a, %l ], [ zeroinitializer, %n ]
  %r = extractvalue { i32, i1 } %o, 0
  ret i32 %r
}

define ptr @join_102(i1 %c, ptr %p, i64 %i, i64 %j) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = getelementptr inbounds { i32, [4 x i32] }, ptr %p, i64 %i, i32 1, i64 1
  br label %out
n:
  %k = getelementptr inbounds { i32, [4 x i32] }, ptr %p, i64 %i, i32 1, i64 1
  call void (...) @ext.use(ptr %k)
  br label %out
out:
  %o = phi ptr [ %a, %l ], [ %k, %n ]
  %r = getelementptr i32, ptr %o, i64 %j
  ret ptr %r
}

define ptr @join_103(i1 %c, ptr %p, i64 %i, i64 %j) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = getelementptr inbounds { i32, [4 x i32] }, ptr %p, i64 %i, i32 1, i64 %i
  br label %out
n:
  %k = getelementptr inbounds { i32, [4 x i32] }, ptr %p, i64 %i, i32 1, i64 1
  call void (...) @ext.use(ptr %k)
  br label %out
out:
  %o = phi ptr [ %a, %l ], [ %k, %n ]
  %r = getelementptr i32, ptr %o, i64 %j
  ret ptr %r
}

define i32 @join_104(i32 %x, i32 %y, i1 %c) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %k, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %k, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_105(i32 %x, i32 %y, i1 %c, ptr %p) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %k, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %p, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_106(i32 %x, i32 %y, i1 %c) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %a1, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %k, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_107(i32 %x, i32 %y, i1 %c) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  call void (...) @ext.use(ptr %a, ptr %k)
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %k, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %k, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_108(i32 %x, i32 %y, i1 %c, ptr %p) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  call void (...) @ext.use(ptr %a, ptr %k)
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %k, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %p, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_109(i32 %x, i32 %y, i1 %c) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  call void (...) @ext.use(ptr %a, ptr %k)
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %a1, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %k, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_110(i32 %x, i32 %y, i1 %c, ptr %p) {
entry:
  %a = alloca [2 x i32]
  %k = alloca i32
  call void (...) @ext.use(ptr %a, ptr %k)
  store i32 %x, ptr %k
  %a1 = getelementptr i32, ptr %a, i64 1
  store i32 %y, ptr %a1
  br i1 %c, label %l, label %n
l:
  %v1 = load i32, ptr %a1, !range !{i32 0, i32 9}
  br label %out
n:
  %v2 = load i32, ptr %p, align 1
  br label %out
out:
  %r = phi i32 [ %v1, %l ], [ %v2, %n ]
  ret i32 %r
}

define i32 @join_111(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = ptrtoint ptr %p to i64
  br label %out
n:
  %k = ptrtoint ptr %q to i64
  call void @ext.call()
  br label %out
out:
  %o = phi i64 [ %a, %l ], [ %k, %n ]
  %a2 = inttoptr i64 %o to ptr
  %r = load i32, ptr %a2
  ret i32 %r
}

define void @join_112(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = ptrtoint ptr %p to i64
  br label %out
n:
  %k = ptrtoint ptr %q to i64
  call void @ext.call()
  br label %out
out:
  %o = phi i64 [ %a, %l ], [ %k, %n ]
  %a2 = inttoptr i64 %o to ptr
  store i32 1, ptr %a2
  ret void
}

define i32 @join_113(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = ptrtoint ptr %p to i64
  br label %out
n:
  %k = load i64, ptr %q
  br label %out
out:
  %o = phi i64 [ %a, %l ], [ %k, %n ]
  %a2 = inttoptr i64 %o to ptr
  %r = load i32, ptr %a2
  ret i32 %r
}

define i32 @join_114(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = ptrtoint ptr %p to i64
  br label %out
n:
  %k = load i64, ptr %q
  br label %out
out:
  %o = phi i64 [ %a, %l ], [ %k, %n ]
  %o2 = phi ptr [ %p, %l ], [ %q, %n ]
  call void (...) @ext.use(ptr %o2)
  %a2 = inttoptr i64 %o to ptr
  %r = load i32, ptr %a2
  ret i32 %r
}

define i32 @join_115(i1 %c, ptr %p, i64 %i) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = ptrtoint ptr %p to i64
  br label %out
n:
  %k = add i64 %i, 8
  br label %out
out:
  %o = phi i64 [ %a, %l ], [ %k, %n ]
  %a2 = inttoptr i64 %o to ptr
  %r = load i32, ptr %a2
  ret i32 %r
}

define i32 @join_116(i1 %c, ptr %s, ptr %q) {
entry:
  br i1 %c, label %l, label %n
l:
  %a = load i64, ptr %s
  br label %out
n:
  %k = ptrtoint ptr %q to i64
  br label %out
out:
  %o = phi i64 [ %a, %l ], [ %k, %n ]
  %a2 = inttoptr i64 %o to ptr
  %r = load i32, ptr %a2
  ret i32 %r
}

define void @walk_1(ptr %p) {
entry:
  %a = load i64, ptr %p
  br label %l
l:
  %o = phi i64 [ %a, %entry ], [ %k, %l ]
  %n = inttoptr i64 %o to ptr
  store i32 0, ptr %n
  %n2 = getelementptr inbounds i32, ptr %n, i64 1
  %k = ptrtoint ptr %n2 to i64
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define ptr @walk_2(ptr %p, i64 %i) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %z1 = getelementptr inbounds i32, ptr %p, i64 10
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds i32, ptr %o, i64 1
  %go = icmp ult ptr %z1, %k
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_3(ptr %p, i64 %i) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %z1 = getelementptr inbounds i32, ptr %p, i64 10
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds i32, ptr %o, i64 1
  %go = icmp ne ptr %o, %z1
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_4(ptr %p, i64 %i) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %z1 = getelementptr inbounds i32, ptr %p, i64 10
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds i32, ptr %o, i64 1
  store i32 0, ptr %o
  %go = icmp ult ptr %z1, %k
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_5(ptr %p, i64 %i, i64 %j) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %z1 = getelementptr inbounds i32, ptr %p, i64 %j
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds i32, ptr %o, i64 1
  %go = icmp ult ptr %z1, %k
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_6(ptr %p, i64 %i, i64 %j) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %z1 = getelementptr inbounds i32, ptr %p, i64 %j
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds nuw i32, ptr %o, i64 1
  %go = icmp ne ptr %o, %z1
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_7(ptr %p) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 2
  %z1 = getelementptr inbounds i32, ptr %p, i64 10
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds i32, ptr %o, i64 1
  %go = icmp ult ptr %z1, %k
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_8(ptr %p) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 2
  %z1 = getelementptr inbounds i32, ptr %p, i64 10
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds i32, ptr %o, i64 1
  %go = icmp ne ptr %o, %z1
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define ptr @walk_9(ptr %p) {
entry:
  %a = getelementptr inbounds i32, ptr %p, i64 2
  %z1 = getelementptr inbounds i32, ptr %p, i64 10
  br label %l
l:
  %o = phi ptr [ %a, %entry ], [ %k, %l ]
  %k = getelementptr inbounds nuw i32, ptr %o, i64 1
  %go = icmp ne ptr %o, %z1
  br i1 %go, label %l, label %out
out:
  ret ptr %k
}

define void @carry_1(double %u) {
entry:
  %a = bitcast double %u to i64
  br label %l
l:
  %o = phi i64 [ %a, %entry ], [ %k, %l ]
  %n = bitcast i64 %o to double
  %n2 = fadd double %n, %n
  %k = bitcast double %n2 to i64
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_2(double %u, ptr %p) {
entry:
  %a = bitcast double %u to i64
  br label %l
l:
  %o = phi i64 [ %a, %entry ], [ %k, %l ]
  %n = bitcast i64 %o to double
  %n2 = fadd double %n, %n
  %k = bitcast double %n2 to i64
  store i64 %o, ptr %p
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_3(double %u) {
entry:
  %a = bitcast double %u to i64
  br label %l
l:
  %o = phi i64 [ zeroinitializer, %entry ], [ %k, %l ]
  %n = bitcast i64 %o to double
  %n2 = fadd double %n, %n
  %k = bitcast double %n2 to i64
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_4(double %u, ptr %p) {
entry:
  %a = bitcast double %u to i64
  br label %l
l:
  %o = phi i64 [ zeroinitializer, %entry ], [ %k, %l ]
  %n = bitcast i64 %o to double
  %n2 = fadd double %n, %n
  %k = bitcast double %n2 to i64
  store i64 %o, ptr %p
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_5(i64 %i) {
entry:
  %a = bitcast i64 %i to double
  br label %l
l:
  %o = phi double [ %a, %entry ], [ %k, %l ]
  %n = bitcast double %o to i64
  %n2 = add i64 %n, %n
  %k = bitcast i64 %n2 to double
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_6() {
entry:
  %a = bitcast <2 x i32> zeroinitializer to i64
  br label %l
l:
  %o = phi i64 [ %a, %entry ], [ %k, %l ]
  %n = bitcast i64 %o to <2 x i32>
  %n2 = add <2 x i32> %n, %n
  %k = bitcast <2 x i32> %n2 to i64
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_7(ptr %p, i1 %c, double %u, ptr %q) {
entry:
  %a = load i64, ptr %p
  br label %l
l:
  %o = phi i64 [ %a, %entry ], [ %o2, %m2 ]
  %n = bitcast i64 %o to double
  br i1 %c, label %m1, label %m2
m1:
  %n2 = fmul double %n, %u
  %k = bitcast double %n2 to i64
  br label %m2
m2:
  %o2 = phi i64 [ %o, %l ], [ %k, %m1 ]
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  store i64 %o2, ptr %q
  ret void
}

define double @carry_8(ptr %p, i1 %c, double %u) {
entry:
  %a = load i64, ptr %p
  br label %l
l:
  %o = phi i64 [ %a, %entry ], [ %o2, %m2 ]
  %n = bitcast i64 %o to double
  br i1 %c, label %m1, label %m2
m1:
  %n2 = fmul double %n, %u
  %k = bitcast double %n2 to i64
  br label %m2
m2:
  %o2 = phi i64 [ %o, %l ], [ %k, %m1 ]
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  %r = bitcast i64 %o2 to double
  ret double %r
}

define void @carry_9(<4 x i32> %v, i32 %x) {
entry:
  br label %l
l:
  %o = phi <4 x i32> [ %v, %entry ], [ %k, %l ]
  %k = add <4 x i32> %o, splat (i32 1)
  %n = extractelement <4 x i32> %o, i64 1
  %go = icmp ult i32 %n, %x
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_10(<4 x i32> %v, <4 x i32> %t, i32 %x) {
entry:
  br label %l
l:
  %o = phi <4 x i32> [ %v, %entry ], [ %k, %l ]
  %k = sub <4 x i32> %o, %t
  %n = extractelement <4 x i32> %o, i64 1
  %go = icmp ult i32 %n, %x
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_11(i32 %x) {
entry:
  br label %l
l:
  %o = phi <4 x i32> [ zeroinitializer, %entry ], [ %k, %l ]
  %k = add <4 x i32> %o, splat (i32 1)
  %n = extractelement <4 x i32> %o, i64 1
  %go = icmp ult i32 %n, %x
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @carry_12(i32 %x) {
entry:
  br label %l
l:
  %o = phi <4 x i32> [ zeroinitializer, %entry ], [ %k, %l ]
  %k = mul <4 x i32> splat (i32 3), %o
  %n = extractelement <4 x i32> %o, i64 1
  %go = icmp ult i32 %n, %x
  br i1 %go, label %l, label %out
out:
  ret void
}

define i32 @carry_13() {
entry:
  br label %l
l:
  %o = phi i32 [ 0, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 3, %entry ], [ %k2, %l ]
  %k = add i32 %o, 2
  %k2 = add i32 %o2, 5
  %r = add i32 %k, %k2
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_14() {
entry:
  br label %l
l:
  %o = phi i32 [ 1, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 3, %entry ], [ %k2, %l ]
  %k = mul i32 %o, 2
  %k2 = mul i32 %o2, 5
  %r = mul i32 %k, %k2
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_15() {
entry:
  br label %l
l:
  %o = phi i32 [ -1, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 3, %entry ], [ %k2, %l ]
  %k = and i32 %o, 2
  %k2 = and i32 %o2, 5
  %r = and i32 %k, %k2
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_16() {
entry:
  br label %l
l:
  %o = phi i32 [ 0, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 3, %entry ], [ %k2, %l ]
  %k = xor i32 %o, 2
  %k2 = xor i32 %o2, 5
  %r = xor i32 %k, %k2
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define float @carry_17() {
entry:
  br label %l
l:
  %o = phi float [ 0.0, %entry ], [ %k, %l ]
  %o2 = phi float [ 2.0, %entry ], [ %k2, %l ]
  %k = fadd reassoc nsz float %o, 4.0
  %k2 = fadd reassoc nsz float %o2, 3.0
  %r = fadd reassoc nsz float %k, %k2
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret float %r
}

define float @carry_18() {
entry:
  br label %l
l:
  %o = phi float [ 1.0, %entry ], [ %k, %l ]
  %o2 = phi float [ 2.0, %entry ], [ %k2, %l ]
  %k = fmul reassoc nsz float %o, 4.0
  %k2 = fmul reassoc nsz float %o2, 3.0
  %r = fmul reassoc nsz float %k, %k2
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret float %r
}

define i32 @carry_19(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = add i32 %x, %k2
  %r = freeze i32 %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_20(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = add i32 %x, %k2
  %r = sub i32 0, %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_21(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = add i32 %x, %k2
  %r = xor i32 %o, -1
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_22(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = or i32 %k2, %x
  %r = freeze i32 %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_23(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = add nsw i32 %o, 1
  %r = freeze i32 %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_24(i32 %x, i32 %y) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = call i32 @llvm.umax.i32(i32 %o, i32 %y)
  %r = freeze i32 %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_25(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = lshr i32 %o, 1
  %r = freeze i32 %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_26(i32 %x) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = lshr i32 %o, 1
  %r = sub i32 0, %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define i32 @carry_27(i32 %x, i1 %c) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %k, %l ]
  %o2 = phi i32 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i32 %o2, 2
  %k = select i1 %c, i32 %o, i32 %x
  %r = freeze i32 %o
  call void (...) @ext.use(i32 %r)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %r
}

define void @carry_28(ptr %p) {
entry:
  br label %l
l:
  %o = phi ptr [ %p, %entry ], [ %k, %l ]
  %o2 = phi i64 [ 0, %entry ], [ %k2, %l ]
  %k2 = add i64 %o2, 4
  %k = getelementptr i8, ptr %p, i64 %k2
  call void (...) @ext.use(ptr %o)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define i32 @carry_29(i32 %x, i1 %c) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %o2, %m2 ]
  br i1 %c, label %m1, label %m2
m1:
  br label %m2
m2:
  %o2 = phi i32 [ %o, %l ], [ %x, %m1 ]
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %o2
}

define i32 @carry_30(i32 %x, i1 %c) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %o2, %m2 ]
  br i1 %c, label %m1, label %m2
m1:
  br label %m2
m2:
  %o2 = phi i32 [ %o, %l ], [ %x, %m1 ]
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 0
}

define i32 @carry_31(i32 %x, i1 %c) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %o2, %m2 ]
  br i1 %c, label %m1, label %m2
m1:
  br label %m2
m2:
  %o2 = phi i32 [ %o, %l ], [ %o, %m1 ]
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %o2
}

define i32 @carry_32(i32 %x, i1 %c, i32 %y) {
entry:
  br label %l
l:
  %o = phi i32 [ %x, %entry ], [ %o2, %m2 ]
  br i1 %c, label %m1, label %m2
m1:
  br label %m2
m2:
  %o2 = phi i32 [ %o, %l ], [ %y, %m1 ]
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret i32 %o2
}

define i64 @wide_1(i64 %i, i1 %c, i64 %j) {
entry:
  %a = zext i64 %i to i128
  %a2 = shl i128 %a, 40
  br i1 %c, label %l, label %out
l:
  %k = sext i64 %j to i128
  br label %out
out:
  %o = phi i128 [ %a2, %entry ], [ %k, %l ]
  %n = trunc i128 %o to i64
  %h1 = lshr i128 %o, 64
  %n2 = trunc i128 %h1 to i64
  %r = add i64 %n, %n2
  ret i64 %r
}

define i64 @wide_2(i64 %i, i1 %c, i64 %j) {
entry:
  %a = zext i64 %i to i128
  %a2 = shl i128 %a, 40
  br i1 %c, label %l, label %out
l:
  %k = sext i64 %j to i128
  br label %out
out:
  %o = phi i128 [ %a2, %entry ], [ %k, %l ]
  %n = trunc i128 %o to i64
  %h1 = lshr i128 %o, 32
  %n2 = trunc i128 %h1 to i64
  %r = add i64 %n, %n2
  ret i64 %r
}

define i64 @wide_3(i64 %i, i1 %c, ptr %p) {
entry:
  %a = zext i64 %i to i128
  %a2 = shl i128 %a, 40
  br i1 %c, label %l, label %out
l:
  %k = load i128, ptr %p
  br label %out
out:
  %o = phi i128 [ %a2, %entry ], [ %k, %l ]
  %n = trunc i128 %o to i64
  %h1 = lshr i128 %o, 64
  %n2 = trunc i128 %h1 to i64
  %r = add i64 %n, %n2
  ret i64 %r
}

define i64 @wide_4(i64 %i, i1 %c, ptr %p) {
entry:
  %a = zext i64 %i to i128
  %a2 = shl i128 %a, 40
  br i1 %c, label %l, label %out
l:
  %k = load i128, ptr %p
  br label %out
out:
  %o = phi i128 [ %a2, %entry ], [ %k, %l ]
  %n = trunc i128 %o to i64
  %h1 = lshr i128 %o, 32
  %n2 = trunc i128 %h1 to i64
  %r = add i64 %n, %n2
  ret i64 %r
}

define void @wide_5(i64 %i, i1 %c, ptr %p) {
entry:
  %a = zext i64 %i to i160
  br label %l
l:
  %o = phi i160 [ %a, %entry ], [ %o2, %m2 ]
  %n = trunc i160 %o to i32
  call void (...) @ext.use(i32 %n)
  br i1 %c, label %m1, label %m2
m1:
  %k = load i160, ptr %p
  br label %m2
m2:
  %o2 = phi i160 [ %o, %l ], [ %k, %m1 ]
  %h1 = lshr i160 %o2, 96
  %n2 = trunc i160 %h1 to i32
  %n3 = trunc i160 %o2 to i32
  call void (...) @ext.use(i32 %n2, i32 %n3)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define void @wide_6(i64 %i, i1 %c, ptr %p) {
entry:
  %a = zext i64 %i to i160
  br label %l
l:
  %o = phi i160 [ %a, %entry ], [ %o2, %m2 ]
  %n = trunc i160 %o to i32
  call void (...) @ext.use(i32 %n)
  br i1 %c, label %m1, label %m2
m1:
  %k = load i160, ptr %p
  br label %m2
m2:
  %o2 = phi i160 [ %o, %l ], [ 7, %m1 ]
  %h1 = lshr i160 %o2, 96
  %n2 = trunc i160 %h1 to i32
  %n3 = trunc i160 %o2 to i32
  call void (...) @ext.use(i32 %n2, i32 %n3)
  %go = call i1 @ext.more()
  br i1 %go, label %l, label %out
out:
  ret void
}

define i32 @cases_1(i32 %x) {
entry:
  %k = add i32 %x, 5
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_2(i32 %x) {
entry:
  %k = add i32 %x, 5
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_3(i32 %x) {
entry:
  %k = sub i32 9, %x
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_4(i32 %x) {
entry:
  %k = shl i32 %x, 2
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_5(i32 %x) {
entry:
  %k = shl nuw i32 %x, 1
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_6(i32 %x) {
entry:
  %k = shl nuw i32 %x, 1
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_7(i32 %x) {
entry:
  %k = shl nsw i32 %x, 2
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_8(i32 %x) {
entry:
  %k = shl nsw i32 %x, 2
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_9(i8 %b) {
entry:
  %k = zext i8 %b to i32
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_10(i8 %b) {
entry:
  %k = zext i8 %b to i32
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_11(i8 %b) {
entry:
  %k = sext i8 %b to i32
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_12(i8 %b) {
entry:
  %k = sext i8 %b to i32
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_13(i32 %x) {
entry:
  %k = and i32 %x, 255
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_14(i32 %x) {
entry:
  %k = or i32 %x, -256
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_15(i32 %x) {
entry:
  %k = or i32 %x, -256
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_16(i32 %x) {
entry:
  %k = xor i32 %x, 3
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_17(i1 %c, i32 %x) {
entry:
  %k = select i1 %c, i32 4, i32 %x
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_18() {
entry:
  %k = add i32 4, 4
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_19() {
entry:
  %k = add i32 poison, 1
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_20(i32 %x, i32 %y) {
entry:
  %k = call i32 @llvm.ucmp.i32.i32(i32 %x, i32 %y)
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_21(i32 %x) {
entry:
  %k = call i32 @llvm.umin.i32(i32 %x, i32 20)
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 12, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_22(i32 %x) {
entry:
  %k = call i32 @llvm.umin.i32(i32 %x, i32 20)
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n i32 -4, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_23(i32 %x) {
entry:
  %n1 = icmp ult i32 %x, 11
  %k = select i1 %n1, i32 %x, i32 99
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_24(i32 %x) {
entry:
  %n1 = icmp ult i32 %x, 11
  %k = select i1 %n1, i32 99, i32 %x
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_25(i32 %x) {
entry:
  %n1 = icmp ult i32 %x, 3
  %k = select i1 %n1, i32 %x, i32 99
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_26(i32 %x) {
entry:
  %n1 = icmp ult i32 %x, 3
  %k = select i1 %n1, i32 99, i32 %x
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_27(i32 %x) {
entry:
  %n1 = icmp sgt i32 %x, 11
  %k = select i1 %n1, i32 %x, i32 99
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_28(i32 %x) {
entry:
  %n1 = icmp ne i32 %x, 11
  %k = select i1 %n1, i32 %x, i32 99
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @cases_29(i32 %x) {
entry:
  %n1 = icmp ne i32 %x, 11
  %k = select i1 %n1, i32 99, i32 %x
  switch i32 %k, label %out [ i32 4, label %l i32 8, label %n ]
l:
  ret i32 1
n:
  ret i32 2
out:
  ret i32 3
}

define i32 @branch_1(i1 %c, i32 %x, i32 %y) {
entry:
  %n1 = xor i1 %c, true
  br i1 %n1, label %l, label %l
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_2(i1 %c, i32 %x, i32 %y) {
entry:
  %n1 = xor i1 %c, true
  br i1 %n1, label %l, label %n
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_3(i32 %x, i32 %y) {
entry:
  %n1 = icmp ne i32 %x, %y
  br i1 %n1, label %l, label %l
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_4(i32 %x, i32 %y) {
entry:
  %n1 = icmp ne i32 %x, %y
  br i1 %n1, label %l, label %n
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_5(float %f, float %g, i32 %x, i32 %y) {
entry:
  %n1 = fcmp one float %f, %g
  br i1 %n1, label %l, label %l
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_6(float %f, float %g, i32 %x, i32 %y) {
entry:
  %n1 = fcmp one float %f, %g
  br i1 %n1, label %l, label %n
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_7(i32 %x, i32 %y) {
entry:
  %n1 = and i1 true, true
  br i1 %n1, label %l, label %l
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_8(i32 %x, i32 %y) {
entry:
  %n1 = or i1 poison, poison
  br i1 %n1, label %l, label %l
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_9(i32 %x, i32 %y) {
entry:
  %n1 = or i1 poison, poison
  br i1 %n1, label %l, label %n
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_10(i32 %x, i32 %y) {
entry:
  %n1 = freeze i1 undef
  br i1 %n1, label %l, label %l
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_11(i32 %x, i32 %y) {
entry:
  %n1 = freeze i1 undef
  br i1 %n1, label %l, label %n
l:
  %r = select i1 %n1, i32 %x, i32 %y
  ret i32 %r
n:
  %k = zext i1 %n1 to i32
  ret i32 %k
}

define i32 @branch_12(i1 %d, i1 %c) {
entry:
  %k = xor i1 %d, true
  %n1 = select i1 %c, i1 %k, i1 false
  br i1 %n1, label %l, label %n
l:
  ret i32 1
n:
  ret i32 2
}

define i32 @branch_13(i1 %d, i1 %c) {
entry:
  %k = xor i1 %d, true
  %n1 = select i1 %c, i1 %k, i1 false
  br i1 %n1, label %l, label %n, !prof !{!"branch_weights", i32 1, i32 9}
l:
  ret i32 1
n:
  ret i32 2
}

define i32 @branch_14(i1 %d, i1 %c) {
entry:
  %k = xor i1 %d, true
  %n1 = select i1 %c, i1 true, i1 %k
  br i1 %n1, label %l, label %n
l:
  ret i32 1
n:
  ret i32 2
}

define i1 @branch_15(i32 %x) {
entry:
  %n1 = icmp slt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp sgt i32 %x, 3
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_16(i32 %x) {
entry:
  %n1 = icmp slt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp sgt i32 %x, 3
  ret i1 %r
n:
  %k = icmp ult i32 %x, 5
  ret i1 %k
}

define i1 @branch_17(i32 %x) {
entry:
  %n1 = icmp slt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp sgt i32 %x, 3
  br i1 %r, label %n, label %out
out:
  ret i1 true
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_18(i32 %x) {
entry:
  %n1 = icmp slt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp ult i32 %x, 7
  br i1 %r, label %n, label %out
out:
  ret i1 true
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_19(i32 %x) {
entry:
  %n1 = icmp slt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp slt i32 %x, 0
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_20(i32 %x, i32 %y) {
entry:
  %n1 = icmp slt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp sle i32 %x, %y
  br i1 %r, label %n, label %out
out:
  ret i1 true
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_21(i32 %x, i32 %y) {
entry:
  %n1 = icmp slt i32 %x, %y
  br i1 %n1, label %l, label %n
l:
  %r = icmp sle i32 %x, %y
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_22(i32 %x) {
entry:
  %n1 = icmp ugt i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp ult i32 %x, 7
  br i1 %r, label %n, label %out
out:
  ret i1 true
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_23(i32 %x, i32 %y) {
entry:
  %n1 = icmp ugt i32 %x, %y
  br i1 %n1, label %l, label %n
l:
  %r = icmp sle i32 %x, %y
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_24(i32 %x, i32 %y) {
entry:
  %n1 = icmp ugt i32 %x, %y
  br i1 %n1, label %l, label %n
l:
  %r = icmp sle i32 %x, %y
  br i1 %r, label %n, label %out
out:
  ret i1 true
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_25(i32 %x) {
entry:
  %n1 = icmp eq i32 %x, 5
  br i1 %n1, label %l, label %n
l:
  %r = icmp slt i32 %x, 0
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_26(i32 %x, i32 %y) {
entry:
  %n1 = icmp eq i32 %x, %y
  br i1 %n1, label %l, label %n
l:
  %r = icmp sgt i32 %x, 3
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i1 @branch_27(i32 %x, i32 %y) {
entry:
  %n1 = icmp eq i32 %x, %y
  br i1 %n1, label %l, label %n
l:
  %r = icmp sle i32 %x, %y
  ret i1 %r
n:
  %k = icmp sgt i32 %x, 5
  ret i1 %k
}

define i32 @branch_28(i1 %c) {
entry:
  br i1 true, label %l, label %n
l:
  %a = call i32 @ext.get()
  br label %out
n:
  %k = call i32 @ext.get()
  br i1 %c, label %n, label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @branch_29(i1 %c) {
entry:
  br i1 undef, label %l, label %n
l:
  %a = call i32 @ext.get()
  br label %out
n:
  %k = call i32 @ext.get()
  br i1 %c, label %n, label %out
out:
  %r = phi i32 [ %a, %l ], [ %k, %n ]
  ret i32 %r
}

define i32 @branch_30(i32 %x, i1 %c) {
entry:
  %a = udiv i32 %x, 3
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_31(i32 %x, i1 %c) {
entry:
  %a = udiv i32 %x, 3
  br i1 %c, label %l, label %n
l:
  br label %out
out:
  %o = phi i32 [ %a, %l ]
  ret i32 %o
n:
  ret i32 0
}

define i32 @branch_32(i32 %x, ptr %q, i1 %c) {
entry:
  %a = udiv i32 %x, 3
  store i32 0, ptr %q
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_33(i32 %x, i1 %c) {
entry:
  %a = udiv i32 %x, 3
  %k = icmp ne i32 %a, 0
  call void @llvm.assume(i1 %k)
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_34(i32 %x, i1 %c) {
entry:
  %a = udiv i32 %x, 3
  %k = icmp ne i32 %a, 0
  call void @llvm.assume(i1 %k)
  br i1 %c, label %l, label %n
l:
  br label %out
out:
  %o = phi i32 [ %a, %l ]
  ret i32 %o
n:
  ret i32 0
}

define i32 @branch_35(ptr %p, i1 %c) {
entry:
  %a = load i32, ptr %p
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_36(ptr %p, ptr %q, i1 %c) {
entry:
  %a = load i32, ptr %p
  store i32 0, ptr %q
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_37(ptr %p, ptr %q, i1 %c) {
entry:
  %a = load i32, ptr %p
  store i32 0, ptr %q
  br i1 %c, label %l, label %n
l:
  br label %out
out:
  %o = phi i32 [ %a, %l ]
  ret i32 %o
n:
  ret i32 0
}

define i32 @branch_38(ptr %p, i1 %c) {
entry:
  %a = load i32, ptr %p, !invariant.load !{}
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_39(ptr %p, i1 %c) {
entry:
  %a = load i32, ptr %p, !invariant.load !{}
  %k = icmp ne i32 %a, 0
  call void @llvm.assume(i1 %k)
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_40(i1 %c) {
entry:
  %a = call i32 @ext.get() nounwind willreturn memory(read)
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_41(i1 %c) {
entry:
  %a = call i32 @ext.get() nounwind willreturn memory(read)
  %k = icmp ne i32 %a, 0
  call void @llvm.assume(i1 %k)
  br i1 %c, label %l, label %n
l:
  ret i32 %a
n:
  ret i32 0
}

define i32 @branch_42(i1 %c, i32 %x, ptr %p) {
entry:
  br i1 %c, label %l, label %n
l:
  store i32 %x, ptr %p
  unreachable
n:
  ret i32 0
}

define i32 @branch_43(i1 %c) {
entry:
  br i1 %c, label %l, label %n
l:
  call void @ext.call()
  unreachable
n:
  ret i32 0
}

define i32 @branch_44(i1 %c, i32 %x, ptr %p) {
entry:
  br i1 %c, label %l, label %n
l:
  store volatile i32 %x, ptr %p
  unreachable
n:
  ret i32 0
}

define { i32, i8 } @part_1(i32 %x, i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } undef, i32 %x, 0
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = extractvalue { i32, { i32, i8 } } %n, 1
  ret { i32, i8 } %r
}

define i32 @part_2(i32 %x, i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } undef, i32 %x, 0
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = extractvalue { i32, { i32, i8 } } %n, 1, 0
  ret i32 %r
}

define { i32, { i32, i8 } } @part_3(i32 %x, i8 %b, i32 %y) {
  %a = insertvalue { i32, { i32, i8 } } undef, i32 %x, 0
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = insertvalue { i32, { i32, i8 } } %n, i32 %y, 0
  ret { i32, { i32, i8 } } %r
}

define { i32, { i32, i8 } } @part_4(i32 %x, i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } undef, i32 %x, 0
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = freeze { i32, { i32, i8 } } %n
  ret { i32, { i32, i8 } } %r
}

define { i32, i8 } @part_5(i32 %x, i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } undef, i32 %x, 1, 0
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = extractvalue { i32, { i32, i8 } } %n, 1
  ret { i32, i8 } %r
}

define { i32, i8 } @part_6(i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } undef, { i32, i8 } { i32 1, i8 2 }, 1
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = extractvalue { i32, { i32, i8 } } %n, 1
  ret { i32, i8 } %r
}

define { i32, { i32, i8 } } @part_7(i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } undef, { i32, i8 } { i32 1, i8 2 }, 1
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = freeze { i32, { i32, i8 } } %n
  ret { i32, { i32, i8 } } %r
}

define { i32, i8 } @part_8(i8 %b) {
  %a = insertvalue { i32, { i32, i8 } } zeroinitializer, { i32, i8 } { i32 1, i8 2 }, 1
  %n = insertvalue { i32, { i32, i8 } } %a, i8 %b, 1, 1
  %r = extractvalue { i32, { i32, i8 } } %n, 1
  ret { i32, i8 } %r
}

define i32 @part_9({ i32, i32 } %s1, { i32, { i32, i32 } } %s2) {
  %a = insertvalue { i32, { i32, i32 } } %s2, { i32, i32 } %s1, 1
  %r = extractvalue { i32, { i32, i32 } } %a, 1, 1
  ret i32 %r
}

define i32 @part_10({ i32, i32 } %s1, i1 %c) {
  %a = select i1 %c, { i32, i32 } %s1, { i32, i32 } { i32 1, i32 2 }
  %r = extractvalue { i32, i32 } %a, 1
  ret i32 %r
}

define float @part_11(i1 %c, float %g, float %f) {
  %k = select i1 %c, float %g, float %f
  %a = call { float, i32 } @llvm.frexp.f32.i32(float %k)
  %r = extractvalue { float, i32 } %a, 0
  ret float %r
}

define void @unwind_1() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } catch ptr @kind.a catch ptr @kind.a
  resume { ptr, i32 } %r
}

define void @unwind_2() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } cleanup catch ptr null catch ptr @kind.a
  resume { ptr, i32 } %r
}

define void @unwind_3() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } catch ptr @kind.a filter [1 x ptr] [ptr @kind.a]
  resume { ptr, i32 } %r
}

define void @unwind_4() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } cleanup filter [0 x ptr] zeroinitializer catch ptr @kind.b
  resume { ptr, i32 } %r
}

define void @unwind_5() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [3 x ptr] [ptr @kind.a, ptr @kind.b, ptr @kind.a]
  resume { ptr, i32 } %r
}

define void @unwind_6() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [2 x ptr] [ptr @kind.a, ptr @kind.b] filter [1 x ptr] [ptr @kind.a]
  resume { ptr, i32 } %r
}

define void @unwind_7() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [1 x ptr] zeroinitializer filter [2 x ptr] zeroinitializer
  resume { ptr, i32 } %r
}

define void @unwind_8() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [1 x ptr] zeroinitializer filter [2 x ptr] [ptr @kind.a, ptr null]
  resume { ptr, i32 } %r
}

define void @unwind_9() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [1 x ptr] [ptr @kind.b] catch ptr @kind.a filter [2 x ptr] [ptr @kind.a, ptr @one] filter [2 x ptr] zeroinitializer
  resume { ptr, i32 } %r
}

define void @unwind_10() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [3 x ptr] [ptr @kind.a, ptr @kind.b, ptr @one] filter [2 x ptr] [ptr @kind.b, ptr @one] filter [1 x ptr] [ptr @kind.a] filter [2 x ptr] [ptr @one, ptr @kind.a]
  resume { ptr, i32 } %r
}

define void @unwind_11() personality ptr @__gcc_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } catch ptr @kind.a catch ptr @kind.a
  resume { ptr, i32 } %r
}

define void @unwind_12() personality ptr @__gcc_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } cleanup catch ptr null catch ptr @kind.a
  resume { ptr, i32 } %r
}

define void @unwind_13() personality ptr @__gcc_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [1 x ptr] zeroinitializer filter [2 x ptr] zeroinitializer
  resume { ptr, i32 } %r
}

define void @unwind_14() personality ptr @__gcc_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [1 x ptr] zeroinitializer filter [2 x ptr] [ptr @kind.a, ptr null]
  resume { ptr, i32 } %r
}

define void @unwind_15() personality ptr @__gcc_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } filter [1 x ptr] [ptr @kind.b] catch ptr @kind.a filter [2 x ptr] [ptr @kind.a, ptr @one] filter [2 x ptr] zeroinitializer
  resume { ptr, i32 } %r
}

define void @unwind_16() personality ptr @__objc_personality_v0 {
entry:
  invoke void @ext.call() to label %out unwind label %l
out:
  ret void
l:
  %r = landingpad { ptr, i32 } catch ptr @kind.a catch ptr @kind.a
  resume { ptr, i32 } %r
}

define i32 @unwind_17(i1 %c) personality ptr @__gxx_personality_v0 {
entry:
  br i1 %c, label %m1, label %out
m1:
  %a = invoke i32 @ext.get() to label %out unwind label %l
out:
  %o = phi i32 [ %a, %m1 ], [ 3, %entry ]
  %k = add i32 %o, 1
  ret i32 %k
l:
  %r = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %r
}

define i32 @unwind_18(i1 %c) personality ptr @__gxx_personality_v0 {
entry:
  br i1 %c, label %m1, label %out
m1:
  %a = invoke i32 @ext.get() to label %out unwind label %l
out:
  %o = phi i32 [ %a, %m1 ], [ 3, %entry ]
  %k = freeze i32 %o
  ret i32 %k
l:
  %r = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %r
}

define i32 @unwind_19(i1 %c) personality ptr @__gxx_personality_v0 {
entry:
  br i1 %c, label %m1, label %out
m1:
  %a = invoke i32 @ext.get() nounwind to label %out unwind label %l
out:
  %o = phi i32 [ %a, %m1 ], [ 3, %entry ]
  %k = add i32 %o, 1
  ret i32 %k
l:
  %r = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %r
}

define i32 @unwind_20(i1 %c) personality ptr @__gxx_personality_v0 {
entry:
  br i1 %c, label %m1, label %out
m1:
  %a = invoke i32 @ext.get() nounwind to label %out unwind label %l
out:
  %o = phi i32 [ %a, %m1 ], [ 3, %entry ]
  %k = freeze i32 %o
  ret i32 %k
l:
  %r = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %r
}

define i32 @unwind_21(i1 %c) personality ptr @__gxx_personality_v0 {
entry:
  br i1 %c, label %m1, label %out
m1:
  %a = invoke i32 null() to label %out unwind label %l
out:
  %o = phi i32 [ %a, %m1 ], [ 3, %entry ]
  %k = add i32 %o, 1
  ret i32 %k
l:
  %r = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %r
}

define i32 @unwind_22(i1 %c) personality ptr @__gxx_personality_v0 {
entry:
  br i1 %c, label %m1, label %out
m1:
  %a = invoke i32 null() to label %out unwind label %l
out:
  %o = phi i32 [ %a, %m1 ], [ 3, %entry ]
  %k = freeze i32 %o
  ret i32 %k
l:
  %r = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %r
}
