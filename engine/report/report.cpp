#include "engine/report/report.h"

#include <numeric>

namespace gpss {
namespace {

std::size_t bytesOfValue(const ReportValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? text->size() : 0;
}

template <class Row>
std::size_t bytesOfRows(const std::vector<Row>& rows) {
    std::size_t bytes = rows.capacity() * sizeof(Row);
    for (const Row& row : rows) {
        if constexpr (requires { row.value; })
            bytes += bytesOfValue(row.value);
        if constexpr (requires { row.elements; })
            bytes += bytesOfRows(row.elements);
        if constexpr (requires { row.parameters; })
            bytes += bytesOfRows(row.parameters);
        if constexpr (requires { row.frequencies; })
            bytes += row.frequencies.size() * sizeof(row.frequencies[0]);
        if constexpr (std::is_same_v<Row, std::string>)
            bytes += row.size();
    }
    return bytes;
}

} // namespace

std::size_t bytesOf(const Report& report) {
    const auto sum = [](const auto&... lists) { return (bytesOfRows(lists) + ...); };
    return sizeof(Report) + sum(report.journal, report.names, report.blocks, report.facilities, report.queues,
                                report.storages, report.tables, report.userChains, report.transactionGroups,
                                report.numericGroups, report.switches, report.savevalues, report.matrices,
                                report.currentEvents, report.futureEvents);
}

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
