#pragma once

#include "ui/diagram/live_layer.h"
#include "ui/diagram/overview.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

#include <memory>

namespace gpss::ui {

/// A flow with its geometry.
struct Picture {
    Flowchart flow;
    Sheet sheet;
};

/// What the palette of blocks puts into a drag: the number of a Verb.
inline constexpr const char* kVerbMimeType = "application/x-gpss-verb";

/// Scrolls and zooms a picture, and lets a block be picked with the mouse or the arrow keys.
class DiagramView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    void setPicture(std::shared_ptr<const Picture> picture);
    [[nodiscard]] const Picture& picture() const { return *picture_; }

    void setLive(LiveState state);
    [[nodiscard]] const LiveLayer& live() const { return live_; }
    /// Counts belong to block numbers, so they go once the text has gained or lost a block.
    [[nodiscard]] bool showsRun() const;
    void setHeatShown(bool shown);

    /// Scrolls to the block, and emits nothing.
    void select(int block);
    [[nodiscard]] int selected() const { return selected_; }

    [[nodiscard]] double zoom() const { return zoom_; }
    void setZoom(double zoom);
    void fit();
    /// Whether it is zoomed out so far that it shows the names of segments in place of the blocks' texts.
    [[nodiscard]] bool showsOverview() const;
    [[nodiscard]] std::vector<Overview::Caption> captions() const;
    /// Until the user zooms, the picture is shown at up to `zoom`, and smaller if its width then fits.
    void setUsualZoom(double zoom);

    /// In the viewport.
    [[nodiscard]] QRect rectOf(int block) const;
    [[nodiscard]] int blockAt(QPoint position) const;

signals:
    void picked(int block);
    void activated(int block);
    void selectionChanged();
    void zoomChanged();
    void verbDropped(gpss::Verb verb);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// The horizontal scale. It is the zoom, unless the blocks are mere bars.
    [[nodiscard]] double zoomAcross() const;
    [[nodiscard]] QTransform sheetToViewport() const;
    [[nodiscard]] QString describe(int block) const;
    [[nodiscard]] int neighbour(int key) const;
    void zoomAbout(double zoom, QPointF fixed);
    /// Updates the scroll bars, and the zoom too until the user has chosen one.
    void adapt();
    void reveal(int block);
    void pick(int block);
    void paintBars(QPainter& painter, const DiagramColours& colours) const;
    void paintBlocks(QPainter& painter, const QRectF& area, const DiagramColours& colours) const;
    void paintSelection(QPainter& painter, const DiagramColours& colours) const;

    std::shared_ptr<const Picture> picture_ = std::make_shared<Picture>();
    LiveLayer live_;
    Overview overview_;
    QVariantAnimation motion_;
    double zoom_ = 1;
    double usualZoom_ = 1;
    bool userZoomed_ = false;
    bool heatShown_ = true;
    int selected_ = 0;
    std::size_t blocksOfRun_ = 0; ///< of the picture on which the run was first shown
    QPoint dragged_;
};

} // namespace gpss::ui
