; Small vector kernels.

define <4 x i8> @prefix_sum(<4 x i8> %x) {
  %by_one = shufflevector <4 x i8> %x, <4 x i8> zeroinitializer, <4 x i32> <i32 4, i32 0, i32 1, i32 2>
  %pairs = add <4 x i8> %x, %by_one
  %by_two = shufflevector <4 x i8> %pairs, <4 x i8> zeroinitializer, <4 x i32> <i32 4, i32 4, i32 0, i32 1>
  %sums = add <4 x i8> %pairs, %by_two
  ret <4 x i8> %sums
}

define <2 x i8> @butterfly(<2 x i8> %x) {
  %swapped = shufflevector <2 x i8> %x, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
  %sum = add nsw <2 x i8> %x, %swapped
  %difference = sub nsw <2 x i8> %swapped, %x
  %result = shufflevector <2 x i8> %sum, <2 x i8> %difference, <2 x i32> <i32 0, i32 3>
  ret <2 x i8> %result
}

define i16 @dot_product(<2 x i8> %x, <2 x i8> %y) {
  %wide_x = sext <2 x i8> %x to <2 x i16>
  %wide_y = sext <2 x i8> %y to <2 x i16>
  %products = mul nsw <2 x i16> %wide_x, %wide_y
  %sum = call i16 @llvm.vector.reduce.add.v2i16(<2 x i16> %products)
  ret i16 %sum
}

define i1 @contains(<4 x i8> %haystack, i8 %needle) {
  %one = insertelement <4 x i8> poison, i8 %needle, i64 0
  %all = shufflevector <4 x i8> %one, <4 x i8> poison, <4 x i32> zeroinitializer
  %equal = icmp eq <4 x i8> %haystack, %all
  %mask = bitcast <4 x i1> %equal to i4
  %any = icmp ne i4 %mask, 0
  ret i1 %any
}

define <2 x i8> @threshold(<2 x i8> %x, <2 x i8> %y) {
  %scaled = lshr <2 x i8> %x, <i8 1, i8 2>
  %above = icmp ugt <2 x i8> %scaled, <i8 15, i8 15>
  %result = select <2 x i1> %above, <2 x i8> %y, <2 x i8> %scaled
  ret <2 x i8> %result
}

declare i16 @llvm.vector.reduce.add.v2i16(<2 x i16>)
