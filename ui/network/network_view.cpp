#include "ui/network/network_view.h"

#include "ui/network/scheme_painter.h"

#include <QAccessible>
#include <QHelpEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gpss::ui {
namespace {

constexpr double kLeastZoom = 0.02;
constexpr double kMostZoom = 4;
constexpr double kLeastZoomWithText = 0.35;
/// By itself the picture shrinks no further than this. A larger one scrolls.
constexpr double kLegibleZoom = 0.68;
constexpr double kMostOwnZoom = 1.5;
constexpr double kLegendHeight = 22;
constexpr int kGlideFrameMilliseconds = 16;

} // namespace

NetworkView::NetworkView(QWidget* parent) : QGraphicsView(parent) {
    // The scene stays empty. The base class only scrolls and zooms, and all is painted as its background.
    setScene(new QGraphicsScene(this));
    setInteractive(false);
    setFrameShape(QFrame::NoFrame);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setAcceptDrops(false);
    watch_.start();
    glideTimer_.setInterval(kGlideFrameMilliseconds);
    connect(&glideTimer_, &QTimer::timeout, this, [this] {
        if (!customers_.isGliding(seconds()))
            glideTimer_.stop();
        viewport()->update();
    });
}

void NetworkView::setScheme(std::shared_ptr<const Scheme> scheme) {
    const QString id = selected_ >= 0 ? scheme_->network->nodes[selected_].id : QString();
    scheme_ = std::move(scheme);
    const std::vector<NetworkNode>& nodes = scheme_->network->nodes;
    const auto found = std::ranges::find(nodes, id, &NetworkNode::id);
    selected_ = found == nodes.end() || scheme_->nodes.empty() ? -1 : static_cast<int>(found - nodes.begin());
    run_.reset();
    figures_ = figuresOf(*scheme_->network, nullptr);
    customers_.dropWays();
    setSceneRect(QRectF(QPointF(), scheme_->size.expandedTo({1, 1})));
    adapt();
}

void NetworkView::setRun(std::shared_ptr<const NetworkState> run, Manner manner) {
    run_ = scheme_->nodes.empty() ? nullptr : std::move(run);
    figures_ = figuresOf(*scheme_->network, run_.get(), !manner.isAnimated);
    if (run_) {
        customers_.show(*scheme_, *run_, seconds(), manner.glideSeconds);
        clock_ = manner.isAnimated ? std::max(clock_, run_->clock) : run_->clock;
        if (customers_.isGliding(seconds()) && !glideTimer_.isActive())
            glideTimer_.start();
    } else {
        customers_ = {};
    }
    if (selected_ >= 0 && !manner.isAnimated)
        setAccessibleDescription(describeNode(*scheme_->network, selected_, run_.get()));
    viewport()->update();
}

void NetworkView::setClock(double clock) {
    clock_ = clock;
    if (!glideTimer_.isActive())
        viewport()->update();
}

void NetworkView::select(int node) {
    selected_ = node < std::ssize(scheme_->nodes) ? node : -1;
    if (selected_ >= 0)
        ensureVisible(scheme_->nodes[selected_].bounds, 20, 20);
    setAccessibleDescription(selected_ >= 0 ? describeNode(*scheme_->network, selected_, run_.get())
                                            : QString());
    viewport()->update();
}

void NetworkView::pick(int node) {
    select(node);
    if (selected_ < 0)
        return;
    QAccessibleValueChangeEvent announcement(this, accessibleDescription());
    QAccessible::updateAccessibility(&announcement);
    emit picked(selected_);
}

QSizeF NetworkView::room() const {
    // The picture may shrink a little before it is worth wrapping.
    constexpr double kComfortableZoom = 0.86;
    return QSizeF(size()) / (kComfortableZoom * usualZoom_);
}

double NetworkView::zoomThatFits() const {
    const QSizeF whole = scheme_->size;
    if (whole.isEmpty())
        return usualZoom_;
    return std::min({(width() - 4) / whole.width(), (height() - kLegendHeight) / whole.height(),
                     kMostOwnZoom * usualZoom_});
}

