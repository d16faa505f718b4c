#include "ui/charts/plot_view.h"

#include "ui/charts/plot.h"

#include <QKeyEvent>
#include <QRubberBand>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace gpss::ui {

PlotView::PlotView(QWidget* parent)
    : QChartView(new Plot, parent), plot_(static_cast<Plot*>(chart())),
      band_(new QRubberBand(QRubberBand::Rectangle, viewport())) {
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 120);
    band_->hide();
}

QPointF PlotView::inPlot(QPoint position) const {
    return plot_->mapFromScene(mapToScene(position));
}

void PlotView::zoomAlongX(double factor, double fixed) {
    QRectF range = plot_->range();
    const double share = (fixed - range.left()) / range.width();
    const bool byCategory = !plot_->content().categories.isEmpty() || plot_->content().heatMap;
    double width = range.width() / factor;
    if (byCategory && factor != 1)
        width = factor > 1 ? std::floor(width) : std::ceil(width);
    range.setRect(fixed - share * width, range.top(), width, range.height());
    if (factor < 1)
        range.adjust(0, -range.height() / 4, 0, range.height() / 4);
    plot_->zoomTo(range);
}

void PlotView::zoomBy(double factor) {
    zoomAlongX(factor, plot_->range().center().x());
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position().toPoint();
    band_->setGeometry({pressed_, QSize(0, 0)});
    band_->setVisible(event->button() == Qt::LeftButton);
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (!band_->isHidden())
        band_->setGeometry(QRect::span(pressed_, event->position().toPoint()));
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    constexpr int kLeastDrag = 8;
    const QRect dragged = QRect::span(pressed_, event->position().toPoint());
    if (!band_->isHidden() && dragged.width() >= kLeastDrag) {
        QRectF range =
            QRectF(plot_->valueAt(inPlot(dragged.bottomLeft())), plot_->valueAt(inPlot(dragged.topRight())));
        // The y axis of a bar chart keeps its lower end, and a purely horizontal drag does not change the y
        // axis.
        if (dragged.height() < kLeastDrag || !plot_->content().categories.isEmpty())
            range.setRect(range.left(), plot_->range().top(), range.width(), plot_->range().height());
        plot_->zoomTo(range);
    }
    band_->hide();
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    plot_->zoomTo(std::nullopt);
}

void PlotView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted())
        zoomAlongX(std::pow(1.25, event->angleDelta().y() / 120.0),
                   plot_->valueAt(inPlot(event->position().toPoint())).x());
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const QRectF range = plot_->range();
    const bool isGrid = plot_->content().heatMap.has_value();
    const double across =
        std::max(range.width() / 5, isGrid || !plot_->content().categories.isEmpty() ? 1.0 : 0.0);
    const double upwards = std::max(range.height() / 5, isGrid ? 1.0 : 0.0);
    switch (event->key()) {
    case Qt::Key_Left: plot_->zoomTo(range.translated(-across, 0)); break;
    case Qt::Key_Right: plot_->zoomTo(range.translated(across, 0)); break;
    case Qt::Key_Up: plot_->zoomTo(range.translated(0, upwards)); break;
    case Qt::Key_Down: plot_->zoomTo(range.translated(0, -upwards)); break;
    default: event->ignore(); break;
    }
}

bool PlotView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QChartView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = plot_->describeAt(inPlot(help->pos())).toHtmlEscaped().replace(u'\n', "<br>");
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : "<nobr>" + text + "</nobr>", viewport());
    return true;
}

void PlotView::focusInEvent(QFocusEvent* event) {
    QChartView::focusInEvent(event);
    viewport()->update();
}

void PlotView::focusOutEvent(QFocusEvent* event) {
    QChartView::focusOutEvent(event);
    viewport()->update();
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (!hasFocus())
        return;
    painter->setPen(palette().color(QPalette::Highlight));
    painter->drawRect(sceneRect().adjusted(0.5, 0.5, -0.5, -0.5));
}

} // namespace gpss::ui
