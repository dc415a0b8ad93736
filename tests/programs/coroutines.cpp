// A C++20 generator.
#include <coroutine>

struct Numbers {
  struct promise_type {
    int current;
    Numbers get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int value) { current = value; return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};

Numbers squares(int count) {
  for (int i = 0; i < count; i++) co_yield i * i;
}
