// Throwing, catching, rethrowing, and destructors that run while unwinding.
#include <exception>

struct Failure : std::exception {
  int code;
  explicit Failure(int code) : code(code) {}
  const char *what() const noexcept override { return "failure"; }
};
struct Guard { int &count; ~Guard() { --count; } };
int risky(int);
void report(const char *);

int attempt(int x) {
  int open = 1;
  Guard guard{open};
  int result = x > 3 ? risky(x) : 7;
  if (result < 0) throw Failure(result);
  return result;
}

int retry(int times) noexcept {
  int last = 0;
  for (int i = 0; i < times; i++) {
    try {
      last = i & 1 ? risky(last) : attempt(i);
    } catch (const Failure &failure) {
      last = failure.code;
    } catch (int) {
      throw;
    } catch (...) {
      report("unknown");
    }
  }
  return last;
}

Failure *many(unsigned long count) { return count ? new Failure(risky(1)) : nullptr; }
