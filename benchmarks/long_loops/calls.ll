; 8000
define i32 @gcd(i32 %a, i32 %b) {
entry:
  %is_done = icmp eq i32 %b, 0
  br i1 %is_done, label %done, label %more
more:
  %rest = urem i32 %a, %b
  %result = call i32 @gcd(i32 %b, i32 %rest)
  ret i32 %result
done:
  ret i32 %a
}

define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %divisor = call i32 @gcd(i32 832040, i32 %i)
  %total = add i32 %sum, %divisor
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %total
}
