; Lanes moved, combined and reinterpreted.

declare void @ext.use(...)

define <4 x i32> @shuffle_1(<4 x i32> %x) {
  %v0 = udiv <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %x, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_2(<4 x i32> %x) {
  %v0 = sub <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %x
  %v1 = shufflevector <4 x i32> %x, <4 x i32> %v0, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_3(<4 x i32> %x) {
  %v0 = add nsw <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add nsw <4 x i32> %x, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 poison>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_4(<4 x i32> %x, <4 x i32> %y) {
  %v0 = add nsw <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = add nsw <4 x i32> %y, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 poison>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_5(<4 x i32> %x) {
  %v0 = shl nsw <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shl nsw <4 x i32> %x, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 poison>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_6(<4 x i32> %x) {
  %v0 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %x
  %v1 = udiv <4 x i32> <i32 5, i32 6, i32 7, i32 8>, %x
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_7(<4 x i32> %x, <4 x i32> %y) {
  %v0 = sub <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %x
  %v1 = sub <4 x i32> <i32 5, i32 6, i32 7, i32 8>, %y
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_8(<4 x i32> %x) {
  %v0 = shl <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = mul <4 x i32> %x, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_9(<4 x i32> %x) {
  %v0 = add <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = or disjoint <4 x i32> %x, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_10(<4 x i32> %x) {
  %v0 = mul <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = shl nuw <4 x i32> %x, <i32 5, i32 6, i32 7, i32 8>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 4, i32 1, i32 2, i32 7>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_11(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %x, <4 x i32> <i32 0, i32 1, i32 6, i32 3>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_12(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %y, <4 x i32> <i32 0, i32 1, i32 6, i32 3>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_13(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 6, i32 3>
  %v1 = shufflevector <4 x i32> %x, <4 x i32> %v0, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_14(i32 %a, i32 %b) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i64 1
  %v2 = add <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v3
}

define <4 x i32> @shuffle_15(i32 %a, i32 %b) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i64 1
  %v2 = udiv <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  ret <4 x i32> %v3
}

define <2 x i32> @shuffle_16(i32 %a, i32 %b) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i64 1
  %v2 = udiv <4 x i32> %v1, <i32 1, i32 2, i32 3, i32 4>
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %v3
}

define <4 x i64> @shuffle_17(i32 %a) {
  %v0 = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %a, i64 2
  %v1 = add <4 x i32> %v0, splat (i32 7)
  %v2 = zext <4 x i32> %v1 to <4 x i64>
  %v3 = shufflevector <4 x i64> %v2, <4 x i64> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  ret <4 x i64> %v3
}

define <4 x i8> @shuffle_18(i32 %a) {
  %v0 = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %a, i64 2
  %v1 = add <4 x i32> %v0, splat (i32 7)
  %v2 = trunc <4 x i32> %v1 to <4 x i8>
  %v3 = shufflevector <4 x i8> %v2, <4 x i8> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  ret <4 x i8> %v3
}

define <4 x i32> @shuffle_19(i32 %a) {
  %v0 = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %a, i64 2
  %v1 = icmp eq <4 x i32> %v0, splat (i32 7)
  %v2 = select <4 x i1> %v1, <4 x i32> splat (i32 1), <4 x i32> splat (i32 2)
  %v3 = shufflevector <4 x i32> %v2, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  ret <4 x i32> %v3
}

define <4 x i1> @shuffle_20(i32 %a) {
  %v0 = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %a, i64 2
  %v1 = icmp eq <4 x i32> %v0, splat (i32 7)
  %v2 = shufflevector <4 x i1> %v1, <4 x i1> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i1> %v2
}

define <4 x float> @shuffle_21(i32 %a) {
  %v0 = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %a, i64 2
  %v1 = sitofp <4 x i32> %v0 to <4 x float>
  %v2 = fmul <4 x float> %v1, splat (float 7.000000e+00)
  %v3 = shufflevector <4 x float> %v2, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>
  ret <4 x float> %v3
}

define <4 x i1> @shuffle_22(float %a) {
  %v0 = insertelement <4 x float> <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00>, float %a, i64 2
  %v1 = fcmp olt <4 x float> %v0, splat (float 7.000000e+00)
  %v2 = shufflevector <4 x i1> %v1, <4 x i1> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i1> %v2
}

define <4 x i32> @shuffle_23(i32 %a) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 2
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 poison, i32 2>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_24(<4 x i32> %x, i32 %a, <4 x i32> %y) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 1
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_25(<4 x i32> %x, i32 %a, <4 x i32> %y) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 1
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %y, <4 x i32> <i32 4, i32 1, i32 6, i32 7>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_26(<4 x i32> %x, i32 %a, <4 x i32> %y) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 1
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> %y, <4 x i32> <i32 1, i32 5, i32 6, i32 7>
  ret <4 x i32> %v1
}

define <2 x i32> @shuffle_27(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  ret <2 x i32> %v1
}

define <4 x i32> @shuffle_28(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 0, i32 2>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_29(<2 x i32> %a, <2 x i32> %b) {
  %v0 = shufflevector <2 x i32> %a, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %v1 = shufflevector <2 x i32> %b, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_30(<2 x i32> %a, <2 x i32> %b) {
  %v0 = shufflevector <2 x i32> %a, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %v1 = shufflevector <2 x i32> %b, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 4, i32 0, i32 poison, i32 1>
  ret <4 x i32> %v2
}

define <2 x i32> @shuffle_31(<4 x i32> %x, <4 x i32> %y, <2 x i1> %p) {
  %v0 = shufflevector <2 x i1> %p, <2 x i1> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %v1 = select <4 x i1> %v0, <4 x i32> %x, <4 x i32> %y
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  ret <2 x i32> %v2
}

define <4 x i16> @shuffle_32(<4 x i32> %x) {
  %v0 = bitcast <4 x i32> %x to <8 x i16>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i16> %v1
}

define <4 x i16> @shuffle_33(<4 x i32> %x) {
  %v0 = bitcast <4 x i32> %x to <8 x i16>
  %v1 = shufflevector <8 x i16> %v0, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i16> %v1
}

define <2 x i32> @shuffle_34(i64 %a) {
  %v0 = insertelement <2 x i64> poison, i64 %a, i64 0
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  ret <2 x i32> %v2
}

define <4 x i32> @shuffle_35(<4 x float> %a, <4 x float> %b) {
  %v0 = bitcast <4 x float> %a to <4 x i32>
  %v1 = bitcast <4 x float> %b to <4 x i32>
  %v2 = shufflevector <4 x i32> %v0, <4 x i32> %v1, <4 x i32> <i32 0, i32 5, i32 1, i32 4>
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_36(<2 x i64> %a) {
  %v0 = bitcast <2 x i64> %a to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_37(<2 x i64> %a) {
  %v0 = shufflevector <2 x i64> %a, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  ret <4 x i32> %v2
}

define i64 @shuffle_38(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v1 = bitcast <2 x i32> %v0 to i64
  ret i64 %v1
}

define <2 x float> @shuffle_39(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
  %v1 = bitcast <2 x i32> %v0 to <2 x float>
  ret <2 x float> %v1
}

define <4 x i16> @shuffle_40(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 1, i32 2>
  %v1 = bitcast <2 x i32> %v0 to <4 x i16>
  ret <4 x i16> %v1
}

define float @shuffle_41(<8 x i8> %x) {
  %v0 = shufflevector <8 x i8> %x, <8 x i8> poison, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %v1 = bitcast <4 x i8> %v0 to i32
  call void (...) @ext.use(i32 %v1)
  %v3 = bitcast <4 x i8> %v0 to float
  ret float %v3
}

define <4 x float> @shuffle_42(<4 x i32> %x, <4 x i32> %y) {
  %v0 = sitofp <4 x i32> %x to <4 x float>
  %v1 = sitofp <4 x i32> %y to <4 x float>
  %v2 = shufflevector <4 x float> %v0, <4 x float> %v1, <4 x i32> <i32 0, i32 5, i32 1, i32 4>
  ret <4 x float> %v2
}

define <4 x float> @shuffle_43(<4 x i32> %x, <4 x i32> %y) {
  %v0 = uitofp <4 x i32> %x to <4 x float>
  %v1 = uitofp <4 x i32> %y to <4 x float>
  %v2 = shufflevector <4 x float> %v0, <4 x float> %v1, <4 x i32> <i32 0, i32 5, i32 1, i32 4>
  ret <4 x float> %v2
}

define <2 x i32> @shuffle_44(<4 x float> %x) {
  %v0 = fptosi <4 x float> %x to <4 x i32>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %v1
}

define <4 x float> @shuffle_45(<4 x float> %x) {
  %v0 = fneg <4 x float> %x
  %v1 = shufflevector <4 x float> %v0, <4 x float> poison, <4 x i32> <i32 0, i32 5, i32 1, i32 2>
  ret <4 x float> %v1
}

define <4 x float> @shuffle_46(<4 x float> %x, <4 x float> %y) {
  %v0 = fneg <4 x float> %x
  %v1 = fneg <4 x float> %y
  %v2 = shufflevector <4 x float> %v0, <4 x float> %v1, <4 x i32> <i32 0, i32 5, i32 1, i32 2>
  ret <4 x float> %v2
}

define <4 x float> @shuffle_47(<4 x float> %x) {
  %v0 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %x)
  %v1 = shufflevector <4 x float> %v0, <4 x float> poison, <4 x i32> <i32 0, i32 5, i32 1, i32 2>
  ret <4 x float> %v1
}

define <4 x float> @shuffle_48(<4 x float> %x, <4 x float> %y) {
  %v0 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %x)
  %v1 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %y)
  %v2 = shufflevector <4 x float> %v0, <4 x float> %v1, <4 x i32> <i32 0, i32 5, i32 1, i32 2>
  ret <4 x float> %v2
}

define <4 x float> @shuffle_49(<4 x float> %x) {
  %v0 = fadd <4 x float> %x, <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00>
  %v1 = shufflevector <4 x float> %v0, <4 x float> %x, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x float> %v1
}

define <4 x i32> @shuffle_50(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1 = add <4 x i32> %v0, %y
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> zeroinitializer
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_51(i1 %c) {
  %v0 = select i1 %c, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 5, i32 6, i32 7, i32 8>
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_52(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %x, <4 x i32> <i32 0, i32 5, i32 2, i32 4>
  ret <4 x i32> %v0
}

define <4 x i32> @shuffle_53(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> %x, <4 x i32> <i32 0, i32 5, i32 2, i32 6>
  ret <4 x i32> %v0
}

define <4 x i32> @shuffle_54(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v2 = add <4 x i32> %v0, %v1
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_55(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = add <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_56(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = udiv <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_57(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = srem <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i32> %v1
}

define <4 x i1> @shuffle_58(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v2 = icmp ult <4 x i32> %v0, %v1
  ret <4 x i1> %v2
}

define <4 x i1> @shuffle_59(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = icmp ult <4 x i32> %v0, <i32 1, i32 2, i32 3, i32 4>
  ret <4 x i1> %v1
}

define <4 x i32> @shuffle_60(<2 x i32> %x) {
  %v0 = shufflevector <2 x i32> %x, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 poison, i32 poison>
  %v1 = sub <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_61(<2 x i32> %x) {
  %v0 = shufflevector <2 x i32> %x, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 poison, i32 poison>
  %v1 = udiv <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_62(<2 x i32> %x) {
  %v0 = shufflevector <2 x i32> %x, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 poison, i32 poison>
  %v1 = shl <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %v0
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_63(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c, <2 x i32> %d) {
  %v0 = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1 = shufflevector <2 x i32> %c, <2 x i32> %d, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v2 = add <4 x i32> %v0, %v1
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_64(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = shufflevector <4 x i32> %y, <4 x i32> %x, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v2 = add <4 x i32> %v0, %v1
  ret <4 x i32> %v2
}

define <4 x i32> @shuffle_65(<4 x i32> %x, <4 x i32> %y, <4 x i32> %z) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v1 = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v2 = add <4 x i32> %v1, %z
  %v3 = add <4 x i32> %v0, %v2
  ret <4 x i32> %v3
}

define <4 x i32> @shuffle_66(<4 x i32> %x, <4 x i32> %y) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1 = add <4 x i32> %v0, splat (i32 3)
  %v2 = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> zeroinitializer
  %v3 = mul <4 x i32> %v1, %v2
  ret <4 x i32> %v3
}

define <4 x i32> @shuffle_67(<4 x i32> %x) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = add <4 x i32> %v0, splat (i32 5)
  ret <4 x i32> %v1
}

define <4 x i1> @shuffle_68(<4 x i32> %x) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = icmp eq <4 x i32> %v0, splat (i32 5)
  ret <4 x i1> %v1
}

define <4 x i32> @shuffle_69(<4 x i32> %x) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> splat (i32 5))
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_70(<4 x i32> %x) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = udiv <4 x i32> %v0, splat (i32 5)
  ret <4 x i32> %v1
}

define <4 x i1> @shuffle_71(i32 %a, <4 x i32> %x) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> zeroinitializer
  %v2 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v3 = icmp ult <4 x i32> %v1, %v2
  ret <4 x i1> %v3
}

define <4 x i32> @shuffle_72(<4 x i32> %x, <4 x i32> %y) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %y)
  %v2 = add <4 x i32> %v0, %v1
  %v3 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %v2)
  ret <4 x i32> %v3
}

define <4 x i32> @shuffle_73(<4 x i32> %x, <4 x i32> %y) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v0, <4 x i32> %y)
  %v2 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %v1)
  ret <4 x i32> %v2
}

define <4 x float> @shuffle_74(<4 x float> %x) {
  %v0 = call <4 x float> @llvm.vector.reverse.v4f32(<4 x float> %x)
  %v1 = fneg <4 x float> %v0
  %v2 = call <4 x float> @llvm.vector.reverse.v4f32(<4 x float> %v1)
  ret <4 x float> %v2
}

define <4 x i32> @shuffle_75(<4 x i32> %x, <4 x i32> %y, <4 x i1> %p) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %y)
  %v2 = call <4 x i1> @llvm.vector.reverse.v4i1(<4 x i1> %p)
  %v3 = select <4 x i1> %v2, <4 x i32> %v0, <4 x i32> %v1
  ret <4 x i32> %v3
}

define <4 x i32> @shuffle_76(<4 x i32> %x, i32 %a, <4 x i1> %p) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v2 = shufflevector <4 x i32> %v1, <4 x i32> poison, <4 x i32> zeroinitializer
  %v3 = call <4 x i1> @llvm.vector.reverse.v4i1(<4 x i1> %p)
  %v4 = select <4 x i1> %v3, <4 x i32> %v0, <4 x i32> %v2
  ret <4 x i32> %v4
}

define <4 x i32> @shuffle_77(i32 %a, <4 x i32> %x, <4 x i1> %p) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> zeroinitializer
  %v2 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v3 = call <4 x i1> @llvm.vector.reverse.v4i1(<4 x i1> %p)
  %v4 = select <4 x i1> %v3, <4 x i32> %v1, <4 x i32> %v2
  ret <4 x i32> %v4
}

define <4 x i32> @shuffle_78(<4 x i32> %x, <4 x i32> %y, <4 x i1> %p) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = select <4 x i1> %p, <4 x i32> %v0, <4 x i32> %x
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_79(<4 x i32> %x, <4 x i32> %y, <4 x i1> %p) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = select <4 x i1> %p, <4 x i32> %v0, <4 x i32> %y
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_80(<4 x i32> %x, <4 x i32> %y, <4 x i1> %p) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = select <4 x i1> %p, <4 x i32> %x, <4 x i32> %v0
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_81(<4 x i32> %y, <4 x i32> %x, <4 x i1> %p) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %v1 = select <4 x i1> %p, <4 x i32> %y, <4 x i32> %v0
  ret <4 x i32> %v1
}

define <4 x i32> @shuffle_82(<4 x i32> %x, i32 %a, <4 x i32> %y, i32 %b) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 1
  %v1 = insertelement <4 x i32> %y, i32 %b, i64 0
  %v2 = select <4 x i1> <i1 true, i1 false, i1 poison, i1 true>, <4 x i32> %v0, <4 x i32> %v1
  ret <4 x i32> %v2
}

