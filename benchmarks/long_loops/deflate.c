// 4000
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

int f(int n) {
  unsigned char *text = malloc(n);
  unsigned state = 1;
  for (int i = 0; i < n; i++) text[i] = 'a' + ((state = state * 1103515245 + 12345) >> 16) % 5;
  int size;
  free(stbi_zlib_compress(text, n, &size, 8));
  free(text);
  return size;
}
