// Loops that vectorize, loop hints, vectors, and wide and complex numbers.
#include <complex.h>
#include <math.h>
#include <stdint.h>

typedef float float4 __attribute__((vector_size(16)));
long double tiny = 1e-4000L;
__float128 third = 1.0Q / 3;
_Float16 half = 0.333f;
__int128 huge = (__int128)1 << 100;

void axpy(int n, float a, const float *restrict x, float *restrict y) {
  for (int i = 0; i < n; i++) y[i] += a * x[i];
}

void overlap(int n, int *a, const int *b) {
  for (int i = 0; i < n; i++) a[i] = b[i] > 0 ? b[i] : -b[i];
}

int64_t dot(int n, const int16_t *a, const int16_t *b) {
  int64_t sum = 0;
#pragma clang loop unroll_count(2) interleave_count(2)
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

void scale(int n, double *a) {
#pragma clang loop vectorize(assume_safety)
  for (int i = 0; i < n; i++) a[i] = fabs(a[i]) * 0.1;
}

float4 reverse(float4 v) { return __builtin_shufflevector(v, v, 3, 2, 1, 0) + (float4){1, 2, 3, 4}; }
double complex rotate(double complex z, double angle) { return z * cexp(I * angle); }
long double grow(long double x) { return isnan(x) ? INFINITY : floorl(x) + tiny + sqrt(2.0 * x); }
unsigned _BitInt(77) mix(unsigned _BitInt(77) x) { return x * x >> 3; }

int bits(uint64_t x, uint32_t y) {
  int product;
  if (__builtin_mul_overflow((int)x, (int)y, &product)) return __builtin_clzll(x);
  return __builtin_popcount(__builtin_bswap32(y << 3 | y >> 29)) + (int)(huge / x);
}
