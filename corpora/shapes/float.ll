; Floating-point code that optimizers recognize, much of it only under fast-math flags.

declare void @ext.use(...)

define float @algebra_1(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e+00
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_2(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 2.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float 5.000000e+00, %x
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_3(float %x, float %y, float %z) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, 2.000000e+00
  %v2 = fadd reassoc nnan ninf nsz arcp float %v1, %z
  %v3 = fsub reassoc nnan ninf nsz arcp float %v0, %v2
  ret float %v3
}

define float @algebra_4(float %x, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e-01
  %v2 = fsub reassoc nnan ninf nsz arcp float %y, %v1
  %v3 = fadd reassoc nnan ninf nsz arcp float %v0, %v2
  ret float %v3
}

define float @algebra_5(float %x) {
  %v0 = fneg reassoc nnan ninf nsz arcp float %x
  %v1 = fadd reassoc nnan ninf nsz arcp float %x, %x
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_6(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, %x
  %v1 = fadd reassoc nnan ninf nsz arcp float %v0, %v0
  ret float %v1
}

define float @algebra_7(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float %y, %x
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_8(float %x, float %y) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 1.500000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 3.000000e+00
  %v2 = fadd reassoc nnan ninf nsz arcp float %y, 4.000000e+00
  %v3 = fadd reassoc nnan ninf nsz arcp float %v1, %v2
  ret float %v3
}

define float @algebra_9(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 2.000000e+00
  %v1 = fadd reassoc nnan ninf nsz arcp float %v0, %y
  %v2 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v3 = fadd reassoc nnan ninf nsz arcp float %v2, %y
  %v4 = fsub reassoc nnan ninf nsz arcp float %v1, %v3
  ret float %v4
}

define float @algebra_10(float %x, float %y, float %z) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, -1.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float %v0, %y
  %v2 = fmul reassoc nnan ninf nsz arcp float %y, -2.000000e+00
  %v3 = fsub reassoc nnan ninf nsz arcp float %z, %v2
  %v4 = fadd reassoc nnan ninf nsz arcp float %v1, %v3
  ret float %v4
}

define float @algebra_11(float %x, float %z, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fmul reassoc nnan ninf nsz arcp float %z, %y
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_12(float %x, float %z, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fmul reassoc nnan ninf nsz arcp float %z, %y
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_13(float %x, float %z, float %y) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_14(float %x, float %z, float %y) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_15(float %x, float %z, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float 1.000000e+00, %z
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %y, %z
  %v3 = fadd reassoc nnan ninf nsz arcp float %v1, %v2
  ret float %v3
}

define float @algebra_16(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fadd reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_17(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_18(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_19(float %y, float %x) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %y, %x
  %v1 = fsub reassoc nnan ninf nsz arcp float %v0, %y
  ret float %v1
}

define float @algebra_20(float %y, float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fsub reassoc nnan ninf nsz arcp float %y, %v0
  ret float %v1
}

define float @algebra_21(float %x, float %y, float %z, float %w) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fadd reassoc nnan ninf nsz arcp float %v0, %z
  %v2 = fsub reassoc nnan ninf nsz arcp float %v1, %w
  ret float %v2
}

define float @algebra_22(float %x, float %y, float %z) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fsub reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_23(float %a, float %b) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %a, %a
  %v1 = fmul reassoc nnan ninf nsz arcp float %a, 2.000000e+00
  %v2 = fadd reassoc nnan ninf nsz arcp float %v1, %b
  %v3 = fmul reassoc nnan ninf nsz arcp float %v2, %b
  %v4 = fadd reassoc nnan ninf nsz arcp float %v0, %v3
  ret float %v4
}

define float @algebra_24(float %a, float %b) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %a, %b
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 2.000000e+00
  %v2 = fmul reassoc nnan ninf nsz arcp float %a, %a
  %v3 = fmul reassoc nnan ninf nsz arcp float %b, %b
  %v4 = fadd reassoc nnan ninf nsz arcp float %v2, %v3
  %v5 = fadd reassoc nnan ninf nsz arcp float %v1, %v4
  ret float %v5
}

define float @algebra_25(float %a, float %b) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %a, 2.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %b
  %v2 = fmul reassoc nnan ninf nsz arcp float %a, %a
  %v3 = fmul reassoc nnan ninf nsz arcp float %b, %b
  %v4 = fadd reassoc nnan ninf nsz arcp float %v2, %v3
  %v5 = fadd reassoc nnan ninf nsz arcp float %v1, %v4
  ret float %v5
}

define float @algebra_28(float %a, <4 x float> %v, float %b, <4 x float> %w) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.vector.reduce.fadd.v4f32(float %a, <4 x float> %v)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.vector.reduce.fadd.v4f32(float %b, <4 x float> %w)
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_29(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.minimum.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.maximum.f32(float %x, float %y)
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_30(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.minimum.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.maximum.f32(float %y, float %x)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_31(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_32(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_33(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_34(float %x) {
  %v0 = fsub reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_35(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_36(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 0x47EC363CC0000000
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_37(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_38(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_39(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %x)
  %v1 = fdiv reassoc nnan ninf nsz arcp float 1.000000e+00, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %x
  ret float %v2
}

define float @algebra_40(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  ret float %v2
}

define float @algebra_41(float %y, float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %x
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  ret float %v2
}

define float @algebra_42(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_43(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %z)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_44(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %z, float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_45(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_46(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_47(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_48(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e-01
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log2.f32(float %v0)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %y
  ret float %v2
}

define float @algebra_49(float %x, i32 %n) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 %n)
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_50(float %x, i32 %m) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 5)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 %m)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_51(float %x, i32 %n, i32 %m) {
  %v0 = and i32 %n, 15
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 %v0)
  %v2 = and i32 %m, 15
  %v3 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 %v2)
  %v4 = fmul reassoc nnan ninf nsz arcp float %v1, %v3
  ret float %v4
}

define float @algebra_52(float %x, i32 %n) {
  %v0 = and i32 %n, 15
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 %v0)
  %v2 = fdiv reassoc nnan ninf nsz arcp float %v1, %x
  ret float %v2
}

define float @algebra_53(float %x, i32 %n, float %y) {
  %v0 = and i32 %n, 15
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 %v0)
  %v2 = fmul reassoc nnan ninf nsz arcp float %x, %y
  %v3 = fdiv reassoc nnan ninf nsz arcp float %v1, %v2
  ret float %v3
}

define float @algebra_54(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %x, i32 5)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_55(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %y, float %z)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_56(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_57(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_58(float %x, float %y, i32 %n) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.powi.f32.i32(float %y, i32 %n)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_59(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %v0)
  %v2 = fdiv reassoc nnan ninf nsz arcp float %x, %v1
  ret float %v2
}

define float @algebra_60(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_61(float %x, float %y) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 1.000000e+00, %y
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_62(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_63(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fabs.f32(float %x)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_64(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  ret float %v0
}

define float @algebra_65(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 0.000000e+00
  ret float %v0
}

define float @algebra_66(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_67(float %z, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %z, float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_68(float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fabs.f32(float %z)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_69(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e+00
  %v1 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %v0
  ret float %v1
}

define float @algebra_70(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 5.000000e+00
  %v1 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %v0
  ret float %v1
}

define float @algebra_71(float %x) {
  %v0 = fneg reassoc nnan ninf nsz arcp float %x
  %v1 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %v0
  ret float %v1
}

define float @algebra_72(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sin.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.cos.f32(float %x)
  %v2 = fdiv reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_73(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.cos.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sin.f32(float %x)
  %v2 = fdiv reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_74(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sinh.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.cosh.f32(float %x)
  %v2 = fdiv reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_75(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.tan.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.cos.f32(float %x)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_76(float %a) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %a)
  %v1 = fdiv reassoc nnan ninf nsz arcp float 1.000000e+00, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  call void (...) @ext.use(float %v2)
  %v4 = fdiv reassoc nnan ninf nsz arcp float %a, %v0
  call void (...) @ext.use(float %v4)
  ret float %v1
}

define float @algebra_77(float %a) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %a)
  %v1 = fdiv reassoc nnan ninf nsz arcp float -1.000000e+00, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  call void (...) @ext.use(float %v2)
  %v4 = fdiv reassoc nnan ninf nsz arcp float %a, %v0
  call void (...) @ext.use(float %v4)
  ret float %v1
}

define float @algebra_78(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 0.000000e+00
  ret float %v0
}

define float @algebra_79(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, -0.000000e+00
  ret float %v0
}

define float @algebra_80(float %x, i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float 0.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_81(float %x, i1 %p) {
  %v0 = select i1 %p, float -1.000000e+00, float 1.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_82(float %x, i1 %p) {
  %v0 = uitofp i1 %p to float
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_84(float %x, i1 %p, float %y) {
  %v0 = select i1 %p, float %x, float 1.000000e+00
  %v1 = select i1 %p, float 1.000000e+00, float %y
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_85(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %x
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %v0)
  ret float %v1
}

define float @algebra_86(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %x
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %y
  %v2 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %v1)
  ret float %v2
}

define float @algebra_87(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %v0)
  ret float %v1
}

define float @algebra_88(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log.f32(float %v0)
  ret float %v1
}

define float @algebra_89(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log2.f32(float %v0)
  ret float %v1
}

define float @algebra_90(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log10.f32(float %v0)
  ret float %v1
}

define float @algebra_91(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %v0, float %y)
  ret float %v1
}

define float @algebra_92(float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float 2.000000e+00, float %y)
  ret float %v0
}

define float @algebra_93(float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float 1.000000e+01, float %y)
  ret float %v0
}

define float @algebra_94(float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float 8.000000e+00, float %y)
  ret float %v0
}

define float @algebra_95(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float 5.000000e-01)
  ret float %v0
}

define float @algebra_96(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float -5.000000e-01)
  ret float %v0
}

define float @algebra_97(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float 5.000000e+00)
  ret float %v0
}

define float @algebra_98(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float 2.500000e+00)
  ret float %v0
}

define float @algebra_99(float %x, i32 %n) {
  %v0 = sitofp i32 %n to float
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %v0)
  ret float %v1
}

define float @algebra_100(i8 %n) {
  %v0 = sitofp i8 %n to float
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %v0)
  ret float %v1
}

define float @algebra_101(i8 %n) {
  %v0 = uitofp i8 %n to float
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %v0)
  ret float %v1
}

define float @algebra_102(float %x, i32 %n, i32 %m) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.ldexp.f32.i32(float %v0, i32 %m)
  ret float %v1
}

define float @algebra_103(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float %y, float 0.000000e+00)
  ret float %v0
}

define float @algebra_104(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float 1.000000e+00, float 0.000000e+00)
  ret float %v0
}

define float @algebra_105(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float -1.000000e+00, float 0.000000e+00)
  ret float %v0
}

define float @algebra_106(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float 0.000000e+00, float 0.000000e+00)
  ret float %v0
}

