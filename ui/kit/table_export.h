#pragma once

// "Copy" and "Export" for any table of the window.

#include "engine/report/data_table.h"

#include <functional>
#include <span>

class QAbstractItemView;
class QAction;
class QWidget;

namespace gpss::ui {

/// A model may answer this role with a DataCell, to give a figure's hidden digits or to keep a text from
/// being read as a number. Otherwise the cell is what `cellOfText` makes of the text on view.
inline constexpr int kDataCellRole = Qt::UserRole + 100;

/// The rows and columns that a table or a tree shows, titled with its accessible name. With `onlySelected`,
/// the selected cells if there are several.
DataTable tableInView(const QAbstractItemView& view, bool onlySelected = false);

/// Writes XLSX, or a single table as CSV, as the file's name asks. Returns what went wrong, or an empty
/// string.
[[nodiscard]] QString saveTables(std::span<const DataTable> tables, const QString& path);

struct TableActions {
    QAction* copy = nullptr;
    QAction* save = nullptr;
};

/// Gives a view Ctrl+C, and "Copy" and "Export" in its context menu. `remarks` gives the warnings that the
/// table must carry at that moment. The actions belong to the view, and may also be put on buttons.
TableActions offerTable(QAbstractItemView* view, std::function<QStringList()> remarks = {});

/// The same for a widget whose figures are not those of a plain view.
TableActions offerTables(QWidget* widget, const std::function<std::vector<DataTable>()>& tables);

} // namespace gpss::ui
