#include "ui/chains/phase_table_view.h"

#include "ui/chains/look.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <array>
#include <cmath>
#include <utility>

namespace gpss::ui {

class PhaseModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Number, PhaseName, Clock, Current, Future, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setFrame(FramePtr frame) {
        beginResetModel();
        frame_ = std::move(frame);
        endResetModel();
    }
    [[nodiscard]] const Frame& frame() const { return *frame_; }
    [[nodiscard]] const ChainHead& chainAt(int row, int column) const {
        return column == Current ? frame_->phaseRows[row].current : frame_->phaseRows[row].future;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(frame_->phaseRows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const int column = index.column();
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter |
                                    (column == Number || column == Clock ? Qt::AlignRight : Qt::AlignLeft));
        if (role != Qt::DisplayRole)
            return {};
        const PhaseRow& row = frame_->phaseRows[index.row()];
        switch (column) {
        case Number: return QString::number(row.number);
        case PhaseName: return titleOf(row.phase) + (row.isComplete ? "" : "…");
        case Clock: return clockText(row.clock);
        default: return vectorsOf(chainAt(index.row(), column));
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return data(createIndex(0, section), role);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? phaseTableHeadings()[section]
                                                                        : QVariant();
    }

private:
    FramePtr frame_ = std::make_shared<const Frame>();
};

namespace {

constexpr int kMostLinesInCell = 4;

class VectorDelegate : public QStyledItemDelegate {
public:
    VectorDelegate(const PhaseModel* model, const Session* session, QObject* parent)
        : QStyledItemDelegate(parent), model_(model), session_(session) {}

    struct Word {
        QString text;
        QRect rectangle; ///< in the cell
        bool hasChanged = false;
        std::int64_t transaction = 0;
    };

    [[nodiscard]] std::vector<Word> layOut(const QModelIndex& index, const QFont& font, int width) const {
        const ChainHead& chain = model_->chainAt(index.row(), index.column());
        const QStringList before =
            index.row() > 0 ? vectorListOf(model_->chainAt(index.row() - 1, index.column())) : QStringList();
        const QStringList texts = vectorListOf(chain);
        const std::array metrics{QFontMetrics(font), QFontMetrics(boldFont(font))};
        const int height = metrics[0].height();
        const int margin = height / 4;
        std::vector<Word> words;
        QPoint at(margin, margin);
        for (std::size_t position = 0; std::cmp_less(position, texts.size()); ++position) {
            const QString& text = texts[static_cast<qsizetype>(position)];
            const bool isVector = position < chain.rows.size();
            const bool hasChanged = isVector && index.row() > 0 && !before.contains(text);
            const int advance = metrics[hasChanged].horizontalAdvance(text);
            if (at.x() > margin && at.x() + advance > width - margin) {
                if (at.y() >= (kMostLinesInCell - 1) * height) {
                    words.back() = {"… +" + QString::number(chain.size - position + 1),
                                    words.back().rectangle};
                    break;
                }
                at = {margin, at.y() + height};
            }
            words.push_back({text, QRect(at, QSize(advance + 1, height)), hasChanged,
                             isVector ? chain.rows[position].number : 0});
            at.rx() += advance + height / 2;
        }
        return words;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setClipRect(option.rect);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, backgroundOf(Tint::Active, option.palette));
        painter->setPen(option.palette.color(QPalette::Text));
        if (index.column() < PhaseModel::Current) {
            const int margin = option.fontMetrics.height() / 4;
            QRect line = option.rect.adjusted(margin, margin, -margin, 0);
            line.setHeight(option.fontMetrics.height());
            painter->setFont(option.font);
            painter->drawText(line, index.data(Qt::TextAlignmentRole).toInt(), index.data().toString());
        } else {
            for (const Word& word : layOut(index, option.font, option.rect.width())) {
                QFont font = word.hasChanged ? boldFont(option.font) : option.font;
                font.setUnderline(word.transaction != 0 &&
                                  word.transaction == session_->selectedTransaction());
                painter->setFont(font);
                painter->drawText(word.rectangle.translated(option.rect.topLeft()), Qt::AlignVCenter,
                                  word.text);
            }
        }
        painter->restore();
    }

private:
    const PhaseModel* model_;
    const Session* session_;
};

} // namespace

