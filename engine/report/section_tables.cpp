#include "engine/report/section_tables.h"

#include <algorithm>
#include <cmath>

namespace gpss {

int readingRankOf(const QString& sectionKey) {
    static const QStringList kOrder =
        QStringLiteral("times facilities storages queues tables table_classes user_chains savevalues "
                       "logic_switches matrices matrix_elements transaction_groups numeric_groups blocks "
                       "names cec fec parameters")
            .split(u' ');
    return static_cast<int>(kOrder.indexOf(sectionKey));
}

DataCell dataCellOf(const ReportCell& cell) {
    if (const auto* count = std::get_if<std::int64_t>(&cell))
        return {cellText(cell), static_cast<double>(*count)};
    const auto* real = std::get_if<double>(&cell);
    return {cellText(cell), real != nullptr && std::isfinite(*real) ? std::optional(*real) : std::nullopt};
}

std::vector<DataTable> tablesOf(const Report& report, const QStringList& remarks) {
    std::vector<ReportSection> sections = sectionsOf(report);
    std::ranges::stable_sort(sections, {}, [](const auto& section) { return readingRankOf(section.key); });
    std::vector<DataTable> tables;
    for (const ReportSection& section : sections) {
        DataTable& table = tables.emplace_back(DataTable{section.title, {}, {}, remarks});
        for (const ReportColumn& column : section.columns)
            table.headings << column.title;
        for (const ReportLine& line : section.lines)
            std::ranges::transform(line.cells, std::back_inserter(table.rows.emplace_back()), dataCellOf);
    }
    return tables;
}

} // namespace gpss
