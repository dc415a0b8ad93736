// Virtual and multiple inheritance, nested classes, member pointers and local statics.
namespace zoo {
inline namespace v1 {
struct Animal {
  virtual ~Animal() = default;
  virtual int legs() const = 0;
  static int population;
  static constexpr int limit = 12;
  enum class Mood : char { calm, wild } mood = Mood::calm;
};
} // namespace v1
int Animal::population;
struct Swimmer : virtual Animal { int legs() const override { return 0; } };
struct Walker : virtual Animal { virtual int pace(int by) { return by * legs(); } };
class Otter final : public Swimmer, public Walker {
  struct Den { Otter *owner; Den *next; } den{this, nullptr};
  friend int visit(Otter &);

public:
  Otter();
  int legs() const override { return 4; }
  int age = 0;
};
Otter::Otter() { ++population; }
int visit(Otter &otter) { return otter.den.owner->age; }
} // namespace zoo

namespace { zoo::Otter first; }
using namespace zoo;

int call(Walker *walker, int (Walker::*method)(int), int Otter::*field) {
  using zoo::visit;
  static Otter spare;
  auto *otter = dynamic_cast<Otter *>(walker);
  return (walker->*method)(2) + (otter ? *otter : spare).*field + visit(first);
}

Animal *breed(bool swims, decltype(nullptr)) {
  if (swims) return new Swimmer;
  return new Otter;
}