define <2 x i32> @shuffle_83(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 1, i32 0>
  %v1 = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %v0, i1 false)
  ret <2 x i32> %v1
}

define <2 x float> @shuffle_84(<4 x float> %x, <4 x float> %y) {
  %v0 = shufflevector <4 x float> %x, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v1 = shufflevector <4 x float> %y, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %v2 = call <2 x float> @llvm.fma.v2f32(<2 x float> %v0, <2 x float> %v1, <2 x float> splat (float 3.000000e+00))
  ret <2 x float> %v2
}

define <4 x float> @shuffle_85(<4 x float> %x, i32 %n) {
  %v0 = shufflevector <4 x float> %x, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v1 = call <4 x float> @llvm.powi.v4f32.i32(<4 x float> %v0, i32 %n)
  ret <4 x float> %v1
}

define <4 x i8> @shuffle_86(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %v1 = trunc <4 x i32> %v0 to <4 x i8>
  ret <4 x i8> %v1
}

define <4 x i8> @shuffle_87(i32 %a, i32 %i) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 %i
  %v1 = trunc <4 x i32> %v0 to <4 x i8>
  ret <4 x i8> %v1
}

define <4 x half> @shuffle_88(float %a) {
  %v0 = insertelement <4 x float> poison, float %a, i64 1
  %v1 = fptrunc <4 x float> %v0 to <4 x half>
  ret <4 x half> %v1
}

