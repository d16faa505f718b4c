#include "ui/chains/chain_view.h"

#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gpss::ui {
namespace {

/// Rows are asked for in pages, with one to spare on each side, so that scrolling seldom has to wait.
constexpr int kRowsInPage = 128;

int markWidth(const QFontMetrics& metrics) {
    return metrics.height() * 3 / 4;
}

int cellPadding(const QFontMetrics& metrics) {
    return metrics.height() / 4;
}

class ChainDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const QRect& cell = option.rect;
        painter->save();
        if (const QVariant tint = index.data(ChainModel::kTintRole); tint.isValid())
            painter->fillRect(cell, backgroundOf(static_cast<Tint>(tint.toInt()), palette));
        if (option.state.testFlag(QStyle::State_Selected))
            paintSelection(*painter, option, index);

        const int padding = cellPadding(option.fontMetrics);
        QRect room = cell.adjusted(padding, 0, -padding, 0);
        if (index.column() <= ChainModel::Number) {
            if (index.data(ChainModel::kActiveRole).toBool())
                paintMark(*painter, option, room.left());
            room.setLeft(room.left() + markWidth(option.fontMetrics));
        }
        painter->setFont(index.data(ChainModel::kChangedRole).toBool() ? boldFont(option.font) : option.font);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt(),
                          fittingText(index, painter->fontMetrics(), room.width()));
        painter->restore();
    }

private:
    static QString fittingText(const QModelIndex& index, const QFontMetrics& metrics, int width) {
        QString text = index.data().toString();
        for (const QString& shorter : index.data(ChainModel::kShorterRole).toStringList()) {
            if (metrics.horizontalAdvance(text) > width)
                text = shorter;
        }
        return metrics.elidedText(text, Qt::ElideRight, width);
    }

    /// A frame, which leaves the row's tint to be seen.
    static void paintSelection(QPainter& painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) {
        const QRect& cell = option.rect;
        const QColor foreground = foregroundOf(Tint::Active, option.palette);
        const int line = option.widget->hasFocus() ? 2 : 1;
        painter.fillRect(cell.left(), cell.top(), cell.width(), line, foreground);
        painter.fillRect(cell.left(), cell.bottom() + 1 - line, cell.width(), line, foreground);
        if (index.column() <= ChainModel::Number)
            painter.fillRect(cell.left(), cell.top(), line, cell.height(), foreground);
        if (index.column() == ChainModel::State)
            painter.fillRect(cell.right() + 1 - line, cell.top(), line, cell.height(), foreground);
    }

    static void paintMark(QPainter& painter, const QStyleOptionViewItem& option, double left) {
        const double half = option.fontMetrics.height() * 0.32;
        const double middle = QRectF(option.rect).center().y();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(foregroundOf(Tint::Active, option.palette));
        painter.drawPolygon(
            QPolygonF({{left, middle - half}, {left + 1.7 * half, middle}, {left, middle + half}}));
    }
};

} // namespace

ChainView::ChainView(ChainGroup group, Session* session, QWidget* parent)
    : QTableView(parent), session_(session), model_(new ChainModel(group, this)), group_(group) {
    QTableView::setModel(model_);
    setItemDelegate(new ChainDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    setVectors(false);

    connect(session, &Session::transactionSelected, this, &ChainView::showSelection);
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const TransactionRow* row = model_->transactionAt(index.row()))
            session_->selectBlock(row->currentBlock != 0 ? row->currentBlock : row->nextBlock);
    });
    onChange(this, {QEvent::LanguageChange, QEvent::FontChange}, [this] {
        horizontalHeader()->setFont(font());
        fitColumns(true);
    });
}

