#include "ui/experiment/cell_table.h"

#include "ui/kit/fonts.h"
#include "ui/kit/table_export.h"
#include "ui/kit/theme.h"

#include <QHeaderView>

#include <algorithm>
#include <numeric>

namespace gpss::ui {

class CellTable::Cells : public QAbstractTableModel {
public:
    explicit Cells(QWidget* view) : QAbstractTableModel(view), view_(view) {}

    /// Returns whether the columns are new.
    bool set(const QStringList& headings, int count, RowSource source, const QList<int>& marked) {
        const bool isNew = headings != headings_ || count < count_ || count_ == 0;
        // A column may come or go as the results grow, and the sorting follows its heading.
        if (headings != headings_ && headings.value(sortColumn_) != headings_.value(sortColumn_))
            sortColumn_ = static_cast<int>(headings.indexOf(headings_.value(sortColumn_)));
        const bool grows = !isNew && count > count_;
        if (isNew)
            beginResetModel();
        else if (grows)
            beginInsertRows({}, count_, count - 1);
        source_ = std::move(source);
        known_.clear();
        marked_ = marked;
        headings_ = headings;
        count_ = count;
        arrange();
        if (isNew) {
            endResetModel();
            return true;
        }
        if (grows)
            endInsertRows();
        announceAll();
        return false;
    }

    void sort(int column, Qt::SortOrder order) override {
        sortColumn_ = column;
        sortOrder_ = order;
        arrange();
        announceAll();
    }
    [[nodiscard]] int sortColumn() const { return sortColumn_; }
    [[nodiscard]] int sourceRow(int row) const { return order_.value(row, -1); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : count_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headings_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const int source = sourceRow(index.row());
        if (role == Qt::FontRole && marked_.contains(source)) {
            return boldFont(view_->font());
        }
        if (role == Qt::BackgroundRole && marked_.contains(source)) {
            const QPalette& colours = view_->palette();
            return mixed(colours.color(QPalette::Base), colours.color(QPalette::Active, QPalette::Highlight),
                         0.18F);
        }
        if (source < 0 || (role != Qt::DisplayRole && role != Qt::TextAlignmentRole && role != kDataCellRole))
            return {};
        const DataCell cell = cellAt(source, index.column());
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
    const QWidget* view_;
    QStringList headings_;
    int count_ = 0;
    RowSource source_;
    mutable QHash<int, DataRow> known_;
    QList<int> marked_;
    QList<int> order_; ///< the source's rows, as they are shown
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;

    [[nodiscard]] DataCell cellAt(int source, int column) const {
        if (!known_.contains(source))
            known_.insert(source, source_(source));
        const DataRow& cells = known_[source];
        return column < std::ssize(cells) ? cells[static_cast<std::size_t>(column)] : DataCell();
    }

    void arrange() {
        order_.resize(count_);
        std::iota(order_.begin(), order_.end(), 0);
        if (sortColumn_ < 0)
            return;
        std::vector<DataCell> keys;
        keys.reserve(static_cast<std::size_t>(count_));
        for (int source = 0; source < count_; ++source)
            keys.push_back(cellAt(source, sortColumn_));
        std::ranges::stable_sort(order_, [&](int first, int second) {
            const DataCell& one = keys[static_cast<std::size_t>(first)];
            const DataCell& other = keys[static_cast<std::size_t>(second)];
            // Empty cells come last in either direction.
            if (one.text.isEmpty() || other.text.isEmpty())
                return !one.text.isEmpty();
            const auto isLess = [](const DataCell& left, const DataCell& right) {
                return left.number || right.number ? left.number < right.number : left.text < right.text;
            };
            return sortOrder_ == Qt::AscendingOrder ? isLess(one, other) : isLess(other, one);
        });
    }

    void announceAll() {
        if (count_ > 0 && !headings_.isEmpty())
            emit dataChanged(index(0, 0), index(count_ - 1, columnCount({}) - 1));
    }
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
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                cells_->sort(column, order);
                // The user sorts to see what comes first.
                setCurrentIndex({});
                setCurrentIndex(cells_->index(0, std::max(0, column)));
            });
    offerTable(this, std::move(remarks));
}

void CellTable::setRows(const QStringList& headings, int count, RowSource source, const QList<int>& marked) {
    const int current = currentIndex().row();
    if (!cells_->set(headings, count, std::move(source), marked))
        return;
    {
        const QSignalBlocker quiet(horizontalHeader());
        horizontalHeader()->setSortIndicator(cells_->sortColumn(), horizontalHeader()->sortIndicatorOrder());
    }
    if (count > 0)
        setCurrentIndex(cells_->index(std::clamp(current, 0, count - 1), 0));
}

int CellTable::currentRow() const {
    return cells_->sourceRow(currentIndex().row());
}

} // namespace gpss::ui
