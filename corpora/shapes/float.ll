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

define float @algebra_3(float %x, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e-01
  %v2 = fsub reassoc nnan ninf nsz arcp float %y, %v1
  %v3 = fadd reassoc nnan ninf nsz arcp float %v0, %v2
  ret float %v3
}

define float @algebra_4(float %x) {
  %v0 = fneg reassoc nnan ninf nsz arcp float %x
  %v1 = fadd reassoc nnan ninf nsz arcp float %x, %x
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_5(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, %x
  %v1 = fadd reassoc nnan ninf nsz arcp float %v0, %v0
  ret float %v1
}

define float @algebra_6(float %x, float %y, float %z) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, -1.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float %v0, %y
  %v2 = fmul reassoc nnan ninf nsz arcp float %y, -2.000000e+00
  %v3 = fsub reassoc nnan ninf nsz arcp float %z, %v2
  %v4 = fadd reassoc nnan ninf nsz arcp float %v1, %v3
  ret float %v4
}

define float @algebra_7(float %x, float %z, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fmul reassoc nnan ninf nsz arcp float %z, %y
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_8(float %x, float %z, float %y) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_9(float %x, float %z, float %y) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %z
  %v1 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_10(float %x, float %z, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float 1.000000e+00, %z
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %y, %z
  %v3 = fadd reassoc nnan ninf nsz arcp float %v1, %v2
  ret float %v3
}

define float @algebra_11(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fsub reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_12(float %y, float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fsub reassoc nnan ninf nsz arcp float %y, %v0
  ret float %v1
}

define float @algebra_13(float %x, float %y, float %z, float %w) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fadd reassoc nnan ninf nsz arcp float %v0, %z
  %v2 = fsub reassoc nnan ninf nsz arcp float %v1, %w
  ret float %v2
}

define float @algebra_14(float %x, float %y, float %z) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fsub reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_15(float %a, float %b) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %a, %b
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 2.000000e+00
  %v2 = fmul reassoc nnan ninf nsz arcp float %a, %a
  %v3 = fmul reassoc nnan ninf nsz arcp float %b, %b
  %v4 = fadd reassoc nnan ninf nsz arcp float %v2, %v3
  %v5 = fadd reassoc nnan ninf nsz arcp float %v1, %v4
  ret float %v5
}

define float @algebra_16(float %a, float %b) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %a, 2.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %b
  %v2 = fmul reassoc nnan ninf nsz arcp float %a, %a
  %v3 = fmul reassoc nnan ninf nsz arcp float %b, %b
  %v4 = fadd reassoc nnan ninf nsz arcp float %v2, %v3
  %v5 = fadd reassoc nnan ninf nsz arcp float %v1, %v4
  ret float %v5
}

