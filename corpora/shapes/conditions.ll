; Comparisons, their combinations, and selects.

declare void @ext.use(...)

define i1 @compare_1(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_2(i8 %x) {
  %v0 = lshr exact i8 %x, 2
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_3(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_4(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, 96
  ret i1 %v1
}

define i1 @compare_5(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_6(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_7(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_8(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = icmp ult i8 %v0, 4
  ret i1 %v1
}

define i1 @compare_9(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_10(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_11(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_12(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp eq i8 %v0, 16
  ret i1 %v1
}

define i1 @compare_13(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp ugt i8 %v0, 17
  ret i1 %v1
}

define i1 @compare_14(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp slt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_15(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_16(i8 %n) {
  %v0 = shl i8 12, %n
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_17(i8 %n) {
  %v0 = shl i8 12, %n
  %v1 = icmp eq i8 %v0, 12
  ret i1 %v1
}

define i1 @compare_18(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_19(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_20(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_21(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_22(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp ult i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_23(i8 %x, i8 %n) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_24(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = icmp ugt i8 %v0, 31
  ret i1 %v1
}

define i1 @compare_25(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = icmp ult i8 %v0, 32
  ret i1 %v1
}

define i1 @compare_26(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_27(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp slt i32 %v0, 327680
  ret i1 %v1
}

define i1 @compare_28(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp ugt i32 %v0, 327680
  ret i1 %v1
}

define i1 @compare_29(i8 %n) {
  %v0 = shl nuw i8 3, %n
  %v1 = icmp ult i8 %v0, 50
  ret i1 %v1
}

define i1 @compare_30(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_31(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_32(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_33(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_34(i8 %x) {
  %v0 = sdiv exact i8 %x, 5
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_35(i8 %x) {
  %v0 = sdiv exact i8 %x, -5
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_36(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_37(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp sgt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_38(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_39(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp sgt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_40(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp slt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_41(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_42(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_43(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp sgt i8 %v0, -7
  ret i1 %v1
}

define i1 @compare_44(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp sgt i8 %v0, -7
  ret i1 %v1
}

define i1 @compare_45(i8 %x, i8 %y) {
  %v0 = udiv i8 %x, %y
  %v1 = icmp eq i8 %v0, -128
  ret i1 %v1
}

define i1 @compare_46(i8 %x, i8 %y) {
  %v0 = sdiv i8 %x, %y
  %v1 = icmp ne i8 %v0, -5
  ret i1 %v1
}

define i1 @compare_47(i8 %x) {
  %v0 = udiv i8 100, %x
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_48(i8 %x) {
  %v0 = udiv i8 100, %x
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_49(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp eq i8 %v0, 3
  ret i1 %v1
}

define i1 @compare_50(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_51(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_52(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp ugt i8 %v0, 100
  ret i1 %v1
}

define i1 @compare_53(i8 %x) {
  %v0 = srem i8 %x, 5
  %v1 = icmp ult i8 %v0, -128
  ret i1 %v1
}

define i1 @compare_54(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_55(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_56(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp sgt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_57(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp sgt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_58(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp slt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_59(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_60(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp ult i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_61(i8 %x) {
  %v0 = mul i8 %x, 5
  %v1 = icmp eq i8 %v0, 21
  ret i1 %v1
}

define i1 @compare_62(i8 %x) {
  %v0 = mul nsw i8 %x, %x
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_63(i8 %x) {
  %v0 = mul nuw i8 %x, %x
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_64(i8 %x) {
  %v0 = mul nuw i8 %x, %x
  %v1 = icmp ult i8 %v0, 50
  ret i1 %v1
}

define i1 @compare_65(i8 %x, i8 %z, i8 %y) {
  %v0 = mul nuw nsw i8 %x, %z
  %v1 = mul nuw nsw i8 %y, %z
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_66(i8 %x, i8 %z, i8 %y) {
  %v0 = mul nuw nsw i8 %x, %z
  %v1 = mul nuw nsw i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_67(i8 %x, i8 %z, i8 %y) {
  %v0 = mul nuw nsw i8 %x, %z
  %v1 = mul nuw nsw i8 %y, %z
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_68(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, 1
  %v1 = mul nuw nsw i8 %x, %v0
  %v2 = mul nuw nsw i8 %y, %v0
  %v3 = icmp eq i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_69(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, 1
  %v1 = mul nuw nsw i8 %x, %v0
  %v2 = mul nuw nsw i8 %y, %v0
  %v3 = icmp ugt i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_70(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, -128
  %v1 = mul nsw i8 %x, %v0
  %v2 = mul nsw i8 %y, %v0
  %v3 = icmp slt i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_71(i8 %x, i8 %y) {
  %v0 = mul i8 %x, 12
  %v1 = mul i8 %y, 12
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_72(i8 %x) {
  %v0 = mul nuw nsw i8 %x, 5
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_73(i8 %x) {
  %v0 = mul nuw nsw i8 %x, 5
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_74(i8 %x) {
  %v0 = mul nuw nsw i8 %x, 5
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_75(i8 %x) {
  %v0 = xor i8 %x, -128
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_76(i8 %x) {
  %v0 = xor i8 %x, -128
  %v1 = icmp slt i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_77(i8 %x) {
  %v0 = xor i8 %x, 127
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_78(i8 %x) {
  %v0 = xor i8 %x, 15
  %v1 = icmp ult i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_79(i8 %x) {
  %v0 = xor i8 %x, -16
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_80(i8 %x) {
  %v0 = xor i8 %x, -16
  %v1 = icmp ugt i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_81(i8 %x) {
  %v0 = xor i8 %x, -16
  %v1 = icmp ugt i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_82(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = xor i8 %x, %v0
  %v2 = icmp ult i8 %v1, 16
  ret i1 %v2
}

define i1 @compare_83(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = xor i8 %x, %v0
  %v2 = icmp ugt i8 %v1, 15
  ret i1 %v2
}

define i1 @compare_84(i8 %x) {
  %v0 = or i8 %x, 7
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_85(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_86(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = or i8 %x, %v0
  %v2 = icmp slt i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_87(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = add i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp slt i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_88(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = add i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp sgt i8 %v2, -1
  ret i1 %v3
}

define i1 @compare_89(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = sub i8 0, %x
  %v2 = lshr i8 %v1, 7
  %v3 = or i8 %v0, %v2
  %v4 = icmp slt i8 %v3, 1
  ret i1 %v4
}

define i1 @compare_90(i8 %x) {
  %v0 = or i8 %x, 16
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_91(i8 %x) {
  %v0 = or i8 %x, 16
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_92(i8 %a, i8 %b, i8 %c, i8 %d) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %c, %d
  %v2 = or i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_93(i8 %a, i8 %b, i8 %c, i8 %d, i8 %x, i8 %y) {
  %v0 = sub i8 %a, %b
  %v1 = xor i8 %c, %d
  %v2 = or i8 %v0, %v1
  %v3 = sub i8 %x, %y
  %v4 = or i8 %v2, %v3
  %v5 = icmp ne i8 %v4, 0
  ret i1 %v5
}

define i1 @compare_94(i8 %x) {
  %v0 = or disjoint i8 %x, 16
  %v1 = icmp eq i8 %v0, 21
  ret i1 %v1
}

define i1 @compare_95(ptr %a, ptr %b) {
  %v0 = ptrtoint ptr %a to i64
  %v1 = ptrtoint ptr %b to i64
  %v2 = or i64 %v0, %v1
  %v3 = icmp eq i64 %v2, 0
  ret i1 %v3
}

define i1 @compare_96(i1 %p, i8 %x) {
  %v0 = select i1 %p, i8 0, i8 4
  %v1 = or i8 %v0, %x
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_97(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_98(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_99(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp ult i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_100(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp sgt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_101(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = and i8 %v0, 1
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_102(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_103(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = or i8 %v0, %x
  %v2 = and i8 %v1, 1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_104(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_105(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = and i8 %v0, 15
  %v2 = icmp eq i8 %v1, 3
  ret i1 %v2
}

define i1 @compare_106(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, 48
  %v2 = icmp eq i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_107(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, -16
  %v2 = icmp ult i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_108(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, 48
  %v2 = icmp ult i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_109(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %v0, 7
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_110(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %v0, -8
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_111(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %v0, 5
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_112(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = and i8 %v0, 7
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_113(i8 %n, i8 %x) {
  %v0 = shl i8 -1, %n
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_114(i8 %n, i8 %x) {
  %v0 = shl i8 -1, %n
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_115(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_116(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, 1
  ret i1 %v2
}

define i1 @compare_117(i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 1, i8 2
  %v1 = select i1 %q, i8 1, i8 2
  %v2 = and i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_118(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp eq i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_119(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_120(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp sgt i8 %v0, -20
  ret i1 %v1
}

define i1 @compare_121(i8 %x) {
  %v0 = and i8 %x, -125
  %v1 = icmp slt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_122(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = and i8 %v0, %y
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_123(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = or i8 %v0, %y
  %v2 = icmp eq i8 %v1, -1
  ret i1 %v2
}

define i1 @compare_124(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = or i8 %v0, %y
  %v2 = icmp eq i8 %v1, %y
  ret i1 %v2
}

define i1 @compare_125(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_126(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_127(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_128(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_129(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_130(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_131(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp sle i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_132(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp uge i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_133(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp uge i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_134(i8 %x, i8 %y) {
  %v0 = or i8 %y, -128
  %v1 = and i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_135(i8 %x, i8 %y) {
  %v0 = or i8 %y, -128
  %v1 = or i8 %x, %v0
  %v2 = icmp sge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_136(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = and i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_137(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = or i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_138(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = or i8 %x, %v0
  %v2 = icmp sge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_139(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_140(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_141(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ugt i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_142(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ule i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_143(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp sgt i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_144(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp sgt i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_145(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp sle i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_146(i8 %x, i8 %y) {
  %v0 = add i8 %y, -1
  %v1 = xor i8 %y, %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_147(i8 %x, i8 %n, i8 %m) {
  %v0 = lshr i8 -1, %n
  %v1 = lshr i8 -1, %m
  %v2 = call i8 @llvm.umin.i8(i8 %v0, i8 %v1)
  %v3 = and i8 %x, %v2
  %v4 = icmp eq i8 %v3, %x
  ret i1 %v4
}

define i1 @compare_148(i8 %x, i8 %n, i1 %p) {
  %v0 = lshr i8 -1, %n
  %v1 = select i1 %p, i8 15, i8 %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_149(i8 %x, i4 %n) {
  %v0 = lshr i4 -1, %n
  %v1 = sext i4 %v0 to i8
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_150(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = call i8 @llvm.bitreverse.i8(i8 %v0)
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_151(i8 %x, i8 %n, i8 %m) {
  %v0 = lshr i8 -1, %n
  %v1 = lshr i8 -1, %m
  %v2 = and i8 %v0, %v1
  %v3 = and i8 %x, %v2
  %v4 = icmp eq i8 %v3, %x
  ret i1 %v4
}

define i1 @compare_152(i8 %x, i8 %n, i8 %m) {
  %v0 = lshr i8 -1, %n
  %v1 = ashr i8 %v0, %m
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_153(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_154(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = sub i8 0, %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_155(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_156(i8 %n, i8 %x) {
  %v0 = shl i8 1, %n
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_157(i8 %n, i8 %x) {
  %v0 = shl i8 1, %n
  %v1 = icmp ule i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_158(i8 %n, i8 %x) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = icmp uge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_159(i8 %n, i8 %x) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = icmp ult i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_160(i8 %x, i8 %y) {
  %v0 = or i8 %x, 5
  %v1 = or i8 %y, 5
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_161(i8 %x, i8 %z, i8 %y) {
  %v0 = xor i8 %x, %z
  %v1 = xor i8 %y, 5
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_162(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_163(i8 %x) {
  %v0 = sub i8 0, %x
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_164(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, %v0
  %v2 = icmp ult i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_165(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, %v0
  %v2 = icmp ugt i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_166(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 2
  %v1 = lshr i8 %y, 2
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_167(i8 %x, i8 %y) {
  %v0 = ashr i8 %x, 2
  %v1 = ashr i8 %y, 2
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_168(i8 %x, i8 %y) {
  %v0 = shl i8 %x, 2
  %v1 = shl i8 %y, 2
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_169(i8 %x, i8 %z, i8 %y) {
  %v0 = udiv exact i8 %x, %z
  %v1 = udiv exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_170(i8 %x, i8 %z, i8 %y) {
  %v0 = ashr exact i8 %x, %z
  %v1 = ashr exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_171(i8 %x, i8 %z, i8 %y) {
  %v0 = sdiv exact i8 %x, %z
  %v1 = sdiv exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_172(i8 %x, i8 %z, i8 %y) {
  %v0 = udiv exact i8 %x, %z
  %v1 = udiv exact i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_173(i8 %x, i8 %n, i8 %y) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = shl nuw nsw i8 %y, %n
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_174(i8 %x) {
  %v0 = udiv i8 %x, 3
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_175(i8 %x) {
  %v0 = lshr i8 %x, 3
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_176(i8 %x) {
  %v0 = udiv i8 %x, 3
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_177(i8 %x) {
  %v0 = udiv i8 %x, 3
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_178(i8 %x) {
  %v0 = ashr i8 %x, 3
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_179(i8 %x) {
  %v0 = ashr i8 %x, 3
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_180(i8 %x, i8 %y) {
  %v0 = srem i8 %x, %y
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_181(i8 %x, i8 %y) {
  %v0 = urem i8 %x, %y
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_182(i8 %x, i8 %y) {
  %v0 = srem i8 %x, %y
  %v1 = icmp ugt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_183(i8 %x, i8 %y) {
  %v0 = urem i8 %x, %y
  %v1 = icmp ugt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_184(i8 %x, i8 %y) {
  %v0 = srem i8 %x, %y
  %v1 = icmp eq i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_185(i8 %x, i8 %y) {
  %v0 = urem i8 %x, %y
  %v1 = icmp eq i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_186(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = urem i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_187(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_188(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, -1
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_189(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp sge i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_190(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp sgt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_191(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, -1
  %v1 = icmp sgt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_192(i8 %x, i8 %y) {
  %v0 = add nuw i8 %x, 1
  %v1 = icmp ult i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_193(i8 %x, i8 %y) {
  %v0 = add nuw nsw i8 %x, 5
  %v1 = add nuw nsw i8 %y, 7
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_194(i8 %x, i8 %y) {
  %v0 = add nuw nsw i8 %x, 9
  %v1 = add nuw nsw i8 %y, 7
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_195(i8 %x, i8 %y, i8 %z) {
  %v0 = add nuw nsw i8 %x, %y
  %v1 = add nuw nsw i8 %z, %x
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_196(i8 %x, i8 %y, i8 %z) {
  %v0 = add nuw nsw i8 %x, %y
  %v1 = add nuw nsw i8 %z, %x
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_197(i8 %x, i8 %y, i8 %z) {
  %v0 = sub nuw nsw i8 %x, %y
  %v1 = sub nuw nsw i8 %x, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_198(i8 %y, i8 %x, i8 %z) {
  %v0 = sub nuw nsw i8 %y, %x
  %v1 = sub nuw nsw i8 %z, %x
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_199(i8 %x, i8 %y, i8 %z) {
  %v0 = sub nuw nsw i8 %x, %y
  %v1 = sub nuw nsw i8 %x, %z
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_200(i8 %y, i8 %x, i8 %z) {
  %v0 = sub nuw nsw i8 %y, %x
  %v1 = sub nuw nsw i8 %z, %x
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_201(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_202(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_203(i8 %x, i8 %y) {
  %v0 = or i8 %y, 1
  %v1 = sub i8 %x, %v0
  %v2 = icmp uge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_204(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_205(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_206(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_207(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_208(i8 %x, i8 %y) {
  %v0 = and i8 %y, 15
  %v1 = add i8 %x, %v0
  %v2 = icmp ult i8 %v1, 16
  ret i1 %v2
}

define i1 @compare_209(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp ult i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_210(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp ugt i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_211(i8 %x, i8 %y) {
  %v0 = sub nsw i8 0, %x
  %v1 = sub nsw i8 0, %y
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_212(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_213(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_214(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_215(i8 %x) {
  %v0 = sub i8 15, %x
  %v1 = icmp ult i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_216(i8 %x) {
  %v0 = sub nuw nsw i8 20, %x
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_217(i8 %x) {
  %v0 = sub i8 15, %x
  %v1 = icmp ugt i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_218(i8 %x) {
  %v0 = sub nuw nsw i8 20, %x
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_219(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_220(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_221(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp sgt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_222(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_223(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_224(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_225(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = icmp ult i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_226(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = icmp ult i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_227(i8 %x) {
  %v0 = add i8 %x, -123
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_228(i8 %x) {
  %v0 = add i8 %x, 127
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_229(i8 %x) {
  %v0 = add i8 %x, -122
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_230(i8 %x) {
  %v0 = add i8 %x, -123
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_231(i8 %x) {
  %v0 = add i8 %x, -122
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_232(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i8
  %v1 = sext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_233(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i8
  %v1 = zext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 1
  ret i1 %v3
}

define i1 @compare_234(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i8
  %v1 = zext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp ult i8 %v2, 1
  ret i1 %v3
}

define i1 @compare_235(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i8
  %v1 = sext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp sgt i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_236(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i8
  %v1 = zext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp sgt i8 %v2, 1
  ret i1 %v3
}

define i1 @compare_237(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_238(i1 %p, i8 %x) {
  %v0 = sext i1 %p to i8
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_239(i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_240(i8 %x) {
  %v0 = icmp eq i8 %x, 0
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_241(i8 %x) {
  %v0 = icmp eq i8 %x, 1
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_242(i8 %x) {
  %v0 = icmp eq i8 %x, -1
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_243(i8 %x) {
  %v0 = icmp ne i8 %x, 0
  %v1 = sext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_244(i8 %x) {
  %v0 = icmp ne i8 %x, 1
  %v1 = sext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_245(i8 %x) {
  %v0 = icmp ne i8 %x, -1
  %v1 = sext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_246(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = zext i1 %v0 to i8
  %v2 = lshr i8 %y, 7
  %v3 = icmp eq i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_247(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = xor i8 %y, -1
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_248(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = xor i8 %y, -1
  %v2 = call i8 @llvm.smax.i8(i8 %v1, i8 3)
  %v3 = icmp ult i8 %v0, %v2
  ret i1 %v3
}

define i1 @compare_249(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -128
  %v1 = xor i8 %y, -128
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_250(i8 %x, i8 %y) {
  %v0 = xor i8 %x, 127
  %v1 = xor i8 %y, 127
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_251(i8 %x, i8 %y, i1 %p) {
  %v0 = add i8 %x, 5
  %v1 = add i8 %y, 5
  %v2 = select i1 %p, i8 %v1, i8 9
  %v3 = icmp eq i8 %v0, %v2
  ret i1 %v3
}

define i1 @compare_252(i8 %x, i8 %z, i8 %y, i1 %p) {
  %v0 = xor i8 %x, %z
  %v1 = xor i8 %y, %z
  %v2 = select i1 %p, i8 %v1, i8 %z
  %v3 = icmp eq i8 %v0, %v2
  ret i1 %v3
}

define i1 @compare_253(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 9)
  %v1 = call i8 @llvm.umax.i8(i8 %v0, i8 5)
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_254(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_255(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_256(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_257(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_258(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_259(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_260(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v3 = icmp slt i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_261(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v3 = icmp slt i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_262(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v3 = icmp sge i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_263(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v3 = icmp eq i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_264(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v3 = icmp eq i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_265(i8 %x, i8 %y) {
  %v0 = and i8 %x, 63
  %v1 = or i8 %v0, 1
  %v2 = call i8 @llvm.smin.i8(i8 %v1, i8 %y)
  %v3 = icmp sgt i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_266(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  %v4 = icmp eq i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_267(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  %v4 = icmp sgt i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_268(i8 %x) {
  %v0 = icmp sgt i8 %x, 4
  %v1 = select i1 %v0, i8 7, i8 -3
  %v2 = icmp ne i8 %x, 5
  %v3 = select i1 %v2, i8 %v1, i8 2
  %v4 = icmp sgt i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_269(i8 %x, i8 %y, i1 %p, i8 %z, i8 %w) {
  %v0 = select i1 %p, i8 %x, i8 %y
  %v1 = select i1 %p, i8 %z, i8 %w
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_270(i8 %x, i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 5, i8 %x
  %v1 = select i1 %q, i8 5, i8 7
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_1(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_2(i32 %x) {
  %v0 = trunc nuw i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_3(i32 %x) {
  %v0 = trunc nsw i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_4(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @narrow_5(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 16
  ret i1 %v2
}

define i1 @narrow_6(i32 %x) {
  %v0 = lshr i32 %x, 24
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp slt i8 %v1, 0
  ret i1 %v2
}

define i1 @narrow_7(i32 %x) {
  %v0 = ashr i32 %x, 24
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp sgt i8 %v1, -1
  ret i1 %v2
}

define i1 @narrow_8(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_9(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp ult i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_10(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = sub i32 0, %x
  %v2 = lshr i32 %v1, 31
  %v3 = or i32 %v0, %v2
  %v4 = trunc i32 %v3 to i8
  %v5 = icmp slt i8 %v4, 1
  ret i1 %v5
}

define i1 @narrow_11(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, 16
  ret i1 %v1
}

define i1 @narrow_12(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, -16
  ret i1 %v1
}

define i1 @narrow_13(i32 %x, i32 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i32 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_14(i32 %x, i16 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i16 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_15(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_16(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = sext i4 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_17(i32 %x, i32 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i32 %y to i8
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_18(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_19(i8 %x, i16 %y) {
  %v0 = zext i8 %x to i32
  %v1 = sext i16 %y to i32
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_20(i8 %x, i16 %y) {
  %v0 = zext i8 %x to i32
  %v1 = zext i16 %y to i32
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_21(i8 %x, i16 %y) {
  %v0 = sext i8 %x to i32
  %v1 = sext i16 %y to i32
  %v2 = icmp slt i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_22(i8 %x, i16 %y) {
  %v0 = sext i8 %x to i32
  %v1 = zext i16 %y to i32
  %v2 = icmp slt i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_23(i8 %x, i16 %y) {
  %v0 = zext nneg i8 %x to i32
  %v1 = sext i16 %y to i32
  %v2 = icmp ult i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_24(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i32
  %v1 = sext i1 %q to i32
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_25(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp ult i32 %v0, 1000
  ret i1 %v1
}

define i1 @narrow_26(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp slt i32 %v0, 1000
  ret i1 %v1
}

define i1 @narrow_27(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp ugt i32 %v0, 1000
  ret i1 %v1
}

define i1 @narrow_28(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = sext i8 %v0 to i32
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @narrow_29(i8 %x, i32 %y) {
  %v0 = zext i8 %x to i32
  %v1 = and i32 %v0, %y
  %v2 = zext i8 %x to i32
  %v3 = icmp eq i32 %v1, %v2
  ret i1 %v3
}

define i32 @narrow_30(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 0
  %v2 = zext i1 %v1 to i32
  ret i32 %v2
}

define i32 @narrow_31(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = zext i1 %v0 to i32
  ret i32 %v1
}

define i8 @narrow_32(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 4
  %v2 = zext i1 %v1 to i8
  ret i8 %v2
}

define i8 @narrow_33(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 4
  %v2 = sext i1 %v1 to i8
  ret i8 %v2
}

define i32 @narrow_34(i32 %x, i32 %y) {
  %v0 = and i32 %x, 1
  %v1 = and i32 %y, 1
  %v2 = icmp eq i32 %v0, %v1
  %v3 = zext i1 %v2 to i32
  ret i32 %v3
}

define i64 @narrow_35(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = and i8 %v0, 12
  %v2 = zext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_36(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = and i8 %v0, 12
  %v2 = xor i8 %v1, 12
  %v3 = zext i8 %v2 to i64
  ret i64 %v3
}

define i64 @narrow_37(i64 %x, i1 %p) {
  %v0 = trunc i64 %x to i8
  %v1 = select i1 %p, i8 %v0, i8 5
  %v2 = zext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_38() {
  %v0 = call i32 @llvm.vscale.i32()
  %v1 = zext i32 %v0 to i64
  ret i64 %v1
}

define i64 @narrow_39(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = shl i8 %v0, 3
  %v2 = ashr i8 %v1, 3
  %v3 = sext i8 %v2 to i64
  ret i64 %v3
}

define i64 @narrow_40(i64 %x) {
  %v0 = lshr i64 %x, 56
  %v1 = trunc i64 %v0 to i8
  %v2 = sext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_41(i32 %x) {
  %v0 = trunc nsw i32 %x to i8
  %v1 = sext i8 %v0 to i64
  ret i64 %v1
}

define i64 @narrow_42() {
  %v0 = call i32 @llvm.vscale.i32()
  %v1 = sext i32 %v0 to i64
  ret i64 %v1
}

define i1 @narrow_43(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_44(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_45(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp slt i32 %v1, 1
  ret i1 %v2
}

define i1 @narrow_46(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp slt i32 %v1, 1
  ret i1 %v2
}

define i1 @narrow_47(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp sgt i32 %v1, -1
  ret i1 %v2
}

define i1 @narrow_48(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp sgt i32 %v1, -1
  ret i1 %v2
}

define i1 @narrow_49(float %x) {
  %v0 = fpext float %x to double
  %v1 = bitcast double %v0 to i64
  %v2 = icmp slt i64 %v1, 0
  ret i1 %v2
}

define i1 @narrow_50(float %x) {
  %v0 = fpext float %x to double
  %v1 = bitcast double %v0 to i64
  %v2 = icmp sgt i64 %v1, -1
  ret i1 %v2
}

define i1 @narrow_51(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp eq i32 %v0, 2139095040
  ret i1 %v1
}

define i1 @narrow_52(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp eq i32 %v0, 0
  ret i1 %v1
}

define i1 @narrow_53(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, 2139095040
  %v2 = icmp eq i32 %v1, 2139095040
  ret i1 %v2
}

define i1 @narrow_54(<4 x i8> %x, <4 x i8> %y) {
  %v0 = icmp eq <4 x i8> %x, %y
  %v1 = bitcast <4 x i1> %v0 to i4
  %v2 = icmp eq i4 %v1, -1
  ret i1 %v2
}

define i1 @narrow_55(<4 x i8> %x, <4 x i8> %y) {
  %v0 = icmp ne <4 x i8> %x, %y
  %v1 = bitcast <4 x i1> %v0 to i4
  %v2 = icmp ne i4 %v1, 0
  ret i1 %v2
}

define i1 @narrow_56(<4 x i1> %p) {
  %v0 = zext <4 x i1> %p to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_57(<4 x i8> %x) {
  %v0 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp eq i32 %v1, 84215045
  ret i1 %v2
}

define i1 @pair_1(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 8
  %v2 = and i8 %x, 12
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_2(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  %v2 = and i8 %x, %z
  %v3 = icmp eq i8 %v2, %x
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_3(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 1
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 5
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_4(i8 %x, i8 %n, i8 %m) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp ne i8 %v1, 0
  %v3 = shl i8 1, %m
  %v4 = and i8 %x, %v3
  %v5 = icmp ne i8 %v4, 0
  %v6 = and i1 %v2, %v5
  ret i1 %v6
}

define i1 @pair_5(i8 %x, i8 %m, i8 %n) {
  %v0 = shl i8 1, %m
  %v1 = and i8 %x, %v0
  %v2 = icmp ne i8 %v1, 0
  %v3 = shl i8 1, %n
  %v4 = and i8 %x, %v3
  %v5 = icmp ne i8 %v4, 0
  %v6 = select i1 %v5, i1 %v2, i1 false
  ret i1 %v6
}

define i1 @pair_6(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = icmp sgt i8 %x, -1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_7(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = trunc i8 %x to i1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_8(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = trunc i8 %x to i1
  %v3 = xor i1 %v2, true
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_9(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp ult i8 %x, 16
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_10(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = and i32 %x, -128
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_11(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp ult i32 %x, 512
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_12(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 4
  %v1 = trunc i8 %v0 to i4
  %v2 = lshr i8 %y, 4
  %v3 = trunc i8 %v2 to i4
  %v4 = icmp eq i4 %v1, %v3
  %v5 = trunc i8 %x to i4
  %v6 = trunc i8 %y to i4
  %v7 = icmp eq i4 %v5, %v6
  %v8 = select i1 %v7, i1 %v4, i1 false
  ret i1 %v8
}

define i1 @pair_13(i8 %x, i8 %y) {
  %v0 = trunc i8 %x to i4
  %v1 = trunc i8 %y to i4
  %v2 = icmp eq i4 %v0, %v1
  %v3 = xor i8 %x, %y
  %v4 = icmp ult i8 %v3, 16
  %v5 = and i1 %v2, %v4
  ret i1 %v5
}

define i1 @pair_14(i8 %x, i8 %y) {
  %v0 = trunc i8 %x to i4
  %v1 = trunc i8 %y to i4
  %v2 = icmp ne i4 %v0, %v1
  %v3 = xor i8 %x, %y
  %v4 = icmp ugt i8 %v3, 15
  %v5 = or i1 %v2, %v4
  ret i1 %v5
}

define i1 @pair_15(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = trunc i8 %v0 to i1
  %v2 = lshr i8 %x, 1
  %v3 = trunc i8 %v2 to i4
  %v4 = lshr i8 %y, 1
  %v5 = trunc i8 %v4 to i4
  %v6 = icmp ne i4 %v3, %v5
  %v7 = or i1 %v1, %v6
  ret i1 %v7
}

define i1 @pair_16(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 0
  %v1 = icmp ult i8 %y, %x
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_17(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 5
  %v1 = add i8 %x, -6
  %v2 = icmp ugt i8 %v1, %y
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_18(i8 %x, i8 %y) {
  %v0 = add i8 %x, -6
  %v1 = icmp ugt i8 %v0, %y
  %v2 = icmp eq i8 %x, 5
  %v3 = select i1 %v2, i1 true, i1 %v1
  ret i1 %v3
}

define i1 @pair_19(i8 %x, i8 %y) {
  %v0 = add i8 %x, -6
  %v1 = icmp ule i8 %v0, %y
  %v2 = icmp ne i8 %x, 5
  %v3 = select i1 %v2, i1 %v1, i1 false
  ret i1 %v3
}

define i1 @pair_20(i8 %x, i32 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = sext i8 %x to i32
  %v2 = and i32 %y, 63
  %v3 = icmp slt i32 %v1, %v2
  %v4 = and i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_21(i8 %x) {
  %v0 = icmp ne i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp ult i8 %v1, 2
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_22(i8 %x) {
  %v0 = icmp eq i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp ugt i8 %v1, 1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_23(i8 %x) {
  %v0 = call i8 @llvm.ctpop.i8(i8 %x)
  %v1 = icmp ult i8 %v0, 2
  %v2 = icmp ne i8 %x, 0
  %v3 = select i1 %v2, i1 %v1, i1 false
  ret i1 %v3
}

define i1 @pair_24(i8 %x) {
  %v0 = icmp eq i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp eq i8 %v1, 1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_25(i8 %x) {
  %v0 = icmp ne i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp ne i8 %v1, 1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_26(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  %v3 = icmp eq i8 %v1, %x
  %v4 = or i1 %v2, %v3
  ret i1 %v4
}

define i1 @pair_27(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 5
  %v1 = icmp ult i8 %x, %y
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_28(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, 5
  %v1 = icmp sgt i8 %x, %y
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_29(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = icmp eq i8 %x, 5
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @pair_30(i8 %x) {
  %v0 = icmp eq i8 %x, 5
  %v1 = icmp eq i8 %x, 7
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_31(i8 %x) {
  %v0 = icmp ne i8 %x, 5
  %v1 = icmp ne i8 %x, 7
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_32(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = icmp sgt i8 %y, -1
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_33(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = icmp slt i8 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_34(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = icmp sgt i8 %y, -1
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_35(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = icmp slt i8 %y, 0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_36(i8 %x, i8 %y, i8 %z) {
  %v0 = or i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  %v2 = and i8 %x, %z
  %v3 = icmp sgt i8 %v2, -1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_37(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  %v2 = or i8 %x, %y
  %v3 = icmp sgt i8 %v2, -1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_38(i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = icmp sgt i8 %x, 9
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_39(i8 %x, i8 %y) {
  %v0 = and i8 %x, 4
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %y, 4
  %v3 = icmp ne i8 %v2, 0
  %v4 = xor i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_40(i8 %a, i8 %b, i8 %x, i8 %y) {
  %v0 = icmp ugt i8 %x, %y
  %v1 = select i1 %v0, i8 %a, i8 %b
  call void (...) @ext.use(i8 %v1)
  %v3 = icmp uge i8 %x, %y
  %v4 = xor i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_41(i8 %x, i1 %p) {
  %v0 = icmp ult i8 %x, 5
  %v1 = and i1 %v0, %p
  %v2 = icmp ugt i8 %x, 2
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_42(i8 %x, i1 %p) {
  %v0 = icmp ult i8 %x, 5
  %v1 = or i1 %v0, %p
  %v2 = icmp ugt i8 %x, 2
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_43(i8 %x, i1 %p) {
  %v0 = icmp ugt i8 %x, 2
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %p, i1 %v1, i1 false
  %v3 = select i1 %v2, i1 %v0, i1 false
  ret i1 %v3
}

define i1 @pair_44(i8 %x, i1 %p) {
  %v0 = icmp ugt i8 %x, 2
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %p, i1 true, i1 %v1
  %v3 = select i1 %v2, i1 true, i1 %v0
  ret i1 %v3
}

define i1 @pair_45(i1 %p, i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = select i1 %v0, i1 %p, i1 false
  %v2 = icmp ugt i8 %x, 2
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_46(i1 %p, i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = select i1 %v0, i1 true, i1 %p
  %v2 = icmp ugt i8 %x, 2
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_47(i8 %x, i8 %y, i8 %z) {
  %v0 = icmp eq i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %z, 0
  %v3 = icmp eq i8 %v1, %v2
  %v4 = or i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_48(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = icmp eq i8 %v1, 5
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_49(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp eq i8 %x, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i8 @choose_1(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 0, i8 47
  %v2 = icmp ult i8 %x, 48
  %v3 = select i1 %v2, i8 %x, i8 %v1
  ret i8 %v3
}

define i8 @choose_2(i8 %x, i8 %n, i8 %y) {
  %v0 = lshr i8 %x, %n
  %v1 = and i8 %v0, 1
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v1, i8 1
  ret i8 %v4
}

define i8 @choose_3(i8 %x) {
  %v0 = and i8 %x, 1
  %v1 = and i8 %x, 6
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %v0, i8 1
  ret i8 %v3
}

define i8 @choose_4(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %x, 63
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 0, i8 %v0
  ret i8 %v3
}

define i8 @choose_5(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_6(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.fshl.i8(i8 %x, i8 %x, i8 %y)
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_7(i8 %x, i8 %y) {
  %v0 = udiv i8 %x, %y
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_8(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_9(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_10(i8 %y, i32 %x) {
  %v0 = or i8 %y, 16
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i8 @choose_11(i8 %y, i32 %x) {
  %v0 = or i8 %y, 16
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i8 @choose_12(i8 %y, i8 %x) {
  %v0 = or i8 %y, 16
  %v1 = trunc i8 %x to i1
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i8 @choose_13(i8 %y, i8 %x) {
  %v0 = or i8 %y, 4
  %v1 = and i8 %y, -5
  %v2 = and i8 %x, 4
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_14(i8 %y, i1 %p) {
  %v0 = and i8 %y, -5
  %v1 = or i8 %y, 4
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_15(i8 %y, i1 %p) {
  %v0 = or i8 %y, 4
  %v1 = and i8 %y, -5
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_16(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_17(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, -1
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_18(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = or i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_19(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = or i8 %x, %y
  %v3 = icmp eq i8 %v2, -1
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_20(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = or i8 %x, %y
  %v2 = xor i8 %x, %y
  %v3 = icmp eq i8 %v2, -1
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_21(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i1 @choose_22(i8 %y, i8 %x) {
  %v0 = icmp eq i8 %y, 0
  %v1 = icmp eq i8 %x, %y
  %v2 = icmp eq i8 %x, 0
  %v3 = select i1 %v2, i1 %v0, i1 %v1
  ret i1 %v3
}

define i1 @choose_23(i8 %y, i8 %z, i8 %x) {
  %v0 = icmp eq i8 %y, %z
  %v1 = icmp ne i8 %x, %y
  %v2 = icmp eq i8 %x, %z
  %v3 = select i1 %v2, i1 %v0, i1 %v1
  ret i1 %v3
}

define i1 @choose_24(i8 %y, i8 %z, i8 %x) {
  %v0 = icmp ne i8 %y, %z
  %v1 = icmp eq i8 %x, %y
  %v2 = icmp eq i8 %x, %z
  %v3 = select i1 %v2, i1 %v0, i1 %v1
  ret i1 %v3
}

define i8 @choose_25(i8 %x) {
  %v0 = add nsw i8 %x, 7
  %v1 = icmp eq i8 %x, 5
  %v2 = select i1 %v1, i8 12, i8 %v0
  ret i8 %v2
}

define i8 @choose_26(i8 %y, i8 %x, i8 %z) {
  %v0 = add i8 %y, %x
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 %v0, i8 %z
  ret i8 %v2
}

define i8 @choose_27(i8 %x) {
  %v0 = add nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 8
  ret i8 %v2
}

define i8 @choose_28(i8 %x) {
  %v0 = mul nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 15
  ret i8 %v2
}

define i8 @choose_29(i8 %x) {
  %v0 = shl nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 40
  ret i8 %v2
}

define i8 @choose_30(i8 %x) {
  %v0 = add nsw i8 %x, 3
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 8
  ret i8 %v2
}

define i8 @choose_31(i8 %x) {
  %v0 = mul nsw i8 %x, 3
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 15
  ret i8 %v2
}

define i8 @choose_32(i8 %y, i8 %x) {
  %v0 = sub nsw i8 %y, %x
  %v1 = add nsw i8 %x, %y
  %v2 = icmp slt i8 %x, 0
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_33(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = sub nsw i8 %y, %x
  %v2 = icmp sgt i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_34(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = sub nsw i8 %y, %x
  %v2 = icmp slt i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_35(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = sub nsw i8 %y, %x
  %v2 = icmp sgt i8 %v0, -1
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_36(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, %y
  %v1 = zext i1 %v0 to i8
  %v2 = icmp slt i8 %x, %y
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @choose_37(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, %y
  %v1 = zext i1 %v0 to i8
  %v2 = icmp ult i8 %x, %y
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @choose_38(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, %y
  %v1 = sext i1 %v0 to i8
  %v2 = icmp sgt i8 %x, %y
  %v3 = select i1 %v2, i8 1, i8 %v1
  ret i8 %v3
}

define i8 @choose_39(i8 %x, i8 %y) {
  %v0 = icmp ult i8 %x, %y
  %v1 = sext i1 %v0 to i8
  %v2 = icmp ugt i8 %x, %y
  %v3 = select i1 %v2, i8 1, i8 %v1
  ret i8 %v3
}

define i8 @choose_40(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, %y
  %v1 = select i1 %v0, i8 1, i8 -1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_41(i8 %x, i8 %y) {
  %v0 = icmp ult i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_42(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %x, %y
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_43(i8 %x) {
  %v0 = icmp slt i8 %x, 6
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, 5
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_44(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = add i8 %x, %y
  %v1 = sub i8 %x, %z
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_45(i8 %x, i8 %z, i8 %y, i1 %p) {
  %v0 = sub i8 %x, %z
  %v1 = add i8 %y, %x
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_46(i1 %p, i8 %y) {
  %v0 = zext i1 %p to i8
  %v1 = select i1 %p, i8 %v0, i8 %y
  ret i8 %v1
}

define i8 @choose_47(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %v1 = call i8 @llvm.umin.i8(i8 %z, i8 %x)
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_48(i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %v0, i8 %a
  ret i8 %v1
}

define i8 @choose_49(i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %a, i8 %v0
  ret i8 %v1
}

define i8 @choose_50(i8 %a, i8 %b, i1 %p, i8 %c, i8 %d) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = add i8 %v0, %c
  %v2 = select i1 %p, i8 %v1, i8 %d
  ret i8 %v2
}

define i8 @choose_51(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = and i1 %p, %q
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_52(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = or i1 %p, %q
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_53(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = select i1 %p, i1 %q, i1 false
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_54(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = select i1 %p, i1 true, i1 %q
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_55(i8 %c, i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = and i1 %p, %q
  %v2 = select i1 %v1, i8 %c, i8 %v0
  ret i8 %v2
}

define i8 @choose_56(i8 %c, i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i1 %q, i1 false
  %v2 = select i1 %v1, i8 %c, i8 %v0
  ret i8 %v2
}

define i8 @choose_57(i8 %a, i8 %b, i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 %b, i8 %a
  %v1 = xor i1 %p, true
  %v2 = select i1 %v1, i1 %q, i1 false
  %v3 = select i1 %v2, i8 %a, i8 %v0
  ret i8 %v3
}

define i8 @choose_58(i8 %a, i8 %b, i1 %p) {
  %v0 = icmp eq i8 %a, %b
  %v1 = and i1 %p, %v0
  %v2 = select i1 %v1, i8 %a, i8 %b
  ret i8 %v2
}

define i8 @choose_59(i8 %a, i8 %b, i1 %p) {
  %v0 = icmp eq i8 %a, %b
  %v1 = or i1 %p, %v0
  %v2 = select i1 %v1, i8 %a, i8 %b
  ret i8 %v2
}

define i8 @choose_60(i8 %a, i8 %c, i1 %q, i8 %b, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %c
  %v1 = icmp ne i8 %a, %b
  %v2 = select i1 %p, i1 %v1, i1 false
  %v3 = select i1 %v2, i8 %v0, i8 %b
  ret i8 %v3
}

define i8 @choose_61(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, %y
  %v1 = freeze i1 %v0
  %v2 = select i1 %v1, i8 %x, i8 %y
  ret i8 %v2
}

define i8 @choose_62(i8 %x) {
  %v0 = freeze i8 %x
  %v1 = icmp eq i8 %v0, 0
  %v2 = select i1 %v1, i8 5, i8 %v0
  ret i8 %v2
}

define i8 @choose_63(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = add i8 %v0, 8
  %v2 = icmp slt i8 %x, 0
  %v3 = select i1 %v2, i8 %v1, i8 %v0
  ret i8 %v3
}

define i8 @choose_64(i8 %x) {
  %v0 = srem i8 %x, 2
  %v1 = icmp slt i8 %v0, 0
  %v2 = select i1 %v1, i8 1, i8 %v0
  ret i8 %v2
}

define i8 @choose_65(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = srem i8 %x, %v0
  %v2 = add i8 %v1, %v0
  %v3 = icmp slt i8 %v1, 0
  %v4 = select i1 %v3, i8 %v2, i8 %v1
  ret i8 %v4
}

define i8 @choose_66(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, -16
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_67(i8 %x) {
  %v0 = add i8 %x, 15
  %v1 = and i8 %v0, -16
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_68(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 2)
  %v1 = icmp slt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 5
  ret i8 %v2
}

define i8 @choose_69(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 2)
  %v1 = icmp slt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 9
  ret i8 %v2
}

define i8 @choose_70(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 9)
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 5, i8 %v0
  ret i8 %v2
}

define i8 @choose_71(i8 %x, i8 %z, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %z)
  %v1 = icmp sgt i8 %x, %y
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i32 @choose_72(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp slt i32 %v0, 5
  %v2 = select i1 %v1, i32 %v0, i32 5
  ret i32 %v2
}

define i8 @choose_73(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = icmp ult i32 %v0, 5
  %v2 = select i1 %v1, i8 %x, i8 5
  ret i8 %v2
}

define i8 @choose_74(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 1, i8 -1
  ret i8 %v1
}

define i8 @choose_75(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 -1, i8 0
  ret i8 %v1
}

define i1 @bools_1(i1 %a, i1 %b) {
  %v0 = xor i1 %a, true
  %v1 = select i1 %a, i1 %v0, i1 %b
  ret i1 %v1
}

define i1 @bools_2(i1 %b, i1 %a) {
  %v0 = xor i1 %b, true
  %v1 = select i1 %a, i1 %v0, i1 false
  ret i1 %v1
}

define i1 @bools_3(i1 %b, i1 %a) {
  %v0 = xor i1 %a, true
  %v1 = select i1 %a, i1 %b, i1 %v0
  ret i1 %v1
}

define i1 @bools_4(i1 %c, i1 %a, i1 %b) {
  %v0 = select i1 %a, i1 %c, i1 false
  %v1 = select i1 %a, i1 %b, i1 false
  %v2 = select i1 %v1, i1 true, i1 %v0
  ret i1 %v2
}

define i1 @bools_5(i1 %b, i1 %c, i1 %a) {
  %v0 = select i1 %c, i1 %b, i1 false
  %v1 = select i1 %a, i1 %b, i1 false
  %v2 = select i1 %v1, i1 true, i1 %v0
  ret i1 %v2
}

define i1 @bools_6(i1 %c, i1 %a, i1 %b) {
  %v0 = select i1 %a, i1 true, i1 %c
  %v1 = select i1 %a, i1 true, i1 %b
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @bools_7(i1 %b, i1 %c, i1 %a) {
  %v0 = select i1 %c, i1 true, i1 %b
  %v1 = select i1 %a, i1 true, i1 %b
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @bools_8(i1 %c, i1 %a, i1 %b) {
  %v0 = select i1 %a, i1 %c, i1 false
  %v1 = and i1 %a, %b
  %v2 = select i1 %v1, i1 true, i1 %v0
  ret i1 %v2
}

define i1 @bools_9(i1 %b, i1 %c, i1 %a) {
  %v0 = xor i1 %c, true
  %v1 = select i1 %v0, i1 %b, i1 false
  %v2 = select i1 %c, i1 %a, i1 false
  %v3 = select i1 %v2, i1 true, i1 %v1
  ret i1 %v3
}

define i1 @bools_10(i1 %b, i1 %c, i1 %a) {
  %v0 = select i1 %c, i1 true, i1 %b
  %v1 = xor i1 %c, true
  %v2 = select i1 %v1, i1 true, i1 %a
  %v3 = select i1 %v2, i1 %v0, i1 false
  ret i1 %v3
}

define i1 @bools_11(i1 %a, i1 %c, i1 %b) {
  %v0 = select i1 %c, i1 %a, i1 false
  %v1 = select i1 %c, i1 true, i1 %b
  %v2 = xor i1 %v1, true
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @bools_12(i1 %a, i1 %b, i1 %c) {
  %v0 = xor i1 %a, true
  %v1 = or i1 %v0, %c
  %v2 = select i1 %v1, i1 %a, i1 %b
  ret i1 %v2
}

define i1 @bools_13(i1 %a, i1 %b, i1 %c) {
  %v0 = xor i1 %b, true
  %v1 = and i1 %c, %v0
  %v2 = select i1 %v1, i1 %a, i1 %b
  ret i1 %v2
}

define i1 @bools_14(i1 %a, i1 %b, i1 %c) {
  %v0 = or i1 %c, %b
  %v1 = select i1 %v0, i1 %a, i1 %b
  ret i1 %v1
}

define i1 @bools_15(i1 %b, i1 %a) {
  %v0 = xor i1 %b, true
  %v1 = xor i1 %a, true
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @bools_16(i1 %b, i1 %a) {
  %v0 = xor i1 %b, true
  %v1 = xor i1 %a, true
  %v2 = select i1 %v1, i1 true, i1 %v0
  ret i1 %v2
}

define i1 @bools_17(i1 %b, i1 %d, i1 %c, i1 %a) {
  %v0 = select i1 %a, i1 true, i1 %c
  %v1 = select i1 %v0, i1 %b, i1 %d
  %v2 = select i1 %a, i1 %v1, i1 false
  ret i1 %v2
}

define i1 @bools_18(i1 %b, i1 %d, i1 %c, i1 %a) {
  %v0 = select i1 %a, i1 %c, i1 false
  %v1 = select i1 %v0, i1 %b, i1 %d
  %v2 = select i1 %a, i1 true, i1 %v1
  ret i1 %v2
}

define i1 @bools_19(i1 %b, i1 %a) {
  %v0 = xor i1 %a, true
  %v1 = select i1 %v0, i1 true, i1 %b
  %v2 = select i1 %a, i1 %v1, i1 false
  ret i1 %v2
}

define i1 @bools_20(i1 %b, i1 %a) {
  %v0 = select i1 %a, i1 %b, i1 false
  %v1 = xor i1 %v0, true
  %v2 = select i1 %a, i1 true, i1 %b
  %v3 = select i1 %v2, i1 %v1, i1 false
  ret i1 %v3
}

define i1 @bools_21(i1 %c, i1 %d, i1 %a, i1 %b) {
  %v0 = select i1 %a, i1 %d, i1 false
  %v1 = select i1 %a, i1 %b, i1 false
  %v2 = select i1 %v1, i1 %c, i1 %v0
  ret i1 %v2
}

define i1 @bools_22(i1 %a, i1 %b, i1 %c) {
  %v0 = select i1 %a, i1 %b, i1 %c
  %v1 = and i1 %a, %v0
  ret i1 %v1
}

define i1 @bools_23(i1 %a, i1 %b, i1 %c) {
  %v0 = xor i1 %a, true
  %v1 = select i1 %v0, i1 %b, i1 %c
  %v2 = or i1 %a, %v1
  ret i1 %v2
}

define i1 @bools_24(i1 %a, i1 %b) {
  %v0 = icmp ult i1 %a, %b
  ret i1 %v0
}

define i1 @bools_25(i1 %a, i1 %b) {
  %v0 = icmp sgt i1 %a, %b
  ret i1 %v0
}

define i1 @bools_26(i1 %a, i1 %b) {
  %v0 = icmp ule i1 %a, %b
  ret i1 %v0
}

define i1 @bools_27(i1 %a, i1 %b) {
  %v0 = icmp sge i1 %a, %b
  ret i1 %v0
}
