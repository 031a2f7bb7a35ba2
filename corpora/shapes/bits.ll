; Bit manipulation that optimizers recognize.

declare void @ext.use(...)

define i8 @logic_1(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %c
  %v3 = or i8 %a, %c
  %v4 = xor i8 %v3, -1
  %v5 = and i8 %v4, %b
  %v6 = or i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_2(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = or i8 %v1, %c
  %v3 = and i8 %a, %c
  %v4 = xor i8 %v3, -1
  %v5 = or i8 %v4, %b
  %v6 = and i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_3(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %c
  %v3 = or i8 %b, %c
  %v4 = xor i8 %v3, -1
  %v5 = and i8 %v4, %a
  %v6 = or i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_4(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %c
  %v3 = or i8 %a, %c
  %v4 = xor i8 %v3, -1
  %v5 = or i8 %v2, %v4
  ret i8 %v5
}

define i8 @logic_5(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = or i8 %v1, %c
  %v3 = and i8 %a, %c
  %v4 = xor i8 %v3, -1
  %v5 = and i8 %v2, %v4
  ret i8 %v5
}

define i8 @logic_6(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %c
  %v3 = or i8 %b, %c
  %v4 = xor i8 %v3, -1
  %v5 = or i8 %v2, %v4
  ret i8 %v5
}

define i8 @logic_7(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %c
  %v3 = xor i8 %a, %b
  %v4 = and i8 %c, %v3
  %v5 = and i8 %a, %b
  %v6 = or i8 %v4, %v5
  %v7 = xor i8 %v6, -1
  %v8 = or i8 %v2, %v7
  ret i8 %v8
}

define i8 @logic_8(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %c
  %v3 = xor i8 %a, %b
  %v4 = or i8 %c, %v3
  %v5 = xor i8 %v4, -1
  %v6 = or i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_9(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, -1
  %v1 = and i8 %v0, %b
  %v2 = and i8 %v1, %c
  %v3 = or i8 %a, %b
  %v4 = or i8 %v3, %c
  %v5 = xor i8 %v4, -1
  %v6 = or i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_10(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, -1
  %v1 = or i8 %v0, %b
  %v2 = or i8 %v1, %c
  %v3 = and i8 %a, %b
  %v4 = and i8 %v3, %c
  %v5 = xor i8 %v4, -1
  %v6 = and i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_11(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, -1
  %v1 = and i8 %v0, %b
  %v2 = and i8 %v1, %c
  %v3 = or i8 %b, %c
  %v4 = or i8 %v3, %a
  %v5 = xor i8 %v4, -1
  %v6 = or i8 %v2, %v5
  ret i8 %v6
}

define i8 @logic_12(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, -1
  %v1 = and i8 %v0, %b
  %v2 = and i8 %v1, %c
  %v3 = or i8 %a, %b
  %v4 = xor i8 %v3, -1
  %v5 = or i8 %v2, %v4
  ret i8 %v5
}

define i8 @logic_13(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, -1
  %v1 = or i8 %v0, %b
  %v2 = or i8 %v1, %c
  %v3 = and i8 %a, %b
  %v4 = xor i8 %v3, -1
  %v5 = and i8 %v2, %v4
  ret i8 %v5
}

define i8 @logic_14(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = and i8 %v0, %b
  %v2 = or i8 %a, %b
  %v3 = xor i8 %v2, -1
  %v4 = or i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_15(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = or i8 %v0, %b
  %v2 = and i8 %a, %b
  %v3 = xor i8 %v2, -1
  %v4 = and i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_16(i8 %a, i8 %b) {
  %v0 = xor i8 %b, -1
  %v1 = and i8 %a, %v0
  %v2 = xor i8 %a, -1
  %v3 = and i8 %v2, %b
  %v4 = or i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_17(i8 %a, i8 %b) {
  %v0 = xor i8 %b, -1
  %v1 = and i8 %a, %v0
  %v2 = xor i8 %a, -1
  %v3 = and i8 %v2, %b
  %v4 = xor i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_18(i8 %a, i8 %b) {
  %v0 = xor i8 %b, -1
  %v1 = or i8 %a, %v0
  %v2 = xor i8 %a, -1
  %v3 = or i8 %v2, %b
  %v4 = and i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_19(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %b, %c
  %v2 = xor i8 %v1, %a
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_20(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %b, %c
  %v2 = xor i8 %v1, %a
  %v3 = and i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_21(i8 %a, i8 %c, i8 %b) {
  %v0 = xor i8 %a, %c
  %v1 = xor i8 %v0, %b
  %v2 = xor i8 %b, %a
  %v3 = and i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_22(i8 %b, i8 %c, i8 %a) {
  %v0 = or i8 %b, %c
  %v1 = and i8 %v0, %a
  %v2 = or i8 %v1, %b
  ret i8 %v2
}

define i8 @logic_23(i8 %a, i8 %b) {
  %v0 = xor i8 %a, %b
  %v1 = or i8 %a, %b
  %v2 = xor i8 %v1, -1
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_24(i8 %a, i8 %b) {
  %v0 = xor i8 %a, %b
  %v1 = and i8 %a, %b
  %v2 = xor i8 %v1, -1
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_25(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = or i8 %v1, %c
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_26(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = and i8 %v1, %c
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_27(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = and i8 %a, %c
  %v2 = or i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_28(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = or i8 %a, %c
  %v2 = or i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_29(i8 %a, i8 %b) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = xor i8 %v1, %b
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_30(i8 %a, i8 %b) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %a, %b
  %v2 = xor i8 %v1, -1
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_31(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = or i8 %a, %c
  %v3 = or i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_32(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %a, %c
  %v3 = or i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_33(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %v0, %c
  %v2 = or i8 %v1, %a
  ret i8 %v2
}

define i8 @logic_34(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %v0, %c
  %v2 = or i8 %v1, %b
  ret i8 %v2
}

define i8 @logic_35(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %v0, %c
  %v2 = xor i8 %v1, -1
  %v3 = or i8 %v2, %b
  ret i8 %v3
}

define i8 @logic_36(i8 %a, i8 %b, i8 %c, i8 %d) {
  %v0 = and i8 %a, %b
  %v1 = or i8 %v0, %c
  %v2 = xor i8 %a, -1
  %v3 = and i8 %v2, %d
  %v4 = or i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_37(i8 %a, i8 %b, i8 %c, i8 %d) {
  %v0 = and i8 %a, %b
  %v1 = and i8 %v0, %c
  %v2 = or i8 %v1, %d
  %v3 = or i8 %v2, %v0
  ret i8 %v3
}

define i8 @logic_38(i8 %a, i8 %c, i8 %b) {
  %v0 = and i8 %a, %c
  %v1 = or i8 %a, %b
  %v2 = xor i8 %c, %v1
  %v3 = and i8 %b, %v2
  %v4 = or i8 %v0, %v3
  ret i8 %v4
}

define i8 @logic_39(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = and i8 %v0, %c
  %v2 = xor i8 %c, -1
  %v3 = and i8 %a, %v2
  %v4 = or i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_40(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = or i8 %v0, %b
  %v2 = xor i8 %a, %b
  %v3 = and i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_41(i8 %a, i8 %b) {
  %v0 = or i8 %a, %b
  %v1 = and i8 %a, %b
  %v2 = xor i8 %v1, -1
  %v3 = and i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_42(i8 %a, i8 %b) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = xor i8 %v1, %b
  %v3 = and i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_43(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = xor i8 %v1, %c
  %v3 = and i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_44(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %b, -1
  %v1 = and i8 %a, %c
  %v2 = xor i8 %v0, %v1
  %v3 = and i8 %a, %v2
  ret i8 %v3
}

define i8 @logic_45(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %v0, %c
  %v2 = and i8 %a, %v1
  ret i8 %v2
}

define i8 @logic_46(i8 %a, i8 %b) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %v0, -1
  %v2 = xor i8 %a, -1
  %v3 = or i8 %v2, %b
  %v4 = and i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_47(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = or i8 %a, %c
  %v2 = xor i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_48(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = or i8 %a, %c
  %v2 = xor i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_49(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, %b
  %v1 = and i8 %a, %c
  %v2 = xor i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_50(i8 %a, i8 %b) {
  %v0 = xor i8 %b, -1
  %v1 = and i8 %a, %v0
  %v2 = xor i8 %a, -1
  %v3 = xor i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_51(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = or i8 %v0, %b
  %v2 = xor i8 %v1, %a
  ret i8 %v2
}

define i8 @logic_52(i8 %a, i8 %b, i8 %c) {
  %v0 = or i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = and i8 %v1, %c
  %v3 = xor i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_53(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %a, -1
  %v2 = and i8 %v1, %c
  %v3 = xor i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_54(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = xor i8 %v0, %c
  %v2 = or i8 %a, %b
  %v3 = xor i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_55(i8 %x, i8 %y, i8 %m) {
  %v0 = xor i8 %x, %y
  %v1 = xor i8 %m, -1
  %v2 = and i8 %v0, %v1
  %v3 = xor i8 %v2, %y
  ret i8 %v3
}

define i8 @logic_56(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = and i8 %v0, 15
  %v2 = xor i8 %v1, %y
  ret i8 %v2
}

define i8 @logic_57(i8 %a, i8 %b, i8 %c) {
  %v0 = and i8 %a, %b
  %v1 = or i8 %a, %c
  %v2 = xor i8 %v1, -1
  %v3 = or i8 %v0, %v2
  %v4 = xor i8 %v3, -1
  ret i8 %v4
}

define i8 @logic_58(i8 %a, i8 %b, i8 %c) {
  %v0 = xor i8 %a, -1
  %v1 = or i8 %b, %c
  %v2 = and i8 %v0, %v1
  %v3 = xor i8 %v2, -1
  ret i8 %v3
}

define i8 @logic_59(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = add i8 %v0, %b
  %v2 = xor i8 %v1, -1
  ret i8 %v2
}

define i8 @logic_60(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = sub i8 %v0, %b
  %v2 = xor i8 %v1, -1
  ret i8 %v2
}

define i8 @logic_61(i8 %n) {
  %v0 = lshr i8 100, %n
  %v1 = xor i8 %v0, -1
  ret i8 %v1
}

define i8 @logic_62(i8 %n) {
  %v0 = ashr i8 -100, %n
  %v1 = xor i8 %v0, -1
  ret i8 %v1
}

define i1 @logic_63(i8 %a, i8 %b, i8 %c, i8 %d, i1 %p) {
  %v0 = icmp eq i8 %a, %b
  %v1 = icmp ult i8 %c, %d
  %v2 = select i1 %p, i1 %v0, i1 %v1
  %v3 = xor i1 %v2, true
  ret i1 %v3
}

define i8 @logic_64(i8 %a, i8 %b) {
  %v0 = xor i8 %a, -1
  %v1 = call i8 @llvm.smax.i8(i8 %v0, i8 %b)
  %v2 = xor i8 %v1, -1
  ret i8 %v2
}

define i16 @logic_65(<2 x i1> %p) {
  %v0 = sext <2 x i1> %p to <2 x i8>
  %v1 = bitcast <2 x i8> %v0 to i16
  %v2 = xor i16 %v1, -1
  ret i16 %v2
}

define i16 @logic_66(<2 x i8> %x) {
  %v0 = xor <2 x i8> %x, splat (i8 -1)
  %v1 = bitcast <2 x i8> %v0 to i16
  %v2 = xor i16 %v1, -1
  ret i16 %v2
}

define i8 @logic_67(i8 %a, i8 %b) {
  %v0 = sub nsw i8 %a, %b
  %v1 = ashr i8 %v0, 7
  %v2 = xor i8 %v1, -1
  ret i8 %v2
}

define i1 @logic_68(i1 %q, i1 %p) {
  %v0 = xor i1 %p, true
  %v1 = select i1 %v0, i1 %q, i1 false
  %v2 = xor i1 %v1, true
  ret i1 %v2
}

define i1 @logic_69(i1 %q, i1 %p) {
  %v0 = xor i1 %p, true
  %v1 = select i1 %v0, i1 true, i1 %q
  %v2 = xor i1 %v1, true
  ret i1 %v2
}

define i1 @logic_70(i8 %a, i8 %c, i8 %b, i8 %d) {
  %v0 = icmp eq i8 %a, %b
  %v1 = icmp ult i8 %c, %d
  %v2 = and i1 %v0, %v1
  %v3 = select i1 %v2, i8 %a, i8 %c
  call void (...) @ext.use(i8 %v3)
  %v5 = xor i1 %v2, true
  ret i1 %v5
}

define i8 @logic_71(i1 %p, i8 %a, i8 %b, i8 %c, i8 %d) {
  %v0 = xor i1 %p, true
  %v1 = icmp eq i8 %a, %b
  %v2 = and i1 %v0, %v1
  %v3 = select i1 %v2, i8 %c, i8 %d
  ret i8 %v3
}

define i8 @logic_72(i1 %p, i8 %a, i8 %b, i8 %c, i8 %d) {
  %v0 = xor i1 %p, true
  %v1 = icmp eq i8 %a, %b
  %v2 = or i1 %v0, %v1
  %v3 = select i1 %v2, i8 %c, i8 %d
  ret i8 %v3
}

define i8 @logic_73(i8 %a, i8 %b, i1 %p, i8 %c, i8 %d) {
  %v0 = icmp eq i8 %a, %b
  %v1 = xor i1 %p, true
  %v2 = select i1 %v1, i1 %v0, i1 false
  %v3 = select i1 %v2, i8 %c, i8 %d
  ret i8 %v3
}

define i8 @logic_74(i8 %a, i8 %b, i1 %p, i8 %c, i8 %d) {
  %v0 = icmp eq i8 %a, %b
  %v1 = xor i1 %p, true
  %v2 = select i1 %v1, i1 true, i1 %v0
  %v3 = select i1 %v2, i8 %c, i8 %d
  ret i8 %v3
}

define i8 @logic_75(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = add i8 %x, %v0
  %v2 = xor i8 %v1, %v0
  ret i8 %v2
}

define i8 @logic_76(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = xor i8 %x, %v0
  %v2 = sub i8 %v1, %v0
  ret i8 %v2
}

define i8 @logic_77(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = xor i8 %x, %v0
  %v2 = sub i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_78(i8 %y, i8 %x) {
  %v0 = sub nsw i8 %y, %x
  %v1 = ashr i8 %v0, 7
  %v2 = and i8 %v1, %x
  ret i8 %v2
}

define i8 @logic_79(i8 %y, i8 %x) {
  %v0 = sub nsw i8 %y, %x
  %v1 = ashr i8 %v0, 7
  %v2 = or i8 %v1, %x
  ret i8 %v2
}

define i8 @logic_80(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = ashr i8 %v0, 7
  %v2 = or i8 %v1, %x
  ret i8 %v2
}

define i8 @logic_81(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = sub i8 0, %x
  %v2 = lshr i8 %v1, 7
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_82(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = icmp sgt i8 %x, 0
  %v2 = zext i1 %v1 to i8
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_83(i8 %x, i8 %y) {
  %v0 = ashr i8 %x, 7
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %v1, %y
  ret i8 %v2
}

define i8 @logic_84(i8 %x, i8 %y) {
  %v0 = ashr i8 %x, 7
  %v1 = sub i8 0, %v0
  %v2 = and i8 %v1, %y
  ret i8 %v2
}

define i8 @logic_85(i4 %x, i8 %y) {
  %v0 = ashr i4 %x, 3
  %v1 = sext i4 %v0 to i8
  %v2 = and i8 %v1, %y
  ret i8 %v2
}

define i8 @logic_86(i8 %n, i8 %y) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = and i8 %v1, %y
  ret i8 %v2
}

define i8 @logic_87(i8 %n) {
  %v0 = shl i8 4, %n
  %v1 = and i8 %v0, 16
  ret i8 %v1
}

define i8 @logic_88(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = and i8 %v0, 16
  ret i8 %v1
}

define i8 @logic_89(i8 %n) {
  %v0 = shl i8 2, %n
  %v1 = lshr i8 %v0, 3
  %v2 = and i8 %v1, 4
  ret i8 %v2
}

define i8 @logic_90(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = shl i8 %v0, 2
  %v2 = and i8 %v1, 16
  ret i8 %v2
}

define i8 @logic_91(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, 16
  ret i8 %v1
}

define i8 @logic_92(i8 %x, i8 %y) {
  %v0 = and i8 %x, 1
  %v1 = sub i8 0, %v0
  %v2 = and i8 %v1, %y
  ret i8 %v2
}

define i8 @logic_93(i4 %x, i8 %y) {
  %v0 = zext i4 %x to i8
  %v1 = add i8 %v0, %y
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_94(i4 %x) {
  %v0 = zext i4 %x to i8
  %v1 = add i8 %v0, 3
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_95(i4 %x, i8 %y) {
  %v0 = zext i4 %x to i8
  %v1 = sub i8 %v0, %y
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_96(i4 %x) {
  %v0 = zext i4 %x to i8
  %v1 = mul i8 %v0, 3
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_97(i4 %x, i8 %y) {
  %v0 = zext i4 %x to i8
  %v1 = or i8 %v0, %y
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_98(i4 %x) {
  %v0 = zext i4 %x to i8
  %v1 = or i8 %v0, 3
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_99(i4 %x) {
  %v0 = zext i4 %x to i8
  %v1 = xor i8 %v0, 3
  %v2 = and i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_100(i4 %x, i4 %n) {
  %v0 = lshr i4 %x, %n
  %v1 = zext i4 %v0 to i8
  %v2 = and i8 %v1, 1
  ret i8 %v2
}

define i8 @logic_101(i4 %x) {
  %v0 = ashr i4 %x, 2
  %v1 = sext i4 %v0 to i8
  %v2 = and i8 %v1, 63
  ret i8 %v2
}

define i8 @logic_102(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = lshr i8 %x, 4
  %v2 = or i8 %v1, %x
  %v3 = or i8 %v0, %v2
  %v4 = and i8 %v3, 1
  ret i8 %v4
}

define i8 @logic_103(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = lshr i8 %x, 4
  %v2 = and i8 %v1, %x
  %v3 = and i8 %v0, %v2
  %v4 = and i8 %v3, 1
  ret i8 %v4
}

define i8 @logic_104(i8 %x, i8 %y) {
  %v0 = or i8 %x, 16
  %v1 = xor i8 %v0, %y
  %v2 = and i8 %v1, 15
  ret i8 %v2
}

define i8 @logic_105(i8 %x, i8 %y) {
  %v0 = and i8 %x, 15
  %v1 = and i8 %y, 16
  %v2 = or i8 %x, %v1
  %v3 = and i8 %v2, -16
  %v4 = or i8 %v0, %v3
  ret i8 %v4
}

define i8 @logic_106(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = and i8 %v0, 15
  %v2 = and i8 %y, -16
  %v3 = or i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_107(i8 %x, i8 %y) {
  %v0 = shl i8 %y, 4
  %v1 = add i8 %x, %v0
  %v2 = and i8 %v1, -16
  %v3 = and i8 %x, 15
  %v4 = or i8 %v2, %v3
  ret i8 %v4
}

define i8 @logic_108(i8 %x) {
  %v0 = mul i8 %x, 2
  %v1 = add i8 %x, %v0
  %v2 = mul nuw i8 %x, 4
  %v3 = or i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_109(i8 %x, i8 %y) {
  %v0 = mul i8 %x, %y
  %v1 = or disjoint i8 %v0, %x
  ret i8 %v1
}

define i8 @logic_110(i8 %x, i8 %y) {
  %v0 = or i8 %x, 5
  %v1 = or i8 %v0, %y
  ret i8 %v1
}

define i8 @logic_111(i8 %x) {
  %v0 = xor i8 %x, 5
  %v1 = or i8 %v0, 6
  ret i8 %v1
}

define i8 @logic_112(i8 %x, i1 %p, i8 %y) {
  %v0 = select i1 %p, i8 %x, i8 0
  %v1 = select i1 %p, i8 0, i8 %y
  %v2 = or i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_113(i8 %x) {
  %v0 = add i8 %x, 112
  %v1 = or i8 %v0, 15
  ret i8 %v1
}

define i8 @logic_114(i8 %x) {
  %v0 = add i8 %x, 112
  %v1 = and i8 %v0, -16
  ret i8 %v1
}

define i8 @logic_115(i8 %x) {
  %v0 = add i8 %x, 112
  %v1 = xor i8 %v0, 31
  ret i8 %v1
}

define i8 @logic_116(i8 %n) {
  %v0 = shl i8 3, %n
  %v1 = add i8 %n, 2
  %v2 = shl i8 5, %v1
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_117(i8 %n) {
  %v0 = lshr i8 3, %n
  %v1 = add i8 %n, 2
  %v2 = lshr i8 5, %v1
  %v3 = or i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_118(i8 %n) {
  %v0 = shl i8 -3, %n
  %v1 = add i8 %n, 1
  %v2 = shl i8 -50, %v1
  %v3 = add i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_119(i8 %n) {
  %v0 = lshr i8 -3, %n
  %v1 = add i8 %n, 1
  %v2 = lshr i8 -50, %v1
  %v3 = add i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_120(i8 %n) {
  %v0 = ashr i8 -3, %n
  %v1 = add i8 %n, 1
  %v2 = ashr i8 -50, %v1
  %v3 = add i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_121(i8 %x, i8 %n, i8 %z, i8 %y) {
  %v0 = shl i8 %x, %n
  %v1 = and i8 %v0, %z
  %v2 = shl i8 %y, %n
  %v3 = and i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_122(i8 %x, i8 %y) {
  %v0 = shl i8 %x, 2
  %v1 = add i8 %v0, 8
  %v2 = shl i8 %v1, 2
  %v3 = shl i8 %y, 2
  %v4 = and i8 %v2, %v3
  ret i8 %v4
}

define i8 @logic_123(i8 %x, i8 %y) {
  %v0 = shl i8 %x, 2
  %v1 = add i8 %v0, 8
  %v2 = shl i8 %v1, 2
  %v3 = shl i8 %y, 2
  %v4 = or i8 %v2, %v3
  ret i8 %v4
}

define i8 @logic_124(i8 %x, i8 %n, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = ashr i8 %v0, %n
  %v2 = ashr i8 %y, %n
  %v3 = and i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_125(i8 %x, i8 %n, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = ashr i8 %v0, %n
  %v2 = ashr i8 %y, %n
  %v3 = xor i8 %v1, %v2
  ret i8 %v3
}

define i8 @logic_126(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 7
  %v1 = icmp sgt i8 %y, -1
  %v2 = zext i1 %v1 to i8
  %v3 = and i8 %v0, %v2
  ret i8 %v3
}

define i8 @logic_127(i8 %a, i8 %b, i8 %c) {
  %v0 = icmp eq i8 %a, %b
  %v1 = zext i1 %v0 to i8
  %v2 = icmp ult i8 %a, %c
  %v3 = zext i1 %v2 to i8
  %v4 = and i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_128(i8 %a, i8 %b, i8 %c) {
  %v0 = icmp eq i8 %a, %b
  %v1 = zext i1 %v0 to i8
  %v2 = icmp ult i8 %a, %c
  %v3 = zext i1 %v2 to i8
  %v4 = or i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_129(i8 %a, i8 %b, i8 %c) {
  %v0 = icmp eq i8 %a, %b
  %v1 = zext i1 %v0 to i8
  %v2 = icmp ult i8 %a, %c
  %v3 = zext i1 %v2 to i8
  %v4 = xor i8 %v1, %v3
  ret i8 %v4
}

define i8 @logic_130(i4 %x, i2 %y) {
  %v0 = zext i4 %x to i8
  %v1 = zext i2 %y to i8
  %v2 = and i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_131(i4 %x, i2 %y) {
  %v0 = zext i4 %x to i8
  %v1 = zext i2 %y to i8
  %v2 = or i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_132(i4 %x, i2 %y) {
  %v0 = sext i4 %x to i8
  %v1 = sext i2 %y to i8
  %v2 = and i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_133(i4 %x, i2 %y) {
  %v0 = sext i4 %x to i8
  %v1 = sext i2 %y to i8
  %v2 = or i8 %v0, %v1
  ret i8 %v2
}

define i8 @logic_134(i8 %x) {
  %v0 = xor i8 %x, 16
  %v1 = lshr i8 %v0, 2
  %v2 = xor i8 %v1, 3
  ret i8 %v2
}

define i8 @logic_135(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = xor i8 %v0, 5
  ret i8 %v1
}

define i8 @logic_136(i16 %x) {
  %v0 = ashr i16 %x, 15
  %v1 = trunc i16 %v0 to i8
  %v2 = xor i8 %v1, 5
  ret i8 %v2
}

define i8 @logic_137(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = xor i8 %v0, -4
  ret i8 %v1
}

define i8 @logic_138(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = xor i8 %v0, 63
  ret i8 %v1
}

define i8 @logic_139(i8 %x) {
  %v0 = sub i8 5, %x
  %v1 = xor i8 %v0, -128
  ret i8 %v1
}

define i8 @logic_140(i8 %x) {
  %v0 = shl nuw i8 1, %x
  %v1 = call i8 @llvm.ctlz.i8(i8 %v0, i1 true)
  %v2 = xor i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_141(i8 %x) {
  %v0 = shl nuw i8 1, %x
  %v1 = call i8 @llvm.cttz.i8(i8 %v0, i1 true)
  %v2 = xor i8 %v1, 7
  ret i8 %v2
}

define i8 @logic_142(i8 %a, i1 %p) {
  %v0 = xor i8 %a, -1
  %v1 = select i1 %p, i8 %v0, i8 4
  %v2 = xor i8 %v1, -1
  ret i8 %v2
}

define <2 x i64> @blend_1(<4 x i1> %p, <2 x i64> %x, <2 x i64> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = bitcast <4 x i32> %v0 to <2 x i64>
  %v2 = and <2 x i64> %v1, %x
  %v3 = xor <4 x i1> %p, splat (i1 true)
  %v4 = sext <4 x i1> %v3 to <4 x i32>
  %v5 = bitcast <4 x i32> %v4 to <2 x i64>
  %v6 = and <2 x i64> %v5, %y
  %v7 = or <2 x i64> %v2, %v6
  ret <2 x i64> %v7
}

define <2 x i64> @blend_2(<4 x i1> %p, <2 x i64> %x, <2 x i64> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = bitcast <4 x i32> %v0 to <2 x i64>
  %v2 = and <2 x i64> %v1, %x
  %v3 = xor <2 x i64> %v1, splat (i64 -1)
  %v4 = and <2 x i64> %v3, %y
  %v5 = or <2 x i64> %v2, %v4
  ret <2 x i64> %v5
}

define <8 x i16> @blend_3(<4 x i1> %p, <8 x i16> %x, <8 x i16> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = bitcast <4 x i32> %v0 to <8 x i16>
  %v2 = and <8 x i16> %v1, %x
  %v3 = xor <8 x i16> %v1, splat (i16 -1)
  %v4 = and <8 x i16> %v3, %y
  %v5 = or <8 x i16> %v2, %v4
  ret <8 x i16> %v5
}

define <4 x i32> @blend_4(<4 x i32> %x, <4 x i32> %y) {
  %v0 = and <4 x i32> %x, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = and <4 x i32> %y, <i32 0, i32 -1, i32 0, i32 -1>
  %v2 = or <4 x i32> %v0, %v1
  ret <4 x i32> %v2
}

define <4 x i32> @blend_5(<4 x i1> %p, <4 x i32> %x, <4 x i32> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = xor <4 x i32> %v0, <i32 -1, i32 0, i32 -1, i32 0>
  %v2 = and <4 x i32> %v1, %x
  %v3 = xor <4 x i32> %v0, <i32 0, i32 -1, i32 0, i32 -1>
  %v4 = and <4 x i32> %v3, %y
  %v5 = or <4 x i32> %v2, %v4
  ret <4 x i32> %v5
}

define <4 x i32> @blend_6(<4 x i32> %m, <4 x i32> %x, <4 x i32> %y) {
  %v0 = ashr <4 x i32> %m, splat (i32 31)
  %v1 = and <4 x i32> %v0, %x
  %v2 = xor <4 x i32> %v0, splat (i32 -1)
  %v3 = and <4 x i32> %v2, %y
  %v4 = or <4 x i32> %v1, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @blend_7(<4 x i1> %p, <4 x i32> %x, <4 x i32> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = and <4 x i32> %v0, %x
  %v2 = or <4 x i32> %v0, %y
  %v3 = xor <4 x i32> %v2, splat (i32 -1)
  %v4 = or <4 x i32> %v1, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @blend_8(<4 x i1> %p, <4 x i32> %x, <4 x i32> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = or <4 x i32> %v0, %x
  %v2 = xor <4 x i32> %v0, splat (i32 -1)
  %v3 = or <4 x i32> %v2, %y
  %v4 = and <4 x i32> %v1, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @blend_9(<4 x i1> %p, <4 x float> %x, <4 x i32> %y) {
  %v0 = sext <4 x i1> %p to <4 x i32>
  %v1 = bitcast <4 x float> %x to <4 x i32>
  %v2 = and <4 x i32> %v0, %v1
  %v3 = xor <4 x i1> %p, splat (i1 true)
  %v4 = sext <4 x i1> %v3 to <4 x i32>
  %v5 = and <4 x i32> %v4, %y
  %v6 = or <4 x i32> %v2, %v5
  %v7 = bitcast <4 x i32> %v6 to <4 x i32>
  ret <4 x i32> %v7
}

define i32 @bytes_1(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = shl i32 %x, 8
  %v2 = and i32 %v1, 16711680
  %v3 = or i32 %v0, %v2
  %v4 = lshr i32 %x, 8
  %v5 = and i32 %v4, 65280
  %v6 = lshr i32 %x, 24
  %v7 = or i32 %v5, %v6
  %v8 = or i32 %v3, %v7
  ret i32 %v8
}

define i32 @bytes_2(i16 %a, i16 %b) {
  %v0 = call i16 @llvm.bswap.i16(i16 %a)
  %v1 = zext i16 %v0 to i32
  %v2 = shl i32 %v1, 16
  %v3 = call i16 @llvm.bswap.i16(i16 %b)
  %v4 = zext i16 %v3 to i32
  %v5 = or i32 %v2, %v4
  ret i32 %v5
}

define i32 @bytes_3(i16 %a, i16 %b) {
  %v0 = call i16 @llvm.bitreverse.i16(i16 %a)
  %v1 = zext i16 %v0 to i32
  %v2 = shl i32 %v1, 16
  %v3 = call i16 @llvm.bitreverse.i16(i16 %b)
  %v4 = zext i16 %v3 to i32
  %v5 = or i32 %v2, %v4
  ret i32 %v5
}

define i32 @bytes_4(i16 %a) {
  %v0 = ashr i16 %a, 15
  %v1 = zext i16 %v0 to i32
  %v2 = shl i32 %v1, 16
  %v3 = zext i16 %a to i32
  %v4 = or i32 %v2, %v3
  ret i32 %v4
}

define i32 @bytes_5(i32 %x) {
  %v0 = shl i32 %x, 8
  %v1 = and i32 %v0, 65280
  %v2 = lshr i32 %x, 8
  %v3 = and i32 %v2, 255
  %v4 = or i32 %v1, %v3
  ret i32 %v4
}

define i32 @bytes_6(i8 %a, i24 %b) {
  %v0 = zext i8 %a to i32
  %v1 = shl i32 %v0, 24
  %v2 = zext i24 %b to i32
  %v3 = or i32 %v1, %v2
  call void (...) @ext.use(i32 %v3)
  %v5 = zext i24 %b to i32
  %v6 = shl i32 %v5, 8
  %v7 = zext i8 %a to i32
  %v8 = or i32 %v6, %v7
  ret i32 %v8
}

define i32 @bytes_7(<4 x i8> %v) {
  %v0 = extractelement <4 x i8> %v, i64 0
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <4 x i8> %v, i64 1
  %v3 = zext i8 %v2 to i32
  %v4 = shl nuw i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @bytes_8(<4 x i8> %v) {
  %v0 = shufflevector <4 x i8> %v, <4 x i8> zeroinitializer, <4 x i32> <i32 0, i32 4, i32 4, i32 4>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = extractelement <4 x i8> %v, i64 1
  %v3 = zext i8 %v2 to i32
  %v4 = shl nuw i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @bytes_9(<4 x i8> %v) {
  %v0 = shufflevector <4 x i8> %v, <4 x i8> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 4, i32 4>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = shufflevector <4 x i8> %v, <4 x i8> zeroinitializer, <4 x i32> <i32 4, i32 4, i32 2, i32 3>
  %v3 = bitcast <4 x i8> %v2 to i32
  %v4 = or disjoint i32 %v1, %v3
  ret i32 %v4
}

define i32 @bytes_10(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = zext i8 %v1 to i32
  %v3 = shl nuw i32 %v2, 16
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = zext i8 %v5 to i32
  %v7 = shl nuw i32 %v6, 8
  %v8 = or disjoint i32 %y, %v7
  %v9 = or disjoint i32 %v3, %v8
  ret i32 %v9
}

define i32 @bytes_11(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @bytes_12(i32 %x) {
  %v0 = and i32 %x, 3
  %v1 = mul i32 %v0, 72
  %v2 = and i32 %x, 4
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i32 288, i32 0
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @bytes_13(i32 %x) {
  %v0 = and i32 %x, 3
  %v1 = mul nuw nsw i32 %v0, 72
  %v2 = and i32 %x, 12
  %v3 = mul nuw nsw i32 %v2, 72
  %v4 = or disjoint i32 %v1, %v3
  ret i32 %v4
}

define i32 @bytes_14(i32 %y, i32 %x) {
  %v0 = and i32 %x, 3
  %v1 = mul i32 %v0, 72
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 12
  %v4 = mul i32 %v3, 72
  %v5 = or disjoint i32 %v2, %v4
  ret i32 %v5
}

define i32 @bytes_15(i32 %x, i32 %y) {
  %v0 = and i32 %x, 12
  %v1 = mul i32 %v0, 72
  %v2 = trunc i32 %x to i1
  %v3 = select i1 %v2, i32 72, i32 0
  %v4 = or disjoint i32 %v3, %y
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @bytes_16(i32 %x) {
  %v0 = shl i32 %x, 8
  %v1 = call i32 @llvm.bswap.i32(i32 %v0)
  ret i32 %v1
}

define i32 @bytes_17(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = call i32 @llvm.bswap.i32(i32 %v0)
  ret i32 %v1
}

define i32 @bytes_18(i32 %x) {
  %v0 = and i32 %x, 65280
  %v1 = call i32 @llvm.bswap.i32(i32 %v0)
  ret i32 %v1
}

define i32 @bytes_19(i64 %x) {
  %v0 = call i64 @llvm.bswap.i64(i64 %x)
  %v1 = trunc i64 %v0 to i32
  %v2 = call i32 @llvm.bswap.i32(i32 %v1)
  ret i32 %v2
}

define i32 @bytes_20(i1 %p) {
  %v0 = zext i1 %p to i32
  %v1 = call i32 @llvm.bitreverse.i32(i32 %v0)
  ret i32 %v1
}

define i32 @bytes_21(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = xor i32 %v0, %y
  %v2 = call i32 @llvm.bswap.i32(i32 %v1)
  ret i32 %v2
}

define i32 @bytes_22(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = xor i32 %v0, %y
  %v2 = call i32 @llvm.bitreverse.i32(i32 %v1)
  ret i32 %v2
}

define i32 @bytes_23(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = and i32 %v0, 7
  ret i32 %v1
}

define i32 @bytes_24(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = call i32 @llvm.bswap.i32(i32 %y)
  %v2 = and i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_25(i32 %x) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = and i32 %v0, 7
  ret i32 %v1
}

define i32 @bytes_26(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = call i32 @llvm.bitreverse.i32(i32 %y)
  %v2 = and i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_27(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = or i32 %v0, 7
  ret i32 %v1
}

define i32 @bytes_28(i32 %x) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = or i32 %v0, 7
  ret i32 %v1
}

define i32 @bytes_29(i32 %a, i32 %b, i32 %n, i32 %c, i32 %d) {
  %v0 = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 %n)
  %v1 = call i32 @llvm.fshl.i32(i32 %c, i32 %d, i32 %n)
  %v2 = and i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_30(i32 %a, i32 %b, i32 %n, i32 %c, i32 %d) {
  %v0 = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 %n)
  %v1 = call i32 @llvm.fshl.i32(i32 %c, i32 %d, i32 %n)
  %v2 = or i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_31(i32 %x, i32 %n) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 0, i32 %n)
  %v1 = shl i32 %x, %n
  %v2 = or i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_32(i32 %x, i32 %y, i32 %n) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 %n)
  %v1 = shl i32 %x, %n
  %v2 = or i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_33(i32 %x, i32 %y, i32 %n) {
  %v0 = call i32 @llvm.fshr.i32(i32 %x, i32 %y, i32 %n)
  %v1 = lshr i32 %y, %n
  %v2 = or i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_34(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 5)
  %v1 = call i32 @llvm.fshl.i32(i32 %y, i32 %x, i32 27)
  %v2 = or i32 %v0, %v1
  ret i32 %v2
}

define i32 @bytes_35(i32 %x, i8 %n) {
  %v0 = and i8 %n, 31
  %v1 = zext i8 %v0 to i32
  %v2 = shl i32 %x, %v1
  %v3 = sub i8 0, %n
  %v4 = and i8 %v3, 31
  %v5 = zext i8 %v4 to i32
  %v6 = lshr i32 %x, %v5
  %v7 = or i32 %v2, %v6
  ret i32 %v7
}

define i32 @bytes_36(i32 %x, i8 %n) {
  %v0 = and i8 %n, 31
  %v1 = zext i8 %v0 to i32
  %v2 = shl i32 %x, %v1
  %v3 = and i8 %n, 31
  %v4 = zext i8 %v3 to i32
  %v5 = sub i32 0, %v4
  %v6 = and i32 %v5, 31
  %v7 = lshr i32 %x, %v6
  %v8 = or i32 %v2, %v7
  ret i32 %v8
}

define i32 @bytes_37(i32 %x, i32 %n) {
  %v0 = and i32 %n, 31
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 0, %n
  %v3 = lshr i32 %x, %v2
  %v4 = or i32 %v1, %v3
  ret i32 %v4
}

define i32 @bytes_38(i32 %x, i32 %n) {
  %v0 = shl i32 %x, %n
  %v1 = sub i32 0, %n
  %v2 = and i32 %v1, 31
  %v3 = lshr i32 %x, %v2
  %v4 = or i32 %v0, %v3
  ret i32 %v4
}

define i32 @bytes_39(i32 %x, i32 %n, i32 %y) {
  %v0 = and i32 %n, 31
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 32, %v0
  %v3 = lshr i32 %y, %v2
  %v4 = or i32 %v1, %v3
  ret i32 %v4
}

define i8 @bytes_40(i8 %x, i32 %n) {
  %v0 = zext i8 %x to i32
  %v1 = and i32 %n, 7
  %v2 = shl i32 %v0, %v1
  %v3 = zext i8 %x to i32
  %v4 = sub i32 0, %n
  %v5 = and i32 %v4, 7
  %v6 = lshr i32 %v3, %v5
  %v7 = or i32 %v2, %v6
  %v8 = trunc i32 %v7 to i8
  ret i8 %v8
}

define i8 @bytes_41(i8 %x, i8 %n) {
  %v0 = zext i8 %x to i32
  %v1 = and i8 %n, 7
  %v2 = zext i8 %v1 to i32
  %v3 = shl i32 %v0, %v2
  %v4 = zext i8 %x to i32
  %v5 = sub i8 0, %n
  %v6 = and i8 %v5, 7
  %v7 = zext i8 %v6 to i32
  %v8 = lshr i32 %v4, %v7
  %v9 = or i32 %v3, %v8
  %v10 = trunc i32 %v9 to i8
  ret i8 %v10
}

define i8 @bytes_42(i32 %y, i32 %n, i8 %x) {
  %v0 = and i32 %n, 7
  %v1 = shl i32 %y, %v0
  %v2 = zext i8 %x to i32
  %v3 = sub i32 8, %v0
  %v4 = lshr i32 %v2, %v3
  %v5 = or i32 %v1, %v4
  %v6 = trunc i32 %v5 to i8
  ret i8 %v6
}

define i32 @bytes_43(i32 %x, i32 %n, i32 %y) {
  %v0 = shl i32 %x, %n
  %v1 = sub i32 32, %n
  %v2 = lshr i32 %y, %v1
  %v3 = or i32 %v0, %v2
  %v4 = icmp eq i32 %n, 0
  %v5 = select i1 %v4, i32 %x, i32 %v3
  ret i32 %v5
}

define i32 @bytes_44(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 37)
  ret i32 %v0
}

define i32 @bytes_45(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshr.i32(i32 %x, i32 %y, i32 0)
  ret i32 %v0
}

define i32 @bytes_46(i32 %x) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 0, i32 5)
  ret i32 %v0
}

define i32 @bytes_47(i32 %x) {
  %v0 = call i32 @llvm.fshr.i32(i32 0, i32 %x, i32 5)
  ret i32 %v0
}

define i32 @bytes_48(i32 %x, i32 %n) {
  %v0 = sub i32 32, %n
  %v1 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %v0)
  ret i32 %v1
}

define i16 @bytes_49(i16 %x) {
  %v0 = call i16 @llvm.fshl.i16(i16 %x, i16 %x, i16 8)
  ret i16 %v0
}

define i32 @bytes_50(i32 %x) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 3)
  %v1 = call i32 @llvm.fshl.i32(i32 %v0, i32 %v0, i32 7)
  ret i32 %v1
}

define i32 @bytes_51(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 8)
  %v1 = and i32 %v0, 255
  ret i32 %v1
}

define i32 @bytes_52(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 8)
  %v1 = and i32 %v0, -256
  ret i32 %v1
}

define i32 @bytes_53(i32 %x) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 8)
  %v1 = and i32 %v0, 240
  ret i32 %v1
}

define i1 @bytes_54(i32 %x, i32 %n) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %v1 = icmp eq i32 %v0, 0
  ret i1 %v1
}

define i1 @bytes_55(i32 %x, i32 %n) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %v1 = icmp ne i32 %v0, -1
  ret i1 %v1
}

define i1 @bytes_56(i32 %x, i32 %n, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %v1 = call i32 @llvm.fshl.i32(i32 %y, i32 %y, i32 %n)
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @bytes_57(i32 %x, i32 %n, i32 %y, i32 %m) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %v1 = call i32 @llvm.fshl.i32(i32 %y, i32 %y, i32 %m)
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @bytes_58(i32 %x) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 3)
  %v1 = icmp eq i32 %v0, 77
  ret i1 %v1
}

define i1 @bytes_59(i32 %x, i32 %n) {
  %v0 = shl i32 %x, %n
  %v1 = sub i32 32, %n
  %v2 = lshr i32 %x, %v1
  %v3 = or i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @bytes_60(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 5
  %v1 = lshr i32 %y, 27
  %v2 = or i32 %v0, %v1
  %v3 = icmp eq i32 %v2, 0
  ret i1 %v3
}

define i1 @bytes_61(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 5)
  %v1 = or i32 %v0, %x
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @bytes_62(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = call i32 @llvm.bswap.i32(i32 %y)
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @bytes_63(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = icmp eq i32 %v0, 77
  ret i1 %v1
}

define i1 @bytes_64(i32 %x) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = icmp eq i32 %v0, 77
  ret i1 %v1
}

define i32 @shift_1(i32 %x, i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = add i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = sub i32 32, %n
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shift_2(i32 %x, i32 %n) {
  %v0 = add i32 %n, -1
  %v1 = shl i32 -1, %v0
  %v2 = xor i32 %v1, -1
  %v3 = and i32 %x, %v2
  %v4 = sub i32 32, %n
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i32 @shift_3(i32 %x, i32 %n) {
  %v0 = lshr i32 -1, %n
  %v1 = and i32 %x, %v0
  %v2 = shl i32 %v1, %n
  ret i32 %v2
}

define i32 @shift_4(i32 %x, i32 %n) {
  %v0 = lshr i32 -1, %n
  %v1 = and i32 %x, %v0
  %v2 = add i32 %n, -1
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shift_5(i32 %x, i32 %n) {
  %v0 = shl i32 %x, %n
  %v1 = lshr i32 %v0, %n
  %v2 = shl i32 %v1, %n
  ret i32 %v2
}

define i32 @shift_6(i32 %x, i32 %n) {
  %v0 = shl i32 %x, %n
  %v1 = ashr i32 %v0, %n
  %v2 = add i32 %n, -1
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shift_7(i64 %x, i32 %n) {
  %v0 = zext i32 %n to i64
  %v1 = lshr i64 -1, %v0
  %v2 = and i64 %x, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = add i32 %n, -32
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i32 @shift_8(i64 %x, i32 %n) {
  %v0 = zext i32 %n to i64
  %v1 = shl i64 1, %v0
  %v2 = add i64 %v1, -1
  %v3 = and i64 %x, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = sub i32 32, %n
  %v6 = shl i32 %v4, %v5
  ret i32 %v6
}

define i32 @shift_9(i32 %x, i32 %n) {
  %v0 = sub i32 32, %n
  %v1 = shl i32 %x, %v0
  %v2 = add i32 %n, -2
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shift_10(i32 %x, i32 %n) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = add i32 %n, -2
  %v3 = lshr i32 %v1, %v2
  ret i32 %v3
}

define i16 @shift_11(i32 %x, i16 %n) {
  %v0 = sub i16 32, %n
  %v1 = zext i16 %v0 to i32
  %v2 = shl i32 %x, %v1
  %v3 = trunc i32 %v2 to i16
  %v4 = add i16 %n, -1
  %v5 = shl i16 %v3, %v4
  ret i16 %v5
}

define i16 @shift_12(i32 %x, i16 %n) {
  %v0 = sub i16 32, %n
  %v1 = zext i16 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = trunc i32 %v2 to i16
  %v4 = add i16 %n, -1
  %v5 = lshr i16 %v3, %v4
  ret i16 %v5
}

define i32 @shift_13(i32 %x, i8 %n) {
  %v0 = sub i8 16, %n
  %v1 = zext i8 %v0 to i32
  %v2 = shl i32 %x, %v1
  %v3 = add i8 %n, -2
  %v4 = zext i8 %v3 to i32
  %v5 = shl i32 %v2, %v4
  ret i32 %v5
}

define i1 @shift_14(i32 %x, i16 %n) {
  %v0 = sub i16 32, %n
  %v1 = zext i16 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = trunc i32 %v2 to i16
  %v4 = add i16 %n, -1
  %v5 = lshr i16 %v3, %v4
  %v6 = icmp ne i16 %v5, 0
  ret i1 %v6
}

define i1 @shift_15(i32 %x, i32 %n) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = add i32 %n, -1
  %v3 = ashr i32 %v1, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shift_16(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 3
  %v1 = lshr i32 %y, 4
  %v2 = and i32 %v0, %v1
  %v3 = icmp ne i32 %v2, 0
  ret i1 %v3
}

define i1 @shift_17(i32 %n, i64 %y) {
  %v0 = sub i32 32, %n
  %v1 = shl i32 65535, %v0
  %v2 = add i32 %n, -16
  %v3 = zext i32 %v2 to i64
  %v4 = lshr i64 %y, %v3
  %v5 = trunc i64 %v4 to i32
  %v6 = and i32 %v1, %v5
  %v7 = icmp ne i32 %v6, 0
  ret i1 %v7
}

define i1 @shift_18(i32 %x, i32 %n, i64 %y) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = add i32 %n, -1
  %v3 = zext i32 %v2 to i64
  %v4 = shl i64 %y, %v3
  %v5 = trunc i64 %v4 to i32
  %v6 = and i32 %v1, %v5
  %v7 = icmp ne i32 %v6, 0
  ret i1 %v7
}

define i32 @shift_19(i32 %n, i32 %x) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 -1, %n
  %v3 = icmp slt i32 %x, 0
  %v4 = select i1 %v3, i32 %v2, i32 0
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i32 @shift_20(i32 %n, i32 %x) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 -1, %n
  %v3 = icmp slt i32 %x, 0
  %v4 = select i1 %v3, i32 %v2, i32 0
  %v5 = or i32 %v1, %v4
  ret i32 %v5
}

define i32 @shift_21(i32 %n, i32 %x) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 1, %n
  %v3 = icmp slt i32 %x, 0
  %v4 = select i1 %v3, i32 %v2, i32 0
  %v5 = sub i32 %v1, %v4
  ret i32 %v5
}

define i32 @shift_22(i8 %n, i32 %x) {
  %v0 = sub i8 32, %n
  %v1 = zext i8 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = zext i8 %n to i32
  %v4 = shl i32 -1, %v3
  %v5 = icmp sgt i32 %x, -1
  %v6 = select i1 %v5, i32 0, i32 %v4
  %v7 = add i32 %v2, %v6
  ret i32 %v7
}

define i32 @shift_23(i32 %n, i64 %x) {
  %v0 = sub i32 64, %n
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %x, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = shl i32 -1, %n
  %v5 = icmp slt i64 %x, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = add i32 %v3, %v6
  ret i32 %v7
}

define i32 @shift_24(i32 %n, i64 %x) {
  %v0 = sub i32 64, %n
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %x, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = trunc i32 %n to i16
  %v5 = shl i16 1, %v4
  %v6 = icmp slt i64 %x, 0
  %v7 = select i1 %v6, i16 %v5, i16 0
  %v8 = zext i16 %v7 to i32
  %v9 = sub i32 %v3, %v8
  ret i32 %v9
}

define i32 @shift_25(i32 %n, i32 %x) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = trunc i32 %n to i16
  %v3 = shl i16 -1, %v2
  %v4 = icmp slt i32 %x, 0
  %v5 = select i1 %v4, i16 %v3, i16 0
  %v6 = sext i16 %v5 to i32
  %v7 = add i32 %v1, %v6
  ret i32 %v7
}

define i32 @shift_26(i32 %x, i32 %n) {
  %v0 = sub i32 32, %n
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 %v1, %v0
  %v3 = ashr i32 %v2, %v0
  ret i32 %v3
}

define i32 @shift_27(i64 %x, i32 %n) {
  %v0 = sub i32 64, %n
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %x, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = sub i32 32, %n
  %v5 = shl i32 %v3, %v4
  %v6 = ashr i32 %v5, %v4
  ret i32 %v6
}

define i32 @shift_28(i64 %x, i32 %n) {
  %v0 = sub i32 64, %n
  %v1 = zext i32 %v0 to i64
  %v2 = ashr i64 %x, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = sub i32 32, %n
  %v5 = shl i32 %v3, %v4
  %v6 = ashr i32 %v5, %v4
  ret i32 %v6
}

define i32 @shift_29(i32 %x, i8 %n) {
  %v0 = sub i8 32, %n
  %v1 = zext i8 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = sub i8 32, %n
  %v4 = zext i8 %v3 to i32
  %v5 = shl i32 %v2, %v4
  %v6 = ashr i32 %v5, %v4
  ret i32 %v6
}

define i32 @shift_30(i16 %a, i16 %b) {
  %v0 = zext i16 %a to i32
  %v1 = zext i16 %b to i32
  %v2 = add i32 %v0, %v1
  %v3 = lshr i32 %v2, 16
  ret i32 %v3
}

define i32 @shift_31(i16 %a, i16 %b) {
  %v0 = zext i16 %a to i32
  %v1 = zext i16 %b to i32
  %v2 = add i32 %v0, %v1
  %v3 = trunc i32 %v2 to i16
  call void (...) @ext.use(i16 %v3)
  %v5 = lshr i32 %v2, 16
  ret i32 %v5
}

define i32 @shift_32(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i32
  %v1 = zext i1 %q to i32
  %v2 = add i32 %v0, %v1
  %v3 = lshr i32 %v2, 1
  ret i32 %v3
}

define i32 @shift_33(i32 %x) {
  %v0 = mul nuw i32 %x, 65537
  %v1 = lshr i32 %v0, 16
  ret i32 %v1
}

define i32 @shift_34(i32 %x) {
  %v0 = mul nsw i32 %x, 65537
  %v1 = ashr i32 %v0, 16
  ret i32 %v1
}

define i32 @shift_35(i32 %x) {
  %v0 = mul nuw i32 %x, 5
  %v1 = lshr i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_36(i32 %x) {
  %v0 = mul nuw i32 %x, 12
  %v1 = lshr i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_37(i32 %x, i32 %y) {
  %v0 = sub nsw i32 %x, %y
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_38(i32 %x, i32 %y) {
  %v0 = sub nsw i32 %x, %y
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_39(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = or i32 %v0, %x
  %v2 = lshr i32 %v1, 31
  ret i32 %v2
}

define i32 @shift_40(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = or i32 %v0, %x
  %v2 = ashr i32 %v1, 31
  ret i32 %v2
}

define i32 @shift_41(i32 %x) {
  %v0 = add i32 %x, -1
  %v1 = xor i32 %x, -1
  %v2 = and i32 %v0, %v1
  %v3 = lshr i32 %v2, 31
  ret i32 %v3
}

define i32 @shift_42(i32 %x) {
  %v0 = add i32 %x, -1
  %v1 = xor i32 %x, -1
  %v2 = and i32 %v0, %v1
  %v3 = ashr i32 %v2, 31
  ret i32 %v3
}

define i32 @shift_43(i32 %x) {
  %v0 = srem i32 %x, 2
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_44(i32 %x) {
  %v0 = srem i32 %x, 2
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_45(i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = lshr i32 %v0, 5
  ret i32 %v1
}

define i32 @shift_46(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_47(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @shift_48(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = ashr i32 %v0, 3
  ret i32 %v1
}

define i32 @shift_49(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = lshr i32 %v0, 3
  ret i32 %v1
}

define i32 @shift_50(i64 %x) {
  %v0 = lshr i64 %x, 32
  %v1 = trunc i64 %v0 to i32
  %v2 = lshr i32 %v1, 5
  ret i32 %v2
}

define i32 @shift_51(i64 %x) {
  %v0 = lshr i64 %x, 8
  %v1 = trunc i64 %v0 to i32
  %v2 = lshr i32 %v1, 5
  ret i32 %v2
}

define i32 @shift_52(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = lshr i32 %v0, 5
  ret i32 %v1
}

define i32 @shift_53(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = lshr i32 %v0, 5
  ret i32 %v1
}

define i32 @shift_54(i16 %x) {
  %v0 = zext i16 %x to i32
  %v1 = call i32 @llvm.bswap.i32(i32 %v0)
  %v2 = lshr i32 %v1, 8
  ret i32 %v2
}

define i32 @shift_55(i16 %x) {
  %v0 = zext i16 %x to i32
  %v1 = call i32 @llvm.bswap.i32(i32 %v0)
  %v2 = lshr i32 %v1, 16
  ret i32 %v2
}

define i32 @shift_56(i32 %x, i32 %n, i32 %y) {
  %v0 = shl nuw i32 %x, %n
  %v1 = sub nuw i32 %v0, %y
  %v2 = lshr i32 %v1, %n
  ret i32 %v2
}

define i32 @shift_57(i32 %x, i32 %n, i32 %y) {
  %v0 = shl nuw i32 %x, %n
  %v1 = add nuw i32 %v0, %y
  %v2 = lshr i32 %v1, %n
  ret i32 %v2
}

define i32 @shift_58(i32 %x, i32 %n, i32 %y) {
  %v0 = shl nuw i32 %x, %n
  %v1 = sub nuw i32 %v0, %y
  %v2 = lshr exact i32 %v1, %n
  ret i32 %v2
}

define i32 @shift_59(i32 %y, i32 %x, i32 %n) {
  %v0 = shl nuw i32 %x, %n
  %v1 = sub nuw i32 %y, %v0
  %v2 = lshr exact i32 %v1, %n
  ret i32 %v2
}

define i32 @shift_60(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, %y
  %v2 = lshr i32 %v1, 4
  ret i32 %v2
}

define i32 @shift_61(i32 %n) {
  %v0 = shl i32 -1, %n
  %v1 = lshr i32 %v0, %n
  ret i32 %v1
}

define i32 @shift_62(i32 %x) {
  %v0 = shl nuw i32 %x, 5
  %v1 = lshr i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_63(i32 %x) {
  %v0 = shl nuw i32 %x, 5
  %v1 = lshr i32 %v0, 7
  ret i32 %v1
}

define i32 @shift_64(i32 %x) {
  %v0 = shl nsw i32 %x, 5
  %v1 = ashr i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_65(i32 %x) {
  %v0 = shl nsw i32 %x, 5
  %v1 = ashr i32 %v0, 7
  ret i32 %v1
}

define i32 @shift_66(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = shl i32 %v0, 24
  %v2 = ashr i32 %v1, 24
  ret i32 %v2
}

define i32 @shift_67(i32 %x) {
  %v0 = shl i32 %x, 31
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_68(i32 %x) {
  %v0 = lshr exact i32 %x, 5
  %v1 = shl i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_69(i32 %x) {
  %v0 = ashr exact i32 %x, 5
  %v1 = shl i32 %v0, 7
  ret i32 %v1
}

define i32 @shift_70(i64 %x) {
  %v0 = lshr i64 %x, 5
  %v1 = trunc i64 %v0 to i32
  %v2 = shl i32 %v1, 2
  ret i32 %v2
}

define i32 @shift_71(i64 %x) {
  %v0 = lshr i64 %x, 5
  %v1 = trunc i64 %v0 to i32
  %v2 = shl i32 %v1, 7
  ret i32 %v2
}

define i32 @shift_72(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 4
  %v1 = add i32 %v0, %y
  %v2 = shl i32 %v1, 4
  ret i32 %v2
}

define i32 @shift_73(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 4
  %v1 = or i32 %v0, %y
  %v2 = shl i32 %v1, 4
  ret i32 %v2
}

define i32 @shift_74(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 4
  %v1 = xor i32 %v0, %y
  %v2 = shl i32 %v1, 4
  ret i32 %v2
}

define i32 @shift_75(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 4
  %v1 = and i32 %v0, 63
  %v2 = add i32 %v1, %y
  %v3 = shl i32 %v2, 4
  ret i32 %v3
}

define i32 @shift_76(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 4
  %v1 = and i32 %v0, 63
  %v2 = or i32 %v1, %y
  %v3 = shl i32 %v2, 4
  ret i32 %v3
}

define i32 @shift_77(i32 %x) {
  %v0 = sub i32 7, %x
  %v1 = shl i32 %v0, 3
  ret i32 %v1
}

define i32 @shift_78(i1 %p) {
  %v0 = zext i1 %p to i32
  %v1 = shl i32 %v0, 3
  ret i32 %v1
}

define i32 @shift_79(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = shl i32 %v0, 3
  ret i32 %v1
}

define i32 @shift_80(i32 %x) {
  %v0 = mul i32 %x, 5
  %v1 = shl i32 %v0, 3
  ret i32 %v1
}

define i32 @shift_81(i32 %n) {
  %v0 = sub i32 31, %n
  %v1 = shl i32 1, %v0
  ret i32 %v1
}

define i32 @shift_82(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = shl i32 1, %v0
  ret i32 %v1
}

define i32 @shift_83(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = lshr i32 -2147483648, %v0
  ret i32 %v1
}

define i32 @shift_84(i32 %n) {
  %v0 = add nsw i32 %n, -2
  %v1 = shl i32 96, %v0
  ret i32 %v1
}

define i32 @shift_85(i32 %n) {
  %v0 = add nuw i32 %n, 2
  %v1 = shl i32 96, %v0
  ret i32 %v1
}

define i32 @shift_86(i32 %n) {
  %v0 = add nsw i32 %n, -2
  %v1 = lshr i32 96, %v0
  ret i32 %v1
}

define i32 @shift_87(i32 %n) {
  %v0 = add nuw i32 %n, 2
  %v1 = lshr i32 96, %v0
  ret i32 %v1
}

define i32 @shift_88(i32 %n) {
  %v0 = add nsw i32 %n, -2
  %v1 = ashr i32 96, %v0
  ret i32 %v1
}

define i32 @shift_89(i32 %n) {
  %v0 = add nuw i32 %n, 2
  %v1 = ashr i32 96, %v0
  ret i32 %v1
}

define i32 @shift_90(i32 %x, i32 %n) {
  %v0 = srem i32 %n, 16
  %v1 = shl i32 %x, %v0
  ret i32 %v1
}

define i32 @shift_91(i32 %x, i32 %n) {
  %v0 = or i32 %n, 31
  %v1 = shl i32 %x, %v0
  ret i32 %v1
}

define i32 @shift_92(i32 %x, i8 %n) {
  %v0 = sext i8 %n to i32
  %v1 = shl i32 %x, %v0
  ret i32 %v1
}

define i32 @shift_93(i32 %x, i1 %p) {
  %v0 = add i32 %x, 12
  %v1 = select i1 %p, i32 %v0, i32 %x
  %v2 = shl i32 %v1, 2
  ret i32 %v2
}

define i32 @shift_94(i32 %x, i1 %p) {
  %v0 = and i32 %x, 12
  %v1 = select i1 %p, i32 %x, i32 %v0
  %v2 = shl i32 %v1, 2
  ret i32 %v2
}

define i32 @shift_95(i32 %x, i1 %p) {
  %v0 = or i32 %x, 12
  %v1 = select i1 %p, i32 %x, i32 %v0
  %v2 = lshr i32 %v1, 2
  ret i32 %v2
}

define i32 @shift_96(i32 %n) {
  %v0 = shl i32 88, %n
  %v1 = shl i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_97(i32 %n) {
  %v0 = lshr i32 88, %n
  %v1 = lshr i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_98(i32 %n) {
  %v0 = ashr i32 88, %n
  %v1 = ashr i32 %v0, 2
  ret i32 %v1
}

define i32 @shift_99(i32 %x, i32 %y, i1 %p) {
  %v0 = and i32 %x, 255
  %v1 = shl i32 %v0, 8
  %v2 = and i32 %y, 4080
  %v3 = shl i32 %v2, 4
  %v4 = select i1 %p, i32 %v3, i32 256
  %v5 = or i32 %v1, %v4
  %v6 = lshr i32 %v5, 4
  ret i32 %v6
}

define i32 @shift_100(i32 %x, i32 %y, i1 %p) {
  %v0 = and i32 %x, 255
  %v1 = lshr i32 %v0, 8
  %v2 = and i32 %y, 4080
  %v3 = lshr i32 %v2, 4
  %v4 = select i1 %p, i32 %v3, i32 256
  %v5 = or i32 %v1, %v4
  %v6 = shl i32 %v5, 4
  ret i32 %v6
}

define i32 @shift_101(i32 %x) {
  %v0 = mul i32 %x, -16
  %v1 = lshr i32 %v0, 4
  ret i32 %v1
}

define i32 @shift_102(i32 %x) {
  %v0 = sdiv i32 %x, 7
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_103(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.scmp.i32.i32(i32 %x, i32 %y)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_104(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.ucmp.i32.i32(i32 %x, i32 %y)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @shift_105(i32 %x) {
  %v0 = ashr i32 %x, 5
  %v1 = shl i32 %v0, 3
  %v2 = and i32 %v1, 3840
  ret i32 %v2
}

define i32 @shift_106(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = shl i32 %v0, 5
  %v2 = or i32 %v1, 255
  ret i32 %v2
}

define i8 @shift_107(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = lshr i32 %v0, 3
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @shift_108(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = ashr i32 %v0, 3
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @shift_109(i16 %x) {
  %v0 = sext i16 %x to i32
  %v1 = lshr i32 %v0, 9
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i16 @shift_110(i64 %x) {
  %v0 = ashr i64 %x, 40
  %v1 = trunc i64 %v0 to i32
  %v2 = ashr i32 %v1, 3
  %v3 = trunc i32 %v2 to i16
  ret i16 %v3
}

define i8 @shift_111(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = lshr i16 %v0, 2
  %v2 = trunc i16 %v1 to i8
  ret i8 %v2
}

define i8 @shift_112(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = ashr i16 %v0, 2
  %v2 = trunc i16 %v1 to i8
  ret i8 %v2
}

define i16 @shift_113(i16 %x) {
  %v0 = zext i16 %x to i32
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 false)
  %v2 = trunc i32 %v1 to i16
  ret i16 %v2
}

define i1 @shift_114(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @shift_115(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @shift_116(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @shift_117(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = or i32 %v0, %x
  %v2 = trunc i32 %v1 to i1
  ret i1 %v2
}

define i1 @shift_118(i32 %n) {
  %v0 = lshr i32 8, %n
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @shift_119(i32 %n) {
  %v0 = lshr i32 7, %n
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @shift_120(i32 %n) {
  %v0 = lshr i32 -8, %n
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @shift_121(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = trunc nuw i32 %v0 to i1
  ret i1 %v1
}

define i8 @shift_122(i8 %a, i8 %b) {
  %v0 = zext i8 %a to i32
  %v1 = zext i8 %b to i32
  %v2 = call i32 @llvm.umin.i32(i32 %v0, i32 %v1)
  %v3 = trunc i32 %v2 to i8
  ret i8 %v3
}

define i8 @shift_123(i32 %x) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 255)
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @shift_124() {
  %v0 = call i32 @llvm.vscale.i32()
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i32 @count_1(i32 %x) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 false)
  ret i32 %v1
}

define i1 @count_2(i1 %x) {
  %v0 = call i1 @llvm.ctlz.i1(i1 %x, i1 false)
  ret i1 %v0
}

define i1 @count_3(i1 %x) {
  %v0 = call i1 @llvm.cttz.i1(i1 %x, i1 true)
  ret i1 %v0
}

define i32 @count_4(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 false)
  ret i32 %v1
}

define i32 @count_5(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = and i32 %v0, %x
  %v2 = call i32 @llvm.cttz.i32(i32 %v1, i1 false)
  ret i32 %v2
}

define i32 @count_6(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 false)
  ret i32 %v1
}

define i32 @count_7(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 false)
  ret i32 %v1
}

define i32 @count_8(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 true)
  ret i32 %v1
}

define i32 @count_9(i32 %n) {
  %v0 = shl i32 12, %n
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 true)
  ret i32 %v1
}

define i32 @count_10(i32 %n) {
  %v0 = lshr exact i32 96, %n
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 true)
  ret i32 %v1
}

define i32 @count_11(i32 %n) {
  %v0 = lshr i32 -1, %n
  %v1 = add i32 %v0, 1
  %v2 = call i32 @llvm.cttz.i32(i32 %v1, i1 true)
  ret i32 %v2
}

define i32 @count_12(i32 %n) {
  %v0 = lshr i32 12, %n
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 true)
  ret i32 %v1
}

define i32 @count_13(i32 %n) {
  %v0 = shl nuw i32 12, %n
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 true)
  ret i32 %v1
}

define i32 @count_14(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = add i32 %x, -1
  %v2 = and i32 %v0, %v1
  %v3 = call i32 @llvm.ctlz.i32(i32 %v2, i1 true)
  ret i32 %v3
}

define i32 @count_15(i32 %y, i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = lshr i32 %y, %v0
  ret i32 %v1
}

define i32 @count_16(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  ret i32 %v1
}

define i32 @count_17(i32 %x) {
  %v0 = call i32 @llvm.bitreverse.i32(i32 %x)
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  ret i32 %v1
}

define i32 @count_18(i32 %x, i32 %n) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  ret i32 %v1
}

define i32 @count_19(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = or i32 %x, %v0
  %v2 = call i32 @llvm.ctpop.i32(i32 %v1)
  ret i32 %v2
}

define i32 @count_20(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = add i32 %x, -1
  %v2 = and i32 %v0, %v1
  %v3 = call i32 @llvm.ctpop.i32(i32 %v2)
  ret i32 %v3
}

define i32 @count_21(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  ret i32 %v1
}

define i32 @count_22(i32 %x) {
  %v0 = and i32 %x, 16
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  ret i32 %v1
}

define i32 @count_23(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  ret i32 %v1
}

define i32 @count_24(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = and i32 %x, %v0
  %v2 = call i32 @llvm.ctpop.i32(i32 %v1)
  ret i32 %v2
}

define i32 @count_25(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = sub i32 32, %v1
  ret i32 %v2
}

define i32 @count_26(i32 %x, i32 %y) {
  %v0 = and i32 %x, 15
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = and i32 %y, 240
  %v3 = call i32 @llvm.ctpop.i32(i32 %v2)
  %v4 = add i32 %v1, %v3
  ret i32 %v4
}

define i32 @count_27(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = add i32 %v1, 5
  ret i32 %v2
}

define i32 @count_28(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = sub i32 7, %v1
  ret i32 %v2
}

define i32 @count_29(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = or i32 %v1, 64
  ret i32 %v2
}

define i1 @count_30(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = icmp eq i32 %v1, 5
  ret i1 %v2
}

define i1 @count_31(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = icmp ult i32 %v1, 5
  ret i1 %v2
}

define i32 @count_32(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = and i32 %v0, 1
  %v2 = call i32 @llvm.ctpop.i32(i32 %y)
  %v3 = and i32 %v2, 1
  %v4 = xor i32 %v1, %v3
  ret i32 %v4
}

define i32 @count_33(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = and i32 %v1, 1
  ret i32 %v2
}

define i1 @count_34(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = icmp eq i32 %v0, 5
  ret i1 %v1
}

define i1 @count_35(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = icmp eq i32 %v0, 5
  ret i1 %v1
}

define i1 @count_36(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = icmp ugt i32 %v0, 5
  ret i1 %v1
}

define i1 @count_37(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = icmp ugt i32 %v0, 5
  ret i1 %v1
}

define i1 @count_38(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = icmp ult i32 %v0, 5
  ret i1 %v1
}

define i1 @count_39(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = icmp ult i32 %v0, 5
  ret i1 %v1
}

define i32 @count_40(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  %v1 = trunc i32 %v0 to i8
  %v2 = zext i8 %v1 to i32
  %v3 = icmp eq i32 %x, 0
  %v4 = select i1 %v3, i32 32, i32 %v2
  ret i32 %v4
}

define i16 @count_41(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  %v1 = trunc i32 %v0 to i16
  %v2 = icmp eq i32 %x, 0
  %v3 = select i1 %v2, i16 32, i16 %v1
  ret i16 %v3
}

define i32 @count_42(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.cttz.i32(i32 %v0, i1 true)
  %v2 = icmp eq i32 %x, -1
  %v3 = select i1 %v2, i32 32, i32 %v1
  ret i32 %v3
}

define i32 @count_43(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = and i32 %x, %v0
  %v2 = call i32 @llvm.ctlz.i32(i32 %v1, i1 true)
  %v3 = xor i32 %v2, 31
  %v4 = icmp eq i32 %x, 0
  %v5 = select i1 %v4, i32 32, i32 %v3
  ret i32 %v5
}

define i32 @count_44(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = and i32 %v0, 31
  %v2 = icmp eq i32 %x, 0
  %v3 = select i1 %v2, i32 0, i32 %v1
  ret i32 %v3
}

define i32 @count_45(i32 %x) {
  %v0 = add i32 %x, -1
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 false)
  %v2 = sub i32 32, %v1
  %v3 = shl i32 1, %v2
  %v4 = icmp ugt i32 %x, 1
  %v5 = select i1 %v4, i32 %v3, i32 1
  ret i32 %v5
}

define i32 @count_46(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = sub i32 32, %v0
  %v2 = shl i32 1, %v1
  %v3 = add i32 %x, -1
  %v4 = icmp ult i32 %v3, -2
  %v5 = select i1 %v4, i32 %v2, i32 1
  ret i32 %v5
}

define i32 @count_47(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 false)
  %v2 = sub i32 32, %v1
  %v3 = shl i32 1, %v2
  %v4 = add i32 %x, 1
  %v5 = icmp ugt i32 %v4, 1
  %v6 = select i1 %v5, i32 %v3, i32 1
  ret i32 %v6
}

define i32 @count_48(i32 %x) {
  %v0 = sub i32 5, %x
  %v1 = call i32 @llvm.ctlz.i32(i32 %v0, i1 false)
  %v2 = sub i32 32, %v1
  %v3 = shl i32 1, %v2
  %v4 = icmp ule i32 %x, 1
  %v5 = select i1 %v4, i32 1, i32 %v3
  ret i32 %v5
}

define i32 @count_49(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = icmp ugt i32 %v0, 1
  %v2 = zext i1 %v1 to i32
  %v3 = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  %v4 = xor i32 %v3, 31
  %v5 = add i32 %v2, %v4
  ret i32 %v5
}

define i32 @count_50(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = icmp ne i32 %v0, 1
  %v2 = zext i1 %v1 to i32
  %v3 = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  %v4 = trunc i32 %v3 to i8
  %v5 = xor i8 %v4, 31
  %v6 = zext i8 %v5 to i32
  %v7 = add i32 %v2, %v6
  ret i32 %v7
}