define <4 x i32> @insert_1(i32 %a) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 1
  %v1 = insertelement <4 x i32> %v0, i32 %a, i64 3
  ret <4 x i32> %v1
}

define <4 x i32> @insert_2(<2 x i32> %x) {
  %v0 = shufflevector <2 x i32> %x, <2 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %v1 = extractelement <2 x i32> %x, i64 1
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <2 x i32> @insert_3(<4 x i32> %x) {
  %v0 = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 0, i32 poison>
  %v1 = extractelement <4 x i32> %x, i64 1
  %v2 = insertelement <2 x i32> %v0, i32 %v1, i64 1
  ret <2 x i32> %v2
}

define <4 x i32> @insert_4(<4 x i32> %x, i32 %a) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 1
  %v1 = insertelement <4 x i32> %v0, i32 5, i64 2
  ret <4 x i32> %v1
}

define <4 x i32> @insert_5(<4 x i32> %x, i32 %a, i32 %b) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 3
  %v1 = insertelement <4 x i32> %v0, i32 %b, i64 1
  ret <4 x i32> %v1
}

define <4 x i32> @insert_6(<4 x i32> %x, <4 x i32> %y, <4 x i32> %z) {
  %v0 = extractelement <4 x i32> %y, i64 0
  %v1 = insertelement <4 x i32> %x, i32 %v0, i64 1
  %v2 = extractelement <4 x i32> %z, i64 3
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 2
  ret <4 x i32> %v3
}

