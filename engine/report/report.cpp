#include "engine/report/report.h"

#include <numeric>

namespace gpss {

std::vector<TableClass> shownClasses(const TableRow& table) {
    const auto& counts = table.frequencies;
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    const auto limit = [&](std::size_t i) { return table.firstLimit + table.width * static_cast<double>(i); };

    std::vector<TableClass> classes;
    double sum = 0;
    for (std::size_t i = 0; i < counts.size() && sum < total; ++i) {
        sum += counts[i];
        if (sum == 0)
            continue;
        classes.push_back({i == 0 ? std::nullopt : std::optional(limit(i - 1)),
                           i + 1 == counts.size() ? std::nullopt : std::optional(limit(i)), counts[i],
                           100 * sum / total});
    }
    return classes;
}

std::string indicesOf(const MatrixRow& matrix, std::int64_t offset) {
    std::string text = ")";
    for (std::size_t i = matrix.extents.size(); i-- > 0; offset /= matrix.extents[i])
        text.insert(0, (i == 0 ? "(" : ",") + std::to_string(offset % matrix.extents[i] + 1));
    return text;
}

} // namespace gpss
