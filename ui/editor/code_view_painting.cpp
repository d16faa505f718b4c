// What a CodeView draws besides the text: the shading behind a line, and the fold mark and message after it.

#include "engine/source/message_text.h"
#include "ui/editor/code_view.h"

#include <QPaintEvent>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace gpss::ui {

QRectF CodeView::ShownLine::boxOf(qsizetype start, qsizetype length) const {
    const QTextLine row = block.layout()->lineAt(0);
    if (!row.isValid())
        return {};
    const qreal left = row.cursorToX(static_cast<int>(start));
    return {box.left() + left, box.top(), row.cursorToX(static_cast<int>(start + length)) - left,
            row.height()};
}

QString CodeView::foldTextOf(const QTextBlock& line) {
    return tr("%1 more").arg(Folding::hiddenBelow(line));
}

QRectF CodeView::foldMarkOf(const ShownLine& line) const {
    const QFontMetricsF metrics(proseFont());
    QRectF mark = line.boxOf(line.block.length() - 1, 0).adjusted(0, 1, 0, -1);
    if (Folding::isFolded(line.block)) {
        mark.translate(metrics.height() / 2, 0);
        mark.setWidth(metrics.horizontalAdvance(foldTextOf(line.block)) + metrics.height());
    }
    return mark;
}

QRectF CodeView::roomAfter(const ShownLine& line) const {
    const qreal gap = fontMetrics().height();
    QRectF room = foldMarkOf(line);
    room.setLeft(room.right() + gap);
    room.setRight(viewport()->width() - gap / 4);
    return room;
}

std::optional<InlineMessage> CodeView::messageOn(const ShownLine& line) const {
    InlineMessage message;
    if (line.block.blockNumber() + 1 == marks_.stopLine() && !marks_.stopMessage().isEmpty()) {
        message.text = marks_.stopMessage().section('\n', 0, 0);
    } else if (const auto problems = marks_.problemsOn(line.block);
               !problems.empty() && !(typing_.isActive() && line.block == textCursor().block())) {
        message.severity = problems.front()->diagnostic.severity;
        message.text = causeOf(problems.front()->diagnostic.message);
        message.hasFix = problems.front()->diagnostic.fix.has_value();
    } else {
        return std::nullopt;
    }
    message.layOut(roomAfter(line), QFontMetricsF(proseFont()));
    return message;
}

std::optional<InlineMessage> CodeView::messageAt(const QPointF& position) const {
    const std::optional<ShownLine> line = lineAt(position.y());
    return line ? messageOn(*line) : std::nullopt;
}

std::optional<InlineMessage> CodeView::cutMessageAtCursor() const {
    const QTextBlock block = textCursor().block();
    const auto message = messageOn({block, blockBoundingRect(block).translated(contentOffset().x(), 0)});
    return message && message->shownText != message->text ? message : std::nullopt;
}

void CodeView::paintBackground(QPainter& painter, const ShownLine& line) const {
    const int number = line.block.blockNumber() + 1;
    const QRectF row(0, line.box.top(), viewport()->width(), line.box.height());
    if (number == marks_.stopLine())
        painter.fillRect(row, colours_.tint(colours_.colourOf(Severity::Error), 0.16F));
    else if (number == marks_.activeLine())
        painter.fillRect(row, colours_.tint(colours_.accent, 0.18F));
    else if (std::ranges::binary_search(chosenLines_, number))
        painter.fillRect(row, colours_.tint(colours_.accent, 0.1F));
    else if (line.block == textCursor().block())
        painter.fillRect(row, colours_.tint(colours_.text, 0.05F));
    for (const Span& use : uses_) {
        if (use.line == number)
            painter.fillRect(line.boxOf(use.column - 1, use.length), colours_.tint(colours_.text, 0.14F));
    }
    if (search_.pattern().isEmpty() || !search_.isValid())
        return;
    for (const QRegularExpressionMatch& match : search_.globalMatch(line.block.text())) {
        painter.fillRect(line.boxOf(match.capturedStart(), match.capturedLength()),
                         colours_.tint(colours_.match, colours_.isDark ? 0.3F : 0.5F));
    }
}

void CodeView::paintEvent(QPaintEvent* event) {
    std::vector<ShownLine> lines = shownLines();
    std::erase_if(lines, [&](const ShownLine& line) {
        return line.box.bottom() < event->rect().top() || line.box.top() > event->rect().bottom();
    });
    QPainter painter(viewport());
    for (const ShownLine& line : lines)
        paintBackground(painter, line);
    painter.end();

    QPlainTextEdit::paintEvent(event);

    painter.begin(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(proseFont());
    for (const ShownLine& line : lines) {
        if (Folding::isFolded(line.block))
            paintTag(painter, foldMarkOf(line), 3, foldTextOf(line.block),
                     colours_.tint(colours_.text, 0.12F), colours_.tint(colours_.text, 0.75F));
        if (const auto message = messageOn(line))
            message->paint(painter, colours_);
    }
}

} // namespace gpss::ui