define float @algebra_17(float %a, <4 x float> %v, float %b, <4 x float> %w) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.vector.reduce.fadd.v4f32(float %a, <4 x float> %v)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.vector.reduce.fadd.v4f32(float %b, <4 x float> %w)
  %v2 = fsub reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_18(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.minimum.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.maximum.f32(float %x, float %y)
  %v2 = fadd reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_19(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.minimum.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.maximum.f32(float %y, float %x)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_20(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_21(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_22(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_23(float %x) {
  %v0 = fsub reassoc nnan ninf nsz arcp float 3.000000e+00, %x
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_24(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_25(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 0x47EC363CC0000000
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, 5.000000e+00
  ret float %v1
}

define float @algebra_26(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_27(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_28(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %x)
  %v1 = fdiv reassoc nnan ninf nsz arcp float 1.000000e+00, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %x
  ret float %v2
}

define float @algebra_29(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  ret float %v2
}

define float @algebra_30(float %y, float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %y)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %x
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  ret float %v2
}

define float @algebra_31(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %z)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_32(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %z, float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_33(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_34(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %y)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_35(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fmul reassoc nnan ninf nsz arcp float %v0, %x
  ret float %v1
}

define float @algebra_36(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e-01
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log2.f32(float %v0)
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %y
  ret float %v2
}

define float @algebra_37(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %y, float %z)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_38(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %y, %z
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_39(float %x, float %y) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float 1.000000e+00, %y
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_40(float %x, float %y) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_41(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fabs.f32(float %x)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_42(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  ret float %v0
}

define float @algebra_43(float %x) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, 0.000000e+00
  ret float %v0
}

define float @algebra_44(float %x, float %y, float %z) {
  %v0 = fdiv reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_45(float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fabs.f32(float %z)
  %v1 = fdiv reassoc nnan ninf nsz arcp float %v0, %z
  ret float %v1
}

define float @algebra_46(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 5.000000e+00
  %v1 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %v0
  ret float %v1
}

define float @algebra_47(float %x) {
  %v0 = fneg reassoc nnan ninf nsz arcp float %x
  %v1 = fdiv reassoc nnan ninf nsz arcp float 3.000000e+00, %v0
  ret float %v1
}

define float @algebra_48(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sin.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.cos.f32(float %x)
  %v2 = fdiv reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_49(float %a) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %a)
  %v1 = fdiv reassoc nnan ninf nsz arcp float 1.000000e+00, %v0
  %v2 = fmul reassoc nnan ninf nsz arcp float %v1, %v1
  call void (...) @ext.use(float %v2)
  %v4 = fdiv reassoc nnan ninf nsz arcp float %a, %v0
  call void (...) @ext.use(float %v4)
  ret float %v1
}

define float @algebra_50(float %x) {
  %v0 = fmul reassoc nnan ninf nsz arcp float %x, 0.000000e+00
  ret float %v0
}

define float @algebra_51(float %x, i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float 0.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_52(float %x, i1 %p) {
  %v0 = select i1 %p, float -1.000000e+00, float 1.000000e+00
  %v1 = fmul reassoc nnan ninf nsz arcp float %x, %v0
  ret float %v1
}

define float @algebra_53(float %x, i1 %p, float %y) {
  %v0 = select i1 %p, float %x, float 1.000000e+00
  %v1 = select i1 %p, float 1.000000e+00, float %y
  %v2 = fmul reassoc nnan ninf nsz arcp float %v0, %v1
  ret float %v2
}

define float @algebra_54(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.sqrt.f32(float %v0)
  ret float %v1
}

define float @algebra_55(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log.f32(float %v0)
  ret float %v1
}

define float @algebra_56(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %y)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log2.f32(float %v0)
  ret float %v1
}

define float @algebra_57(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.log10.f32(float %v0)
  ret float %v1
}

define float @algebra_58(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.exp.f32(float %x)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %v0, float %y)
  ret float %v1
}

define float @algebra_59(float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float 2.000000e+00, float %y)
  ret float %v0
}

define float @algebra_60(float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float 8.000000e+00, float %y)
  ret float %v0
}

define float @algebra_61(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float 5.000000e-01)
  ret float %v0
}

define float @algebra_62(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float -5.000000e-01)
  ret float %v0
}

define float @algebra_63(float %x, i32 %n) {
  %v0 = sitofp i32 %n to float
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.pow.f32(float %x, float %v0)
  ret float %v1
}

define float @algebra_64(i8 %n) {
  %v0 = sitofp i8 %n to float
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %v0)
  ret float %v1
}

define float @algebra_65(i8 %n) {
  %v0 = uitofp i8 %n to float
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.exp2.f32(float %v0)
  ret float %v1
}

define float @algebra_66(float %x, i32 %n, i32 %m) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = call reassoc nnan ninf nsz arcp float @llvm.ldexp.f32.i32(float %v0, i32 %m)
  ret float %v1
}

define float @algebra_67(float %x, float %y) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float %y, float 0.000000e+00)
  ret float %v0
}

define float @algebra_68(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float 1.000000e+00, float 0.000000e+00)
  ret float %v0
}

