#include "ui/kit/table_export.h"

#include "engine/report/xlsx.h"
#include "ui/kit/clipboard.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>

#include <set>

namespace gpss::ui {
namespace {

struct TableExport {
    Q_DECLARE_TR_FUNCTIONS(TableExport)
};

using TableSource = std::function<std::vector<DataTable>(bool isForCopy)>;

/// Takes Ctrl+C as a key, because the window has a shortcut of its own for it.
class CopyKey : public QObject {
public:
    CopyKey(QWidget* widget, QAction* copy) : QObject(widget), copy_(copy) {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
            return false;
        if (event->type() == QEvent::KeyPress)
            copy_->trigger();
        event->accept();
        return true;
    }

private:
    QAction* copy_;
};

/// The first cell of each row under `parent`, and in a tree of the rows under those.
void listRows(const QAbstractItemModel& model, const QModelIndex& parent, QModelIndexList& rows) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex first = model.index(row, 0, parent);
        rows << first;
        if (model.hasChildren(first))
            listRows(model, first, rows);
    }
}

TableActions addTableActions(QWidget* widget, const TableSource& source) {
    const TableActions actions{new QAction(widget), new QAction(widget)};
    actions.copy->setObjectName("copyTable");
    actions.save->setObjectName("exportTable");
    widget->addActions({actions.copy, actions.save});
    new CopyKey(widget, actions.copy);
    QObject::connect(actions.copy, &QAction::triggered, widget, [source] { copyTables(source(true)); });
    QObject::connect(actions.save, &QAction::triggered, widget, [widget, source] {
        const std::vector<DataTable> tables = source(false);
        QStringList filters{TableExport::tr("Excel workbook (*.xlsx)")};
        if (tables.size() == 1)
            filters << TableExport::tr("CSV table (*.csv)");
        // A run may replace the view while the dialog is open, so the window is the dialog's parent.
        askAndSave(widget->window(), TableExport::tr("Export Table"),
                   fileNameFor(tables.size() == 1 ? tables.front().title : widget->accessibleName()), filters,
                   [&tables](const QString& path) { return saveTables(tables, path); });
    });
    keepTranslated(widget, [actions] {
        actions.copy->setText(TableExport::tr("Copy"));
        actions.save->setText(TableExport::tr("Export…"));
    });
    if (widget->contextMenuPolicy() == Qt::DefaultContextMenu)
        widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    return actions;
}

} // namespace

DataTable tableInView(const QAbstractItemView& view, bool onlySelected) {
    const QAbstractItemModel& model = *view.model();
    const QModelIndexList selected =
        onlySelected ? view.selectionModel()->selectedIndexes() : QModelIndexList();
    std::set<QModelIndex> selectedRows;
    std::set<int> columns;
    for (const QModelIndex& cell : selected) {
        selectedRows.insert(cell.siblingAtColumn(0));
        columns.insert(cell.column());
    }
    const bool isWhole = selected.size() < 2;
    for (int column = 0; isWhole && column < model.columnCount(); ++column)
        columns.insert(column);

    DataTable table{view.accessibleName(), {}};
    for (const int column : columns)
        table.headings << model.headerData(column, Qt::Horizontal).toString().simplified();
    QModelIndexList rows;
    listRows(model, {}, rows);
    for (const QModelIndex& first : std::as_const(rows)) {
        if (!isWhole && !selectedRows.contains(first))
            continue;
        DataRow& row = table.rows.emplace_back();
        for (const int column : columns) {
            const QModelIndex cell = first.siblingAtColumn(column);
            const QVariant given = cell.data(kDataCellRole);
            row.push_back(given.canConvert<DataCell>() ? given.value<DataCell>()
                                                       : cellOfText(cell.data().toString()));
        }
    }
    return table;
}

QString saveTables(std::span<const DataTable> tables, const QString& path) {
    if (formatOf(path) == "xlsx")
        return writeFile(path, xlsxOf(tables));
    if (formatOf(path) == "csv" && tables.size() == 1)
        return writeFile(path, kByteOrderMark + csvOf(tables.front()).toUtf8());
    return tables.size() == 1 ? TableExport::tr("The name of a table's file must end in .xlsx or .csv.")
                              : TableExport::tr("The name of a file of several tables must end in .xlsx.");
}

TableActions offerTable(QAbstractItemView* view, std::function<QStringList()> remarks) {
    return addTableActions(view, [view, remarksNow = std::move(remarks)](bool isForCopy) {
        DataTable table = tableInView(*view, isForCopy);
        table.remarks = remarksNow ? remarksNow() : QStringList();
        table.remarks.removeAll(QString());
        return std::vector{std::move(table)};
    });
}

TableActions offerTables(QWidget* widget, const std::function<std::vector<DataTable>()>& tables) {
    return addTableActions(widget, [tables](bool /*isForCopy*/) { return tables(); });
}

} // namespace gpss::ui
