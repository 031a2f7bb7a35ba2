; Comparisons, their combinations, and selects.

declare void @ext.use(...)

define i1 @compare_1(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_2(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp eq i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_3(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_4(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp slt i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_5(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_6(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp sgt i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_7(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_8(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp ult i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_9(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_10(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp ugt i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_11(i8 %x) {
  %v0 = lshr exact i8 %x, 2
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_12(i8 %x) {
  %v0 = ashr exact i8 %x, 2
  %v1 = icmp eq i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_13(i8 %x) {
  %v0 = lshr exact i8 %x, 2
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_14(i8 %x) {
  %v0 = ashr exact i8 %x, 2
  %v1 = icmp slt i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_15(i8 %x) {
  %v0 = lshr exact i8 %x, 2
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_16(i8 %x) {
  %v0 = ashr exact i8 %x, 2
  %v1 = icmp sgt i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_17(i8 %x) {
  %v0 = lshr exact i8 %x, 2
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_18(i8 %x) {
  %v0 = ashr exact i8 %x, 2
  %v1 = icmp ult i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_19(i8 %x) {
  %v0 = lshr exact i8 %x, 2
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_20(i8 %x) {
  %v0 = ashr exact i8 %x, 2
  %v1 = icmp ugt i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_21(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp slt i8 %v0, 17
  ret i1 %v1
}

define i1 @compare_22(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = icmp ult i8 %v0, 9
  ret i1 %v1
}

define i1 @compare_23(i8 %x) {
  %v0 = ashr i8 %x, 6
  %v1 = icmp ugt i8 %v0, 100
  ret i1 %v1
}

define i1 @compare_24(i8 %x) {
  %v0 = ashr i8 %x, 6
  %v1 = icmp ult i8 %v0, -100
  ret i1 %v1
}

define i1 @compare_25(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_26(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, 3
  ret i1 %v1
}

define i1 @compare_27(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_28(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_29(i8 %n) {
  %v0 = lshr i8 96, %n
  %v1 = icmp eq i8 %v0, 96
  ret i1 %v1
}

define i1 @compare_30(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_31(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, 3
  ret i1 %v1
}

define i1 @compare_32(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, -3
  ret i1 %v1
}

define i1 @compare_33(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_34(i8 %n) {
  %v0 = ashr i8 -96, %n
  %v1 = icmp ne i8 %v0, 96
  ret i1 %v1
}

define i1 @compare_35(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = icmp ugt i8 %v0, 4
  ret i1 %v1
}

define i1 @compare_36(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = icmp ugt i8 %v0, 4
  ret i1 %v1
}

define i1 @compare_37(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = icmp ult i8 %v0, 4
  ret i1 %v1
}

define i1 @compare_38(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = icmp ult i8 %v0, 4
  ret i1 %v1
}

define i1 @compare_39(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_40(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_41(i8 %n) {
  %v0 = lshr i8 64, %n
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_42(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_43(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp eq i8 %v0, 16
  ret i1 %v1
}

define i1 @compare_44(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp ugt i8 %v0, 17
  ret i1 %v1
}

define i1 @compare_45(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp ult i8 %v0, 17
  ret i1 %v1
}

define i1 @compare_46(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp slt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_47(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_48(i8 %n) {
  %v0 = shl i8 12, %n
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_49(i8 %n) {
  %v0 = shl i8 12, %n
  %v1 = icmp eq i8 %v0, 48
  ret i1 %v1
}

define i1 @compare_50(i8 %n) {
  %v0 = shl i8 12, %n
  %v1 = icmp eq i8 %v0, 12
  ret i1 %v1
}

define i1 @compare_51(i8 %n) {
  %v0 = shl i8 12, %n
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_52(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_53(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_54(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp sgt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_55(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp sgt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_56(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp slt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_57(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp slt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_58(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_59(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_60(i8 %x) {
  %v0 = shl nsw i8 %x, 2
  %v1 = icmp ult i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_61(i8 %x) {
  %v0 = shl nuw i8 %x, 2
  %v1 = icmp ult i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_62(i8 %x, i8 %n) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_63(i8 %x, i8 %n) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_64(i8 %x, i8 %n) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_65(i8 %x, i8 %n) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_66(i8 %x, i8 %n) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = icmp ult i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_67(i8 %x, i8 %n) {
  %v0 = shl nsw i8 %x, %n
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_68(i8 %x, i8 %n) {
  %v0 = shl nsw i8 %x, %n
  %v1 = icmp slt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_69(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = icmp ugt i8 %v0, 31
  ret i1 %v1
}

define i1 @compare_70(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = icmp ult i8 %v0, 32
  ret i1 %v1
}

define i1 @compare_71(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_72(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp slt i32 %v0, 327680
  ret i1 %v1
}

define i1 @compare_73(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp slt i32 %v0, 327679
  ret i1 %v1
}

define i1 @compare_74(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp ugt i32 %v0, 327680
  ret i1 %v1
}

define i1 @compare_75(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp ugt i32 %v0, 327679
  ret i1 %v1
}

define i1 @compare_76(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp sgt i32 %v0, 327680
  ret i1 %v1
}

define i1 @compare_77(i32 %x) {
  %v0 = shl i32 %x, 16
  %v1 = icmp sgt i32 %v0, 327679
  ret i1 %v1
}

define i1 @compare_78(i8 %n) {
  %v0 = shl nuw i8 3, %n
  %v1 = icmp ult i8 %v0, 50
  ret i1 %v1
}

define i1 @compare_79(i8 %n) {
  %v0 = shl nuw i8 3, %n
  %v1 = icmp ugt i8 %v0, 50
  ret i1 %v1
}

define i1 @compare_80(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_81(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_82(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_83(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_84(i8 %x) {
  %v0 = sdiv exact i8 %x, 5
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_85(i8 %x) {
  %v0 = sdiv exact i8 %x, -5
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_86(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_87(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp sgt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_88(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_89(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp sgt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_90(i8 %x) {
  %v0 = sdiv exact i8 %x, 5
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_91(i8 %x) {
  %v0 = sdiv exact i8 %x, -5
  %v1 = icmp sgt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_92(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_93(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp slt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_94(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_95(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp slt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_96(i8 %x) {
  %v0 = sdiv exact i8 %x, 5
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_97(i8 %x) {
  %v0 = sdiv exact i8 %x, -5
  %v1 = icmp slt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_98(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_99(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_100(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_101(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_102(i8 %x) {
  %v0 = sdiv exact i8 %x, 5
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_103(i8 %x) {
  %v0 = sdiv exact i8 %x, -5
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_104(i8 %x) {
  %v0 = udiv i8 %x, 5
  %v1 = icmp ult i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_105(i8 %x) {
  %v0 = udiv i8 %x, -5
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_106(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp ult i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_107(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_108(i8 %x) {
  %v0 = sdiv exact i8 %x, 5
  %v1 = icmp ult i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_109(i8 %x) {
  %v0 = sdiv exact i8 %x, -5
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_110(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp sgt i8 %v0, -7
  ret i1 %v1
}

define i1 @compare_111(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp sgt i8 %v0, -7
  ret i1 %v1
}

define i1 @compare_112(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp slt i8 %v0, 26
  ret i1 %v1
}

define i1 @compare_113(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp slt i8 %v0, 26
  ret i1 %v1
}

define i1 @compare_114(i8 %x) {
  %v0 = sdiv i8 %x, 5
  %v1 = icmp eq i8 %v0, -26
  ret i1 %v1
}

define i1 @compare_115(i8 %x) {
  %v0 = sdiv i8 %x, -5
  %v1 = icmp eq i8 %v0, -26
  ret i1 %v1
}

define i1 @compare_116(i8 %x, i8 %y) {
  %v0 = udiv i8 %x, %y
  %v1 = icmp eq i8 %v0, -128
  ret i1 %v1
}

define i1 @compare_117(i8 %x, i8 %y) {
  %v0 = sdiv i8 %x, %y
  %v1 = icmp ne i8 %v0, -5
  ret i1 %v1
}

define i1 @compare_118(i8 %x) {
  %v0 = udiv i8 100, %x
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_119(i8 %x) {
  %v0 = udiv i8 100, %x
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_120(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp eq i8 %v0, 3
  ret i1 %v1
}

define i1 @compare_121(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_122(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_123(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = icmp ugt i8 %v0, 100
  ret i1 %v1
}

define i1 @compare_124(i8 %x) {
  %v0 = srem i8 %x, 5
  %v1 = icmp ult i8 %v0, -128
  ret i1 %v1
}

define i1 @compare_125(i8 %x) {
  %v0 = srem i8 %x, 5
  %v1 = icmp ugt i8 %v0, 127
  ret i1 %v1
}

define i1 @compare_126(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_127(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp eq i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_128(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp sgt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_129(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp sgt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_130(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp slt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_131(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp slt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_132(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_133(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp ugt i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_134(i8 %x) {
  %v0 = mul nsw i8 %x, 5
  %v1 = icmp ult i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_135(i8 %x) {
  %v0 = mul nuw i8 %x, -5
  %v1 = icmp ult i8 %v0, 20
  ret i1 %v1
}

define i1 @compare_136(i8 %x) {
  %v0 = mul i8 %x, 5
  %v1 = icmp eq i8 %v0, 21
  ret i1 %v1
}

define i1 @compare_137(i8 %x) {
  %v0 = mul nsw i8 %x, %x
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_138(i8 %x) {
  %v0 = mul nuw i8 %x, %x
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_139(i8 %x) {
  %v0 = mul nuw i8 %x, %x
  %v1 = icmp ult i8 %v0, 50
  ret i1 %v1
}

define i1 @compare_140(i8 %x) {
  %v0 = mul nuw i8 %x, %x
  %v1 = icmp ugt i8 %v0, 50
  ret i1 %v1
}

define i1 @compare_141(i8 %x, i8 %z, i8 %y) {
  %v0 = mul nuw nsw i8 %x, %z
  %v1 = mul nuw nsw i8 %y, %z
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_142(i8 %x, i8 %z, i8 %y) {
  %v0 = mul nuw nsw i8 %x, %z
  %v1 = mul nuw nsw i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_143(i8 %x, i8 %z, i8 %y) {
  %v0 = mul nuw nsw i8 %x, %z
  %v1 = mul nuw nsw i8 %y, %z
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_144(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, 1
  %v1 = mul nuw nsw i8 %x, %v0
  %v2 = mul nuw nsw i8 %y, %v0
  %v3 = icmp eq i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_145(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, 1
  %v1 = mul nuw nsw i8 %x, %v0
  %v2 = mul nuw nsw i8 %y, %v0
  %v3 = icmp slt i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_146(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, 1
  %v1 = mul nuw nsw i8 %x, %v0
  %v2 = mul nuw nsw i8 %y, %v0
  %v3 = icmp ugt i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_147(i8 %x, i8 %z, i8 %y) {
  %v0 = or i8 %z, -128
  %v1 = mul nsw i8 %x, %v0
  %v2 = mul nsw i8 %y, %v0
  %v3 = icmp slt i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_148(i8 %x, i8 %y) {
  %v0 = mul i8 %x, 12
  %v1 = mul i8 %y, 12
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_149(i8 %x) {
  %v0 = mul nuw nsw i8 %x, 5
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_150(i8 %x) {
  %v0 = mul nuw nsw i8 %x, 5
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_151(i8 %x) {
  %v0 = mul nuw nsw i8 %x, 5
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_152(i8 %x) {
  %v0 = xor i8 %x, -128
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_153(i8 %x) {
  %v0 = xor i8 %x, -128
  %v1 = icmp slt i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_154(i8 %x) {
  %v0 = xor i8 %x, -128
  %v1 = icmp slt i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_155(i8 %x) {
  %v0 = xor i8 %x, 127
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_156(i8 %x) {
  %v0 = xor i8 %x, 127
  %v1 = icmp sgt i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_157(i8 %x) {
  %v0 = xor i8 %x, 127
  %v1 = icmp sgt i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_158(i8 %x) {
  %v0 = xor i8 %x, 15
  %v1 = icmp ult i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_159(i8 %x) {
  %v0 = xor i8 %x, 15
  %v1 = icmp ult i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_160(i8 %x) {
  %v0 = xor i8 %x, 15
  %v1 = icmp ult i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_161(i8 %x) {
  %v0 = xor i8 %x, -16
  %v1 = icmp ugt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_162(i8 %x) {
  %v0 = xor i8 %x, -16
  %v1 = icmp ugt i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_163(i8 %x) {
  %v0 = xor i8 %x, -16
  %v1 = icmp ugt i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_164(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = xor i8 %x, %v0
  %v2 = icmp ult i8 %v1, 16
  ret i1 %v2
}

define i1 @compare_165(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = xor i8 %x, %v0
  %v2 = icmp ugt i8 %v1, 15
  ret i1 %v2
}

define i1 @compare_166(i8 %x) {
  %v0 = ashr i8 %x, 3
  %v1 = xor i8 %x, %v0
  %v2 = icmp ugt i8 %v1, 15
  ret i1 %v2
}

define i1 @compare_167(i8 %x) {
  %v0 = or i8 %x, 7
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_168(i8 %x) {
  %v0 = or i8 %x, 7
  %v1 = icmp eq i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_169(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_170(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ult i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_171(i8 %x) {
  %v0 = or i8 %x, -128
  %v1 = icmp slt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_172(i8 %x) {
  %v0 = or i8 %x, -128
  %v1 = icmp slt i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_173(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = or i8 %x, %v0
  %v2 = icmp slt i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_174(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = or i8 %x, %v0
  %v2 = icmp sgt i8 %v1, -1
  ret i1 %v2
}

define i1 @compare_175(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = add i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp slt i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_176(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = add i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp sgt i8 %v2, -1
  ret i1 %v3
}

define i1 @compare_177(i8 %x) {
  %v0 = ashr i8 %x, 7
  %v1 = sub i8 0, %x
  %v2 = lshr i8 %v1, 7
  %v3 = or i8 %v0, %v2
  %v4 = icmp slt i8 %v3, 1
  ret i1 %v4
}

define i1 @compare_178(i8 %x) {
  %v0 = or i8 %x, 16
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_179(i8 %x) {
  %v0 = or i8 %x, 16
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_180(i8 %a, i8 %b, i8 %c, i8 %d) {
  %v0 = xor i8 %a, %b
  %v1 = xor i8 %c, %d
  %v2 = or i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_181(i8 %a, i8 %b, i8 %c, i8 %d, i8 %x, i8 %y) {
  %v0 = sub i8 %a, %b
  %v1 = xor i8 %c, %d
  %v2 = or i8 %v0, %v1
  %v3 = sub i8 %x, %y
  %v4 = or i8 %v2, %v3
  %v5 = icmp ne i8 %v4, 0
  ret i1 %v5
}

define i1 @compare_182(i8 %x) {
  %v0 = or disjoint i8 %x, 16
  %v1 = icmp eq i8 %v0, 21
  ret i1 %v1
}

define i1 @compare_183(ptr %a, ptr %b) {
  %v0 = ptrtoint ptr %a to i64
  %v1 = ptrtoint ptr %b to i64
  %v2 = or i64 %v0, %v1
  %v3 = icmp eq i64 %v2, 0
  ret i1 %v3
}

define i1 @compare_184(i1 %p, i8 %x) {
  %v0 = select i1 %p, i8 0, i8 4
  %v1 = or i8 %v0, %x
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_185(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_186(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_187(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_188(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp ult i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_189(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp ult i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_190(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp ult i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_191(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp slt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_192(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp slt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_193(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp slt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_194(i8 %x) {
  %v0 = lshr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp sgt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_195(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp sgt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_196(i8 %x) {
  %v0 = ashr i8 %x, 2
  %v1 = and i8 %v0, 12
  %v2 = icmp sgt i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_197(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = and i8 %v0, 1
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_198(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_199(i8 %x, i8 %n) {
  %v0 = shl i8 %x, %n
  %v1 = and i8 %v0, -128
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_200(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = or i8 %v0, %x
  %v2 = and i8 %v1, 1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_201(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = and i8 %v0, 12
  %v2 = icmp eq i8 %v1, 4
  ret i1 %v2
}

define i1 @compare_202(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = and i8 %v0, 15
  %v2 = icmp eq i8 %v1, 3
  ret i1 %v2
}

define i1 @compare_203(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, -16
  %v2 = icmp eq i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_204(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, 48
  %v2 = icmp eq i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_205(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, -16
  %v2 = icmp ult i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_206(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, 48
  %v2 = icmp ult i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_207(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, -16
  %v2 = icmp ugt i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_208(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, 48
  %v2 = icmp ugt i8 %v1, 32
  ret i1 %v2
}

define i1 @compare_209(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %v0, 7
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_210(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %v0, -8
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_211(i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %v0, 5
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_212(i8 %n) {
  %v0 = lshr i8 -128, %n
  %v1 = and i8 %v0, 7
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_213(i8 %n, i8 %x) {
  %v0 = shl i8 -1, %n
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_214(i8 %n, i8 %x) {
  %v0 = shl i8 -1, %n
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_215(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_216(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = and i8 %v0, %x
  %v2 = icmp eq i8 %v1, 1
  ret i1 %v2
}

define i1 @compare_217(i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 1, i8 2
  %v1 = select i1 %q, i8 1, i8 2
  %v2 = and i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_218(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp eq i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_219(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp eq i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_220(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp eq i8 %v0, 32
  ret i1 %v1
}

define i1 @compare_221(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp ne i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_222(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp ne i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_223(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp ne i8 %v0, 32
  ret i1 %v1
}

define i1 @compare_224(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_225(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_226(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp sgt i8 %v0, -20
  ret i1 %v1
}

define i1 @compare_227(i8 %x) {
  %v0 = and i8 %x, -125
  %v1 = icmp slt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_228(i8 %x) {
  %v0 = and i8 %x, -125
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_229(i8 %x) {
  %v0 = and i8 %x, -125
  %v1 = icmp slt i8 %v0, -20
  ret i1 %v1
}

define i1 @compare_230(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = and i8 %v0, %y
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_231(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = and i8 %v0, %y
  %v2 = icmp eq i8 %v1, %y
  ret i1 %v2
}

define i1 @compare_232(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = or i8 %v0, %y
  %v2 = icmp eq i8 %v1, -1
  ret i1 %v2
}

define i1 @compare_233(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = or i8 %v0, %y
  %v2 = icmp eq i8 %v1, %y
  ret i1 %v2
}

define i1 @compare_234(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_235(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_236(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_237(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_238(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_239(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_240(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_241(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_242(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_243(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp sle i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_244(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp sle i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_245(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp sle i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_246(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp uge i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_247(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp uge i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_248(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = icmp uge i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_249(i8 %x, i8 %y) {
  %v0 = or i8 %y, -128
  %v1 = and i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_250(i8 %x, i8 %y) {
  %v0 = or i8 %y, -128
  %v1 = or i8 %x, %v0
  %v2 = icmp sge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_251(i8 %x, i8 %y) {
  %v0 = or i8 %y, -128
  %v1 = xor i8 %x, %v0
  %v2 = icmp ult i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_252(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = and i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_253(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = or i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_254(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = xor i8 %x, %v0
  %v2 = icmp slt i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_255(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = and i8 %x, %v0
  %v2 = icmp sge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_256(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = or i8 %x, %v0
  %v2 = icmp sge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_257(i8 %x, i8 %y) {
  %v0 = and i8 %y, 63
  %v1 = xor i8 %x, %v0
  %v2 = icmp sge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_258(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_259(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_260(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_261(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_262(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp ugt i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_263(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp ugt i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_264(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp ugt i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_265(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ugt i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_266(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp ule i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_267(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp ule i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_268(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp ule i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_269(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ule i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_270(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp sgt i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_271(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp sgt i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_272(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp sgt i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_273(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp sgt i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_274(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp sle i8 %x, %v1
  ret i1 %v2
}

define i1 @compare_275(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp sle i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_276(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp sle i8 %x, %v2
  ret i1 %v3
}

define i1 @compare_277(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp sle i8 %x, %v0
  ret i1 %v1
}

define i1 @compare_278(i8 %x, i8 %y) {
  %v0 = add i8 %y, -1
  %v1 = xor i8 %y, %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_279(i8 %x, i8 %n, i8 %m) {
  %v0 = lshr i8 -1, %n
  %v1 = lshr i8 -1, %m
  %v2 = call i8 @llvm.umin.i8(i8 %v0, i8 %v1)
  %v3 = and i8 %x, %v2
  %v4 = icmp eq i8 %v3, %x
  ret i1 %v4
}

define i1 @compare_280(i8 %x, i8 %n, i1 %p) {
  %v0 = lshr i8 -1, %n
  %v1 = select i1 %p, i8 15, i8 %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_281(i8 %x, i4 %n) {
  %v0 = lshr i4 -1, %n
  %v1 = zext i4 %v0 to i8
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_282(i8 %x, i4 %n) {
  %v0 = lshr i4 -1, %n
  %v1 = sext i4 %v0 to i8
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_283(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = call i8 @llvm.bitreverse.i8(i8 %v0)
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_284(i8 %x, i8 %n, i8 %m) {
  %v0 = lshr i8 -1, %n
  %v1 = lshr i8 -1, %m
  %v2 = and i8 %v0, %v1
  %v3 = and i8 %x, %v2
  %v4 = icmp eq i8 %v3, %x
  ret i1 %v4
}

define i1 @compare_285(i8 %x, i8 %n, i8 %m) {
  %v0 = lshr i8 -1, %n
  %v1 = ashr i8 %v0, %m
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_286(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = sub i8 0, %v0
  %v2 = xor i8 %v1, -1
  %v3 = and i8 %x, %v2
  %v4 = icmp eq i8 %v3, %x
  ret i1 %v4
}

define i1 @compare_287(i8 %x, i8 %n) {
  %v0 = shl i8 -1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_288(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = sub i8 0, %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_289(i8 %x, i8 %y) {
  %v0 = sub i8 0, %y
  %v1 = or i8 %y, %v0
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_290(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = and i8 %x, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_291(i8 %x, i8 %n) {
  %v0 = lshr i8 -1, %n
  %v1 = or i8 %x, %v0
  %v2 = icmp eq i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_292(i8 %n, i8 %x) {
  %v0 = shl i8 1, %n
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_293(i8 %n, i8 %x) {
  %v0 = shl i8 1, %n
  %v1 = icmp ule i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_294(i8 %n, i8 %x) {
  %v0 = shl i8 -1, %n
  %v1 = xor i8 %v0, -1
  %v2 = icmp uge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_295(i8 %n, i8 %x) {
  %v0 = shl i8 1, %n
  %v1 = add i8 %v0, -1
  %v2 = icmp ult i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_296(i8 %x, i8 %z, i8 %y) {
  %v0 = and i8 %x, %z
  %v1 = and i8 %y, %z
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_297(i8 %x, i8 %y) {
  %v0 = or i8 %x, 5
  %v1 = or i8 %y, 5
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_298(i8 %x, i8 %z, i8 %y) {
  %v0 = xor i8 %x, %z
  %v1 = xor i8 %y, 5
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_299(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_300(i8 %x) {
  %v0 = sub i8 0, %x
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_301(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, %v0
  %v2 = icmp ult i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_302(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, %v0
  %v2 = icmp uge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_303(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, %v0
  %v2 = icmp ugt i8 %v1, %v0
  ret i1 %v2
}

define i1 @compare_304(i8 %x, i8 %y) {
  %v0 = and i8 %x, 12
  %v1 = and i8 %y, 12
  %v2 = xor i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_305(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 2
  %v1 = lshr i8 %y, 2
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_306(i8 %x, i8 %y) {
  %v0 = ashr i8 %x, 2
  %v1 = ashr i8 %y, 2
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_307(i8 %x, i8 %y) {
  %v0 = shl i8 %x, 2
  %v1 = shl i8 %y, 2
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_308(i8 %x, i8 %z, i8 %y) {
  %v0 = udiv exact i8 %x, %z
  %v1 = udiv exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_309(i8 %x, i8 %z, i8 %y) {
  %v0 = lshr exact i8 %x, %z
  %v1 = lshr exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_310(i8 %x, i8 %z, i8 %y) {
  %v0 = ashr exact i8 %x, %z
  %v1 = ashr exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_311(i8 %x, i8 %z, i8 %y) {
  %v0 = sdiv exact i8 %x, %z
  %v1 = sdiv exact i8 %y, %z
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_312(i8 %x, i8 %z, i8 %y) {
  %v0 = udiv exact i8 %x, %z
  %v1 = udiv exact i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_313(i8 %x, i8 %z, i8 %y) {
  %v0 = lshr exact i8 %x, %z
  %v1 = lshr exact i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_314(i8 %x, i8 %z, i8 %y) {
  %v0 = ashr exact i8 %x, %z
  %v1 = ashr exact i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_315(i8 %x, i8 %z, i8 %y) {
  %v0 = sdiv exact i8 %x, %z
  %v1 = sdiv exact i8 %y, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_316(i8 %x, i8 %n, i8 %y) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = shl nuw nsw i8 %y, %n
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_317(i8 %x, i8 %n, i8 %y) {
  %v0 = shl nuw nsw i8 %x, %n
  %v1 = shl nuw nsw i8 %y, %n
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_318(i8 %x) {
  %v0 = udiv i8 %x, 3
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_319(i8 %x) {
  %v0 = lshr i8 %x, 3
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_320(i8 %x) {
  %v0 = udiv i8 %x, 3
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_321(i8 %x) {
  %v0 = lshr i8 %x, 3
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_322(i8 %x) {
  %v0 = udiv i8 %x, 3
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_323(i8 %x) {
  %v0 = lshr i8 %x, 3
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_324(i8 %x) {
  %v0 = ashr i8 %x, 3
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_325(i8 %x) {
  %v0 = ashr i8 %x, 3
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_326(i8 %x) {
  %v0 = ashr i8 %x, 3
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_327(i8 %x, i8 %y) {
  %v0 = srem i8 %x, %y
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_328(i8 %x, i8 %y) {
  %v0 = urem i8 %x, %y
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_329(i8 %x, i8 %y) {
  %v0 = srem i8 %x, %y
  %v1 = icmp ugt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_330(i8 %x, i8 %y) {
  %v0 = urem i8 %x, %y
  %v1 = icmp ugt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_331(i8 %x, i8 %y) {
  %v0 = srem i8 %x, %y
  %v1 = icmp eq i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_332(i8 %x, i8 %y) {
  %v0 = urem i8 %x, %y
  %v1 = icmp eq i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_333(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = urem i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @compare_334(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 4
  %v1 = trunc i8 %v0 to i4
  %v2 = lshr i8 %y, 4
  %v3 = trunc i8 %v2 to i4
  %v4 = icmp eq i4 %v1, %v3
  ret i1 %v4
}

define i1 @compare_335(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 4
  %v1 = trunc i8 %v0 to i4
  %v2 = lshr i8 %y, 4
  %v3 = trunc i8 %v2 to i4
  %v4 = icmp ne i4 %v1, %v3
  ret i1 %v4
}

define i1 @compare_336(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_337(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, -1
  %v1 = icmp slt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_338(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp sge i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_339(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, -1
  %v1 = icmp sge i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_340(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp sgt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_341(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, -1
  %v1 = icmp sgt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_342(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp sle i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_343(i8 %x, i8 %y) {
  %v0 = add nsw i8 %x, -1
  %v1 = icmp sle i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_344(i8 %x, i8 %y) {
  %v0 = add nuw i8 %x, 1
  %v1 = icmp ult i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_345(i8 %x, i8 %y) {
  %v0 = add nuw i8 %x, 1
  %v1 = icmp uge i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_346(i8 %x, i8 %y) {
  %v0 = add nuw i8 %x, 1
  %v1 = icmp ugt i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_347(i8 %x, i8 %y) {
  %v0 = add nuw i8 %x, 1
  %v1 = icmp ule i8 %v0, %y
  ret i1 %v1
}

define i1 @compare_348(i8 %x, i8 %y) {
  %v0 = add nuw nsw i8 %x, 5
  %v1 = add nuw nsw i8 %y, 7
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_349(i8 %x, i8 %y) {
  %v0 = add nuw nsw i8 %x, 9
  %v1 = add nuw nsw i8 %y, 7
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_350(i8 %x, i8 %y, i8 %z) {
  %v0 = add nuw nsw i8 %x, %y
  %v1 = add nuw nsw i8 %z, %x
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_351(i8 %x, i8 %y, i8 %z) {
  %v0 = add nuw nsw i8 %x, %y
  %v1 = add nuw nsw i8 %z, %x
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_352(i8 %x, i8 %y, i8 %z) {
  %v0 = add nuw nsw i8 %x, %y
  %v1 = add nuw nsw i8 %z, %x
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_353(i8 %x, i8 %y, i8 %z) {
  %v0 = sub nuw nsw i8 %x, %y
  %v1 = sub nuw nsw i8 %x, %z
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_354(i8 %y, i8 %x, i8 %z) {
  %v0 = sub nuw nsw i8 %y, %x
  %v1 = sub nuw nsw i8 %z, %x
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_355(i8 %x, i8 %y, i8 %z) {
  %v0 = sub nuw nsw i8 %x, %y
  %v1 = sub nuw nsw i8 %x, %z
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_356(i8 %y, i8 %x, i8 %z) {
  %v0 = sub nuw nsw i8 %y, %x
  %v1 = sub nuw nsw i8 %z, %x
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_357(i8 %x, i8 %y, i8 %z) {
  %v0 = sub nuw nsw i8 %x, %y
  %v1 = sub nuw nsw i8 %x, %z
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_358(i8 %y, i8 %x, i8 %z) {
  %v0 = sub nuw nsw i8 %y, %x
  %v1 = sub nuw nsw i8 %z, %x
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_359(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_360(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp ule i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_361(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_362(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_363(i8 %x, i8 %y) {
  %v0 = or i8 %y, 1
  %v1 = sub i8 %x, %v0
  %v2 = icmp uge i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_364(i8 %x, i8 %y) {
  %v0 = or i8 %y, 1
  %v1 = sub i8 %x, %v0
  %v2 = icmp ult i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_365(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_366(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_367(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ugt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_368(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_369(i8 %x, i8 %y) {
  %v0 = and i8 %y, 15
  %v1 = add i8 %x, %v0
  %v2 = icmp ult i8 %v1, 16
  ret i1 %v2
}

define i1 @compare_370(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp ult i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_371(i8 %x) {
  %v0 = add i8 %x, -1
  %v1 = xor i8 %x, -1
  %v2 = and i8 %v0, %v1
  %v3 = icmp ugt i8 %v2, %x
  ret i1 %v3
}

define i1 @compare_372(i8 %x, i8 %y) {
  %v0 = sub nsw i8 0, %x
  %v1 = sub nsw i8 0, %y
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_373(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_374(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_375(i8 %x, i8 %y) {
  %v0 = sub nsw i8 0, %x
  %v1 = sub nsw i8 0, %y
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_376(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_377(i8 %x) {
  %v0 = sub nsw i8 0, %x
  %v1 = icmp eq i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_378(i8 %x) {
  %v0 = sub i8 15, %x
  %v1 = icmp ult i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_379(i8 %x) {
  %v0 = sub nuw nsw i8 20, %x
  %v1 = icmp ult i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_380(i8 %x) {
  %v0 = sub i8 15, %x
  %v1 = icmp ugt i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_381(i8 %x) {
  %v0 = sub nuw nsw i8 20, %x
  %v1 = icmp ugt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_382(i8 %x) {
  %v0 = sub i8 15, %x
  %v1 = icmp eq i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_383(i8 %x) {
  %v0 = sub nuw nsw i8 20, %x
  %v1 = icmp eq i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_384(i8 %x) {
  %v0 = sub i8 15, %x
  %v1 = icmp sgt i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_385(i8 %x) {
  %v0 = sub nuw nsw i8 20, %x
  %v1 = icmp sgt i8 %v0, 7
  ret i1 %v1
}

define i1 @compare_386(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp sgt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_387(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp sgt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_388(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp sgt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_389(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, -1
  ret i1 %v1
}

define i1 @compare_390(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  ret i1 %v1
}

define i1 @compare_391(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = icmp slt i8 %v0, 1
  ret i1 %v1
}

define i1 @compare_392(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = icmp ult i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_393(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = icmp ult i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_394(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = icmp ult i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_395(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ugt i8 %v0, -16
  ret i1 %v1
}

define i1 @compare_396(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ugt i8 %v0, 15
  ret i1 %v1
}

define i1 @compare_397(i8 %x) {
  %v0 = add i8 %x, 5
  %v1 = icmp ugt i8 %v0, 8
  ret i1 %v1
}

define i1 @compare_398(i8 %x) {
  %v0 = add i8 %x, 127
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_399(i8 %x) {
  %v0 = add i8 %x, -123
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_400(i8 %x) {
  %v0 = add i8 %x, -122
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_401(i8 %x) {
  %v0 = add i8 %x, 127
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_402(i8 %x) {
  %v0 = add i8 %x, -123
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_403(i8 %x) {
  %v0 = add i8 %x, -122
  %v1 = icmp sgt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_404(i8 %x) {
  %v0 = add i8 %x, 127
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_405(i8 %x) {
  %v0 = add i8 %x, -123
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_406(i8 %x) {
  %v0 = add i8 %x, -122
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_407(i8 %x) {
  %v0 = add i8 %x, 127
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_408(i8 %x) {
  %v0 = add i8 %x, -123
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_409(i8 %x) {
  %v0 = add i8 %x, -122
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_410(i8 %x) {
  %v0 = or i8 %x, 1
  %v1 = add i8 %v0, -1
  %v2 = icmp ult i8 %v1, 20
  ret i1 %v2
}

define i1 @compare_411(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i8
  %v1 = sext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_412(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i8
  %v1 = zext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp eq i8 %v2, 1
  ret i1 %v3
}

define i1 @compare_413(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i8
  %v1 = sext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp ult i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_414(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i8
  %v1 = zext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp ult i8 %v2, 1
  ret i1 %v3
}

define i1 @compare_415(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i8
  %v1 = sext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp sgt i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_416(i1 %p, i1 %q) {
  %v0 = sext i1 %p to i8
  %v1 = zext i1 %q to i8
  %v2 = add i8 %v0, %v1
  %v3 = icmp sgt i8 %v2, 1
  ret i1 %v3
}

define i1 @compare_417(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_418(i1 %p, i8 %x) {
  %v0 = sext i1 %p to i8
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_419(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_420(i1 %p, i8 %x) {
  %v0 = sext i1 %p to i8
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_421(i1 %p, i8 %x) {
  %v0 = zext i1 %p to i8
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_422(i1 %p, i8 %x) {
  %v0 = sext i1 %p to i8
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_423(i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_424(i8 %x) {
  %v0 = icmp eq i8 %x, 0
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_425(i8 %x) {
  %v0 = icmp eq i8 %x, 1
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_426(i8 %x) {
  %v0 = icmp eq i8 %x, -1
  %v1 = zext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_427(i8 %x) {
  %v0 = icmp ne i8 %x, 0
  %v1 = sext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_428(i8 %x) {
  %v0 = icmp ne i8 %x, 1
  %v1 = sext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_429(i8 %x) {
  %v0 = icmp ne i8 %x, -1
  %v1 = sext i1 %v0 to i8
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_430(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = zext i1 %v0 to i8
  %v2 = lshr i8 %y, 7
  %v3 = icmp eq i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_431(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = sext i1 %v0 to i8
  %v2 = ashr i8 %y, 7
  %v3 = icmp eq i8 %v1, %v2
  ret i1 %v3
}

define i1 @compare_432(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = xor i8 %y, -1
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_433(i8 %x) {
  %v0 = xor i8 %x, -1
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @compare_434(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -1
  %v1 = xor i8 %y, -1
  %v2 = call i8 @llvm.smax.i8(i8 %v1, i8 3)
  %v3 = icmp ult i8 %v0, %v2
  ret i1 %v3
}

define i1 @compare_435(i8 %x, i8 %y) {
  %v0 = xor i8 %x, -128
  %v1 = xor i8 %y, -128
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_436(i8 %x, i8 %y) {
  %v0 = xor i8 %x, 127
  %v1 = xor i8 %y, 127
  %v2 = icmp ugt i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_437(i8 %x, i8 %y, i1 %p) {
  %v0 = add i8 %x, 5
  %v1 = add i8 %y, 5
  %v2 = select i1 %p, i8 %v1, i8 9
  %v3 = icmp eq i8 %v0, %v2
  ret i1 %v3
}

define i1 @compare_438(i8 %x, i8 %z, i8 %y, i1 %p) {
  %v0 = xor i8 %x, %z
  %v1 = xor i8 %y, %z
  %v2 = select i1 %p, i8 %v1, i8 %z
  %v3 = icmp eq i8 %v0, %v2
  ret i1 %v3
}

define i1 @compare_439(i8 %x, i8 %z, i8 %y, i8 %w, i1 %p) {
  %v0 = sub i8 %x, %z
  %v1 = sub i8 %y, %z
  %v2 = sub i8 %w, %z
  %v3 = select i1 %p, i8 %v1, i8 %v2
  %v4 = icmp eq i8 %v0, %v3
  ret i1 %v4
}

define i1 @compare_440(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 -5)
  %v1 = call i8 @llvm.smin.i8(i8 %v0, i8 9)
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_441(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 -5)
  %v1 = call i8 @llvm.smin.i8(i8 %v0, i8 9)
  %v2 = icmp ne i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_442(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 9)
  %v1 = call i8 @llvm.umax.i8(i8 %v0, i8 5)
  %v2 = icmp eq i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_443(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 9)
  %v1 = call i8 @llvm.umax.i8(i8 %v0, i8 5)
  %v2 = icmp ne i8 %v1, %x
  ret i1 %v2
}

define i1 @compare_444(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_445(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_446(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_447(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %v1 = icmp slt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_448(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_449(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %v1 = icmp sgt i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_450(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_451(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %v1 = icmp ult i8 %v0, %x
  ret i1 %v1
}

define i1 @compare_452(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v3 = icmp slt i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_453(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v3 = icmp slt i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_454(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v3 = icmp sge i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_455(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v3 = icmp sge i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_456(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  %v3 = icmp eq i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_457(i8 %x, i8 %z, i8 %y) {
  %v0 = icmp slt i8 %x, %z
  call void @llvm.assume(i1 %v0)
  %v2 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v3 = icmp eq i8 %v2, %z
  ret i1 %v3
}

define i1 @compare_458(i8 %x, i8 %y) {
  %v0 = and i8 %x, 63
  %v1 = or i8 %v0, 1
  %v2 = call i8 @llvm.smin.i8(i8 %v1, i8 %y)
  %v3 = icmp sgt i8 %v2, 0
  ret i1 %v3
}

define i1 @compare_459(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  %v4 = icmp eq i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_460(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  %v4 = icmp slt i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_461(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  %v4 = icmp sgt i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_462(i8 %x) {
  %v0 = icmp sgt i8 %x, 4
  %v1 = select i1 %v0, i8 7, i8 -3
  %v2 = icmp ne i8 %x, 5
  %v3 = select i1 %v2, i8 %v1, i8 2
  %v4 = icmp sgt i8 %v3, 0
  ret i1 %v4
}

define i1 @compare_463(i8 %x, i8 %y, i1 %p, i8 %z, i8 %w) {
  %v0 = select i1 %p, i8 %x, i8 %y
  %v1 = select i1 %p, i8 %z, i8 %w
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_464(i8 %x, i8 %y, i1 %p, i8 %z, i8 %w) {
  %v0 = select i1 %p, i8 %x, i8 %y
  %v1 = select i1 %p, i8 %z, i8 %w
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @compare_465(i8 %x, i1 %p, i1 %q) {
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

define i1 @narrow_4(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_5(i32 %x) {
  %v0 = trunc nuw i32 %x to i8
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_6(i32 %x) {
  %v0 = trunc nsw i32 %x to i8
  %v1 = icmp ult i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_7(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_8(i32 %x) {
  %v0 = trunc nuw i32 %x to i8
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_9(i32 %x) {
  %v0 = trunc nsw i32 %x to i8
  %v1 = icmp slt i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_10(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_11(i32 %x) {
  %v0 = trunc nuw i32 %x to i8
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_12(i32 %x) {
  %v0 = trunc nsw i32 %x to i8
  %v1 = icmp ugt i8 %v0, 5
  ret i1 %v1
}

define i1 @narrow_13(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 0
  ret i1 %v2
}

define i1 @narrow_14(i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 16
  ret i1 %v2
}

define i1 @narrow_15(i32 %x) {
  %v0 = lshr i32 %x, 24
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp slt i8 %v1, 0
  ret i1 %v2
}

define i1 @narrow_16(i32 %x) {
  %v0 = ashr i32 %x, 24
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp sgt i8 %v1, -1
  ret i1 %v2
}

define i1 @narrow_17(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = or i32 %v0, 256
  %v2 = trunc i32 %v1 to i8
  %v3 = icmp eq i8 %v2, 5
  ret i1 %v3
}

define i1 @narrow_18(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_19(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp eq i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_20(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp ult i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_21(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp ult i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_22(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp ugt i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_23(i32 %x) {
  %v0 = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  %v2 = icmp ugt i8 %v1, 5
  ret i1 %v2
}

define i1 @narrow_24(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = sub i32 0, %x
  %v2 = lshr i32 %v1, 31
  %v3 = or i32 %v0, %v2
  %v4 = trunc i32 %v3 to i8
  %v5 = icmp slt i8 %v4, 1
  ret i1 %v5
}

define i1 @narrow_25(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, 16
  ret i1 %v1
}

define i1 @narrow_26(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, -17
  ret i1 %v1
}

define i1 @narrow_27(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, -16
  ret i1 %v1
}

define i1 @narrow_28(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ult i8 %v0, 15
  ret i1 %v1
}

define i1 @narrow_29(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ugt i8 %v0, 16
  ret i1 %v1
}

define i1 @narrow_30(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ugt i8 %v0, -17
  ret i1 %v1
}

define i1 @narrow_31(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ugt i8 %v0, -16
  ret i1 %v1
}

define i1 @narrow_32(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp ugt i8 %v0, 15
  ret i1 %v1
}

define i1 @narrow_33(i32 %x, i32 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i32 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_34(i32 %x, i16 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i16 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_35(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_36(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = sext i4 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_37(i32 %x, i32 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i32 %y to i8
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_38(i32 %x, i16 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i16 %y to i8
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_39(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_40(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = sext i4 %y to i8
  %v2 = icmp slt i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_41(i32 %x, i32 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i32 %y to i8
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_42(i32 %x, i16 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = trunc nuw nsw i16 %y to i8
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_43(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_44(i32 %x, i4 %y) {
  %v0 = trunc nuw nsw i32 %x to i8
  %v1 = sext i4 %y to i8
  %v2 = icmp ult i8 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_45(i8 %x, i16 %y) {
  %v0 = zext i8 %x to i32
  %v1 = sext i16 %y to i32
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_46(i8 %x, i16 %y) {
  %v0 = zext i8 %x to i32
  %v1 = zext i16 %y to i32
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_47(i8 %x, i16 %y) {
  %v0 = sext i8 %x to i32
  %v1 = sext i16 %y to i32
  %v2 = icmp slt i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_48(i8 %x, i16 %y) {
  %v0 = sext i8 %x to i32
  %v1 = zext i16 %y to i32
  %v2 = icmp slt i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_49(i8 %x, i16 %y) {
  %v0 = zext nneg i8 %x to i32
  %v1 = sext i16 %y to i32
  %v2 = icmp ult i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_50(i8 %x, i16 %y) {
  %v0 = zext nneg i8 %x to i32
  %v1 = zext i16 %y to i32
  %v2 = icmp ult i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_51(i1 %p, i1 %q) {
  %v0 = zext i1 %p to i32
  %v1 = sext i1 %q to i32
  %v2 = icmp eq i32 %v0, %v1
  ret i1 %v2
}

define i1 @narrow_52(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp ult i32 %v0, 1000
  ret i1 %v1
}

define i1 @narrow_53(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp slt i32 %v0, 1000
  ret i1 %v1
}

define i1 @narrow_54(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp ugt i32 %v0, 1000
  ret i1 %v1
}

define i1 @narrow_55(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = sext i8 %v0 to i32
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @narrow_56(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  ret i1 %v1
}

define i1 @narrow_57(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ugt i32 %v0, 255
  ret i1 %v1
}

define i1 @narrow_58(i8 %x, i32 %y) {
  %v0 = zext i8 %x to i32
  %v1 = and i32 %v0, %y
  %v2 = zext i8 %x to i32
  %v3 = icmp eq i32 %v1, %v2
  ret i1 %v3
}

define i1 @narrow_59(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = shl i16 %v0, 8
  %v2 = icmp eq i16 %v1, 512
  ret i1 %v2
}

define i32 @narrow_60(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 0
  %v2 = zext i1 %v1 to i32
  ret i32 %v2
}

define i32 @narrow_61(i32 %x, i32 %n) {
  %v0 = shl i32 1, %n
  %v1 = and i32 %x, %v0
  %v2 = icmp ne i32 %v1, 0
  %v3 = sext i1 %v2 to i32
  ret i32 %v3
}

define i32 @narrow_62(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = zext i1 %v0 to i32
  ret i32 %v1
}

define i32 @narrow_63(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = sext i1 %v0 to i32
  ret i32 %v1
}

define i8 @narrow_64(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 4
  %v2 = zext i1 %v1 to i8
  ret i8 %v2
}

define i8 @narrow_65(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 4
  %v2 = sext i1 %v1 to i8
  ret i8 %v2
}

define i32 @narrow_66(i32 %x, i32 %y) {
  %v0 = and i32 %x, 1
  %v1 = and i32 %y, 1
  %v2 = icmp eq i32 %v0, %v1
  %v3 = zext i1 %v2 to i32
  ret i32 %v3
}

define i64 @narrow_67(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = and i8 %v0, 12
  %v2 = zext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_68(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = and i8 %v0, 12
  %v2 = xor i8 %v1, 12
  %v3 = zext i8 %v2 to i64
  ret i64 %v3
}

define i64 @narrow_69(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = lshr i8 %v0, 2
  %v2 = zext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_70(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = lshr i8 %v0, 4
  %v2 = shl i8 %v1, 2
  %v3 = zext i8 %v2 to i64
  ret i64 %v3
}

define i64 @narrow_71(i64 %x, i1 %p) {
  %v0 = trunc i64 %x to i8
  %v1 = select i1 %p, i8 %v0, i8 5
  %v2 = zext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_72(i64 %x, i64 %y) {
  %v0 = trunc i64 %x to i8
  %v1 = lshr i8 %v0, 4
  %v2 = trunc i64 %y to i8
  %v3 = and i8 %v2, 3
  %v4 = or i8 %v1, %v3
  %v5 = zext i8 %v4 to i64
  ret i64 %v5
}

define i64 @narrow_73() {
  %v0 = call i32 @llvm.vscale.i32()
  %v1 = zext i32 %v0 to i64
  ret i64 %v1
}

define i64 @narrow_74(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = shl i8 %v0, 3
  %v2 = ashr i8 %v1, 3
  %v3 = sext i8 %v2 to i64
  ret i64 %v3
}

define i64 @narrow_75(i64 %x) {
  %v0 = lshr i64 %x, 56
  %v1 = trunc i64 %v0 to i8
  %v2 = sext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_76(i64 %x) {
  %v0 = trunc i64 %x to i32
  %v1 = shl i32 %v0, 5
  %v2 = ashr i32 %v1, 31
  %v3 = sext i32 %v2 to i64
  ret i64 %v3
}

define i64 @narrow_77(i32 %x) {
  %v0 = trunc nsw i32 %x to i8
  %v1 = sext i8 %v0 to i64
  ret i64 %v1
}

define i64 @narrow_78(i64 %x) {
  %v0 = trunc i64 %x to i8
  %v1 = mul i8 %v0, 5
  %v2 = sext i8 %v1 to i64
  ret i64 %v2
}

define i64 @narrow_79() {
  %v0 = call i32 @llvm.vscale.i32()
  %v1 = sext i32 %v0 to i64
  ret i64 %v1
}

define i64 @narrow_80(i32 %x) {
  %v0 = ashr i32 %x, 28
  %v1 = trunc i32 %v0 to i8
  %v2 = sext i8 %v1 to i64
  ret i64 %v2
}

define i1 @narrow_81(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_82(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_83(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp slt i32 %v1, 1
  ret i1 %v2
}

define i1 @narrow_84(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp slt i32 %v1, 1
  ret i1 %v2
}

define i1 @narrow_85(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp sgt i32 %v1, -1
  ret i1 %v2
}

define i1 @narrow_86(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = bitcast float %v0 to i32
  %v2 = icmp sgt i32 %v1, -1
  ret i1 %v2
}

define i1 @narrow_87(float %x) {
  %v0 = fpext float %x to double
  %v1 = bitcast double %v0 to i64
  %v2 = icmp slt i64 %v1, 0
  ret i1 %v2
}

define i1 @narrow_88(float %x) {
  %v0 = fpext float %x to double
  %v1 = bitcast double %v0 to i64
  %v2 = icmp sgt i64 %v1, -1
  ret i1 %v2
}

define i1 @narrow_89(float %x) {
  %v0 = fptrunc float %x to half
  %v1 = bitcast half %v0 to i16
  %v2 = icmp slt i16 %v1, 0
  ret i1 %v2
}

define i1 @narrow_90(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp eq i32 %v0, 2139095040
  ret i1 %v1
}

define i1 @narrow_91(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp eq i32 %v0, 0
  ret i1 %v1
}

define i1 @narrow_92(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp eq i32 %v0, -8388608
  ret i1 %v1
}

define i1 @narrow_93(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, 2139095040
  %v2 = icmp eq i32 %v1, 2139095040
  ret i1 %v2
}

define i1 @narrow_94(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, 2147483647
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_95(<4 x i8> %x, <4 x i8> %y) {
  %v0 = icmp eq <4 x i8> %x, %y
  %v1 = bitcast <4 x i1> %v0 to i4
  %v2 = icmp eq i4 %v1, -1
  ret i1 %v2
}

define i1 @narrow_96(<4 x i8> %x, <4 x i8> %y) {
  %v0 = icmp ne <4 x i8> %x, %y
  %v1 = bitcast <4 x i1> %v0 to i4
  %v2 = icmp ne i4 %v1, 0
  ret i1 %v2
}

define i1 @narrow_97(<4 x i1> %p) {
  %v0 = zext <4 x i1> %p to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_98(<4 x i1> %p) {
  %v0 = sext <4 x i1> %p to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp eq i32 %v1, 0
  ret i1 %v2
}

define i1 @narrow_99(<4 x i8> %x) {
  %v0 = xor <4 x i8> %x, splat (i8 -1)
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp eq i32 %v1, -1
  ret i1 %v2
}

define i1 @narrow_100(<4 x i8> %x) {
  %v0 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp eq i32 %v1, 84215045
  ret i1 %v2
}

define i1 @narrow_101(<4 x i8> %x) {
  %v0 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = icmp ult i32 %v1, 84215045
  ret i1 %v2
}

define i1 @pair_1(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_2(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 3
  %v2 = and i8 %x, 3
  %v3 = icmp ne i8 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_3(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp eq i8 %v0, 4
  %v2 = and i8 %x, 14
  %v3 = icmp ne i8 %v2, 6
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_4(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_5(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 3
  %v2 = and i8 %x, 3
  %v3 = icmp eq i8 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_6(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp ne i8 %v0, 4
  %v2 = and i8 %x, 14
  %v3 = icmp eq i8 %v2, 6
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_7(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_8(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 3
  %v2 = and i8 %x, 3
  %v3 = icmp ne i8 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_9(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp eq i8 %v0, 4
  %v2 = and i8 %x, 14
  %v3 = icmp ne i8 %v2, 6
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_10(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_11(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 3
  %v2 = and i8 %x, 3
  %v3 = icmp eq i8 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_12(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp ne i8 %v0, 4
  %v2 = and i8 %x, 14
  %v3 = icmp eq i8 %v2, 6
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_13(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 8
  %v2 = and i8 %x, 12
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_14(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp ne i8 %v0, 1
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 3
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_15(i8 %x) {
  %v0 = and i8 %x, 14
  %v1 = icmp ne i8 %v0, 6
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 4
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_16(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 8
  %v2 = and i8 %x, 12
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_17(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 1
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 3
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_18(i8 %x) {
  %v0 = and i8 %x, 14
  %v1 = icmp eq i8 %v0, 6
  %v2 = and i8 %x, 7
  %v3 = icmp ne i8 %v2, 4
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_19(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 8
  %v2 = and i8 %x, 12
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_20(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp ne i8 %v0, 1
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 3
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_21(i8 %x) {
  %v0 = and i8 %x, 14
  %v1 = icmp ne i8 %v0, 6
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 4
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_22(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 8
  %v2 = and i8 %x, 12
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_23(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 1
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 3
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_24(i8 %x) {
  %v0 = and i8 %x, 14
  %v1 = icmp eq i8 %v0, 6
  %v2 = and i8 %x, 7
  %v3 = icmp ne i8 %v2, 4
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_25(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_26(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_27(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_28(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_29(i8 %x) {
  %v0 = and i8 %x, 6
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 14
  %v3 = icmp eq i8 %v2, 2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_30(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp eq i8 %v0, 1
  %v2 = and i8 %x, 12
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_31(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 8
  %v2 = and i8 %x, 3
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_32(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_33(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 8
  %v2 = and i8 %x, 7
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_34(i8 %x) {
  %v0 = and i8 %x, 14
  %v1 = icmp eq i8 %v0, 2
  %v2 = and i8 %x, 6
  %v3 = icmp ne i8 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @pair_35(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 7
  %v3 = icmp ne i8 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_36(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_37(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 7
  %v3 = icmp ne i8 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_38(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp ne i8 %v2, 3
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_39(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp ne i8 %v0, 1
  %v2 = and i8 %x, 12
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_40(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 8
  %v2 = and i8 %x, 3
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_41(i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_42(i8 %x) {
  %v0 = and i8 %x, 15
  %v1 = icmp ne i8 %v0, 3
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @pair_43(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, %z
  %v3 = icmp eq i8 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_44(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %v0, %y
  %v2 = and i8 %x, %z
  %v3 = icmp eq i8 %v2, %z
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_45(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %v0, %x
  %v2 = and i8 %x, %z
  %v3 = icmp eq i8 %v2, %x
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_46(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp ne i8 %v0, 0
  %v2 = and i8 %x, %z
  %v3 = icmp ne i8 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_47(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp ne i8 %v0, %y
  %v2 = and i8 %x, %z
  %v3 = icmp ne i8 %v2, %z
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_48(i8 %x, i8 %y, i8 %z) {
  %v0 = and i8 %x, %y
  %v1 = icmp ne i8 %v0, %x
  %v2 = and i8 %x, %z
  %v3 = icmp ne i8 %v2, %x
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_49(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 12
  %v2 = and i8 %x, 4
  %v3 = icmp ne i8 %v2, 4
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_50(i8 %x) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 1
  %v2 = and i8 %x, 7
  %v3 = icmp eq i8 %v2, 5
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_51(i8 %x, i8 %n, i8 %m) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp ne i8 %v1, 0
  %v3 = shl i8 1, %m
  %v4 = and i8 %x, %v3
  %v5 = icmp ne i8 %v4, 0
  %v6 = and i1 %v2, %v5
  ret i1 %v6
}

define i1 @pair_52(i8 %x, i8 %n, i8 %m) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  %v3 = shl i8 1, %m
  %v4 = and i8 %x, %v3
  %v5 = icmp eq i8 %v4, 0
  %v6 = or i1 %v2, %v5
  ret i1 %v6
}

define i1 @pair_53(i8 %x, i8 %m, i8 %n) {
  %v0 = shl i8 1, %m
  %v1 = and i8 %x, %v0
  %v2 = icmp ne i8 %v1, 0
  %v3 = shl i8 1, %n
  %v4 = and i8 %x, %v3
  %v5 = icmp ne i8 %v4, 0
  %v6 = select i1 %v5, i1 %v2, i1 false
  ret i1 %v6
}

define i1 @pair_54(i8 %x, i8 %m, i8 %n) {
  %v0 = shl i8 1, %m
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  %v3 = shl i8 1, %n
  %v4 = and i8 %x, %v3
  %v5 = icmp eq i8 %v4, 0
  %v6 = select i1 %v5, i1 true, i1 %v2
  ret i1 %v6
}

define i1 @pair_55(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = icmp sgt i8 %x, -1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_56(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = icmp ult i8 %x, 16
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_57(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = trunc i8 %x to i1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_58(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = trunc i8 %x to i1
  %v3 = xor i1 %v2, true
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_59(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp eq i8 %v0, 0
  %v2 = icmp ugt i8 %x, -17
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_60(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp sgt i8 %x, -1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_61(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp ult i8 %x, 16
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_62(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = trunc i8 %x to i1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_63(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = trunc i8 %x to i1
  %v3 = xor i1 %v2, true
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_64(i8 %x) {
  %v0 = and i8 %x, 12
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp ugt i8 %x, -17
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_65(i8 %x) {
  %v0 = icmp ult i8 %x, -16
  %v1 = and i8 %x, 12
  %v2 = icmp ne i8 %v1, 12
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_66(i8 %x) {
  %v0 = icmp ugt i8 %x, -17
  %v1 = and i8 %x, 14
  %v2 = icmp eq i8 %v1, 14
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_67(i8 %x) {
  %v0 = icmp ult i8 %x, -32
  %v1 = and i8 %x, 24
  %v2 = icmp ne i8 %v1, 24
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_68(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = and i8 %x, 112
  %v2 = icmp ne i8 %v1, 112
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_69(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = icmp ne i8 %v0, -16
  %v2 = and i8 %x, 12
  %v3 = icmp ne i8 %v2, 12
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_70(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp sgt i32 %x, -1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_71(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = and i32 %x, -128
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_72(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = and i32 %x, 1073741824
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_73(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = trunc i32 %x to i8
  %v3 = icmp sgt i8 %v2, -1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_74(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp ult i32 %x, 512
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_75(i8 %x, i8 %y) {
  %v0 = trunc i8 %x to i4
  %v1 = trunc i8 %y to i4
  %v2 = icmp eq i4 %v0, %v1
  %v3 = lshr i8 %x, 4
  %v4 = trunc i8 %v3 to i4
  %v5 = lshr i8 %y, 4
  %v6 = trunc i8 %v5 to i4
  %v7 = icmp eq i4 %v4, %v6
  %v8 = and i1 %v2, %v7
  ret i1 %v8
}

define i1 @pair_76(i8 %x, i8 %y) {
  %v0 = trunc i8 %x to i4
  %v1 = trunc i8 %y to i4
  %v2 = icmp ne i4 %v0, %v1
  %v3 = lshr i8 %x, 4
  %v4 = trunc i8 %v3 to i4
  %v5 = lshr i8 %y, 4
  %v6 = trunc i8 %v5 to i4
  %v7 = icmp ne i4 %v4, %v6
  %v8 = or i1 %v2, %v7
  ret i1 %v8
}

define i1 @pair_77(i8 %x, i8 %y) {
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

define i1 @pair_78(i8 %x, i8 %y) {
  %v0 = lshr i8 %x, 4
  %v1 = trunc i8 %v0 to i4
  %v2 = lshr i8 %y, 4
  %v3 = trunc i8 %v2 to i4
  %v4 = icmp ne i4 %v1, %v3
  %v5 = trunc i8 %x to i4
  %v6 = trunc i8 %y to i4
  %v7 = icmp ne i4 %v5, %v6
  %v8 = select i1 %v7, i1 true, i1 %v4
  ret i1 %v8
}

define i1 @pair_79(i8 %x, i8 %y) {
  %v0 = trunc i8 %x to i4
  %v1 = trunc i8 %y to i4
  %v2 = icmp eq i4 %v0, %v1
  %v3 = xor i8 %x, %y
  %v4 = icmp ult i8 %v3, 16
  %v5 = and i1 %v2, %v4
  ret i1 %v5
}

define i1 @pair_80(i8 %x, i8 %y) {
  %v0 = trunc i8 %x to i4
  %v1 = trunc i8 %y to i4
  %v2 = icmp ne i4 %v0, %v1
  %v3 = xor i8 %x, %y
  %v4 = icmp ugt i8 %v3, 15
  %v5 = or i1 %v2, %v4
  ret i1 %v5
}

define i1 @pair_81(i8 %x, i8 %y) {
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

define i1 @pair_82(i8 %x) {
  %v0 = trunc i8 %x to i4
  %v1 = icmp eq i4 %v0, 5
  %v2 = and i8 %x, -16
  %v3 = icmp eq i8 %v2, 48
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_83(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 0
  %v1 = icmp ult i8 %y, %x
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_84(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, 5
  %v1 = add i8 %x, -5
  %v2 = icmp uge i8 %y, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_85(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 5
  %v1 = add i8 %x, -6
  %v2 = icmp ugt i8 %v1, %y
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_86(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, 5
  %v1 = add i8 %x, -6
  %v2 = icmp ule i8 %v1, %y
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_87(i8 %x, i8 %y) {
  %v0 = add i8 %x, -6
  %v1 = icmp ugt i8 %v0, %y
  %v2 = icmp eq i8 %x, 5
  %v3 = select i1 %v2, i1 true, i1 %v1
  ret i1 %v3
}

define i1 @pair_88(i8 %x, i8 %y) {
  %v0 = add i8 %x, -6
  %v1 = icmp ule i8 %v0, %y
  %v2 = icmp ne i8 %x, 5
  %v3 = select i1 %v2, i1 %v1, i1 false
  ret i1 %v3
}

define i1 @pair_89(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = and i8 %y, 63
  %v2 = icmp slt i8 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_90(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = and i8 %y, 63
  %v2 = icmp sge i8 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_91(i8 %x, i32 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = sext i8 %x to i32
  %v2 = and i32 %y, 63
  %v3 = icmp slt i32 %v1, %v2
  %v4 = and i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_92(i8 %x, i32 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = sext i8 %x to i32
  %v2 = and i32 %y, 63
  %v3 = icmp sge i32 %v1, %v2
  %v4 = or i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_93(i8 %x) {
  %v0 = icmp ne i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp ult i8 %v1, 2
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_94(i8 %x) {
  %v0 = icmp eq i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp ugt i8 %v1, 1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_95(i8 %x) {
  %v0 = call i8 @llvm.ctpop.i8(i8 %x)
  %v1 = icmp ult i8 %v0, 2
  %v2 = icmp ne i8 %x, 0
  %v3 = select i1 %v2, i1 %v1, i1 false
  ret i1 %v3
}

define i1 @pair_96(i8 %x) {
  %v0 = call i8 @llvm.ctpop.i8(i8 %x)
  %v1 = icmp ugt i8 %v0, 1
  %v2 = icmp eq i8 %x, 0
  %v3 = select i1 %v2, i1 true, i1 %v1
  ret i1 %v3
}

define i1 @pair_97(i8 %x) {
  %v0 = icmp eq i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp eq i8 %v1, 1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_98(i8 %x) {
  %v0 = icmp ne i8 %x, 0
  %v1 = call i8 @llvm.ctpop.i8(i8 %x)
  %v2 = icmp ne i8 %v1, 1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_99(i8 %x, i8 %n) {
  %v0 = icmp eq i8 %x, 0
  %v1 = shl i8 1, %n
  %v2 = icmp eq i8 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_100(i8 %x, i8 %n) {
  %v0 = icmp ne i8 %x, 0
  %v1 = shl i8 1, %n
  %v2 = icmp ne i8 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_101(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp eq i8 %v1, 0
  %v3 = icmp eq i8 %v1, %x
  %v4 = or i1 %v2, %v3
  ret i1 %v4
}

define i1 @pair_102(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = and i8 %x, %v0
  %v2 = icmp ne i8 %v1, 0
  %v3 = icmp ne i8 %v1, %x
  %v4 = and i1 %v2, %v3
  ret i1 %v4
}

define i1 @pair_103(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 5
  %v1 = icmp ult i8 %x, %y
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_104(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, 5
  %v1 = icmp sgt i8 %x, %y
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_105(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, %y
  %v1 = icmp eq i8 %x, 5
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @pair_106(i8 %x) {
  %v0 = icmp eq i8 %x, 5
  %v1 = icmp eq i8 %x, 7
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_107(i8 %x) {
  %v0 = icmp eq i8 %x, 5
  %v1 = icmp eq i8 %x, 6
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_108(i8 %x) {
  %v0 = icmp eq i8 %x, 5
  %v1 = icmp eq i8 %x, 13
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_109(i8 %x) {
  %v0 = icmp ne i8 %x, 5
  %v1 = icmp ne i8 %x, 7
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_110(i8 %x) {
  %v0 = icmp ne i8 %x, 5
  %v1 = icmp ne i8 %x, 6
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_111(i8 %x) {
  %v0 = icmp ne i8 %x, 5
  %v1 = icmp ne i8 %x, 13
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_112(i8 %x) {
  %v0 = add i8 %x, -65
  %v1 = icmp ult i8 %v0, 26
  %v2 = add i8 %x, -97
  %v3 = icmp ult i8 %v2, 26
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_113(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, 0
  %v1 = icmp eq i8 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_114(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, -1
  %v1 = icmp ne i8 %y, -1
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_115(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = icmp sgt i8 %y, -1
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_116(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = icmp slt i8 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_117(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = icmp sgt i8 %y, -1
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_118(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = icmp slt i8 %y, 0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_119(i8 %x, i8 %y) {
  %v0 = icmp slt i8 %x, 0
  %v1 = icmp sgt i8 %y, -1
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_120(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, -1
  %v1 = icmp slt i8 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_121(i8 %x, i8 %y, i8 %z) {
  %v0 = or i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  %v2 = and i8 %x, %z
  %v3 = icmp sgt i8 %v2, -1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_122(i8 %x, i8 %y, i8 %z) {
  %v0 = or i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  %v2 = and i8 %x, %z
  %v3 = icmp sgt i8 %v2, -1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_123(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp slt i8 %v0, 0
  %v2 = or i8 %x, %y
  %v3 = icmp sgt i8 %v2, -1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_124(i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = icmp ult i8 %x, 9
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_125(i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = icmp sgt i8 %x, 9
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @pair_126(i8 %x, i8 %y) {
  %v0 = and i8 %x, 4
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %y, 4
  %v3 = icmp ne i8 %v2, 0
  %v4 = xor i1 %v1, %v3
  ret i1 %v4
}

define i1 @pair_127(i8 %a, i8 %b, i8 %x, i8 %y) {
  %v0 = icmp ugt i8 %x, %y
  %v1 = select i1 %v0, i8 %a, i8 %b
  call void (...) @ext.use(i8 %v1)
  %v3 = icmp uge i8 %x, %y
  %v4 = xor i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_128(i8 %a, i8 %b, i8 %x, i8 %y, i8 %z) {
  %v0 = icmp ugt i8 %x, %y
  %v1 = select i1 %v0, i8 %a, i8 %b
  call void (...) @ext.use(i8 %v1)
  %v3 = icmp uge i8 %x, %z
  %v4 = xor i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_129(i8 %x, i1 %p) {
  %v0 = icmp ult i8 %x, 5
  %v1 = and i1 %v0, %p
  %v2 = icmp ugt i8 %x, 2
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_130(i8 %x, i1 %p) {
  %v0 = icmp ult i8 %x, 5
  %v1 = or i1 %v0, %p
  %v2 = icmp ugt i8 %x, 2
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_131(i8 %x, i1 %p) {
  %v0 = icmp ugt i8 %x, 2
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %p, i1 %v1, i1 false
  %v3 = select i1 %v2, i1 %v0, i1 false
  ret i1 %v3
}

define i1 @pair_132(i8 %x, i1 %p) {
  %v0 = icmp ugt i8 %x, 2
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %p, i1 true, i1 %v1
  %v3 = select i1 %v2, i1 true, i1 %v0
  ret i1 %v3
}

define i1 @pair_133(i1 %p, i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = select i1 %v0, i1 %p, i1 false
  %v2 = icmp ugt i8 %x, 2
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_134(i1 %p, i8 %x) {
  %v0 = icmp ult i8 %x, 5
  %v1 = select i1 %v0, i1 true, i1 %p
  %v2 = icmp ugt i8 %x, 2
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @pair_135(i8 %x, i1 %p) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 12
  %v3 = icmp eq i8 %v2, 0
  %v4 = and i1 %p, %v3
  %v5 = and i1 %v1, %v4
  ret i1 %v5
}

define i1 @pair_136(i8 %x, i1 %p) {
  %v0 = and i8 %x, 3
  %v1 = icmp eq i8 %v0, 0
  %v2 = and i8 %x, 12
  %v3 = icmp eq i8 %v2, 0
  %v4 = or i1 %p, %v3
  %v5 = or i1 %v1, %v4
  ret i1 %v5
}

define i1 @pair_137(i8 %x, i8 %y, i8 %z) {
  %v0 = icmp eq i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %z, 0
  %v3 = icmp eq i8 %v1, %v2
  %v4 = or i1 %v0, %v3
  ret i1 %v4
}

define i1 @pair_138(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = icmp eq i8 %v1, 5
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @pair_139(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = icmp ne i8 %v0, 0
  %v2 = icmp eq i8 %x, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i8 @choose_1(i8 %x, i8 %a, i8 %b) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 %a, i8 %b
  %v2 = add i8 %x, 16
  %v3 = icmp slt i8 %v2, 48
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_2(i8 %x, i8 %a, i8 %b) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 %a, i8 %b
  %v2 = add i8 %x, 16
  %v3 = icmp slt i8 %v2, 100
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_3(i8 %x, i8 %a, i8 %b) {
  %v0 = icmp slt i8 %x, 5
  %v1 = select i1 %v0, i8 %a, i8 %b
  %v2 = add i8 %x, 16
  %v3 = icmp ult i8 %v2, 48
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_4(i8 %x, i8 %a, i8 %b) {
  %v0 = icmp sgt i8 %x, 4
  %v1 = select i1 %v0, i8 %a, i8 %b
  %v2 = add i8 %x, 16
  %v3 = icmp ult i8 %v2, 48
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_5(i8 %a, i8 %b, i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 %a, i8 %b
  %v2 = add i8 %x, 16
  %v3 = icmp ugt i8 %v2, 47
  %v4 = select i1 %v3, i8 %v1, i8 %x
  ret i8 %v4
}

define i8 @choose_6(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 0, i8 47
  %v2 = icmp ult i8 %x, 48
  %v3 = select i1 %v2, i8 %x, i8 %v1
  ret i8 %v3
}

define i8 @choose_9(i8 %x, i8 %n, i8 %y) {
  %v0 = lshr i8 %x, %n
  %v1 = and i8 %v0, 1
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v1, i8 1
  ret i8 %v4
}

define i8 @choose_10(i8 %x) {
  %v0 = and i8 %x, 1
  %v1 = and i8 %x, 6
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %v0, i8 1
  ret i8 %v3
}

define i8 @choose_11(i8 %x) {
  %v0 = shl i8 %x, 2
  %v1 = and i8 %x, 63
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 0, i8 %v0
  ret i8 %v3
}

define i8 @choose_12(i8 %x, i8 %n) {
  %v0 = lshr i8 %x, %n
  %v1 = ashr i8 %x, %n
  %v2 = icmp sgt i8 %x, -1
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_13(i8 %x, i8 %n) {
  %v0 = ashr i8 %x, %n
  %v1 = lshr i8 %x, %n
  %v2 = icmp slt i8 %x, 0
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_14(i8 %x, i8 %y) {
  %v0 = mul i8 %x, %y
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_15(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_16(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.fshl.i8(i8 %x, i8 %x, i8 %y)
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_17(i8 %x, i8 %y) {
  %v0 = udiv i8 %x, %y
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_18(i8 %x, i8 %y) {
  %v0 = shl i8 %x, %y
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_19(i8 %x) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_20(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_21(i8 %y, i8 %x) {
  %v0 = or i8 %y, 16
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_22(i8 %y, i8 %x) {
  %v0 = or i8 %y, 4
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_23(i8 %y, i8 %x) {
  %v0 = or i8 %y, 1
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_24(i8 %y, i8 %x) {
  %v0 = xor i8 %y, 16
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_25(i8 %y, i8 %x) {
  %v0 = xor i8 %y, 4
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_26(i8 %y, i8 %x) {
  %v0 = xor i8 %y, 1
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_27(i8 %y, i8 %x) {
  %v0 = add i8 %y, 16
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_28(i8 %y, i8 %x) {
  %v0 = add i8 %y, 4
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_29(i8 %y, i8 %x) {
  %v0 = add i8 %y, 1
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_30(i8 %y, i8 %x) {
  %v0 = shl i8 %y, 16
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_31(i8 %y, i8 %x) {
  %v0 = shl i8 %y, 4
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_32(i8 %y, i8 %x) {
  %v0 = shl i8 %y, 1
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %y, i8 %v0
  ret i8 %v3
}

define i8 @choose_33(i8 %y, i32 %x) {
  %v0 = or i8 %y, 16
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i8 @choose_34(i8 %y, i32 %x) {
  %v0 = or i8 %y, 16
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i8 @choose_35(i8 %y, i8 %x) {
  %v0 = or i8 %y, 16
  %v1 = trunc i8 %x to i1
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i8 @choose_36(i32 %x) {
  %v0 = and i32 %x, 1024
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i8 0, i8 16
  ret i8 %v2
}

define i8 @choose_37(i32 %x) {
  %v0 = and i32 %x, 1024
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i8 5, i8 13
  ret i8 %v2
}

define i8 @choose_38(i32 %x) {
  %v0 = and i32 %x, 1024
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i8 7, i8 5
  ret i8 %v2
}

define i8 @choose_39(i8 %y, i8 %x) {
  %v0 = and i8 %y, -5
  %v1 = or i8 %y, 4
  %v2 = and i8 %x, 4
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_40(i8 %y, i8 %x) {
  %v0 = or i8 %y, 4
  %v1 = and i8 %y, -5
  %v2 = and i8 %x, 4
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_41(i8 %y, i1 %p) {
  %v0 = and i8 %y, -5
  %v1 = or i8 %y, 4
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_42(i8 %y, i1 %p) {
  %v0 = or i8 %y, 4
  %v1 = and i8 %y, -5
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_43(i8 %x) {
  %v0 = xor i8 %x, 4
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %x, i8 %v0
  ret i8 %v3
}

define i8 @choose_44(i8 %x) {
  %v0 = xor i8 %x, 4
  %v1 = and i8 %x, 4
  %v2 = icmp eq i8 %v1, 0
  %v3 = select i1 %v2, i8 %v0, i8 %x
  ret i8 %v3
}

define i8 @choose_45(i8 %x) {
  %v0 = or i8 %x, 4
  %v1 = and i8 %x, -5
  %v2 = and i8 %x, 4
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_46(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_47(i8 %x, i8 %y) {
  %v0 = xor i8 %x, %y
  %v1 = or i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_48(i8 %x, i8 %y) {
  %v0 = add i8 %x, %y
  %v1 = or i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_49(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_50(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = and i8 %x, %y
  %v3 = icmp eq i8 %v2, -1
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_51(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = or i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_52(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = or i8 %x, %y
  %v3 = icmp eq i8 %v2, -1
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_53(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = or i8 %x, %y
  %v2 = xor i8 %x, %y
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_54(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = or i8 %x, %y
  %v2 = xor i8 %x, %y
  %v3 = icmp eq i8 %v2, -1
  %v4 = select i1 %v3, i8 %v0, i8 %v1
  ret i8 %v4
}

define i8 @choose_55(i8 %x, i8 %y) {
  %v0 = and i8 %x, %y
  %v1 = xor i8 %x, %y
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_56(i8 %x, i8 %y) {
  %v0 = or i8 %x, %y
  %v1 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i1 @choose_57(i8 %y, i8 %x) {
  %v0 = icmp eq i8 %y, 0
  %v1 = icmp eq i8 %x, %y
  %v2 = icmp eq i8 %x, 0
  %v3 = select i1 %v2, i1 %v0, i1 %v1
  ret i1 %v3
}

define i1 @choose_58(i8 %y, i8 %z, i8 %x) {
  %v0 = icmp eq i8 %y, %z
  %v1 = icmp ne i8 %x, %y
  %v2 = icmp eq i8 %x, %z
  %v3 = select i1 %v2, i1 %v0, i1 %v1
  ret i1 %v3
}

define i1 @choose_59(i8 %y, i8 %z, i8 %x) {
  %v0 = icmp ne i8 %y, %z
  %v1 = icmp eq i8 %x, %y
  %v2 = icmp eq i8 %x, %z
  %v3 = select i1 %v2, i1 %v0, i1 %v1
  ret i1 %v3
}

define i8 @choose_60(i8 %x) {
  %v0 = add nsw i8 %x, 7
  %v1 = icmp eq i8 %x, 5
  %v2 = select i1 %v1, i8 12, i8 %v0
  ret i8 %v2
}

define i8 @choose_61(i8 %x) {
  %v0 = mul nsw i8 %x, 7
  %v1 = icmp eq i8 %x, 5
  %v2 = select i1 %v1, i8 12, i8 %v0
  ret i8 %v2
}

define i8 @choose_63(i8 %x, i8 %y, i8 %z, i8 %w) {
  %v0 = mul i8 %x, %y
  %v1 = add i8 %v0, %z
  %v2 = icmp eq i8 %x, 5
  %v3 = select i1 %v2, i8 %v1, i8 %w
  ret i8 %v3
}

define i8 @choose_64(i8 %y, i8 %x, i8 %z) {
  %v0 = add i8 %y, %x
  %v1 = icmp eq i8 %x, 0
  %v2 = select i1 %v1, i8 %v0, i8 %z
  ret i8 %v2
}

define i8 @choose_65(i8 %x) {
  %v0 = add nsw i8 %x, 1
  %v1 = icmp eq i8 %x, 127
  %v2 = select i1 %v1, i8 -128, i8 %v0
  ret i8 %v2
}

define i8 @choose_66(i8 %x) {
  %v0 = add nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 8
  ret i8 %v2
}

define i8 @choose_67(i8 %x) {
  %v0 = mul nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 15
  ret i8 %v2
}

define i8 @choose_69(i8 %x) {
  %v0 = shl nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 40
  ret i8 %v2
}

define i8 @choose_70(i8 %x) {
  %v0 = add nsw i8 %x, 3
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 8
  ret i8 %v2
}

define i8 @choose_71(i8 %x) {
  %v0 = mul nsw i8 %x, 3
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 15
  ret i8 %v2
}

define i8 @choose_73(i8 %x) {
  %v0 = shl nsw i8 %x, 3
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 40
  ret i8 %v2
}

define i8 @choose_74(i8 %x) {
  %v0 = add nsw i8 %x, 3
  %v1 = icmp sgt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 9
  ret i8 %v2
}

define i8 @choose_75(i8 %y, i8 %x) {
  %v0 = sub nsw i8 %y, %x
  %v1 = add nsw i8 %x, %y
  %v2 = icmp slt i8 %x, 0
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_76(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = sub nsw i8 %y, %x
  %v2 = icmp sgt i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_77(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = sub nsw i8 %y, %x
  %v2 = icmp slt i8 %x, %y
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_78(i8 %x, i8 %y) {
  %v0 = sub nsw i8 %x, %y
  %v1 = sub nsw i8 %y, %x
  %v2 = icmp sgt i8 %v0, -1
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_79(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, %y
  %v1 = zext i1 %v0 to i8
  %v2 = icmp slt i8 %x, %y
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @choose_80(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, %y
  %v1 = zext i1 %v0 to i8
  %v2 = icmp ult i8 %x, %y
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @choose_81(i8 %x, i8 %y) {
  %v0 = icmp ne i8 %x, %y
  %v1 = sext i1 %v0 to i8
  %v2 = icmp sgt i8 %x, %y
  %v3 = select i1 %v2, i8 1, i8 %v1
  ret i8 %v3
}

define i8 @choose_82(i8 %x, i8 %y) {
  %v0 = icmp ult i8 %x, %y
  %v1 = sext i1 %v0 to i8
  %v2 = icmp ugt i8 %x, %y
  %v3 = select i1 %v2, i8 1, i8 %v1
  ret i8 %v3
}

define i8 @choose_83(i8 %x, i8 %y) {
  %v0 = icmp sgt i8 %x, %y
  %v1 = select i1 %v0, i8 1, i8 -1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_84(i8 %x, i8 %y) {
  %v0 = icmp ult i8 %x, %y
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, %y
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_85(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %v1 = icmp eq i8 %x, %y
  %v2 = select i1 %v1, i8 0, i8 %v0
  ret i8 %v2
}

define i8 @choose_86(i8 %x) {
  %v0 = icmp ne i8 %x, 5
  %v1 = zext i1 %v0 to i8
  %v2 = icmp slt i8 %x, 5
  %v3 = select i1 %v2, i8 -1, i8 %v1
  ret i8 %v3
}

define i8 @choose_87(i8 %x) {
  %v0 = icmp ne i8 %x, 5
  %v1 = zext i1 %v0 to i8
  %v2 = icmp sgt i8 %x, 4
  %v3 = select i1 %v2, i8 %v1, i8 -1
  ret i8 %v3
}

define i8 @choose_88(i8 %x) {
  %v0 = icmp slt i8 %x, 6
  %v1 = select i1 %v0, i8 -1, i8 1
  %v2 = icmp eq i8 %x, 5
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_89(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = add i8 %x, %y
  %v1 = sub i8 %x, %z
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_90(i8 %x, i8 %z, i8 %y, i1 %p) {
  %v0 = sub i8 %x, %z
  %v1 = add i8 %y, %x
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_91(i4 %x, i4 %y, i1 %p) {
  %v0 = zext i4 %x to i8
  %v1 = zext i4 %y to i8
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_92(i4 %x, i4 %y, i1 %p) {
  %v0 = sext i4 %x to i8
  %v1 = sext i4 %y to i8
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_95(i1 %p, i8 %y) {
  %v0 = zext i1 %p to i8
  %v1 = select i1 %p, i8 %v0, i8 %y
  ret i8 %v1
}

define i8 @choose_96(i1 %p, i8 %y) {
  %v0 = sext i1 %p to i8
  %v1 = select i1 %p, i8 %v0, i8 %y
  ret i8 %v1
}

define i8 @choose_97(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  %v1 = call i8 @llvm.smax.i8(i8 %z, i8 %x)
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_98(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %v1 = call i8 @llvm.umin.i8(i8 %z, i8 %x)
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_99(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = udiv i8 %x, %y
  %v1 = udiv i8 %x, %z
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_100(i8 %y, i8 %x, i8 %z, i1 %p) {
  %v0 = srem i8 %y, %x
  %v1 = srem i8 %z, %x
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i1 @choose_101(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = icmp eq i8 %x, %y
  %v1 = icmp eq i8 %z, %x
  %v2 = select i1 %p, i1 %v0, i1 %v1
  ret i1 %v2
}

define i1 @choose_102(i8 %x, i8 %y, i8 %z, i1 %p) {
  %v0 = icmp slt i8 %x, %y
  %v1 = icmp sgt i8 %z, %x
  %v2 = select i1 %p, i1 %v0, i1 %v1
  ret i1 %v2
}

define i8 @choose_103(i8 %x, i8 %y, i1 %p) {
  %v0 = call i8 @llvm.abs.i8(i8 %x, i1 true)
  %v1 = call i8 @llvm.abs.i8(i8 %y, i1 false)
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_104(i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %q, i8 %b, i8 %a
  %v2 = select i1 %p, i8 %v0, i8 %v1
  ret i8 %v2
}

define i8 @choose_105(i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %v0, i8 %a
  ret i8 %v1
}

define i8 @choose_106(i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %v0, i8 %b
  ret i8 %v1
}

define i8 @choose_107(i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %a, i8 %v0
  ret i8 %v1
}

define i8 @choose_108(i8 %b, i8 %a, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %b, i8 %v0
  ret i8 %v1
}

define i8 @choose_109(i8 %a, i8 %b, i1 %p, i8 %c, i8 %d) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = add i8 %v0, %c
  %v2 = select i1 %p, i8 %v1, i8 %d
  ret i8 %v2
}

define i8 @choose_110(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = and i1 %p, %q
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_111(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = or i1 %p, %q
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_112(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = select i1 %p, i1 %q, i1 false
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_113(i8 %a, i8 %b, i1 %p, i8 %c, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = select i1 %p, i1 true, i1 %q
  %v2 = select i1 %v1, i8 %v0, i8 %c
  ret i8 %v2
}

define i8 @choose_114(i8 %c, i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = and i1 %p, %q
  %v2 = select i1 %v1, i8 %c, i8 %v0
  ret i8 %v2
}

define i8 @choose_115(i8 %c, i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = or i1 %p, %q
  %v2 = select i1 %v1, i8 %c, i8 %v0
  ret i8 %v2
}

define i8 @choose_116(i8 %c, i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i1 %q, i1 false
  %v2 = select i1 %v1, i8 %c, i8 %v0
  ret i8 %v2
}

define i8 @choose_117(i8 %c, i8 %a, i8 %b, i1 %q, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %b
  %v1 = select i1 %p, i1 true, i1 %q
  %v2 = select i1 %v1, i8 %c, i8 %v0
  ret i8 %v2
}

define i8 @choose_118(i8 %a, i8 %b, i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 %b, i8 %a
  %v1 = xor i1 %p, true
  %v2 = select i1 %v1, i1 %q, i1 false
  %v3 = select i1 %v2, i8 %a, i8 %v0
  ret i8 %v3
}

define i8 @choose_119(i8 %a, i8 %b, i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 %b, i8 %a
  %v1 = xor i1 %p, true
  %v2 = select i1 %v1, i1 true, i1 %q
  %v3 = select i1 %v2, i8 %a, i8 %v0
  ret i8 %v3
}

define i8 @choose_120(i8 %a, i8 %b, i1 %p) {
  %v0 = icmp eq i8 %a, %b
  %v1 = and i1 %p, %v0
  %v2 = select i1 %v1, i8 %a, i8 %b
  ret i8 %v2
}

define i8 @choose_121(i8 %a, i8 %b, i1 %p) {
  %v0 = icmp eq i8 %a, %b
  %v1 = or i1 %p, %v0
  %v2 = select i1 %v1, i8 %a, i8 %b
  ret i8 %v2
}

define i8 @choose_122(i8 %a, i8 %c, i1 %q, i8 %b, i1 %p) {
  %v0 = select i1 %q, i8 %a, i8 %c
  %v1 = icmp ne i8 %a, %b
  %v2 = select i1 %p, i1 %v1, i1 false
  %v3 = select i1 %v2, i8 %v0, i8 %b
  ret i8 %v3
}

define i8 @choose_123(i8 %a, i8 %b, i8 %x, i8 %c) {
  %v0 = icmp ult i8 %x, 9
  %v1 = select i1 %v0, i8 %a, i8 %b
  %v2 = icmp ult i8 %x, 5
  %v3 = select i1 %v2, i8 %v1, i8 %c
  ret i8 %v3
}

define i8 @choose_124(i8 %a, i8 %b, i1 %p, i1 %q) {
  %v0 = select i1 %p, i8 %a, i8 %b
  %v1 = select i1 %p, i8 %b, i8 %a
  %v2 = xor i1 %p, %q
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_125(i8 %x, i8 %y) {
  %v0 = icmp eq i8 %x, %y
  %v1 = freeze i1 %v0
  %v2 = select i1 %v1, i8 %x, i8 %y
  ret i8 %v2
}

define i8 @choose_126(i8 %x) {
  %v0 = freeze i8 %x
  %v1 = icmp eq i8 %v0, 0
  %v2 = select i1 %v1, i8 5, i8 %v0
  ret i8 %v2
}

define i8 @choose_127(i8 %x) {
  %v0 = srem i8 %x, 8
  %v1 = add i8 %v0, 8
  %v2 = icmp slt i8 %x, 0
  %v3 = select i1 %v2, i8 %v1, i8 %v0
  ret i8 %v3
}

define i8 @choose_128(i8 %x) {
  %v0 = srem i8 %x, 2
  %v1 = icmp slt i8 %v0, 0
  %v2 = select i1 %v1, i8 1, i8 %v0
  ret i8 %v2
}

define i8 @choose_129(i8 %x, i8 %n) {
  %v0 = shl i8 1, %n
  %v1 = srem i8 %x, %v0
  %v2 = add i8 %v1, %v0
  %v3 = icmp slt i8 %v1, 0
  %v4 = select i1 %v3, i8 %v2, i8 %v1
  ret i8 %v4
}

define i8 @choose_130(i8 %x) {
  %v0 = add i8 %x, 16
  %v1 = and i8 %v0, -16
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_131(i8 %x) {
  %v0 = and i8 %x, -16
  %v1 = add i8 %v0, 16
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_132(i8 %x) {
  %v0 = add i8 %x, 15
  %v1 = and i8 %v0, -16
  %v2 = and i8 %x, 15
  %v3 = icmp eq i8 %v2, 0
  %v4 = select i1 %v3, i8 %x, i8 %v1
  ret i8 %v4
}

define i8 @choose_133(i8 %y, i8 %x) {
  %v0 = and i8 %x, 7
  %v1 = shl i8 %y, %v0
  %v2 = icmp ugt i8 %x, 7
  %v3 = select i1 %v2, i8 0, i8 %v1
  ret i8 %v3
}

define i8 @choose_134(i8 %y, i8 %n) {
  %v0 = and i8 %n, 7
  %v1 = shl i8 %y, %v0
  %v2 = icmp ult i8 %n, 8
  %v3 = select i1 %v2, i8 %v1, i8 0
  ret i8 %v3
}

define i8 @choose_135(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 2)
  %v1 = icmp slt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 5
  ret i8 %v2
}

define i8 @choose_136(i8 %x) {
  %v0 = call i8 @llvm.smax.i8(i8 %x, i8 2)
  %v1 = icmp slt i8 %x, 5
  %v2 = select i1 %v1, i8 %v0, i8 9
  ret i8 %v2
}

define i8 @choose_137(i8 %x) {
  %v0 = call i8 @llvm.umin.i8(i8 %x, i8 9)
  %v1 = icmp ult i8 %x, 5
  %v2 = select i1 %v1, i8 5, i8 %v0
  ret i8 %v2
}

define i8 @choose_138(i8 %x, i8 %z, i8 %y) {
  %v0 = call i8 @llvm.smin.i8(i8 %x, i8 %z)
  %v1 = icmp sgt i8 %x, %y
  %v2 = select i1 %v1, i8 %v0, i8 %y
  ret i8 %v2
}

define i32 @choose_139(i8 %x) {
  %v0 = sext i8 %x to i32
  %v1 = icmp slt i32 %v0, 5
  %v2 = select i1 %v1, i32 %v0, i32 5
  ret i32 %v2
}

define i8 @choose_140(i8 %x) {
  %v0 = zext i8 %x to i32
  %v1 = icmp ult i32 %v0, 5
  %v2 = select i1 %v1, i8 %x, i8 5
  ret i8 %v2
}

define i8 @choose_143(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 1, i8 -1
  ret i8 %v1
}

define i8 @choose_144(i8 %x) {
  %v0 = icmp slt i8 %x, 0
  %v1 = select i1 %v0, i8 -1, i8 0
  ret i8 %v1
}

define i8 @choose_145(i8 %x) {
  %v0 = lshr i8 %x, 7
  %v1 = ashr i8 %x, 7
  %v2 = icmp sgt i8 %x, -1
  %v3 = select i1 %v2, i8 %v0, i8 %v1
  ret i8 %v3
}

define i8 @choose_146(i8 %x, i8 %y) {
  %v0 = and i8 %x, 1
  %v1 = lshr i8 %x, 1
  %v2 = or i8 %y, %v1
  %v3 = icmp ult i8 %x, 2
  %v4 = select i1 %v3, i8 %v0, i8 %v2
  ret i8 %v4
}

define i8 @choose_147(i8 %x, i8 %y) {
  %v0 = add i8 %x, 1
  %v1 = and i8 %v0, 3
  %v2 = and i8 %x, 3
  %v3 = icmp eq i8 %v2, 1
  %v4 = select i1 %v3, i8 %v1, i8 %y
  ret i8 %v4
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

define i1 @bools_20(i1 %a, i1 %b) {
  %v0 = xor i1 %a, %b
  %v1 = select i1 %a, i1 %b, i1 false
  %v2 = select i1 %v1, i1 true, i1 %v0
  ret i1 %v2
}

define i1 @bools_21(i1 %b, i1 %a) {
  %v0 = select i1 %a, i1 %b, i1 false
  %v1 = xor i1 %v0, true
  %v2 = select i1 %a, i1 true, i1 %b
  %v3 = select i1 %v2, i1 %v1, i1 false
  ret i1 %v3
}

define i1 @bools_22(i1 %c, i1 %d, i1 %a, i1 %b) {
  %v0 = select i1 %a, i1 %d, i1 false
  %v1 = select i1 %a, i1 %b, i1 false
  %v2 = select i1 %v1, i1 %c, i1 %v0
  ret i1 %v2
}

define i1 @bools_23(i1 %a, i1 %c, i1 %b) {
  %v0 = and i1 %a, %c
  %v1 = xor i1 %v0, true
  %v2 = or i1 %b, %c
  %v3 = select i1 %c, i1 %v1, i1 %v2
  ret i1 %v3
}

define i1 @bools_24(i1 %a, i1 %b, i1 %c) {
  %v0 = select i1 %a, i1 %b, i1 %c
  %v1 = and i1 %a, %v0
  ret i1 %v1
}

define i1 @bools_25(i1 %a, i1 %b, i1 %c) {
  %v0 = xor i1 %a, true
  %v1 = select i1 %v0, i1 %b, i1 %c
  %v2 = or i1 %a, %v1
  ret i1 %v2
}

define i1 @bools_26(i1 %a, i1 %b) {
  %v0 = icmp ult i1 %a, %b
  ret i1 %v0
}

define i1 @bools_27(i1 %a, i1 %b) {
  %v0 = icmp sgt i1 %a, %b
  ret i1 %v0
}

define i1 @bools_28(i1 %a, i1 %b) {
  %v0 = icmp ule i1 %a, %b
  ret i1 %v0
}

define i1 @bools_29(i1 %a, i1 %b) {
  %v0 = icmp sge i1 %a, %b
  ret i1 %v0
}

declare i8 @llvm.abs.i8(i8, i1 immarg)

declare void @llvm.assume(i1)

declare i8 @llvm.bitreverse.i8(i8)

declare i32 @llvm.ctlz.i32(i32, i1 immarg)

declare i8 @llvm.ctpop.i8(i8)

declare i32 @llvm.cttz.i32(i32, i1 immarg)

declare i8 @llvm.fshl.i8(i8, i8, i8)

declare i8 @llvm.scmp.i8.i8(i8, i8)

declare i8 @llvm.smax.i8(i8, i8)

declare i8 @llvm.smin.i8(i8, i8)

declare i8 @llvm.umax.i8(i8, i8)

declare i8 @llvm.umin.i8(i8, i8)

declare i32 @llvm.vscale.i32()
