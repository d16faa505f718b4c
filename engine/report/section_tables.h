#pragma once

#include "engine/report/data_table.h"
#include "engine/report/report_view.h"

namespace gpss {

/// Where a section stands for a reader: the servers and queues first, the lists of blocks and names later.
int readingRankOf(const QString& sectionKey);

DataCell dataCellOf(const ReportCell& cell);

/// The sections that have lines, in the order of reading. Each table gets the `remarks`.
std::vector<DataTable> tablesOf(const Report& report, const QStringList& remarks = {});

} // namespace gpss
