#include "ui/chains/phase_table_view.h"

#include "ui/chains/look.h"
#include "ui/kit/fonts.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"
#include "ui/kit/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>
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
        const PhaseRow& row = frame_->phaseRows[index.row()];
        if (role == Qt::AccessibleDescriptionRole && column == Future)
            return waitingTextsOf(row).join("; ");
        if (role != Qt::DisplayRole)
            return {};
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
constexpr int kMostLinesInBand = 6;

/// A vector, or a word of a chain's title.
struct PhaseWord {
    QString text;
    std::size_t membersLeft = 0; ///< from this word to the end of its cell
    std::int64_t transaction = 0;
    bool hasChanged = false;
    bool isTitle = false;
    QRect rectangle = {}; ///< in the cell
};

/// `before` is the same chain in the row above, if there is one. `membersAfter` follow it in the same cell.
void addVectors(std::vector<PhaseWord>& words, const ChainHead& chain, const ChainHead* before,
                std::size_t membersAfter) {
    const QStringList earlier = before != nullptr ? vectorListOf(*before) : QStringList();
    std::size_t position = 0;
    for (const QString& text : vectorListOf(chain)) {
        const bool isVector = position < chain.rows.size();
        words.push_back({text, chain.size - position + membersAfter,
                         isVector ? chain.rows[position].number : 0,
                         isVector && before != nullptr && !earlier.contains(text)});
        ++position;
    }
}

std::vector<PhaseWord> setInLines(std::vector<PhaseWord> words, const QFont& font, int width, int mostLines) {
    const std::array metrics{QFontMetrics(font), QFontMetrics(boldFont(font))};
    const int height = metrics[0].height();
    const int margin = height / 4;
    const auto widthOf = [&](const PhaseWord& word) {
        return metrics[word.hasChanged].horizontalAdvance(word.text);
    };
    QPoint at(margin, margin);
    for (std::size_t index = 0; index < words.size(); ++index) {
        PhaseWord& word = words[index];
        const int advance = widthOf(word);
        // A title stays on one line with the first of its members.
        const int needed =
            advance + (word.isTitle && index + 1 < words.size() ? height + widthOf(words[index + 1]) : 0);
        if (word.isTitle && at.x() > margin)
            at.rx() += height;
        if (at.x() > margin && at.x() + needed > width - margin) {
            if (at.y() >= (mostLines - 1) * height) {
                words.resize(index);
                words.back() = {.text = "… +" + QString::number(words.back().membersLeft),
                                .rectangle = words.back().rectangle};
                break;
            }
            at = {margin, at.y() + height};
        }
        word.rectangle = QRect(at, QSize(advance + 1, height));
        at.rx() += advance + height / 2;
    }
    return words;
}

std::vector<PhaseWord> wordsOfCell(const PhaseModel& model, int row, int column, const QFont& font,
                                   int width) {
    std::vector<PhaseWord> words;
    addVectors(words, model.chainAt(row, column), row > 0 ? &model.chainAt(row - 1, column) : nullptr, 0);
    return setInLines(std::move(words), font, width, kMostLinesInCell);
}

/// The waiting chains stand in a band below the CEC and the FEC, since a projector has no room for a third
/// column.
std::vector<PhaseWord> wordsOfBand(const PhaseModel& model, int row, const QFont& font, int width) {
    const std::vector<PhaseRow>& rows = model.frame().phaseRows;
    std::size_t membersLeft = rows[row].unlistedWaiters;
    for (const WaitingHead& waiting : rows[row].waiting)
        membersLeft += waiting.head.size;
    std::vector<PhaseWord> words;
    const ChainHead empty;
    const EntityRef* lastOwner = nullptr;
    for (const WaitingHead& waiting : rows[row].waiting) {
        const bool hasSameOwner = lastOwner != nullptr && *lastOwner == waiting.chain.owner;
        lastOwner = &waiting.chain.owner;
        words.push_back({.text = hasSameOwner ? chainTitle(waiting.chain.place) + ':' : titleOf(waiting),
                         .membersLeft = membersLeft,
                         .isTitle = true});
        const ChainHead* before = nullptr;
        if (row > 0) {
            const auto found = std::ranges::find(rows[row - 1].waiting, waiting.chain, &WaitingHead::chain);
            before = found != rows[row - 1].waiting.end() ? &found->head : &empty;
        }
        membersLeft -= waiting.head.size;
        addVectors(words, waiting.head, before, membersLeft);
    }
    if (membersLeft != 0)
        words.push_back({"… +" + QString::number(membersLeft), membersLeft});
    return setInLines(std::move(words), font, width, kMostLinesInBand);
}