PhaseTableView::PhaseTableView(Session* session, QWidget* parent)
    : QTableView(parent), session_(session), model_(new PhaseModel(this)) {
    QTableView::setModel(model_);
    setItemDelegate(new VectorDelegate(model_, session, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // Otherwise the cells would wrap again when it appears.
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (isFitting_)
            return;
        followsEnd_ = value == verticalScrollBar()->maximum();
        fitRows();
    });
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        session_->seek(model_->frame().phaseRows[index.row()].moment);
    });
    connect(session, &Session::frameChanged, this, &PhaseTableView::showFrame);
    connect(session, &Session::transactionSelected, this, [this] { viewport()->update(); });
    showFrame(session->frame());
    onChange(this, {QEvent::LanguageChange, QEvent::FontChange}, [this] {
        horizontalHeader()->setFont(font());
        fitColumns();
    });
}

void PhaseTableView::showFrame(const FramePtr& frame) {
    const Frame& shown = model_->frame();
    const bool isSame = frame->phaseRows.size() == shown.phaseRows.size() &&
                        (frame->phaseRows.empty() ||
                         (frame->generation == shown.generation && frame->moment == shown.moment));
    const bool hasSameStatus = frame->status == shown.status;
    if (isSame && hasSameStatus)
        return;
    model_->setFrame(frame);
    followsEnd_ = true;
    if (isVisible())
        fitColumns();
}

void PhaseTableView::fitColumns() {
    {
        const QScopedValueRollback guard(isFitting_, true);
        const QFontMetrics metrics = fontMetrics();
        verticalHeader()->setMinimumSectionSize(1);
        verticalHeader()->setDefaultSectionSize(metrics.height() + metrics.height() / 4 * 2 + 1);
        const std::vector<PhaseRow>& rows = model_->frame().phaseRows;
        const QString clock = clockText(model_->frame().clock);
        const QStringList widest{
            rows.empty() ? QString() : QString::number(rows.back().number), titleOf(Phase::ClockUpdate),
            std::ranges::all_of(rows, [](const PhaseRow& row) { return row.clock == std::floor(row.clock); })
                ? clock
                : clock.section('.', 0, 0) + ".0000"};
        int room = viewport()->width();
        for (int column = 0; column < PhaseModel::Current; ++column) {
            setColumnWidth(column,
                           std::max(metrics.horizontalAdvance(widest[column]) + metrics.height() * 3 / 4,
                                    horizontalHeader()->sectionSizeHint(column)));
            room -= columnWidth(column);
        }
        const int least = metrics.horizontalAdvance("[00," + asapText() + ",00,0,00]") + metrics.height();
        setColumnWidth(PhaseModel::Current, std::max(least, room * 2 / 5));
        setColumnWidth(PhaseModel::Future, std::max(least, room - columnWidth(PhaseModel::Current)));
    }
    fitRows();
}

void PhaseTableView::fitRows() {
    const QScopedValueRollback guard(isFitting_, true);
    const auto* delegate = static_cast<const VectorDelegate*>(itemDelegate());
    const int least = verticalHeader()->defaultSectionSize();
    const int inView = viewport()->height() / least + 1;
    const int first = followsEnd_ ? std::max(0, model_->rowCount() - inView) : verticalScrollBar()->value();
    for (int row = first; row < std::min(model_->rowCount(), first + inView); ++row) {
        int height = least;
        for (const int column : {PhaseModel::Current, PhaseModel::Future}) {
            const auto words = delegate->layOut(model_->index(row, column), font(), columnWidth(column) - 1);
            if (!words.empty())
                height =
                    std::max(height, least + words.back().rectangle.top() - words.front().rectangle.top());
        }
        setRowHeight(row, height);
    }
    if (followsEnd_) {
        executeDelayedItemsLayout();
        updateGeometries();
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

QSize PhaseTableView::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 10};
}

void PhaseTableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietColour(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     model_->frame().status == Status::Empty
                         ? tr("Each phase adds a row with both chains. F10 takes the next phase.")
                         : tr("The table is filled in when the run pauses."));
}

void PhaseTableView::resizeEvent(QResizeEvent* event) {
    {
        const QScopedValueRollback guard(isFitting_, true);
        QTableView::resizeEvent(event);
    }
    fitColumns();
}

void PhaseTableView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    fitColumns();
}

} // namespace gpss::ui
