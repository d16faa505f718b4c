#include "ui/chains/chain_view.h"

#include "ui/chains/look.h"
#include "ui/kit/retranslation.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kFlightMilliseconds = 450;
/// Rows are asked for in pages, with one to spare on each side, so that scrolling seldom has to wait.
constexpr std::size_t kRowsInPage = 64;
/// A box that was once long does not keep all of that room.
constexpr int kMostKeptLines = 7;

std::size_t shifted(std::size_t position, std::ptrdiff_t by) {
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(position) + by));
}

} // namespace

ChainView::ChainView(Session* session, QWidget* parent) : QAbstractScrollArea(parent), session_(session) {
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { viewport()->update(); });
    connect(&animation_, &QVariantAnimation::finished, this, [this] { viewport()->update(); });
    connect(session, &Session::frameChanged, this, &ChainView::showFrame);
    connect(session, &Session::transactionSelected, this, &ChainView::showSelection);
    onChange(this, {QEvent::LanguageChange, QEvent::FontChange, QEvent::Show}, [this] { layOutAfresh(); });
    onChange(this, {QEvent::FocusIn, QEvent::FocusOut}, [this] { viewport()->update(); });
    showFrame(session->frame());
}

void ChainView::setVectors(bool showsVectors) {
    showsVectors_ = showsVectors;
    layOutAfresh();
}

void ChainView::setButton(QWidget* button) {
    button_ = button;
    layOutAfresh();
}

void ChainView::showFrame(const FramePtr& frame) {
    const Frame& shown = boxes_.frame();
    const bool isSameRun = frame->generation == shown.generation;
    const bool hasMoved = !isSameRun || frame->moment != shown.moment;
    const bool isStep = isSameRun && hasMoved && frame->status != Status::Running &&
                        shown.status != Status::Running &&
                        (frame->hasStepped || frame->moment < shown.moment);
    if (isStep)
        earlier_ = boxes_;
    boxes_.showFrame(frame);
    std::vector<ChainRef> joined;
    if (hasMoved) {
        joined = boxes_.pinArrivals(isStep ? earlier_ : boxes_);
        animation_.stop();
        motion_ = {layout_, {}};
    }
    if (!isSameRun) {
        layout_.density = Density::Rows;
        awaitedSelection_.reset();
    }
    if (isVisible()) {
        if (isStep) {
            const int playing = static_cast<int>(700 / session_->playSpeed());
            animation_.setDuration(session_->isPlaying() ? std::min(playing, kFlightMilliseconds)
                                                         : kFlightMilliseconds);
            animation_.start();
        }
        layOut();
        // Where not all the boxes fit, the lowest that has got a row comes into view.
        if (const PlacedBox* box = joined.empty() ? nullptr : layout_.boxOf(joined.back()))
            reveal(box->frame.adjusted(0, -layout_.lineHeight, 0, 0));
    }
    passOnSelection();
}

ChainRoom ChainView::roomOf(QSize room, Density density) const {
    return {font(), room, showsVectors_, button_ != nullptr ? button_->sizeHint() : QSize(0, 0), density};
}

int ChainView::leastHeightFor(int width) const {
    return layOutChains(boxes_, roomOf({width, 0}, Density::Numbers)).height;
}

void ChainView::layOutAfresh() {
    layout_.density = Density::Rows;
    sizeOfDensity_ = size();
    boxes_.forgetKeptLines();
    if (isVisible())
        layOut();
}

void ChainView::layOut() {
    const Density density = layout_.density;
    // The scroll bar comes and goes with the layout, so the layout must not depend on it.
    QSize room = maximumViewportSize();
    layout_ = layOutChains(boxes_, roomOf(room, density));
    if (layout_.height > room.height()) {
        room.rwidth() -= verticalScrollBar()->sizeHint().width();
        layout_ = layOutChains(boxes_, roomOf(room, layout_.density));
    }
    if (layout_.density != density) {
        sizeOfDensity_ = size();
        boxes_.forgetKeptLines();
    }
    if (animation_.state() == QAbstractAnimation::Running)
        motion_ = motionBetween(earlier_, motion_.before, boxes_, layout_);
    for (const PlacedBox& placed : layout_.boxes) {
        int& kept = boxes_.find(placed.chain)->keptLines;
        kept = std::max(kept, std::min(placed.wantedLines, kMostKeptLines));
    }
    verticalScrollBar()->setRange(0, std::max(0, layout_.height - room.height()));
    verticalScrollBar()->setPageStep(room.height() - layout_.headingHeight);
    verticalScrollBar()->setSingleStep(layout_.lineHeight);
    if (button_ != nullptr) {
        const QSize hint = button_->sizeHint();
        button_->setGeometry(QRect(QPoint(room.width() - hint.width(), 0), hint));
        button_->raise();
    }
    placeScrollBars();
    askForRows();
    viewport()->update();
}

