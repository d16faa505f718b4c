#pragma once

#include "ui/network/customer_layer.h"
#include "ui/network/figures.h"

#include <QElapsedTimer>
#include <QGraphicsView>
#include <QTimer>

namespace gpss::ui {

/// Scrolls and zooms a scheme, shows a run on it, and lets a node be picked with the mouse or the arrow keys.
class NetworkView : public QGraphicsView {
    Q_OBJECT

public:
    /// How a state of the run is to be shown.
    struct Manner {
        double glideSeconds = 0; ///< see CustomerLayer::show
        bool isAnimated = false;
    };

    explicit NetworkView(QWidget* parent = nullptr);

    /// Shows the scheme, with no run on it. The selection stays if its node is still there.
    void setScheme(std::shared_ptr<const Scheme> scheme);
    [[nodiscard]] const Scheme& scheme() const { return *scheme_; }
    /// The run must be of the scheme's network. Null shows the loads that the text gives away.
    void setRun(std::shared_ptr<const NetworkState> run, Manner manner);
    [[nodiscard]] const NetworkState* run() const { return run_.get(); }
    /// The model's time on view, while it passes between two events.
    void setClock(double clock);
    [[nodiscard]] const Figures& figures() const { return figures_; }
    [[nodiscard]] const CustomerLayer& customers() const { return customers_; }

    /// Scrolls to the node (-1: none), and emits nothing.
    void select(int node);
    [[nodiscard]] int selected() const { return selected_; }

    /// The size for which a scheme should be laid out.
    [[nodiscard]] QSizeF room() const;
    [[nodiscard]] double zoom() const { return transform().m11(); }
    void setZoom(double zoom);
    void fit();
    /// Until the user zooms, the picture fits the view, but stays legible and near this zoom.
    void setUsualZoom(double zoom);

    /// In the viewport.
    [[nodiscard]] QRect rectOf(int node) const;

signals:
    void picked(int node);
    void zoomChanged();
    void resized();

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] double seconds() const { return static_cast<double>(watch_.elapsed()) / 1000; }
    [[nodiscard]] int nodeAt(QPoint position) const;
    [[nodiscard]] int neighbour(int key) const;
    [[nodiscard]] double zoomThatFits() const;
    void applyZoom(double zoom);
    void adapt();
    void pick(int node);
    void paintLegend(QPainter& painter, const NetworkColours& colours) const;

    std::shared_ptr<const Scheme> scheme_ = std::make_shared<const Scheme>();
    std::shared_ptr<const NetworkState> run_;
    Figures figures_;
    CustomerLayer customers_;
    double clock_ = 0;
    QElapsedTimer watch_;
    QTimer glideTimer_;
    double usualZoom_ = 1;
    bool userZoomed_ = false;
    int selected_ = -1;
};

} // namespace gpss::ui
