// <regex>: several megabytes of IR from a few lines.
#include <regex>
#include <string>

std::string domain(const std::string &address) {
  static const std::regex form(R"(([\w.]+)@([\w.]+))");
  std::smatch parts;
  return std::regex_match(address, parts, form) ? parts[2].str() : "";
}
