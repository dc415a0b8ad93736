// Variadic functions, variable-length arrays, setjmp and function pointers.
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf escape;
int unprototyped();

double average(int count, ...) {
  va_list list, again;
  va_start(list, count);
  va_copy(again, list);
  double sum = 0;
  for (int i = 0; i < count; i++) sum += va_arg(list, double);
  va_end(again);
  va_end(list);
  return sum / count;
}

_Noreturn void fail(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vfprintf(stderr, format, list);
  longjmp(escape, 1);
}

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int median(int count, int (*source)(int)) {
  int values[count];
  for (int i = 0; i < count; i++) values[i] = source(i);
  qsort(values, count, sizeof *values, ascending);
  return values[count / 2];
}

int main(int argc, char **argv) {
  static int calls;
  if (setjmp(escape)) return ++calls;
  if (__builtin_expect(argc < 2, 0)) fail("usage: %s N\n", argv[0]);
  printf("%d %f\n", median(atoi(argv[1]), abs), average(2, 1.0, 2.5));
  return unprototyped(argc);
}
