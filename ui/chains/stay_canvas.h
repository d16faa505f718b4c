#pragma once

#include "ui/chains/stay_plot.h"
#include "ui/chains/time_chart_export.h"
#include "ui/session/session.h"

#include <QWidget>

namespace gpss::ui {

/// Shows a stretch of the run's StayPlot, which the user can zoom, move and select in.
class StayCanvas : public QWidget {
    Q_OBJECT

public:
    StayCanvas(Session* session, QWidget* parent);

    void showFrame();
    /// A factor above 1 shows a shorter stretch of time.
    void zoom(double factor);
    [[nodiscard]] bool isEmpty() const { return plot_.isEmpty(); }
    /// The stretch of time that is in view. It is valid until the next frame.
    [[nodiscard]] TimeChartExcerpt excerpt() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOut();
    void pan(double share);
    void selectNeighbour(int direction);

    Session* session_;
    FramePtr frame_;
    double zoom_ = 1;
    double back_ = 0; ///< how far before the present the view ends
    double from_ = 0;
    double to_ = 1;
    StayPlot plot_;
};

} // namespace gpss::ui
