#pragma once

#include "engine/report/data_table.h"

#include <QTableView>

#include <functional>

namespace gpss::ui {

/// A read-only table whose rows are computed when they come into view. A click on a heading sorts by
/// that column, and Ctrl+C copies the selected rows.
class CellTable : public QTableView {
    Q_OBJECT

public:
    using RowSource = std::function<DataRow(int row)>;

    /// A copy or an export of the table ends with the lines that `remarks` gives.
    explicit CellTable(std::function<QStringList()> remarks = {}, QWidget* parent = nullptr);

    /// The current row and the user's sorting are kept. The `marked` rows stand out.
    void setRows(const QStringList& headings, int count, RowSource source, const QList<int>& marked = {});
    /// The number that the source has for the current row, however the rows are sorted; or -1.
    [[nodiscard]] int currentRow() const;

private:
    class Cells;
    Cells* cells_;
};

} // namespace gpss::ui
