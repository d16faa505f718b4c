#include "ui/diagram/diagram_view.h"

#include "ui/kit/theme.h"

#include <QAccessible>
#include <QHelpEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gpss::ui {
namespace {

constexpr double kSmallestZoom = 0.005;
constexpr double kLargestZoom = 4;
constexpr double kSmallestZoomWithText = 0.5;
constexpr double kSmallestZoomWithShapes = 0.2;

/// The node with the least `distance`, among those for which it is finite.
template <class Distance>
int nearestBlock(const Sheet& sheet, Distance distance) {
    int best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (const Node& node : sheet.nodes) {
        if (const double away = distance(node); away < least) {
            least = away;
            best = node.block;
        }
    }
    return best;
}

} // namespace

DiagramView::DiagramView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setSingleStep(30);
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    connect(&motion_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

void DiagramView::setPicture(std::shared_ptr<const Picture> picture) {
    picture_ = std::move(picture);
    overview_ = Overview(picture_->flow, picture_->sheet);
    if (picture_->flow.empty())
        userZoomed_ = false;
    if (selected_ > std::ssize(picture_->flow))
        select(static_cast<int>(picture_->flow.size()));
    adapt();
}

void DiagramView::setLive(LiveState state) {
    constexpr int kMoveMilliseconds = 220;
    constexpr int kLongestMilliseconds = 900;
    const int moves = static_cast<int>(std::min<std::size_t>(state.moves.size(), kLongestMilliseconds));
    if (state.blocks.size() <= picture_->flow.size())
        blocksOfRun_ = state.blocks.size();
    live_ = LiveLayer(std::move(state));
    motion_.stop();
    if (moves > 0 && isVisible()) {
        motion_.setDuration(std::min(moves * kMoveMilliseconds, kLongestMilliseconds));
        motion_.start();
        reveal(live_.state().moves.back().to);
    }
    viewport()->update();
}

bool DiagramView::showsRun() const {
    // The console may add blocks to a run, so it can have more than its text.
    const std::size_t drawn = picture_->flow.size();
    const std::size_t counted = live_.state().blocks.size();
    return drawn != 0 && (drawn == counted || (drawn == blocksOfRun_ && drawn < counted));
}

void DiagramView::setHeatShown(bool shown) {
    heatShown_ = shown;
    viewport()->update();
}

void DiagramView::select(int block) {
    selected_ = picture_->sheet.nodeOf(block) != nullptr ? block : 0;
    reveal(selected_);
    setAccessibleDescription(describe(selected_));
    viewport()->update();
    emit selectionChanged();
}

void DiagramView::pick(int block) {
    select(block);
    if (selected_ == 0)
        return;
    QAccessibleValueChangeEvent announcement(this, accessibleDescription());
    QAccessible::updateAccessibility(&announcement);
    emit picked(selected_);
}

QString DiagramView::describe(int block) const {
    if (picture_->sheet.nodeOf(block) == nullptr)
        return {};
    const FlowBlock& shown = picture_->flow[block - 1];
    QStringList lines{tr("Block %1: %2").arg(QString::number(block), shown.text())};
    if (!shown.comment.isEmpty())
        lines.append(shown.comment);
    for (const Branch& branch : shown.branches)
        if (branch.target != 0)
            lines.append(tr("Branches to block %1.").arg(branch.target));
    if (showsRun())
        lines.append(live_.describe(shown));
    return lines.join(u'\n');
}

// A long model is a narrow strip when it is seen whole. Spreading its columns makes room for their names.
double DiagramView::zoomAcross() const {
    if (zoom_ >= kSmallestZoomWithShapes || picture_->sheet.size.isEmpty())
        return zoom_;
    return std::clamp((viewport()->width() - 2) / picture_->sheet.size.width(), zoom_, kSmallestZoomWithText);
}

QTransform DiagramView::sheetToViewport() const {
    const double spare = viewport()->width() - picture_->sheet.size.width() * zoomAcross();
    const double left = spare > 0 ? std::floor(spare / 2) : -horizontalScrollBar()->value();
    // Half a pixel puts the lines on pixels, not between them.
    return {zoomAcross(), 0, 0, zoom_, left + 0.5, 0.5 - verticalScrollBar()->value()};
}

QRect DiagramView::rectOf(int block) const {
    const Node* node = picture_->sheet.nodeOf(block);
    return node == nullptr ? QRect() : sheetToViewport().mapRect(node->bounds()).toAlignedRect();
}

int DiagramView::blockAt(QPoint position) const {
    const QPointF point = sheetToViewport().inverted().map(QPointF(position));
    const auto& nodes = picture_->sheet.nodes;
    const auto found =
        std::ranges::find_if(nodes, [point](const Node& node) { return node.bounds().contains(point); });
    return found == nodes.end() ? 0 : found->block;
}

void DiagramView::reveal(int block) {
    const QRect wanted = rectOf(block);
    if (wanted.isNull())
        return;
    const auto scroll = [](QScrollBar* bar, int low, int high, int room) {
        const int margin = std::clamp((room - high + low) / 2, 0, 60);
        if (low < 0)
            bar->setValue(bar->value() + low - margin);
        else if (high > room)
            bar->setValue(bar->value() + std::min(high - room + margin, low));
    };
    scroll(horizontalScrollBar(), wanted.left(), wanted.right(), viewport()->width());
    scroll(verticalScrollBar(), wanted.top(), wanted.bottom(), viewport()->height());
}

void DiagramView::adapt() {
    const QSizeF size = picture_->sheet.size;
    if (!userZoomed_) {
        // Room for a scroll bar is always kept, so that the zoom stays the same when one appears.
        const double room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2;
        const double zoom =
            size.isEmpty() ? usualZoom_ : std::clamp(room / size.width(), 0.75 * usualZoom_, usualZoom_);
        if (std::exchange(zoom_, zoom) != zoom)
            emit zoomChanged();
    }
    const QSize room = viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, qRound(size.width() * zoomAcross()) - room.width()));
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, std::max(0, qRound(size.height() * zoom_) - room.height()));
    verticalScrollBar()->setPageStep(room.height());
    viewport()->update();
}

