#pragma once

#include <QWidget>

namespace gpss::ui {

/// The column of large buttons at the window's left edge, one for each mode.
class ModeBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` get small buttons at its foot.
    ModeBar(const QList<QAction*>& modes, const QList<QAction*>& tools);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gpss::ui
