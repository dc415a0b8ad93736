// The standard containers and algorithms.
#include <algorithm>
#include <map>
#include <string>
#include <vector>

std::vector<std::string> commonest(const std::vector<std::string> &words, std::size_t count) {
  std::map<std::string, int> seen;
  for (const auto &word : words) ++seen[word];
  std::vector<std::string> found;
  for (const auto &[word, times] : seen)
    if (times > 1) found.push_back(word);
  std::sort(found.begin(), found.end(), [&](auto &a, auto &b) { return seen[a] > seen[b]; });
  found.resize(std::min(count, found.size()));
  return found;
}
