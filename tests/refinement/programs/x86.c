// Inline assembly, target intrinsics and the narrow pointers of x86.
typedef float v4f __attribute__((vector_size(16)));
#define NARROW __attribute__((address_space(271)))

int around_barrier(int *p, int x) { *p = x; __asm__ volatile("" ::: "memory"); *p = *p + 1; return x * 2; }
int twice(int x) { int a, b; __asm__("f" : "=r"(a) : "r"(x)); __asm__("f" : "=r"(b) : "r"(x)); return a - b; }
int through_memory(int x) { int cell = x; __asm__("incl %0" : "+m"(cell)); return cell; }
int hidden(int x) { __asm__ volatile("" : "+r"(x)); return x & 0; }
int spin(int n) { for (int i = 0; i < (n & 3); i++) __builtin_ia32_pause(); return n; }
long stamp(void) { return __builtin_ia32_rdtsc() - __builtin_ia32_rdtsc(); }
v4f smaller(v4f a, v4f b) { return __builtin_ia32_minps(a, b); }
int narrow(int NARROW *p) { int *wide = (int *)p; wide[1] = 3; return p[1] + p[2]; }