/// With the margins above and below. It is 0 if there are no words.
int heightOfWords(const std::vector<PhaseWord>& words) {
    return words.empty() ? 0 : words.back().rectangle.bottom() + 1 + words.front().rectangle.top();
}

void paintWords(QPainter& painter, const std::vector<PhaseWord>& words, QPoint origin, const QFont& plain,
                const QPalette& palette, std::int64_t selected) {
    const QColor text = palette.color(QPalette::Text);
    for (const PhaseWord& word : words) {
        QFont font = word.hasChanged ? boldFont(plain) : plain;
        font.setUnderline(word.transaction != 0 && word.transaction == selected);
        painter.setFont(font);
        painter.setPen(word.isTitle ? mixed(text, foregroundOf(Tint::Blocked, palette), 0.8F) : text);
        painter.drawText(word.rectangle.translated(origin), Qt::AlignVCenter | Qt::TextDontClip, word.text);
    }
}

class VectorDelegate : public QStyledItemDelegate {
public:
    VectorDelegate(const PhaseModel* model, const Session* session, QObject* parent)
        : QStyledItemDelegate(parent), model_(model), session_(session) {}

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
            paintWords(*painter,
                       wordsOfCell(*model_, index.row(), index.column(), option.font, option.rect.width()),
                       option.rect.topLeft(), option.font, option.palette, session_->selectedTransaction());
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
    const int least = verticalHeader()->defaultSectionSize();
    const int inView = viewport()->height() / least + 1;
    const int first = followsEnd_ ? std::max(0, model_->rowCount() - inView) : verticalScrollBar()->value();
    for (int row = first; row < std::min(model_->rowCount(), first + inView); ++row) {
        int height = least;
        for (const int column : {PhaseModel::Current, PhaseModel::Future})
            height = std::max(height, 1 + heightOfWords(wordsOfCell(*model_, row, column, font(),
                                                                    columnWidth(column) - 1)));
        setRowHeight(row, height + heightOfWords(wordsOfBand(*model_, row, font(), bandWidth())));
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

int PhaseTableView::bandWidth() const {
    return horizontalHeader()->length() - columnWidth(PhaseModel::Number) - 1;
}

void PhaseTableView::paintBands(QPainter& painter) const {
    for (int row = std::max(0, rowAt(0));
         row < model_->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        const std::vector<PhaseWord> words = wordsOfBand(*model_, row, font(), bandWidth());
        const int height = heightOfWords(words);
        const QRect band(columnViewportPosition(PhaseModel::PhaseName),
                         rowViewportPosition(row) + rowHeight(row) - 1 - height, bandWidth(), height);
        const QColor ground = selectionModel()->isRowSelected(row) ? backgroundOf(Tint::Active, palette())
                                                                   : palette().color(QPalette::Base);
        painter.fillRect(band, mixed(ground, foregroundOf(Tint::Blocked, palette()), 0.06F));
        paintWords(painter, words, band.topLeft(), font(), palette(), session_->selectedTransaction());
    }
}

void PhaseTableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (model_->rowCount() > 0) {
        paintBands(painter);
        return;
    }
    painter.setPen(quietColour(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     model_->frame().status == Status::Empty
                         ? tr("Each phase adds a row with the chains. F10 takes the next phase.")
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
