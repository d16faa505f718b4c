#pragma once

#include <QChartView>

class QRubberBand;

namespace gpss::ui {

class Plot;

/// Zooms a plot to a dragged rectangle or by the wheel, and moves it by the arrow keys.
class PlotView : public QChartView {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    [[nodiscard]] Plot& plot() const { return *plot_; }
    /// Zooms along x, about the middle. A factor above 1 zooms in.
    void zoomBy(double factor);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void zoomAlongX(double factor, double fixed);
    [[nodiscard]] QPointF inPlot(QPoint position) const;

    Plot* plot_;
    QRubberBand* band_;
    QPoint pressed_;
};

} // namespace gpss::ui