define float @algebra_107(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float %y, float %z)
  ret float %v0
}

define float @algebra_108(float %x, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float 1.000000e+00, float %z)
  ret float %v0
}

define float @algebra_109(float %x, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float -1.000000e+00, float %z)
  ret float %v0
}

define float @algebra_110(float %x, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float 0.000000e+00, float %z)
  ret float %v0
}

define float @algebra_111(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp ogt float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float 3.000000e+00
  ret float %v2
}

define float @algebra_112(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp ult float %x, 0.000000e+00
  %v2 = select i1 %v1, float 3.000000e+00, float %v0
  ret float %v2
}

define float @algebra_113(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp ogt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %v0, float 3.000000e+00
  ret float %v2
}

define float @algebra_114(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %v0, float 3.000000e+00
  ret float %v2
}

define float @algebra_115(float %x, float %y) {
  %v0 = fcmp ogt float %x, %y
  %v1 = select nnan nsz i1 %v0, float %x, float %y
  ret float %v1
}

define float @algebra_116(float %x, float %y) {
  %v0 = fcmp ule float %x, %y
  %v1 = select nnan nsz i1 %v0, float %x, float %y
  ret float %v1
}

define i1 @algebra_117(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_118(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float -3.000000e+00, %x
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_119(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_120(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float -3.000000e+00, %x
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_121(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fcmp oge float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_122(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float -3.000000e+00, %x
  %v1 = fcmp oge float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_123(float %x, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_124(float %x, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @algebra_125(float %x, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fcmp uge float %v0, 0.000000e+00
  ret i1 %v1
}

define float @exact_1(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fadd float %v0, %y
  ret float %v1
}

define float @exact_2(float %x, float %y, float %z) {
  %v0 = fneg float %x
  %v1 = fmul float %v0, %y
  %v2 = fadd float %v1, %z
  ret float %v2
}

define float @exact_3(float %x, float %y, float %z) {
  %v0 = fneg float %x
  %v1 = fdiv float %v0, %y
  %v2 = fadd float %v1, %z
  ret float %v2
}

define float @exact_4(float %x, float %y, float %z) {
  %v0 = fneg float %y
  %v1 = fdiv float %x, %v0
  %v2 = fadd float %v1, %z
  ret float %v2
}

define float @exact_5(float %x, float %y) {
  %v0 = fneg float %y
  %v1 = fsub float %x, %v0
  ret float %v1
}

define float @exact_6(float %x, double %y) {
  %v0 = fneg double %y
  %v1 = fptrunc double %v0 to float
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_7(float %x, half %y) {
  %v0 = fneg half %y
  %v1 = fpext half %v0 to float
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_8(float %x, float %y, float %z) {
  %v0 = fneg float %y
  %v1 = fmul float %v0, %z
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_9(float %x, float %z, float %y) {
  %v0 = fneg float %y
  %v1 = fdiv float %z, %v0
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_10(float %x, float %y, float %z) {
  %v0 = fsub float %y, %z
  %v1 = fsub float %x, %v0
  ret float %v1
}

define float @exact_11(float %x, i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float 2.000000e+00
  %v1 = fsub float %x, %v0
  ret float %v1
}

define float @exact_12(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fsub nsz float %v0, %y
  ret float %v1
}

define float @exact_13(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_14(float %x) {
  %v0 = fdiv float 3.000000e+00, %x
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_15(float %x) {
  %v0 = fadd float %x, 3.000000e+00
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_16(float %x, float %y) {
  %v0 = fsub float %x, %y
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_17(float %x, i32 %n) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_18(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_19(float %x, float %y, i1 %p) {
  %v0 = fneg float %x
  %v1 = select i1 %p, float %v0, float %y
  %v2 = fneg float %v1
  ret float %v2
}

define float @exact_20(float %x, i1 %p) {
  %v0 = select i1 %p, float %x, float 3.000000e+00
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_21(float %x, float %y) {
  %v0 = fmul float %x, %y
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_22(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_23(float %x) {
  %v0 = fdiv float 3.000000e+00, %x
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_24(float %x) {
  %v0 = fadd float %x, 3.000000e+00
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_25(float %x, float %y) {
  %v0 = fsub float %x, %y
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_26(float %x, i32 %n) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_27(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_28(float %x, float %y, i1 %p) {
  %v0 = fneg float %x
  %v1 = select i1 %p, float %v0, float %y
  %v2 = fneg nsz float %v1
  ret float %v2
}

define float @exact_29(float %x, i1 %p) {
  %v0 = select i1 %p, float %x, float 3.000000e+00
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_30(float %x, float %y) {
  %v0 = fmul float %x, %y
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_31(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fmul float %v0, %v0
  ret float %v1
}

define float @exact_32(float %x, float %y) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %y)
  %v2 = fdiv float %v0, %v1
  ret float %v2
}

define float @exact_33(float %x) {
  %v0 = fmul nnan nsz float %x, 0.000000e+00
  ret float %v0
}

define float @exact_34(float %x) {
  %v0 = fmul nnan nsz float %x, -0.000000e+00
  ret float %v0
}

define float @exact_35(float %x) {
  %v0 = fmul ninf float %x, 0.000000e+00
  ret float %v0
}

define float @exact_36(float %x) {
  %v0 = fdiv nnan float %x, 0.000000e+00
  ret float %v0
}

define float @exact_37(float %x) {
  %v0 = fdiv nnan float %x, -0.000000e+00
  ret float %v0
}

define float @exact_38(float %x) {
  %v0 = fdiv float %x, 4.000000e+00
  ret float %v0
}

define float @exact_39(float %x) {
  %v0 = fdiv float %x, 0x380B38FB80000000
  ret float %v0
}

define float @exact_40(float %x) {
  %v0 = fdiv float %x, 0x7FF0000000000000
  ret float %v0
}

define float @exact_41(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = sitofp i32 %v3 to float
  %v5 = fadd float %v1, %v4
  ret float %v5
}

define float @exact_42(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = fadd float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_43(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = uitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = uitofp i32 %v3 to float
  %v5 = fadd float %v1, %v4
  ret float %v5
}

define float @exact_44(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = uitofp i32 %v0 to float
  %v2 = fadd float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_45(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = sitofp i32 %v3 to float
  %v5 = fsub float %v1, %v4
  ret float %v5
}

define float @exact_46(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = fsub float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_47(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = uitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = uitofp i32 %v3 to float
  %v5 = fsub float %v1, %v4
  ret float %v5
}

define float @exact_48(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = uitofp i32 %v0 to float
  %v2 = fsub float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_49(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = sitofp i32 %v3 to float
  %v5 = fmul float %v1, %v4
  ret float %v5
}

define float @exact_50(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = fmul float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_51(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = uitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = uitofp i32 %v3 to float
  %v5 = fmul float %v1, %v4
  ret float %v5
}

define float @exact_52(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = uitofp i32 %v0 to float
  %v2 = fmul float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_53(i8 %x, i8 %y) {
  %v0 = sitofp i8 %x to float
  %v1 = and i8 %y, 15
  %v2 = uitofp i8 %v1 to float
  %v3 = fadd float %v0, %v2
  ret float %v3
}

define float @exact_54(float %x, float %y) {
  %v0 = fpext float %x to double
  %v1 = fpext float %y to double
  %v2 = fadd double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_55(float %x) {
  %v0 = fpext float %x to double
  %v1 = fadd double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_56(float %x, half %y) {
  %v0 = fpext float %x to double
  %v1 = fpext half %y to double
  %v2 = fadd double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_57(float %x, float %y) {
  %v0 = fpext float %x to double
  %v1 = fpext float %y to double
  %v2 = fmul double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_58(float %x) {
  %v0 = fpext float %x to double
  %v1 = fmul double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_59(float %x, half %y) {
  %v0 = fpext float %x to double
  %v1 = fpext half %y to double
  %v2 = fmul double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_60(float %x, float %y) {
  %v0 = fpext float %x to double
  %v1 = fpext float %y to double
  %v2 = fdiv double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_61(float %x) {
  %v0 = fpext float %x to double
  %v1 = fdiv double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_62(float %x, half %y) {
  %v0 = fpext float %x to double
  %v1 = fpext half %y to double
  %v2 = fdiv double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_63(float %x, float %y) {
  %v0 = fpext float %x to double
  %v1 = fpext float %y to double
  %v2 = frem double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_64(float %x) {
  %v0 = fpext float %x to double
  %v1 = frem double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_65(float %x, half %y) {
  %v0 = fpext float %x to double
  %v1 = fpext half %y to double
  %v2 = frem double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_66(float %x) {
  %v0 = fpext float %x to double
  %v1 = fneg double %v0
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_67(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.fabs.f64(double %v0)
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_68(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.ceil.f64(double %v0)
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_69(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.rint.f64(double %v0)
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_71(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.roundeven.f64(double %v0)
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_72(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.sqrt.f64(double %v0)
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_73(float %x, double %y, i1 %p) {
  %v0 = fpext float %x to double
  %v1 = select i1 %p, double %v0, double %y
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_74(double %y, float %x, i1 %p) {
  %v0 = fpext float %x to double
  %v1 = select i1 %p, double %y, double %v0
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_75(i8 %x) {
  %v0 = sitofp i8 %x to double
  %v1 = fptrunc double %v0 to float
  ret float %v1
}

define float @exact_76(i8 %x) {
  %v0 = uitofp i8 %x to double
  %v1 = fptrunc double %v0 to float
  ret float %v1
}

define half @exact_77(i4 %x, half %y) {
  %v0 = sitofp i4 %x to float
  %v1 = fpext half %y to float
  %v2 = fadd float %v0, %v1
  %v3 = fptrunc float %v2 to half
  ret half %v3
}

define <2 x float> @exact_78(<2 x float> %x) {
  %v0 = fpext <2 x float> %x to <2 x double>
  %v1 = fmul <2 x double> %v0, <double 3.000000e+00, double 5.000000e-01>
  %v2 = fptrunc <2 x double> %v1 to <2 x float>
  ret <2 x float> %v2
}

define float @exact_79(float %x, float %y) {
  %v0 = fpext float %x to fp128
  %v1 = fpext float %y to fp128
  %v2 = fadd fp128 %v0, %v1
  %v3 = fptrunc fp128 %v2 to float
  ret float %v3
}

define float @exact_80(float %x, float %y) {
  %v0 = fpext float %x to x86_fp80
  %v1 = fpext float %y to x86_fp80
  %v2 = fadd x86_fp80 %v0, %v1
  %v3 = fptrunc x86_fp80 %v2 to float
  ret float %v3
}

define bfloat @exact_81(bfloat %x) {
  %v0 = fpext bfloat %x to float
  %v1 = fadd float %v0, 1.000000e+00
  %v2 = fptrunc float %v1 to bfloat
  ret bfloat %v2
}

define double @exact_82(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fpext float %v0 to double
  ret double %v1
}

define i8 @exact_83(i16 %x) {
  %v0 = sitofp i16 %x to float
  %v1 = fptosi float %v0 to i8
  ret i8 %v1
}

define i32 @exact_84(i16 %x) {
  %v0 = sitofp i16 %x to float
  %v1 = fptosi float %v0 to i32
  ret i32 %v1
}

define i64 @exact_85(i16 %x) {
  %v0 = sitofp i16 %x to float
  %v1 = fptosi float %v0 to i64
  ret i64 %v1
}

define i8 @exact_86(i16 %x) {
  %v0 = uitofp i16 %x to float
  %v1 = fptoui float %v0 to i8
  ret i8 %v1
}

define i32 @exact_87(i16 %x) {
  %v0 = uitofp i16 %x to float
  %v1 = fptoui float %v0 to i32
  ret i32 %v1
}

define i64 @exact_88(i16 %x) {
  %v0 = uitofp i16 %x to float
  %v1 = fptoui float %v0 to i64
  ret i64 %v1
}

define i32 @exact_89(float %x) {
  %v0 = fptosi float %x to i32
  %v1 = sitofp i32 %v0 to float
  %v2 = fptosi float %v1 to i32
  ret i32 %v2
}

define i32 @exact_90(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fneg float %v0
  %v2 = fmul float %v1, 0.000000e+00
  %v3 = fptoui float %v2 to i32
  ret i32 %v3
}

define float @exact_91(float %x, float %y) {
  %v0 = call float @llvm.fabs.f32(float %y)
  %v1 = call float @llvm.copysign.f32(float %x, float %v0)
  ret float %v1
}

define float @exact_92(float %x, float %y) {
  %v0 = call float @llvm.fabs.f32(float %y)
  %v1 = fneg float %v0
  %v2 = call float @llvm.copysign.f32(float %x, float %v1)
  ret float %v2
}

define float @exact_93(float %x, float %y, float %z) {
  %v0 = call float @llvm.copysign.f32(float %y, float %z)
  %v1 = call float @llvm.copysign.f32(float %x, float %v0)
  ret float %v1
}

define float @exact_94(float %x) {
  %v0 = call float @llvm.copysign.f32(float %x, float -3.000000e+00)
  ret float %v0
}

define float @exact_95(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = call float @llvm.copysign.f32(float %v0, float %y)
  ret float %v1
}

define float @exact_96(float %x, float %y) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.copysign.f32(float %v0, float %y)
  ret float %v1
}

define float @exact_97(float %y) {
  %v0 = call float @llvm.copysign.f32(float -3.000000e+00, float %y)
  ret float %v0
}

define float @exact_98(float %x, float %z, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %z)
  %v1 = call float @llvm.copysign.f32(float %v0, float %y)
  ret float %v1
}

define float @exact_99(float %x, i1 %p) {
  %v0 = select i1 %p, float -1.000000e+00, float %x
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @exact_100(float %x, i1 %p) {
  %v0 = fneg float %x
  %v1 = select i1 %p, float %v0, float %x
  %v2 = call float @llvm.fabs.f32(float %v1)
  ret float %v2
}

define float @exact_101(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @exact_102(i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float -2.000000e+00
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @exact_103(float %x) {
  %v0 = fmul float %x, %x
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

define float @exact_104(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.floor.f32(float %v0)
  ret float %v1
}

define float @exact_105(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.round.f32(float %v0)
  ret float %v1
}

define float @exact_106(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.nearbyint.f32(float %v0)
  ret float %v1
}

define float @exact_107(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.cos.f32(float %v0)
  ret float %v1
}

define float @exact_108(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.cos.f32(float %v0)
  ret float %v1
}

define float @exact_109(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.sin.f32(float %v0)
  ret float %v1
}

define float @exact_110(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.sin.f32(float %v0)
  ret float %v1
}

define float @exact_111(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.cosh.f32(float %v0)
  ret float %v1
}

define float @exact_112(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.cosh.f32(float %v0)
  ret float %v1
}

define float @exact_113(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.tan.f32(float %v0)
  ret float %v1
}

define float @exact_114(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.tan.f32(float %v0)
  ret float %v1
}

define float @exact_115(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = call float @llvm.cos.f32(float %v0)
  ret float %v1
}

define float @exact_116(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @llvm.minnum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_117(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.minnum.f32(float %v0, float %x)
  ret float %v1
}

define float @exact_118(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @llvm.maximum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_119(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.maximum.f32(float %v0, float %x)
  ret float %v1
}

define float @exact_120(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @llvm.maximumnum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_121(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.maximumnum.f32(float %v0, float %x)
  ret float %v1
}

define float @exact_122(float %x) {
  %v0 = call float @llvm.minnum.f32(float %x, float 3.000000e+00)
  %v1 = call float @llvm.minnum.f32(float %v0, float 5.000000e+00)
  ret float %v1
}

define float @exact_123(float %x) {
  %v0 = call float @llvm.maximum.f32(float %x, float 3.000000e+00)
  %v1 = call float @llvm.maximum.f32(float %v0, float 5.000000e+00)
  ret float %v1
}

define float @exact_124(half %x, half %y) {
  %v0 = fpext half %x to float
  %v1 = fpext half %y to float
  %v2 = call float @llvm.maxnum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_125(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.maxnum.f32(float %v0, float 3.000000e+00)
  ret float %v1
}

define float @exact_126(float %x, float %z) {
  %v0 = fneg float %x
  %v1 = call float @llvm.fma.f32(float %v0, float %v0, float %z)
  ret float %v1
}

define float @exact_127(float %x, float %y, float %z) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %y)
  %v2 = call float @llvm.fmuladd.f32(float %v0, float %v1, float %z)
  ret float %v2
}

define float @exact_128(float %x, float %y) {
  %v0 = call float @llvm.fma.f32(float %x, float %y, float -0.000000e+00)
  ret float %v0
}

define float @exact_129(i1 %p, float %z) {
  %v0 = select i1 %p, float 1.000000e+00, float 2.000000e+00
  %v1 = call float @llvm.fma.f32(float %v0, float 3.000000e+00, float %z)
  ret float %v1
}

define float @exact_130(float %x) {
  %v0 = call float @llvm.powi.f32.i32(float %x, i32 -1)
  ret float %v0
}

define float @exact_131(float %x) {
  %v0 = call float @llvm.powi.f32.i32(float %x, i32 2)
  ret float %v0
}

define float @exact_132(float %x) {
  %v0 = call float @llvm.powi.f32.i32(float %x, i32 1)
  ret float %v0
}

define float @exact_133(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.powi.f32.i32(float %v0, i32 4)
  ret float %v1
}

define float @exact_134(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.powi.f32.i32(float %v0, i32 4)
  ret float %v1
}

define float @exact_135(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = call float @llvm.powi.f32.i32(float %v0, i32 4)
  ret float %v1
}

define float @exact_136(float %x, i1 %p) {
  %v0 = zext i1 %p to i32
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %v0)
  ret float %v1
}

define float @exact_137(float %x, i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %v0)
  ret float %v1
}

define float @exact_138(float %x, i32 %n, i1 %p) {
  %v0 = select i1 %p, i32 %n, i32 0
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %v0)
  ret float %v1
}

define float @exact_139(float %x) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 5)
  ret float %v0
}

define float @exact_140(float %x, i1 %p) {
  %v0 = select i1 %p, float 3.000000e+00, float %x
  %v1 = call { float, i32 } @llvm.frexp.f32.i32(float %v0)
  %v2 = extractvalue { float, i32 } %v1, 0
  ret float %v2
}

define i32 @exact_141(float %x) {
  %v0 = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %v1 = extractvalue { float, i32 } %v0, 0
  %v2 = call { float, i32 } @llvm.frexp.f32.i32(float %v1)
  %v3 = extractvalue { float, i32 } %v2, 1
  ret i32 %v3
}

define float @exact_142(float %x, i32 %n, i32 %m, i1 %p) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %m)
  %v2 = select i1 %p, float %v0, float %v1
  ret float %v2
}

define float @exact_143(float %x, i32 %n, float %y, i1 %p) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = call float @llvm.ldexp.f32.i32(float %y, i32 %n)
  %v2 = select i1 %p, float %v0, float %v1
  ret float %v2
}

define float @exact_144(float %x) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = call float @llvm.canonicalize.f32(float %v0)
  ret float %v1
}

define i64 @exact_145(float %x) {
  %v0 = call i64 @llvm.lround.i64.f32(float %x)
  ret i64 %v0
}

define i64 @exact_146(float %x) {
  %v0 = call i64 @llvm.llrint.i64.f32(float %x)
  ret i64 %v0
}

define float @exact_147(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, 2147483647
  %v2 = bitcast i32 %v1 to float
  ret float %v2
}

define float @exact_148(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = or i32 %v0, -2147483648
  %v2 = bitcast i32 %v1 to float
  ret float %v2
}

define float @exact_149(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = xor i32 %v0, -2147483648
  %v2 = bitcast i32 %v1 to float
  ret float %v2
}

define float @exact_150(float %x, float %y) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, -2147483648
  %v2 = call float @llvm.fabs.f32(float %y)
  %v3 = bitcast float %v2 to i32
  %v4 = or i32 %v1, %v3
  %v5 = bitcast i32 %v4 to float
  ret float %v5
}

define float @exact_151(float %x, i32 %y) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, -2147483648
  %v2 = and i32 %y, 1073741823
  %v3 = or i32 %v1, %v2
  %v4 = bitcast i32 %v3 to float
  ret float %v4
}

define float @exact_152(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp slt i32 %v0, 0
  %v2 = select i1 %v1, float -3.000000e+00, float 3.000000e+00
  ret float %v2
}

define float @exact_153(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp sgt i32 %v0, -1
  %v2 = select i1 %v1, float -3.000000e+00, float 3.000000e+00
  ret float %v2
}

define float @exact_154(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_155(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp ole float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_156(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp ugt float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_157(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp oge float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_158(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_159(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp ugt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_160(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp oge float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_161(float %x) {
  %v0 = fsub float 0.000000e+00, %x
  %v1 = fcmp ole float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_162(float %x) {
  %v0 = fsub float 0.000000e+00, %x
  %v1 = fcmp ugt float %x, 0.000000e+00
  %v2 = select i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_163(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_164(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fcmp une float %x, 0.000000e+00
  %v2 = select i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_165(float %x, float %y) {
  %v0 = fmul float %x, %y
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_166(float %y, float %x, float %z) {
  %v0 = fadd float %y, %x
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = select nsz i1 %v1, float %v0, float %z
  ret float %v2
}

define float @exact_167(float %y, float %x, float %z) {
  %v0 = fmul float %y, %x
  %v1 = fcmp oeq float %x, 1.000000e+00
  %v2 = select i1 %v1, float %v0, float %z
  ret float %v2
}

define float @exact_168(float %x, float %y) {
  %v0 = fcmp oeq float %x, 3.000000e+00
  %v1 = select i1 %v0, float %x, float %y
  ret float %v1
}

define float @exact_169(float %x, float %y) {
  %v0 = fcmp ogt float %x, %y
  %v1 = select i1 %v0, float %x, float %y
  %v2 = fcmp ord float %x, 0.000000e+00
  %v3 = select i1 %v2, float %v1, float %y
  ret float %v3
}

define float @exact_170(float %x) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = fcmp uno float %x, 0.000000e+00
  %v2 = select i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_171(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp uno float %x, 0.000000e+00
  %v2 = select i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_172(float %x, float %y, float %z, i1 %p) {
  %v0 = fadd float %x, %y
  %v1 = fsub float %x, %z
  %v2 = select i1 %p, float %v0, float %v1
  ret float %v2
}

define float @exact_173(float %x) {
  %v0 = fcmp olt float %x, 2.550000e+02
  %v1 = select i1 %v0, float %x, float 2.550000e+02
  %v2 = fcmp olt float %x, 1.000000e+00
  %v3 = select i1 %v2, float 1.000000e+00, float %v1
  ret float %v3
}

define i32 @exact_175(float %x) {
  %v0 = fptosi float %x to i32
  %v1 = fcmp olt float %x, 3.000000e+00
  %v2 = select i1 %v1, i32 %v0, i32 3
  ret i32 %v2
}

define i1 @test_1(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_2(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp oeq float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_3(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp oeq float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_4(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_5(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp olt float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_6(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp olt float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_7(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp oge float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_8(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp oge float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_9(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp oge float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_10(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp une float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_11(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp une float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_12(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp une float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_13(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ult float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_14(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ult float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_15(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ult float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_16(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ord float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_17(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ord float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_18(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ord float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_19(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_20(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_21(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp ogt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_22(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp ule float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_23(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp uno float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_24(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp oge float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_25(float %x) {
  %v0 = call float @llvm.floor.f32(float %x)
  %v1 = fcmp ole float %v0, %x
  ret i1 %v1
}

define i1 @test_26(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp ole float %v0, %x
  ret i1 %v1
}

define i1 @test_27(float %x) {
  %v0 = call float @llvm.floor.f32(float %x)
  %v1 = fcmp ogt float %v0, %x
  ret i1 %v1
}

define i1 @test_28(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp ogt float %v0, %x
  ret i1 %v1
}

define i1 @test_29(float %x) {
  %v0 = call float @llvm.floor.f32(float %x)
  %v1 = fcmp ult float %v0, %x
  ret i1 %v1
}

define i1 @test_30(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp ult float %v0, %x
  ret i1 %v1
}

define i1 @test_31(float %x) {
  %v0 = call float @llvm.floor.f32(float %x)
  %v1 = fcmp uge float %v0, %x
  ret i1 %v1
}

define i1 @test_32(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp uge float %v0, %x
  ret i1 %v1
}

define i1 @test_33(double %x) {
  %v0 = fptrunc double %x to float
  %v1 = fcmp oeq float %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_34(double %x) {
  %v0 = fptrunc double %x to float
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_35(double %x) {
  %v0 = fptrunc double %x to float
  %v1 = fcmp uge float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_36(double %x) {
  %v0 = fptrunc double %x to float
  %v1 = fcmp ogt float %v0, 0xB6A0000000000000
  ret i1 %v1
}

define i1 @test_37(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp oeq double %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_38(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp oeq double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_39(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp oeq double %v0, 1.000000e+300
  ret i1 %v1
}

define i1 @test_40(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp olt double %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_41(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp olt double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_42(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp olt double %v0, 1.000000e+300
  ret i1 %v1
}

define i1 @test_43(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp une double %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_44(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp une double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_45(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp une double %v0, 1.000000e+300
  ret i1 %v1
}

define i1 @test_46(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp ogt double %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_47(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp ogt double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_48(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp ogt double %v0, 1.000000e+300
  ret i1 %v1
}

define i1 @test_49(float %x, float %y) {
  %v0 = fpext float %x to double
  %v1 = fpext float %y to double
  %v2 = fcmp olt double %v0, %v1
  ret i1 %v2
}

define i1 @test_50(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_51(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_52(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_53(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_54(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_55(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_56(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp oeq float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_57(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_58(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp oeq float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_59(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_60(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_61(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_62(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_63(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_64(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_65(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_66(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp olt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_67(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_68(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp olt float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_69(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_70(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_71(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_72(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_73(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_74(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_75(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_76(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_77(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_78(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_79(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_80(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_81(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_82(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_83(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_84(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_85(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_86(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ole float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_87(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_88(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ole float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_89(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ole float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_90(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = fcmp oeq float %v0, 1.000000e+09
  ret i1 %v1
}

define i1 @test_91(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = fcmp oeq float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_92(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = fcmp olt float %v0, %v1
  ret i1 %v2
}

define i1 @test_93(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %v0, %x
  ret i1 %v1
}

define i1 @test_94(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_95(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = fcmp oeq float %v0, %v1
  ret i1 %v2
}

define i1 @test_96(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp oeq float %v0, %x
  ret i1 %v1
}

define i1 @test_97(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp oeq float %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_98(float %x) {
  %v0 = call float @llvm.copysign.f32(float 3.000000e+00, float %x)
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_99(float %x) {
  %v0 = call float @llvm.copysign.f32(float 3.000000e+00, float %x)
  %v1 = fcmp oge float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_100(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, -2147483648
  %v2 = bitcast i32 %v1 to float
  %v3 = fcmp oeq float %v2, 0.000000e+00
  ret i1 %v3
}

define i1 @test_101(float %x) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = fcmp oeq float %v0, %x
  ret i1 %v1
}

define i1 @test_102(float %x, float %y) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = call float @llvm.canonicalize.f32(float %y)
  %v2 = fcmp oeq float %v0, %v1
  ret i1 %v2
}

define i1 @test_103(float %x) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = fcmp oeq float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_104(float %x, float %y) {
  %v0 = fadd float %x, 0.000000e+00
  %v1 = fcmp olt float %v0, %y
  ret i1 %v1
}

define i1 @test_105(float %x, i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float %x
  %v1 = fcmp olt float %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_106(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_107(float %x, float %y) {
  %v0 = fcmp ord float %x, 0.000000e+00
  %v1 = fcmp ord float %y, 0.000000e+00
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_108(float %x, float %y) {
  %v0 = fcmp uno float %x, 0.000000e+00
  %v1 = fcmp uno float %y, 0.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_109(float %y, float %x) {
  %v0 = fcmp ord float %y, 0.000000e+00
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_110(float %x, i1 %p, float %y) {
  %v0 = fcmp ord float %x, 0.000000e+00
  %v1 = and i1 %v0, %p
  %v2 = fcmp ord float %y, 0.000000e+00
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @test_111(float %x, i1 %p, float %y) {
  %v0 = fcmp uno float %x, 0.000000e+00
  %v1 = or i1 %v0, %p
  %v2 = fcmp uno float %y, 0.000000e+00
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @test_112(float %x) {
  %v0 = fcmp ord float %x, 0.000000e+00
  %v1 = call float @llvm.fabs.f32(float %x)
  %v2 = fcmp une float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @test_113(float %x) {
  %v0 = fcmp ord float %x, 0.000000e+00
  %v1 = call float @llvm.fabs.f32(float %x)
  %v2 = fcmp ult float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @test_114(float %x) {
  %v0 = fcmp ord float %x, 0.000000e+00
  %v1 = call float @llvm.fabs.f32(float %x)
  %v2 = fcmp ueq float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @test_115(float %x) {
  %v0 = fcmp une float %x, 0x7FF0000000000000
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_116(float %x) {
  %v0 = fcmp ult float %x, 0x7FF0000000000000
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_117(float %x) {
  %v0 = fcmp ueq float %x, 0x7FF0000000000000
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_118(float %x, float %y) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ord float %v0, 0.000000e+00
  %v2 = call float @llvm.copysign.f32(float %x, float %y)
  %v3 = fcmp une float %v2, 0x7FF0000000000000
  %v4 = and i1 %v1, %v3
  ret i1 %v4
}

define i1 @test_119(float %x) {
  %v0 = fcmp olt float %x, 3.000000e+00
  %v1 = fcmp ogt float %x, -3.000000e+00
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_120(float %x) {
  %v0 = fcmp ogt float %x, 3.000000e+00
  %v1 = fcmp olt float %x, -3.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_121(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_122(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_123(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call float @llvm.fabs.f32(float %x)
  %v2 = fcmp oeq float %v1, 0x7FF0000000000000
  %v3 = and i1 %v0, %v2
  ret i1 %v3
}

define i1 @test_124(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_125(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_126(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_127(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call float @llvm.fabs.f32(float %x)
  %v2 = fcmp oeq float %v1, 0x7FF0000000000000
  %v3 = or i1 %v0, %v2
  ret i1 %v3
}

define i1 @test_128(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_129(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_130(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_131(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call float @llvm.fabs.f32(float %x)
  %v2 = fcmp oeq float %v1, 0x7FF0000000000000
  %v3 = xor i1 %v0, %v2
  ret i1 %v3
}

define i1 @test_132(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = xor i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_133(float %x) {
  %v0 = fcmp oeq float %x, 0x7FF0000000000000
  %v1 = fcmp oeq float %x, 0xFFF0000000000000
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_134(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp olt float %v0, 0x3810000000000000
  %v2 = fcmp uno float %x, 0.000000e+00
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @test_135(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 264)
  %v1 = xor i1 %v0, true
  ret i1 %v1
}

define i1 @test_136(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  ret i1 %v0
}

define i1 @test_137(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 519)
  ret i1 %v0
}

define i1 @test_138(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 504)
  ret i1 %v0
}

define i1 @test_139(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 512)
  ret i1 %v0
}

define i1 @test_140(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 4)
  ret i1 %v0
}

define i1 @test_141(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 507)
  ret i1 %v0
}

define i1 @test_142(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 1019)
  ret i1 %v0
}

define i1 @test_143(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 96)
  ret i1 %v0
}

define i1 @test_144(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 99)
  ret i1 %v0
}

define i1 @test_145(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 240)
  ret i1 %v0
}

define i1 @test_146(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 927)
  ret i1 %v0
}

define i1 @test_147(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 924)
  ret i1 %v0
}

define i1 @test_148(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 896)
  ret i1 %v0
}

define i1 @test_149(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 899)
  ret i1 %v0
}

define i1 @test_150(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 28)
  ret i1 %v0
}

define i1 @test_151(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 960)
  ret i1 %v0
}

define i1 @test_152(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 124)
  ret i1 %v0
}

define i1 @test_153(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 1020)
  ret i1 %v0
}

define i1 @test_154(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  ret i1 %v0
}

define i1 @test_155(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 516)
  ret i1 %v1
}

define i1 @test_156(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 519)
  ret i1 %v1
}

define i1 @test_157(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @test_158(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 512)
  ret i1 %v1
}

define i1 @test_159(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 4)
  ret i1 %v1
}

define i1 @test_160(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 507)
  ret i1 %v1
}

define i1 @test_161(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1019)
  ret i1 %v1
}

define i1 @test_162(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 96)
  ret i1 %v1
}

define i1 @test_163(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 99)
  ret i1 %v1
}

define i1 @test_164(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 240)
  ret i1 %v1
}

define i1 @test_165(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 927)
  ret i1 %v1
}

define i1 @test_166(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 924)
  ret i1 %v1
}

define i1 @test_167(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 896)
  ret i1 %v1
}

define i1 @test_168(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 899)
  ret i1 %v1
}

define i1 @test_169(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 28)
  ret i1 %v1
}

define i1 @test_170(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 960)
  ret i1 %v1
}

define i1 @test_171(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 124)
  ret i1 %v1
}

define i1 @test_172(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1020)
  ret i1 %v1
}

define i1 @test_173(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @test_174(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 516)
  ret i1 %v1
}

define i1 @test_175(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 519)
  ret i1 %v1
}

define i1 @test_176(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 504)
  ret i1 %v1
}

define i1 @test_177(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 512)
  ret i1 %v1
}

define i1 @test_178(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 4)
  ret i1 %v1
}

define i1 @test_179(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 507)
  ret i1 %v1
}

define i1 @test_180(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1019)
  ret i1 %v1
}

define i1 @test_181(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 96)
  ret i1 %v1
}

define i1 @test_182(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 99)
  ret i1 %v1
}

define i1 @test_183(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 240)
  ret i1 %v1
}

define i1 @test_184(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 927)
  ret i1 %v1
}

define i1 @test_185(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 924)
  ret i1 %v1
}

define i1 @test_186(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 896)
  ret i1 %v1
}

define i1 @test_187(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 899)
  ret i1 %v1
}

define i1 @test_188(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 28)
  ret i1 %v1
}

define i1 @test_189(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 960)
  ret i1 %v1
}

define i1 @test_190(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 124)
  ret i1 %v1
}

define i1 @test_191(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1020)
  ret i1 %v1
}

define i1 @test_192(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 3)
  ret i1 %v1
}

define i1 @test_193(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp slt i32 %v0, 0
  %v2 = fcmp ord float %x, 0.000000e+00
  %v3 = and i1 %v1, %v2
  ret i1 %v3
}

define i1 @test_194(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, 2139095040
  %v2 = icmp eq i32 %v1, 2139095040
  %v3 = and i32 %v0, 8388607
  %v4 = icmp ne i32 %v3, 0
  %v5 = and i1 %v2, %v4
  ret i1 %v5
}

define i1 @test_195(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, 2139095040
  %v2 = icmp ne i32 %v1, 2139095040
  %v3 = and i32 %v0, 8388607
  %v4 = icmp eq i32 %v3, 0
  %v5 = or i1 %v2, %v4
  ret i1 %v5
}

declare float @llvm.canonicalize.f32(float)

declare float @llvm.ceil.f32(float)

declare double @llvm.ceil.f64(double)

declare float @llvm.copysign.f32(float, float)

declare float @llvm.cos.f32(float)

declare float @llvm.cosh.f32(float)

declare float @llvm.exp.f32(float)

declare float @llvm.exp2.f32(float)

declare float @llvm.fabs.f32(float)

declare double @llvm.fabs.f64(double)

declare float @llvm.floor.f32(float)

declare float @llvm.fma.f32(float, float, float)

declare float @llvm.fmuladd.f32(float, float, float)

declare { float, i32 } @llvm.frexp.f32.i32(float)

declare i1 @llvm.is.fpclass.f32(float, i32 immarg)

declare float @llvm.ldexp.f32.i32(float, i32)

declare i64 @llvm.llrint.i64.f32(float)

declare float @llvm.log.f32(float)

declare float @llvm.log10.f32(float)

declare float @llvm.log2.f32(float)

declare i64 @llvm.lround.i64.f32(float)

declare float @llvm.maximum.f32(float, float)

declare float @llvm.maximumnum.f32(float, float)

declare float @llvm.maxnum.f32(float, float)

declare float @llvm.minimum.f32(float, float)

declare float @llvm.minnum.f32(float, float)

declare float @llvm.nearbyint.f32(float)

declare float @llvm.pow.f32(float, float)

declare float @llvm.powi.f32.i32(float, i32)

declare double @llvm.rint.f64(double)

declare float @llvm.round.f32(float)

declare double @llvm.roundeven.f64(double)

declare float @llvm.sin.f32(float)

declare float @llvm.sinh.f32(float)

declare float @llvm.sqrt.f32(float)

declare double @llvm.sqrt.f64(double)

declare float @llvm.tan.f32(float)

declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>)
