#include "ui/editor/colours.h"

#include "ui/kit/run_colours.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QPalette>

namespace gpss::ui {

EditorColours::EditorColours(const QPalette& palette)
    : page(palette.color(QPalette::Active, QPalette::Base)),
      text(palette.color(QPalette::Active, QPalette::Text)), isDark(page.lightness() < text.lightness()),
      faint(tint(text, 0.6F)), accent(foregroundOf(Tint::Active, palette)),
      match(isDark ? 0xd7ba3c : 0xffd600) {}

QColor EditorColours::tint(const QColor& colour, float share) const {
    return mixed(page, colour, share);
}

QTextCharFormat EditorColours::formatOf(Token::Role role) const {
    struct Style {
        QRgb light;
        QRgb dark;
        bool isBold = false;
    };
    static constexpr std::array kStyles{
        Style{0x59705c, 0x8fa68f},       // Comment
        Style{0x7a5c00, 0xd7ba7d},       // Directive
        Style{0x0b4fa8, 0x6cb6ff, true}, // Block
        Style{0x8527a3, 0xd2a0f0, true}, // Command
        Style{0x9a4500, 0xf0b070, true}, // Label
        Style{0x0b4fa8, 0x6cb6ff},       // Keyword
        Style{0x00706e, 0x56d0c4},       // Attribute
        Style{0x8527a3, 0xd2a0f0},       // Procedure
        Style{0xa8234b, 0xf59ab0},       // Number
        Style{0x1d7324, 0x9fd88a},       // String
    };
    const Style& style = kStyles[static_cast<std::size_t>(role)];
    QTextCharFormat format;
    format.setForeground(QColor(isDark ? style.dark : style.light));
    if (style.isBold)
        format.setFontWeight(QFont::Bold);
    return format;
}

QColor EditorColours::colourOf(Severity severity) const {
    if (severity == Severity::Error)
        return isDark ? 0xff7b72 : 0xc62828;
    if (severity == Severity::Warning)
        return isDark ? 0xe3b341 : 0x946200;
    return isDark ? 0x79c0ff : 0x1565c0;
}

void paintTag(QPainter& painter, const QRectF& box, qreal radius, const QString& text,
              const QColor& background, const QColor& foreground) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(foreground);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintSeverity(QPainter& painter, const QRectF& box, Severity severity, const EditorColours& colours) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    const qreal radius = std::min(box.width(), box.height()) / 2;
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.colourOf(severity));
    if (severity == Severity::Warning)
        painter.drawPolygon(QPolygonF{QPointF(0, -1), QPointF(1.05, 0.9), QPointF(-1.05, 0.9)});
    else
        painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(QPen(colours.page, 0.26, Qt::SolidLine, Qt::RoundCap));
    if (severity == Severity::Error) {
        painter.drawLine(QLineF(-0.36, -0.36, 0.36, 0.36));
        painter.drawLine(QLineF(-0.36, 0.36, 0.36, -0.36));
    } else if (severity == Severity::Warning) {
        painter.drawLine(QLineF(0, -0.3, 0, 0.16));
        painter.drawLine(QLineF(0, 0.56, 0, 0.58));
    } else {
        painter.drawLine(QLineF(0, -0.5, 0, -0.48));
        painter.drawLine(QLineF(0, -0.05, 0, 0.5));
    }
    painter.restore();
}

} // namespace gpss::ui
