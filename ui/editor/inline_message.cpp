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
    const QColor colour = colours.colourOf(severity);
    if (!box.isEmpty())
        paintTag(painter, box, 3, shownText, colours.tint(colour, 0.1F), colour);
    if (!button.isEmpty())
        paintTag(painter, button, 3, tr("Fix"), colour, colours.page);
}

} // namespace gpss::ui
