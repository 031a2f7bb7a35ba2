// 1000
#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>

int f(int n) {
  struct { int key, value; } *map = NULL;
  int sum = 0;
  for (int i = 0; i < n; i++) {
    int key = i * 7 % 100;
    sum += hmget(map, key);
    hmput(map, key, i);
  }
  hmfree(map);
  return sum;
}
