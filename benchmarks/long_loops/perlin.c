// 1000
#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

int f(int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += stb_perlin_noise3(i * 0.37f, i * 0.11f, 0.5f, 0, 0, 0);
  return sum * 1000;
}
