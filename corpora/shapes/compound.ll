; Longer idioms on integers, floats and vectors.

declare void @ext.use(...)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.scmp.i32.i32(i32, i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.smin.i32(i32, i32)
declare float @llvm.ldexp.f32.i32(float, i32)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
declare float @llvm.fabs.f32(float)
declare float @llvm.copysign.f32(float, float)
declare float @llvm.sqrt.f32(float)
declare i1 @llvm.is.fpclass.f32(float, i32)
declare float @llvm.floor.f32(float)
declare float @llvm.canonicalize.f32(float)
declare float @llvm.powi.f32.i32(float, i32)
declare float @llvm.pow.f32(float, float)
declare float @llvm.exp2.f32(float)
declare float @llvm.exp.f32(float)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32>, <4 x i32>)
declare <2 x float> @llvm.fma.v2f32(<2 x float>, <2 x float>, <2 x float>)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>)
declare <4 x i32> @llvm.abs.v4i32(<4 x i32>, i1)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
declare i64 @llvm.vector.reduce.add.v4i64(<4 x i64>)
declare i32 @llvm.vector.reduce.and.v4i32(<4 x i32>)
declare i64 @llvm.vector.reduce.and.v4i64(<4 x i64>)
declare i32 @llvm.vector.reduce.xor.v4i32(<4 x i32>)
declare i64 @llvm.vector.reduce.xor.v4i64(<4 x i64>)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>)
declare i64 @llvm.vector.reduce.umax.v4i64(<4 x i64>)
declare i32 @llvm.vector.reduce.smin.v4i32(<4 x i32>)
declare i64 @llvm.vector.reduce.smin.v4i64(<4 x i64>)
declare i32 @llvm.vector.reduce.mul.v4i32(<4 x i32>)
declare i64 @llvm.vector.reduce.mul.v4i64(<4 x i64>)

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
  %v2 = icmp ne i32 %v1, 15
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_3(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 12
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_4(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 15
  %v2 = icmp ne i32 %v1, 12
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_5(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 15
  %v2 = icmp ne i32 %v1, 15
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_6(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 15
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_7(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 6
  %v2 = icmp ne i32 %v1, 12
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_8(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 6
  %v2 = icmp ne i32 %v1, 15
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_9(i32 %x) {
  %v0 = icmp ult i32 %x, -16
  %v1 = and i32 %x, 6
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_10(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 12
  %v2 = icmp eq i32 %v1, 12
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_11(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 12
  %v2 = icmp eq i32 %v1, 15
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_12(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 12
  %v2 = icmp eq i32 %v1, 0
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_13(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 15
  %v2 = icmp eq i32 %v1, 12
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_14(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 15
  %v2 = icmp eq i32 %v1, 15
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_15(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 15
  %v2 = icmp eq i32 %v1, 0
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_16(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 6
  %v2 = icmp eq i32 %v1, 12
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_17(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 6
  %v2 = icmp eq i32 %v1, 15
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_18(i32 %x) {
  %v0 = icmp ugt i32 %x, -17
  %v1 = and i32 %x, 6
  %v2 = icmp eq i32 %v1, 0
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_19(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2147483647
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_20(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2147483647
  %v2 = icmp ne i32 %v1, 2130706432
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_21(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2130706432
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_22(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2130706432
  %v2 = icmp ne i32 %v1, 2130706432
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_23(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2147483647
  %v2 = icmp eq i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_24(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2147483647
  %v2 = icmp eq i32 %v1, 2130706432
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_25(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2130706432
  %v2 = icmp eq i32 %v1, 0
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_26(i32 %x) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %x, 2130706432
  %v2 = icmp eq i32 %v1, 2130706432
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_27(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_28(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_29(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_30(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_31(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_32(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_33(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_34(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_35(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_36(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_37(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_38(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_39(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_40(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_41(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_42(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_43(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 8
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_44(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_45(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_46(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_47(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_48(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_49(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_50(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_51(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_52(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_53(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_54(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_55(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_56(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_57(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_58(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 8
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_59(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = icmp eq i32 %v0, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_60(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_61(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 8
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_62(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp ne i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_63(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_64(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_65(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_66(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_67(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_68(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_69(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_70(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_71(i32 %x) {
  %v0 = and i32 %x, 12
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_72(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_73(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_74(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_75(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_76(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_77(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_78(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_79(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 8
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_80(i32 %x) {
  %v0 = and i32 %x, 15
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 0
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_81(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_82(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_83(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_84(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_85(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_86(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 7
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_87(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_88(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_89(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_90(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_91(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_92(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 3
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_93(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_94(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 8
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_95(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = icmp ne i32 %v0, 0
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_96(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_97(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 8
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_98(i32 %x) {
  %v0 = and i32 %x, 7
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, 15
  %v3 = icmp ne i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_99(float %f) {
  %v0 = bitcast float %f to i32
  %v1 = and i32 %v0, 8388607
  %v2 = icmp ne i32 %v1, 0
  %v3 = and i32 %v0, 2139095040
  %v4 = icmp eq i32 %v3, 2139095040
  %v5 = and i1 %v2, %v4
  ret i1 %v5
}

define i1 @masks_100(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_101(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp ne i32 %v0, %z
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @masks_102(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, %x
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_103(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, %y
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_104(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp ne i32 %v0, %z
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, %y
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @masks_105(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, %x
  %v2 = and i32 %x, %y
  %v3 = icmp eq i32 %v2, %y
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_106(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_107(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp ne i32 %v0, %z
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @masks_108(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, %x
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_109(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, 0
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, %y
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_110(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp ne i32 %v0, %z
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, %y
  %v4 = select i1 %v3, i1 true, i1 %v1
  ret i1 %v4
}

define i1 @masks_111(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp eq i32 %v0, %x
  %v2 = and i32 %x, %y
  %v3 = icmp ne i32 %v2, %y
  %v4 = select i1 %v3, i1 %v1, i1 false
  ret i1 %v4
}

define i1 @masks_112(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = trunc i32 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  %v3 = lshr i32 %x, 8
  %v4 = trunc i32 %v3 to i8
  %v5 = lshr i32 %y, 8
  %v6 = trunc i32 %v5 to i8
  %v7 = icmp eq i8 %v4, %v6
  %v8 = and i1 %v2, %v7
  ret i1 %v8
}

define i1 @masks_113(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = trunc i32 %y to i8
  %v2 = icmp eq i8 %v0, %v1
  %v3 = lshr i32 %x, 8
  %v4 = trunc i32 %v3 to i8
  %v5 = icmp eq i8 %v4, 7
  %v6 = and i1 %v2, %v5
  ret i1 %v6
}

define i1 @masks_114(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = lshr i32 %y, 16
  %v2 = trunc i32 %v1 to i8
  %v3 = icmp eq i8 %v0, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = lshr i32 %y, 8
  %v7 = trunc i32 %v6 to i8
  %v8 = icmp eq i8 %v5, %v7
  %v9 = and i1 %v3, %v8
  ret i1 %v9
}

define i1 @masks_115(i32 %x, i32 %y) {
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

define i1 @masks_116(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = trunc i32 %y to i8
  %v3 = icmp eq i8 %v1, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = lshr i32 %y, 8
  %v7 = trunc i32 %v6 to i8
  %v8 = icmp eq i8 %v5, %v7
  %v9 = and i1 %v3, %v8
  ret i1 %v9
}

define i1 @masks_117(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = trunc i32 %y to i8
  %v3 = icmp eq i8 %v1, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = icmp eq i8 %v5, 7
  %v7 = and i1 %v3, %v6
  ret i1 %v7
}

define i1 @masks_118(i32 %x, i32 %y) {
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

define i1 @masks_119(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = lshr i32 %y, 16
  %v3 = trunc i32 %v2 to i8
  %v4 = icmp eq i8 %v1, %v3
  %v5 = lshr i32 %x, 8
  %v6 = trunc i32 %v5 to i8
  %v7 = icmp eq i8 %v6, 7
  %v8 = and i1 %v4, %v7
  ret i1 %v8
}

define i1 @masks_120(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = trunc i32 %y to i8
  %v2 = icmp ne i8 %v0, %v1
  %v3 = lshr i32 %x, 8
  %v4 = trunc i32 %v3 to i8
  %v5 = lshr i32 %y, 8
  %v6 = trunc i32 %v5 to i8
  %v7 = icmp ne i8 %v4, %v6
  %v8 = or i1 %v2, %v7
  ret i1 %v8
}

define i1 @masks_121(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = trunc i32 %y to i8
  %v2 = icmp ne i8 %v0, %v1
  %v3 = lshr i32 %x, 8
  %v4 = trunc i32 %v3 to i8
  %v5 = icmp ne i8 %v4, 7
  %v6 = or i1 %v2, %v5
  ret i1 %v6
}

define i1 @masks_122(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = lshr i32 %y, 16
  %v2 = trunc i32 %v1 to i8
  %v3 = icmp ne i8 %v0, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = lshr i32 %y, 8
  %v7 = trunc i32 %v6 to i8
  %v8 = icmp ne i8 %v5, %v7
  %v9 = or i1 %v3, %v8
  ret i1 %v9
}

define i1 @masks_123(i32 %x, i32 %y) {
  %v0 = trunc i32 %x to i8
  %v1 = lshr i32 %y, 16
  %v2 = trunc i32 %v1 to i8
  %v3 = icmp ne i8 %v0, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = icmp ne i8 %v5, 7
  %v7 = or i1 %v3, %v6
  ret i1 %v7
}

define i1 @masks_124(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = trunc i32 %y to i8
  %v3 = icmp ne i8 %v1, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = lshr i32 %y, 8
  %v7 = trunc i32 %v6 to i8
  %v8 = icmp ne i8 %v5, %v7
  %v9 = or i1 %v3, %v8
  ret i1 %v9
}

define i1 @masks_125(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = trunc i32 %y to i8
  %v3 = icmp ne i8 %v1, %v2
  %v4 = lshr i32 %x, 8
  %v5 = trunc i32 %v4 to i8
  %v6 = icmp ne i8 %v5, 7
  %v7 = or i1 %v3, %v6
  ret i1 %v7
}

define i1 @masks_126(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = lshr i32 %y, 16
  %v3 = trunc i32 %v2 to i8
  %v4 = icmp ne i8 %v1, %v3
  %v5 = lshr i32 %x, 8
  %v6 = trunc i32 %v5 to i8
  %v7 = lshr i32 %y, 8
  %v8 = trunc i32 %v7 to i8
  %v9 = icmp ne i8 %v6, %v8
  %v10 = or i1 %v4, %v9
  ret i1 %v10
}

define i1 @masks_127(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 16
  %v1 = trunc i32 %v0 to i8
  %v2 = lshr i32 %y, 16
  %v3 = trunc i32 %v2 to i8
  %v4 = icmp ne i8 %v1, %v3
  %v5 = lshr i32 %x, 8
  %v6 = trunc i32 %v5 to i8
  %v7 = icmp ne i8 %v6, 7
  %v8 = or i1 %v4, %v7
  ret i1 %v8
}

define i1 @masks_128(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, 65280
  %v3 = icmp eq i32 %v2, 512
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_129(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, -256
  %v3 = icmp eq i32 %v2, 512
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_130(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, 4095
  %v3 = icmp eq i32 %v2, 512
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_131(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, 65280
  %v3 = icmp eq i32 %v2, 512
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_132(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, -256
  %v3 = icmp eq i32 %v2, 512
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_133(i32 %x) {
  %v0 = trunc i32 %x to i8
  %v1 = icmp eq i8 %v0, 5
  %v2 = and i32 %x, 4095
  %v3 = icmp eq i32 %v2, 512
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_134(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = icmp eq i32 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_135(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = icmp eq i32 %y, -1
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_136(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, -1
  %v1 = icmp eq i32 %y, 0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_137(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, -1
  %v1 = icmp eq i32 %y, -1
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_138(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = icmp ne i32 %y, 0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_139(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = icmp ne i32 %y, -1
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_140(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, -1
  %v1 = icmp ne i32 %y, 0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_141(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, -1
  %v1 = icmp ne i32 %y, -1
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_142(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = add i32 %x, -1
  %v2 = icmp ult i32 %y, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_143(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = add i32 %x, -5
  %v2 = icmp ult i32 %y, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_144(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 5
  %v1 = add i32 %x, -1
  %v2 = icmp ult i32 %y, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_145(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 5
  %v1 = add i32 %x, -5
  %v2 = icmp ult i32 %y, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_146(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = add i32 %x, -1
  %v2 = icmp uge i32 %y, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_147(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = add i32 %x, -5
  %v2 = icmp uge i32 %y, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_148(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 5
  %v1 = add i32 %x, -1
  %v2 = icmp uge i32 %y, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_149(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 5
  %v1 = add i32 %x, -5
  %v2 = icmp uge i32 %y, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_150(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = icmp eq i32 %x, %y
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_151(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = shl i32 1, %y
  %v2 = icmp eq i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_152(i32 %x, i32 %y) {
  %v0 = icmp eq i32 %x, 0
  %v1 = sub i32 0, %y
  %v2 = and i32 %y, %v1
  %v3 = icmp eq i32 %x, %v2
  %v4 = or i1 %v0, %v3
  ret i1 %v4
}

define i1 @masks_153(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = icmp ne i32 %x, %y
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_154(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = shl i32 1, %y
  %v2 = icmp ne i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_155(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, 0
  %v1 = sub i32 0, %y
  %v2 = and i32 %y, %v1
  %v3 = icmp ne i32 %x, %v2
  %v4 = and i1 %v0, %v3
  ret i1 %v4
}

define i1 @masks_156(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_157(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_158(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_159(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_160(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_161(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_162(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_163(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_164(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_165(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_166(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_167(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_168(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_169(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_170(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_171(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_172(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_173(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_174(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_175(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_176(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_177(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_178(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_179(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_180(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_181(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_182(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_183(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_184(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_185(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_186(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_187(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_188(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_189(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_190(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_191(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_192(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_193(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_194(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_195(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_196(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_197(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_198(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_199(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_200(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_201(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_202(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_203(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_204(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_205(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_206(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_207(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_208(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_209(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp sgt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_210(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_211(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_212(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_213(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp slt i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_214(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp ult i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_215(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 0
  %v1 = and i32 %y, 255
  %v2 = icmp sge i32 %x, %v1
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @masks_216(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_217(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_218(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_219(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_220(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_221(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_222(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_223(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_224(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, -1
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_225(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp slt i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_226(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp ult i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_227(i32 %x, i32 %z, i32 %y) {
  %v0 = and i32 %x, %z
  %v1 = icmp slt i32 %v0, 0
  %v2 = and i32 %y, 255
  %v3 = icmp sge i32 %x, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_228(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp sgt i32 %x, -1
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_229(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = and i32 %x, -512
  %v3 = icmp eq i32 %v2, 0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_230(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp slt i32 %x, 0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_231(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = trunc i32 %x to i16
  %v3 = icmp sgt i16 %v2, -1
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_232(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp sgt i32 %x, -1
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_233(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = and i32 %x, -512
  %v3 = icmp eq i32 %v2, 0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_234(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp slt i32 %x, 0
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_235(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = trunc i32 %x to i16
  %v3 = icmp sgt i16 %v2, -1
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_236(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp sgt i32 %x, -1
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_237(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = and i32 %x, -512
  %v3 = icmp eq i32 %v2, 0
  %v4 = xor i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_238(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = icmp slt i32 %x, 0
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @masks_239(i32 %x) {
  %v0 = add i32 %x, 128
  %v1 = icmp ult i32 %v0, 256
  %v2 = trunc i32 %x to i16
  %v3 = icmp sgt i16 %v2, -1
  %v4 = xor i1 %v1, %v3
  ret i1 %v4
}

define i1 @masks_240(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_241(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_242(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_243(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_244(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_245(i32 %x) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_246(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp ugt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_247(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, 4
  %v1 = icmp ugt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_248(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_249(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_250(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_251(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_252(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_253(i32 %x) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_254(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp ugt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_255(i32 %x, i32 %y) {
  %v0 = icmp sgt i32 %x, -1
  %v1 = icmp ugt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_256(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_257(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_258(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_259(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_260(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_261(i32 %x) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_262(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp ugt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_263(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, 4
  %v1 = icmp ugt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_264(i32 %x) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_265(i32 %x) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_266(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_267(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_268(i32 %x) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_269(i32 %x) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_270(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp ugt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_271(i32 %x, i32 %y) {
  %v0 = icmp slt i32 %x, -1
  %v1 = icmp ugt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_272(i32 %x) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_273(i32 %x) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_274(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_275(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_276(i32 %x) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_277(i32 %x) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_278(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp ugt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_279(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, 4
  %v1 = icmp ugt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_280(i32 %x) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp slt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_281(i32 %x) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp slt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_282(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp slt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_283(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp slt i32 %y, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_284(i32 %x) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp ugt i32 %x, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_285(i32 %x) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp ugt i32 %x, 0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_286(i32 %x, i32 %y) {
  %v0 = icmp ult i32 %x, -1
  %v1 = icmp ugt i32 %y, 6
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @masks_287(i32 %x, i32 %y) {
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

define i32 @sign_2(i64 %j, i64 %i) {
  %v0 = sub i64 64, %j
  %v1 = lshr i64 %i, %v0
  %v2 = trunc i64 %v1 to i32
  %v3 = trunc i64 %j to i32
  %v4 = shl i32 -1, %v3
  %v5 = icmp slt i64 %i, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = add i32 %v2, %v6
  ret i32 %v7
}

define i32 @sign_3(i32 %y, i64 %i) {
  %v0 = sub i32 64, %y
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = shl i32 -1, %y
  %v5 = icmp slt i64 %i, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = add i32 %v3, %v6
  ret i32 %v7
}

define i32 @sign_4(i32 %y, i64 %i, i64 %j) {
  %v0 = sub i32 64, %y
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = trunc i64 %j to i32
  %v5 = shl i32 -1, %v4
  %v6 = icmp slt i64 %i, 0
  %v7 = select i1 %v6, i32 %v5, i32 0
  %v8 = add i32 %v3, %v7
  ret i32 %v8
}

define i32 @sign_5(i64 %j, i64 %i, i32 %y) {
  %v0 = sub i64 64, %j
  %v1 = lshr i64 %i, %v0
  %v2 = trunc i64 %v1 to i32
  %v3 = shl i32 -1, %y
  %v4 = icmp slt i64 %i, 0
  %v5 = select i1 %v4, i32 %v3, i32 0
  %v6 = or i32 %v2, %v5
  ret i32 %v6
}

define i32 @sign_6(i64 %j, i64 %i) {
  %v0 = sub i64 64, %j
  %v1 = lshr i64 %i, %v0
  %v2 = trunc i64 %v1 to i32
  %v3 = trunc i64 %j to i32
  %v4 = shl i32 -1, %v3
  %v5 = icmp slt i64 %i, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = or i32 %v2, %v6
  ret i32 %v7
}

define i32 @sign_7(i32 %y, i64 %i) {
  %v0 = sub i32 64, %y
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = shl i32 -1, %y
  %v5 = icmp slt i64 %i, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = or i32 %v3, %v6
  ret i32 %v7
}

define i32 @sign_8(i32 %y, i64 %i, i64 %j) {
  %v0 = sub i32 64, %y
  %v1 = zext i32 %v0 to i64
  %v2 = lshr i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = trunc i64 %j to i32
  %v5 = shl i32 -1, %v4
  %v6 = icmp slt i64 %i, 0
  %v7 = select i1 %v6, i32 %v5, i32 0
  %v8 = or i32 %v3, %v7
  ret i32 %v8
}

define i32 @sign_9(i32 %y, i32 %x) {
  %v0 = sub i32 32, %y
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 -1, %y
  %v3 = icmp slt i32 %x, 0
  %v4 = select i1 %v3, i32 %v2, i32 0
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i32 @sign_10(i32 %y, i32 %x) {
  %v0 = sub i32 32, %y
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 -1, %y
  %v3 = icmp sgt i32 %x, -1
  %v4 = select i1 %v3, i32 0, i32 %v2
  %v5 = add i32 %v1, %v4
  ret i32 %v5
}

define i32 @sign_11(i32 %y, i32 %x) {
  %v0 = sub i32 32, %y
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 -1, %y
  %v3 = icmp slt i32 %x, 0
  %v4 = select i1 %v3, i32 %v2, i32 0
  %v5 = or i32 %v1, %v4
  ret i32 %v5
}

define i32 @sign_12(i32 %y, i32 %x) {
  %v0 = sub i32 32, %y
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 -1, %y
  %v3 = icmp sgt i32 %x, -1
  %v4 = select i1 %v3, i32 0, i32 %v2
  %v5 = or i32 %v1, %v4
  ret i32 %v5
}

define i32 @sign_13(i32 %y, i32 %x) {
  %v0 = sub i32 32, %y
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 1, %y
  %v3 = icmp slt i32 %x, 0
  %v4 = select i1 %v3, i32 %v2, i32 0
  %v5 = sub i32 %v1, %v4
  ret i32 %v5
}

define i32 @sign_14(i32 %y, i32 %x) {
  %v0 = sub i32 32, %y
  %v1 = lshr i32 %x, %v0
  %v2 = shl i32 1, %y
  %v3 = icmp sgt i32 %x, -1
  %v4 = select i1 %v3, i32 0, i32 %v2
  %v5 = sub i32 %v1, %v4
  ret i32 %v5
}

define i32 @sign_15(i8 %b, i32 %x) {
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

define i32 @sign_16(i8 %b, i32 %x) {
  %v0 = sub i8 32, %b
  %v1 = zext i8 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = zext i8 %b to i16
  %v4 = shl i16 -1, %v3
  %v5 = icmp slt i32 %x, 0
  %v6 = select i1 %v5, i16 %v4, i16 0
  %v7 = sext i16 %v6 to i32
  %v8 = add i32 %v2, %v7
  ret i32 %v8
}

define i32 @sign_17(i8 %b, i32 %x) {
  %v0 = sub i8 32, %b
  %v1 = zext i8 %v0 to i32
  %v2 = lshr i32 %x, %v1
  %v3 = zext i8 %b to i32
  %v4 = shl i32 1, %v3
  %v5 = icmp slt i32 %x, 0
  %v6 = select i1 %v5, i32 %v4, i32 0
  %v7 = sub i32 %v2, %v6
  ret i32 %v7
}

define i32 @sign_18(i8 %b, i32 %x) {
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

define i32 @sign_19(i32 %y, i64 %i) {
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
  %v2 = extractelement <16 x i8> %vb, i64 5
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_3(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 0
  %v1 = zext i8 %v0 to i32
  %v2 = shl i32 %v1, 8
  %v3 = or disjoint i32 %v1, %v2
  ret i32 %v3
}

define i32 @pack_4(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 4
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 1
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_5(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 4
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 5
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_6(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 4
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 0
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_7(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 1
  %v1 = zext i8 %v0 to i32
  %v2 = shl i32 %v1, 8
  %v3 = or disjoint i32 %v1, %v2
  ret i32 %v3
}

define i32 @pack_8(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 1
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 5
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_9(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 1
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 0
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  ret i32 %v5
}

define i32 @pack_10(<16 x i8> %vb) {
  %v0 = extractelement <16 x i8> %vb, i64 0
  %v1 = zext i8 %v0 to i32
  %v2 = extractelement <16 x i8> %vb, i64 1
  %v3 = zext i8 %v2 to i32
  %v4 = shl i32 %v3, 8
  %v5 = or disjoint i32 %v1, %v4
  %v6 = extractelement <16 x i8> %vb, i64 2
  %v7 = zext i8 %v6 to i32
  %v8 = shl i32 %v7, 16
  %v9 = extractelement <16 x i8> %vb, i64 3
  %v10 = zext i8 %v9 to i32
  %v11 = shl i32 %v10, 24
  %v12 = or disjoint i32 %v8, %v11
  %v13 = or disjoint i32 %v5, %v12
  ret i32 %v13
}

define i32 @pack_11(<16 x i8> %vb) {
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

define i64 @pack_12(<16 x i8> %vb) {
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

define i64 @pack_13(<16 x i8> %vb) {
  %v0 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = zext i32 %v1 to i64
  %v3 = extractelement <16 x i8> %vb, i64 4
  %v4 = zext i8 %v3 to i64
  %v5 = shl i64 %v4, 32
  %v6 = or disjoint i64 %v2, %v5
  ret i64 %v6
}

define i64 @pack_14(<16 x i8> %vb) {
  %v0 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 4, i32 5, i32 poison, i32 7>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = zext i32 %v1 to i64
  %v3 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v4 = bitcast <4 x i8> %v3 to i32
  %v5 = zext i32 %v4 to i64
  %v6 = shl i64 %v5, 32
  %v7 = or disjoint i64 %v2, %v6
  ret i64 %v7
}

define i64 @pack_15(<16 x i8> %vb) {
  %v0 = shufflevector <16 x i8> %vb, <16 x i8> poison, <4 x i32> <i32 4, i32 5, i32 poison, i32 7>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = zext i32 %v1 to i64
  %v3 = extractelement <16 x i8> %vb, i64 4
  %v4 = zext i8 %v3 to i64
  %v5 = shl i64 %v4, 32
  %v6 = or disjoint i64 %v2, %v5
  ret i64 %v6
}

define i64 @pack_16(i64 %i) {
  %v0 = trunc i64 %i to i16
  %v1 = zext i16 %v0 to i64
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = zext i16 %v3 to i64
  %v5 = shl nuw i64 %v4, 16
  %v6 = or disjoint i64 %v1, %v5
  ret i64 %v6
}

define i64 @pack_17(i64 %i) {
  %v0 = trunc i64 %i to i16
  %v1 = zext i16 %v0 to i64
  %v2 = lshr i64 %i, 32
  %v3 = trunc i64 %v2 to i16
  %v4 = zext i16 %v3 to i64
  %v5 = shl nuw i64 %v4, 16
  %v6 = or disjoint i64 %v1, %v5
  ret i64 %v6
}

define i64 @pack_18(i64 %i) {
  %v0 = lshr i64 %i, 16
  %v1 = trunc i64 %v0 to i16
  %v2 = zext i16 %v1 to i64
  %v3 = shl nuw i64 %v2, 16
  %v4 = or disjoint i64 %v2, %v3
  ret i64 %v4
}

define i64 @pack_19(i64 %i) {
  %v0 = lshr i64 %i, 16
  %v1 = trunc i64 %v0 to i16
  %v2 = zext i16 %v1 to i64
  %v3 = lshr i64 %i, 32
  %v4 = trunc i64 %v3 to i16
  %v5 = zext i16 %v4 to i64
  %v6 = shl nuw i64 %v5, 16
  %v7 = or disjoint i64 %v2, %v6
  ret i64 %v7
}

define i32 @pack_20(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = mul i32 %v0, 6
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 8
  %v4 = mul i32 %v3, 6
  %v5 = or disjoint i32 %v2, %v4
  ret i32 %v5
}

define i32 @pack_21(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = mul i32 %v0, 6
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 8
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 48
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_22(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = mul i32 %v0, 6
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 16711680
  %v4 = or disjoint i32 %v2, %v3
  ret i32 %v4
}

define i32 @pack_23(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 8
  %v1 = and i32 %v0, 65280
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 8
  %v4 = mul i32 %v3, 6
  %v5 = or disjoint i32 %v2, %v4
  ret i32 %v5
}

define i32 @pack_24(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 8
  %v1 = and i32 %v0, 65280
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 8
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 48
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_25(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, 8
  %v1 = and i32 %v0, 65280
  %v2 = or disjoint i32 %y, %v1
  %v3 = and i32 %x, 16711680
  %v4 = or disjoint i32 %v2, %v3
  ret i32 %v4
}

define i32 @pack_26(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %x, 4
  %v2 = mul i32 %v1, 6
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 8
  %v5 = mul i32 %v4, 6
  %v6 = or disjoint i32 %v3, %v5
  ret i32 %v6
}

define i32 @pack_27(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %x, 4
  %v2 = mul i32 %v1, 6
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 8
  %v5 = icmp eq i32 %v4, 0
  %v6 = select i1 %v5, i32 0, i32 48
  %v7 = or disjoint i32 %v3, %v6
  ret i32 %v7
}

define i32 @pack_28(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %x, 4
  %v2 = mul i32 %v1, 6
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 16711680
  %v5 = or disjoint i32 %v3, %v4
  ret i32 %v5
}

define i32 @pack_29(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = lshr i32 %x, 8
  %v2 = and i32 %v1, 65280
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 8
  %v5 = mul i32 %v4, 6
  %v6 = or disjoint i32 %v3, %v5
  ret i32 %v6
}

define i32 @pack_30(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = lshr i32 %x, 8
  %v2 = and i32 %v1, 65280
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 8
  %v5 = icmp eq i32 %v4, 0
  %v6 = select i1 %v5, i32 0, i32 48
  %v7 = or disjoint i32 %v3, %v6
  ret i32 %v7
}

define i32 @pack_31(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = lshr i32 %x, 8
  %v2 = and i32 %v1, 65280
  %v3 = or disjoint i32 %v0, %v2
  %v4 = and i32 %x, 16711680
  %v5 = or disjoint i32 %v3, %v4
  ret i32 %v5
}

define i32 @pack_32(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_33(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_34(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_35(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_36(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_37(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_38(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_39(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_40(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_41(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_42(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_43(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_44(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_45(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_46(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_47(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = or disjoint i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_48(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_49(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_50(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_51(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_52(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_53(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_54(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_55(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 3
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_56(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_57(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_58(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_59(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp eq i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_60(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_61(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 2
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_62(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 6
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define i32 @pack_63(i32 %x) {
  %v0 = and i32 %x, 1
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 0, i32 72
  %v3 = and i32 %x, 4
  %v4 = icmp ne i32 %v3, 0
  %v5 = select i1 %v4, i32 0, i32 144
  %v6 = add i32 %v2, %v5
  ret i32 %v6
}

define <2 x float> @pack_64(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = shl i64 %v1, 32
  %v3 = or i64 %v0, %v2
  %v4 = bitcast i64 %v3 to <2 x float>
  ret <2 x float> %v4
}

define <2 x float> @pack_65(i32 %x, float %g) {
  %v0 = zext i32 %x to i64
  %v1 = bitcast float %g to i32
  %v2 = zext i32 %v1 to i64
  %v3 = shl i64 %v2, 32
  %v4 = or i64 %v0, %v3
  %v5 = bitcast i64 %v4 to <2 x float>
  ret <2 x float> %v5
}

define <2 x float> @pack_66(i32 %x) {
  %v0 = zext i32 %x to i64
  %v1 = or i64 %v0, 4294967296
  %v2 = bitcast i64 %v1 to <2 x float>
  ret <2 x float> %v2
}

define <2 x float> @pack_67(i32 %x, i16 %h) {
  %v0 = zext i32 %x to i64
  %v1 = zext i16 %h to i64
  %v2 = shl i64 %v1, 32
  %v3 = or i64 %v0, %v2
  %v4 = bitcast i64 %v3 to <2 x float>
  ret <2 x float> %v4
}

define <2 x float> @pack_68(float %f, i32 %y) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = zext i32 %y to i64
  %v3 = shl i64 %v2, 32
  %v4 = or i64 %v1, %v3
  %v5 = bitcast i64 %v4 to <2 x float>
  ret <2 x float> %v5
}

define <2 x float> @pack_69(float %f, float %g) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = bitcast float %g to i32
  %v3 = zext i32 %v2 to i64
  %v4 = shl i64 %v3, 32
  %v5 = or i64 %v1, %v4
  %v6 = bitcast i64 %v5 to <2 x float>
  ret <2 x float> %v6
}

define <2 x float> @pack_70(float %f) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = or i64 %v1, 4294967296
  %v3 = bitcast i64 %v2 to <2 x float>
  ret <2 x float> %v3
}

define <2 x float> @pack_71(float %f, i16 %h) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = zext i16 %h to i64
  %v3 = shl i64 %v2, 32
  %v4 = or i64 %v1, %v3
  %v5 = bitcast i64 %v4 to <2 x float>
  ret <2 x float> %v5
}

define <2 x i32> @pack_72(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = shl i64 %v1, 32
  %v3 = or i64 %v0, %v2
  %v4 = bitcast i64 %v3 to <2 x i32>
  ret <2 x i32> %v4
}

define <2 x i32> @pack_73(i32 %x, float %g) {
  %v0 = zext i32 %x to i64
  %v1 = bitcast float %g to i32
  %v2 = zext i32 %v1 to i64
  %v3 = shl i64 %v2, 32
  %v4 = or i64 %v0, %v3
  %v5 = bitcast i64 %v4 to <2 x i32>
  ret <2 x i32> %v5
}

define <2 x i32> @pack_74(i32 %x) {
  %v0 = zext i32 %x to i64
  %v1 = or i64 %v0, 4294967296
  %v2 = bitcast i64 %v1 to <2 x i32>
  ret <2 x i32> %v2
}

define <2 x i32> @pack_75(i32 %x, i16 %h) {
  %v0 = zext i32 %x to i64
  %v1 = zext i16 %h to i64
  %v2 = shl i64 %v1, 32
  %v3 = or i64 %v0, %v2
  %v4 = bitcast i64 %v3 to <2 x i32>
  ret <2 x i32> %v4
}

define <2 x i32> @pack_76(float %f, i32 %y) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = zext i32 %y to i64
  %v3 = shl i64 %v2, 32
  %v4 = or i64 %v1, %v3
  %v5 = bitcast i64 %v4 to <2 x i32>
  ret <2 x i32> %v5
}

define <2 x i32> @pack_77(float %f, float %g) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = bitcast float %g to i32
  %v3 = zext i32 %v2 to i64
  %v4 = shl i64 %v3, 32
  %v5 = or i64 %v1, %v4
  %v6 = bitcast i64 %v5 to <2 x i32>
  ret <2 x i32> %v6
}

define <2 x i32> @pack_78(float %f) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = or i64 %v1, 4294967296
  %v3 = bitcast i64 %v2 to <2 x i32>
  ret <2 x i32> %v3
}

define <2 x i32> @pack_79(float %f, i16 %h) {
  %v0 = bitcast float %f to i32
  %v1 = zext i32 %v0 to i64
  %v2 = zext i16 %h to i64
  %v3 = shl i64 %v2, 32
  %v4 = or i64 %v1, %v3
  %v5 = bitcast i64 %v4 to <2 x i32>
  ret <2 x i32> %v5
}

define i32 @pack_80(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = trunc i128 %v0 to i32
  ret i32 %v1
}

define i32 @pack_81(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = lshr i128 %v0, 64
  %v2 = trunc i128 %v1 to i32
  ret i32 %v2
}

define i32 @pack_82(<4 x i64> %vi) {
  %v0 = extractelement <4 x i64> %vi, i64 1
  %v1 = lshr i64 %v0, 32
  %v2 = trunc i64 %v1 to i32
  ret i32 %v2
}

define i32 @pack_83(<4 x i64> %vi, i32 %x) {
  %v0 = extractelement <4 x i64> %vi, i32 %x
  %v1 = trunc i64 %v0 to i32
  ret i32 %v1
}

define i16 @pack_84(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = trunc i128 %v0 to i16
  ret i16 %v1
}

define i16 @pack_85(<4 x i32> %v) {
  %v0 = bitcast <4 x i32> %v to i128
  %v1 = lshr i128 %v0, 64
  %v2 = trunc i128 %v1 to i16
  ret i16 %v2
}

define i16 @pack_86(<4 x i64> %vi) {
  %v0 = extractelement <4 x i64> %vi, i64 1
  %v1 = lshr i64 %v0, 32
  %v2 = trunc i64 %v1 to i16
  ret i16 %v2
}

define i16 @pack_87(<4 x i64> %vi, i32 %x) {
  %v0 = extractelement <4 x i64> %vi, i32 %x
  %v1 = trunc i64 %v0 to i16
  ret i16 %v1
}

define <4 x i16> @pack_88(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_89(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_90(i32 %x, i64 %i) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_91(i32 %x, i64 %i) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_92(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_93(i32 %x) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_94(i32 %x, i64 %i) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_95(i32 %x, i64 %i) {
  %v0 = trunc i32 %x to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_96(i64 %i, i32 %x) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_97(i64 %i, i32 %x) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_98(i64 %i) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_99(i64 %i) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 0
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_100(i64 %i, i32 %x) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_101(i64 %i, i32 %x) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i32 %x, 16
  %v3 = trunc i32 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
  ret <4 x i16> %v4
}

define <4 x i16> @pack_102(i64 %i) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 1
  ret <4 x i16> %v4
}

define <4 x i16> @pack_103(i64 %i) {
  %v0 = trunc i64 %i to i16
  %v1 = insertelement <4 x i16> poison, i16 %v0, i64 2
  %v2 = lshr i64 %i, 16
  %v3 = trunc i64 %v2 to i16
  %v4 = insertelement <4 x i16> %v1, i16 %v3, i64 3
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

define i32 @demand_4(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = add i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_5(i32 %x) {
  %v0 = add i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_6(i32 %x) {
  %v0 = add i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_7(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = add i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_8(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = add i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_9(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = add i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_10(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = add i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_11(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = add i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_12(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = add i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_13(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_14(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_15(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = add i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_16(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = add i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_17(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_18(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = add i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_19(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_20(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_21(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = sub i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_22(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = sub i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_23(i32 %x) {
  %v0 = sub i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_24(i32 %x) {
  %v0 = sub i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_25(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = sub i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_26(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = sub i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_27(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = sub i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_28(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = sub i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_29(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = sub i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_30(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = sub i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_31(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = sub i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_32(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = sub i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_33(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = sub i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_34(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = sub i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_35(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = sub i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_36(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = sub i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_37(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_38(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_39(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = mul i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_40(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = mul i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_41(i32 %x) {
  %v0 = mul i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_42(i32 %x) {
  %v0 = mul i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_43(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = mul i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_44(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = mul i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_45(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = mul i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_46(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = mul i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_47(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = mul i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_48(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = mul i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_49(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = mul i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_50(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = mul i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_51(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = mul i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_52(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = mul i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_53(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = mul i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_54(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = mul i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_55(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_56(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_57(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = shl i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_58(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = shl i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_59(i32 %x) {
  %v0 = shl i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_60(i32 %x) {
  %v0 = shl i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_61(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = shl i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_62(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = shl i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_63(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = shl i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_64(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = shl i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_65(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = shl i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_66(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = shl i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_67(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = shl i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_68(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = shl i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_69(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = shl i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_70(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = shl i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_71(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = shl i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_72(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = shl i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_73(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_74(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_75(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = or i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_76(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = or i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_77(i32 %x) {
  %v0 = or i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_78(i32 %x) {
  %v0 = or i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_79(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = or i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_80(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = or i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_81(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = or i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_82(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = or i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_83(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = or i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_84(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = or i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_85(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = or i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_86(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = or i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_87(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = or i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_88(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = or i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_89(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = or i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_90(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = or i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_91(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_92(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_93(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = xor i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_94(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = xor i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_95(i32 %x) {
  %v0 = xor i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_96(i32 %x) {
  %v0 = xor i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_97(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = xor i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_98(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = xor i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_99(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = xor i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_100(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = xor i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_101(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = xor i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_102(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = xor i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_103(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = xor i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_104(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = xor i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_105(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = xor i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_106(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = xor i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_107(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = xor i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_108(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = xor i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_109(i32 %x, i32 %y) {
  %v0 = udiv i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_110(i32 %x, i32 %y) {
  %v0 = udiv i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_111(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = udiv i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_112(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = udiv i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_113(i32 %x) {
  %v0 = udiv i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_114(i32 %x) {
  %v0 = udiv i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_115(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = udiv i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_116(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = udiv i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_117(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = udiv i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_118(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = udiv i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_119(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = udiv i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_120(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = udiv i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_121(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = udiv i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_122(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = udiv i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_123(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = udiv i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_124(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = udiv i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_125(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = udiv i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_126(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = udiv i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_127(i32 %x, i32 %y) {
  %v0 = srem i32 %x, %y
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_128(i32 %x, i32 %y) {
  %v0 = srem i32 %x, %y
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_129(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = srem i32 %x, %v0
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_130(i32 %y, i32 %x) {
  %v0 = and i32 %y, 240
  %v1 = srem i32 %x, %v0
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_131(i32 %x) {
  %v0 = srem i32 %x, 32
  %v1 = and i32 %v0, 15
  ret i32 %v1
}

define i32 @demand_132(i32 %x) {
  %v0 = srem i32 %x, 32
  %v1 = and i32 %v0, 8
  ret i32 %v1
}

define i32 @demand_133(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = srem i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_134(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = srem i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_135(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = srem i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_136(i32 %x, i32 %y) {
  %v0 = or i32 %x, 256
  %v1 = and i32 %y, 240
  %v2 = srem i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_137(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = srem i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_138(i32 %x) {
  %v0 = or i32 %x, 256
  %v1 = srem i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_139(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = srem i32 %v0, %y
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_140(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = srem i32 %v0, %y
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_141(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = srem i32 %v0, %v1
  %v3 = and i32 %v2, 15
  ret i32 %v3
}

define i32 @demand_142(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 4
  %v1 = and i32 %y, 240
  %v2 = srem i32 %v0, %v1
  %v3 = and i32 %v2, 8
  ret i32 %v3
}

define i32 @demand_143(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = srem i32 %v0, 32
  %v2 = and i32 %v1, 15
  ret i32 %v2
}

define i32 @demand_144(i32 %x) {
  %v0 = shl i32 %x, 4
  %v1 = srem i32 %v0, 32
  %v2 = and i32 %v1, 8
  ret i32 %v2
}

define i32 @demand_145(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_146(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_147(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %y)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_148(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %y)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_149(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_150(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_151(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 4096)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_152(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 4096)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_153(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -4097)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_154(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -4097)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_155(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_156(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_157(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_158(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_159(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_160(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_161(i1 %c, i32 %x) {
  %v0 = select i1 %c, i32 %x, i32 -256
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_162(i1 %c, i32 %x) {
  %v0 = select i1 %c, i32 %x, i32 -256
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_163(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_164(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_165(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_166(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_167(i32 %y) {
  %v0 = lshr i32 255, %y
  %v1 = lshr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_168(i32 %y) {
  %v0 = lshr i32 255, %y
  %v1 = lshr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_169(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_170(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_171(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %y)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_172(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %y)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_173(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_174(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_175(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 4096)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_176(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 4096)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_177(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -4097)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_178(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -4097)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_179(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_180(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_181(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_182(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_183(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_184(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_185(i1 %c, i32 %x) {
  %v0 = select i1 %c, i32 %x, i32 -256
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_186(i1 %c, i32 %x) {
  %v0 = select i1 %c, i32 %x, i32 -256
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_187(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_188(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_189(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_190(i32 %y) {
  %v0 = shl i32 -256, %y
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i32 @demand_191(i32 %y) {
  %v0 = lshr i32 255, %y
  %v1 = ashr i32 %v0, 24
  ret i32 %v1
}

define i32 @demand_192(i32 %y) {
  %v0 = lshr i32 255, %y
  %v1 = ashr i32 %v0, 31
  ret i32 %v1
}

define i8 @demand_193(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_194(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %y)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_195(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_196(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 256)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_197(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -257)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_198(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_199(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_200(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_201(i32 %x) {
  %v0 = icmp ult i32 %x, 263
  %v1 = select i1 %v0, i32 %x, i32 263
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @demand_202(i32 %x) {
  %v0 = ashr i32 %x, 28
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_203(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = shl i32 %v0, 5
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @demand_204(i32 %x) {
  %v0 = mul i32 %x, 48
  %v1 = lshr i32 %v0, 4
  %v2 = trunc i32 %v1 to i8
  ret i8 %v2
}

define i8 @demand_205(i32 %x) {
  %v0 = srem i32 %x, 256
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define i8 @demand_206(i1 %c, i1 %d) {
  %v0 = zext i1 %c to i32
  %v1 = sext i1 %d to i32
  %v2 = add i32 %v0, %v1
  %v3 = trunc i32 %v2 to i8
  ret i8 %v3
}

define i1 @demand_207(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 9)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_208(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %y)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_209(i32 %x) {
  %v0 = call i32 @llvm.bswap.i32(i32 %x)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_210(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 256)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_211(i32 %x) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 -257)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_212(i32 %x) {
  %v0 = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_213(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_214(i32 %x) {
  %v0 = mul i32 %x, %x
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_215(i32 %x) {
  %v0 = icmp ult i32 %x, 263
  %v1 = select i1 %v0, i32 %x, i32 263
  %v2 = trunc i32 %v1 to i1
  ret i1 %v2
}

define i1 @demand_216(i32 %x) {
  %v0 = ashr i32 %x, 28
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_217(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = shl i32 %v0, 5
  %v2 = trunc i32 %v1 to i1
  ret i1 %v2
}

define i1 @demand_218(i32 %x) {
  %v0 = mul i32 %x, 48
  %v1 = lshr i32 %v0, 4
  %v2 = trunc i32 %v1 to i1
  ret i1 %v2
}

define i1 @demand_219(i32 %x) {
  %v0 = srem i32 %x, 256
  %v1 = trunc i32 %v0 to i1
  ret i1 %v1
}

define i1 @demand_220(i1 %c, i1 %d) {
  %v0 = zext i1 %c to i32
  %v1 = sext i1 %d to i32
  %v2 = add i32 %v0, %v1
  %v3 = trunc i32 %v2 to i1
  ret i1 %v3
}

define i32 @demand_221(i32 %x) {
  %v0 = and i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_222(i32 %x) {
  %v0 = and i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_223(i32 %x) {
  %v0 = and i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_224(i32 %x) {
  %v0 = and i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_225(i32 %x) {
  %v0 = and i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_226(i32 %x) {
  %v0 = and i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_227(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = and i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_228(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = and i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_229(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = and i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_230(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = and i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_231(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = and i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_232(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = and i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_233(i32 %x) {
  %v0 = or i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_234(i32 %x) {
  %v0 = or i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_235(i32 %x) {
  %v0 = or i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_236(i32 %x) {
  %v0 = or i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_237(i32 %x) {
  %v0 = or i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_238(i32 %x) {
  %v0 = or i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_239(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_240(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_241(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_242(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_243(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_244(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = or i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_245(i32 %x) {
  %v0 = xor i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_246(i32 %x) {
  %v0 = xor i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_247(i32 %x) {
  %v0 = xor i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_248(i32 %x) {
  %v0 = xor i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_249(i32 %x) {
  %v0 = xor i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_250(i32 %x) {
  %v0 = xor i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_251(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_252(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_253(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_254(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_255(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_256(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = xor i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_257(i32 %x) {
  %v0 = add i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_258(i32 %x) {
  %v0 = add i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_259(i32 %x) {
  %v0 = add i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_260(i32 %x) {
  %v0 = add i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_261(i32 %x) {
  %v0 = add i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_262(i32 %x) {
  %v0 = add i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_263(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = add i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_264(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = add i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_265(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = add i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_266(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = add i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_267(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = add i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_268(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = add i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_269(i32 %x) {
  %v0 = sub i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_270(i32 %x) {
  %v0 = sub i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_271(i32 %x) {
  %v0 = sub i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_272(i32 %x) {
  %v0 = sub i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_273(i32 %x) {
  %v0 = sub i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_274(i32 %x) {
  %v0 = sub i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_275(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_276(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_277(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_278(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_279(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_280(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = sub i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_281(i32 %x) {
  %v0 = ashr i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_282(i32 %x) {
  %v0 = ashr i32 %x, 255
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_283(i32 %x) {
  %v0 = ashr i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_284(i32 %x) {
  %v0 = ashr i32 %x, 256
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_285(i32 %x) {
  %v0 = ashr i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, 255
  ret i32 %v2
}

define i32 @demand_286(i32 %x) {
  %v0 = ashr i32 %x, 24
  call void (...) @ext.use(i32 %v0)
  %v2 = and i32 %v0, -256
  ret i32 %v2
}

define i32 @demand_287(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_288(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 255
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_289(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_290(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 256
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @demand_291(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, 255
  ret i32 %v3
}

define i32 @demand_292(i32 %x) {
  %v0 = shl i32 %x, 24
  %v1 = ashr i32 %v0, 24
  call void (...) @ext.use(i32 %v1)
  %v3 = and i32 %v1, -256
  ret i32 %v3
}

define i32 @difference_1(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_2(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_3(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_4(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_5(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_6(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_7(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_8(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_9(i32 %x, i32 %y, i1 %c, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_10(i32 %x, i32 %y, i1 %c) {
  %v0 = add i32 %x, %y
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_11(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_12(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, %y
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_13(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_14(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_15(i32 %x, i32 %y) {
  %v0 = add i32 %x, %y
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_16(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_17(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_18(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_19(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_20(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_21(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_22(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_23(i32 %x, i32 %z, i32 %y) {
  %v0 = add nuw i32 %x, %z
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_24(i32 %x, i32 %z, i1 %c) {
  %v0 = add nuw i32 %x, %z
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_25(i32 %x, i32 %z, i1 %c) {
  %v0 = add nuw i32 %x, %z
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_26(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_27(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_28(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_29(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_30(i32 %x, i32 %z) {
  %v0 = add nuw i32 %x, %z
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_31(i32 %x, i32 %y, i32 %z) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_32(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_33(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_34(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_35(i32 %x, i32 %y, i32 %z) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_36(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_37(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_38(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_39(i32 %x, i32 %y, i1 %c, i32 %z) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_40(i32 %x, i32 %y, i1 %c) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_41(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_42(i32 %x, i32 %y, i32 %z) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_43(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_44(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_45(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_46(i32 %x, i32 %y, i32 %z) {
  %v0 = or i32 %x, %y
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_47(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_48(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_49(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_50(i32 %x, i32 %y, i32 %z) {
  %v0 = or i32 %x, %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_51(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_52(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_53(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_54(i32 %x, i32 %y, i1 %c, i32 %z) {
  %v0 = or i32 %x, %y
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_55(i32 %x, i32 %y, i1 %c) {
  %v0 = or i32 %x, %y
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_56(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_57(i32 %x, i32 %y, i32 %z) {
  %v0 = or i32 %x, %y
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_58(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_59(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_60(i32 %x, i32 %y) {
  %v0 = or i32 %x, %y
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_61(i32 %x, i32 %y, i32 %z) {
  %v0 = xor i32 %x, %y
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_62(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_63(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_64(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_65(i32 %x, i32 %y, i32 %z) {
  %v0 = xor i32 %x, %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_66(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_67(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_68(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_69(i32 %x, i32 %y, i1 %c, i32 %z) {
  %v0 = xor i32 %x, %y
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_70(i32 %x, i32 %y, i1 %c) {
  %v0 = xor i32 %x, %y
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_71(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_72(i32 %x, i32 %y, i32 %z) {
  %v0 = xor i32 %x, %y
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_73(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_74(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_75(i32 %x, i32 %y) {
  %v0 = xor i32 %x, %y
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_76(i32 %x, i32 %z, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_77(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_78(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_79(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_80(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_81(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_82(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_83(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_84(i32 %x, i1 %c, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_85(i32 %x, i1 %c) {
  %v0 = xor i32 %x, -1
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_86(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_87(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 %z)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_88(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_89(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_90(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_91(i32 %x, i32 %z, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_92(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_93(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_94(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_95(i32 %x, i32 %z) {
  %v0 = shl nsw i32 %x, 3
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_96(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_97(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_98(i32 %x, i32 %y) {
  %v0 = shl nsw i32 %x, 3
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_99(i32 %x, i1 %c, i32 %z) {
  %v0 = shl nsw i32 %x, 3
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_100(i32 %x, i1 %c) {
  %v0 = shl nsw i32 %x, 3
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_101(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_102(i32 %x, i32 %z) {
  %v0 = shl nsw i32 %x, 3
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_103(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_104(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_105(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_106(i1 %c, i32 %x, i32 %y, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_107(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_108(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_109(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_110(i1 %c, i32 %x, i32 %y, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_111(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_112(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_113(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_114(i1 %c, i32 %x, i32 %y, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_115(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_116(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_117(i1 %c, i32 %x, i32 %y, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_118(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_119(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_120(i1 %c, i32 %x, i32 %y) {
  %v0 = select i1 %c, i32 %x, i32 %y
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_121(i8 %b, i32 %z, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = add i32 %z, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_122(i8 %b, i32 %x, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_123(i8 %b, i32 %x, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_124(i8 %b, i32 %x, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = and i32 %x, %y
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_125(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = sub nuw i32 %x, %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_126(i8 %b, i32 %x, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_127(i8 %b, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = xor i32 %y, -1
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_128(i8 %b, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = shl nsw i32 %y, 3
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_129(i8 %b, i1 %c, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = select i1 %c, i32 %x, i32 %z
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_130(i8 %b, i1 %c) {
  %v0 = zext i8 %b to i32
  %v1 = sext i1 %c to i32
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_131(i8 %b, i32 %x) {
  %v0 = zext i8 %b to i32
  %v1 = call i32 @llvm.ctpop.i32(i32 %x)
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_132(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = xor i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %v1, i32 %z)
  %v3 = sub i32 %v0, %v2
  ret i32 %v3
}

define i32 @difference_133(i8 %b, i32 %x) {
  %v0 = zext i8 %b to i32
  %v1 = and i32 %x, 255
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_134(i8 %b, i32 %x) {
  %v0 = zext i8 %b to i32
  %v1 = mul i32 %x, 5
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_135(i8 %b, i32 %x) {
  %v0 = zext i8 %b to i32
  %v1 = sdiv i32 %x, 7
  %v2 = sub i32 %v0, %v1
  ret i32 %v2
}

define i32 @difference_136(i32 %z, i32 %y) {
  %v0 = add i32 %z, %y
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_137(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_138(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_139(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_140(i32 %x, i32 %z) {
  %v0 = sub nuw i32 %x, %z
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_141(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_142(i32 %y) {
  %v0 = xor i32 %y, -1
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_143(i32 %y) {
  %v0 = shl nsw i32 %y, 3
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_144(i1 %c, i32 %x, i32 %z) {
  %v0 = select i1 %c, i32 %x, i32 %z
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_145(i1 %c) {
  %v0 = sext i1 %c to i32
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_146(i32 %x) {
  %v0 = call i32 @llvm.ctpop.i32(i32 %x)
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_147(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 %z)
  %v2 = sub i32 31, %v1
  ret i32 %v2
}

define i32 @difference_148(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_149(i32 %x) {
  %v0 = mul i32 %x, 5
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @difference_150(i32 %x) {
  %v0 = sdiv i32 %x, 7
  %v1 = sub i32 31, %v0
  ret i32 %v1
}

define i32 @negate_1(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = shl i32 %v0, %z
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_2(i32 %x, i1 %c, i32 %z) {
  %v0 = sub i32 0, %x
  %v1 = select i1 %c, i32 %v0, i32 %x
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_3(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = xor i32 %v0, 5
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_4(i32 %x, i32 %z) {
  %v0 = xor i32 %x, -1
  %v1 = or disjoint i32 %v0, 1
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_5(i64 %i, i64 %j, i32 %z) {
  %v0 = sub i64 %i, %j
  %v1 = trunc i64 %v0 to i32
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_6(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = freeze i32 %v0
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_7(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = mul i32 %v0, %z
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_8(i32 %x, i32 %z) {
  %v0 = ashr exact i32 %x, 3
  %v1 = sub i32 %z, %v0
  ret i32 %v1
}

define i32 @negate_9(i32 %x, i32 %y, i32 %z) {
  %v0 = call i32 @llvm.scmp.i32.i32(i32 %x, i32 %y)
  %v1 = sub i32 %z, %v0
  ret i32 %v1
}

define i32 @negate_10(i32 %x, i32 %y, i32 %z) {
  %v0 = sub i32 %x, %y
  %v1 = add i32 %v0, %z
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_11(<4 x i32> %v, <4 x i32> %t, i32 %z) {
  %v0 = sub <4 x i32> %v, %t
  %v1 = extractelement <4 x i32> %v0, i64 1
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_12(i8 %b, i32 %z) {
  %v0 = lshr i8 %b, 7
  %v1 = zext i8 %v0 to i32
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_13(i32 %x, i1 %c, i32 %z) {
  %v0 = lshr i32 %x, 31
  %v1 = select i1 %c, i32 3, i32 %v0
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_14(i32 %x, i32 %z) {
  %v0 = lshr i32 %x, 3
  %v1 = and i32 %v0, 1
  %v2 = sub i32 %z, %v1
  ret i32 %v2
}

define i32 @negate_15(i32 %x, i32 %z) {
  %v0 = add i32 %x, 1
  call void (...) @ext.use(i32 %v0)
  %v2 = sub i32 %z, %v0
  ret i32 %v2
}

define <4 x i32> @negate_16(<4 x i32> %v, <4 x i32> %t) {
  %v0 = sub <4 x i32> %v, %t
  %v1 = xor <4 x i32> %t, splat (i32 -1)
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v3 = sub <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define <4 x i32> @negate_17(<4 x i32> %v, <4 x i32> %t, i32 %x, i32 %y) {
  %v0 = sub <4 x i32> %v, %t
  %v1 = sub i32 %x, %y
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  %v3 = sub <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define <4 x i32> @negate_18(<4 x i32> %v) {
  %v0 = shl <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v0
  ret <4 x i32> %v1
}

define <4 x i32> @negate_19(<4 x i32> %v) {
  %v0 = sdiv <4 x i32> %v, <i32 3, i32 5, i32 7, i32 9>
  %v1 = sub <4 x i32> splat (i32 0), %v0
  ret <4 x i32> %v1
}

define <4 x i32> @negate_20(<4 x i32> %v, <4 x i32> %t, <4 x i1> %m) {
  %v0 = sub <4 x i32> splat (i32 0), %v
  %v1 = xor <4 x i32> %t, splat (i32 -1)
  %v2 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %v1
  %v3 = sub <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define <4 x i32> @negate_21(<4 x i32> %v, <4 x i32> %t) {
  %v0 = sub <4 x i32> %v, %t
  %v1 = xor <4 x i32> %t, splat (i32 -1)
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v3 = sub nsw <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define <4 x i32> @negate_22(<4 x i32> %v, <4 x i32> %t, i32 %x, i32 %y) {
  %v0 = sub <4 x i32> %v, %t
  %v1 = sub i32 %x, %y
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  %v3 = sub nsw <4 x i32> splat (i32 0), %v2
  ret <4 x i32> %v3
}

define <4 x i32> @negate_23(<4 x i32> %v) {
  %v0 = shl <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub nsw <4 x i32> splat (i32 0), %v0
  ret <4 x i32> %v1
}

define <4 x i32> @negate_24(<4 x i32> %v) {
  %v0 = sdiv <4 x i32> %v, <i32 3, i32 5, i32 7, i32 9>
  %v1 = sub nsw <4 x i32> splat (i32 0), %v0
  ret <4 x i32> %v1
}

define <4 x i32> @negate_25(<4 x i32> %v, <4 x i32> %t, <4 x i1> %m) {
  %v0 = sub <4 x i32> splat (i32 0), %v
  %v1 = xor <4 x i32> %t, splat (i32 -1)
  %v2 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %v1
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

define i32 @choice_6(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 3, i32 19
  ret i32 %v2
}

define i32 @choice_7(i32 %y, i32 %x) {
  %v0 = shl i32 %y, 1
  %v1 = and i32 %x, 4
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_8(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = and i32 %v0, 1
  %v2 = and i32 %x, 4
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i32 1, i32 %v1
  ret i32 %v4
}

define i32 @choice_9(i32 %x) {
  %v0 = shl i32 %x, 30
  %v1 = and i32 %x, 4
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 0, i32 %v0
  ret i32 %v3
}

define i32 @choice_10(i32 %x, i32 %y) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp eq i32 %v0, 0
  %v2 = or i32 %y, 16
  %v3 = select i1 %v1, i32 %y, i32 %v2
  ret i32 %v3
}

define i32 @choice_11(i32 %y, i32 %x) {
  %v0 = xor i32 %y, 4
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_12(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp eq i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_13(i32 %x) {
  %v0 = and i32 %x, -5
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %x
  ret i32 %v3
}

define i32 @choice_14(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 8, i32 0
  ret i32 %v2
}

define i32 @choice_15(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp eq i32 %v0, 0
  %v2 = select i1 %v1, i32 3, i32 19
  ret i32 %v2
}

define i32 @choice_16(i32 %y, i32 %x) {
  %v0 = shl i32 %y, 1
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_17(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = and i32 %v0, 1
  %v2 = and i32 %x, -2147483648
  %v3 = icmp eq i32 %v2, 0
  %v4 = select i1 %v3, i32 1, i32 %v1
  ret i32 %v4
}

define i32 @choice_18(i32 %x) {
  %v0 = shl i32 %x, 30
  %v1 = and i32 %x, -2147483648
  %v2 = icmp eq i32 %v1, 0
  %v3 = select i1 %v2, i32 0, i32 %v0
  ret i32 %v3
}

define i32 @choice_19(i32 %x, i32 %y) {
  %v0 = and i32 %x, 4
  %v1 = icmp ne i32 %v0, 0
  %v2 = or i32 %y, 16
  %v3 = select i1 %v1, i32 %y, i32 %v2
  ret i32 %v3
}

define i32 @choice_20(i32 %y, i32 %x) {
  %v0 = xor i32 %y, 4
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_21(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp ne i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_22(i32 %x) {
  %v0 = and i32 %x, -5
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %x
  ret i32 %v3
}

define i32 @choice_23(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp ne i32 %v0, 0
  %v2 = select i1 %v1, i32 8, i32 0
  ret i32 %v2
}

define i32 @choice_24(i32 %x) {
  %v0 = and i32 %x, 4
  %v1 = icmp ne i32 %v0, 0
  %v2 = select i1 %v1, i32 3, i32 19
  ret i32 %v2
}

define i32 @choice_25(i32 %y, i32 %x) {
  %v0 = shl i32 %y, 1
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_26(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = and i32 %v0, 1
  %v2 = and i32 %x, 4
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i32 1, i32 %v1
  ret i32 %v4
}

define i32 @choice_27(i32 %x) {
  %v0 = shl i32 %x, 30
  %v1 = and i32 %x, 4
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 0, i32 %v0
  ret i32 %v3
}

define i32 @choice_28(i32 %x, i32 %y) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp ne i32 %v0, 0
  %v2 = or i32 %y, 16
  %v3 = select i1 %v1, i32 %y, i32 %v2
  ret i32 %v3
}

define i32 @choice_29(i32 %y, i32 %x) {
  %v0 = xor i32 %y, 4
  %v1 = and i32 %x, -2147483648
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_30(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp ne i32 %v0, 0
  %v2 = or i32 %x, 4
  %v3 = select i1 %v1, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @choice_31(i32 %x) {
  %v0 = and i32 %x, -5
  %v1 = and i32 %x, -2147483648
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %x
  ret i32 %v3
}

define i32 @choice_32(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp ne i32 %v0, 0
  %v2 = select i1 %v1, i32 8, i32 0
  ret i32 %v2
}

define i32 @choice_33(i32 %x) {
  %v0 = and i32 %x, -2147483648
  %v1 = icmp ne i32 %v0, 0
  %v2 = select i1 %v1, i32 3, i32 19
  ret i32 %v2
}

define i32 @choice_34(i32 %y, i32 %x) {
  %v0 = shl i32 %y, 1
  %v1 = and i32 %x, -2147483648
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 %v0, i32 %y
  ret i32 %v3
}

define i32 @choice_35(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = and i32 %v0, 1
  %v2 = and i32 %x, -2147483648
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i32 1, i32 %v1
  ret i32 %v4
}

define i32 @choice_36(i32 %x) {
  %v0 = shl i32 %x, 30
  %v1 = and i32 %x, -2147483648
  %v2 = icmp ne i32 %v1, 0
  %v3 = select i1 %v2, i32 0, i32 %v0
  ret i32 %v3
}

define i32 @choice_37(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_38(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_39(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_40(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_41(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_42(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp slt i32 %x, 0
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_43(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp slt i32 %x, 0
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_44(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_45(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_46(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_47(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp slt i32 %x, 0
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_48(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_49(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_50(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_51(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_52(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_53(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp sgt i32 %x, -1
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_54(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp sgt i32 %x, -1
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_55(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_56(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp sgt i32 %x, -1
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_57(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp sgt i32 %x, -1
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_58(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp sgt i32 %x, -1
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_59(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_60(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_61(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_62(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_63(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_64(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp eq i32 %x, 0
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_65(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp eq i32 %x, 0
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_66(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_67(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp eq i32 %x, 0
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_68(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp eq i32 %x, 0
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_69(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp eq i32 %x, 0
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_70(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_71(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_72(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_73(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_74(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_75(i32 %x) {
  %v0 = sub i32 0, %x
  %v1 = icmp ult i32 %x, 2
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_76(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp ult i32 %x, 2
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_77(i32 %x) {
  %v0 = xor i32 %x, -1
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_78(i32 %x) {
  %v0 = add i32 %x, 1
  %v1 = icmp ult i32 %x, 2
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_79(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp ult i32 %x, 2
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_80(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp ult i32 %x, 2
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_81(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp ugt i32 %x, %y
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_82(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp ugt i32 %x, %y
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_83(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp ugt i32 %x, %y
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_84(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp ugt i32 %x, %y
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_85(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp ugt i32 %x, %y
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_86(i32 %x, i32 %y) {
  %v0 = sub i32 0, %x
  %v1 = icmp ugt i32 %x, %y
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_87(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp ugt i32 %x, %y
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_88(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = icmp ugt i32 %x, %y
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_89(i32 %x, i32 %y) {
  %v0 = add i32 %x, 1
  %v1 = icmp ugt i32 %x, %y
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_90(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp ugt i32 %x, %y
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_91(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp ugt i32 %x, %y
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_92(i32 %x, i32 %y) {
  %v0 = lshr i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = ashr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_93(i32 %x, i32 %y) {
  %v0 = ashr i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = lshr i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_94(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = select i1 %v1, i32 0, i32 %v0
  ret i32 %v2
}

define i32 @choice_95(i32 %x, i32 %y) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %v1 = icmp eq i32 %x, %y
  %v2 = select i1 %v1, i32 32, i32 %v0
  ret i32 %v2
}

define i32 @choice_96(i32 %x, i32 %y) {
  %v0 = sub i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = sub i32 %y, %x
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_97(i32 %x, i32 %y) {
  %v0 = sub i32 0, %x
  %v1 = icmp eq i32 %x, %y
  %v2 = icmp ne i32 %x, 0
  %v3 = sext i1 %v2 to i32
  %v4 = select i1 %v1, i32 %v0, i32 %v3
  ret i32 %v4
}

define i32 @choice_98(i32 %x, i32 %y) {
  %v0 = and i32 %x, %y
  %v1 = icmp eq i32 %x, %y
  %v2 = or i32 %x, %y
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_99(i32 %x, i32 %y) {
  %v0 = xor i32 %x, -1
  %v1 = icmp eq i32 %x, %y
  %v2 = select i1 %v1, i32 %v0, i32 %x
  ret i32 %v2
}

define i32 @choice_100(i32 %x, i32 %y) {
  %v0 = add i32 %x, 1
  %v1 = icmp eq i32 %x, %y
  %v2 = select i1 %v1, i32 %v0, i32 1
  ret i32 %v2
}

define i32 @choice_101(i32 %x, i32 %y) {
  %v0 = icmp ne i32 %x, %y
  %v1 = zext i1 %v0 to i32
  %v2 = icmp eq i32 %x, %y
  %v3 = select i1 %v2, i32 -1, i32 %v1
  ret i32 %v3
}

define i32 @choice_102(i32 %x, i32 %z, i32 %y) {
  %v0 = call i32 @llvm.umin.i32(i32 %x, i32 %z)
  %v1 = icmp eq i32 %x, %y
  %v2 = call i32 @llvm.umin.i32(i32 %y, i32 %z)
  %v3 = select i1 %v1, i32 %v0, i32 %v2
  ret i32 %v3
}

define i32 @choice_103(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = add i32 %x, %y
  %v1 = add i32 %z, %x
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_104(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = udiv i32 %x, %y
  %v1 = udiv i32 %x, %z
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_105(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = sdiv exact i32 %x, %y
  %v1 = sdiv i32 %z, %y
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_106(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %v1 = call i32 @llvm.smin.i32(i32 %z, i32 %x)
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i1 @choice_107(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = icmp ult i32 %x, %y
  %v1 = icmp ugt i32 %z, %x
  %v2 = select i1 %c, i1 %v0, i1 %v1
  ret i1 %v2
}

define i1 @choice_108(i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = icmp eq i32 %x, %y
  %v1 = icmp eq i32 %x, %z
  %v2 = select i1 %c, i1 %v0, i1 %v1
  ret i1 %v2
}

define i32 @choice_109(i8 %b, i8 %e, i1 %c) {
  %v0 = zext i8 %b to i32
  %v1 = zext i8 %e to i32
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define float @choice_110(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fneg nnan float %g
  %v2 = select i1 %c, float %v0, float %v1
  ret float %v2
}

define float @choice_111(float %f, i32 %x, float %g, i32 %y, i1 %c) {
  %v0 = call float @llvm.ldexp.f32.i32(float %f, i32 %x)
  %v1 = call float @llvm.ldexp.f32.i32(float %g, i32 %y)
  %v2 = select i1 %c, float %v0, float %v1
  ret float %v2
}

define float @choice_112(float %f, i32 %x, i32 %y, i1 %c) {
  %v0 = call float @llvm.ldexp.f32.i32(float %f, i32 %x)
  %v1 = call float @llvm.ldexp.f32.i32(float %f, i32 %y)
  %v2 = select i1 %c, float %v0, float %v1
  ret float %v2
}

define float @choice_113(float %f, float %g, i1 %c) {
  %v0 = fadd float %f, %g
  %v1 = select i1 %c, float %v0, float %f
  ret float %v1
}

define i64 @choice_114(double %u, double %w, i1 %c) {
  %v0 = bitcast double %u to i64
  %v1 = bitcast double %w to i64
  %v2 = select i1 %c, i64 %v0, i64 %v1
  ret i64 %v2
}

define i32 @choice_115(i1 %d, i32 %x, i32 %y, i1 %c) {
  %v0 = select i1 %d, i32 %x, i32 %y
  %v1 = select i1 %d, i32 %y, i32 %x
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_116(i1 %d, i32 %x, i32 %y, i32 %z, i1 %c) {
  %v0 = select i1 %d, i32 %x, i32 %y
  %v1 = select i1 %d, i32 %x, i32 %z
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_117(i1 %d, i32 %x, i32 %y, i1 %c) {
  %v0 = select i1 %d, i32 %x, i32 %y
  %v1 = select i1 %c, i32 %v0, i32 %y
  ret i32 %v1
}

define i32 @choice_118(<4 x i32> %v, <4 x i32> %t, i1 %c) {
  %v0 = extractelement <4 x i32> %v, i64 0
  %v1 = extractelement <4 x i32> %t, i64 0
  %v2 = select i1 %c, i32 %v0, i32 %v1
  ret i32 %v2
}

define i32 @choice_119(i1 %c, i32 %y, i32 %x) {
  %v0 = select i1 %c, i32 0, i32 %y
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @choice_120(i1 %c, i32 %y, i32 %x) {
  %v0 = select i1 %c, i32 %y, i32 0
  %v1 = udiv i32 %x, %v0
  ret i32 %v1
}

define i32 @choice_121(i1 %c, i32 %y, i32 %x) {
  %v0 = select i1 %c, i32 0, i32 %y
  %v1 = srem i32 %x, %v0
  ret i32 %v1
}

define i32 @choice_122(i1 %c, i32 %y, i32 %x) {
  %v0 = select i1 %c, i32 %y, i32 0
  %v1 = srem i32 %x, %v0
  ret i32 %v1
}

define i32 @choice_123(i1 %c, i32 %y, i32 %x) {
  %v0 = select i1 %c, i32 %y, i32 0
  call void (...) @ext.use(i32 %v0)
  %v2 = udiv i32 %x, %v0
  call void (...) @ext.use(i32 %v2)
  %v4 = zext i1 %c to i32
  call void (...) @ext.use(i32 %v4)
  %v6 = select i1 %c, i32 %v2, i32 %v4
  ret i32 %v6
}

define i32 @choice_124(i1 %c, i32 %y, i32 %x) {
  %v0 = select i1 %c, i32 %y, i32 0
  call void (...) @ext.use(i32 %v0)
  %v2 = urem i32 %x, %v0
  call void (...) @ext.use(i32 %v2)
  %v4 = zext i1 %c to i32
  call void (...) @ext.use(i32 %v4)
  %v6 = select i1 %c, i32 %v2, i32 %v4
  ret i32 %v6
}

define i32 @choice_125(<4 x i1> %m, i32 %x, i32 %y) {
  %v0 = sext <4 x i1> %m to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = and i32 %x, %v1
  %v3 = xor i32 %v1, -1
  %v4 = and i32 %y, %v3
  %v5 = or i32 %v2, %v4
  ret i32 %v5
}

define i32 @choice_126(<4 x i1> %m, i32 %x, i32 %y) {
  %v0 = sext <4 x i1> %m to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = and i32 %x, %v1
  %v3 = xor <4 x i1> %m, splat (i1 -1)
  %v4 = sext <4 x i1> %v3 to <4 x i8>
  %v5 = bitcast <4 x i8> %v4 to i32
  %v6 = and i32 %y, %v5
  %v7 = or i32 %v2, %v6
  ret i32 %v7
}

define i32 @choice_127(<4 x i1> %m, i32 %x, i32 %y) {
  %v0 = sext <4 x i1> %m to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = and i32 %x, %v1
  %v3 = xor i32 %v1, -1
  %v4 = and i32 %y, %v3
  %v5 = xor i32 %v2, %v4
  ret i32 %v5
}

define i32 @choice_128(<4 x i1> %m, i32 %x, i32 %y) {
  %v0 = sext <4 x i1> %m to <4 x i8>
  %v1 = bitcast <4 x i8> %v0 to i32
  %v2 = and i32 %x, %v1
  %v3 = xor <4 x i1> %m, splat (i1 -1)
  %v4 = sext <4 x i1> %v3 to <4 x i8>
  %v5 = bitcast <4 x i8> %v4 to i32
  %v6 = and i32 %y, %v5
  %v7 = xor i32 %v2, %v6
  ret i32 %v7
}

define <4 x i32> @choice_129(<4 x i32> %v, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v2 = or <4 x i32> %v0, %v1
  ret <4 x i32> %v2
}

define <4 x i32> @choice_130(<4 x i32> %v, <4 x i1> %m, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = sext <4 x i1> %m to <4 x i32>
  %v2 = xor <4 x i32> %v1, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v0, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_131(<4 x i32> %v, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = ashr <4 x i32> %t, splat (i32 31)
  %v2 = xor <4 x i32> %v1, splat (i32 -1)
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v0, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_132(<4 x i32> %v, <4 x i1> %m, <4 x i32> %t) {
  %v0 = and <4 x i32> %v, <i32 -1, i32 0, i32 -1, i32 0>
  %v1 = xor <4 x i1> %m, splat (i1 -1)
  %v2 = sext <4 x i1> %v1 to <4 x i32>
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v0, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_133(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = xor <4 x i32> %v0, <i32 -1, i32 0, i32 -1, i32 0>
  %v2 = and <4 x i32> %v, %v1
  %v3 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v4 = or <4 x i32> %v2, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_134(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = xor <4 x i32> %v0, <i32 -1, i32 0, i32 -1, i32 0>
  %v2 = and <4 x i32> %v, %v1
  %v3 = xor <4 x i32> %v0, <i32 0, i32 -1, i32 0, i32 -1>
  %v4 = and <4 x i32> %t, %v3
  %v5 = or <4 x i32> %v2, %v4
  ret <4 x i32> %v5
}

define <4 x i32> @choice_135(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = xor <4 x i32> %v0, <i32 -1, i32 0, i32 -1, i32 0>
  %v2 = and <4 x i32> %v, %v1
  %v3 = ashr <4 x i32> %t, splat (i32 31)
  %v4 = xor <4 x i32> %v3, splat (i32 -1)
  %v5 = and <4 x i32> %t, %v4
  %v6 = or <4 x i32> %v2, %v5
  ret <4 x i32> %v6
}

define <4 x i32> @choice_136(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = xor <4 x i32> %v0, <i32 -1, i32 0, i32 -1, i32 0>
  %v2 = and <4 x i32> %v, %v1
  %v3 = xor <4 x i1> %m, splat (i1 -1)
  %v4 = sext <4 x i1> %v3 to <4 x i32>
  %v5 = and <4 x i32> %t, %v4
  %v6 = or <4 x i32> %v2, %v5
  ret <4 x i32> %v6
}

define <4 x i32> @choice_137(<4 x i32> %t, <4 x i32> %v) {
  %v0 = ashr <4 x i32> %t, splat (i32 31)
  %v1 = and <4 x i32> %v, %v0
  %v2 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = or <4 x i32> %v1, %v2
  ret <4 x i32> %v3
}

define <4 x i32> @choice_138(<4 x i32> %t, <4 x i32> %v, <4 x i1> %m) {
  %v0 = ashr <4 x i32> %t, splat (i32 31)
  %v1 = and <4 x i32> %v, %v0
  %v2 = sext <4 x i1> %m to <4 x i32>
  %v3 = xor <4 x i32> %v2, <i32 0, i32 -1, i32 0, i32 -1>
  %v4 = and <4 x i32> %t, %v3
  %v5 = or <4 x i32> %v1, %v4
  ret <4 x i32> %v5
}

define <4 x i32> @choice_139(<4 x i32> %t, <4 x i32> %v) {
  %v0 = ashr <4 x i32> %t, splat (i32 31)
  %v1 = and <4 x i32> %v, %v0
  %v2 = xor <4 x i32> %v0, splat (i32 -1)
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v1, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_140(<4 x i32> %t, <4 x i32> %v, <4 x i1> %m) {
  %v0 = ashr <4 x i32> %t, splat (i32 31)
  %v1 = and <4 x i32> %v, %v0
  %v2 = xor <4 x i1> %m, splat (i1 -1)
  %v3 = sext <4 x i1> %v2 to <4 x i32>
  %v4 = and <4 x i32> %t, %v3
  %v5 = or <4 x i32> %v1, %v4
  ret <4 x i32> %v5
}

define <4 x i32> @choice_141(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = and <4 x i32> %v, %v0
  %v2 = and <4 x i32> %t, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = or <4 x i32> %v1, %v2
  ret <4 x i32> %v3
}

define <4 x i32> @choice_142(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = and <4 x i32> %v, %v0
  %v2 = xor <4 x i32> %v0, <i32 0, i32 -1, i32 0, i32 -1>
  %v3 = and <4 x i32> %t, %v2
  %v4 = or <4 x i32> %v1, %v3
  ret <4 x i32> %v4
}

define <4 x i32> @choice_143(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = and <4 x i32> %v, %v0
  %v2 = ashr <4 x i32> %t, splat (i32 31)
  %v3 = xor <4 x i32> %v2, splat (i32 -1)
  %v4 = and <4 x i32> %t, %v3
  %v5 = or <4 x i32> %v1, %v4
  ret <4 x i32> %v5
}

define <4 x i32> @choice_144(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = and <4 x i32> %v, %v0
  %v2 = xor <4 x i1> %m, splat (i1 -1)
  %v3 = sext <4 x i1> %v2 to <4 x i32>
  %v4 = and <4 x i32> %t, %v3
  %v5 = or <4 x i32> %v1, %v4
  ret <4 x i32> %v5
}

define i32 @choice_145(i1 %c, i32 %x, i32 %y) {
  %v0 = sext i1 %c to i32
  %v1 = or i32 %x, %v0
  %v2 = xor i32 %v0, -1
  %v3 = or i32 %y, %v2
  %v4 = and i32 %v1, %v3
  ret i32 %v4
}

define i32 @choice_146(i1 %c, i32 %x, i32 %y) {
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
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 144
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_3(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 144
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_4(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 144
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_5(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 144
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_6(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 144
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_7(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_8(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_9(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_10(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_11(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_12(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_13(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 128
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_14(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 128
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_15(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 128
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_16(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 128
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_17(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 128
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_18(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ult i32 %v0, 128
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_19(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_20(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_21(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_22(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_23(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_24(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ult i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_25(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_26(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_27(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_28(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_29(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_30(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 144
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_31(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_32(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_33(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_34(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_35(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_36(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_37(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 128
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_38(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 128
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_39(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 128
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_40(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 128
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_41(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 128
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_42(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ult i32 %x, 128
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_43(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_44(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_45(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_46(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_47(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_48(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ult i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_49(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 144
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_50(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 144
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_51(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 144
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_52(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 144
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_53(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 144
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_54(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 144
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_55(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_56(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_57(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_58(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_59(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_60(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_61(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 128
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_62(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 128
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_63(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 128
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_64(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 128
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_65(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 128
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_66(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ugt i32 %v0, 128
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_67(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_68(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_69(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_70(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_71(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_72(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ugt i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_73(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_74(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_75(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_76(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_77(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_78(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 144
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_79(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_80(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_81(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_82(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_83(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_84(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_85(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 128
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_86(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 128
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_87(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 128
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_88(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 128
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_89(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 128
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_90(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ugt i32 %x, 128
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_91(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_92(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_93(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_94(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_95(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_96(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ugt i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_97(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 144
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_98(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 144
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_99(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 144
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_100(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 144
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_101(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 144
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_102(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 144
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_103(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_104(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_105(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_106(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_107(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_108(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_109(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 128
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_110(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 128
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_111(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 128
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_112(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 128
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_113(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 128
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_114(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp ule i32 %v0, 128
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_115(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_116(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_117(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_118(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_119(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_120(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp ule i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_121(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 144
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_122(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 144
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_123(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 144
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_124(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 144
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_125(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 144
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_126(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 144
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_127(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_128(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_129(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_130(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_131(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_132(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_133(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 128
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_134(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 128
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_135(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 128
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_136(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 128
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_137(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 128
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_138(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp ule i32 %x, 128
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_139(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_140(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_141(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_142(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_143(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_144(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp ule i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_145(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 144
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_146(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 144
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_147(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 144
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_148(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 144
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_149(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 144
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_150(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 144
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_151(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_152(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_153(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_154(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_155(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_156(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 144
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_157(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 128
  %v2 = icmp slt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_158(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 128
  %v2 = icmp slt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_159(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 128
  %v2 = icmp slt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_160(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 128
  %v2 = icmp sgt i32 %x, 0
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_161(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 128
  %v2 = icmp sgt i32 %x, -16
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_162(i32 %x, i32 %y, i32 %z) {
  %v0 = add i32 %x, 16
  %v1 = icmp uge i32 %v0, 128
  %v2 = icmp sgt i32 %x, 200
  %v3 = select i1 %v2, i32 %y, i32 %z
  %v4 = select i1 %v1, i32 %x, i32 %v3
  ret i32 %v4
}

define i32 @clamp_163(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_164(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_165(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_166(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_167(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_168(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = add i32 %x, 16
  %v3 = icmp uge i32 %v2, 128
  %v4 = select i1 %v3, i32 %v1, i32 %x
  ret i32 %v4
}

define i32 @clamp_169(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 144
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_170(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 144
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_171(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 144
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_172(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 144
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_173(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 144
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_174(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 144
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_175(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_176(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_177(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_178(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_179(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_180(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 144
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_181(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 128
  %v1 = icmp slt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_182(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 128
  %v1 = icmp slt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_183(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 128
  %v1 = icmp slt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_184(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 128
  %v1 = icmp sgt i32 %x, 0
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_185(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 128
  %v1 = icmp sgt i32 %x, -16
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_186(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp uge i32 %x, 128
  %v1 = icmp sgt i32 %x, 200
  %v2 = select i1 %v1, i32 %y, i32 %z
  %v3 = select i1 %v0, i32 %x, i32 %v2
  ret i32 %v3
}

define i32 @clamp_187(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_188(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_189(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp slt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_190(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 0
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_191(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, -16
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i32 @clamp_192(i32 %x, i32 %y, i32 %z) {
  %v0 = icmp sgt i32 %x, 200
  %v1 = select i1 %v0, i32 %y, i32 %z
  %v2 = icmp uge i32 %x, 128
  %v3 = select i1 %v2, i32 %v1, i32 %x
  ret i32 %v3
}

define i1 @clamp_193(i32 %x) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 -5)
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 100)
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_194(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 5)
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 100)
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_195(i32 %x) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 100)
  %v1 = call i32 @llvm.smax.i32(i32 %v0, i32 -2147483648)
  %v2 = icmp eq i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_196(i32 %x) {
  %v0 = call i32 @llvm.smax.i32(i32 %x, i32 -5)
  %v1 = call i32 @llvm.smin.i32(i32 %v0, i32 100)
  %v2 = icmp ne i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_197(i32 %x) {
  %v0 = call i32 @llvm.umax.i32(i32 %x, i32 5)
  %v1 = call i32 @llvm.umin.i32(i32 %v0, i32 100)
  %v2 = icmp ne i32 %v1, %x
  ret i1 %v2
}

define i1 @clamp_198(i32 %x) {
  %v0 = call i32 @llvm.smin.i32(i32 %x, i32 100)
  %v1 = call i32 @llvm.smax.i32(i32 %v0, i32 -2147483648)
  %v2 = icmp ne i32 %v1, %x
  ret i1 %v2
}

define i8 @clamp_199(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = add i32 %v0, %v1
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = call i32 @llvm.smin.i32(i32 %v3, i32 127)
  %v5 = trunc i32 %v4 to i8
  ret i8 %v5
}

define i8 @clamp_200(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = add i32 %v0, 5
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -128)
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = trunc i32 %v3 to i8
  ret i8 %v4
}

define i8 @clamp_201(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = sub i32 %v0, %v1
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = call i32 @llvm.smin.i32(i32 %v3, i32 127)
  %v5 = trunc i32 %v4 to i8
  ret i8 %v5
}

define i8 @clamp_202(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = sub i32 %v0, 5
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -128)
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = trunc i32 %v3 to i8
  ret i8 %v4
}

define i8 @clamp_203(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = add i32 %v0, %v1
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 -128)
  %v5 = trunc i32 %v4 to i8
  ret i8 %v5
}

define i8 @clamp_204(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = add i32 %v0, 5
  %v2 = call i32 @llvm.smin.i32(i32 %v1, i32 127)
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = trunc i32 %v3 to i8
  ret i8 %v4
}

define i8 @clamp_205(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = sub i32 %v0, %v1
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 -128)
  %v5 = trunc i32 %v4 to i8
  ret i8 %v5
}

define i8 @clamp_206(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = sub i32 %v0, 5
  %v2 = call i32 @llvm.smin.i32(i32 %v1, i32 127)
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = trunc i32 %v3 to i8
  ret i8 %v4
}

define i16 @clamp_207(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = add i32 %v0, %v1
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = call i32 @llvm.smin.i32(i32 %v3, i32 127)
  %v5 = trunc i32 %v4 to i16
  ret i16 %v5
}

define i16 @clamp_208(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = add i32 %v0, 5
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -128)
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = trunc i32 %v3 to i16
  ret i16 %v4
}

define i16 @clamp_209(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = sub i32 %v0, %v1
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = call i32 @llvm.smin.i32(i32 %v3, i32 127)
  %v5 = trunc i32 %v4 to i16
  ret i16 %v5
}

define i16 @clamp_210(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = sub i32 %v0, 5
  %v2 = call i32 @llvm.smax.i32(i32 %v1, i32 -128)
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = trunc i32 %v3 to i16
  ret i16 %v4
}

define i16 @clamp_211(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = add i32 %v0, %v1
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 -128)
  %v5 = trunc i32 %v4 to i16
  ret i16 %v5
}

define i16 @clamp_212(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = add i32 %v0, 5
  %v2 = call i32 @llvm.smin.i32(i32 %v1, i32 127)
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = trunc i32 %v3 to i16
  ret i16 %v4
}

define i16 @clamp_213(i8 %b, i8 %e) {
  %v0 = sext i8 %b to i32
  %v1 = sext i8 %e to i32
  %v2 = sub i32 %v0, %v1
  %v3 = call i32 @llvm.smin.i32(i32 %v2, i32 127)
  %v4 = call i32 @llvm.smax.i32(i32 %v3, i32 -128)
  %v5 = trunc i32 %v4 to i16
  ret i16 %v5
}

define i16 @clamp_214(i8 %b) {
  %v0 = sext i8 %b to i32
  %v1 = sub i32 %v0, 5
  %v2 = call i32 @llvm.smin.i32(i32 %v1, i32 127)
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 -128)
  %v4 = trunc i32 %v3 to i16
  ret i16 %v4
}

define i1 @shifted_1(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 31, %y
  %v2 = lshr i32 %z, %v1
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_2(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp eq i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_3(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_4(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_5(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_6(i32 %x, i32 %y, i8 %b, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp eq i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_7(i32 %y, i32 %z) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 31, %y
  %v2 = lshr i32 %z, %v1
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_8(i32 %y, i32 %z) {
  %v0 = shl i32 1, %y
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp eq i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_9(i32 %y, i64 %i) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_10(i32 %y, i64 %i) {
  %v0 = shl i32 1, %y
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_11(i32 %y) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_12(i32 %y, i8 %b, i32 %z) {
  %v0 = shl i32 1, %y
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp eq i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_13(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, 3
  %v1 = sub i32 31, %y
  %v2 = lshr i32 %z, %v1
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_14(i32 %x, i32 %z) {
  %v0 = shl i32 %x, 3
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp eq i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_15(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, 3
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_16(i32 %x, i64 %i) {
  %v0 = shl i32 %x, 3
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_17(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 3
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_18(i32 %x, i8 %b, i32 %z) {
  %v0 = shl i32 %x, 3
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp eq i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_19(i8 %b, i32 %x, i32 %y, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 31, %y
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v1, %v3
  %v5 = icmp eq i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_20(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = lshr i32 %z, 5
  %v3 = and i32 %v1, %v2
  %v4 = icmp eq i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_21(i8 %b, i32 %x, i32 %y, i64 %i) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 30, %y
  %v3 = zext i32 %v2 to i64
  %v4 = lshr i64 %i, %v3
  %v5 = trunc i64 %v4 to i32
  %v6 = and i32 %v1, %v5
  %v7 = icmp eq i32 %v6, 0
  ret i1 %v7
}

define i1 @shifted_22(i8 %b, i32 %x, i64 %i) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = lshr i64 %i, 9
  %v3 = trunc i64 %v2 to i32
  %v4 = and i32 %v1, %v3
  %v5 = icmp eq i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_23(i8 %b, i32 %x, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 33, %y
  %v3 = zext i32 %v2 to i64
  %v4 = lshr i64 65535, %v3
  %v5 = trunc i64 %v4 to i32
  %v6 = and i32 %v1, %v5
  %v7 = icmp eq i32 %v6, 0
  ret i1 %v7
}

define i1 @shifted_24(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i8 31, %b
  %v3 = zext i8 %v2 to i32
  %v4 = lshr i32 %z, %v3
  %v5 = and i32 %v1, %v4
  %v6 = icmp eq i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_25(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 31, %y
  %v2 = lshr i32 %z, %v1
  %v3 = and i32 %v0, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_26(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp ne i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_27(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_28(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_29(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_30(i32 %x, i32 %y, i8 %b, i32 %z) {
  %v0 = shl i32 %x, %y
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp ne i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_31(i32 %y, i32 %z) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 31, %y
  %v2 = lshr i32 %z, %v1
  %v3 = and i32 %v0, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_32(i32 %y, i32 %z) {
  %v0 = shl i32 1, %y
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp ne i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_33(i32 %y, i64 %i) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_34(i32 %y, i64 %i) {
  %v0 = shl i32 1, %y
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_35(i32 %y) {
  %v0 = shl i32 1, %y
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_36(i32 %y, i8 %b, i32 %z) {
  %v0 = shl i32 1, %y
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp ne i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_37(i32 %x, i32 %y, i32 %z) {
  %v0 = shl i32 %x, 3
  %v1 = sub i32 31, %y
  %v2 = lshr i32 %z, %v1
  %v3 = and i32 %v0, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_38(i32 %x, i32 %z) {
  %v0 = shl i32 %x, 3
  %v1 = lshr i32 %z, 5
  %v2 = and i32 %v0, %v1
  %v3 = icmp ne i32 %v2, 0
  ret i1 %v3
}

define i1 @shifted_39(i32 %x, i32 %y, i64 %i) {
  %v0 = shl i32 %x, 3
  %v1 = sub i32 30, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_40(i32 %x, i64 %i) {
  %v0 = shl i32 %x, 3
  %v1 = lshr i64 %i, 9
  %v2 = trunc i64 %v1 to i32
  %v3 = and i32 %v0, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_41(i32 %x, i32 %y) {
  %v0 = shl i32 %x, 3
  %v1 = sub i32 33, %y
  %v2 = zext i32 %v1 to i64
  %v3 = lshr i64 65535, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = and i32 %v0, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_42(i32 %x, i8 %b, i32 %z) {
  %v0 = shl i32 %x, 3
  %v1 = sub i8 31, %b
  %v2 = zext i8 %v1 to i32
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v0, %v3
  %v5 = icmp ne i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_43(i8 %b, i32 %x, i32 %y, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 31, %y
  %v3 = lshr i32 %z, %v2
  %v4 = and i32 %v1, %v3
  %v5 = icmp ne i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_44(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = lshr i32 %z, 5
  %v3 = and i32 %v1, %v2
  %v4 = icmp ne i32 %v3, 0
  ret i1 %v4
}

define i1 @shifted_45(i8 %b, i32 %x, i32 %y, i64 %i) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 30, %y
  %v3 = zext i32 %v2 to i64
  %v4 = lshr i64 %i, %v3
  %v5 = trunc i64 %v4 to i32
  %v6 = and i32 %v1, %v5
  %v7 = icmp ne i32 %v6, 0
  ret i1 %v7
}

define i1 @shifted_46(i8 %b, i32 %x, i64 %i) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = lshr i64 %i, 9
  %v3 = trunc i64 %v2 to i32
  %v4 = and i32 %v1, %v3
  %v5 = icmp ne i32 %v4, 0
  ret i1 %v5
}

define i1 @shifted_47(i8 %b, i32 %x, i32 %y) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i32 33, %y
  %v3 = zext i32 %v2 to i64
  %v4 = lshr i64 65535, %v3
  %v5 = trunc i64 %v4 to i32
  %v6 = and i32 %v1, %v5
  %v7 = icmp ne i32 %v6, 0
  ret i1 %v7
}

define i1 @shifted_48(i8 %b, i32 %x, i32 %z) {
  %v0 = zext i8 %b to i32
  %v1 = shl i32 %x, %v0
  %v2 = sub i8 31, %b
  %v3 = zext i8 %v2 to i32
  %v4 = lshr i32 %z, %v3
  %v5 = and i32 %v1, %v4
  %v6 = icmp ne i32 %v5, 0
  ret i1 %v6
}

define i1 @shifted_49(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_50(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_51(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_52(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_53(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_54(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_55(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_56(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_57(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_58(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_59(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_60(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_61(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_62(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_63(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_64(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_65(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_66(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_67(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_68(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_69(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_70(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_71(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_72(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_73(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_74(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_75(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_76(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_77(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_78(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_79(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_80(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_81(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_82(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_83(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_84(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_85(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_86(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_87(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp ugt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_88(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp ugt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_89(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_90(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_91(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_92(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_93(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_94(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_95(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_96(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_97(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_98(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_99(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_100(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_101(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_102(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_103(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_104(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_105(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_106(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_107(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_108(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_109(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_110(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_111(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_112(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_113(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_114(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_115(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_116(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_117(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_118(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_119(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_120(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_121(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_122(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_123(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_124(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_125(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_126(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_127(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp ult i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_128(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp ult i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_129(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_130(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_131(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_132(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_133(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_134(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_135(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_136(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_137(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_138(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_139(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_140(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_141(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_142(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_143(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_144(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_145(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_146(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_147(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_148(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_149(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_150(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_151(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_152(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_153(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_154(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_155(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_156(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_157(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_158(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_159(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_160(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_161(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_162(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_163(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_164(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_165(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_166(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_167(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp slt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_168(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp slt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_169(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_170(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_171(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_172(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_173(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_174(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_175(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_176(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_177(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_178(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_179(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_180(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_181(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_182(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_183(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_184(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_185(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_186(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_187(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_188(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_189(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_190(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_191(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_192(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_193(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_194(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_195(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_196(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_197(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_198(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_199(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_200(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_201(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_202(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_203(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_204(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_205(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_206(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_207(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp sgt i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_208(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp sgt i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_209(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_210(i32 %x) {
  %v0 = lshr i32 %x, 3
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_211(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_212(i32 %x) {
  %v0 = lshr i32 %x, 31
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_213(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_214(i32 %x) {
  %v0 = lshr i32 64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_215(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_216(i32 %x) {
  %v0 = lshr i32 -64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_217(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_218(i32 %x) {
  %v0 = ashr i32 %x, 3
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_219(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_220(i32 %x) {
  %v0 = ashr i32 %x, 31
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_221(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_222(i32 %x) {
  %v0 = ashr i32 64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_223(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_224(i32 %x) {
  %v0 = ashr i32 -64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_225(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_226(i32 %x) {
  %v0 = ashr exact i32 %x, 3
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_227(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_228(i32 %x) {
  %v0 = ashr exact i32 %x, 31
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_229(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_230(i32 %x) {
  %v0 = ashr exact i32 64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_231(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_232(i32 %x) {
  %v0 = ashr exact i32 -64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_233(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_234(i32 %x) {
  %v0 = shl nsw i32 %x, 3
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_235(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_236(i32 %x) {
  %v0 = shl nsw i32 %x, 31
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_237(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_238(i32 %x) {
  %v0 = shl nsw i32 64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_239(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_240(i32 %x) {
  %v0 = shl nsw i32 -64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_241(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_242(i32 %x) {
  %v0 = shl nuw i32 %x, 3
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_243(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_244(i32 %x) {
  %v0 = shl nuw i32 %x, 31
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_245(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_246(i32 %x) {
  %v0 = shl nuw i32 64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i1 @shifted_247(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp eq i32 %v0, 1
  ret i1 %v1
}

define i1 @shifted_248(i32 %x) {
  %v0 = shl nuw i32 -64, %x
  %v1 = icmp eq i32 %v0, -3
  ret i1 %v1
}

define i32 @shifted_249(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_250(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_251(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_252(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_253(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_254(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_255(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_256(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = or i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_257(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_258(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_259(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_260(i32 %x) {
  %v0 = shl i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_261(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_262(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = shl i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_263(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_264(i32 %x) {
  %v0 = lshr i32 5, %x
  %v1 = add nuw i32 %x, 2
  %v2 = lshr i32 3, %v1
  %v3 = add i32 %v0, %v2
  ret i32 %v3
}

define i32 @shifted_265(i32 %y, i32 %x) {
  %v0 = shl i32 1, %y
  %v1 = add i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = sub i32 32, %y
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_266(i32 %y, i32 %x) {
  %v0 = shl i32 1, %y
  %v1 = add i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = sub i32 30, %y
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_267(i32 %y, i32 %x) {
  %v0 = shl i32 1, %y
  %v1 = add i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = add i32 %y, -2
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_268(i32 %y, i32 %x) {
  %v0 = shl i32 1, %y
  %v1 = add i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = add i32 %y, 2
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_269(i32 %y, i32 %x) {
  %v0 = shl i32 -1, %y
  %v1 = xor i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = sub i32 32, %y
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_270(i32 %y, i32 %x) {
  %v0 = shl i32 -1, %y
  %v1 = xor i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = sub i32 30, %y
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_271(i32 %y, i32 %x) {
  %v0 = shl i32 -1, %y
  %v1 = xor i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = add i32 %y, -2
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_272(i32 %y, i32 %x) {
  %v0 = shl i32 -1, %y
  %v1 = xor i32 %v0, -1
  %v2 = and i32 %x, %v1
  %v3 = add i32 %y, 2
  %v4 = shl i32 %v2, %v3
  ret i32 %v4
}

define i32 @shifted_273(i32 %y, i32 %x) {
  %v0 = lshr i32 -1, %y
  %v1 = and i32 %x, %v0
  %v2 = sub i32 32, %y
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_274(i32 %y, i32 %x) {
  %v0 = lshr i32 -1, %y
  %v1 = and i32 %x, %v0
  %v2 = sub i32 30, %y
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_275(i32 %y, i32 %x) {
  %v0 = lshr i32 -1, %y
  %v1 = and i32 %x, %v0
  %v2 = add i32 %y, -2
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_276(i32 %y, i32 %x) {
  %v0 = lshr i32 -1, %y
  %v1 = and i32 %x, %v0
  %v2 = add i32 %y, 2
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_277(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %v0, %y
  %v2 = sub i32 32, %y
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_278(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %v0, %y
  %v2 = sub i32 30, %y
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_279(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %v0, %y
  %v2 = add i32 %y, -2
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_280(i32 %x, i32 %y) {
  %v0 = shl i32 %x, %y
  %v1 = lshr i32 %v0, %y
  %v2 = add i32 %y, 2
  %v3 = shl i32 %v1, %v2
  ret i32 %v3
}

define i32 @shifted_281(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = lshr i64 -1, %v0
  %v2 = and i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = sub i32 32, %y
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i32 @shifted_282(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = lshr i64 -1, %v0
  %v2 = and i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = sub i32 30, %y
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i32 @shifted_283(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = lshr i64 -1, %v0
  %v2 = and i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = add i32 %y, -2
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i32 @shifted_284(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = lshr i64 -1, %v0
  %v2 = and i64 %i, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = add i32 %y, 2
  %v5 = shl i32 %v3, %v4
  ret i32 %v5
}

define i32 @shifted_285(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = shl i64 1, %v0
  %v2 = add i64 %v1, -1
  %v3 = and i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = sub i32 32, %y
  %v6 = shl i32 %v4, %v5
  ret i32 %v6
}

define i32 @shifted_286(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = shl i64 1, %v0
  %v2 = add i64 %v1, -1
  %v3 = and i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = sub i32 30, %y
  %v6 = shl i32 %v4, %v5
  ret i32 %v6
}

define i32 @shifted_287(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = shl i64 1, %v0
  %v2 = add i64 %v1, -1
  %v3 = and i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = add i32 %y, -2
  %v6 = shl i32 %v4, %v5
  ret i32 %v6
}

define i32 @shifted_288(i32 %y, i64 %i) {
  %v0 = zext i32 %y to i64
  %v1 = shl i64 1, %v0
  %v2 = add i64 %v1, -1
  %v3 = and i64 %i, %v2
  %v4 = trunc i64 %v3 to i32
  %v5 = add i32 %y, 2
  %v6 = shl i32 %v4, %v5
  ret i32 %v6
}

define i1 @product_1(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  call void (...) @ext.use(i64 %v2)
  %v4 = icmp ugt i64 %v2, 4294967295
  ret i1 %v4
}

define i1 @product_2(i32 %x, i16 %h) {
  %v0 = zext i32 %x to i64
  %v1 = zext i16 %h to i64
  %v2 = mul i64 %v0, %v1
  call void (...) @ext.use(i64 %v2)
  %v4 = icmp ugt i64 %v2, 4294967295
  ret i1 %v4
}

define i1 @product_3(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  call void (...) @ext.use(i64 %v2)
  %v4 = icmp ult i64 %v2, 4294967295
  ret i1 %v4
}

define i1 @product_4(i32 %x, i16 %h) {
  %v0 = zext i32 %x to i64
  %v1 = zext i16 %h to i64
  %v2 = mul i64 %v0, %v1
  call void (...) @ext.use(i64 %v2)
  %v4 = icmp ult i64 %v2, 4294967295
  ret i1 %v4
}

define i32 @product_5(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ugt i64 %v2, 4294967295
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i32 @product_6(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = and i64 %v2, 255
  %v4 = trunc i64 %v3 to i32
  %v5 = icmp ugt i64 %v2, 4294967295
  %v6 = select i1 %v5, i32 %v4, i32 0
  ret i32 %v6
}

define i32 @product_7(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ugt i64 %v2, 4294967296
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i32 @product_8(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = and i64 %v2, 255
  %v4 = trunc i64 %v3 to i32
  %v5 = icmp ugt i64 %v2, 4294967296
  %v6 = select i1 %v5, i32 %v4, i32 0
  ret i32 %v6
}

define i32 @product_9(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ult i64 %v2, 4294967295
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i32 @product_10(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = and i64 %v2, 255
  %v4 = trunc i64 %v3 to i32
  %v5 = icmp ult i64 %v2, 4294967295
  %v6 = select i1 %v5, i32 %v4, i32 0
  ret i32 %v6
}

define i32 @product_11(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = trunc i64 %v2 to i32
  %v4 = icmp ult i64 %v2, 4294967296
  %v5 = select i1 %v4, i32 %v3, i32 0
  ret i32 %v5
}

define i32 @product_12(i32 %x, i32 %y) {
  %v0 = zext i32 %x to i64
  %v1 = zext i32 %y to i64
  %v2 = mul i64 %v0, %v1
  %v3 = and i64 %v2, 255
  %v4 = trunc i64 %v3 to i32
  %v5 = icmp ult i64 %v2, 4294967296
  %v6 = select i1 %v5, i32 %v4, i32 0
  ret i32 %v6
}

define i1 @product_13(i32 %x, i32 %y) {
  %v0 = udiv i32 -1, %x
  %v1 = icmp ult i32 %v0, %y
  ret i1 %v1
}

define i1 @product_14(i32 %x, i32 %y) {
  %v0 = udiv i32 -1, %x
  %v1 = icmp uge i32 %v0, %y
  ret i1 %v1
}

define i1 @product_15(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = udiv i32 %v0, %x
  %v2 = icmp eq i32 %v1, %y
  ret i1 %v2
}

define i1 @product_16(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  call void (...) @ext.use(i32 %v0)
  %v2 = udiv i32 %v0, %x
  %v3 = icmp eq i32 %v2, %y
  ret i1 %v3
}

define i1 @product_17(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = sdiv i32 %v0, %x
  %v2 = icmp eq i32 %v1, %y
  ret i1 %v2
}

define i1 @product_18(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  call void (...) @ext.use(i32 %v0)
  %v2 = sdiv i32 %v0, %x
  %v3 = icmp eq i32 %v2, %y
  ret i1 %v3
}

define i1 @product_19(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = udiv i32 %v0, %x
  %v2 = icmp ne i32 %v1, %y
  ret i1 %v2
}

define i1 @product_20(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  call void (...) @ext.use(i32 %v0)
  %v2 = udiv i32 %v0, %x
  %v3 = icmp ne i32 %v2, %y
  ret i1 %v3
}

define i1 @product_21(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = sdiv i32 %v0, %x
  %v2 = icmp ne i32 %v1, %y
  ret i1 %v2
}

define i1 @product_22(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  call void (...) @ext.use(i32 %v0)
  %v2 = sdiv i32 %v0, %x
  %v3 = icmp ne i32 %v2, %y
  ret i1 %v3
}

define i32 @product_23(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_24(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_25(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_26(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_27(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_28(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_29(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_30(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_31(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_32(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_33(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_34(i32 %x) {
  %v0 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_35(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_36(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_37(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_38(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_39(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 0
  ret i32 %v2
}

define i1 @product_40(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define i32 @product_41(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_42(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_43(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_44(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_45(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_46(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_47(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_48(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_49(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_50(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_51(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_52(i32 %x) {
  %v0 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_53(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_54(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_55(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_56(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_57(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 0
  ret i32 %v2
}

define i1 @product_58(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define i32 @product_59(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_60(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_61(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_62(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_63(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_64(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_65(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_66(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_67(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_68(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_69(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_70(i32 %x) {
  %v0 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_71(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_72(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_73(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_74(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_75(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 0
  ret i32 %v2
}

define i1 @product_76(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define i32 @product_77(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_78(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_79(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_80(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_81(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_82(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_83(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_84(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_85(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_86(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_87(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_88(i32 %x) {
  %v0 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_89(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_90(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_91(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_92(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_93(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 0
  ret i32 %v2
}

define i1 @product_94(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define i32 @product_95(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_96(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_97(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_98(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_99(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_100(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_101(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_102(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_103(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_104(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_105(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_106(i32 %x) {
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_107(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_108(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_109(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_110(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_111(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 0
  ret i32 %v2
}

define i1 @product_112(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 1
  ret i1 %v2
}

define i32 @product_113(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_114(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 0)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_115(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_116(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_117(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_118(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 -1)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_119(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_120(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 2)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_121(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_122(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 8)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_123(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 0
  ret i32 %v1
}

define i1 @product_124(i32 %x) {
  %v0 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 5, i32 %x)
  %v1 = extractvalue { i32, i1 } %v0, 1
  ret i1 %v1
}

define i32 @product_125(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_126(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = and i32 %y, 255
  %v2 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_127(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 0
  ret i32 %v3
}

define i1 @product_128(i32 %x, i32 %y) {
  %v0 = or i32 %x, -2147483648
  %v1 = or i32 %y, -2147483648
  %v2 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 %v1)
  %v3 = extractvalue { i32, i1 } %v2, 1
  ret i1 %v3
}

define i32 @product_129(i32 %x) {
  %v0 = add nuw nsw i32 %x, 3
  %v1 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 4)
  %v2 = extractvalue { i32, i1 } %v1, 0
  ret i32 %v2
}

define i1 @product_130(i32 %x) {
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

define float @class_8(float %f, float %g) {
  %v0 = fmul float %f, %f
  %v1 = call float @llvm.copysign.f32(float %v0, float %g)
  ret float %v1
}

define float @class_9(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = call float @llvm.copysign.f32(float %v0, float %g)
  ret float %v1
}

define float @class_10(float %f, float %g) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = call float @llvm.copysign.f32(float %v0, float %g)
  ret float %v1
}

define float @class_11(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_12(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_13(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_14(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_15(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_16(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_17(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan float %v1, 0.0
  ret float %v2
}

define float @class_18(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan float %v1, %g
  ret float %v2
}

define float @class_19(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan float %v1, -0.0
  ret float %v2
}

define float @class_20(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_21(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_22(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_23(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_24(i1 %c, float %g) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_25(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_26(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan float %v0, 0.0
  ret float %v1
}

define float @class_27(i1 %c, float %g) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan float %v0, %g
  ret float %v1
}

define float @class_28(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan float %v0, -0.0
  ret float %v1
}

define float @class_29(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul ninf float %v0, 0.0
  ret float %v1
}

define float @class_30(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul ninf float %v0, %g
  ret float %v1
}

define float @class_31(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul ninf float %v0, -0.0
  ret float %v1
}

define float @class_32(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul ninf float %v0, 0.0
  ret float %v1
}

define float @class_33(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul ninf float %v0, %g
  ret float %v1
}

define float @class_34(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul ninf float %v0, -0.0
  ret float %v1
}

define float @class_35(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul ninf float %v1, 0.0
  ret float %v2
}

define float @class_36(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul ninf float %v1, %g
  ret float %v2
}

define float @class_37(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul ninf float %v1, -0.0
  ret float %v2
}

define float @class_38(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul ninf float %v0, 0.0
  ret float %v1
}

define float @class_39(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul ninf float %v0, %g
  ret float %v1
}

define float @class_40(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul ninf float %v0, -0.0
  ret float %v1
}

define float @class_41(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul ninf float %v0, 0.0
  ret float %v1
}

define float @class_42(i1 %c, float %g) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul ninf float %v0, %g
  ret float %v1
}

define float @class_43(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul ninf float %v0, -0.0
  ret float %v1
}

define float @class_44(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul ninf float %v0, 0.0
  ret float %v1
}

define float @class_45(i1 %c, float %g) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul ninf float %v0, %g
  ret float %v1
}

define float @class_46(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul ninf float %v0, -0.0
  ret float %v1
}

define float @class_47(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan ninf nsz float %v0, 0.0
  ret float %v1
}

define float @class_48(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan ninf nsz float %v0, %g
  ret float %v1
}

define float @class_49(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF0000000000000, float %f
  %v1 = fmul nnan ninf nsz float %v0, -0.0
  ret float %v1
}

define float @class_50(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan ninf nsz float %v0, 0.0
  ret float %v1
}

define float @class_51(i1 %c, float %f, float %g) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan ninf nsz float %v0, %g
  ret float %v1
}

define float @class_52(i1 %c, float %f) {
  %v0 = select i1 %c, float 0x7FF8000000000000, float %f
  %v1 = fmul nnan ninf nsz float %v0, -0.0
  ret float %v1
}

define float @class_53(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan ninf nsz float %v1, 0.0
  ret float %v2
}

define float @class_54(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan ninf nsz float %v1, %g
  ret float %v2
}

define float @class_55(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fneg float %v0
  %v2 = fmul nnan ninf nsz float %v1, -0.0
  ret float %v2
}

define float @class_56(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan ninf nsz float %v0, 0.0
  ret float %v1
}

define float @class_57(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan ninf nsz float %v0, %g
  ret float %v1
}

define float @class_58(float %f) {
  %v0 = call float @llvm.copysign.f32(float %f, float -1.0)
  %v1 = fmul nnan ninf nsz float %v0, -0.0
  ret float %v1
}

define float @class_59(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan ninf nsz float %v0, 0.0
  ret float %v1
}

define float @class_60(i1 %c, float %g) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan ninf nsz float %v0, %g
  ret float %v1
}

define float @class_61(i1 %c) {
  %v0 = uitofp i1 %c to float
  %v1 = fmul nnan ninf nsz float %v0, -0.0
  ret float %v1
}

define float @class_62(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan ninf nsz float %v0, 0.0
  ret float %v1
}

define float @class_63(i1 %c, float %g) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan ninf nsz float %v0, %g
  ret float %v1
}

define float @class_64(i1 %c) {
  %v0 = select i1 %c, float 1.0, float -1.0
  %v1 = fmul nnan ninf nsz float %v0, -0.0
  ret float %v1
}

define i1 @class_65(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @class_66(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 96)
  ret i1 %v1
}

define i1 @class_67(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 516)
  ret i1 %v1
}

define i1 @class_68(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @class_69(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 60)
  ret i1 %v1
}

define i1 @class_70(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 927)
  ret i1 %v1
}

define i1 @class_71(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 240)
  ret i1 %v1
}

define i1 @class_72(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 512)
  ret i1 %v1
}

define i1 @class_73(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 519)
  ret i1 %v1
}

define i1 @class_74(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 783)
  ret i1 %v1
}

define i1 @class_75(float %f) {
  %v0 = fneg float %f
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1020)
  ret i1 %v1
}

define i1 @class_76(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @class_77(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 96)
  ret i1 %v1
}

define i1 @class_78(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 516)
  ret i1 %v1
}

define i1 @class_79(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @class_80(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 60)
  ret i1 %v1
}

define i1 @class_81(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 927)
  ret i1 %v1
}

define i1 @class_82(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 240)
  ret i1 %v1
}

define i1 @class_83(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 512)
  ret i1 %v1
}

define i1 @class_84(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 519)
  ret i1 %v1
}

define i1 @class_85(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 783)
  ret i1 %v1
}

define i1 @class_86(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1020)
  ret i1 %v1
}

define i1 @class_87(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @class_88(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 96)
  ret i1 %v1
}

define i1 @class_89(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 516)
  ret i1 %v1
}

define i1 @class_90(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @class_91(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 60)
  ret i1 %v1
}

define i1 @class_92(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 927)
  ret i1 %v1
}

define i1 @class_93(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 240)
  ret i1 %v1
}

define i1 @class_94(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 512)
  ret i1 %v1
}

define i1 @class_95(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 519)
  ret i1 %v1
}

define i1 @class_96(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 783)
  ret i1 %v1
}

define i1 @class_97(i32 %x) {
  %v0 = uitofp i32 %x to float
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1020)
  ret i1 %v1
}

define i1 @class_98(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  ret i1 %v0
}

define i1 @class_99(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 96)
  ret i1 %v0
}

define i1 @class_100(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 516)
  ret i1 %v0
}

define i1 @class_101(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 504)
  ret i1 %v0
}

define i1 @class_102(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 60)
  ret i1 %v0
}

define i1 @class_103(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 927)
  ret i1 %v0
}

define i1 @class_104(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 240)
  ret i1 %v0
}

define i1 @class_105(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 512)
  ret i1 %v0
}

define i1 @class_106(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 519)
  ret i1 %v0
}

define i1 @class_107(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 783)
  ret i1 %v0
}

define i1 @class_108(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 1020)
  ret i1 %v0
}

define i1 @class_109(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_110(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_111(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp oeq float %f, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_112(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_113(float %f, float %g) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp ord float %g, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_114(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_115(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_116(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp oeq float %f, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_117(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_118(float %f, float %g) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp ord float %g, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_119(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_120(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp une float %v0, 0x7FF0000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_121(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp oeq float %f, 0.0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_122(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ult float %v0, 0x3810000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_123(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_124(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_125(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_126(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp oeq float %f, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_127(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_128(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp ord float %g, 0.0
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_129(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_130(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_131(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp oeq float %f, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_132(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_133(float %f, float %g) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp ord float %g, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_134(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_135(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_136(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp oeq float %f, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_137(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_138(float %f, float %g) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp ord float %g, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_139(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_140(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp une float %v0, 0x7FF0000000000000
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_141(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp oeq float %f, 0.0
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_142(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ult float %v0, 0x3810000000000000
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_143(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ord float %g, 0.0
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_144(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_145(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_146(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp oeq float %f, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_147(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_148(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp ord float %g, 0.0
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_149(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_150(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_151(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp oeq float %f, 0.0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_152(float %f) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_153(float %f, float %g) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %f, i32 264)
  %v1 = fcmp ord float %g, 0.0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_154(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_155(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_156(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp oeq float %f, 0.0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_157(float %f) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_158(float %f, float %g) {
  %v0 = fcmp ord float %f, 0.0
  %v1 = fcmp ord float %g, 0.0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_159(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_160(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp une float %v0, 0x7FF0000000000000
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_161(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp oeq float %f, 0.0
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_162(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ult float %v0, 0x3810000000000000
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_163(float %f, float %g) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  %v2 = fcmp ord float %g, 0.0
  %v3 = xor i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_164(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call i1 @llvm.is.fpclass.f32(float %f, i32 3)
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_165(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_166(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp oeq float %f, 0.0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_167(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = call float @llvm.fabs.f32(float %f)
  %v2 = fcmp ult float %v1, 0x3810000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @class_168(float %f, float %g) {
  %v0 = fcmp uno float %f, %g
  %v1 = fcmp ord float %g, 0.0
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @class_169(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_170(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = and i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_171(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_172(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_173(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ueq float %v0, 0x7FF0000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_174(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fneg float %v0
  %v3 = fcmp ult float %v2, 1.0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_175(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_176(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_177(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_178(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = and i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_179(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_180(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_181(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_182(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = and i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_183(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_184(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_185(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ueq float %v0, 0x7FF0000000000000
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_186(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fneg float %v0
  %v3 = fcmp ult float %v2, 1.0
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_187(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_188(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_189(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_190(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = and i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_191(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_192(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_193(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_194(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = or i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_195(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_196(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_197(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ueq float %v0, 0x7FF0000000000000
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_198(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fneg float %v0
  %v3 = fcmp ult float %v2, 1.0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_199(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_200(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_201(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_202(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = or i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_203(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_204(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp ord float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_205(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_206(float %f) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = or i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_207(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_208(float %f, float %g, i1 %c) {
  %v0 = fneg float %f
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_209(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ueq float %v0, 0x7FF0000000000000
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @class_210(float %f) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fneg float %v0
  %v3 = fcmp ult float %v2, 1.0
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_211(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_212(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.fabs.f32(float %f)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_213(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fcmp ueq float %v2, 0x7FF0000000000000
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_214(float %f, float %g) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = call float @llvm.fabs.f32(float %f)
  %v3 = fneg float %v2
  %v4 = fcmp ult float %v3, 1.0
  %v5 = or i1 %v1, %v4
  ret i1 %v5
}

define i1 @class_215(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp ord float %g, 0.0
  %v3 = and i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_216(float %f, float %g, i1 %c) {
  %v0 = call float @llvm.copysign.f32(float %f, float %g)
  %v1 = fcmp uno float %v0, 0.0
  %v2 = fcmp uno float %g, 0.0
  %v3 = or i1 %c, %v2
  %v4 = or i1 %v1, %v3
  ret i1 %v4
}

define i1 @class_217(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_218(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_219(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_220(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_221(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_222(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_223(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_224(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_225(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_226(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_227(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_228(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_229(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_230(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_231(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_232(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_233(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_234(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_235(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp olt double %v0, 0.0
  ret i1 %v1
}

define i1 @class_236(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp olt double %v0, 1.5
  ret i1 %v1
}

define i1 @class_237(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp olt double %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_238(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp olt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_239(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp olt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_240(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp olt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_241(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_242(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_243(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_244(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_245(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_246(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_247(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_248(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_249(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_250(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_251(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_252(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_253(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_254(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_255(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_256(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_257(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_258(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_259(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp oge double %v0, 0.0
  ret i1 %v1
}

define i1 @class_260(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp oge double %v0, 1.5
  ret i1 %v1
}

define i1 @class_261(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp oge double %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_262(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp oge float %v0, 0.0
  ret i1 %v1
}

define i1 @class_263(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp oge float %v0, 1.5
  ret i1 %v1
}

define i1 @class_264(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp oge float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_265(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_266(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_267(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_268(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_269(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_270(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_271(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_272(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_273(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_274(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_275(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_276(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_277(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_278(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_279(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_280(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_281(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_282(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_283(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp ugt double %v0, 0.0
  ret i1 %v1
}

define i1 @class_284(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp ugt double %v0, 1.5
  ret i1 %v1
}

define i1 @class_285(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp ugt double %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_286(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp ugt float %v0, 0.0
  ret i1 %v1
}

define i1 @class_287(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp ugt float %v0, 1.5
  ret i1 %v1
}

define i1 @class_288(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp ugt float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_289(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_290(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_291(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_292(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_293(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_294(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_295(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_296(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_297(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_298(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_299(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_300(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_301(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_302(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_303(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_304(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_305(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_306(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_307(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp oeq double %v0, 0.0
  ret i1 %v1
}

define i1 @class_308(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp oeq double %v0, 1.5
  ret i1 %v1
}

define i1 @class_309(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp oeq double %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_310(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp oeq float %v0, 0.0
  ret i1 %v1
}

define i1 @class_311(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp oeq float %v0, 1.5
  ret i1 %v1
}

define i1 @class_312(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp oeq float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_313(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_314(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_315(double %u) {
  %v0 = fptrunc double %u to float
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_316(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_317(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_318(float %f, float %g) {
  %v0 = fsub float %f, %g
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_319(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_320(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_321(float %f, float %g) {
  %v0 = fsub nnan ninf float %f, %g
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_322(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_323(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_324(float %f) {
  %v0 = call float @llvm.sqrt.f32(float %f)
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_325(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_326(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_327(float %f) {
  %v0 = fdiv ninf float 2.0, %f
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_328(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_329(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_330(float %f) {
  %v0 = call float @llvm.floor.f32(float %f)
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_331(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp ule double %v0, 0.0
  ret i1 %v1
}

define i1 @class_332(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp ule double %v0, 1.5
  ret i1 %v1
}

define i1 @class_333(float %f) {
  %v0 = fpext float %f to double
  %v1 = fcmp ule double %v0, 0x47EFFFFFE0000000
  ret i1 %v1
}

define i1 @class_334(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp ule float %v0, 0.0
  ret i1 %v1
}

define i1 @class_335(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp ule float %v0, 1.5
  ret i1 %v1
}

define i1 @class_336(float %f) {
  %v0 = call float @llvm.canonicalize.f32(float %f)
  %v1 = fcmp ule float %v0, 0x47EFFFFFE0000000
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

define float @sum_5(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_6(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_7(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_8(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_9(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_10(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_11(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_12(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_13(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_14(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_15(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_16(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_17(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_18(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_19(float %f, float %g) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_20(float %f, float %g) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_21(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_22(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_23(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_24(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fadd reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_25(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fadd reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_26(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_27(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_28(float %f) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_29(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_30(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, 3.0
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fsub reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_31(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_32(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_33(float %f) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_34(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_35(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, 1.5
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fsub reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_36(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_37(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_38(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_39(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_40(float %f, float %g) {
  %v0 = fsub reassoc nsz float %f, %g
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fsub reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_41(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_42(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_43(float %f) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_44(float %f, float %g) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_45(float %f, float %g) {
  %v0 = fneg reassoc nsz float %f
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fsub reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_46(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fsub reassoc nsz float %v0, %f
  ret float %v1
}

define float @sum_47(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, -2.0
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_48(float %f) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fsub reassoc nsz float 2.5, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_49(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %g, %f
  %v2 = fsub reassoc nsz float %v0, %v1
  ret float %v2
}

define float @sum_50(float %f, float %g) {
  %v0 = fadd reassoc nsz float %f, %f
  %v1 = fadd reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fsub reassoc nsz float %v0, %v2
  ret float %v3
}

define float @sum_51(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, 2.0
  %v2 = fadd reassoc nsz float %v1, %g
  %v3 = fmul reassoc nsz float %v2, %g
  %v4 = fadd reassoc nsz float %v0, %v3
  ret float %v4
}

define float @sum_52(float %f, float %g) {
  %v0 = fmul reassoc nsz float %f, %f
  %v1 = fmul reassoc nsz float %f, %g
  %v2 = fmul reassoc nsz float %v1, 2.0
  %v3 = fmul reassoc nsz float %g, %g
  %v4 = fadd reassoc nsz float %v2, %v3
  %v5 = fadd reassoc nsz float %v0, %v4
  ret float %v5
}

define float @sum_53(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float 1.0, %v0
  %v2 = fmul fast float %v1, %v1
  %v3 = fdiv fast float %f, %v0
  %v4 = fadd float %v2, %v3
  ret float %v4
}

define float @sum_54(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float 1.0, %v0
  %v2 = fdiv fast float -1.0, %v0
  %v3 = fmul fast float %v1, %v2
  %v4 = fdiv fast float %f, %v0
  %v5 = fadd float %v3, %v4
  ret float %v5
}

define float @sum_55(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float -1.0, %v0
  %v2 = fdiv fast float 1.0, %v0
  %v3 = fmul fast float %v1, %v2
  %v4 = fdiv fast float %f, %v0
  %v5 = fadd float %v3, %v4
  ret float %v5
}

define float @sum_56(float %f) {
  %v0 = call fast float @llvm.sqrt.f32(float %f)
  %v1 = fdiv fast float -1.0, %v0
  %v2 = fmul fast float %v1, %v1
  %v3 = fdiv fast float %f, %v0
  %v4 = fadd float %v2, %v3
  ret float %v4
}

define float @sum_57(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_58(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_59(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fmul fast float %f, %g
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_60(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_61(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_62(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fmul fast float %v0, %v2
  ret float %v3
}

define float @sum_63(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_64(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_65(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fmul fast float %f, %g
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_66(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_67(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_68(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fmul fast float %v0, %v2
  ret float %v3
}

define float @sum_69(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_70(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_71(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fmul fast float %f, %g
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_72(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_73(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_74(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fmul fast float %v0, %v2
  ret float %v3
}

define float @sum_75(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fmul fast float %v0, %f
  ret float %v1
}

define float @sum_76(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_77(float %f, float %g) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fmul fast float %f, %g
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_78(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_79(float %f, float %g) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fmul fast float %v0, %v1
  ret float %v2
}

define float @sum_80(float %f, float %g) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fmul fast float %v0, %v2
  ret float %v3
}

define float @sum_81(float %g, float %f) {
  %v0 = fmul fast float %g, %f
  ret float %v0
}

define float @sum_82(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_83(float %f, float %g) {
  %v0 = fmul fast float %f, %g
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_84(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_85(float %g) {
  %v0 = call fast float @llvm.exp2.f32(float %g)
  %v1 = fmul fast float %g, %v0
  ret float %v1
}

define float @sum_86(float %f, float %g) {
  %v0 = fdiv fast float %f, %g
  %v1 = call fast float @llvm.sqrt.f32(float %v0)
  %v2 = fmul fast float %g, %v1
  ret float %v2
}

define float @sum_87(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_88(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_89(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fmul fast float %f, %g
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_90(float %f, i32 %x) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_91(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_92(float %f, i32 %x, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 %x)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fdiv fast float %v0, %v2
  ret float %v3
}

define float @sum_93(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_94(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_95(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fmul fast float %f, %g
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_96(float %f) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_97(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_98(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 5)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fdiv fast float %v0, %v2
  ret float %v3
}

define float @sum_99(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_100(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_101(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fmul fast float %f, %g
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_102(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_103(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_104(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float %g)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fdiv fast float %v0, %v2
  ret float %v3
}

define float @sum_105(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fdiv fast float %v0, %f
  ret float %v1
}

define float @sum_106(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_107(float %f, float %g) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fmul fast float %f, %g
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_108(float %f) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_109(float %f, float %g) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = call fast float @llvm.exp2.f32(float %g)
  %v2 = fdiv fast float %v0, %v1
  ret float %v2
}

define float @sum_110(float %f, float %g) {
  %v0 = call fast float @llvm.exp.f32(float %f)
  %v1 = fdiv fast float %f, %g
  %v2 = call fast float @llvm.sqrt.f32(float %v1)
  %v3 = fdiv fast float %v0, %v2
  ret float %v3
}

define float @sum_111(float %g, float %f) {
  %v0 = fdiv fast float %g, %f
  ret float %v0
}

define float @sum_112(float %f, float %g) {
  %v0 = call fast float @llvm.powi.f32.i32(float %f, i32 3)
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_113(float %f, float %g) {
  %v0 = fmul fast float %f, %g
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_114(float %f, float %g) {
  %v0 = call fast float @llvm.pow.f32(float %f, float 2.5)
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_115(float %g) {
  %v0 = call fast float @llvm.exp2.f32(float %g)
  %v1 = fdiv fast float %g, %v0
  ret float %v1
}

define float @sum_116(float %f, float %g) {
  %v0 = fdiv fast float %f, %g
  %v1 = call fast float @llvm.sqrt.f32(float %v0)
  %v2 = fdiv fast float %g, %v1
  ret float %v2
}

define <4 x i32> @lanes_1(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v2 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> %v1)
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_2(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_3(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> splat (i32 7))
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_4(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v2 = call <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32> %v0, <4 x i32> %v1)
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_5(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32> %v0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_6(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 poison, i32 0>
  %v1 = call <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32> %v0, <4 x i32> splat (i32 7))
  ret <4 x i32> %v1
}

define <2 x float> @lanes_7(<4 x float> %vf, <4 x float> %vg) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %vg, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fma.v2f32(<2 x float> %v0, <2 x float> %v1, <2 x float> %v1)
  ret <2 x float> %v2
}

define <2 x float> @lanes_8(<4 x float> %vf, <4 x float> %vg) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %vg, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fma.v2f32(<2 x float> %v0, <2 x float> splat (float 2.0), <2 x float> %v1)
  ret <2 x float> %v2
}

define <2 x float> @lanes_9(<4 x float> %vf, <4 x float> %vg) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %vg, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %v0, <2 x float> %v1, <2 x float> %v1)
  ret <2 x float> %v2
}

define <2 x float> @lanes_10(<4 x float> %vf, <4 x float> %vg) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %vg, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %v0, <2 x float> splat (float 2.0), <2 x float> %v1)
  ret <2 x float> %v2
}

define <4 x i32> @lanes_11(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_12(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x i32> @lanes_13(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x i1> @lanes_14(i32 %x, i32 %y) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %y, i64 2
  %v2 = icmp ult <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i1> %v2, <4 x i1> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i1> %v3
}

define <2 x i1> @lanes_15(i32 %x, i32 %y) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %y, i64 2
  %v2 = icmp ult <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i1> %v2, <4 x i1> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i1> %v3
}

define <4 x i1> @lanes_16(i32 %x, i32 %y) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %y, i64 2
  %v2 = icmp ult <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i1> %v2, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i1> %v3
}

define <4 x i64> @lanes_17(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 1
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i64> %v2
}

define <2 x i64> @lanes_18(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 1
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i64> %v2
}

define <4 x i64> @lanes_19(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 1
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i64> %v2
}

define <4 x i32> @lanes_20(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 1), i32 %x, i64 1
  %v1 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_21(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 1), i32 %x, i64 1
  %v1 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x i32> @lanes_22(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 1), i32 %x, i64 1
  %v1 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x float> @lanes_23(float %f) {
  %v0 = insertelement <4 x float> poison, float %f, i64 3
  %v1 = fneg <4 x float> %v0
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x float> %v2
}

define <2 x float> @lanes_24(float %f) {
  %v0 = insertelement <4 x float> poison, float %f, i64 3
  %v1 = fneg <4 x float> %v0
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x float> %v2
}

define <4 x float> @lanes_25(float %f) {
  %v0 = insertelement <4 x float> poison, float %f, i64 3
  %v1 = fneg <4 x float> %v0
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x float> %v2
}

define <4 x float> @lanes_26(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = shl nuw <4 x i32> %v0, splat (i32 2)
  %v2 = sitofp <4 x i32> %v1 to <4 x float>
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x float> %v3
}

define <2 x float> @lanes_27(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = shl nuw <4 x i32> %v0, splat (i32 2)
  %v2 = sitofp <4 x i32> %v1 to <4 x float>
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x float> %v3
}

define <4 x float> @lanes_28(i32 %x) {
  %v0 = insertelement <4 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = shl nuw <4 x i32> %v0, splat (i32 2)
  %v2 = sitofp <4 x i32> %v1 to <4 x float>
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x float> %v3
}

define <4 x i32> @lanes_29(<4 x i32> %v, i32 %x, <4 x i1> %m, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 0
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_30(<4 x i32> %v, i32 %x, <4 x i1> %m, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 0
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x i32> @lanes_31(<4 x i32> %v, i32 %x, <4 x i1> %m, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 0
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_32(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 3
  %v1 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %v0, i1 true)
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_33(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 3
  %v1 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %v0, i1 true)
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x i32> @lanes_34(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 %x, i64 3
  %v1 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %v0, i1 true)
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x float> @lanes_35(i64 %i) {
  %v0 = insertelement <2 x i64> splat (i64 0), i64 %i, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x float> %v2
}

define <2 x float> @lanes_36(i64 %i) {
  %v0 = insertelement <2 x i64> splat (i64 0), i64 %i, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x float> %v2
}

define <4 x float> @lanes_37(i64 %i) {
  %v0 = insertelement <2 x i64> splat (i64 0), i64 %i, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = shufflevector <4 x float> %v1, <4 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x float> %v2
}

define <4 x i64> @lanes_38(i32 %x) {
  %v0 = insertelement <8 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = bitcast <8 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i64> %v2
}

define <2 x i64> @lanes_39(i32 %x) {
  %v0 = insertelement <8 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = bitcast <8 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i64> %v2
}

define <4 x i64> @lanes_40(i32 %x) {
  %v0 = insertelement <8 x i32> splat (i32 0), i32 %x, i64 1
  %v1 = bitcast <8 x i32> %v0 to <4 x i64>
  %v2 = shufflevector <4 x i64> %v1, <4 x i64> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i64> %v2
}

define <4 x i32> @lanes_41(<8 x i16> %vh, i16 %h) {
  %v0 = insertelement <8 x i16> %vh, i16 %h, i64 7
  %v1 = bitcast <8 x i16> %v0 to <4 x i32>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v2
}

define <2 x i32> @lanes_42(<8 x i16> %vh, i16 %h) {
  %v0 = insertelement <8 x i16> %vh, i16 %h, i64 7
  %v1 = bitcast <8 x i16> %v0 to <4 x i32>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 2, i32 poison>
  ret <2 x i32> %v2
}

define <4 x i32> @lanes_43(<8 x i16> %vh, i16 %h) {
  %v0 = insertelement <8 x i16> %vh, i16 %h, i64 7
  %v1 = bitcast <8 x i16> %v0 to <4 x i32>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_44(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %t, i64 2
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_45(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %t, i64 2
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_46(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %v, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_47(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %v, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_48(<4 x i32> %t, <4 x i32> %v, i32 %x) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_49(<4 x i32> %t, <4 x i32> %v, i32 %x) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_50(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 9, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_51(<4 x i32> %t, <4 x i32> %v) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 9, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_52(<4 x i32> %t, <4 x i32> %v, float %f) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = bitcast float %f to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_53(<4 x i32> %t, <4 x i32> %v, float %f) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = bitcast float %f to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_54(<4 x i32> %t, <4 x i32> %v, i1 %c) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = zext i1 %c to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_55(<4 x i32> %t, <4 x i32> %v, i1 %c) {
  %v0 = extractelement <4 x i32> %t, i64 0
  %v1 = insertelement <4 x i32> %v, i32 %v0, i64 1
  %v2 = zext i1 %c to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_56(<4 x i32> %t, <4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = extractelement <4 x i32> %t, i64 2
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_57(<4 x i32> %t, <4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = extractelement <4 x i32> %t, i64 2
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_58(<4 x i32> %t, <4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = extractelement <4 x i32> %v, i64 1
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_59(<4 x i32> %t, <4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = extractelement <4 x i32> %v, i64 1
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_60(<4 x i32> %t, <4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = insertelement <4 x i32> %v2, i32 %x, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_61(<4 x i32> %t, <4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = insertelement <4 x i32> %v2, i32 %x, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_62(<4 x i32> %t, <4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = insertelement <4 x i32> %v2, i32 9, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_63(<4 x i32> %t, <4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = insertelement <4 x i32> %v2, i32 9, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_64(<4 x i32> %t, <4 x i32> %v, float %f) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = bitcast float %f to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_65(<4 x i32> %t, <4 x i32> %v, float %f) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = bitcast float %f to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_66(<4 x i32> %t, <4 x i32> %v, i1 %c) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = zext i1 %c to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_67(<4 x i32> %t, <4 x i32> %v, i1 %c) {
  %v0 = shufflevector <4 x i32> %t, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = extractelement <2 x i32> %v0, i64 0
  %v2 = insertelement <4 x i32> %v, i32 %v1, i64 1
  %v3 = zext i1 %c to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_68(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_69(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_70(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_71(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_72(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_73(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_74(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_75(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_76(<4 x i32> %v, float %f) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_77(<4 x i32> %v, float %f) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_78(<4 x i32> %v, i1 %c) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_79(<4 x i32> %v, i1 %c) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_80(i32 %x, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = extractelement <4 x i32> %t, i64 2
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_81(i32 %x, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = extractelement <4 x i32> %t, i64 2
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_82(i32 %x, <4 x i32> %v) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = extractelement <4 x i32> %v, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_83(i32 %x, <4 x i32> %v) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = extractelement <4 x i32> %v, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_84(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_85(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_86(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = insertelement <4 x i32> %v1, i32 9, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_87(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = insertelement <4 x i32> %v1, i32 9, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_88(i32 %x, float %f) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = bitcast float %f to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_89(i32 %x, float %f) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = bitcast float %f to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_90(i32 %x, i1 %c) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = zext i1 %c to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_91(i32 %x, i1 %c) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 0, i32 poison>
  %v2 = zext i1 %c to i32
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_92(i32 %x, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = extractelement <4 x i32> %t, i64 2
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_93(i32 %x, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = extractelement <4 x i32> %t, i64 2
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_94(i32 %x, <4 x i32> %v) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = extractelement <4 x i32> %v, i64 1
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_95(i32 %x, <4 x i32> %v) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = extractelement <4 x i32> %v, i64 1
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_96(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = insertelement <4 x i32> %v2, i32 %x, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_97(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = insertelement <4 x i32> %v2, i32 %x, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_98(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = insertelement <4 x i32> %v2, i32 9, i64 1
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_99(i32 %x) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = insertelement <4 x i32> %v2, i32 9, i64 3
  ret <4 x i32> %v3
}

define <4 x i32> @lanes_100(i32 %x, float %f) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = bitcast float %f to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_101(i32 %x, float %f) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = bitcast float %f to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_102(i32 %x, i1 %c) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = zext i1 %c to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 1
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_103(i32 %x, i1 %c) {
  %v0 = insertelement <4 x i32> poison, i32 %x, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  %v2 = insertelement <4 x i32> %v1, i32 %x, i64 2
  %v3 = zext i1 %c to i32
  %v4 = insertelement <4 x i32> %v2, i32 %v3, i64 3
  ret <4 x i32> %v4
}

define <4 x i32> @lanes_104(<4 x i32> %v, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_105(<4 x i32> %v, <4 x i32> %t) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_106(<4 x i32> %v) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_107(<4 x i32> %v) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_108(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_109(<4 x i32> %v, i32 %x) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_110(<4 x i32> %v) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_111(<4 x i32> %v) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_112(<4 x i32> %v, float %f) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_113(<4 x i32> %v, float %f) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_114(<4 x i32> %v, i1 %c) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_115(<4 x i32> %v, i1 %c) {
  %v0 = insertelement <4 x i32> %v, i32 5, i64 2
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_116(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_117(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_118(<4 x float> %vf, <4 x i32> %v) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_119(<4 x float> %vf, <4 x i32> %v) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_120(<4 x float> %vf, i32 %x) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_121(<4 x float> %vf, i32 %x) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_122(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_123(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_124(<4 x float> %vf, float %f) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_125(<4 x float> %vf, float %f) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_126(<4 x float> %vf, i1 %c) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_127(<4 x float> %vf, i1 %c) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_128(<4 x i1> %m, <4 x i32> %t) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_129(<4 x i1> %m, <4 x i32> %t) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_130(<4 x i1> %m, <4 x i32> %v) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_131(<4 x i1> %m, <4 x i32> %v) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_132(<4 x i1> %m, i32 %x) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_133(<4 x i1> %m, i32 %x) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_134(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_135(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_136(<4 x i1> %m, float %f) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_137(<4 x i1> %m, float %f) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_138(<4 x i1> %m, i1 %c) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_139(<4 x i1> %m, i1 %c) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_140(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_141(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_142(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_143(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_144(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_145(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_146(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_147(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_148(<4 x i32> %v, float %f) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_149(<4 x i32> %v, float %f) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_150(<4 x i32> %v, i1 %c) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_151(<4 x i32> %v, i1 %c) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 3>
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_152(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_153(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %t, i64 2
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_154(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_155(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %v, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_156(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_157(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = insertelement <4 x i32> %v0, i32 %x, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_158(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_159(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = insertelement <4 x i32> %v0, i32 9, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_160(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, float %f) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_161(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, float %f) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = bitcast float %f to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_162(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, i1 %c) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_163(<4 x i1> %m, <4 x i32> %v, <4 x i32> %t, i1 %c) {
  %v0 = select <4 x i1> %m, <4 x i32> %v, <4 x i32> %t
  %v1 = zext i1 %c to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 3
  ret <4 x i32> %v2
}

define i32 @lanes_164(i64 %i) {
  %v0 = insertelement <2 x i64> poison, i64 %i, i64 0
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i64 0
  ret i32 %v2
}

define i32 @lanes_165(i64 %i) {
  %v0 = insertelement <2 x i64> poison, i64 %i, i64 0
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i64 1
  ret i32 %v2
}

define i32 @lanes_166(i64 %i, i32 %x) {
  %v0 = insertelement <2 x i64> poison, i64 %i, i64 0
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i32 %x
  ret i32 %v2
}

define float @lanes_167(double %u) {
  %v0 = insertelement <2 x double> splat (double 0.0), double %u, i64 0
  %v1 = bitcast <2 x double> %v0 to <4 x float>
  %v2 = extractelement <4 x float> %v1, i64 0
  ret float %v2
}

define float @lanes_168(double %u) {
  %v0 = insertelement <2 x double> splat (double 0.0), double %u, i64 0
  %v1 = bitcast <2 x double> %v0 to <4 x float>
  %v2 = extractelement <4 x float> %v1, i64 1
  ret float %v2
}

define float @lanes_169(double %u, i32 %x) {
  %v0 = insertelement <2 x double> splat (double 0.0), double %u, i64 0
  %v1 = bitcast <2 x double> %v0 to <4 x float>
  %v2 = extractelement <4 x float> %v1, i32 %x
  ret float %v2
}

define i16 @lanes_170(i64 %i) {
  %v0 = bitcast i64 %i to <4 x i16>
  %v1 = extractelement <4 x i16> %v0, i64 0
  ret i16 %v1
}

define i16 @lanes_171(i64 %i) {
  %v0 = bitcast i64 %i to <4 x i16>
  %v1 = extractelement <4 x i16> %v0, i64 1
  ret i16 %v1
}

define i16 @lanes_172(i64 %i, i32 %x) {
  %v0 = bitcast i64 %i to <4 x i16>
  %v1 = extractelement <4 x i16> %v0, i32 %x
  ret i16 %v1
}

define float @lanes_173(i64 %i) {
  %v0 = bitcast i64 %i to <2 x float>
  %v1 = extractelement <2 x float> %v0, i64 0
  ret float %v1
}

define float @lanes_174(i64 %i) {
  %v0 = bitcast i64 %i to <2 x float>
  %v1 = extractelement <2 x float> %v0, i64 1
  ret float %v1
}

define float @lanes_175(i64 %i, i32 %x) {
  %v0 = bitcast i64 %i to <2 x float>
  %v1 = extractelement <2 x float> %v0, i32 %x
  ret float %v1
}

define i1 @lanes_176(<4 x i32> %v) {
  %v0 = icmp ult <4 x i32> %v, splat (i32 5)
  %v1 = extractelement <4 x i1> %v0, i64 0
  ret i1 %v1
}

define i1 @lanes_177(<4 x i32> %v) {
  %v0 = icmp ult <4 x i32> %v, splat (i32 5)
  %v1 = extractelement <4 x i1> %v0, i64 1
  ret i1 %v1
}

define i1 @lanes_178(<4 x i32> %v, i32 %x) {
  %v0 = icmp ult <4 x i32> %v, splat (i32 5)
  %v1 = extractelement <4 x i1> %v0, i32 %x
  ret i1 %v1
}

define float @lanes_179(<4 x float> %vf) {
  %v0 = fneg <4 x float> %vf
  %v1 = extractelement <4 x float> %v0, i64 0
  ret float %v1
}

define float @lanes_180(<4 x float> %vf) {
  %v0 = fneg <4 x float> %vf
  %v1 = extractelement <4 x float> %v0, i64 1
  ret float %v1
}

define float @lanes_181(<4 x float> %vf, i32 %x) {
  %v0 = fneg <4 x float> %vf
  %v1 = extractelement <4 x float> %v0, i32 %x
  ret float %v1
}

define i32 @lanes_182(i1 %c, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select i1 %c, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_183(i1 %c, <4 x i32> %v, <4 x i32> %t) {
  %v0 = select i1 %c, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v1
}

define i32 @lanes_184(i1 %c, <4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = select i1 %c, <4 x i32> %v, <4 x i32> %t
  %v1 = extractelement <4 x i32> %v0, i32 %x
  ret i32 %v1
}

define i64 @lanes_185(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, %t
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = extractelement <4 x i64> %v1, i64 0
  ret i64 %v2
}

define i64 @lanes_186(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, %t
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = extractelement <4 x i64> %v1, i64 1
  ret i64 %v2
}

define i64 @lanes_187(<4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = add <4 x i32> %v, %t
  %v1 = zext <4 x i32> %v0 to <4 x i64>
  %v2 = extractelement <4 x i64> %v1, i32 %x
  ret i64 %v2
}

define i32 @lanes_188(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> %t, <4 x i32> <i32 7, i32 poison, i32 1, i32 1>
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_189(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> %t, <4 x i32> <i32 7, i32 poison, i32 1, i32 1>
  %v1 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v1
}

define i32 @lanes_190(<4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> %t, <4 x i32> <i32 7, i32 poison, i32 1, i32 1>
  %v1 = extractelement <4 x i32> %v0, i32 %x
  ret i32 %v1
}

define i32 @lanes_191(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_192(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %v1 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v1
}

define i32 @lanes_193(<4 x i32> %v, i32 %x) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %v1 = extractelement <4 x i32> %v0, i32 %x
  ret i32 %v1
}

define i32 @lanes_194(<4 x i32> %v, <4 x i32> %t) {
  %v0 = udiv <4 x i32> %v, %t
  %v1 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v1
}

define i32 @lanes_195(<4 x i32> %v, <4 x i32> %t) {
  %v0 = udiv <4 x i32> %v, %t
  %v1 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v1
}

define i32 @lanes_196(<4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = udiv <4 x i32> %v, %t
  %v1 = extractelement <4 x i32> %v0, i32 %x
  ret i32 %v1
}

define i32 @lanes_197(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, %t
  call void (...) @ext.use(<4 x i32> %v0)
  %v2 = extractelement <4 x i32> %v0, i64 0
  ret i32 %v2
}

define i32 @lanes_198(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, %t
  call void (...) @ext.use(<4 x i32> %v0)
  %v2 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v2
}

define i32 @lanes_199(<4 x i32> %v, <4 x i32> %t, i32 %x) {
  %v0 = add <4 x i32> %v, %t
  call void (...) @ext.use(<4 x i32> %v0)
  %v2 = extractelement <4 x i32> %v0, i32 %x
  ret i32 %v2
}

define i32 @lanes_200(<4 x i32> %v) {
  %v0 = trunc <4 x i32> %v to <4 x i8>
  %v1 = shufflevector <4 x i8> %v0, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v2 = bitcast <4 x i8> %v1 to i32
  ret i32 %v2
}

define i32 @lanes_201(i32 %x, i1 %c, float %f) {
  %v0 = bitcast i32 %x to float
  %v1 = select i1 %c, float %v0, float %f
  %v2 = bitcast float %v1 to i32
  ret i32 %v2
}

define i32 @lanes_202(i32 %x, <4 x i32> %v, <4 x i32> %t) {
  %v0 = bitcast i32 %x to <2 x i16>
  %v1 = shufflevector <4 x i32> %v, <4 x i32> %t, <2 x i32> <i32 0, i32 4>
  %v2 = trunc <2 x i32> %v1 to <2 x i16>
  %v3 = xor <2 x i16> %v0, %v2
  %v4 = bitcast <2 x i16> %v3 to i32
  ret i32 %v4
}

define i32 @lanes_203(<4 x float> %vf) {
  %v0 = extractelement <4 x float> %vf, i64 1
  %v1 = bitcast float %v0 to i32
  ret i32 %v1
}

define i32 @lanes_204(float %f) {
  %v0 = insertelement <1 x float> poison, float %f, i64 0
  %v1 = bitcast <1 x float> %v0 to i32
  ret i32 %v1
}

define i32 @lanes_205(<16 x i8> %vb) {
  %v0 = icmp ult <16 x i8> %vb, splat (i8 9)
  %v1 = icmp ult <16 x i8> %vb, splat (i8 3)
  %v2 = shufflevector <16 x i1> %v0, <16 x i1> %v1, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v3 = bitcast <32 x i1> %v2 to i32
  ret i32 %v3
}

define <4 x float> @lanes_206(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %t, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_207(<4 x float> %vf, <4 x i1> %m, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_208(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = and <4 x i32> %v0, splat (i32 2147483647)
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_209(<4 x float> %vf, <4 x float> %vg) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast <4 x float> %vg to <4 x i32>
  %v2 = or <4 x i32> %v0, %v1
  %v3 = bitcast <4 x i32> %v2 to <4 x float>
  ret <4 x float> %v3
}

define <4 x float> @lanes_210(<16 x i8> %vb, <4 x i32> %t) {
  %v0 = bitcast <16 x i8> %vb to <4 x i32>
  %v1 = xor <4 x i32> %v0, %t
  %v2 = bitcast <4 x i32> %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_211(<4 x i64> %vi) {
  %v0 = bitcast <4 x i64> %vi to i256
  %v1 = trunc i256 %v0 to i128
  %v2 = bitcast i128 %v1 to <4 x float>
  ret <4 x float> %v2
}

define <4 x float> @lanes_212(<4 x float> %vf) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1 = bitcast <2 x float> %v0 to i64
  %v2 = zext i64 %v1 to i128
  %v3 = bitcast i128 %v2 to <4 x float>
  ret <4 x float> %v3
}

define <2 x i64> @lanes_213(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %t, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_214(<4 x float> %vf, <4 x i1> %m, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_215(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = and <4 x i32> %v0, splat (i32 2147483647)
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_216(<4 x float> %vf, <4 x float> %vg) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast <4 x float> %vg to <4 x i32>
  %v2 = or <4 x i32> %v0, %v1
  %v3 = bitcast <4 x i32> %v2 to <2 x i64>
  ret <2 x i64> %v3
}

define <2 x i64> @lanes_217(<16 x i8> %vb, <4 x i32> %t) {
  %v0 = bitcast <16 x i8> %vb to <4 x i32>
  %v1 = xor <4 x i32> %v0, %t
  %v2 = bitcast <4 x i32> %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_218(<4 x i64> %vi) {
  %v0 = bitcast <4 x i64> %vi to i256
  %v1 = trunc i256 %v0 to i128
  %v2 = bitcast i128 %v1 to <2 x i64>
  ret <2 x i64> %v2
}

define <2 x i64> @lanes_219(<4 x float> %vf) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1 = bitcast <2 x float> %v0 to i64
  %v2 = zext i64 %v1 to i128
  %v3 = bitcast i128 %v2 to <2 x i64>
  ret <2 x i64> %v3
}

define <16 x i8> @lanes_220(<4 x float> %vf, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %t, <4 x i32> <i32 1, i32 4, i32 2, i32 7>
  %v2 = bitcast <4 x i32> %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define <16 x i8> @lanes_221(<4 x float> %vf, <4 x i1> %m, <4 x i32> %t) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = select <4 x i1> %m, <4 x i32> %v0, <4 x i32> %t
  %v2 = bitcast <4 x i32> %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define <16 x i8> @lanes_222(<4 x float> %vf) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = and <4 x i32> %v0, splat (i32 2147483647)
  %v2 = bitcast <4 x i32> %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define <16 x i8> @lanes_223(<4 x float> %vf, <4 x float> %vg) {
  %v0 = bitcast <4 x float> %vf to <4 x i32>
  %v1 = bitcast <4 x float> %vg to <4 x i32>
  %v2 = or <4 x i32> %v0, %v1
  %v3 = bitcast <4 x i32> %v2 to <16 x i8>
  ret <16 x i8> %v3
}

define <16 x i8> @lanes_224(<16 x i8> %vb, <4 x i32> %t) {
  %v0 = bitcast <16 x i8> %vb to <4 x i32>
  %v1 = xor <4 x i32> %v0, %t
  %v2 = bitcast <4 x i32> %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define <16 x i8> @lanes_225(<4 x i64> %vi) {
  %v0 = bitcast <4 x i64> %vi to i256
  %v1 = trunc i256 %v0 to i128
  %v2 = bitcast i128 %v1 to <16 x i8>
  ret <16 x i8> %v2
}

define <16 x i8> @lanes_226(<4 x float> %vf) {
  %v0 = shufflevector <4 x float> %vf, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1 = bitcast <2 x float> %v0 to i64
  %v2 = zext i64 %v1 to i128
  %v3 = bitcast i128 %v2 to <16 x i8>
  ret <16 x i8> %v3
}

define i32 @lanes_227(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_228(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_229(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_230(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i64 @lanes_231(<4 x i32> %v) {
  %v0 = zext <4 x i32> %v to <4 x i64>
  %v1 = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %v0)
  ret i64 %v1
}

define i32 @lanes_232(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_233(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_234(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_235(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i64 @lanes_236(<4 x i32> %v) {
  %v0 = zext <4 x i32> %v to <4 x i64>
  %v1 = call i64 @llvm.vector.reduce.and.v4i64(<4 x i64> %v0)
  ret i64 %v1
}

define i32 @lanes_237(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_238(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_239(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_240(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i64 @lanes_241(<4 x i32> %v) {
  %v0 = zext <4 x i32> %v to <4 x i64>
  %v1 = call i64 @llvm.vector.reduce.xor.v4i64(<4 x i64> %v0)
  ret i64 %v1
}

define i32 @lanes_242(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_243(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_244(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_245(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i64 @lanes_246(<4 x i32> %v) {
  %v0 = zext <4 x i32> %v to <4 x i64>
  %v1 = call i64 @llvm.vector.reduce.umax.v4i64(<4 x i64> %v0)
  ret i64 %v1
}

define i32 @lanes_247(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_248(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_249(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_250(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i64 @lanes_251(<4 x i32> %v) {
  %v0 = zext <4 x i32> %v to <4 x i64>
  %v1 = call i64 @llvm.vector.reduce.smin.v4i64(<4 x i64> %v0)
  ret i64 %v1
}

define i32 @lanes_252(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_253(<4 x i1> %m) {
  %v0 = zext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_254(<4 x i1> %m) {
  %v0 = sext <4 x i1> %m to <4 x i32>
  %v1 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i32 @lanes_255(<4 x i32> %v) {
  %v0 = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v1 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i64 @lanes_256(<4 x i32> %v) {
  %v0 = zext <4 x i32> %v to <4 x i64>
  %v1 = call i64 @llvm.vector.reduce.mul.v4i64(<4 x i64> %v0)
  ret i64 %v1
}

define <4 x i32> @lanes_257(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_258(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_259(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_260(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_261(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_262(<4 x i32> %v, <4 x i32> %t) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_263(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_264(<4 x i32> %v) {
  %v0 = add <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_265(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_266(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_267(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_268(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_269(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_270(<4 x i32> %v, <4 x i32> %t) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_271(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_272(<4 x i32> %v) {
  %v0 = shl nsw <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_273(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_274(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_275(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_276(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_277(<4 x i32> %v, <4 x i32> %t) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_278(<4 x i32> %v, <4 x i32> %t) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_279(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_280(<4 x i32> %v) {
  %v0 = mul <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_281(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_282(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_283(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_284(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_285(<4 x i32> %v, <4 x i32> %t) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_286(<4 x i32> %v, <4 x i32> %t) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_287(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_288(<4 x i32> %v) {
  %v0 = or disjoint <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_289(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_290(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %v, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @lanes_291(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_292(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %v, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_293(<4 x i32> %v, <4 x i32> %t) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_294(<4 x i32> %v, <4 x i32> %t) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add <4 x i32> %t, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_295(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @lanes_296(<4 x i32> %v) {
  %v0 = sub <4 x i32> %v, <i32 1, i32 2, i32 3, i32 4>
  %v1 = sub <4 x i32> splat (i32 0), %v
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v2
}