void DiagramView::zoomAbout(double zoom, QPointF fixed) {
    const QPointF onSheet = sheetToViewport().inverted().map(fixed);
    zoom_ = std::clamp(zoom, kSmallestZoom, kLargestZoom);
    userZoomed_ = true;
    adapt();
    horizontalScrollBar()->setValue(qRound(onSheet.x() * zoomAcross() - fixed.x()));
    verticalScrollBar()->setValue(qRound(onSheet.y() * zoom_ - fixed.y()));
    emit zoomChanged();
}

void DiagramView::setZoom(double zoom) {
    const QRect selection = rectOf(selected_);
    const QRect all = viewport()->rect();
    zoomAbout(zoom, all.intersects(selection)           ? selection.center()
                    : verticalScrollBar()->value() == 0 ? QPoint(all.center().x(), 0)
                                                        : all.center());
}

void DiagramView::fit() {
    const QSizeF size = picture_->sheet.size;
    const QSize room = maximumViewportSize() - QSize(2, 2);
    if (!size.isEmpty())
        zoomAbout(std::min({room.width() / size.width(), room.height() / size.height(), 2 * usualZoom_}), {});
}

bool DiagramView::showsOverview() const {
    return zoom_ < kSmallestZoomWithText;
}

std::vector<Overview::Caption> DiagramView::captions() const {
    return showsOverview() ? overview_.captions(sheetToViewport(), viewport()->rect())
                           : std::vector<Overview::Caption>();
}

void DiagramView::setUsualZoom(double zoom) {
    usualZoom_ = zoom;
    userZoomed_ = false;
    adapt();
}

