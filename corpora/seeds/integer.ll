; Integer code as people write it.

define i8 @midpoint(i8 %low, i8 %high) {
  %span = sub nuw i8 %high, %low
  %half = lshr i8 %span, 1
  %middle = add nuw i8 %low, %half
  ret i8 %middle
}

define i8 @ceiling_division(i8 %x, i8 %y) {
  %quotient = udiv i8 %x, %y
  %rest = urem i8 %x, %y
  %inexact = icmp ne i8 %rest, 0
  %carry = zext i1 %inexact to i8
  %rounded = add i8 %quotient, %carry
  ret i8 %rounded
}

define i8 @floor_modulo(i8 %x, i8 %y) {
  %rest = srem i8 %x, %y
  %signs = xor i8 %rest, %y
  %differ = icmp slt i8 %signs, 0
  %nonzero = icmp ne i8 %rest, 0
  %adjust = select i1 %nonzero, i1 %differ, i1 false
  %moved = add nsw i8 %rest, %y
  %result = select i1 %adjust, i8 %moved, i8 %rest
  ret i8 %result
}

define i8 @to_lower(i8 %c) {
  %offset = add i8 %c, -65
  %is_upper = icmp ult i8 %offset, 26
  %lower = or i8 %c, 32
  %result = select i1 %is_upper, i8 %lower, i8 %c
  ret i8 %result
}

define i1 @is_blank(i8 %c) {
  %space = icmp eq i8 %c, 32
  %from_tab = icmp sge i8 %c, 9
  %to_return = icmp sle i8 %c, 13
  %control = select i1 %from_tab, i1 %to_return, i1 false
  %blank = select i1 %space, i1 true, i1 %control
  ret i1 %blank
}

define i16 @zigzag(i16 %x) {
  %doubled = shl i16 %x, 1
  %sign = ashr i16 %x, 15
  %encoded = xor i16 %doubled, %sign
  ret i16 %encoded
}

define i8 @unzigzag(i8 %x) {
  %half = lshr i8 %x, 1
  %odd = and i8 %x, 1
  %sign = sub nsw i8 0, %odd
  %decoded = xor i8 %half, %sign
  ret i8 %decoded
}

define i8 @assign_bit(i8 %word, i8 %position, i1 %on) {
  %bit = shl nuw i8 1, %position
  %others = xor i8 %bit, -1
  %cleared = and i8 %word, %others
  %set = or i8 %word, %bit
  %result = select i1 %on, i8 %set, i8 %cleared
  ret i8 %result
}

define i16 @pack(i8 %high, i8 %low) {
  %wide_high = zext i8 %high to i16
  %wide_low = zext i8 %low to i16
  %moved = shl nuw i16 %wide_high, 8
  %packed = or i16 %moved, %wide_low
  ret i16 %packed
}

define i8 @to_pixel(i16 %x) {
  %positive = call i16 @llvm.smax.i16(i16 %x, i16 0)
  %bounded = call i16 @llvm.smin.i16(i16 %positive, i16 255)
  %pixel = trunc i16 %bounded to i8
  ret i8 %pixel
}

define i8 @bit_length(i8 %x) {
  %zeros = call i8 @llvm.ctlz.i8(i8 %x, i1 true)
  %length = sub nuw nsw i8 8, %zeros
  %is_zero = icmp eq i8 %x, 0
  %result = select i1 %is_zero, i8 0, i8 %length
  ret i8 %result
}

define i8 @next_in_ring(i8 %index, i8 %size) {
  %inside = icmp ult i8 %index, %size
  call void @llvm.assume(i1 %inside)
  %next = add nuw i8 %index, 1
  %wrapped = urem i8 %next, %size
  ret i8 %wrapped
}

define i8 @checked_size(i8 %count, i8 %each) {
  %both = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %count, i8 %each)
  %size = extractvalue { i8, i1 } %both, 0
  %overflow = extractvalue { i8, i1 } %both, 1
  %result = select i1 %overflow, i8 -1, i8 %size
  ret i8 %result
}

define i1 @overlap(i8 %a, i8 %b, i8 %length) {
  %a_end = add nsw i8 %a, %length
  %b_end = add nsw i8 %b, %length
  %first = icmp slt i8 %a, %b_end
  %second = icmp slt i8 %b, %a_end
  %both = and i1 %first, %second
  ret i1 %both
}

declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
declare i8 @llvm.ctlz.i8(i8, i1)
declare void @llvm.assume(i1)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
