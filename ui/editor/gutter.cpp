#include "ui/editor/gutter.h"

#include "ui/editor/code_view.h"
#include "ui/editor/line_facts.h"

#include <QContextMenuEvent>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gpss::ui {
namespace {

int digitsOf(qint64 number) {
    return static_cast<int>(QString::number(number).size());
}

} // namespace

Gutter::Gutter(CodeView* view) : QWidget(view), view_(view) {}

void Gutter::setCounts(const std::vector<GutterCount>& counts) {
    counts_ = counts;
    // The columns only grow during a run, so that the text does not shake.
    currentDigits_ = counts.empty() ? 0 : std::max(currentDigits_, 1);
    totalDigits_ = counts.empty() ? 0 : std::max(totalDigits_, 3);
    for (const GutterCount& count : counts) {
        currentDigits_ = std::max(currentDigits_, digitsOf(count.current));
        totalDigits_ = std::max(totalDigits_, digitsOf(count.total));
    }
    view_->layOutGutter();
}

QFont Gutter::smallFont() const {
    QFont small = font();
    small.setPointSizeF(fontInfo().pointSizeF() * 0.85);
    return small;
}

Gutter::Columns Gutter::columns() const {
    const int digit = fontMetrics().horizontalAdvance('0');
    const int smallDigit = QFontMetrics(smallFont()).horizontalAdvance('0');
    const int lineDigits = std::max(2, digitsOf(view_->blockCount()));
    Columns edges;
    edges.marks = fontMetrics().height() + 2;
    edges.line = edges.marks + lineDigits * digit;
    edges.block = edges.line + digit + (lineDigits + 1) * smallDigit;
    edges.current = edges.block + (counts_.empty() ? 0 : (currentDigits_ + 2) * smallDigit);
    edges.total = edges.current + (counts_.empty() ? 0 : (totalDigits_ + 1) * smallDigit);
    edges.folds = edges.total + digit * 3 / 2;
    return edges;
}

QSize Gutter::sizeHint() const {
    return {columns().folds, 0};
}

QString Gutter::describeBlock(int blockNumber) const {
    if (blockNumber == 0)
        return {};
    if (blockNumber > std::ssize(counts_))
        return tr("Block %1").arg(blockNumber);
    const GutterCount& count = counts_[blockNumber - 1];
    return tr("Block %1: current count %2, total count %3")
        .arg(blockNumber)
        .arg(count.current)
        .arg(count.total);
}

void Gutter::paintEvent(QPaintEvent* event) {
    const EditorColours& colours = view_->colours();
    const Columns edges = columns();
    QPainter painter(this);
    painter.fillRect(event->rect(), colours.tint(colours.text, 0.035F));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const CodeView::ShownLine& line : view_->shownLines()) {
        const QRectF row(0, line.box.top(), width(), line.box.height());
        if (!row.intersects(event->rect()))
            continue;
        const int number = line.block.blockNumber() + 1;
        paintMarks(painter, {0, row.top(), static_cast<qreal>(edges.marks), row.height()}, line.block);
        if (const bool isFolded = Folding::isFolded(line.block); isFolded || Folding::canFold(line.block))
            paintFoldArrow(painter, row.adjusted(edges.total, 0, 0, 0), isFolded);
        painter.setFont(font());
        painter.setPen(line.block == view_->textCursor().block() ? colours.text : colours.faint);
        painter.drawText(row.adjusted(0, 0, edges.line - width(), 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(number));
        if (const int block = LineFacts::of(line.block).blockNumber; block > 0)
            paintBlock(painter, row, block, edges);
    }
}

void Gutter::paintFoldArrow(QPainter& painter, const QRectF& box, bool isFolded) const {
    const qreal arm = box.width() * 0.28;
    painter.save();
    painter.translate(box.center());
    painter.rotate(isFolded ? -90 : 0);
    painter.setPen(QPen(isFolded ? view_->colours().text : view_->colours().faint, 1.3));
    painter.drawPolyline(QPolygonF{QPointF(-arm, -arm / 2), QPointF(0, arm / 2), QPointF(arm, -arm / 2)});
    painter.restore();
}

