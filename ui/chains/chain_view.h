#pragma once

#include "ui/chains/chain_painter.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

namespace gpss::ui {

class Session;

/// The boxes of the chains. It asks the session for the rows that it has in view.
class ChainView : public QAbstractScrollArea {
    Q_OBJECT

public:
    ChainView(Session* session, QWidget* parent);

    void setVectors(bool showsVectors);
    /// Puts a button at the right of the columns' names, or none.
    void setButton(QWidget* button);

    [[nodiscard]] const ChainBoxes& boxes() const { return boxes_; }
    [[nodiscard]] const ChainLayout& placement() const { return layout_; }
    /// Those of the last step.
    [[nodiscard]] const std::vector<Flight>& flights() const { return motion_.flights; }
    /// The height at which every box shows its title and its first row.
    [[nodiscard]] int leastHeightFor(int width) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void showFrame(const FramePtr& frame);
    [[nodiscard]] ChainRoom roomOf(QSize room, Density density) const;
    void layOut();
    /// Lays out as loosely as the room allows. Within a run the rows otherwise only get denser.
    void layOutAfresh();
    void placeScrollBars();
    void askForRows();
    void reveal(const QRect& rectangle);
    void scrollBox(const ChainRef& chain, std::size_t first);

    [[nodiscard]] const PlacedBox* boxAt(QPoint point) const;
    [[nodiscard]] std::optional<ChainPosition> positionAt(QPoint point) const;
    [[nodiscard]] std::optional<ChainPosition> positionAfter(int key) const;
    void select(const ChainPosition& at);
    void passOnSelection();
    void showSelection();
    void showBlockOfSelected();

    Session* session_;
    ChainBoxes boxes_;
    ChainBoxes earlier_; ///< before the last step
    ChainLayout layout_;
    QSize sizeOfDensity_; ///< the view's size when the layout took its density
    ChainMotion motion_;
    QVariantAnimation animation_;
    std::vector<QScrollBar*> scrollBars_; ///< one for each box of `layout_`
    QWidget* button_ = nullptr;
    bool showsVectors_ = false;
    int wheelRemainder_ = 0;
    std::optional<ChainPosition> awaitedSelection_; ///< the user has selected a row that is yet to come
};

} // namespace gpss::ui
