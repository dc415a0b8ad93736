// Streams, std::function and shared pointers.
#include <functional>
#include <iomanip>
#include <iostream>
#include <memory>
#include <sstream>

struct Point { double x, y; };
std::ostream &operator<<(std::ostream &out, const Point &p) { return out << p.x << ',' << p.y; }

int main() {
  auto origin = std::make_shared<Point>();
  std::function<Point(Point)> shift = [origin](Point p) { return Point{p.x - origin->x, p.y}; };
  for (std::string line; std::getline(std::cin, line);) {
    Point p;
    std::istringstream(line) >> p.x >> p.y;
    std::cout << std::setw(8) << shift(p) << std::endl;
  }
}