/// A disabled breakpoint is hollow. One that has a condition or a hit count is a diamond.
void Gutter::paintBreakpoint(QPainter& painter, const QRectF& square, const Breakpoint& breakpoint) const {
    const QColor red(0xe5484d);
    const QRectF shape = square.adjusted(0.75, 0.75, -0.75, -0.75);
    painter.setPen(QPen(red, 1.5));
    painter.setBrush(breakpoint.isEnabled ? red : view_->colours().page);
    const Breakpoint plain{
        .type = breakpoint.type, .number = breakpoint.number, .isEnabled = breakpoint.isEnabled};
    const QPointF centre = shape.center();
    if (breakpoint == plain)
        painter.drawEllipse(shape);
    else
        painter.drawPolygon(QPolygonF{QPointF(centre.x(), shape.top()), QPointF(shape.right(), centre.y()),
                                      QPointF(centre.x(), shape.bottom()),
                                      QPointF(shape.left(), centre.y())});
}

void Gutter::paintMarks(QPainter& painter, const QRectF& box, const QTextBlock& line) const {
    const EditorColours& colours = view_->colours();
    const LineMarks& marks = view_->marks();
    const int number = line.blockNumber() + 1;
    const qreal radius = box.height() * 0.36;
    const QRectF square(box.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    if (number == marks.stopLine())
        return paintSeverity(painter, square, Severity::Error, colours);
    const std::optional<Breakpoint> breakpoint = marks.breakpointOn(number);
    if (breakpoint) {
        paintBreakpoint(painter, square, *breakpoint);
    } else if (const auto problems = marks.problemsOn(line);
               !problems.empty() && number != marks.activeLine()) {
        paintSeverity(painter, square, problems.front()->diagnostic.severity, colours);
    }
    if (number == marks.activeLine()) {
        const QRectF arrow =
            breakpoint ? square.adjusted(radius * 0.6, radius * 0.4, -radius * 0.3, -radius * 0.4) : square;
        painter.setPen(Qt::NoPen);
        painter.setBrush(breakpoint && breakpoint->isEnabled ? QColor(Qt::white) : colours.accent);
        painter.drawPolygon(
            QPolygonF{arrow.topLeft(), QPointF(arrow.right(), arrow.center().y()), arrow.bottomLeft()});
    }
}

void Gutter::paintBlock(QPainter& painter, const QRectF& row, int blockNumber, const Columns& edges) const {
    const EditorColours& colours = view_->colours();
    painter.setFont(smallFont());
    const qreal pad = painter.fontMetrics().horizontalAdvance('0') / 2.0;
    const auto cell = [&](qreal left, qreal right) {
        return QRectF(left, row.top() + 1.5, right - left, row.height() - 3);
    };
    const QColor blockColour = colours.formatOf(Token::Role::Block).foreground().color();
    const QRectF number = cell(edges.line + fontMetrics().horizontalAdvance('0'), edges.block);
    paintTag(painter, number, 2, QString::number(blockNumber), colours.tint(blockColour, 0.13F), blockColour);
    if (blockNumber > std::ssize(counts_))
        return;

    const GutterCount& count = counts_[blockNumber - 1];
    const QRectF current = cell(edges.block + 2 * pad, edges.current);
    const bool isOccupied = count.current > 0;
    paintTag(painter, current, current.height() / 2, QString::number(count.current),
             isOccupied ? colours.text : QColor(Qt::transparent), isOccupied ? colours.page : colours.faint);
    painter.setPen(count.total > 0 ? colours.text : colours.faint);
    painter.drawText(cell(edges.current, edges.total), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     QString::number(count.total));
}

void Gutter::mousePressEvent(QMouseEvent* event) {
    const auto line = view_->lineAt(event->position().y());
    if (!line || event->button() != Qt::LeftButton)
        return;
    if (event->position().x() >= columns().total &&
        (Folding::isFolded(line->block) || Folding::canFold(line->block)))
        emit foldClicked(line->block.blockNumber() + 1);
    else
        emit lineClicked(line->block.blockNumber() + 1);
}

void Gutter::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto line = view_->lineAt(event->y()))
        emit menuRequested(line->block.blockNumber() + 1, event->globalPos());
}

bool Gutter::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QTextBlock line = view_->cursorForPosition({0, help.y()}).block();
    QString marks = help.x() < columns().line ? view_->describeProblems(line) : QString();
    if (const auto breakpoint = view_->marks().breakpointOn(line.blockNumber() + 1);
        breakpoint && !breakpoint->condition.empty() && help.x() < columns().line)
        marks.prepend("<p>" +
                      tr("Stops if %1").arg(QString::fromStdString(breakpoint->condition)).toHtmlEscaped() +
                      "</p>");
    QToolTip::showText(help.globalPos(),
                       marks.isEmpty() ? describeBlock(LineFacts::of(line).blockNumber) : marks, this);
    return true;
}

} // namespace gpss::ui