void ChainView::showFrame(const FramePtr& frame) {
    {
        const QScopedValueRollback guard(isSelectingItself_, true);
        model_->setFrame(frame);
    }
    updateGeometries();
    if (frame->hasStepped && group_ == ChainGroup::Current)
        followScan(*frame);
    model_->announceRows(firstRow(), endRow() - 1);
    fitColumns(std::exchange(generation_, frame->generation) != frame->generation);
    if (awaitsSelectedRow_)
        passOnSelection();
    else
        showSelection();
    askForRows();
    viewport()->update();
}

void ChainView::followScan(const Frame& frame) {
    if (!frame.active || frame.phase != Phase::Scan)
        return;
    for (const ChainWindow& window : frame.windows) {
        const auto active = std::ranges::find(window.rows, frame.active->number, &TransactionRow::number);
        if (window.chain.place == Place::Current && active != window.rows.end())
            scrollTo(
                model_->index(static_cast<int>(window.first + (active - window.rows.begin())),
                              isColumnHidden(ChainModel::Vector) ? ChainModel::Number : ChainModel::Vector));
    }
}

void ChainView::setVectors(bool showsVectors) {
    for (int column = ChainModel::Vector; column < ChainModel::State; ++column)
        setColumnHidden(column, (column == ChainModel::Vector) != showsVectors);
    if (group_ == ChainGroup::Waiting)
        hideColumn(ChainModel::Time);
    fitColumns(true);
}

int ChainView::firstRow() const {
    return std::min(verticalScrollBar()->value(), model_->rowCount());
}

int ChainView::endRow() const {
    return std::min(model_->rowCount(),
                    firstRow() + viewport()->height() / verticalHeader()->defaultSectionSize() + 1);
}

std::vector<ChainView::Seat> ChainView::seats() const {
    std::vector<Seat> seats;
    const int height = verticalHeader()->defaultSectionSize();
    for (int row = firstRow(); row < endRow(); ++row) {
        if (const TransactionRow* transaction = model_->transactionAt(row))
            seats.push_back(
                {*transaction, QRect(0, (row - firstRow()) * height, viewport()->width(), height)});
    }
    return seats;
}

void ChainView::askForRows() {
    const int first = std::max(0, (firstRow() / kRowsInPage - 1) * kRowsInPage);
    const int end = (endRow() / kRowsInPage + 2) * kRowsInPage;
    // Every frame holds the head of the chain anyway.
    const bool isAtHead = group_ != ChainGroup::Waiting && endRow() < static_cast<int>(Frame::kHeadRows) - 1;
    const bool isAllThere = model_->rowCount() < static_cast<int>(Frame::kHeadRows);
    session_->setRowsInView(this, isAtHead || isAllThere ? std::vector<Session::RowRange>()
                                                         : model_->rangesOf(first, end - first));
}