define float @algebra_69(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float -1.000000e+00, float 0.000000e+00)
  ret float %v0
}

define float @algebra_70(float %x) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fma.f32(float %x, float 0.000000e+00, float 0.000000e+00)
  ret float %v0
}

define float @algebra_71(float %x, float %y, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float %y, float %z)
  ret float %v0
}

define float @algebra_72(float %x, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float 1.000000e+00, float %z)
  ret float %v0
}

define float @algebra_73(float %x, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float -1.000000e+00, float %z)
  ret float %v0
}

define float @algebra_74(float %x, float %z) {
  %v0 = call reassoc nnan ninf nsz arcp float @llvm.fmuladd.f32(float %x, float 0.000000e+00, float %z)
  ret float %v0
}

define float @algebra_75(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp ogt float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float 3.000000e+00
  ret float %v2
}

define float @algebra_76(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp ult float %x, 0.000000e+00
  %v2 = select i1 %v1, float 3.000000e+00, float %v0
  ret float %v2
}

define float @algebra_77(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp ogt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %v0, float 3.000000e+00
  ret float %v2
}

define float @algebra_78(float %x) {
  %v0 = fadd reassoc nnan ninf nsz arcp float %x, 3.000000e+00
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %v0, float 3.000000e+00
  ret float %v2
}

define float @algebra_79(float %x, float %y) {
  %v0 = fcmp ogt float %x, %y
  %v1 = select nnan nsz i1 %v0, float %x, float %y
  ret float %v1
}

define float @algebra_80(float %x, float %y) {
  %v0 = fcmp ule float %x, %y
  %v1 = select nnan nsz i1 %v0, float %x, float %y
  ret float %v1
}

define i1 @algebra_81(float %x, float %y) {
  %v0 = fsub reassoc nnan ninf nsz arcp float %x, %y
  %v1 = fcmp uge float %v0, 0.000000e+00
  ret i1 %v1
}

define float @exact_1(float %x, float %y, float %z) {
  %v0 = fneg float %x
  %v1 = fmul float %v0, %y
  %v2 = fadd float %v1, %z
  ret float %v2
}

define float @exact_2(float %x, float %y, float %z) {
  %v0 = fneg float %x
  %v1 = fdiv float %v0, %y
  %v2 = fadd float %v1, %z
  ret float %v2
}

define float @exact_3(float %x, float %y, float %z) {
  %v0 = fneg float %y
  %v1 = fdiv float %x, %v0
  %v2 = fadd float %v1, %z
  ret float %v2
}

define float @exact_4(float %x, float %y) {
  %v0 = fneg float %y
  %v1 = fsub float %x, %v0
  ret float %v1
}

