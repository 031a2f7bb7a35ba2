; 200000
define i32 @f(i32 %n) {
entry:
  %total = alloca i32
  store i32 0, ptr %total
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr %total
  %new = xor i32 %old, %i
  store i32 %new, ptr %total
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %new
}
