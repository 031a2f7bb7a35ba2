; Branches and short loops.

define i8 @days_in_month(i8 %month, i1 %leap) {
entry:
  switch i8 %month, label %done [
    i8 2, label %february
    i8 4, label %short
    i8 6, label %short
    i8 9, label %short
    i8 11, label %short
  ]
february:
  %extra = zext i1 %leap to i8
  %days = add nuw nsw i8 %extra, 28
  br label %done
short:
  br label %done
done:
  %result = phi i8 [ 31, %entry ], [ %days, %february ], [ 30, %short ]
  ret i8 %result
}

define i8 @guarded_quotient(i8 %x, i8 %y) {
entry:
  %positive = icmp sgt i8 %y, 0
  br i1 %positive, label %divide, label %done
divide:
  %quotient = sdiv i8 %x, %y
  %small = icmp slt i8 %quotient, %x
  br i1 %small, label %done, label %same
same:
  %next = add nsw i8 %x, 1
  br label %done
done:
  %result = phi i8 [ 0, %entry ], [ %quotient, %divide ], [ %next, %same ]
  ret i8 %result
}

define i8 @fibonacci(i8 %n) {
entry:
  %count = and i8 %n, 7
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = phi i8 [ 0, %entry ], [ %b, %loop ]
  %b = phi i8 [ 1, %entry ], [ %sum, %loop ]
  %sum = add i8 %a, %b
  %next = add nuw nsw i8 %i, 1
  %more = icmp ult i8 %i, %count
  br i1 %more, label %loop, label %done
done:
  ret i8 %a
}

define i8 @checksum(i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %state = phi i8 [ %byte, %entry ], [ %updated, %loop ]
  %top = icmp slt i8 %state, 0
  %shifted = shl i8 %state, 1
  %reduced = xor i8 %shifted, 7
  %updated = select i1 %top, i8 %reduced, i8 %shifted
  %next = add nuw nsw i8 %i, 1
  %last = icmp eq i8 %next, 8
  br i1 %last, label %done, label %loop
done:
  ret i8 %updated
}

define i8 @count_bits(i8 %x) {
entry:
  br label %test
test:
  %rest = phi i8 [ %x, %entry ], [ %fewer, %clear ]
  %count = phi i8 [ 0, %entry ], [ %more, %clear ]
  %empty = icmp eq i8 %rest, 0
  br i1 %empty, label %done, label %clear
clear:
  %below = add i8 %rest, -1
  %fewer = and i8 %rest, %below
  %more = add nuw i8 %count, 1
  br label %test
done:
  ret i8 %count
}