define <4 x i32> @insert_7(<4 x i32> %x, <4 x i32> %y) {
  %v0 = extractelement <4 x i32> %x, i64 3
  %v1 = insertelement <4 x i32> poison, i32 %v0, i64 0
  %v2 = extractelement <4 x i32> %y, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 1
  %v4 = extractelement <4 x i32> %x, i64 0
  %v5 = insertelement <4 x i32> %v3, i32 %v4, i64 2
  %v6 = insertelement <4 x i32> %v5, i32 poison, i64 3
  ret <4 x i32> %v6
}

define <4 x i32> @insert_8(<4 x i32> %x, <2 x i32> %y) {
  %v0 = extractelement <2 x i32> %y, i64 0
  %v1 = insertelement <4 x i32> %x, i32 %v0, i64 1
  %v2 = extractelement <2 x i32> %y, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 2
  ret <4 x i32> %v3
}

define <4 x i32> @insert_9(<8 x i32> %y) {
  %v0 = extractelement <8 x i32> %y, i64 5
  %v1 = insertelement <4 x i32> poison, i32 %v0, i64 0
  %v2 = extractelement <8 x i32> %y, i64 1
  %v3 = insertelement <4 x i32> %v1, i32 %v2, i64 2
  ret <4 x i32> %v3
}