void NetworkView::applyZoom(double zoom) {
    zoom = std::clamp(zoom, kLeastZoom, kMostZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    viewport()->update();
    emit zoomChanged();
}

void NetworkView::adapt() {
    applyZoom(userZoomed_ ? zoom() : std::max(zoomThatFits(), kLegibleZoom * std::sqrt(usualZoom_)));
}

void NetworkView::setZoom(double zoom) {
    userZoomed_ = true;
    applyZoom(zoom);
}

void NetworkView::fit() {
    userZoomed_ = false;
    adapt();
    if (zoom() > zoomThatFits())
        setZoom(zoomThatFits());
}

void NetworkView::setUsualZoom(double zoom) {
    usualZoom_ = zoom;
    userZoomed_ = false;
    adapt();
    emit resized();
}

QRect NetworkView::rectOf(int node) const {
    return mapFromScene(scheme_->nodes[node].bounds).boundingRect();
}

int NetworkView::nodeAt(QPoint position) const {
    const QPointF point = mapToScene(position);
    const auto found = std::ranges::find_if(
        scheme_->nodes, [point](const SchemeNode& node) { return node.bounds.contains(point); });
    return found == scheme_->nodes.end() ? -1 : static_cast<int>(found - scheme_->nodes.begin());
}

void NetworkView::drawBackground(QPainter* painter, const QRectF& area) {
    const NetworkColours colours = NetworkColours::of(palette());
    painter->fillRect(area, colours.paper);
    if (selected_ >= 0)
        paintNodeHalo(*painter, *scheme_, selected_, colours.tint(colours.accent, hasFocus() ? 1.6F : 0.9F));
    paintScheme(*painter, *scheme_, figures_, area, colours, zoom() >= kLeastZoomWithText);
    if (run_)
        customers_.paint(*painter, *scheme_, colours, seconds(), clock_);

    painter->save();
    painter->resetTransform();
    painter->setFont(font());
    painter->setPen(colours.faint);
    if (scheme_->nodes.empty())
        painter->drawText(viewport()->rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
                          scheme_->network->nodes.empty()
                              ? tr("The model's sources, queues and servers are drawn here as you type them.")
                              : tooLargeText());
    else if (run_ && customers_.classes().size() > 1)
        paintLegend(*painter, colours);
    painter->restore();
}

/// As many classes as fit in one line at the foot.
void NetworkView::paintLegend(QPainter& painter, const NetworkColours& colours) const {
    const double scale = std::sqrt(usualZoom_);
    painter.scale(scale, scale);
    painter.setFont(fontOf(TextRole::Operand));
    const QFontMetricsF metrics(painter.font());
    const auto& classes = customers_.classes();
    const int firstPriority = classes.begin()->first.second;
    const bool hasPriorities =
        std::ranges::any_of(classes, [&](const auto& entry) { return entry.first.second != firstPriority; });
    const bool hasSources = classes.begin()->first.first != classes.rbegin()->first.first;
    QRectF box(8, viewport()->height() / scale - kLegendHeight, 0, kLegendHeight);
    for (const auto& [key, customerClass] : classes) {
        const NetworkNode& source = scheme_->network->nodes[key.first];
        QStringList words;
        if (hasSources)
            words << (source.name.isEmpty() ? tr("source %1").arg(scheme_->nodes[key.first].sourceIndex + 1)
                                            : source.name);
        if (hasPriorities)
            words << tr("priority %1").arg(key.second);
        const QString text = words.join(", ");
        box = QRectF(box.right(), box.top(), metrics.horizontalAdvance(text) + 32, kLegendHeight);
        if (box.right() > viewport()->width() / scale)
            break;
        painter.fillRect(box, colours.paper);
        paintToken(painter, {box.left() + 8, box.center().y()}, 5, customerClass,
                   colours.ofClass(customerClass));
        painter.setPen(colours.faint);
        paintCentred(painter, box.adjusted(18, 0, -14, 0), text);
    }
}

void NetworkView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    adapt();
    emit resized();
}

/// Left and Right follow the edges, and Up and Down go to the nearest node that way.
int NetworkView::neighbour(int key) const {
    const int last = static_cast<int>(scheme_->nodes.size()) - 1;
    if (key == Qt::Key_End)
        return last;
    if (selected_ < 0 || key == Qt::Key_Home)
        return 0;
    const QPointF here = scheme_->nodes[selected_].centre;
    int best = selected_;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](int node, double distance) {
        if (node != selected_ && distance < least) {
            least = distance;
            best = node;
        }
    };
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        for (int node = 0; node <= last; ++node) {
            const QPointF way = scheme_->nodes[node].centre - here;
            if ((key == Qt::Key_Down ? way.y() : -way.y()) > 1)
                consider(node, std::abs(way.y()) + 2 * std::abs(way.x()));
        }
        return best;
    }
    for (std::size_t index = 0; index < scheme_->edges.size(); ++index) {
        const NetworkEdge& edge = scheme_->network->edges[index];
        const auto [from, to] =
            key == Qt::Key_Right ? std::pair(edge.from, edge.to) : std::pair(edge.to, edge.from);
        if (from == selected_)
            consider(to, std::abs(scheme_->nodes[to].centre.y() - here.y()) +
                             (scheme_->edges[index].leadsBack ? scheme_->size.height() : 0));
    }
    return best;
}

void NetworkView::keyPressEvent(QKeyEvent* event) {
    static const QList<int> kMoves{Qt::Key_Up,    Qt::Key_Down, Qt::Key_Left,
                                   Qt::Key_Right, Qt::Key_Home, Qt::Key_End};
    if ((event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier && kMoves.contains(event->key()))
        pick(neighbour(event->key()));
    else
        QGraphicsView::keyPressEvent(event);
}

void NetworkView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    const QPoint pointer = event->position().toPoint();
    const QPointF fixed = mapToScene(pointer);
    setZoom(zoom() * std::pow(1.15, event->angleDelta().y() / 120.0));
    centerOn(fixed + QPointF(viewport()->rect().center() - pointer) / zoom());
}

void NetworkView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        pick(nodeAt(event->position().toPoint()));
    QGraphicsView::mousePressEvent(event);
}

bool NetworkView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int node = nodeAt(help->pos()); node >= 0) {
        const QString text = describeNode(*scheme_->network, node, run_.get()).toHtmlEscaped();
        QToolTip::showText(help->globalPos(), "<p style='white-space:pre'>" + text + "</p>", viewport(),
                           rectOf(node));
    } else {
        QToolTip::hideText();
    }
    return true;
}

} // namespace gpss::ui
