#pragma once

// A table on its way out of the program: to the clipboard, a spreadsheet or a document.

#include <QStringList>

#include <optional>
#include <vector>

namespace gpss {

struct DataCell {
    QString text; ///< as the window shows it, with a decimal point
    /// The figure with all its digits. A cell with none is text, even if it looks like a number.
    std::optional<double> number = {};
};

using DataRow = std::vector<DataCell>;

struct DataTable {
    QString title;
    QStringList headings;
    std::vector<DataRow> rows = {};
    QStringList remarks = {}; ///< warnings about the figures, which follow the table wherever it goes
};

/// A figure that is shown as `text`. What is infinite or not a number gives an empty cell.
DataCell figureCell(double value, const QString& text);

/// Each text that is written as a number becomes one. Do not pass a string that a model has made.
DataCell cellOfText(const QString& text);
DataRow rowOfTexts(const QStringList& texts);

/// The headings, the rows and the remarks, each as a line of CSV.
QString csvOf(const DataTable& table);

} // namespace gpss
