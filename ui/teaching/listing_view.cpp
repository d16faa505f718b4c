#include "ui/teaching/listing_view.h"

#include "engine/language/statement_text.h"
#include "ui/chains/look.h"
#include "ui/kit/run_colours.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr QChar kActiveMark = u'▶';

} // namespace

ListingView::ListingView(QWidget* parent) : QAbstractScrollArea(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ListingView::setModel(const ParsedModel& model) {
    lines_.clear();
    QStringList spoken;
    for (const Statement& statement : model.statements) {
        QStringList draws;
        for (const double draw : statement.draws)
            draws << clockText(draw);
        lines_.push_back(
            {statement.blockNumber,
             {numberTextOf(statement), statement.label.text, verbTextOf(statement.verb, statement.condition),
              operandTextsOf(statement).join(u',')},
             draws.isEmpty() ? QString() : "→ " + draws.join(", ")});
        spoken << QStringList(lines_.back().cells.begin(), lines_.back().cells.end()).join(' ');
    }
    setAccessibleDescription(spoken.join('\n'));
    verticalScrollBar()->setValue(0);
    keepActiveInView();
}

void ListingView::showFrame(const FramePtr& frame) {
    frame_ = frame;
    keepActiveInView();
}

int ListingView::activeBlock() const {
    if (frame_->error)
        return frame_->error->block;
    return frame_->active ? frame_->active->currentBlock : 0;
}

int ListingView::linesInView() const {
    return std::max(1, viewport()->height() / fontMetrics().height());
}

void ListingView::keepActiveInView() {
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(0, static_cast<int>(lines_.size()) - linesInView()));
    bar->setPageStep(linesInView());
    // Definitions may fill the first screen, so before anything has moved the first block is looked for.
    const auto line = std::ranges::find(lines_, std::max(1, activeBlock()), &Line::block);
    const auto row = static_cast<int>(line - lines_.begin());
    if (line != lines_.end() && (row < bar->value() || row >= bar->value() + linesInView()))
        bar->setValue(row - linesInView() / 3);
    viewport()->update();
}

void ListingView::resizeEvent(QResizeEvent* event) {
    QAbstractScrollArea::resizeEvent(event);
    keepActiveInView();
}

std::array<int, ListingView::ColumnCount> ListingView::columnStarts(int firstLine) const {
    const QFontMetrics metrics(boldFont(font()));
    const int gap = metrics.horizontalAdvance('0') * 2 / 3;
    const int end = std::min(static_cast<int>(lines_.size()), firstLine + linesInView());
    std::array<int, ColumnCount> starts{metrics.horizontalAdvance(kActiveMark) + gap / 2};
    for (std::size_t column = 0; column + 1 < ColumnCount; ++column) {
        int width = 0;
        for (int line = firstLine; line < end; ++line) {
            width = std::max(width,
                             metrics.horizontalAdvance(lines_[static_cast<std::size_t>(line)].cells[column]));
        }
        starts[column + 1] = starts[column] + (width > 0 ? width + gap : 0);
    }
    return starts;
}

void ListingView::paintLine(QPainter& painter, const Line& line, const QRect& row,
                            const std::array<int, ColumnCount>& starts) const {
    const QFontMetrics metrics = fontMetrics();
    const int gap = metrics.horizontalAdvance('0') / 2;
    const Tint tint = frame_->error ? Tint::Error : Tint::Active;
    const BlockRow* block = frame_->block(line.block);
    const QString count =
        block != nullptr && block->current > 0 ? QString("●%1").arg(block->current) : QString();
    painter.setFont(font());
    painter.setPen(foregroundOf(tint, palette()));
    if (line.block != 0 && line.block == activeBlock()) {
        painter.fillRect(row, backgroundOf(tint, palette()));
        painter.drawText(row.adjusted(2, 0, 0, 0), Qt::AlignVCenter, kActiveMark);
    }
    painter.drawText(row.adjusted(0, 0, -gap, 0), Qt::AlignVCenter | Qt::AlignRight, count);

    const int right = row.right() - gap - metrics.horizontalAdvance(count);
    const auto put = [&](int left, const QString& text) {
        painter.drawText(row.adjusted(left, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, right - left));
    };
    for (std::size_t column = 0; column < ColumnCount; ++column) {
        painter.setFont(column == VerbWord ? boldFont(font()) : font());
        painter.setPen(column == Number ? quietColour(palette()) : palette().color(QPalette::Text));
        put(starts[column], line.cells[column]);
    }
    painter.setPen(quietColour(palette()));
    put(starts[Operands] + metrics.horizontalAdvance(line.cells[Operands]) + gap, line.draws);
}

void ListingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const int first = verticalScrollBar()->value();
    const int count = std::min(static_cast<int>(lines_.size()) - first, linesInView());
    const std::array<int, ColumnCount> starts = columnStarts(first);
    const int height = std::min(fontMetrics().height() * 5 / 4, viewport()->height() / std::max(1, count));
    for (int row = 0; row < count; ++row) {
        paintLine(painter, *(lines_.begin() + first + row), {0, row * height, viewport()->width(), height},
                  starts);
    }
}

} // namespace gpss::ui
