// Calls that LLVM rewrites. Each function is checked against what opt makes of it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
int isdigit(int), isascii(int), toascii(int);
size_t strlcpy(char *, const char *, size_t);

long length_of_suffix(unsigned n) { return strlen("hello" + n % 6); }
int is_empty(char *s) { return strlen(s) == 0; }
long bounded_length(char *s, long n) { return strnlen(s, 1) + strnlen("abc", n) + strnlen(s, 0); }
int order_with_empty(char *s) { return strcmp(s, ""); }
int order_of_constants(void) { return strcmp("hello", "hell"); }
int is_word(char *s) { return strcmp(s, "a") == 0; }
int order_of_first(char *a, char *b) { return strncmp(a, b, 1); }
int order_of_prefix(long n) { return strncmp("abcd", "abxy", n) < 0; }
int order_of_byte(char *a, char *b) { return memcmp(a, b, 1); }
int same_block(char *a, char *b, long n) { return memcmp(a, b, n) == 0; }
char *end_of(char *s) { return strchr(s, 0); }
int is_vowel(int c) { return strchr("aeiou", c) != 0; }
int is_sign(int c) { return memchr("+-", c, 2) != 0; }
int starts_with(char *s, int c) { return memchr(s, c, 1) == s; }
long last_index(int c) { const char *s = "abab", *at = strrchr(s, c); return at ? at - s : -1; }
char *last_of_one(char *s, int c) { return memrchr(s, c, 1); }
char *find_one(char *s) { return strstr(s, "\1"); }
int has_prefix(char *s, char *t) { return strstr(s, t) == s; }
char *any_of_one(char *s) { return strpbrk(s, "\2"); }
long spans(char *s) { return strcspn(s, "") + strspn(s, "") + strspn("aab", "a") + strcspn("abc", "c"); }
char *copy_word(char *d) { return strcpy(d, "word"); }
char *copy_to_end(char *d) { return stpcpy(d, "word"); }
void copy_ignoring_end(char *d, char *s) { stpcpy(d, s); }
char *copy_padded(char *d) { return strncpy(d, "ab", 6); }
char *copy_one(char *d, char *s) { return stpncpy(d, s, 1); }
char *clear(char *d, long n) { return strncpy(d, "", n); }
char *append(char *d) { return strncat(strcat(d, "ab"), "cd", 5); }
long copy_cut(char *d) { return strlcpy(d, "abcdef", 4); }
char *copy_until(char *d) { return memccpy(d, "ab:cd", ':', 5); }
char *copy_block(char *d, char *s, long n) { return mempcpy(d, s, n); }
void move_block(char *d, char *s, long n) { bcopy(s, d, n); }
char *duplicate(void) { return strndup("abc", 9); }
char *fortified(char *d) { return __builtin___strcpy_chk(d, "abc", 8); }
int bits(int x, long y) { return ffs(x) + ffsl(y); }
int classes(int c) { return isdigit(c) + 2 * isascii(c) + toascii(c); }
long size(long x) { return labs(x); }
long parsed(char **end) { return atoi(" -12x") + strtol("0x1fg", end, 0) + strtoul("-077", 0, 0); }
int print_string(char *d, char *s) { return sprintf(d, "%s", s); }
int print_character(char *d, int c) { return sprintf(d, "%c", c); }
int print_cut(char *d) { return snprintf(d, 3, "%s", "hello") + snprintf(0, 0, "abc"); }
void to_stream(FILE *f, char *s, int c) { fprintf(f, "ab"); fprintf(f, "%s", s); fprintf(f, "%c", c); fputs("x", f); }
long write_nothing(FILE *f, char *s) { fwrite(s, 1, 1, f); return fwrite(s, 0, 4, f); }
static void *(*const allocate)(size_t) = malloc;
static int scratch(void *(*get)(size_t), void (*drop)(void *), int x) {
  int *p = get(4);
  if (!p) return x;
  *p = x, x = *p, drop(p);
  return x;
}
int through_pointers(int x) { return scratch(allocate, free, x); }
void *aligned(void) { return aligned_alloc(64, 128); }
