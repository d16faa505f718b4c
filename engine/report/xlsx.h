#pragma once

#include "engine/report/data_table.h"

#include <QByteArray>

#include <span>

namespace gpss {

/// A workbook with a sheet for each table. A figure is a number with all its digits, shown with as many
/// decimals as its text has. Any other cell is text, and never a formula.
QByteArray xlsxOf(std::span<const DataTable> tables);

} // namespace gpss
