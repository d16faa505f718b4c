#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace gpss::bench {

/// Prints the least CPU time of several tries, beside its target in milliseconds.
template <class Work>
void measure(const char* name, int target, Work work) {
    double least = 1e9;
    for (int attempt = 0; attempt < 7; ++attempt) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    fmt::print("{}: {:.1f} ms (target: under {})\n", name, least, target);
}

} // namespace gpss::bench
