#pragma once

#include "ui/session/session.h"

#include <QTableView>

namespace gpss::ui {

class PhaseModel;

/// The rows of the phase table. A chain's vectors wrap within their cell, and the changed ones are bold.
/// The waiting chains of a row stand in a band at its foot.
class PhaseTableView : public QTableView {
    Q_OBJECT

public:
    PhaseTableView(Session* session, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showFrame(const FramePtr& frame);
    void fitColumns();
    /// This handles only the rows in view, because there may be a thousand.
    void fitRows();
    [[nodiscard]] int bandWidth() const;
    void paintBands(QPainter& painter) const;

    Session* session_;
    PhaseModel* model_;
    bool followsEnd_ = true;
    bool isFitting_ = false;
};

} // namespace gpss::ui
