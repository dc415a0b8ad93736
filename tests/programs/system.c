// Atomics, thread-local data, inline assembly, computed gotos, aliases and constructors.
#include <stdatomic.h>

_Atomic long counter;
_Thread_local int depth = 1;
__attribute__((weak)) int tunable = 4;
extern int optional(void) __attribute__((weak));
__attribute__((used, section(".notes"))) static const char note[] = "built\twith \"care\"\xff";
__attribute__((visibility("hidden"), aligned(64))) char arena[256];
__asm__(".globl marker\nmarker:");

__attribute__((constructor(200))) static void start(void) { depth = optional ? optional() : 0; }
__attribute__((destructor)) static void stop(void) { counter = 0; }

long next(void) {
  long seen = atomic_load_explicit(&counter, memory_order_acquire);
  while (!atomic_compare_exchange_weak(&counter, &seen, seen + tunable)) {}
  atomic_thread_fence(memory_order_seq_cst);
  atomic_signal_fence(memory_order_release);
  return atomic_fetch_or(&counter, 1) + depth++;
}
long following(void) __attribute__((alias("next")));

__attribute__((cold, noinline)) int opaque(int x, int *slot) {
  __asm__ volatile("" : "+r"(x), "=m"(*slot) : : "memory");
  __builtin_prefetch(slot);
  __builtin_assume(x > 0);
  return x + *(int *)__builtin_assume_aligned(slot, 16);
}

int interpret(const unsigned char *code) {
  static void *const steps[] = {&&halt, &&add, &&twice};
  int total = 0;
  goto *steps[*code++];
add:
  total += *code++;
  goto *steps[*code++];
twice:
  total *= 2;
  if (total < 0) __builtin_trap();
  goto *steps[*code++];
halt:
  return total;
}
