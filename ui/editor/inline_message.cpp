#include "ui/editor/inline_message.h"

#include <QPainter>

namespace gpss::ui {
namespace {

constexpr int kFewestLettersShown = 24;

QString cutBetweenWords(const QString& text, const QFontMetricsF& metrics, qreal width) {
    const QString elided = metrics.elidedText(text, Qt::ElideRight, width);
    if (elided == text)
        return text;
    const qsizetype end = elided.lastIndexOf(' ');
    return end < kFewestLettersShown ? QString() : elided.left(end) + u'…';
}

} // namespace

void InlineMessage::layOut(QRectF room, const QFontMetricsF& metrics) {
    const qreal padding = metrics.height();
    const auto boxFor = [&](const QString& words) {
        return QRectF(room.topLeft(), QSizeF(metrics.horizontalAdvance(words) + padding, room.height()));
    };
    if (hasFix && boxFor(tr("Fix")).right() <= room.right()) {
        button = boxFor(tr("Fix"));
        room.setLeft(button.right() + padding / 4);
    }
    shownText = cutBetweenWords(text, metrics, room.width() - padding);
    if (!shownText.isEmpty())
        box = boxFor(shownText);
}

void InlineMessage::paint(QPainter& painter, const EditorColours& colours) const {
    const auto paintPill = [&](const QRectF& pill, const QString& words, const QColor& background,
                               const QColor& foreground) {
        if (pill.isEmpty())
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(background);
        painter.drawRoundedRect(pill, 3, 3);
        painter.setPen(foreground);
        painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, words);
    };
    const QColor colour = colours.colourOf(severity);
    paintPill(box, shownText, colours.tint(colour, 0.1F), colour);
    paintPill(button, tr("Fix"), colour, colours.page);
}

} // namespace gpss::ui
