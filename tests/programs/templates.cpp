// Variadic and recursive templates, lambdas, tuples and smart pointers.
#include <array>
#include <memory>
#include <optional>
#include <tuple>

template <class T, int N> struct Ring {
  std::array<T, N> items{};
  int at = 0;
  void push(T &&item) { items[at++ % N] = static_cast<T &&>(item); }
  template <class F> auto fold(F f) const {
    T total{};
    for (const T &item : items) total = f(total, item);
    return total;
  }
};

template <class Derived> struct Linked { std::unique_ptr<Derived> next; };
struct Cell : Linked<Cell> { std::optional<long> value; };
template <class... Ts> auto sum(Ts... parts) { return (parts + ... + 0); }

double run(int seed) {
  Ring<double, 5> ring;
  for (int i = 0; i < seed; i++) ring.push(i * 0.5);
  auto [a, b] = std::make_tuple(seed, 2.5f);
  Cell head;
  head.next = std::make_unique<Cell>();
  head.next->value = seed;
  return sum(a, b, *head.next->value, ring.fold([&](auto x, auto y) { return x + y * seed; }));
}
