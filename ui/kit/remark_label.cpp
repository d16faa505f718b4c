#include "ui/kit/remark_label.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace gpss::ui {

RemarkLabel::RemarkLabel() {
    setObjectName("remark");
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setContentsMargins(10, 3, 4, 3);
    hide();
}

void RemarkLabel::setRemark(const QString& remark) {
    setText(remark);
    setHidden(remark.isEmpty());
}

void RemarkLabel::paintEvent(QPaintEvent* event) {
    paintAmberStrip(this);
    QLabel::paintEvent(event);
}

void paintAmberStrip(QWidget* strip) {
    const QColor amber(0xf0b429);
    QPainter painter(strip);
    painter.fillRect(strip->rect(), mixed(strip->palette().color(QPalette::Base), amber, 0.18F));
    painter.fillRect(0, 0, 3, strip->height(), amber);
    painter.fillRect(0, strip->height() - 1, strip->width(), 1, strip->palette().mid());
}

} // namespace gpss::ui