define <4 x i32> @insert_10(float %a, i32 %i) {
  %v0 = bitcast float %a to i32
  %v1 = insertelement <4 x i32> poison, i32 %v0, i32 %i
  ret <4 x i32> %v1
}

define <4 x i32> @insert_11(<4 x i8> %x, i8 %a) {
  %v0 = sext <4 x i8> %x to <4 x i32>
  %v1 = sext i8 %a to i32
  %v2 = insertelement <4 x i32> %v0, i32 %v1, i64 1
  ret <4 x i32> %v2
}

define <4 x double> @insert_12(<4 x float> %x, float %a) {
  %v0 = fpext <4 x float> %x to <4 x double>
  %v1 = fpext float %a to double
  %v2 = insertelement <4 x double> %v0, double %v1, i64 1
  ret <4 x double> %v2
}

define <4 x i32> @insert_13(<4 x i32> %x, i32 %a) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i8 1
  ret <4 x i32> %v0
}

define <4 x i32> @insert_14(<4 x i32> %x, i32 %a, i32 %i, i32 %b) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i32 %i
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 %i
  ret <4 x i32> %v1
}

define i32 @extract_1(<4 x i32> %x) {
  %v0 = add <4 x i32> %x, <i32 1, i32 2, i32 3, i32 4>
  %v1 = extractelement <4 x i32> %v0, i64 2
  ret i32 %v1
}

