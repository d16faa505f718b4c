#pragma once

#include <QLabel>

namespace gpss::ui {

/// An amber strip which warns that the figures next to it are not those of the text on view.
class RemarkLabel : public QLabel {
public:
    RemarkLabel();

    /// An empty remark hides the strip.
    void setRemark(const QString& remark);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The background of a RemarkLabel, and of the window's notices.
void paintAmberStrip(QWidget* strip);

} // namespace gpss::ui
