; Integer arithmetic that optimizers recognize.

declare void @ext.use(...)

define i32 @add_1(i32 %z, i32 %y) {
  %v0 = and i32 %z, 15
  %v1 = xor i32 %v0, 15
  %v2 = add i32 %v1, 1
  %v3 = add i32 %v2, %y
  ret i32 %v3
}

define i32 @add_2(i32 %y, i32 %z) {
  %v0 = add i32 %y, 1
  %v1 = or i32 %z, -16
  %v2 = xor i32 %v1, 15
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @add_3(i32 %y, i32 %z) {
  %v0 = add i32 %y, 1
  %v1 = and i32 %z, 15
  %v2 = xor i32 %v1, 15
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @add_4(i32 %y, i32 %z) {
  %v0 = and i32 %z, 14
  %v1 = xor i32 %v0, 15
  %v2 = add i32 %y, %v1
  ret i32 %v2
}

define i32 @add_5(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = xor i32 %v0, 128
  %v2 = add i32 %v1, -128
  ret i32 %v2
}

define i32 @add_6(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = xor i32 %v0, 15
  %v2 = add i32 %v1, 7
  ret i32 %v2
}

define i32 @add_7(i16 %x) {
  %v0 = xor i16 %x, -32768
  %v1 = zext i16 %v0 to i32
  %v2 = add i32 %v1, -32768
  ret i32 %v2
}

define i32 @add_8(i32 %x) {
  %v0 = shl i32 %x, 31
  %v1 = ashr i32 %v0, 31
  %v2 = add i32 %v1, 1
  ret i32 %v2
}

define i32 @add_9(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = sext i8 %v0 to i32
  %v2 = add i32 %v1, 1
  ret i32 %v2
}

define i32 @add_10(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = add i32 %v0, 1
  ret i32 %v1
}

define i32 @add_11(i32 %x) {
  %v0 = or i32 %x, 8
  %v1 = add i32 %v0, -8
  ret i32 %v1
}

define i32 @add_12(i32 %x) {
  %v0 = or disjoint i32 %x, 8
  %v1 = add i32 %v0, 5
  ret i32 %v1
}

define i32 @add_13(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 9)
  %v1 = add i32 %v0, -9
  ret i32 %v1
}

define i32 @add_14(i8 %x) {
  %v0 = or i8 %x, 1
  %v1 = add i8 %v0, -1
  %v2 = zext i8 %v1 to i32
  %v3 = add i32 %v2, 1
  ret i32 %v3
}

define i32 @add_15(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = add i32 %v0, %y
  ret i32 %v1
}

define i32 @add_16(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = add i32 %v0, 5
  ret i32 %v1
}

define i32 @add_17(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = xor i32 %y, -1
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_18(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = add i32 %v0, %y
  %v2 = add i32 %v1, 1
  ret i32 %v2
}

define i32 @add_19(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = add i32 %v0, -1
  ret i32 %v1
}

define i32 @add_20(i32 %a, i32 %b, i32 %c) {
  %v0 = sub i32 %a, %b
  %v1 = sub i32 %c, %a
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_21(i32 %a, i32 %b, i32 %c) {
  %v0 = sub i32 %a, %b
  %v1 = add i32 %c, %b
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_22(i32 %x, i32 %n, i32 %y) {
  %v0 = sub i32 0, %x
  %v1 = shl i32 %v0, %n
  %v2 = add i32 %v1, %y
  ret i32 %v2
}

define i32 @add_23(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = mul i32 %v0, %y
  %v2 = add i32 %v1, %y
  ret i32 %v2
}

define i32 @add_24(i32 %x) {
  %v0 = mul i32 %x, 5
  %v1 = shl i32 %x, 2
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_25(i32 %x, i32 %n) {
  %v0 = shl i32 %x, %n
  %v1 = add i32 %v0, %x
  ret i32 %v1
}

define i32 @add_26(i32 %x, i32 %y) {
  %v0 = and i32 %x, 240
  %v1 = sub i32 0, %x
  %v2 = and i32 %v1, %y
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @add_27(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = sub i32 0, %v0
  %v2 = add i32 %x, %v1
  ret i32 %v2
}

define i32 @add_28(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = or i32 %v0, %x
  %v2 = add i32 %v1, %x
  ret i32 %v2
}

define i32 @add_29(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = and i32 %x, %v0
  %v2 = add i32 %v1, -1
  ret i32 %v2
}

define i32 @add_30(i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = zext i1 %p to i32
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_31(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i32
  %v1 = zext i1 %q to i32
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_32(i32 %x) {
  %v0 = icmp eq i32 %x, 0
  %v1 = zext i1 %v0 to i32
  %v2 = add i32 %v1, %x
  ret i32 %v2
}

define i32 @add_33(i32 %x) {
  %v0 = icmp ne i32 %x, 0
  %v1 = sext i1 %v0 to i32
  %v2 = add i32 %v1, %x
  ret i32 %v2
}

define i32 @add_34(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_35(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_36(i32 %x, i32 %y) {
  %v0 = xor i32 %y, -1
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %v0)
  %v2 = add i32 %v1, %y
  ret i32 %v2
}

define i32 @add_37(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v1 = add i32 %v0, %y
  ret i32 %v1
}

define i32 @add_38(i32 %n, i32 %a, i32 %b, i1 %p) {
  %v0 = sub i32 %n, %a
  %v1 = select i1 %p, i32 %v0, i32 %b
  %v2 = add i32 %v1, %a
  ret i32 %v2
}

define i32 @add_39(i32 %b, i32 %n, i32 %a, i1 %p) {
  %v0 = sub i32 %n, %a
  %v1 = select i1 %p, i32 %b, i32 %v0
  %v2 = add i32 %v1, %a
  ret i32 %v2
}

define i32 @add_40(i32 %a, i1 %p) {
  %v0 = sub i32 0, %a
  %v1 = select i1 %p, i32 0, i32 %v0
  %v2 = add i32 %v1, %a
  ret i32 %v2
}

define i32 @add_41(i32 %x) {
  %v0 = urem i32 %x, 10
  %v1 = udiv i32 %x, 10
  %v2 = urem i32 %v1, 7
  %v3 = mul i32 %v2, 10
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_42(i32 %x) {
  %v0 = srem i32 %x, 10
  %v1 = sdiv i32 %x, 10
  %v2 = srem i32 %v1, 7
  %v3 = mul i32 %v2, 10
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_43(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = lshr i32 %x, 3
  %v2 = urem i32 %v1, 5
  %v3 = shl i32 %v2, 3
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_44(i32 %x) {
  %v0 = urem i32 %x, 8
  %v1 = udiv i32 %x, 8
  %v2 = and i32 %v1, 3
  %v3 = shl i32 %v2, 3
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_45(i32 %x) {
  %v0 = freeze i32 %x
  %v1 = udiv i32 %v0, 10
  %v2 = mul i32 %v1, 30
  %v3 = urem i32 %v0, 10
  %v4 = mul i32 %v3, 3
  %v5 = add i32 %v2, %v4
  ret i32 %v5
}

define i32 @add_46(i32 %x) {
  %v0 = freeze i32 %x
  %v1 = udiv i32 %v0, 10
  %v2 = mul i32 %v1, 16
  %v3 = urem i32 %v0, 10
  %v4 = add i32 %v2, %v3
  ret i32 %v4
}

define i32 @add_47(i32 %x) {
  %v0 = sdiv i32 %x, -8
  %v1 = shl i32 %v0, 3
  %v2 = add i32 %v1, %x
  ret i32 %v2
}

define i32 @add_48(i32 %x) {
  %v0 = sdiv i32 %x, 8
  %v1 = and i32 %x, -2147483641
  %v2 = icmp ugt i32 %v1, -2147483648
  %v3 = sext i1 %v2 to i32
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_49(i32 %x) {
  %v0 = sdiv i32 %x, 2
  %v1 = and i32 %x, -2147483647
  %v2 = icmp eq i32 %v1, -2147483647
  %v3 = sext i1 %v2 to i32
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_50(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = and i32 %x, 7
  %v2 = icmp ne i32 %v1, 0
  %v3 = zext i1 %v2 to i32
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_51(i32 %x) {
  %v0 = lshr i32 %x, 1
  %v1 = lshr i32 %v0, 3
  %v2 = and i32 %v0, 7
  %v3 = icmp ne i32 %v2, 0
  %v4 = zext i1 %v3 to i32
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i32 @add_52(i8 %x, i8 %y) {
  %v0 = and i8 %x, 63
  %v1 = udiv i8 %v0, %y
  %v2 = zext i8 %v1 to i32
  %v3 = and i8 %x, 63
  %v4 = urem i8 %v3, %y
  %v5 = icmp ne i8 %v4, 0
  %v6 = zext i1 %v5 to i32
  %v7 = add i32 %v2, %v6
  ret i32 %v7
}

define i32 @add_53(i32 %a, i32 %b) {
  %v0 = mul i32 %a, %a
  %v1 = shl i32 %a, 1
  %v2 = add i32 %v1, %b
  %v3 = mul i32 %v2, %b
  %v4 = add i32 %v0, %v3
  ret i32 %v4
}

define i32 @add_54(i32 %a, i32 %b) {
  %v0 = mul i32 %a, %b
  %v1 = shl i32 %v0, 1
  %v2 = mul i32 %a, %a
  %v3 = mul i32 %b, %b
  %v4 = add i32 %v2, %v3
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i32 @add_55(i32 %a, i32 %b) {
  %v0 = shl i32 %a, 1
  %v1 = mul i32 %v0, %b
  %v2 = mul i32 %a, %a
  %v3 = mul i32 %b, %b
  %v4 = add i32 %v2, %v3
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i32 @add_56(i32 %y, i32 %x) {
  %v0 = lshr i32 %y, 16
  %v1 = and i32 %x, 65535
  %v2 = mul i32 %v0, %v1
  %v3 = and i32 %y, 65535
  %v4 = lshr i32 %x, 16
  %v5 = mul i32 %v3, %v4
  %v6 = add i32 %v2, %v5
  %v7 = shl i32 %v6, 16
  %v8 = mul i32 %v3, %v1
  %v9 = add i32 %v7, %v8
  ret i32 %v9
}

define i32 @add_57(i32 %x, i32 %y) {
  %v0 = add nsw i32 %x, 5
  %v1 = add nsw i32 %y, 7
  %v2 = add nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_58(i32 %x, i32 %y) {
  %v0 = sub nuw i32 9, %x
  %v1 = sub nuw i32 %y, 7
  %v2 = add nuw i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_59(i8 %x) {
  %v0 = add nsw i8 %x, 5
  %v1 = sext i8 %v0 to i32
  %v2 = add i32 %v1, -3
  ret i32 %v2
}

define i32 @add_60(i8 %x) {
  %v0 = add nuw i8 %x, 5
  %v1 = zext i8 %v0 to i32
  %v2 = add i32 %v1, 300
  ret i32 %v2
}

define i32 @add_61(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 5
  %v1 = sext i8 %v0 to i32
  %v2 = lshr i8 %y, 5
  %v3 = sext i8 %v2 to i32
  %v4 = add i32 %v1, %v3
  ret i32 %v4
}

define i32 @add_62(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 5
  %v1 = sext i8 %v0 to i32
  %v2 = lshr i8 %y, 5
  %v3 = sext i8 %v2 to i32
  %v4 = sub i32 %v1, %v3
  ret i32 %v4
}

define i32 @add_63(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 5
  %v1 = sext i8 %v0 to i32
  %v2 = lshr i8 %y, 5
  %v3 = sext i8 %v2 to i32
  %v4 = mul i32 %v1, %v3
  ret i32 %v4
}

define i32 @add_64(i32 %a, i32 %b, i1 %p) {
  %v0 = select i1 %p, i32 %a, i32 %b
  %v1 = zext i1 %p to i32
  %v2 = add i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_65(i32 %a, i32 %b, i1 %p) {
  %v0 = select i1 %p, i32 %a, i32 %b
  %v1 = xor i1 %p, true
  %v2 = zext i1 %v1 to i32
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @add_66(i32 %a, i32 %b, i1 %p) {
  %v0 = select i1 %p, i32 %a, i32 %b
  %v1 = zext i1 %p to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_67(i32 %a, i32 %b, i1 %p) {
  %v0 = select i1 %p, i32 %a, i32 %b
  %v1 = zext i1 %p to i32
  %v2 = mul i32 %v0, %v1
  ret i32 %v2
}

define i32 @add_68(i32 %a, i32 %b, i1 %p) {
  %v0 = select i1 %p, i32 %a, i32 %b
  %v1 = xor i1 %p, true
  %v2 = zext i1 %v1 to i32
  %v3 = mul i32 %v0, %v2
  ret i32 %v3
}

define i32 @add_69(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = add i32 %v0, -1
  ret i32 %v1
}

define i32 @sub_1(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_2(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = sub i32 5, %v0
  ret i32 %v1
}

define i32 @sub_3(i32 %x) {
  %v0 = add i32 %x, 3
  %v1 = sub i32 5, %v0
  ret i32 %v1
}

define i32 @sub_4(i1 %p) {
  %v0 = zext i1 %p to i32
  %v1 = sub i32 5, %v0
  ret i32 %v1
}

define i32 @sub_5(i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = sub i32 5, %v0
  ret i32 %v1
}

define i32 @sub_6(i32 %x) {
  %v0 = sub i32 9, %x
  %v1 = sub i32 5, %v0
  ret i32 %v1
}

define i32 @sub_7(i32 %x, i1 %p) {
  %v0 = select i1 %p, i32 1, i32 %x
  %v1 = sub i32 5, %v0
  ret i32 %v1
}

define i32 @sub_8(i32 %x) {
  %v0 = and i32 %x, 3
  %v1 = xor i32 %v0, 3
  %v2 = sub i32 5, %v1
  ret i32 %v2
}

define i32 @sub_9(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = add i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_10(i32 %x, i32 %y) {
  %v0 = add nuw nsw i32 %x, 5
  %v1 = add nuw nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_11(i32 %x, i32 %y, i32 %z) {
  %v0 = add nuw nsw i32 %x, %y
  %v1 = add nuw nsw i32 %z, %y
  %v2 = sub nuw nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_12(i32 %x, i32 %y) {
  %v0 = sub i32 5, %x
  %v1 = sub i32 9, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_13(i32 %x, i32 %y) {
  %v0 = add i32 %x, 5
  %v1 = sub i32 9, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_14(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = sub i32 %v0, %z
  ret i32 %v1
}

define i32 @sub_15(i32 %x, i32 %y, i32 %z, i32 %w) {
  %v0 = sub i32 %x, %y
  %v1 = add i32 %v0, %z
  %v2 = sub i32 %v1, %w
  ret i32 %v2
}

define i32 @sub_16(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = or i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_17(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_18(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_19(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = or i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_20(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = or i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_21(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = xor i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_22(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = sub i32 %v0, %x
  ret i32 %v1
}

define i32 @sub_23(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = sub i32 %v0, %x
  ret i32 %v1
}

define i32 @sub_24(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_25(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_26(i32 %y, i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = and i32 %y, %v0
  %v2 = sub i32 %v1, %y
  ret i32 %v2
}

define i32 @sub_27(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = and i32 %x, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_28(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 %x, i32 %y
  %v1 = sub i32 %v0, %x
  ret i32 %v1
}

define i32 @sub_29(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 %x, i32 %y
  %v1 = sub i32 %v0, %y
  ret i32 %v1
}

define i32 @sub_30(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 %x, i32 %y
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_31(i32 %x, i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = xor i32 %x, %v0
  %v2 = sub i32 %v1, %v0
  ret i32 %v2
}

define i32 @sub_32(i1 %p, i32 %x) {
  %v0 = sext i1 %p to i32
  %v1 = xor i32 %x, %v0
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_33(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_34(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_35(i32 %x, i32 %z, i32 %y) {
  %v0 = add i32 %x, %z
  %v1 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_36(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = sub i32 %v0, %y
  ret i32 %v1
}

define i32 @sub_37(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v1 = sub i32 %v0, %x
  ret i32 %v1
}

define i32 @sub_38(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_39(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_40(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_41(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v1 = sub i32 %v0, %x
  ret i32 %v1
}

define i32 @sub_42(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %v2 = sub nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_43(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_44(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.umax.i32(i32 %v0, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_45(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = xor i32 %y, -1
  %v2 = call i32 @llvm.smin.i32(i32 %v0, i32 %v1)
  %v3 = sub i32 %v2, %v0
  ret i32 %v3
}

define i32 @sub_46(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = xor i32 %y, -1
  %v2 = call i32 @llvm.umax.i32(i32 %v0, i32 %v1)
  %v3 = sub i32 %v2, %v0
  ret i32 %v3
}

define i32 @sub_47(i32 %x, i32 %y) {
  %v0 = sub nsw i32 %x, %y
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 0)
  %v2 = sub i32 %v1, %x
  ret i32 %v2
}

define i32 @sub_48(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %v1 = sub nsw i32 %v0, %y
  ret i32 %v1
}

define i32 @sub_49(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v1 = sub nsw i32 %v0, %y
  ret i32 %v1
}

define i32 @sub_50(i32 %x, i32 %y) {
  %v0 = mul nuw nsw i32 %x, %x
  %v1 = mul nuw nsw i32 %y, %y
  %v2 = sub nuw nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_51(i32 %x, i32 %n, i32 %y) {
  %v0 = shl nuw nsw i32 %x, %n
  %v1 = shl nuw nsw i32 %y, %n
  %v2 = sub nuw nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_52(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, %y
  %v1 = sext i8 %v0 to i32
  %v2 = sext i8 %x to i32
  %v3 = sub i32 %v1, %v2
  ret i32 %v3
}

define i32 @sub_53(i8 %x, i8 %y, i8 %z) {
  %v0 = add nsw i8 %x, %y
  %v1 = sext i8 %v0 to i32
  %v2 = add nsw i8 %x, %z
  %v3 = sext i8 %v2 to i32
  %v4 = sub i32 %v1, %v3
  ret i32 %v4
}

define i32 @sub_54(<4 x i32> %a, <4 x i32> %b) {
  %v0 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %a)
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %b)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @sub_55(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = sub i32 %v0, %x
  ret i32 %v1
}

define i32 @sub_56(i32 %x) {
  %v0 = mul i32 %x, 5
  %v1 = sub i32 %x, %v0
  ret i32 %v1
}

define i32 @sub_57(i32 %y, i32 %x) {
  %v0 = sub nsw i32 %x, 5
  %v1 = lshr i32 %v0, 31
  %v2 = sub i32 %y, %v1
  ret i32 %v2
}

define i32 @sub_58(i32 %x) {
  %v0 = sdiv i32 %x, 7
  %v1 = sub i32 0, %v0
  ret i32 %v1
}

define i32 @sub_59(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = sub i32 0, %v0
  ret i32 %v1
}

define i32 @sub_60(i32 %a, i32 %b) {
  %v0 = sub i32 %a, %b
  %v1 = shl i32 %v0, 3
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_61(i32 %x) {
  %v0 = xor i32 %x, 5
  %v1 = sub i32 0, %v0
  ret i32 %v1
}

define i32 @sub_62(i32 %a, i32 %b, i32 %c) {
  %v0 = sub i32 %a, %b
  %v1 = mul i32 %v0, %c
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_63(i32 %a, i32 %b) {
  %v0 = sub i32 %a, %b
  %v1 = or disjoint i32 %v0, 5
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_64(i64 %a, i64 %b) {
  %v0 = sub i64 %a, %b
  %v1 = trunc i64 %v0 to i32
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_65(i32 %a, i32 %b) {
  %v0 = sub i32 %a, %b
  %v1 = freeze i32 %v0
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_66(i32 %a, i1 %p) {
  %v0 = sub i32 0, %a
  %v1 = select i1 %p, i32 %v0, i32 %a
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_67(i32 %a, i32 %b, i1 %p) {
  %v0 = sub i32 %a, %b
  %v1 = select i1 %p, i32 %v0, i32 5
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_68(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = and i32 %v0, 1
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_69(i64 %x) {
  %v0 = lshr i64 %x, 3
  %v1 = trunc i64 %v0 to i32
  %v2 = and i32 %v1, 1
  %v3 = sub i32 0, %v2
  ret i32 %v3
}

define i32 @sub_70(i8 %x) {
  %v0 = lshr i8 %x, 7
  %v1 = zext i8 %v0 to i32
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_71(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.scmp.i32.i32(i32 %x, i32 %y)
  %v1 = sub i32 0, %v0
  ret i32 %v1
}

define i32 @sub_72(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = sub i32 0, %v0
  ret i32 %v1
}

define i32 @sub_73(<2 x i32> %a, <2 x i32> %b) {
  %v0 = sub <2 x i32> %a, %b
  %v1 = extractelement <2 x i32> %v0, i64 1
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_74(i32 %a) {
  %v0 = sub nsw i32 0, %a
  %v1 = call i32 @llvm.smax.i32(i32 %v0, i32 %a)
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_75(i32 %z, i32 %x) {
  %v0 = sdiv i32 %x, 7
  %v1 = sub i32 %z, %v0
  ret i32 %v1
}

define i32 @sub_76(i32 %z, i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = sub i32 %z, %v0
  ret i32 %v1
}

define i32 @sub_77(i32 %z, i32 %a, i32 %b) {
  %v0 = sub i32 %a, %b
  %v1 = shl i32 %v0, 3
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @sub_78(i32 %z, i32 %x) {
  %v0 = xor i32 %x, 5
  %v1 = sub i32 %z, %v0
  ret i32 %v1
}

define i32 @sub_79(i32 %z, i32 %a, i32 %b, i32 %c) {
  %v0 = sub i32 %a, %b
  %v1 = mul i32 %v0, %c
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @sub_80(i32 %z, i32 %a, i32 %b) {
  %v0 = sub i32 %a, %b
  %v1 = or disjoint i32 %v0, 5
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @sub_81(i32 %z, i64 %a, i64 %b) {
  %v0 = sub i64 %a, %b
  %v1 = trunc i64 %v0 to i32
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @sub_82(i32 %z, i32 %a, i32 %b, i32 %c, i32 %d) {
  %v0 = sub i32 %a, %b
  %v1 = sub i32 %c, %d
  %v2 = add i32 %v0, %v1
  %v3 = sub i32 %z, %v2
  ret i32 %v3
}

define i32 @sub_83(i32 %z, i8 %x) {
  %v0 = lshr i8 %x, 7
  %v1 = zext i8 %v0 to i32
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define <2 x i32> @sub_84(<2 x i32> %a, <2 x i32> %b, i32 %c, i32 %d) {
  %v0 = sub <2 x i32> %a, %b
  %v1 = sub i32 %c, %d
  %v2 = insertelement <2 x i32> %v0, i32 %v1, i64 1
  %v3 = sub <2 x i32> zeroinitializer, %v2
  ret <2 x i32> %v3
}

define <2 x i32> @sub_85(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c, <2 x i32> %d) {
  %v0 = sub <2 x i32> %a, %b
  %v1 = sub <2 x i32> %c, %d
  %v2 = shufflevector <2 x i32> %v0, <2 x i32> %v1, <2 x i32> <i32 0, i32 3>
  %v3 = sub <2 x i32> zeroinitializer, %v2
  ret <2 x i32> %v3
}

define i32 @sub_86(i32 %x) {
  %v0 = sub nsw i32 0, %x
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 5)
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @sub_87(i32 %x) {
  %v0 = sub nsw i32 0, %x
  %v1 = call i32 @llvm.smax.i32(i32 %v0, i32 5)
  %v2 = sub i32 0, %v1
  ret i32 %v2
}

define i32 @mul_1(i32 %x) {
  %v0 = shl nuw nsw i32 %x, 2
  %v1 = mul i32 %v0, 5
  ret i32 %v1
}

define i32 @mul_2(i32 %x) {
  %v0 = mul nuw nsw i32 %x, -2147483648
  ret i32 %v0
}

define i32 @mul_3(i32 %x) {
  %v0 = mul nuw nsw i32 %x, -1
  ret i32 %v0
}

define i32 @mul_4(i32 %x) {
  %v0 = mul nuw nsw i32 %x, -8
  ret i32 %v0
}

define i32 @mul_5(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = mul i32 %v0, -16
  ret i32 %v1
}

define i32 @mul_6(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = mul i32 %v0, -8
  ret i32 %v1
}

define i32 @mul_7(i32 %x) {
  %v0 = add nuw i32 %x, 3
  %v1 = mul nuw i32 %v0, 5
  ret i32 %v1
}

define i32 @mul_8(i32 %x, i32 %y) {
  %v0 = sub nsw i32 0, %x
  %v1 = sub nsw i32 0, %y
  %v2 = mul nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @mul_9(i32 %x, i32 %y) {
  %v0 = sub nsw i32 0, %x
  %v1 = mul nsw i32 %v0, %y
  ret i32 %v1
}

define i32 @mul_10(i32 %x) {
  %v0 = sub nsw i32 0, %x
  %v1 = mul nsw i32 %v0, 5
  ret i32 %v1
}

define i32 @mul_11(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = mul i32 %v0, %v0
  ret i32 %v1
}

define i32 @mul_12(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 true)
  %v1 = call i32 @llvm.abs.i32(i32 %y, i1 true)
  %v2 = mul nsw i32 %v0, %v1
  ret i32 %v2
}

define i32 @mul_13(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 %x
  %v3 = mul i32 %v2, %v2
  ret i32 %v3
}

define i32 @mul_14(i32 %x, i32 %n) {
  %v0 = shl nsw i32 1, %n
  %v1 = mul nuw nsw i32 %x, %v0
  ret i32 %v1
}

define i32 @mul_15(i32 %x, i32 %n) {
  %v0 = shl nuw i32 1, %n
  %v1 = add i32 %v0, 1
  %v2 = mul nuw nsw i32 %x, %v1
  ret i32 %v2
}

define i32 @mul_16(i32 %x, i32 %n) {
  %v0 = shl i32 -1, %n
  %v1 = xor i32 %v0, -1
  %v2 = mul nuw nsw i32 %x, %v1
  ret i32 %v2
}

define i32 @mul_17(i32 %x, i32 %y) {
  %v0 = lshr i32 %y, 31
  %v1 = mul nuw nsw i32 %x, %v0
  ret i32 %v1
}

define i32 @mul_18(i32 %x, i32 %y) {
  %v0 = and i32 %y, 1
  %v1 = mul nuw nsw i32 %x, %v0
  ret i32 %v1
}

define i32 @mul_19(i32 %x, i1 %p) {
  %v0 = select i1 %p, i32 1, i32 -1
  %v1 = mul nuw nsw i32 %x, %v0
  ret i32 %v1
}

define i32 @mul_20(i32 %x, i1 %p) {
  %v0 = select i1 %p, i32 -1, i32 1
  %v1 = mul nuw nsw i32 %x, %v0
  ret i32 %v1
}

define i32 @mul_21(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = or i32 %v0, 1
  %v2 = mul nuw nsw i32 %x, %v1
  ret i32 %v2
}

define i32 @mul_22(i32 %x, i32 %n, i1 %p) {
  %v0 = shl i32 1, %n
  %v1 = select i1 %p, i32 4, i32 %v0
  %v2 = mul nuw nsw i32 %x, %v1
  ret i32 %v2
}

define i32 @mul_23(i32 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = zext i8 %v0 to i32
  %v2 = mul nuw nsw i32 %x, %v1
  ret i32 %v2
}

define i32 @mul_24(i32 %x, i32 %n) {
  %v0 = shl nuw i32 1, %n
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 16)
  %v2 = mul nuw nsw i32 %x, %v1
  ret i32 %v2
}

define i32 @mul_25(i32 %x, i32 %y) {
  %v0 = udiv i32 %x, %y
  %v1 = mul i32 %v0, %y
  ret i32 %v1
}

define i32 @mul_26(i32 %x, i32 %y) {
  %v0 = sdiv exact i32 %x, %y
  %v1 = sub i32 0, %y
  %v2 = mul i32 %v0, %v1
  ret i32 %v2
}

define i32 @mul_27(i32 %x) {
  %v0 = sdiv i32 %x, 7
  %v1 = mul i32 %v0, -7
  ret i32 %v1
}

define i32 @mul_28(i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = mul i32 %v0, 5
  ret i32 %v1
}

define i32 @mul_29(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i32
  %v1 = sext i1 %q to i32
  %v2 = mul i32 %v0, %v1
  ret i32 %v2
}

define i32 @mul_30(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i32
  %v1 = zext i1 %q to i32
  %v2 = mul i32 %v0, %v1
  ret i32 %v2
}

define i32 @mul_31(i1 %p, i32 %x) {
  %v0 = sext i1 %p to i32
  %v1 = mul i32 %v0, %x
  ret i32 %v1
}

define i32 @mul_32(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = mul i32 %v0, 5
  ret i32 %v1
}

define i32 @mul_33(i32 %x) {
  %v0 = lshr exact i32 %x, 2
  %v1 = mul i32 %v0, 5
  ret i32 %v1
}

define i32 @mul_34(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = and i32 %v0, 2
  ret i32 %v1
}

define i32 @mul_35(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = and i32 %v0, 3
  ret i32 %v1
}

define i32 @mul_36(i32 %x) {
  %v0 = mul i32 %x, 24
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @divide_1(i32 %x) {
  %v0 = udiv i32 %x, 3
  %v1 = udiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_2(i32 %x) {
  %v0 = sdiv i32 %x, 3
  %v1 = sdiv i32 %v0, 1879048192
  ret i32 %v1
}

define i32 @divide_3(i32 %x) {
  %v0 = mul nuw i32 %x, 12
  %v1 = udiv i32 %v0, 4
  ret i32 %v1
}

define i32 @divide_4(i32 %x) {
  %v0 = mul nuw i32 %x, 12
  %v1 = udiv i32 %v0, 36
  ret i32 %v1
}

define i32 @divide_5(i32 %x) {
  %v0 = mul nuw i32 %x, 12
  %v1 = udiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_6(i32 %x) {
  %v0 = mul nsw i32 %x, 12
  %v1 = sdiv i32 %v0, 4
  ret i32 %v1
}

define i32 @divide_7(i32 %x) {
  %v0 = mul nsw i32 %x, 12
  %v1 = sdiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_8(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = udiv i32 %v0, 4
  ret i32 %v1
}

define i32 @divide_9(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = udiv i32 %v0, 48
  ret i32 %v1
}

define i32 @divide_10(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = udiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_11(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = sdiv i32 %v0, 4
  ret i32 %v1
}

define i32 @divide_12(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = sdiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_13(i32 %x) {
  %v0 = mul nuw i32 %x, 12
  %v1 = add nuw i32 %v0, 24
  %v2 = udiv i32 %v1, 12
  ret i32 %v2
}

define i32 @divide_14(i32 %x) {
  %v0 = mul nsw i32 %x, 12
  %v1 = add nsw i32 %v0, 24
  %v2 = sdiv i32 %v1, 12
  ret i32 %v2
}

define i32 @divide_15(i32 %x) {
  %v0 = udiv i32 1, %x
  ret i32 %v0
}

define i32 @divide_16(i32 %x) {
  %v0 = sdiv i32 1, %x
  ret i32 %v0
}

define i32 @divide_17(i32 %x, i32 %y) {
  %v0 = urem i32 %x, %y
  %v1 = sub i32 %x, %v0
  %v2 = udiv i32 %v1, %y
  ret i32 %v2
}

define i32 @divide_18(i32 %x, i32 %y) {
  %v0 = srem i32 %x, %y
  %v1 = sub i32 %x, %v0
  %v2 = sdiv i32 %v1, %y
  ret i32 %v2
}

define i32 @divide_19(i32 %x, i32 %n) {
  %v0 = shl nuw i32 %x, %n
  %v1 = udiv i32 %v0, %x
  ret i32 %v1
}

define i32 @divide_20(i32 %x, i32 %n) {
  %v0 = shl nsw i32 %x, %n
  %v1 = sdiv i32 %v0, %x
  ret i32 %v1
}

define i32 @divide_21(i32 %x, i32 %y) {
  %v0 = mul nuw i32 %x, %y
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_22(i32 %x, i32 %y) {
  %v0 = mul nsw i32 %x, %y
  %v1 = sdiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_23(i32 %x, i32 %y, i32 %n) {
  %v0 = mul nuw nsw i32 %x, %y
  %v1 = shl nuw nsw i32 %x, %n
  %v2 = udiv exact i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_24(i32 %x, i32 %y, i32 %n) {
  %v0 = mul nuw nsw i32 %x, %y
  %v1 = shl nuw nsw i32 %x, %n
  %v2 = sdiv exact i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_25(i32 %x, i32 %n, i32 %y) {
  %v0 = shl nuw nsw i32 %x, %n
  %v1 = shl nuw nsw i32 %y, %n
  %v2 = udiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_26(i32 %x, i32 %n, i32 %y) {
  %v0 = shl nuw nsw i32 %x, %n
  %v1 = shl nuw nsw i32 %y, %n
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_27(i32 %x, i32 %n, i32 %m) {
  %v0 = shl nuw nsw i32 %x, %n
  %v1 = shl nuw nsw i32 %x, %m
  %v2 = udiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_28(i32 %x, i32 %n, i32 %m) {
  %v0 = shl nuw nsw i32 %x, %n
  %v1 = shl nuw nsw i32 %x, %m
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_29(i32 %x, i32 %y, i32 %z) {
  %v0 = mul nuw nsw i32 %x, %y
  %v1 = mul nuw nsw i32 %z, %x
  %v2 = udiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_30(i32 %x, i32 %y, i32 %z) {
  %v0 = mul nuw nsw i32 %x, %y
  %v1 = mul nuw nsw i32 %z, %x
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_31(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 12
  %v1 = mul nuw nsw i32 %x, 5
  %v2 = udiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_32(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 12
  %v1 = mul nuw nsw i32 %x, 5
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_33(i32 %x, i32 %y, i32 %z) {
  %v0 = mul nuw nsw i32 %x, %y
  %v1 = udiv i32 %v0, %z
  %v2 = udiv i32 %v1, %x
  ret i32 %v2
}

define i32 @divide_34(i32 %x, i32 %y, i32 %z) {
  %v0 = mul nuw nsw i32 %x, %y
  %v1 = sdiv i32 %v0, %z
  %v2 = sdiv i32 %v1, %x
  ret i32 %v2
}

define i32 @divide_35(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 12
  %v1 = udiv exact i32 %v0, 8
  ret i32 %v1
}

define i32 @divide_36(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 12
  %v1 = sdiv exact i32 %v0, 8
  ret i32 %v1
}

define i32 @divide_37(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 0, i32 %y
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_38(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 %y, i32 0
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_39(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 0, i32 %y
  %v1 = sdiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_40(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 0, i32 %y
  %v1 = urem i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_41(i32 %x, i32 %y, i1 %p) {
  %v0 = select i1 %p, i32 0, i32 %y
  %v1 = srem i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_42(i32 %y, i1 %p, i32 %x) {
  %v0 = select i1 %p, i32 %y, i32 0
  call void (...) @ext.use(i32 %v0)
  call void (...) @ext.use(i1 %p)
  %v3 = add i32 %v0, 1
  call void (...) @ext.use(i32 %v3)
  %v5 = udiv i32 %x, %v0
  ret i32 %v5
}

define i32 @divide_43(i1 %p) {
  %v0 = select i1 %p, i32 3, i32 7
  %v1 = udiv i32 100, %v0
  ret i32 %v1
}

define i32 @divide_44(i1 %p) {
  %v0 = select i1 %p, i32 3, i32 7
  %v1 = sdiv i32 100, %v0
  ret i32 %v1
}

define i32 @divide_45(i1 %p) {
  %v0 = select i1 %p, i32 3, i32 7
  %v1 = urem i32 100, %v0
  ret i32 %v1
}

define i32 @divide_46(i1 %p) {
  %v0 = select i1 %p, i32 3, i32 7
  %v1 = srem i32 100, %v0
  ret i32 %v1
}

define i32 @divide_47(i32 %x, i32 %n, i32 %m) {
  %v0 = shl i32 1, %n
  %v1 = lshr i32 %v0, %m
  %v2 = udiv i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_48(i32 %x, i32 %n, i32 %m) {
  %v0 = shl i32 1, %n
  %v1 = lshr i32 %v0, %m
  %v2 = urem i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_49(i32 %x, i32 %n) {
  %v0 = shl nuw i32 4, %n
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_50(i32 %x, i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_51(i32 %x) {
  %v0 = udiv i32 %x, -5
  ret i32 %v0
}

define i32 @divide_52(i32 %x, i32 %n) {
  %v0 = shl nuw i32 1, %n
  %v1 = call i32 @llvm.umax.i32(i32 %v0, i32 8)
  %v2 = udiv i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_53(i32 %x, i32 %n, i32 %y) {
  %v0 = shl i32 1, %n
  %v1 = and i32 %v0, %y
  %v2 = udiv i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_54(i32 %x, i32 %n) {
  %v0 = lshr exact i32 -2147483648, %n
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_55(i32 %x, i64 %n) {
  %v0 = shl i64 1, %n
  %v1 = trunc nuw i64 %v0 to i32
  %v2 = udiv i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_56(i32 %x, i32 %n) {
  %v0 = shl nuw i32 4, %n
  %v1 = urem i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_57(i32 %x, i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = urem i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_58(i32 %x) {
  %v0 = urem i32 %x, -5
  ret i32 %v0
}

define i32 @divide_59(i32 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = zext i8 %v0 to i32
  %v2 = urem i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_60(i32 %x, i32 %n, i1 %p) {
  %v0 = shl i32 1, %n
  %v1 = select i1 %p, i32 %v0, i32 8
  %v2 = urem i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_61(i32 %x, i32 %n) {
  %v0 = shl nuw i32 1, %n
  %v1 = call i32 @llvm.umax.i32(i32 %v0, i32 8)
  %v2 = urem i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_62(i32 %x, i32 %n, i32 %y) {
  %v0 = shl i32 1, %n
  %v1 = and i32 %v0, %y
  %v2 = urem i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_63(i32 %x, i32 %n) {
  %v0 = lshr exact i32 -2147483648, %n
  %v1 = urem i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_64(i32 %x, i64 %n) {
  %v0 = shl i64 1, %n
  %v1 = trunc nuw i64 %v0 to i32
  %v2 = urem i32 %x, %v1
  ret i32 %v2
}

define i32 @divide_65(i32 %x) {
  %v0 = lshr i32 %x, 2
  %v1 = udiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_66(i32 %x, i32 %y, i32 %n) {
  %v0 = mul nuw i32 %x, %y
  %v1 = lshr i32 %v0, %n
  %v2 = udiv i32 %v1, %x
  ret i32 %v2
}

define i32 @divide_67(i8 %x, i8 %y) {
  %v0 = zext i8 %x to i32
  %v1 = zext i8 %y to i32
  %v2 = udiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_68(i8 %y) {
  %v0 = zext i8 %y to i32
  %v1 = urem i32 100, %v0
  ret i32 %v1
}

define i32 @divide_69(i32 %x) {
  %v0 = sdiv i32 %x, -2147483648
  ret i32 %v0
}

define i32 @divide_70(i32 %x) {
  %v0 = sdiv i32 %x, -1
  ret i32 %v0
}

define i32 @divide_71(i32 %x, i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = sdiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_72(i32 %x) {
  %v0 = sdiv exact i32 %x, 8
  ret i32 %v0
}

define i32 @divide_73(i32 %x) {
  %v0 = sdiv exact i32 %x, -8
  ret i32 %v0
}

define i32 @divide_74(i32 %x, i32 %n) {
  %v0 = shl nsw i32 1, %n
  %v1 = sdiv exact i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_75(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = sdiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_76(i32 %x) {
  %v0 = sub nsw i32 0, %x
  %v1 = sdiv i32 %v0, 5
  ret i32 %v1
}

define i32 @divide_77(i32 %x, i32 %y) {
  %v0 = sub nsw i32 0, %x
  %v1 = sdiv i32 %v0, %y
  ret i32 %v1
}

define i32 @divide_78(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 true)
  %v1 = sdiv i32 %v0, %x
  ret i32 %v1
}

define i32 @divide_79(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 true)
  %v1 = sdiv i32 %x, %v0
  ret i32 %v1
}

define i32 @divide_80(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = sdiv i32 %v0, %x
  ret i32 %v1
}

define i32 @divide_81(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sdiv i32 %v0, -8
  ret i32 %v1
}

define i32 @divide_82(i32 %x, i32 %n) {
  %v0 = and i32 %x, 255
  %v1 = shl i32 1, %n
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_83(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 15
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_84(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = sdiv i32 %v0, 8
  ret i32 %v1
}

define i32 @divide_85(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = sdiv i32 %v0, -8
  ret i32 %v1
}

define i32 @divide_86(i32 %x) {
  %v0 = urem i32 1, %x
  ret i32 %v0
}

define i32 @divide_87(i32 %x, i32 %y) {
  %v0 = add i32 %x, 1
  %v1 = urem i32 %v0, %y
  ret i32 %v1
}

define i32 @divide_88(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, %y
  call void @llvm.assume(i1 %v0)
  %v2 = add i32 %x, 1
  %v3 = urem i32 %v2, %y
  ret i32 %v3
}

define i32 @divide_89(i32 %x, i32 %y) {
  %v0 = sub nsw i32 0, %x
  %v1 = srem i32 %v0, %y
  ret i32 %v1
}

define <2 x i32> @divide_90(<2 x i32> %x) {
  %v0 = srem <2 x i32> %x, <i32 -3, i32 5>
  ret <2 x i32> %v0
}

define i32 @divide_91(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 12
  %v1 = mul nuw nsw i32 %x, 4
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_92(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 5
  %v1 = mul nuw nsw i32 %x, 7
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_93(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 9
  %v1 = mul nuw nsw i32 %x, 6
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_94(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 12
  %v1 = mul nuw nsw i32 %x, 4
  %v2 = srem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_95(i32 %x) {
  %v0 = mul nuw nsw i32 %x, 9
  %v1 = mul nuw nsw i32 %x, 6
  %v2 = srem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_96(i32 %x) {
  %v0 = shl nuw nsw i32 %x, 4
  %v1 = mul nuw nsw i32 %x, 6
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_97(i32 %x) {
  %v0 = shl nuw nsw i32 %x, 1
  %v1 = mul nuw nsw i32 %x, 6
  %v2 = srem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_98(i32 %x) {
  %v0 = shl nuw nsw i32 12, %x
  %v1 = shl nuw nsw i32 4, %x
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_99(i32 %x) {
  %v0 = shl nuw nsw i32 5, %x
  %v1 = shl nuw nsw i32 7, %x
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_100(i32 %x) {
  %v0 = shl nuw nsw i32 9, %x
  %v1 = shl nuw nsw i32 6, %x
  %v2 = urem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_101(i32 %x) {
  %v0 = shl nuw nsw i32 5, %x
  %v1 = shl nuw nsw i32 7, %x
  %v2 = srem i32 %v0, %v1
  ret i32 %v2
}

define i32 @divide_102(i32 %x) {
  %v0 = srem i32 %x, 8
  %v1 = and i32 %v0, 3
  ret i32 %v1
}

define i32 @divide_103(i32 %x) {
  %v0 = srem i32 %x, 8
  %v1 = and i32 %v0, -2147483648
  ret i32 %v1
}

define i32 @divide_104(i32 %x) {
  %v0 = udiv i32 %x, 16
  %v1 = and i32 %v0, -256
  ret i32 %v1
}

define i8 @saturate_1(i8 %x) {
  %v0 = add i8 %x, 1
  %v1 = icmp eq i8 %x, -1
  %v2 = select i1 %v1, i8 -1, i8 %v0
  ret i8 %v2
}

define i8 @saturate_2(i8 %x) {
  %v0 = add i8 %x, 1
  %v1 = icmp eq i8 %x, 127
  %v2 = select i1 %v1, i8 127, i8 %v0
  ret i8 %v2
}

define i8 @saturate_3(i8 %x) {
  %v0 = add i8 %x, 42
  %v1 = icmp ult i8 %x, -43
  %v2 = select i1 %v1, i8 %v0, i8 -1
  ret i8 %v2
}

define i8 @saturate_4(i8 %x) {
  %v0 = add i8 %x, 42
  %v1 = icmp ule i8 %x, -44
  %v2 = select i1 %v1, i8 %v0, i8 -1
  ret i8 %v2
}

define i8 @saturate_5(i8 %x, i8 %y) {
  %v0 = add i8 %x, %y
  %v1 = xor i8 %x, -1
  %v2 = icmp ult i8 %v1, %y
  %v3 = select i1 %v2, i8 -1, i8 %v0
  ret i8 %v3
}

define i8 @saturate_6(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = add i8 %v0, %y
  %v2 = icmp ult i8 %x, %y
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @saturate_7(i8 %x, i8 %y) {
  %v0 = add i8 %x, %y
  %v1 = icmp ult i8 %v0, %x
  %v2 = select i1 %v1, i8 -1, i8 %v0
  ret i8 %v2
}

define i8 @saturate_8(i8 %x) {
  %v0 = add i8 %x, 42
  %v1 = icmp sgt i8 %x, 85
  %v2 = select i1 %v1, i8 127, i8 %v0
  ret i8 %v2
}

define i8 @saturate_9(i8 %x) {
  %v0 = add i8 %x, -42
  %v1 = icmp slt i8 %x, -86
  %v2 = select i1 %v1, i8 -128, i8 %v0
  ret i8 %v2
}

define i8 @saturate_10(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, %y
  %v1 = sub nsw i8 127, %y
  %v2 = icmp sgt i8 %x, %v1
  %v3 = select i1 %v2, i8 127, i8 %v0
  ret i8 %v3
}

define i8 @saturate_11(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, %y
  %v1 = sub nsw i8 -128, %y
  %v2 = icmp slt i8 %x, %v1
  %v3 = select i1 %v2, i8 -128, i8 %v0
  ret i8 %v3
}

define i8 @saturate_12(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = icmp ne i8 %x, 0
  %v2 = select i1 %v1, i8 %v0, i8 0
  ret i8 %v2
}

define i8 @saturate_13(i8 %x, i8 %y) {
  %v0 = sub i8 %x, %y
  %v1 = icmp ugt i8 %x, %y
  %v2 = select i1 %v1, i8 %v0, i8 0
  ret i8 %v2
}

define i8 @saturate_14(i8 %y, i8 %x) {
  %v0 = sub i8 %y, %x
  %v1 = icmp ugt i8 %x, %y
  %v2 = select i1 %v1, i8 %v0, i8 0
  ret i8 %v2
}

define i8 @saturate_15(i8 %x) {
  %v0 = add i8 %x, -10
  %v1 = icmp ugt i8 %x, 10
  %v2 = select i1 %v1, i8 %v0, i8 0
  ret i8 %v2
}

define i8 @saturate_16(i8 %x) {
  %v0 = add i8 %x, -10
  %v1 = icmp ult i8 %x, 10
  %v2 = select i1 %v1, i8 %v0, i8 0
  ret i8 %v2
}

define i8 @saturate_17(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %x, 0
  %v2 = select i1 %v1, i8 -128, i8 127
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_18(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %y, 0
  %v2 = select i1 %v1, i8 -128, i8 127
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_19(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 0
  %v2 = icmp slt i8 %v1, 0
  %v3 = select i1 %v2, i8 127, i8 -128
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v3, i8 %v1
  ret i8 %v5
}

define i8 @saturate_20(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %x, 0
  %v2 = select i1 %v1, i8 -128, i8 127
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_21(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %y, 0
  %v2 = select i1 %v1, i8 -128, i8 127
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_22(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %x, -1
  %v2 = select i1 %v1, i8 127, i8 -128
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_23(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %x, -1
  %v2 = select i1 %v1, i8 127, i8 -128
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_24(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %y, -1
  %v2 = select i1 %v1, i8 127, i8 -128
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_25(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %x, 0
  %v2 = select i1 %v1, i8 127, i8 -128
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = extractvalue { i8, i1 } %v0, 1
  %v5 = select i1 %v4, i8 %v2, i8 %v3
  ret i8 %v5
}

define i8 @saturate_26(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 0
  %v2 = extractvalue { i8, i1 } %v0, 1
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @saturate_27(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 0
  %v2 = extractvalue { i8, i1 } %v0, 1
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i32 @saturate_28(i8 %x, i8 %y) {
  %v0 = sext i8 %x to i32
  %v1 = sext i8 %y to i32
  %v2 = add i32 %v0, %v1
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = call i32 @llvm.smin.i32(i32 %v3, i32 127)
  ret i32 %v4
}

define i32 @saturate_29(i32 %x, i8 %y) {
  %v0 = ashr i32 %x, 24
  %v1 = sext i8 %y to i32
  %v2 = sub i32 %v0, %v1
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 -128)
  ret i32 %v4
}

define i8 @saturate_30(i8 %x) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 10)
  %v1 = call i8 @llvm.uadd.sat.i8(i8 %v0, i8 20)
  ret i8 %v1
}

define i8 @saturate_31(i8 %x) {
  %v0 = call i8 @llvm.sadd.sat.i8(i8 %x, i8 10)
  %v1 = call i8 @llvm.sadd.sat.i8(i8 %v0, i8 20)
  ret i8 %v1
}

define i8 @saturate_32(i8 %x) {
  %v0 = call i8 @llvm.usub.sat.i8(i8 %x, i8 10)
  %v1 = call i8 @llvm.usub.sat.i8(i8 %v0, i8 20)
  ret i8 %v1
}

define i8 @saturate_33(i8 %x) {
  %v0 = call i8 @llvm.ssub.sat.i8(i8 %x, i8 10)
  %v1 = call i8 @llvm.ssub.sat.i8(i8 %v0, i8 20)
  ret i8 %v1
}

define i8 @saturate_34(i8 %x, i8 %y) {
  %v0 = or i8 %x, -64
  %v1 = or i8 %y, -64
  %v2 = call i8 @llvm.uadd.sat.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @saturate_35(i8 %x, i8 %y) {
  %v0 = or i8 %x, -64
  %v1 = or i8 %y, -64
  %v2 = call i8 @llvm.sadd.sat.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @saturate_36(i8 %x, i8 %y) {
  %v0 = and i8 %x, 15
  %v1 = and i8 %y, 15
  %v2 = call i8 @llvm.uadd.sat.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @saturate_37(i8 %x, i8 %y) {
  %v0 = and i8 %x, 15
  %v1 = and i8 %y, 15
  %v2 = call i8 @llvm.ssub.sat.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @saturate_38(i8 %x) {
  %v0 = sub nuw i8 100, %x
  %v1 = call i8 @llvm.usub.sat.i8(i8 %v0, i8 20)
  ret i8 %v1
}

define i8 @saturate_39(i8 %x) {
  %v0 = sub nuw i8 50, %x
  %v1 = call i8 @llvm.usub.sat.i8(i8 100, i8 %v0)
  ret i8 %v1
}

define i1 @saturate_40(i8 %x) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 20)
  %v1 = icmp eq i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_41(i8 %x) {
  %v0 = call i8 @llvm.usub.sat.i8(i8 %x, i8 20)
  %v1 = icmp eq i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_42(i8 %x) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 20)
  %v1 = icmp ult i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_43(i8 %x) {
  %v0 = call i8 @llvm.usub.sat.i8(i8 %x, i8 20)
  %v1 = icmp ult i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_44(i8 %x) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 20)
  %v1 = icmp ugt i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_45(i8 %x) {
  %v0 = call i8 @llvm.usub.sat.i8(i8 %x, i8 20)
  %v1 = icmp ugt i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_46(i8 %x) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 20)
  %v1 = icmp sgt i8 %v0, 50
  ret i1 %v1
}

define i1 @saturate_47(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.ssub.sat.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @saturate_48(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.ssub.sat.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @saturate_49(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.ssub.sat.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @saturate_50(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y)
  %v1 = add i8 %x, %y
  %v2 = icmp uge i8 %v0, %v1
  ret i1 %v2
}

define i1 @saturate_51(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y)
  %v1 = add i8 %x, %y
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i8 @saturate_52(i8 %x, i8 %y) {
  %v0 = add nuw i8 %x, %y
  %v1 = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y)
  %v2 = call i8 @llvm.umin.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @overflow_1(i8 %x) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v1
}

define i8 @overflow_2(i8 %x) {
  %v0 = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v1
}

define i8 @overflow_3(i8 %x) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v1
}

define i8 @overflow_4(i8 %x) {
  %v0 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v1
}

define i1 @overflow_5(i8 %x) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i1 @overflow_6(i8 %x) {
  %v0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i1 @overflow_7(i8 %x) {
  %v0 = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i1 @overflow_8(i8 %x) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i1 @overflow_9(i8 %x) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i1 @overflow_10(i8 %x) {
  %v0 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i8 @overflow_11(i8 %x) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 -1)
  %v1 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v1
}

define i8 @overflow_12(i8 %x) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 4)
  %v1 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v1
}

define i1 @overflow_13(i8 %x) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %x)
  %v1 = extractvalue { i8, i1 } %v0, 1
  ret i1 %v1
}

define i1 @overflow_14(i1 %x, i1 %y) {
  %v0 = call { i1, i1 } @llvm.smul.with.overflow.i1(i1 %x, i1 %y)
  %v1 = extractvalue { i1, i1 } %v0, 1
  ret i1 %v1
}

define { i8, i1 } @overflow_15(i8 %x) {
  %v0 = add nuw i8 %x, 5
  %v1 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v0, i8 7)
  ret { i8, i1 } %v1
}

define { i8, i1 } @overflow_16(i8 %x) {
  %v0 = add nsw i8 %x, 5
  %v1 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v0, i8 7)
  ret { i8, i1 } %v1
}

define { i8, i1 } @overflow_17(i8 %x, i8 %y) {
  %v0 = and i8 %x, 7
  %v1 = and i8 %y, 7
  %v2 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v0, i8 %v1)
  ret { i8, i1 } %v2
}

define { i8, i1 } @overflow_18(i8 %x, i8 %y) {
  %v0 = and i8 %x, 7
  %v1 = and i8 %y, 7
  %v2 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v0, i8 %v1)
  ret { i8, i1 } %v2
}

define { i8, i1 } @overflow_19(i8 %x, i8 %y) {
  %v0 = and i8 %x, 7
  %v1 = and i8 %y, 7
  %v2 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v0, i8 %v1)
  ret { i8, i1 } %v2
}

define { i8, i1 } @overflow_20(i8 %x, i8 %y) {
  %v0 = or i8 %x, -128
  %v1 = or i8 %y, -128
  %v2 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v0, i8 %v1)
  ret { i8, i1 } %v2
}

define { i8, i1 } @overflow_21(i8 %x, i8 %y) {
  %v0 = or i8 %x, -128
  %v1 = or i8 %y, -128
  %v2 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v0, i8 %v1)
  ret { i8, i1 } %v2
}

define { i8, i1 } @overflow_22(i8 %x) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 5)
  ret { i8, i1 } %v0
}

define i8 @overflow_23(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 1
  %v2 = xor i1 %v1, true
  call void @llvm.assume(i1 %v2)
  %v4 = extractvalue { i8, i1 } %v0, 0
  ret i8 %v4
}

define i1 @overflow_24(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 1
  call void (...) @ext.use(i1 %v1)
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = icmp ult i8 %v3, %x
  ret i1 %v4
}

define i1 @overflow_25(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 1
  call void (...) @ext.use(i1 %v1)
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = icmp ult i8 %v3, %y
  ret i1 %v4
}

define i1 @overflow_26(i8 %x) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 1)
  %v1 = extractvalue { i8, i1 } %v0, 1
  call void (...) @ext.use(i1 %v1)
  %v3 = extractvalue { i8, i1 } %v0, 0
  %v4 = icmp eq i8 %v3, 0
  ret i1 %v4
}

define i1 @overflow_27(i8 %x) {
  %v0 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  %v2 = extractvalue { i8, i1 } %v0, 0
  %v3 = icmp ult i8 %v2, 20
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @overflow_28(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 1
  %v2 = extractvalue { i8, i1 } %v0, 0
  %v3 = icmp ne i8 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @overflow_29(i8 %x) {
  %v0 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 5)
  %v1 = extractvalue { i8, i1 } %v0, 1
  %v2 = extractvalue { i8, i1 } %v0, 0
  %v3 = icmp ugt i8 %v2, 50
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @overflow_30(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 1
  %v2 = extractvalue { i8, i1 } %v0, 0
  %v3 = icmp slt i8 %v2, 0
  %v4 = xor i1 %v1, %v3
  ret i1 %v4
}

define i1 @overflow_31(i8 %x, i8 %y) {
  %v0 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %v1 = extractvalue { i8, i1 } %v0, 1
  %v2 = extractvalue { i8, i1 } %v0, 0
  %v3 = icmp slt i8 %v2, 0
  %v4 = icmp ne i1 %v1, %v3
  ret i1 %v4
}

define i1 @overflow_32(i8 %x, i8 %y) {
  %v0 = zext i8 %x to i16
  %v1 = zext i8 %y to i16
  %v2 = mul i16 %v0, %v1
  %v3 = icmp ugt i16 %v2, 255
  ret i1 %v3
}

define i1 @overflow_33(i8 %x, i8 %y) {
  %v0 = zext i8 %x to i16
  %v1 = zext i8 %y to i16
  %v2 = mul i16 %v0, %v1
  %v3 = icmp ult i16 %v2, 256
  ret i1 %v3
}

define i1 @overflow_34(i8 %x, i8 %y) {
  %v0 = zext i8 %x to i32
  %v1 = zext i8 %y to i32
  %v2 = mul i32 %v0, %v1
  %v3 = trunc i32 %v2 to i8
  call void (...) @ext.use(i8 %v3)
  %v5 = and i32 %v2, 15
  call void (...) @ext.use(i32 %v5)
  %v7 = icmp ugt i32 %v2, 255
  ret i1 %v7
}

define i1 @overflow_35(i8 %x, i4 %y) {
  %v0 = zext i8 %x to i32
  %v1 = zext i4 %y to i32
  %v2 = mul i32 %v0, %v1
  %v3 = trunc i32 %v2 to i4
  call void (...) @ext.use(i4 %v3)
  %v5 = icmp ugt i32 %v2, 255
  ret i1 %v5
}

define i1 @overflow_36(i4 %x, i8 %y) {
  %v0 = zext i4 %x to i32
  %v1 = zext i8 %y to i32
  %v2 = mul nuw i32 %v0, %v1
  %v3 = and i32 %v2, 255
  call void (...) @ext.use(i32 %v3)
  %v5 = icmp ult i32 %v2, 256
  ret i1 %v5
}

define i1 @overflow_37(i8 %x, i8 %y) {
  %v0 = sext i8 %x to i32
  %v1 = sext i8 %y to i32
  %v2 = add i32 %v0, %v1
  %v3 = trunc i32 %v2 to i8
  call void (...) @ext.use(i8 %v3)
  %v5 = add i32 %v2, 128
  %v6 = icmp ugt i32 %v5, 255
  ret i1 %v6
}

define i1 @overflow_38(i8 %x, i8 %y) {
  %v0 = udiv i8 -1, %x
  %v1 = icmp ult i8 %v0, %y
  ret i1 %v1
}

define i1 @overflow_39(i8 %x, i8 %y) {
  %v0 = udiv i8 -1, %x
  %v1 = icmp uge i8 %v0, %y
  ret i1 %v1
}

define i1 @overflow_40(i8 %x, i8 %y) {
  %v0 = mul i8 %x, %y
  call void (...) @ext.use(i8 %v0)
  %v2 = udiv i8 %v0, %x
  %v3 = icmp ne i8 %v2, %y
  ret i1 %v3
}

define i1 @overflow_41(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, 0
  %v1 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %y)
  %v2 = extractvalue { i8, i1 } %v1, 1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @overflow_42(i8 %x, i8 %y) {
  %v0 = or i8 %y, 1
  %v1 = add i8 %x, %v0
  %v2 = icmp ne i8 %v1, 0
  %v3 = icmp ult i8 %v1, %x
  %v4 = and i1 %v2, %v3
  ret i1 %v4
}

define i1 @overflow_43(i8 %x, i8 %y) {
  %v0 = or i8 %y, 1
  %v1 = add i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  %v3 = icmp uge i8 %v1, %x
  %v4 = or i1 %v2, %v3
  ret i1 %v4
}

define i1 @overflow_44(i8 %x, i8 %y) {
  %v0 = sub i8 %x, %y
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp uge i8 %x, %y
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @overflow_45(i8 %x, i8 %y) {
  %v0 = sub i8 %x, %y
  %v1 = icmp eq i8 %v0, 0
  %v2 = icmp ult i8 %x, %y
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i8 @extreme_1(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 5)
  %v1 = call i8 @llvm.smax.i8(i8 %y, i8 7)
  %v2 = call i8 @llvm.smax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_2(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 5)
  %v1 = call i8 @llvm.umax.i8(i8 %y, i8 7)
  %v2 = call i8 @llvm.umax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_3(i8 %x, i8 %y, i8 %z) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v1 = call i8 @llvm.smax.i8(i8 %x, i8 %z)
  %v2 = call i8 @llvm.smax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_4(i8 %x, i8 %y, i8 %z) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %v1 = call i8 @llvm.umin.i8(i8 %z, i8 %y)
  %v2 = call i8 @llvm.umin.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_5(i8 %x) {
  %v0 = and i8 %x, 63
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 9)
  %v2 = call i8 @llvm.smax.i8(i8 %v1, i8 5)
  ret i8 %v2
}

define i8 @extreme_6(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 5)
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 9)
  ret i8 %v1
}

define i8 @extreme_7(i8 %x) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 6)
  %v1 = call i8 @llvm.smax.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_8(i8 %x) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 5)
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 6)
  ret i8 %v1
}

define i8 @extreme_9(i8 %x) {
  %v0 = sub i8 0, %x
  %v1 = call i8 @llvm.smax.i8(i8 %x, i8 %v0)
  ret i8 %v1
}

define i8 @extreme_10(i8 %x) {
  %v0 = sub i8 0, %x
  %v1 = call i8 @llvm.smin.i8(i8 %x, i8 %v0)
  ret i8 %v1
}

define i8 @extreme_11(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = call i8 @llvm.smax.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_12(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = sub i8 9, %y
  %v2 = call i8 @llvm.smax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_13(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_14(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = sub i8 9, %y
  %v2 = call i8 @llvm.umin.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_15(i4 %x) {
  %v0 = sext i4 %x to i8
  %v1 = call i8 @llvm.smax.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_16(i4 %x, i4 %y) {
  %v0 = sext i4 %x to i8
  %v1 = sext i4 %y to i8
  %v2 = call i8 @llvm.smax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_17(i4 %x) {
  %v0 = zext i4 %x to i8
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_18(i4 %x, i4 %y) {
  %v0 = zext i4 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = call i8 @llvm.umin.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_19(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 1)
  ret i8 %v0
}

define i8 @extreme_20(i8 %x) {
  %v0 = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_21(i8 %x) {
  %v0 = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  %v1 = call i8 @llvm.umin.i8(i8 %v0, i8 5)
  ret i8 %v1
}

define i8 @extreme_22(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = add nuw i8 %x, 1
  %v2 = call i8 @llvm.umax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_23(i8 %x) {
  %v0 = mul nuw i8 %x, 3
  %v1 = add nuw i8 %x, 1
  %v2 = call i8 @llvm.umax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_24(i8 %x, i8 %y, i8 %z) {
  %v0 = add nuw nsw i8 %x, %y
  %v1 = add nuw nsw i8 %x, %z
  %v2 = call i8 @llvm.umax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_25(i8 %x, i8 %y, i8 %z) {
  %v0 = shl nuw nsw i8 %x, %y
  %v1 = shl nuw nsw i8 %x, %z
  %v2 = call i8 @llvm.smin.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_26(i8 %x, i8 %n, i8 %y) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = shl nuw nsw i8 %y, %n
  %v2 = call i8 @llvm.umax.i8(i8 %v0, i8 %v1)
  ret i8 %v2
}

define i8 @extreme_27(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = xor i8 %x, %v0
  %v2 = call i8 @llvm.smin.i8(i8 %v1, i8 %x)
  ret i8 %v2
}

define i8 @extreme_28(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = xor i8 %x, %v0
  %v2 = call i8 @llvm.umax.i8(i8 %v1, i8 %x)
  ret i8 %v2
}

define i8 @extreme_29(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 -1)
  %v1 = call i8 @llvm.smin.i8(i8 %v0, i8 1)
  ret i8 %v1
}

define i8 @extreme_30(i8 %x) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 3)
  %v1 = and i8 %v0, -4
  ret i8 %v1
}

define i8 @extreme_31(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 -4)
  %v1 = and i8 %v0, -4
  ret i8 %v1
}

define i8 @extreme_32(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = call i8 @llvm.abs.i8(i8 %v0, i1 true)
  ret i8 %v1
}

define i8 @extreme_33(i8 %x, i1 %p) {
  %v0 = sub i8 0, %x
  %v1 = select i1 %p, i8 %x, i8 %v0
  %v2 = call i8 @llvm.abs.i8(i8 %v1, i1 true)
  ret i8 %v2
}

define i8 @extreme_34(i4 %x) {
  %v0 = sext i4 %x to i8
  %v1 = call i8 @llvm.abs.i8(i8 %v0, i1 true)
  ret i8 %v1
}

define i8 @extreme_35(i8 %x) {
  %v0 = srem i8 %x, 2
  %v1 = call i8 @llvm.abs.i8(i8 %v0, i1 true)
  ret i8 %v1
}

define i8 @extreme_36(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.abs.i8(i8 %y, i1 false)
  %v1 = mul nsw i8 %x, %v0
  %v2 = call i8 @llvm.abs.i8(i8 %v1, i1 true)
  ret i8 %v2
}

define i8 @extreme_37(i8 %x) {
  %v0 = or i8 %x, -128
  %v1 = call i8 @llvm.abs.i8(i8 %v0, i1 true)
  ret i8 %v1
}

define i8 @extreme_38(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = call i8 @llvm.abs.i8(i8 %v0, i1 true)
  ret i8 %v1
}

define i1 @extreme_39(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @extreme_40(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @extreme_41(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @extreme_42(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @extreme_43(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @extreme_44(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp sle i8 %v0, %x
  ret i1 %v1
}

define i1 @extreme_45(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp sle i8 %v0, 5
  ret i1 %v1
}

define i8 @extreme_46(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = call i8 @llvm.ucmp.i8.i8(i8 %v0, i8 0)
  ret i8 %v1
}

define i8 @extreme_47(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = call i8 @llvm.scmp.i8.i8(i8 %v0, i8 0)
  ret i8 %v1
}

define i1 @extreme_48(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @extreme_49(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, 1
  ret i1 %v1
}

define i1 @extreme_50(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, -1
  ret i1 %v1
}

define i1 @extreme_51(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @extreme_52(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %v0, 1
  ret i1 %v1
}

define i1 @extreme_53(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @extreme_54(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, 1
  ret i1 %v1
}

define i1 @extreme_55(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp ult i8 %v0, 1
  ret i1 %v1
}

define i1 @extreme_56(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp ult i8 %v0, -1
  ret i1 %v1
}

define i1 @extreme_57(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @extreme_58(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp ugt i8 %v0, 1
  ret i1 %v1
}

define i4 @extreme_59(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  %v1 = trunc i8 %v0 to i4
  ret i4 %v1
}

define i32 @extreme_60(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = sext i8 %v0 to i32
  ret i32 %v1
}