define float @exact_5(float %x, half %y) {
  %v0 = fneg half %y
  %v1 = fpext half %v0 to float
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_6(float %x, float %y, float %z) {
  %v0 = fneg float %y
  %v1 = fmul float %v0, %z
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_7(float %x, float %z, float %y) {
  %v0 = fneg float %y
  %v1 = fdiv float %z, %v0
  %v2 = fsub float %x, %v1
  ret float %v2
}

define float @exact_8(float %x, i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float 2.000000e+00
  %v1 = fsub float %x, %v0
  ret float %v1
}

define float @exact_9(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_10(float %x) {
  %v0 = fdiv float 3.000000e+00, %x
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_11(float %x, float %y) {
  %v0 = fsub float %x, %y
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_12(float %x, i32 %n) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 %n)
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_13(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_14(float %x, float %y, i1 %p) {
  %v0 = fneg float %x
  %v1 = select i1 %p, float %v0, float %y
  %v2 = fneg float %v1
  ret float %v2
}

define float @exact_15(float %x, i1 %p) {
  %v0 = select i1 %p, float %x, float 3.000000e+00
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_16(float %x, float %y) {
  %v0 = fmul float %x, %y
  %v1 = fneg float %v0
  ret float %v1
}

define float @exact_17(float %x) {
  %v0 = fadd float %x, 3.000000e+00
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_18(float %x, float %y) {
  %v0 = fsub float %x, %y
  %v1 = fneg nsz float %v0
  ret float %v1
}

define float @exact_19(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fmul float %v0, %v0
  ret float %v1
}

define float @exact_20(float %x, float %y) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %y)
  %v2 = fdiv float %v0, %v1
  ret float %v2
}

define float @exact_21(float %x) {
  %v0 = fmul ninf float %x, 0.000000e+00
  ret float %v0
}

define float @exact_22(float %x) {
  %v0 = fdiv nnan float %x, 0.000000e+00
  ret float %v0
}

define float @exact_23(float %x) {
  %v0 = fdiv nnan float %x, -0.000000e+00
  ret float %v0
}

define float @exact_24(float %x) {
  %v0 = fdiv float %x, 4.000000e+00
  ret float %v0
}

define float @exact_25(float %x) {
  %v0 = fdiv float %x, 0x380B38FB80000000
  ret float %v0
}

define float @exact_26(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = sitofp i32 %v3 to float
  %v5 = fadd float %v1, %v4
  ret float %v5
}

define float @exact_27(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = fadd float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_28(i32 %x, i32 %y) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = and i32 %y, 255
  %v3 = or i32 %v2, 1
  %v4 = sitofp i32 %v3 to float
  %v5 = fsub float %v1, %v4
  ret float %v5
}

define float @exact_29(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = fsub float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_30(i32 %x) {
  %v0 = and i32 %x, 255
  %v1 = sitofp i32 %v0 to float
  %v2 = fmul float %v1, 3.000000e+00
  ret float %v2
}

define float @exact_31(i8 %x, i8 %y) {
  %v0 = sitofp i8 %x to float
  %v1 = and i8 %y, 15
  %v2 = uitofp i8 %v1 to float
  %v3 = fadd float %v0, %v2
  ret float %v3
}

define float @exact_32(float %x) {
  %v0 = fpext float %x to double
  %v1 = fadd double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_33(float %x, half %y) {
  %v0 = fpext float %x to double
  %v1 = fpext half %y to double
  %v2 = fadd double %v0, %v1
  %v3 = fptrunc double %v2 to float
  ret float %v3
}

define float @exact_34(float %x) {
  %v0 = fpext float %x to double
  %v1 = fmul double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_35(float %x) {
  %v0 = fpext float %x to double
  %v1 = fdiv double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_36(float %x) {
  %v0 = fpext float %x to double
  %v1 = frem double %v0, 3.000000e+00
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_37(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.sqrt.f64(double %v0)
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_38(float %x, double %y, i1 %p) {
  %v0 = fpext float %x to double
  %v1 = select i1 %p, double %v0, double %y
  %v2 = fptrunc double %v1 to float
  ret float %v2
}

define float @exact_39(i8 %x) {
  %v0 = sitofp i8 %x to double
  %v1 = fptrunc double %v0 to float
  ret float %v1
}

define float @exact_40(i8 %x) {
  %v0 = uitofp i8 %x to double
  %v1 = fptrunc double %v0 to float
  ret float %v1
}

define half @exact_41(i4 %x, half %y) {
  %v0 = sitofp i4 %x to float
  %v1 = fpext half %y to float
  %v2 = fadd float %v0, %v1
  %v3 = fptrunc float %v2 to half
  ret half %v3
}

define <2 x float> @exact_42(<2 x float> %x) {
  %v0 = fpext <2 x float> %x to <2 x double>
  %v1 = fmul <2 x double> %v0, <double 3.000000e+00, double 5.000000e-01>
  %v2 = fptrunc <2 x double> %v1 to <2 x float>
  ret <2 x float> %v2
}

define bfloat @exact_43(bfloat %x) {
  %v0 = fpext bfloat %x to float
  %v1 = fadd float %v0, 1.000000e+00
  %v2 = fptrunc float %v1 to bfloat
  ret bfloat %v2
}

define double @exact_44(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fpext float %v0 to double
  ret double %v1
}

define i8 @exact_45(i16 %x) {
  %v0 = sitofp i16 %x to float
  %v1 = fptosi float %v0 to i8
  ret i8 %v1
}

define i32 @exact_46(i16 %x) {
  %v0 = sitofp i16 %x to float
  %v1 = fptosi float %v0 to i32
  ret i32 %v1
}

define i8 @exact_47(i16 %x) {
  %v0 = uitofp i16 %x to float
  %v1 = fptoui float %v0 to i8
  ret i8 %v1
}

define i32 @exact_48(i16 %x) {
  %v0 = uitofp i16 %x to float
  %v1 = fptoui float %v0 to i32
  ret i32 %v1
}

define i32 @exact_49(float %x) {
  %v0 = fptosi float %x to i32
  %v1 = sitofp i32 %v0 to float
  %v2 = fptosi float %v1 to i32
  ret i32 %v2
}

define i32 @exact_50(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fneg float %v0
  %v2 = fmul float %v1, 0.000000e+00
  %v3 = fptoui float %v2 to i32
  ret i32 %v3
}

define float @exact_51(float %x, float %y, float %z) {
  %v0 = call float @llvm.copysign.f32(float %y, float %z)
  %v1 = call float @llvm.copysign.f32(float %x, float %v0)
  ret float %v1
}

define float @exact_52(float %x) {
  %v0 = call float @llvm.copysign.f32(float %x, float -3.000000e+00)
  ret float %v0
}

define float @exact_53(float %y) {
  %v0 = call float @llvm.copysign.f32(float -3.000000e+00, float %y)
  ret float %v0
}

define float @exact_54(float %x, i1 %p) {
  %v0 = fneg float %x
  %v1 = select i1 %p, float %v0, float %x
  %v2 = call float @llvm.fabs.f32(float %v1)
  ret float %v2
}

define float @exact_55(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.floor.f32(float %v0)
  ret float %v1
}

define float @exact_56(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.round.f32(float %v0)
  ret float %v1
}

define float @exact_57(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.cos.f32(float %v0)
  ret float %v1
}

define float @exact_58(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.sin.f32(float %v0)
  ret float %v1
}

define float @exact_59(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @llvm.minnum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_60(float %x) {
  %v0 = fneg float %x
  %v1 = call float @llvm.minnum.f32(float %v0, float %x)
  ret float %v1
}

define float @exact_61(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @llvm.maximum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_62(float %x) {
  %v0 = call float @llvm.minnum.f32(float %x, float 3.000000e+00)
  %v1 = call float @llvm.minnum.f32(float %v0, float 5.000000e+00)
  ret float %v1
}

define float @exact_63(float %x) {
  %v0 = call float @llvm.maximum.f32(float %x, float 3.000000e+00)
  %v1 = call float @llvm.maximum.f32(float %v0, float 5.000000e+00)
  ret float %v1
}

define float @exact_64(half %x, half %y) {
  %v0 = fpext half %x to float
  %v1 = fpext half %y to float
  %v2 = call float @llvm.maxnum.f32(float %v0, float %v1)
  ret float %v2
}

define float @exact_65(half %x) {
  %v0 = fpext half %x to float
  %v1 = call float @llvm.maxnum.f32(float %v0, float 3.000000e+00)
  ret float %v1
}

define float @exact_66(float %x, float %z) {
  %v0 = fneg float %x
  %v1 = call float @llvm.fma.f32(float %v0, float %v0, float %z)
  ret float %v1
}

define float @exact_67(float %x, float %y, float %z) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %y)
  %v2 = call float @llvm.fmuladd.f32(float %v0, float %v1, float %z)
  ret float %v2
}

define float @exact_68(float %x, float %y) {
  %v0 = call float @llvm.fma.f32(float %x, float %y, float -0.000000e+00)
  ret float %v0
}

define float @exact_69(float %x) {
  %v0 = call float @llvm.powi.f32.i32(float %x, i32 -1)
  ret float %v0
}

define float @exact_70(float %x) {
  %v0 = call float @llvm.powi.f32.i32(float %x, i32 2)
  ret float %v0
}

define float @exact_71(float %x, float %y) {
  %v0 = call float @llvm.copysign.f32(float %x, float %y)
  %v1 = call float @llvm.powi.f32.i32(float %v0, i32 4)
  ret float %v1
}

define float @exact_72(float %x, i1 %p) {
  %v0 = zext i1 %p to i32
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %v0)
  ret float %v1
}

define float @exact_73(float %x, i1 %p) {
  %v0 = sext i1 %p to i32
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %v0)
  ret float %v1
}

define float @exact_74(float %x, i32 %n, i1 %p) {
  %v0 = select i1 %p, i32 %n, i32 0
  %v1 = call float @llvm.ldexp.f32.i32(float %x, i32 %v0)
  ret float %v1
}

define float @exact_75(float %x) {
  %v0 = call float @llvm.ldexp.f32.i32(float %x, i32 5)
  ret float %v0
}

define float @exact_76(float %x, i1 %p) {
  %v0 = select i1 %p, float 3.000000e+00, float %x
  %v1 = call { float, i32 } @llvm.frexp.f32.i32(float %v0)
  %v2 = extractvalue { float, i32 } %v1, 0
  ret float %v2
}

define i32 @exact_77(float %x) {
  %v0 = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %v1 = extractvalue { float, i32 } %v0, 0
  %v2 = call { float, i32 } @llvm.frexp.f32.i32(float %v1)
  %v3 = extractvalue { float, i32 } %v2, 1
  ret i32 %v3
}

define i64 @exact_78(float %x) {
  %v0 = call i64 @llvm.lround.i64.f32(float %x)
  ret i64 %v0
}

define float @exact_79(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = or i32 %v0, -2147483648
  %v2 = bitcast i32 %v1 to float
  ret float %v2
}

define float @exact_80(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = xor i32 %v0, -2147483648
  %v2 = bitcast i32 %v1 to float
  ret float %v2
}

define float @exact_81(float %x, i32 %y) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, -2147483648
  %v2 = and i32 %y, 1073741823
  %v3 = or i32 %v1, %v2
  %v4 = bitcast i32 %v3 to float
  ret float %v4
}

define float @exact_82(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp slt i32 %v0, 0
  %v2 = select i1 %v1, float -3.000000e+00, float 3.000000e+00
  ret float %v2
}

define float @exact_83(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = icmp sgt i32 %v0, -1
  %v2 = select i1 %v1, float -3.000000e+00, float 3.000000e+00
  ret float %v2
}

define float @exact_84(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_85(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp ole float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_86(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_87(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp ugt float %x, 0.000000e+00
  %v2 = select nnan nsz i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_88(float %x) {
  %v0 = fsub float 0.000000e+00, %x
  %v1 = fcmp ole float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_89(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_90(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fcmp une float %x, 0.000000e+00
  %v2 = select i1 %v1, float %x, float %v0
  ret float %v2
}

define float @exact_91(float %x, float %y) {
  %v0 = fmul float %x, %y
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = select i1 %v1, float %v0, float %x
  ret float %v2
}

define float @exact_92(float %y, float %x, float %z) {
  %v0 = fadd float %y, %x
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = select nsz i1 %v1, float %v0, float %z
  ret float %v2
}

define float @exact_93(float %y, float %x, float %z) {
  %v0 = fmul float %y, %x
  %v1 = fcmp oeq float %x, 1.000000e+00
  %v2 = select i1 %v1, float %v0, float %z
  ret float %v2
}

define float @exact_94(float %x, float %y) {
  %v0 = fcmp oeq float %x, 3.000000e+00
  %v1 = select i1 %v0, float %x, float %y
  ret float %v1
}

define float @exact_95(float %x, float %y) {
  %v0 = fcmp ogt float %x, %y
  %v1 = select i1 %v0, float %x, float %y
  %v2 = fcmp ord float %x, 0.000000e+00
  %v3 = select i1 %v2, float %v1, float %y
  ret float %v3
}

define float @exact_96(float %x, float %y, float %z, i1 %p) {
  %v0 = fadd float %x, %y
  %v1 = fsub float %x, %z
  %v2 = select i1 %p, float %v0, float %v1
  ret float %v2
}

define i32 @exact_97(float %x) {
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
  %v1 = fcmp ult float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_13(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ult float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_14(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ult float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_15(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ord float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_16(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = fcmp ord float %v0, 0x3810000000000000
  ret i1 %v1
}

define i1 @test_17(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp ogt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_18(float %x) {
  %v0 = call float @llvm.sqrt.f32(float %x)
  %v1 = fcmp uno float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_19(float %x) {
  %v0 = call float @llvm.floor.f32(float %x)
  %v1 = fcmp ole float %v0, %x
  ret i1 %v1
}

define i1 @test_20(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp ole float %v0, %x
  ret i1 %v1
}

define i1 @test_21(float %x) {
  %v0 = call float @llvm.floor.f32(float %x)
  %v1 = fcmp ogt float %v0, %x
  ret i1 %v1
}

define i1 @test_22(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp ult float %v0, %x
  ret i1 %v1
}

define i1 @test_23(float %x) {
  %v0 = call float @llvm.ceil.f32(float %x)
  %v1 = fcmp uge float %v0, %x
  ret i1 %v1
}

define i1 @test_24(double %x) {
  %v0 = fptrunc double %x to float
  %v1 = fcmp uge float %v0, 0x7FF0000000000000
  ret i1 %v1
}

define i1 @test_25(double %x) {
  %v0 = fptrunc double %x to float
  %v1 = fcmp ogt float %v0, 0xB6A0000000000000
  ret i1 %v1
}

define i1 @test_26(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp oeq double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_27(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp olt double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_28(float %x) {
  %v0 = fpext float %x to double
  %v1 = fcmp une double %v0, 1.000000e-01
  ret i1 %v1
}

define i1 @test_29(float %x, float %y) {
  %v0 = fpext float %x to double
  %v1 = fpext float %y to double
  %v2 = fcmp olt double %v0, %v1
  ret i1 %v2
}

define i1 @test_30(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_31(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_32(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_33(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp oeq float %v0, -3.000000e+02
  ret i1 %v1
}

define i1 @test_34(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp oeq float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_35(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_36(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_37(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_38(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp olt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_39(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_40(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ugt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_41(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_42(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ugt float %v0, -3.500000e+00
  ret i1 %v1
}

define i1 @test_43(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.500000e+00
  ret i1 %v1
}

define i1 @test_44(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_45(i8 %x) {
  %v0 = sitofp i8 %x to float
  %v1 = fcmp ole float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_46(i8 %x) {
  %v0 = uitofp i8 %x to float
  %v1 = fcmp ole float %v0, 3.000000e+02
  ret i1 %v1
}

define i1 @test_47(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = fcmp oeq float %v0, 1.000000e+09
  ret i1 %v1
}

define i1 @test_48(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = fcmp olt float %v0, %v1
  ret i1 %v2
}

define i1 @test_49(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %v0, %x
  ret i1 %v1
}

define i1 @test_50(float %x) {
  %v0 = fneg float %x
  %v1 = fcmp olt float %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_51(float %x) {
  %v0 = call float @llvm.copysign.f32(float 3.000000e+00, float %x)
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_52(float %x) {
  %v0 = bitcast float %x to i32
  %v1 = and i32 %v0, -2147483648
  %v2 = bitcast i32 %v1 to float
  %v3 = fcmp oeq float %v2, 0.000000e+00
  ret i1 %v3
}

define i1 @test_53(float %x) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = fcmp oeq float %v0, %x
  ret i1 %v1
}

define i1 @test_54(float %x, float %y) {
  %v0 = call float @llvm.canonicalize.f32(float %x)
  %v1 = call float @llvm.canonicalize.f32(float %y)
  %v2 = fcmp oeq float %v0, %v1
  ret i1 %v2
}

define i1 @test_55(float %x, float %y) {
  %v0 = fadd float %x, 0.000000e+00
  %v1 = fcmp olt float %v0, %y
  ret i1 %v1
}

define i1 @test_56(float %x, i1 %p) {
  %v0 = select i1 %p, float 1.000000e+00, float %x
  %v1 = fcmp olt float %v0, 3.000000e+00
  ret i1 %v1
}

define i1 @test_57(float %x) {
  %v0 = fmul float %x, 3.000000e+00
  %v1 = fcmp olt float %v0, 0.000000e+00
  ret i1 %v1
}

define i1 @test_58(float %y, float %x) {
  %v0 = fcmp ord float %y, 0.000000e+00
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_59(float %x, i1 %p, float %y) {
  %v0 = fcmp uno float %x, 0.000000e+00
  %v1 = or i1 %v0, %p
  %v2 = fcmp uno float %y, 0.000000e+00
  %v3 = or i1 %v1, %v2
  ret i1 %v3
}

define i1 @test_60(float %x) {
  %v0 = fcmp une float %x, 0x7FF0000000000000
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_61(float %x) {
  %v0 = fcmp ueq float %x, 0x7FF0000000000000
  %v1 = fcmp ord float %x, 0.000000e+00
  %v2 = select i1 %v1, i1 %v0, i1 false
  ret i1 %v2
}

define i1 @test_62(float %x) {
  %v0 = fcmp olt float %x, 3.000000e+00
  %v1 = fcmp ogt float %x, -3.000000e+00
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_63(float %x) {
  %v0 = fcmp ogt float %x, 3.000000e+00
  %v1 = fcmp olt float %x, -3.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_64(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %v2 = and i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_65(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_66(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp oeq float %x, 0.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_67(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %v1 = fcmp olt float %x, 0.000000e+00
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_68(float %x) {
  %v0 = fcmp oeq float %x, 0x7FF0000000000000
  %v1 = fcmp oeq float %x, 0xFFF0000000000000
  %v2 = or i1 %v0, %v1
  ret i1 %v2
}

define i1 @test_69(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 264)
  %v1 = xor i1 %v0, true
  ret i1 %v1
}

define i1 @test_70(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 4)
  ret i1 %v0
}

define i1 @test_71(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 507)
  ret i1 %v0
}

define i1 @test_72(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 1019)
  ret i1 %v0
}

define i1 @test_73(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 99)
  ret i1 %v0
}

define i1 @test_74(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 924)
  ret i1 %v0
}

define i1 @test_75(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 896)
  ret i1 %v0
}

define i1 @test_76(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 899)
  ret i1 %v0
}

define i1 @test_77(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 28)
  ret i1 %v0
}

define i1 @test_78(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 960)
  ret i1 %v0
}

define i1 @test_79(float %x) {
  %v0 = call i1 @llvm.is.fpclass.f32(float %x, i32 124)
  ret i1 %v0
}

define i1 @test_80(float %x) {
  %v0 = fneg float %x
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 124)
  ret i1 %v1
}

define i1 @test_81(float %x) {
  %v0 = call float @llvm.fabs.f32(float %x)
  %v1 = call i1 @llvm.is.fpclass.f32(float %v0, i32 1019)
  ret i1 %v1
}