define i64 @extract_2(<4 x i32> %x) {
  %v0 = zext <4 x i32> %x to <4 x i64>
  %v1 = extractelement <4 x i64> %v0, i64 2
  ret i64 %v1
}

define i32 @extract_3(i32 %a) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> zeroinitializer
  %v2 = udiv <4 x i32> %v1, splat (i32 3)
  %v3 = extractelement <4 x i32> %v2, i64 2
  ret i32 %v3
}

define i32 @extract_4(<4 x i32> %x) {
  %v0 = freeze <4 x i32> %x
  %v1 = extractelement <4 x i32> %v0, i64 2
  ret i32 %v1
}

define i32 @extract_5(<4 x i32> %x, i32 %a, i32 %j) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i32 %j
  %v1 = extractelement <4 x i32> %v0, i64 2
  ret i32 %v1
}

define i32 @extract_6(<4 x i32> %x, i32 %a, i32 %j, i32 %i) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i32 %j
  %v1 = extractelement <4 x i32> %v0, i32 %i
  ret i32 %v1
}

define i1 @extract_7(<4 x float> %x, float %a, <4 x float> %y) {
  %v0 = insertelement <4 x float> %x, float %a, i64 1
  %v1 = fcmp olt <4 x float> %v0, %y
  %v2 = extractelement <4 x i1> %v1, i64 1
  ret i1 %v2
}

define i32 @extract_8(<4 x i32> %x, i1 %c) {
  %v0 = select i1 %c, <4 x i32> %x, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %v1 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v1
}

define ptr @extract_9(ptr %a, <4 x i32> %x) {
  %v0 = getelementptr i32, ptr %a, <4 x i32> %x
  %v1 = extractelement <4 x ptr> %v0, i64 1
  ret ptr %v1
}

define ptr @extract_10(<4 x ptr> %a, i64 %i) {
  %v0 = getelementptr i32, <4 x ptr> %a, i64 %i
  %v1 = extractelement <4 x ptr> %v0, i64 1
  ret ptr %v1
}

define i32 @extract_11() {
  %v0 = call <vscale x 4 x i32> @llvm.stepvector.nxv4i32()
  %v1 = extractelement <vscale x 4 x i32> %v0, i64 2
  ret i32 %v1
}

define i8 @extract_12(i32 %a) {
  %v0 = bitcast i32 %a to <4 x i8>
  %v1 = extractelement <4 x i8> %v0, i64 2
  ret i8 %v1
}

define i32 @extract_13(<2 x i64> %x, i64 %a) {
  %v0 = insertelement <2 x i64> %x, i64 %a, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i64 0
  ret i32 %v2
}

define float @extract_14(<2 x i64> %x, i64 %a) {
  %v0 = insertelement <2 x i64> %x, i64 %a, i64 1
  %v1 = bitcast <2 x i64> %v0 to <4 x float>
  %v2 = extractelement <4 x float> %v1, i64 2
  ret float %v2
}

define i32 @extract_15(<2 x double> %x, double %a) {
  %v0 = insertelement <2 x double> %x, double %a, i64 1
  %v1 = bitcast <2 x double> %v0 to <4 x i32>
  %v2 = extractelement <4 x i32> %v1, i64 2
  ret i32 %v2
}

define i32 @extract_16(<4 x i32> %x, i32 %a, <4 x i32> %y) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 3
  %v1 = add <4 x i32> %v0, %y
  %v2 = extractelement <4 x i32> %v1, i64 0
  %v3 = extractelement <4 x i32> %v1, i64 1
  %v4 = add i32 %v2, %v3
  ret i32 %v4
}

define i32 @extract_17(<4 x i32> %x, i32 %a) {
  %v0 = insertelement <4 x i32> %x, i32 %a, i64 3
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  call void (...) @ext.use(<2 x i32> %v1)
  %v3 = extractelement <4 x i32> %v0, i64 1
  ret i32 %v3
}

define i32 @extract_18(<4 x i32> %x) {
  %v0 = bitcast <4 x i32> %x to i128
  %v1 = trunc i128 %v0 to i32
  ret i32 %v1
}

define i8 @extract_19(<4 x i32> %x) {
  %v0 = extractelement <4 x i32> %x, i64 1
  %v1 = trunc i32 %v0 to i8
  ret i8 %v1
}

define <2 x i16> @extract_20(<1 x i32> %x) {
  %v0 = extractelement <1 x i32> %x, i64 0
  %v1 = bitcast i32 %v0 to <2 x i16>
  ret <2 x i16> %v1
}

