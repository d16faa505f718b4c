#pragma once

#include "engine/report/data_table.h"

#include <span>

namespace gpss::ui {

/// Puts tables on the clipboard, both with tabs and as HTML, for a spreadsheet or a word processor.
/// Figures have the decimal sign of the user's locale, as the spreadsheet expects. A text that it would take
/// for a formula gets a leading apostrophe. If there are several tables, each has its title above it.
void copyTables(std::span<const DataTable> tables);

} // namespace gpss::ui
