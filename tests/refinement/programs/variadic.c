#include <stdarg.h>

static double total(int count, ...) {
  va_list list, copy;
  va_start(list, count);
  va_copy(copy, list);
  double sum = va_arg(copy, int);
  for (int i = 0; i < count; i++) sum += va_arg(list, int) * va_arg(list, double);
  va_end(copy);
  va_end(list);
  return sum;
}

int weighted(void) { return total(7, 1, 1.0, 2, 2.0, 3, 3.0, 4, 4.0, 5, 5.0, 6, 6.0, 7, 7.0); }

long second(int unused, ...) {
  va_list list;
  va_start(list, unused);
  va_arg(list, long);
  long found = va_arg(list, long);
  va_end(list);
  return found;
}
