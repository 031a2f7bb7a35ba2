// Math that LLVM rewrites, in every format that it has on x86-64.
#include <math.h>

double square(double x) { return pow(x, 2); }
double root(double x) { return pow(x, 0.5); }
double inverse(double x) { return pow(x, -1); }
double of_two(int n) { return pow(2, n) + exp2(n); }
double of_eight(double x) { return pow(8, x); }
float of_ten(float x) { return powf(10, x); }
double even(double x) { return cos(-x); }
double odd(double x) { return sin(-x); }
float narrowed(float x) { return floor(x) + sqrt(x); }
double folded(void) { return atan2(1, 3); }
float folded_float(void) { return tanhf(0.3f) + logf(5); }
double smaller(double x, double y) { return fmin(x, y); }
double rest(void) { return fmod(7.5, -2); }
double scaled(double x) { return ldexp(x, 3); }
int exponent(double x) { int power; __builtin_frexp(-x, &power); return power; }
double cube(double x) { return __builtin_powi(-x, 4); }
double whole_powers(double x) { return __builtin_powi(x, 2) - __builtin_powi(x, -1); }
long double extended(long double x, float y) { return x * 1 + (long double)y / 4 - 0.1L / 3; }
long double extended_root(long double x) { return fabsl(x) < 1 ? sqrtl(x * x) : truncl(x); }
int extended_order(double x, int n) { return (long double)x < 0.5L || (long)(long double)n > 3; }
__float128 quadruple(__float128 x, int n) { return -(x - n) / 8 + (__float128)1 / 3; }
double there_and_back(double x, double y) { return (__float128)x * y; }
__bf16 brain(__bf16 x, __bf16 y) { return x / 2 + -y; }
double contracted(double x, double y) {
#pragma clang fp contract(fast)
  return x * 2 - -y * y;
}