void DiagramView::paintSelection(QPainter& painter, const DiagramColours& colours) const {
    const Node* node = picture_->sheet.nodeOf(selected_);
    if (node == nullptr)
        return;
    const QColor soft = mixed(colours.paper, colours.accent, 0.3F);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(soft, 6, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    for (const Arrow& arrow : picture_->sheet.arrows)
        if ((arrow.from == selected_ || arrow.to == selected_) && arrow.to != arrow.from + 1)
            painter.drawPolyline(arrow.points);
    painter.translate(node->centre);
    const QColor halo = mixed(colours.paper, colours.accent, hasFocus() ? 0.55F : 0.35F);
    paintOutline(painter, node->symbol,
                 QPen(halo, std::max(8.0, 6 / zoom_), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(-node->centre);
}

void DiagramView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const DiagramColours colours = DiagramColours::of(palette());
    painter.fillRect(event->rect(), colours.paper);
    if (picture_->flow.empty()) {
        painter.setPen(colours.faint);
        painter.drawText(
            viewport()->rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
            tr("The model's blocks are drawn here as you type them, or insert them from the palette."));
        return;
    }
    if (showsOverview())
        overview_.paintBands(painter, sheetToViewport(), colours);
    painter.setTransform(sheetToViewport());
    if (zoom_ < kSmallestZoomWithShapes)
        paintBars(painter, colours);
    else
        paintBlocks(painter, sheetToViewport().inverted().mapRect(QRectF(event->rect())), colours);
    painter.resetTransform();
    Overview::paintCaptions(painter, captions(), colours);
}

void DiagramView::paintBars(QPainter& painter, const DiagramColours& colours) const {
    const QColor plain = mixed(colours.paper, colours.foreground, 0.4F);
    painter.setPen(QPen(plain, 0));
    for (const Arrow& arrow : picture_->sheet.arrows)
        if (arrow.to != arrow.from + 1)
            painter.drawPolyline(arrow.points);
    const bool showsHeat = showsRun() && heatShown_;
    const QSizeF pixel(1 / zoomAcross(), 1 / zoom_);
    for (const Node& node : picture_->sheet.nodes) {
        const auto heat = static_cast<float>(showsHeat ? live_.heatOf(picture_->flow[node.block - 1]) : 0);
        QRectF bar = node.bounds();
        bar.setSize(bar.size().expandedTo(pixel));
        painter.fillRect(bar, mixed(plain, colours.alarm, heat));
    }
    if (const Node* node = picture_->sheet.nodeOf(selected_))
        painter.fillRect(
            node->bounds().adjusted(-3 * pixel.width(), -pixel.height(), 3 * pixel.width(), pixel.height()),
            colours.accent);
}

void DiagramView::paintBlocks(QPainter& painter, const QRectF& area, const DiagramColours& colours) const {
    const Flowchart& flow = picture_->flow;
    const Sheet& sheet = picture_->sheet;
    const bool isLive = showsRun();
    painter.setRenderHint(QPainter::Antialiasing);
    paintSelection(painter, colours);
    const NodeFiller fill = [&](QPainter& target, const Node& node) {
        live_.fill(target, node, flow[node.block - 1], colours, heatShown_);
    };
    const bool withTexts = !showsOverview();
    paintSheet(painter, sheet, area, colours, isLive ? fill : NodeFiller(), withTexts);
    const bool moving = motion_.state() == QAbstractAnimation::Running;
    if (isLive && withTexts)
        live_.paint(painter, sheet, flow, area, colours, heatShown_,
                    moving ? motion_.currentValue().toDouble() : 1);
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/) {
    adapt();
}

int DiagramView::neighbour(int key) const {
    const Node* here = picture_->sheet.nodeOf(selected_);
    const int last = static_cast<int>(picture_->flow.size());
    if (key == Qt::Key_End)
        return last;
    if (here == nullptr || key == Qt::Key_Home)
        return 1;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return std::clamp(selected_ + (key == Qt::Key_Up ? -1 : 1), 1, last);
    if (key == Qt::Key_Space) {
        const auto& branches = picture_->flow[selected_ - 1].branches;
        return branches.empty() || branches.front().target == 0 ? selected_ : branches.front().target;
    }
    const int column = here->column + (key == Qt::Key_Left ? -1 : 1);
    const int beside = nearestBlock(picture_->sheet, [&](const Node& node) {
        return node.column == column ? std::abs(node.row - here->row)
                                     : std::numeric_limits<double>::infinity();
    });
    return beside == 0 ? selected_ : beside;
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    static const QList<int> kMoves{Qt::Key_Up,   Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                                   Qt::Key_Home, Qt::Key_End,  Qt::Key_Space};
    if (isPlain && kMoves.contains(key))
        pick(neighbour(key));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && selected_ != 0)
        emit activated(selected_);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAbout(zoom_ * std::pow(1.15, event->angleDelta().y() / 120.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position().toPoint();
    if (const int block = blockAt(dragged_); block != 0)
        pick(block);
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return;
    const QPoint now = event->position().toPoint();
    const QPoint shift = std::exchange(dragged_, now) - now;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (showsOverview()) {
        zoomAbout(usualZoom_, event->position());
    } else if (const int block = blockAt(event->position().toPoint()); block != 0) {
        select(block);
        emit activated(block);
    }
}

void DiagramView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(kVerbMimeType));
}

void DiagramView::dragMoveEvent(QDragMoveEvent* event) {
    // The block that the new one will follow.
    const QPointF point = sheetToViewport().inverted().map(event->position());
    select(nearestBlock(picture_->sheet, [point](const Node& node) {
        return (node.centre + QPointF(0, node.symbol.bounds.bottom()) - point).manhattanLength();
    }));
    event->acceptProposedAction();
}

void DiagramView::dropEvent(QDropEvent* event) {
    const int verb = event->mimeData()->data(kVerbMimeType).toInt();
    if (verb < 0 || verb >= std::ssize(verbs()))
        return;
    event->acceptProposedAction();
    emit verbDropped(static_cast<Verb>(verb));
}

bool DiagramView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int block = blockAt(help->pos());
    QStringList lines{describe(block)};
    if (showsOverview())
        lines.prepend(overview_.nameAt(sheetToViewport().inverted().map(QPointF(help->pos()))));
    const QString text = lines.join(u'\n').trimmed().toHtmlEscaped().replace(u'\n', "<br>");
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : "<qt>" + text + "</qt>", viewport(),
                       rectOf(block));
    return true;
}

} // namespace gpss::ui
