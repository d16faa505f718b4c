#include "ui/teaching/answer_mark.h"

#include "ui/kit/run_colours.h"

#include <QPainter>

namespace gpss::ui {

AnswerMark::AnswerMark(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
}

void AnswerMark::setRight(bool isRight) {
    isRight_ = isRight;
    show();
    update();
}

QSize AnswerMark::sizeHint() const {
    const int side = fontMetrics().height() + 4;
    return {side, side};
}

void AnswerMark::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width(), height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(foregroundOf(isRight_ ? Tint::Changed : Tint::Error, palette()));
    if (isRight_)
        painter.drawEllipse(QRectF(0, 0, 1, 1));
    else
        painter.drawRect(QRectF(0.03, 0.03, 0.94, 0.94));
    painter.setPen(QPen(palette().base(), 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isRight_)
        painter.drawPolyline(QPolygonF{QPointF(0.26, 0.53), QPointF(0.44, 0.7), QPointF(0.74, 0.33)});
    else
        painter.drawLines(QList{QLineF(0.28, 0.28, 0.72, 0.72), QLineF(0.28, 0.72, 0.72, 0.28)});
}

} // namespace gpss::ui