define i32 @extract_21(<1 x i32> %x) {
  %v0 = bitcast <1 x i32> %x to i32
  ret i32 %v0
}

define <4 x i32> @extract_22(<2 x i32> %x) {
  %v0 = bitcast <2 x i32> %x to i64
  %v1 = zext i64 %v0 to i128
  %v2 = bitcast i128 %v1 to <4 x i32>
  ret <4 x i32> %v2
}

define <4 x i16> @extract_23(i16 %a) {
  %v0 = zext i16 %a to i64
  %v1 = shl i64 %v0, 16
  %v2 = or i64 %v1, 21474836487
  %v3 = bitcast i64 %v2 to <4 x i16>
  ret <4 x i16> %v3
}

define i64 @extract_24(i64 %a, i32 %b) {
  %v0 = bitcast i64 %a to <2 x i32>
  %v1 = insertelement <2 x i32> %v0, i32 %b, i64 0
  %v2 = bitcast <2 x i32> %v1 to i64
  ret i64 %v2
}

define i32 @extract_25(<4 x i8> %x) {
  %v0 = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v1 = bitcast <4 x i8> %v0 to i32
  ret i32 %v1
}

define i8 @extract_26(<8 x i1> %x) {
  %v0 = shufflevector <8 x i1> %x, <8 x i1> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v1 = bitcast <8 x i1> %v0 to i8
  ret i8 %v1
}

define <4 x i32> @extract_27(<4 x i32> %x, <2 x i64> %y) {
  %v0 = bitcast <4 x i32> %x to <2 x i64>
  %v1 = and <2 x i64> %v0, %y
  %v2 = bitcast <2 x i64> %v1 to <4 x i32>
  ret <4 x i32> %v2
}

define <4 x i32> @extract_28(<4 x i32> %x) {
  %v0 = bitcast <4 x i32> %x to <2 x i64>
  %v1 = xor <2 x i64> %v0, splat (i64 5)
  %v2 = bitcast <2 x i64> %v1 to <4 x i32>
  ret <4 x i32> %v2
}

define <4 x float> @extract_29(<4 x float> %x, <4 x i32> %y) {
  %v0 = bitcast <4 x float> %x to <2 x i64>
  %v1 = bitcast <4 x i32> %y to <2 x i64>
  %v2 = xor <2 x i64> %v0, %v1
  %v3 = bitcast <2 x i64> %v2 to <4 x float>
  ret <4 x float> %v3
}

define <4 x i32> @extract_30(<4 x float> %y, <4 x i32> %x, <4 x i1> %p) {
  %v0 = bitcast <4 x i32> %x to <4 x float>
  %v1 = select <4 x i1> %p, <4 x float> %y, <4 x float> %v0
  %v2 = bitcast <4 x float> %v1 to <4 x i32>
  ret <4 x i32> %v2
}

define <2 x i64> @extract_31(<4 x i32> %x, <4 x i32> %y) {
  %v0 = bitcast <4 x i32> %x to <2 x i64>
  %v1 = bitcast <4 x i32> %y to <2 x i64>
  %v2 = and <2 x i64> %v0, %v1
  ret <2 x i64> %v2
}

define i1 @reduce_1(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.add.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i32 @reduce_2(<4 x i32> %x) {
  %v0 = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %x)
  %v1 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v0)
  ret i32 %v1
}