void ChainView::placeScrollBars() {
    while (scrollBars_.size() < layout_.boxes.size()) {
        auto* bar = new QScrollBar(Qt::Vertical, viewport());
        // The bar is set by the layout too, and only the user's moves may scroll its box.
        connect(bar, &QScrollBar::actionTriggered, this, [this, bar, index = scrollBars_.size()] {
            const PlacedBox& box = layout_.boxes[index];
            const int position = bar->sliderPosition();
            scrollBox(box.chain, position == bar->maximum() ? box.size : static_cast<std::size_t>(position));
        });
        scrollBars_.push_back(bar);
    }
    const QRect belowHeading = viewport()->rect().adjusted(0, layout_.headingHeight, 0, 0);
    for (std::size_t index = 0; index < scrollBars_.size(); ++index) {
        QScrollBar* bar = scrollBars_[index];
        const PlacedBox* box = index < layout_.boxes.size() ? &layout_.boxes[index] : nullptr;
        const QRect place = box != nullptr
                                ? box->scrollBar.translated(0, -verticalScrollBar()->value()) & belowHeading
                                : QRect();
        bar->setVisible(!place.isEmpty());
        if (place.isEmpty())
            continue;
        bar->setGeometry(place);
        bar->setRange(0, static_cast<int>(box->size - box->shownInOrder()));
        bar->setPageStep(static_cast<int>(box->shownInOrder()));
        if (!bar->isSliderDown())
            bar->setValue(static_cast<int>(box->seats.front().position));
    }
}

void ChainView::askForRows() {
    std::vector<Session::RowRange> ranges;
    for (const PlacedBox& box : layout_.boxes) {
        // Every frame holds the head of each chain anyway.
        if (box.size <= Frame::kHeadRows || box.seats.back().position + 1 < Frame::kHeadRows)
            continue;
        const std::size_t page = box.seats.front().position / kRowsInPage;
        ranges.push_back({box.chain, shifted(page, -1) * kRowsInPage, 4 * kRowsInPage});
    }
    session_->setRowsInView(this, std::move(ranges));
}

void ChainView::reveal(const QRect& rectangle) {
    QScrollBar* bar = verticalScrollBar();
    const int least = rectangle.bottom() + 2 - viewport()->height();
    bar->setValue(std::min(std::max(bar->value(), least), rectangle.top() - layout_.headingHeight));
}

void ChainView::scrollBox(const ChainRef& chain, std::size_t first) {
    if (ChainBox* box = boxes_.find(chain)) {
        box->first = first;
        box->pinned.reset();
        animation_.stop();
        layOut();
    }
}

const PlacedBox* ChainView::boxAt(QPoint point) const {
    const auto box = std::ranges::find_if(layout_.boxes, [&](const PlacedBox& each) {
        return each.frame.contains(point + QPoint(0, verticalScrollBar()->value()));
    });
    return box != layout_.boxes.end() && point.y() >= layout_.headingHeight ? &*box : nullptr;
}

std::optional<ChainPosition> ChainView::positionAt(QPoint point) const {
    if (const PlacedBox* box = boxAt(point)) {
        for (const Seat& seat : box->seats) {
            if (seat.rectangle.contains(point + QPoint(0, verticalScrollBar()->value())))
                return ChainPosition{box->chain, seat.position};
        }
    }
    return std::nullopt;
}

/// The arrows go from box to box, and the other keys stay in the box.
std::optional<ChainPosition> ChainView::positionAfter(int key) const {
    const bool isForwards =
        key == Qt::Key_Down || key == Qt::Key_Right || key == Qt::Key_PageDown || key == Qt::Key_End;
    if (!isForwards && key != Qt::Key_Up && key != Qt::Key_Left && key != Qt::Key_PageUp &&
        key != Qt::Key_Home)
        return std::nullopt;
    std::vector<const PlacedBox*> occupied;
    for (const PlacedBox& box : layout_.boxes) {
        if (box.size != 0)
            occupied.push_back(&box);
    }
    if (occupied.empty())
        return std::nullopt;
    const auto at =
        awaitedSelection_ ? awaitedSelection_ : boxes_.positionOf(session_->selectedTransaction());
    const auto found = at ? std::ranges::find(occupied, at->chain, &PlacedBox::chain) : occupied.end();
    if (found == occupied.end())
        return ChainPosition{occupied.front()->chain, occupied.front()->seats.front().position};

    const PlacedBox& box = **found;
    std::size_t distance = 1;
    if (key == Qt::Key_Home || key == Qt::Key_End)
        distance = box.size;
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        distance = box.shownInOrder();
    else if (isForwards && at->position + 1 == box.size && found + 1 != occupied.end())
        return ChainPosition{found[1]->chain, 0};
    else if (!isForwards && at->position == 0 && found != occupied.begin())
        return ChainPosition{found[-1]->chain, found[-1]->size - 1};
    const auto by = static_cast<std::ptrdiff_t>(distance);
    return ChainPosition{box.chain, std::min(box.size - 1, shifted(at->position, isForwards ? by : -by))};
}

