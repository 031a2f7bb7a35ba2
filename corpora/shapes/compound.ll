; Longer idioms on integers, floats and vectors.

declare void @ext.use(...)

define i1 @masks_1(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 12
  %v2 = icmp ne i32 %v1, 12
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_2(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 12
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_3(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 12
  %v2 = icmp eq i32 %v1, 12
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_4(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 12
  %v2 = icmp eq i32 %v1, 0
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_5(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2147483647
  %v2 = icmp ne i32 %v1, 2130706432
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_6(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2147483647
  %v2 = icmp eq i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_7(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2130706432
  %v2 = icmp eq i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_8(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2130706432
  %v2 = icmp eq i32 %v1, 2130706432
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_9(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_10(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_11(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_12(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_13(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_14(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_15(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_16(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_17(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_18(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 8
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_19(float %f) {
  %v0 = bitcast float %f to i32
  %v1 = and i32 %v0, 8388607
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i32 %v0, 2139095040
  %v4 = icmp eq i32 %v3, 2139095040
  %v5 = and i1 %v2, %v4
  ret i1 %v5
}

define i1 @masks_20(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_21(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp ne i32 %v0, %z
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @masks_22(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, %x
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_23(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_24(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, %y
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_25(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp ne i32 %v0, %z
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, %y
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @masks_26(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = trunc i32 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  %v3 = lshr i32 %x, 8
  %v4 = trunc i32 %v3 to i8
  %v5 = icmp eq i8 %v4, 7
  %v6 = and i1 %v2, %v5
  ret i1 %v6
}

define i1 @masks_27(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = lshr i32 %y, 16
  %v2 = trunc i32 %v1 to i8
  %v3 = icmp eq i8 %v0, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = icmp eq i8 %v5, 7
  %v7 = and i1 %v3, %v6
  ret i1 %v7
}

define i1 @masks_28(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = lshr i32 %y, 16
  %v3 = trunc i32 %v2 to i8
  %v4 = icmp eq i8 %v1, %v3
  %v5 = lshr i32 %x, 8
  %v6 = trunc i32 %v5 to i8
  %v7 = lshr i32 %y, 8
  %v8 = trunc i32 %v7 to i8
  %v9 = icmp eq i8 %v6, %v8
  %v10 = and i1 %v4, %v9
  ret i1 %v10
}

define i1 @masks_29(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, 65280
  %v3 = icmp eq i32 %v2, 512
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_30(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, 4095
  %v3 = icmp eq i32 %v2, 512
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_31(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, -256
  %v3 = icmp eq i32 %v2, 512
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_32(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = icmp eq i32 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_33(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = icmp eq i32 %y, -1
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_34(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, -1
  %v1 = icmp eq i32 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_35(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, -1
  %v1 = icmp eq i32 %y, -1
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_36(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = icmp ne i32 %y, 0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_37(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = add i32 %x, -1
  %v2 = icmp ult i32 %y, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_38(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 5
  %v1 = add i32 %x, -5
  %v2 = icmp ult i32 %y, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_39(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = icmp eq i32 %x, %y
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_40(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = shl i32 1, %y
  %v2 = icmp eq i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_41(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = sub i32 0, %y
  %v2 = and i32 %y, %v1
  %v3 = icmp eq i32 %x, %v2
  %v4 = or i1 %v0, %v3
  ret i1 %v4
}

define i1 @masks_42(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = icmp ne i32 %x, %y
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_43(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_44(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_45(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_46(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_47(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_48(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_49(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_50(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_51(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_52(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_53(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_54(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_55(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp sgt i32 %x, -1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_56(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp slt i32 %x, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_57(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = trunc i32 %x to i16
  %v3 = icmp sgt i16 %v2, -1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_58(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp sgt i32 %x, -1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_59(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_60(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_61(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_62(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_63(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_64(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_65(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_66(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_67(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_68(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_69(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_70(i32 %x) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_71(i32 %x) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_72(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp ugt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i32 @sign_1(i64 %j, i64 %i, i32 %y) {
  %v0 = sub i64 64, %j
  %v1 = lshr i64 %i, %v0
  %v2 = trunc i64 %v1 to i32
  %v3 = shl i32 -1, %y
  %v4 = icmp slt i64 %i, 0
  %v5 = select i1 %v4, i32 %v3, i32 0
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @sign_2(i64 %j, i64 %i, i32 %y) {
  %v0 = sub i64 64, %j
  %v1 = lshr i64 %i, %v0
  %v2 = trunc i64 %v1 to i32
  %v3 = shl i32 -1, %y
  %v4 = icmp slt i64 %i, 0
  %v5 = select i1 %v4, i32 %v3, i32 0
  %v6 = or i32 %v2, %v5
  ret i32 %v6
}

define i32 @sign_3(i8 %b, i32 %x) {
  %v0 = sub i8 32, %b
  %v1 = zext i8 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = zext i8 %b to i32
  %v4 = shl i32 -1, %v3
  %v5 = icmp slt i32 %x, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = add i32 %v2, %v6
  ret i32 %v7
}

define i32 @sign_4(i8 %b, i32 %x) {
  %v0 = sub i8 32, %b
  %v1 = zext i8 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = zext i8 %b to i16
  %v4 = shl i16 1, %v3
  %v5 = icmp slt i32 %x, 0
  %v6 = select i1 %v5, i16 %v4, i16 0
  %v7 = zext i16 %v6 to i32
  %v8 = sub i32 %v2, %v7
  ret i32 %v8
}

define i32 @sign_5(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = sub i64 64, %v0
  %v2 = lshr i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = sub i32 32, %y
  %v5 = shl i32 %v3, %v4
  %v6 = ashr i32 %v5, %v4
  ret i32 %v6
}

define i32 @pack_1(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 0
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 1
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_2(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 0
  %v1 = zext i8 %v0 to i32
  %v2 = shl i32 %v1, 8
  %v3 = or disjoint i32 %v1, %v2
  ret i32 %v3
}

define i32 @pack_3(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 0
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 1
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  %v6 = extractelement <16 x i8> %vb, i64 2
  %v7 = zext i8 %v6 to i32
  %v8 = shl i32 %v7, 16
  %v9 = extractelement <16 x i8> %vb, i64 7
  %v10 = zext i8 %v9 to i32
  %v11 = shl i32 %v10, 24
  %v12 = or disjoint i32 %v8, %v11
  %v13 = or disjoint i32 %v5, %v12
  ret i32 %v13
}

define i64 @pack_4(<16 x i8> %vb) {
  %v0 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = zext i32 %v1 to i64
  %v3 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v4 = bitcast <4 x i8> %v3 to i32
  %v5 = zext i32 %v4 to i64
  %v6 = shl i64 %v5, 32
  %v7 = or disjoint i64 %v2, %v6
  ret i64 %v7
}

define i64 @pack_5(<16 x i8> %vb) {
  %v0 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = zext i32 %v1 to i64
  %v3 = extractelement <16 x i8> %vb, i64 4
  %v4 = zext i8 %v3 to i64
  %v5 = shl i64 %v4, 32
  %v6 = or disjoint i64 %v2, %v5
  ret i64 %v6
}

define i64 @pack_6(i64 %i) {
  %v0 = lshr i64 %i, 16
  %v1 = trunc i64 %v0 to i16
  %v2 = zext i16 %v1 to i64
  %v3 = shl nuw i64 %v2, 16
  %v4 = or disjoint i64 %v2, %v3
  ret i64 %v4
}

define i32 @pack_7(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = mul i32 %v0, 6
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 8
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 48
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_8(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = mul i32 %v0, 6
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 16711680
  %v4 = or disjoint i32 %v2, %v3
  ret i32 %v4
}

define i32 @pack_9(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %x, 4
  %v2 = mul i32 %v1, 6
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 16711680
  %v5 = or disjoint i32 %v3, %v4
  ret i32 %v5
}

define i32 @pack_10(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_11(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define <2 x float> @pack_12(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = shl i64 %v1, 32
  %v3 = or i64 %v0, %v2
  %v4 = bitcast i64 %v3 to <2 x float>
  ret <2 x float> %v4
}

define <2 x float> @pack_13(i32 %x) {
  %v0 = zext i32 %x to i64
  %v1 = or i64 %v0, 4294967296
  %v2 = bitcast i64 %v1 to <2 x float>
  ret <2 x float> %v2
}

define <2 x float> @pack_14(float %f) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = or i64 %v1, 4294967296
  %v3 = bitcast i64 %v2 to <2 x float>
  ret <2 x float> %v3
}

define <2 x i32> @pack_15(i32 %x) {
  %v0 = zext i32 %x to i64
  %v1 = or i64 %v0, 4294967296
  %v2 = bitcast i64 %v1 to <2 x i32>
  ret <2 x i32> %v2
}

define i32 @pack_16(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = trunc i128 %v0 to i32
  ret i32 %v1
}

define i32 @pack_17(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = lshr i128 %v0, 64
  %v2 = trunc i128 %v1 to i32
  ret i32 %v2
}

define i32 @pack_18(<4 x i64> %vi) {
  %v0 = extractelement <4 x i64> %vi, i64 1
  %v1 = lshr i64 %v0, 32
  %v2 = trunc i64 %v1 to i32
  ret i32 %v2
}

define i32 @pack_19(<4 x i64> %vi, i32 %x) {
  %v0 = extractelement <4 x i64> %vi, i32 %x
  %v1 = trunc i64 %v0 to i32
  ret i32 %v1
}

define i16 @pack_20(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = trunc i128 %v0 to i16
  ret i16 %v1
}

define <4 x i16> @pack_21(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_22(i32 %x, i64 %i) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define i32 @demand_1(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_2(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_3(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = add i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_4(i32 %x) {
  %v0 = add i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_5(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = add i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_6(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = add i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_7(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_8(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_9(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_10(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_11(i32 %x) {
  %v0 = mul i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_12(i32 %x) {
  %v0 = shl i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_13(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = shl i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_14(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = shl i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_15(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_16(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = or i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_17(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = or i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_18(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_19(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = xor i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_20(i32 %x) {
  %v0 = xor i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_21(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = xor i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_22(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = xor i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_23(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = udiv i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_24(i32 %x, i32 %y) {
  %v0 = srem i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_25(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = srem i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_26(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = srem i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_27(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = srem i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_28(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = srem i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_29(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_30(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_31(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_32(i1 %c, i32 %x) {
  %v0 = select i1 %c, i32 %x, i32 -256
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_33(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_34(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_35(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 4096)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_36(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -4097)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_37(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_38(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_39(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_40(i1 %c, i32 %x) {
  %v0 = select i1 %c, i32 %x, i32 -256
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_41(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_42(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_43(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_44(i32 %y) {
  %v0 = lshr i32 255, %y
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i8 @demand_45(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_46(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_47(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_48(i32 %x) {
  %v0 = icmp ult i32 %x, 263
  %v1 = select i1 %v0, i32 %x, i32 263
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @demand_49(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = shl i32 %v0, 5
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @demand_50(i32 %x) {
  %v0 = mul i32 %x, 48
  %v1 = lshr i32 %v0, 4
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @demand_51(i1 %c, i1 %d) {
  %v0 = zext i1 %c to i32
  %v1 = sext i1 %d to i32
  %v2 = add i32 %v0, %v1
  %v3 = trunc i32 %v2 to i8
  ret i8 %v3
}

define i1 @demand_52(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_53(i1 %c, i1 %d) {
  %v0 = zext i1 %c to i32
  %v1 = sext i1 %d to i32
  %v2 = add i32 %v0, %v1
  %v3 = trunc i32 %v2 to i1
  ret i1 %v3
}

define i32 @demand_54(i32 %x) {
  %v0 = and i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_55(i32 %x) {
  %v0 = and i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_56(i32 %x) {
  %v0 = or i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_57(i32 %x) {
  %v0 = or i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_58(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_59(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_60(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_61(i32 %x) {
  %v0 = xor i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_62(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_63(i32 %x) {
  %v0 = add i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_64(i32 %x) {
  %v0 = sub i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_65(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_66(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_67(i32 %x) {
  %v0 = ashr i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_68(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @difference_1(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_2(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_3(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_4(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_5(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_6(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_7(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_8(i32 %x, i32 %y, i32 %z) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_9(i32 %x, i32 %y, i32 %z) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_10(i32 %x, i32 %y, i32 %z) {
  %v0 = or i32 %x, %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_11(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_12(i32 %x, i32 %y, i32 %z) {
  %v0 = xor i32 %x, %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_13(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_14(i32 %x, i32 %y, i1 %c) {
  %v0 = xor i32 %x, %y
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_15(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_16(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_17(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_18(i32 %x, i1 %c, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_19(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 %z)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_20(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_21(i32 %x, i1 %c) {
  %v0 = shl nsw i32 %x, 3
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_22(i1 %c, i32 %x, i32 %y, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_23(i1 %c, i32 %x, i32 %y, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_24(i8 %b, i1 %c) {
  %v0 = zext i8 %b to i32
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_25(i32 %z, i32 %y) {
  %v0 = add i32 %z, %y
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_26(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_27(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_28(i32 %x, i32 %z) {
  %v0 = sub nuw i32 %x, %z
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_29(i1 %c, i32 %x, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %z
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_30(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @negate_1(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = or disjoint i32 %v0, 1
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_2(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = mul i32 %v0, %z
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_3(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = add i32 %v0, %z
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_4(i32 %x, i1 %c, i32 %z) {
  %v0 = lshr i32 %x, 31
  %v1 = select i1 %c, i32 3, i32 %v0
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define <4 x i32> @negate_5(<4 x i32> %v) {
  %v0 = shl <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v0
  ret <4 x i32> %v1
}

define <4 x i32> @negate_6(<4 x i32> %v) {
  %v0 = sdiv <4 x i32> %v, <i32 3, i32 5, i32 7, i32 9>
  %v1 = sub <4 x i32> splat (i32 0), %v0
  ret <4 x i32> %v1
}

define <4 x i32> @negate_7(<4 x i32> %v, <4 x i32> %t, <4 x i1> %m) {
  %v0 = sub <4 x i32> splat (i32 0), %v
  %v1 = xor <4 x i32> %t, splat (i32 -1)
  %v2 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %v1
  %v3 = sub <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define <4 x i32> @negate_8(<4 x i32> %v, <4 x i32> %t) {
  %v0 = sub <4 x i32> %v, %t
  %v1 = xor <4 x i32> %t, splat (i32 -1)
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v3 = sub nsw <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define i32 @choice_1(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 0
  %v2 = or i32 %y, 16
  %v3 = select i1 %v1, i32 %y, i32 %v2
  ret i32 %v3
}

define i32 @choice_2(i32 %y, i32 %x) {
  %v0 = xor i32 %y, 4
  %v1 = and i32 %x, 4
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_3(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_4(i32 %x) {
  %v0 = and i32 %x, -5
  %v1 = and i32 %x, 4
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %x
  ret i32 %v3
}

define i32 @choice_5(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 8, i32 0
  ret i32 %v2
}

define i32 @choice_6(i32 %y, i32 %x) {
  %v0 = shl i32 %y, 1
  %v1 = and i32 %x, 4
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_7(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = and i32 %v0, 1
  %v2 = and i32 %x, 4
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i32 1, i32 %v1
  ret i32 %v4
}

define i32 @choice_8(i32 %x) {
  %v0 = shl i32 %x, 30
  %v1 = and i32 %x, 4
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 0, i32 %v0
  ret i32 %v3
}

define i32 @choice_9(i32 %y, i32 %x) {
  %v0 = xor i32 %y, 4
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_10(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp eq i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_11(i32 %x) {
  %v0 = and i32 %x, -5
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %x
  ret i32 %v3
}

define i32 @choice_12(i32 %y, i32 %x) {
  %v0 = shl i32 %y, 1
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_13(i32 %y, i32 %x) {
  %v0 = xor i32 %y, 4
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_14(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp ne i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_15(i32 %x) {
  %v0 = and i32 %x, -5
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %x
  ret i32 %v3
}

define i32 @choice_16(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp ne i32 %v0, 0
  %v2 = select i1 %v1, i32 8, i32 0
  ret i32 %v2
}

define i32 @choice_17(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = and i32 %v0, 1
  %v2 = and i32 %x, 4
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i32 1, i32 %v1
  ret i32 %v4
}

define i32 @choice_18(i32 %x) {
  %v0 = shl i32 %x, 30
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 0, i32 %v0
  ret i32 %v3
}

define i32 @choice_19(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp ne i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_20(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp ne i32 %v0, 0
  %v2 = select i1 %v1, i32 8, i32 0
  ret i32 %v2
}

define i32 @choice_21(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_22(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_23(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_24(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_25(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_26(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_27(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_28(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_29(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_30(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp slt i32 %x, 0
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_31(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_32(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_33(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_34(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_35(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_36(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_37(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_38(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_39(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp eq i32 %x, 0
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_40(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_41(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_42(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_43(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp eq i32 %x, 0
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_44(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp eq i32 %x, 0
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_45(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_46(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_47(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp ult i32 %x, 2
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_48(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_49(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_50(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp ult i32 %x, 2
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_51(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp ugt i32 %x, %y
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_52(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp ugt i32 %x, %y
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_53(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_54(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_55(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp eq i32 %x, %y
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_56(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_57(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = add i32 %x, %y
  %v1 = add i32 %z, %x
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_58(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = udiv i32 %x, %y
  %v1 = udiv i32 %x, %z
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_59(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = sdiv exact i32 %x, %y
  %v1 = sdiv i32 %z, %y
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_60(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.smin.i32(i32 %z, i32 %x)
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i1 @choice_61(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = icmp ult i32 %x, %y
  %v1 = icmp ugt i32 %z, %x
  %v2 = select i1 %c, i1 %v0, i1 %v1
  ret i1 %v2
}

define i1 @choice_62(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = icmp eq i32 %x, %y
  %v1 = icmp eq i32 %x, %z
  %v2 = select i1 %c, i1 %v0, i1 %v1
  ret i1 %v2
}

define i32 @choice_63(i8 %b, i8 %e, i1 %c) {
  %v0 = zext i8 %b to i32
  %v1 = zext i8 %e to i32
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define float @choice_64(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fneg nnan float %g
  %v2 = select i1 %c, float %v0, float %v1
  ret float %v2
}

define float @choice_65(float %f, i32 %x, float %g, i32 %y, i1 %c) {
  %v0 = call float @llvm.ldexp.f32.i32(float %f, i32 %x)
  %v1 = call float @llvm.ldexp.f32.i32(float %g, i32 %y)
  %v2 = select i1 %c, float %v0, float %v1
  ret float %v2
}

define float @choice_66(float %f, float %g, i1 %c) {
  %v0 = fadd float %f, %g
  %v1 = select i1 %c, float %v0, float %f
  ret float %v1
}

define i64 @choice_67(double %u, double %w, i1 %c) {
  %v0 = bitcast double %u to i64
  %v1 = bitcast double %w to i64
  %v2 = select i1 %c, i64 %v0, i64 %v1
  ret i64 %v2
}

define i32 @choice_68(i1 %d, i32 %x, i32 %y, i1 %c) {
  %v0 = select i1 %d, i32 %x, i32 %y
  %v1 = select i1 %d, i32 %y, i32 %x
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_69(i1 %d, i32 %x, i32 %y, i1 %c) {
  %v0 = select i1 %d, i32 %x, i32 %y
  %v1 = select i1 %c, i32 %v0, i32 %y
  ret i32 %v1
}

define i32 @choice_70(<4 x i1> %m, i32 %x, i32 %y) {
  %v0 = sext <4 x i1> %m to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = and i32 %x, %v1
  %v3 = xor i32 %v1, -1
  %v4 = and i32 %y, %v3
  %v5 = xor i32 %v2, %v4
  ret i32 %v5
}

define <4 x i32> @choice_71(<4 x i32> %v, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v2 = or <4 x i32> %v0, %v1
  ret <4 x i32> %v2
}

define <4 x i32> @choice_72(<4 x i32> %v, <4 x i1> %m, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = sext <4 x i1> %m to <4 x i32>
  %v2 = xor <4 x i32> %v1, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v0, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_73(<4 x i32> %v, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = ashr <4 x i32> %t, splat (i32 31)
  %v2 = xor <4 x i32> %v1, splat (i32 -1)
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v0, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_74(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = xor <4 x i32> %v0, <i32 -1, i32 0, i32 -1, i32 0>
  %v2 = and <4 x i32> %v, %v1
  %v3 = ashr <4 x i32> %t, splat (i32 31)
  %v4 = xor <4 x i32> %v3, splat (i32 -1)
  %v5 = and <4 x i32> %t, %v4
  %v6 = or <4 x i32> %v2, %v5
  ret <4 x i32> %v6
}

define <4 x i32> @choice_75(<4 x i32> %t, <4 x i32> %v) {
  %v0 = ashr <4 x i32> %t, splat (i32 31)
  %v1 = and <4 x i32> %v, %v0
  %v2 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = or <4 x i32> %v1, %v2
  ret <4 x i32> %v3
}

define <4 x i32> @choice_76(<4 x i32> %t, <4 x i32> %v) {
  %v0 = ashr <4 x i32> %t, splat (i32 31)
  %v1 = and <4 x i32> %v, %v0
  %v2 = xor <4 x i32> %v0, splat (i32 -1)
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v1, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_77(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = and <4 x i32> %v, %v0
  %v2 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = or <4 x i32> %v1, %v2
  ret <4 x i32> %v3
}

define i32 @choice_78(i1 %c, i32 %x, i32 %y) {
  %v0 = sext i1 %c to i32
  %v1 = or i32 %x, %v0
  %v2 = xor i1 %c, -1
  %v3 = sext i1 %v2 to i32
  %v4 = or i32 %y, %v3
  %v5 = and i32 %v1, %v4
  ret i32 %v5
}

define i32 @clamp_1(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 144
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_2(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_3(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_4(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_5(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i1 @clamp_6(i32 %x) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 -5)
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 100)
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_7(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 5)
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 100)
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_8(i32 %x) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 -5)
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 100)
  %v2 = icmp ne i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_9(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 5)
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 100)
  %v2 = icmp ne i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_10(i32 %x) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 100)
  %v1 = call i32 @llvm.smax.i32(i32 %v0, i32 -2147483648)
  %v2 = icmp ne i32 %v1, %x
  ret i1 %v2
}

define i8 @clamp_11(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = add i32 %v0, 5
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -128)
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = trunc i32 %v3 to i8
  ret i8 %v4
}

define i8 @clamp_12(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = sub i32 %v0, 5
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -128)
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = trunc i32 %v3 to i8
  ret i8 %v4
}

define i1 @shifted_1(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp eq i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_2(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_3(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_4(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_5(i32 %x, i32 %y, i8 %b, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp eq i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_6(i32 %y, i64 %i) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_7(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = lshr i32 %z, 5
  %v3 = and i32 %v1, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_8(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_9(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_10(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_11(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_12(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_13(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_14(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_15(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_16(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_17(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_18(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_19(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_20(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_21(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_22(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_23(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_24(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_25(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_26(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_27(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_28(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_29(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_30(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_31(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_32(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_33(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_34(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_35(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_36(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_37(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_38(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_39(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_40(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_41(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_42(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_43(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_44(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_45(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_46(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_47(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_48(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_49(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_50(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_51(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_52(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_53(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_54(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_55(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_56(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_57(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i32 @shifted_58(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_59(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_60(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_61(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_62(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = lshr i64 -1, %v0
  %v2 = and i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = add i32 %y, 2
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i1 @product_1(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  call void (...) @ext.use(i64 %v2)
  %v4 = icmp ugt i64 %v2, 4294967295
  ret i1 %v4
}

define i32 @product_2(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ugt i64 %v2, 4294967295
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i32 @product_3(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = and i64 %v2, 255
  %v4 = trunc i64 %v3 to i32
  %v5 = icmp ugt i64 %v2, 4294967295
  %v6 = select i1 %v5, i32 %v4, i32 0
  ret i32 %v6
}

define i32 @product_4(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ugt i64 %v2, 4294967296
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i32 @product_5(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = and i64 %v2, 255
  %v4 = trunc i64 %v3 to i32
  %v5 = icmp ugt i64 %v2, 4294967296
  %v6 = select i1 %v5, i32 %v4, i32 0
  ret i32 %v6
}

define i32 @product_6(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ult i64 %v2, 4294967295
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i1 @product_7(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = udiv i32 %v0, %x
  %v2 = icmp eq i32 %v1, %y
  ret i1 %v2
}

define i1 @product_8(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = sdiv i32 %v0, %x
  %v2 = icmp eq i32 %v1, %y
  ret i1 %v2
}

define i32 @product_9(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_10(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i1 @product_11(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_12(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i32 @product_13(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i32 @product_14(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i32 @product_15(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i32 @product_16(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_17(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i1 @product_18(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i1 @product_19(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_20(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i32 @product_21(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_22(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define i32 @product_23(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_24(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i1 @product_25(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define float @class_1(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @class_2(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp olt float %f, 0.0
  %v2 = select i1 %v1, float %v0, float %f
  %v3 = call float @llvm.fabs.f32(float %v2)
  ret float %v3
}

define float @class_3(float %f) {
  %v0 = fmul float %f, %f
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @class_4(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @class_5(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @class_6(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = call float @llvm.copysign.f32(float %v0, float %g)
  ret float %v1
}

define float @class_7(float %f, float %g) {
  %v0 = fneg float %f
  %v1 = fcmp olt float %f, 0.0
  %v2 = select i1 %v1, float %v0, float %f
  %v3 = call float @llvm.copysign.f32(float %v2, float %g)
  ret float %v3
}

define float @class_8(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_9(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_10(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_11(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_12(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_13(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan float %v1, 0.0
  ret float %v2
}

define float @class_14(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_15(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_16(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_17(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_18(i1 %c, float %g) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_19(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_20(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul ninf float %v0, %g
  ret float %v1
}

define float @class_21(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul ninf float %v0, 0.0
  ret float %v1
}

define float @class_22(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul ninf float %v0, -0.0
  ret float %v1
}

define float @class_23(i1 %c, float %g) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan ninf nsz float %v0, %g
  ret float %v1
}

define i1 @class_24(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @class_25(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @class_26(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @class_27(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 60)
  ret i1 %v1
}

define i1 @class_28(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @class_29(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 96)
  ret i1 %v1
}

define i1 @class_30(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 516)
  ret i1 %v1
}

define i1 @class_31(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @class_32(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 60)
  ret i1 %v1
}

define i1 @class_33(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 927)
  ret i1 %v1
}

define i1 @class_34(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 783)
  ret i1 %v1
}

define i1 @class_35(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  ret i1 %v0
}

define i1 @class_36(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 96)
  ret i1 %v0
}

define i1 @class_37(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 516)
  ret i1 %v0
}

define i1 @class_38(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 504)
  ret i1 %v0
}

define i1 @class_39(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 60)
  ret i1 %v0
}

define i1 @class_40(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 927)
  ret i1 %v0
}

define i1 @class_41(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 240)
  ret i1 %v0
}

define i1 @class_42(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 512)
  ret i1 %v0
}

define i1 @class_43(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 783)
  ret i1 %v0
}

define i1 @class_44(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 1020)
  ret i1 %v0
}

define i1 @class_45(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_46(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp oeq float %f, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_47(float %f, float %g) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp ord float %g, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_48(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_49(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_50(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp oeq float %f, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_51(float %f, float %g) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp ord float %g, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_52(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_53(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp une float %v0, 0x7FF0000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_54(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ult float %v0, 0x3810000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_55(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_56(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_57(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp oeq float %f, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_58(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp ord float %g, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_59(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_60(float %f, float %g) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp ord float %g, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_61(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_62(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_63(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp oeq float %f, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_64(float %f, float %g) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp ord float %g, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_65(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp une float %v0, 0x7FF0000000000000
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_66(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_67(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp oeq float %f, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_68(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp ord float %g, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_69(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_70(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_71(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_72(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_73(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ueq float %v0, 0x7FF0000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_74(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fneg float %v0
  %v3 = fcmp ult float %v2, 1.0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_75(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_76(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_77(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ueq float %v0, 0x7FF0000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_78(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_79(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_80(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_81(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_82(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_83(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_84(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_85(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_86(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_87(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_88(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_89(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_90(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp olt double %v0, 0.0
  ret i1 %v1
}

define i1 @class_91(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp olt double %v0, 1.5
  ret i1 %v1
}

define i1 @class_92(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_93(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_94(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_95(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_96(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_97(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_98(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_99(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_100(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_101(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_102(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_103(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_104(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_105(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define float @sum_1(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_2(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_3(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_4(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_5(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_6(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_7(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_8(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_9(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_10(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_11(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_12(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_13(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_14(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_15(float %f, float %g) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_16(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_17(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_18(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_19(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_20(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_21(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_22(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_23(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_24(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_25(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_26(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fsub reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_27(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_28(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_29(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_30(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_31(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_32(float %f, float %g) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_33(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_34(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, 2.0
  %v2 = fadd reassoc nsz float %v1, %g
  %v3 = fmul reassoc nsz float %v2, %g
  %v4 = fadd reassoc nsz float %v0, %v3
  ret float %v4
}

define float @sum_35(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fmul reassoc nsz float %g, %g
  %v4 = fadd reassoc nsz float %v2, %v3
  %v5 = fadd reassoc nsz float %v0, %v4
  ret float %v5
}

define float @sum_36(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float 1.0, %v0
  %v2 = fmul fast float %v1, %v1
  %v3 = fdiv fast float %f, %v0
  %v4 = fadd float %v2, %v3
  ret float %v4
}

define float @sum_37(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float 1.0, %v0
  %v2 = fdiv fast float -1.0, %v0
  %v3 = fmul fast float %v1, %v2
  %v4 = fdiv fast float %f, %v0
  %v5 = fadd float %v3, %v4
  ret float %v5
}

define float @sum_38(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float -1.0, %v0
  %v2 = fdiv fast float 1.0, %v0
  %v3 = fmul fast float %v1, %v2
  %v4 = fdiv fast float %f, %v0
  %v5 = fadd float %v3, %v4
  ret float %v5
}

define float @sum_39(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float -1.0, %v0
  %v2 = fmul fast float %v1, %v1
  %v3 = fdiv fast float %f, %v0
  %v4 = fadd float %v2, %v3
  ret float %v4
}

define float @sum_40(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_41(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_42(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_43(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_44(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_45(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_46(float %g, float %f) {
  %v0 = fmul fast float %g, %f
  ret float %v0
}

define float @sum_47(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_48(float %f, float %g) {
  %v0 = fmul fast float %f, %g
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_49(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_50(float %g) {
  %v0 = call fast float @llvm.exp2.f32(float %g)
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_51(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_52(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fmul fast float %f, %g
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_53(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_54(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_55(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fmul fast float %f, %g
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_56(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_57(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_58(float %g, float %f) {
  %v0 = fdiv fast float %g, %f
  ret float %v0
}

define float @sum_59(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_60(float %f, float %g) {
  %v0 = fmul fast float %f, %g
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_61(float %g) {
  %v0 = call fast float @llvm.exp2.f32(float %g)
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_62(float %f, float %g) {
  %v0 = fdiv fast float %f, %g
  %v1 = call fast float @llvm.sqrt.f32(float %v0)
  %v2 = fdiv fast float %g, %v1
  ret float %v2
}

define <4 x i32> @lanes_1(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_2(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> splat (i32 7))
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_3(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32> %v0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_4(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32> %v0, <4 x i32> splat (i32 7))
  ret <4 x i32> %v1
}

define <2 x float> @lanes_5(<4 x float> %vf, <4 x float> %vg) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %vg, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fma.v2f32(<2 x float> %v0, <2 x float> %v1, <2 x float> %v1)
  ret <2 x float> %v2
}

define <2 x float> @lanes_6(<4 x float> %vf, <4 x float> %vg) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %vg, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fma.v2f32(<2 x float> %v0, <2 x float> splat (float 2.0), <2 x float> %v1)
  ret <2 x float> %v2
}

define <4 x i32> @lanes_7(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_8(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x i32> @lanes_9(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x i1> @lanes_10(i32 %x, i32 %y) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %y, i64 2
  %v2 = icmp ult <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i1> %v2, <4 x i1> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i1> %v3
}

define <4 x i64> @lanes_11(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 1
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i64> %v2
}

define <2 x i64> @lanes_12(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 1
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i64> %v2
}

define <4 x i32> @lanes_13(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 1), i32 %x, i64 1
  %v1 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_14(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 1), i32 %x, i64 1
  %v1 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x float> @lanes_15(float %f) {
  %v0 = insertelement <4 x float> poison, float %f, i64 3
  %v1 = fneg <4 x float> %v0
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x float> %v2
}

define <4 x float> @lanes_16(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = shl nuw <4 x i32> %v0, splat (i32 2)
  %v2 = sitofp <4 x i32> %v1 to <4 x float>
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x float> %v3
}

define <2 x float> @lanes_17(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = shl nuw <4 x i32> %v0, splat (i32 2)
  %v2 = sitofp <4 x i32> %v1 to <4 x float>
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x float> %v3
}

define <4 x float> @lanes_18(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = shl nuw <4 x i32> %v0, splat (i32 2)
  %v2 = sitofp <4 x i32> %v1 to <4 x float>
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x float> %v3
}

define <4 x i32> @lanes_19(<4 x i32> %v, i32 %x, <4 x i1> %m, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 0
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_20(<4 x i32> %v, i32 %x, <4 x i1> %m, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 0
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_21(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 3
  %v1 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %v0, i1 true)
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_22(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 3
  %v1 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %v0, i1 true)
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x float> @lanes_23(i64 %i) {
  %v0 = insertelement <2 x i64> splat (i64 0), i64 %i, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x float> %v2
}

define <2 x float> @lanes_24(i64 %i) {
  %v0 = insertelement <2 x i64> splat (i64 0), i64 %i, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x float> %v2
}

define <4 x float> @lanes_25(i64 %i) {
  %v0 = insertelement <2 x i64> splat (i64 0), i64 %i, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x float> %v2
}

define <4 x i64> @lanes_26(i32 %x) {
  %v0 = insertelement <8 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = bitcast <8 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i64> %v2
}

define <2 x i64> @lanes_27(i32 %x) {
  %v0 = insertelement <8 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = bitcast <8 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i64> %v2
}

define <4 x i64> @lanes_28(i32 %x) {
  %v0 = insertelement <8 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = bitcast <8 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i64> %v2
}

define <4 x i32> @lanes_29(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %t, i64 2
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_30(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %v, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_31(<4 x i32> %t, <4 x i32> %v, i32 %x) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_32(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 9, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_33(<4 x i32> %t, <4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = insertelement <4 x i32> %v2, i32 %x, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_34(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_35(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_36(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_37(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_38(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_39(i32 %x, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = extractelement <4 x i32> %t, i64 2
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_40(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_41(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = insertelement <4 x i32> %v1, i32 9, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_42(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = insertelement <4 x i32> %v2, i32 %x, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_43(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = insertelement <4 x i32> %v2, i32 9, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_44(<4 x i32> %v, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_45(<4 x i32> %v) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_46(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_47(<4 x float> %vf, i32 %x) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_48(<4 x float> %vf, float %f) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_49(<4 x i1> %m, i32 %x) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_50(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_51(<4 x i1> %m, i1 %c) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_52(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_53(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_54(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_55(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_56(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_57(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_58(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define i32 @lanes_59(i64 %i) {
  %v0 = insertelement <2 x i64> poison, i64 %i, i64 0
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i64 0
  ret i32 %v2
}

define i32 @lanes_60(i64 %i) {
  %v0 = insertelement <2 x i64> poison, i64 %i, i64 0
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i64 1
  ret i32 %v2
}

define i16 @lanes_61(i64 %i) {
  %v0 = bitcast i64 %i to <4 x i16>
  %v1 = extractelement <4 x i16> %v0, i64 0
  ret i16 %v1
}

define i16 @lanes_62(i64 %i) {
  %v0 = bitcast i64 %i to <4 x i16>
  %v1 = extractelement <4 x i16> %v0, i64 1
  ret i16 %v1
}

define float @lanes_63(i64 %i) {
  %v0 = bitcast i64 %i to <2 x float>
  %v1 = extractelement <2 x float> %v0, i64 0
  ret float %v1
}

define i1 @lanes_64(<4 x i32> %v) {
  %v0 = icmp ult <4 x i32> %v, splat (i32 5)
  %v1 = extractelement <4 x i1> %v0, i64 0
  ret i1 %v1
}

define i1 @lanes_65(<4 x i32> %v, i32 %x) {
  %v0 = icmp ult <4 x i32> %v, splat (i32 5)
  %v1 = extractelement <4 x i1> %v0, i32 %x
  ret i1 %v1
}

define float @lanes_66(<4 x float> %vf) {
  %v0 = fneg <4 x float> %vf
  %v1 = extractelement <4 x float> %v0, i64 0
  ret float %v1
}

define i32 @lanes_67(i1 %c, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select i1 %c, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_68(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> %t, <4 x i32> <i32 7, i32 poison, i32 1, i32 1>
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_69(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> %t, <4 x i32> <i32 7, i32 poison, i32 1, i32 1>
  %v1 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v1
}

define i32 @lanes_70(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_71(<4 x i32> %v, <4 x i32> %t) {
  %v0 = udiv <4 x i32> %v, %t
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_72(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, %t
  call void (...) @ext.use(<4 x i32> %v0)
  %v2 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v2
}

define i32 @lanes_73(<4 x i32> %v) {
  %v0 = trunc <4 x i32> %v to <4 x i8>
  %v1 = shufflevector <4 x i8> %v0, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = bitcast <4 x i8> %v1 to i32
  ret i32 %v2
}

define i32 @lanes_74(i32 %x, i1 %c, float %f) {
  %v0 = bitcast i32 %x to float
  %v1 = select i1 %c, float %v0, float %f
  %v2 = bitcast float %v1 to i32
  ret i32 %v2
}

define i32 @lanes_75(i32 %x, <4 x i32> %v, <4 x i32> %t) {
  %v0 = bitcast i32 %x to <2 x i16>
  %v1 = shufflevector <4 x i32> %v, <4 x i32> %t, <2 x i32> <i32 0, i32 4>
  %v2 = trunc <2 x i32> %v1 to <2 x i16>
  %v3 = xor <2 x i16> %v0, %v2
  %v4 = bitcast <2 x i16> %v3 to i32
  ret i32 %v4
}

define i32 @lanes_76(<4 x float> %vf) {
  %v0 = extractelement <4 x float> %vf, i64 1
  %v1 = bitcast float %v0 to i32
  ret i32 %v1
}

define i32 @lanes_77(float %f) {
  %v0 = insertelement <1 x float> poison, float %f, i64 0
  %v1 = bitcast <1 x float> %v0 to i32
  ret i32 %v1
}

define i32 @lanes_78(<16 x i8> %vb) {
  %v0 = icmp ult <16 x i8> %vb, splat (i8 9)
  %v1 = icmp ult <16 x i8> %vb, splat (i8 3)
  %v2 = shufflevector <16 x i1> %v0, <16 x i1> %v1, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v3 = bitcast <32 x i1> %v2 to i32
  ret i32 %v3
}

define <4 x float> @lanes_79(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %t, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_80(<4 x float> %vf, <4 x i1> %m, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_81(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = and <4 x i32> %v0, splat (i32 2147483647)
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_82(<4 x float> %vf, <4 x float> %vg) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast <4 x float> %vg to <4 x i32>
  %v2 = or <4 x i32> %v0, %v1
  %v3 = bitcast <4 x i32> %v2 to <4 x float>
  ret <4 x float> %v3
}

define <4 x float> @lanes_83(<16 x i8> %vb, <4 x i32> %t) {
  %v0 = bitcast <16 x i8> %vb to <4 x i32>
  %v1 = xor <4 x i32> %v0, %t
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_84(<4 x i64> %vi) {
  %v0 = bitcast <4 x i64> %vi to i256
  %v1 = trunc i256 %v0 to i128
  %v2 = bitcast i128 %v1 to <4 x float>
  ret <4 x float> %v2
}

define <2 x i64> @lanes_85(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %t, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_86(<4 x float> %vf, <4 x i1> %m, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_87(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = and <4 x i32> %v0, splat (i32 2147483647)
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_88(<16 x i8> %vb, <4 x i32> %t) {
  %v0 = bitcast <16 x i8> %vb to <4 x i32>
  %v1 = xor <4 x i32> %v0, %t
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_89(<4 x float> %vf) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1 = bitcast <2 x float> %v0 to i64
  %v2 = zext i64 %v1 to i128
  %v3 = bitcast i128 %v2 to <2 x i64>
  ret <2 x i64> %v3
}

define <16 x i8> @lanes_90(<16 x i8> %vb, <4 x i32> %t) {
  %v0 = bitcast <16 x i8> %vb to <4 x i32>
  %v1 = xor <4 x i32> %v0, %t
  %v2 = bitcast <4 x i32> %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define <16 x i8> @lanes_91(<4 x i64> %vi) {
  %v0 = bitcast <4 x i64> %vi to i256
  %v1 = trunc i256 %v0 to i128
  %v2 = bitcast i128 %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define i32 @lanes_92(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_93(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_94(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_95(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_96(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_97(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_98(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_99(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_100(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_101(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_102(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_103(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_104(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_105(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_106(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_107(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_108(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define <4 x i32> @lanes_109(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_110(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_111(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_112(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_113(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_114(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_115(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_116(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_117(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_118(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_119(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_120(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_121(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_122(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_123(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_124(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_125(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_126(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}