define i1 @reduce_3(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.mul.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_4(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.and.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_5(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_6(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.xor.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_7(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.umin.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_8(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.umax.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_9(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.smin.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i1 @reduce_10(<4 x i1> %p) {
  %v0 = call i1 @llvm.vector.reduce.smax.v4i1(<4 x i1> %p)
  ret i1 %v0
}

define i32 @reduce_11(i32 %a) {
  %v0 = insertelement <4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <4 x i32> %v0, <4 x i32> poison, <4 x i32> zeroinitializer
  %v2 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v1)
  ret i32 %v2
}

define float @reduce_12(float %a, <4 x float> %x) {
  %v0 = shufflevector <4 x float> %x, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %v1 = call reassoc float @llvm.vector.reduce.fadd.v4f32(float %a, <4 x float> %v0)
  ret float %v1
}

define i1 @reduce_13(<4 x i32> %x, <4 x i32> %y) {
  %v0 = icmp ne <4 x i32> %x, %y
  %v1 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %v0)
  %v2 = icmp eq i1 %v1, false
  ret i1 %v2
}

define i1 @reduce_14(<4 x i32> %x, <4 x i32> %y) {
  %v0 = icmp ne <4 x i32> %x, %y
  %v1 = call i1 @llvm.vector.reduce.and.v4i1(<4 x i1> %v0)
  %v2 = icmp ne i1 %v1, false
  ret i1 %v2
}

define i1 @reduce_15(<4 x i32> %x) {
  %v0 = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %x)
  %v1 = icmp eq i32 %v0, 0
  ret i1 %v1
}

define i1 @reduce_16(<4 x i32> %x) {
  %v0 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %x)
  %v1 = icmp eq i32 %v0, -1
  ret i1 %v1
}

define <2 x i32> @reduce_17(<4 x i32> %x, <2 x i32> %y) {
  %v0 = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %x, <2 x i32> %y, i64 2)
  %v1 = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v0, i64 2)
  ret <2 x i32> %v1
}

define <2 x i32> @reduce_18(<4 x i32> %x, <2 x i32> %y) {
  %v0 = call <4 x i32> @llvm.vector.insert.v4i32.v2i32(<4 x i32> %x, <2 x i32> %y, i64 0)
  %v1 = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v0, i64 2)
  ret <2 x i32> %v1
}

define <4 x i32> @reduce_19(<4 x i32> %x) {
  %v0 = call <4 x i32> @llvm.vector.extract.v4i32.v4i32(<4 x i32> %x, i64 0)
  ret <4 x i32> %v0
}

define <4 x i32> @reduce_20(<4 x i32> %x, <4 x i32> %y) {
  %v0 = call <4 x i32> @llvm.vector.insert.v4i32.v4i32(<4 x i32> %x, <4 x i32> %y, i64 0)
  ret <4 x i32> %v0
}

define <4 x i1> @reduce_21(i32 %a) {
  %v0 = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %a, i32 5)
  ret <4 x i1> %v0
}

define <vscale x 4 x i32> @scalable_1(i32 %a) {
  %v0 = insertelement <vscale x 4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <vscale x 4 x i32> %v0, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %v2 = add <vscale x 4 x i32> %v1, splat (i32 5)
  ret <vscale x 4 x i32> %v2
}

define i32 @scalable_2(i32 %a, <vscale x 4 x i32> %x) {
  %v0 = insertelement <vscale x 4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <vscale x 4 x i32> %v0, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %v2 = add <vscale x 4 x i32> %v1, %x
  %v3 = extractelement <vscale x 4 x i32> %v2, i64 0
  ret i32 %v3
}

define i32 @scalable_3(i32 %a, i32 %i) {
  %v0 = insertelement <vscale x 4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <vscale x 4 x i32> %v0, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %v2 = extractelement <vscale x 4 x i32> %v1, i32 %i
  ret i32 %v2
}

define <vscale x 4 x i1> @scalable_4(i32 %a) {
  %v0 = insertelement <vscale x 4 x i32> poison, i32 %a, i64 0
  %v1 = shufflevector <vscale x 4 x i32> %v0, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %v2 = icmp eq <vscale x 4 x i32> %v1, splat (i32 5)
  ret <vscale x 4 x i1> %v2
}

define <vscale x 4 x i32> @scalable_5(<vscale x 4 x i32> %x) {
  %v0 = call <vscale x 4 x i32> @llvm.vector.reverse.nxv4i32(<vscale x 4 x i32> %x)
  %v1 = add <vscale x 4 x i32> %v0, splat (i32 5)
  ret <vscale x 4 x i32> %v1
}

define <vscale x 4 x i32> @scalable_6(<vscale x 4 x i32> %x, <vscale x 4 x i32> %y, i1 %c) {
  %v0 = insertelement <vscale x 4 x i1> poison, i1 %c, i64 0
  %v1 = shufflevector <vscale x 4 x i1> %v0, <vscale x 4 x i1> poison, <vscale x 4 x i32> zeroinitializer
  %v2 = select <vscale x 4 x i1> %v1, <vscale x 4 x i32> %x, <vscale x 4 x i32> %y
  ret <vscale x 4 x i32> %v2
}

define ptr @scalable_7(ptr %b, i64 %i) {
  %v0 = getelementptr <vscale x 4 x i32>, ptr %b, i64 1
  %v1 = getelementptr <vscale x 4 x i32>, ptr %v0, i64 %i
  ret ptr %v1
}