void ChainView::select(const ChainPosition& at) {
    const PlacedBox& placed = *layout_.boxOf(at.chain);
    if (std::ranges::find(placed.seats, at.position, &Seat::position) == placed.seats.end()) {
        ChainBox& box = *boxes_.find(at.chain);
        const bool isAbove = at.position < placed.seats.front().position;
        box.first = isAbove ? at.position
                            : shifted(at.position + 1, -static_cast<std::ptrdiff_t>(placed.seats.size()));
        box.pinned = at.position;
        animation_.stop();
        layOut();
    }
    reveal(layout_.boxOf(at.chain)->frame);
    awaitedSelection_ = at;
    passOnSelection();
}

void ChainView::passOnSelection() {
    if (!awaitedSelection_)
        return;
    const TransactionRow* row = boxes_.frame().rowAt(awaitedSelection_->chain, awaitedSelection_->position);
    if (row != nullptr || awaitedSelection_->position >= boxes_.frame().sizeOf(awaitedSelection_->chain))
        awaitedSelection_.reset();
    if (row != nullptr)
        session_->selectTransaction(row->number);
}

void ChainView::showSelection() {
    const std::optional<ChainPosition> at = boxes_.positionOf(session_->selectedTransaction());
    setAccessibleDescription(at ? boxes_.describe(*at) : QString());
    if (hasFocus()) {
        QAccessibleEvent focus(this, QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    }
    // Another view may have selected a row that is out of sight here.
    if (at && isVisible() && layout_.seatOf(session_->selectedTransaction()) == nullptr) {
        ChainBox& box = *boxes_.find(at->chain);
        box.first = std::min(box.first, at->position);
        box.pinned = at->position;
        layOut();
    }
    viewport()->update();
}

void ChainView::showBlockOfSelected() {
    if (const std::optional<ChainPosition> at = boxes_.positionOf(session_->selectedTransaction())) {
        const TransactionRow& row = *boxes_.frame().rowAt(at->chain, at->position);
        session_->selectBlock(row.currentBlock != 0 ? row.currentBlock : row.nextBlock);
    }
}

void ChainView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && session_->selectedTransaction() != 0)
        session_->selectTransaction(0);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        showBlockOfSelected();
    else if (const std::optional<ChainPosition> at = positionAfter(event->key()))
        select(*at);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void ChainView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<ChainPosition> at = positionAt(event->position().toPoint()))
        select(*at);
}

void ChainView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (positionAt(event->position().toPoint()))
        showBlockOfSelected();
}

void ChainView::wheelEvent(QWheelEvent* event) {
    const PlacedBox* box = boxAt(event->position().toPoint());
    const int turn = event->angleDelta().y();
    const bool scrollsBox = box != nullptr && !box->seats.empty() &&
                            (turn > 0 ? box->seats.front().position > 0
                                      : box->seats.front().position + box->shownInOrder() < box->size);
    if (!scrollsBox) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    // A touchpad sends a notch of the wheel in many small parts.
    const int turnOfRow = QWheelEvent::DefaultDeltasPerStep / (box->shownInOrder() > 3 ? 3 : 1);
    wheelRemainder_ += turn;
    const int rows = wheelRemainder_ / turnOfRow;
    wheelRemainder_ %= turnOfRow;
    scrollBox(box->chain, shifted(box->seats.front().position, -rows));
}

bool ChainView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<const QHelpEvent*>(event);
    const std::optional<ChainPosition> at = positionAt(help->pos());
    QToolTip::showText(help->globalPos(), at ? Qt::convertFromPlainText(boxes_.describe(*at)) : QString(),
                       this);
    return true;
}

void ChainView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    paintLabels(painter, palette(), layout_.heading);
    painter.setClipRect(viewport()->rect().adjusted(0, layout_.headingHeight, 0, 0));
    painter.translate(0, -verticalScrollBar()->value());
    const bool isMoving = animation_.state() == QAbstractAnimation::Running;
    paintChains(painter, palette(), layout_, motion_, isMoving ? animation_.currentValue().toDouble() : 1,
                {session_->selectedTransaction(), hasFocus()});
}

void ChainView::resizeEvent(QResizeEvent* event) {
    QAbstractScrollArea::resizeEvent(event);
    // The explanation below takes a few lines more or less at each step, which must not rearrange the rows.
    constexpr int kLinesOfPlay = 5;
    if (width() != sizeOfDensity_.width() ||
        height() > sizeOfDensity_.height() + kLinesOfPlay * layout_.lineHeight)
        layOutAfresh();
    else if (isVisible())
        layOut();
}

void ChainView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    placeScrollBars();
    viewport()->update();
}

QSize ChainView::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 56, fontMetrics().height() * 20};
}

QSize ChainView::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 16, fontMetrics().height() * 6};
}

} // namespace gpss::ui