/// Columns only grow during a run, so that they do not jitter.
void ChainView::fitColumns(bool mayShrink) {
    const QFontMetrics plain = fontMetrics();
    const QFontMetrics bold(boldFont(font()));
    const int padding = 2 * cellPadding(plain) + 2;
    if (mayShrink) {
        verticalHeader()->setDefaultSectionSize(plain.height() + std::max(4, plain.height() / 5));
        contentWidths_.fill(bold.horizontalAdvance("0"));
        contentWidths_[ChainModel::Time] =
            std::max(bold.horizontalAdvance(asapText()), bold.horizontalAdvance("0000"));
        contentWidths_[ChainModel::Vector] =
            bold.horizontalAdvance("[0," + (group_ == ChainGroup::Waiting ? "-" : asapText()) + ",0,0,0]");
    }
    std::array<int, 2> totals{};
    std::array<std::array<int, ChainModel::ColumnCount>, 2> widths{};
    for (int column = 0; column < ChainModel::ColumnCount; ++column) {
        if (isColumnHidden(column))
            continue;
        int& content = contentWidths_[column];
        for (int row = firstRow(); row < endRow(); ++row) {
            const QString text = model_->index(row, column).data().toString();
            content = std::max(content, (column == ChainModel::State ? plain : bold).horizontalAdvance(text));
        }
        for (const bool isShort : {false, true}) {
            const int heading =
                horizontalHeader()->fontMetrics().horizontalAdvance(ChainModel::heading(column, isShort));
            const int cells = content + (column <= ChainModel::Number ? markWidth(plain) : 0);
            widths[isShort][column] = std::max(heading + std::max(padding, 16), cells + padding);
            totals[isShort] += widths[isShort][column];
        }
    }
    const int roomForState = plain.averageCharWidth() * 16;
    const bool isShort =
        totals[0] + std::max(0, roomForState - widths[0][ChainModel::State]) > viewport()->width();
    // In a narrow view the verbs give way to the state, that of the next block first.
    const int leastForState = std::min(widths[isShort][ChainModel::State], plain.averageCharWidth() * 4);
    for (const int column : {ChainModel::Next, ChainModel::Block}) {
        const int heading =
            horizontalHeader()->fontMetrics().horizontalAdvance(ChainModel::heading(column, true));
        const int narrow =
            std::max(heading + std::max(padding, 16), bold.horizontalAdvance("0000") + padding);
        int& room = widths[isShort][column];
        if (room > narrow &&
            totals[isShort] - widths[isShort][ChainModel::State] + leastForState > viewport()->width())
            totals[isShort] -= std::exchange(room, narrow) - narrow;
    }
    int& state = widths[isShort][ChainModel::State];
    state = std::max(viewport()->width() - (totals[isShort] - state), 1);
    model_->setHeadings(
        isShort, state > plain.horizontalAdvance(ChainModel::heading(ChainModel::State, true)) + padding);
    for (int column = 0; column < ChainModel::ColumnCount; ++column) {
        if (!isColumnHidden(column))
            setColumnWidth(column, widths[isShort][column]);
    }
}

void ChainView::showSelection() {
    if (isSelectingItself_)
        return;
    const QScopedValueRollback guard(isSelectingItself_, true);
    for (int row = firstRow(); row < endRow(); ++row) {
        const TransactionRow* transaction = model_->transactionAt(row);
        if (transaction != nullptr && transaction->number == session_->selectedTransaction()) {
            if (!selectionModel()->isRowSelected(row)) {
                selectionModel()->setCurrentIndex(model_->index(row, ChainModel::State),
                                                  QItemSelectionModel::ClearAndSelect |
                                                      QItemSelectionModel::Rows);
            }
            return;
        }
    }
    clearSelection();
}

void ChainView::passOnSelection() {
    const QModelIndexList selected = selectedIndexes();
    const TransactionRow* row = selected.isEmpty() ? nullptr : model_->transactionAt(selected.front().row());
    awaitsSelectedRow_ = !selected.isEmpty() && row == nullptr;
    if (row != nullptr) {
        const QScopedValueRollback guard(isSelectingItself_, true);
        session_->selectTransaction(row->number);
    }
}

void ChainView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!isSelectingItself_)
        passOnSelection();
}

void ChainView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection())
        session_->selectTransaction(0);
    else
        QTableView::keyPressEvent(event);
}

/// Whole rows are selected, so Home and End go to the ends of the chain, not of the row.
QModelIndex ChainView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action == MoveHome || action == MoveEnd)
        return model_->index(action == MoveHome ? 0 : model_->rowCount() - 1, ChainModel::State);
    return QTableView::moveCursor(action, modifiers);
}

void ChainView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietColour(palette()));
    painter.drawText(QRect(0, 0, viewport()->width(), verticalHeader()->defaultSectionSize()),
                     Qt::AlignCenter, tr("empty"));
}

void ChainView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns(false);
    askForRows();
}

void ChainView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    askForRows();
}

QSize ChainView::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 56, verticalHeader()->defaultSectionSize() * 6};
}

QSize ChainView::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 16, horizontalHeader()->sizeHint().height() +
                                                       verticalHeader()->defaultSectionSize() +
                                                       2 * frameWidth()};
}

} // namespace gpss::ui
