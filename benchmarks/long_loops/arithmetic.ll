; 250000
define i64 @f(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi i64 [ 1, %entry ], [ %y, %loop ]
  %product = mul i64 %x, 6364136223846793005
  %high = lshr i64 %product, 29
  %mixed = xor i64 %product, %high
  %rest = urem i64 %i, 7
  %is_odd = trunc i64 %mixed to i1
  %step = select i1 %is_odd, i64 %rest, i64 %i
  %y = add i64 %mixed, %step
  %next = add nsw i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i64 %y
}
