; (y + x) - y is x, whichever way round the sum is written.
define i8 @f(i8 %x, i8 %y) {
  %sum = add i8 %y, %x
  %difference = sub i8 %sum, %y
  ret i8 %difference
}
