#include "ui/experiment/cell_table.h"

#include "ui/kit/table_export.h"

#include <QHeaderView>

#include <algorithm>

namespace gpss::ui {

class CellTable::Cells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether the columns are new.
    bool set(const QStringList& headings, int count, RowSource source) {
        const bool isNew = headings != headings_ || count < count_ || count_ == 0;
        source_ = std::move(source);
        known_.clear();
        if (isNew) {
            beginResetModel();
            headings_ = headings;
            count_ = count;
            endResetModel();
            return true;
        }
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        }
        emit dataChanged(index(0, 0), index(count_ - 1, columnCount({}) - 1));
        return false;
    }

    [[nodiscard]] DataRow row(int number) const {
        if (!known_.contains(number))
            known_.insert(number, source_(number));
        return known_.value(number);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : count_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headings_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::TextAlignmentRole && role != kDataCellRole)
            return {};
        const DataRow cells = row(index.row());
        const DataCell cell = index.column() < std::ssize(cells) ? cells[index.column()] : DataCell();
        if (role == kDataCellRole)
            return QVariant::fromValue(cell);
        const Qt::Alignment alignment = Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft);
        return role == Qt::DisplayRole ? QVariant(cell.text) : QVariant(alignment.toInt());
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_.value(section)
                                                                        : QVariant();
    }

private:
    QStringList headings_;
    int count_ = 0;
    RowSource source_;
    mutable QHash<int, DataRow> known_;
};

CellTable::CellTable(std::function<QStringList()> remarks, QWidget* parent)
    : QTableView(parent), cells_(new Cells(this)) {
    QTableView::setModel(cells_);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setHighlightSections(false);
    offerTable(this, std::move(remarks));
}

void CellTable::setRows(const QStringList& headings, int count, RowSource source) {
    const int current = currentIndex().row();
    if (cells_->set(headings, count, std::move(source)) && count > 0)
        setCurrentIndex(cells_->index(std::clamp(current, 0, count - 1), 0));
}

} // namespace gpss::ui
