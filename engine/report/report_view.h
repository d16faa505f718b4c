#pragma once

// A report as flat tables, for whatever shows or writes one without knowing its sections.

#include "engine/report/report.h"

#include <QString>

namespace gpss {

/// Empty, a count, a real or a text.
using ReportCell = std::variant<std::monostate, std::int64_t, double, QString>;

struct ReportColumn {
    QString key;         ///< stable, such as "average_time"
    QString heading;     ///< as GPSS World prints it, such as "AVE. TIME"
    QString title;       ///< translated
    QString explanation; ///< translated
};

struct ReportLine {
    std::vector<ReportCell> cells; ///< one for each column
    std::int64_t number = 0;       ///< of the entity, block or transaction that the line is about
    Span span;                     ///< of a block
};

struct ReportSection {
    /// Stable. In order: times, names, blocks, facilities, queues, storages, tables, table_classes,
    /// user_chains, transaction_groups, numeric_groups, logic_switches, savevalues, matrices,
    /// matrix_elements, cec, fec, parameters.
    QString key;
    QString title;       ///< translated
    QString explanation; ///< translated
    std::vector<ReportColumn> columns;
    std::vector<ReportLine> lines;
};

using LineVisitor = std::function<void(ReportLine)>;

/// A section that makes its lines one at a time, since there may be too many to hold.
struct SectionSource {
    ReportSection section; ///< with no lines
    std::function<void(const LineVisitor&)> forEachLine;
};

/// Every section, empty ones too. The report must outlive them.
std::vector<SectionSource> sectionSourcesOf(const Report& report);

/// The sections that have lines.
std::vector<ReportSection> sectionsOf(const Report& report);

/// A cell as the text report prints it: a real has three decimals.
QString cellText(const ReportCell& cell);

} // namespace gpss
