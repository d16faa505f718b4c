#include "ui/teaching/listing_view.h"

#include "engine/language/statement_text.h"
#include "ui/chains/look.h"
#include "ui/editor/colours.h"
#include "ui/kit/fonts.h"
#include "ui/kit/run_colours.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr QChar kActiveMark = u'▶';

/// The operands are read together with their verb, which decides what a word among them is.
std::vector<Token> operandTokensOf(const QString& verb, const QString& operands, Dialect dialect) {
    const QString lead = ' ' + verb + ' ';
    bool isInComment = false;
    std::vector<Token> tokens = tokensOf(lead + operands, dialect, LineKind::Statement, isInComment);
    for (Token& token : tokens)
        token.start -= static_cast<int>(lead.size());
    std::erase_if(tokens, [](const Token& token) { return token.start < 0; });
    return tokens;
}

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
        Line& line = lines_.back();
        line.tokens = operandTokensOf(line.cells[VerbWord], line.cells[Operands], model.dialect);
        if (statement.points.empty())
            continue;
        const QString& text = model.files[statement.span.file].text;
        for (const QString& typed :
             text.section('\n', statement.span.line, statement.lastLine - 1).split('\n')) {
            const QString points = typed.section(';', 0, 0).trimmed();
            if (!points.isEmpty() && !points.startsWith('*'))
                lines_.push_back({.cells = {{{}, {}, {}, points}},
                                  .tokens = {{0, static_cast<int>(points.size()), Token::Role::Number}},
                                  .isPoints = true});
        }
    }
    for (const Line& line : lines_)
        spoken << QStringList(line.cells.begin(), line.cells.end()).join(' ');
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

std::array<int, ListingView::ColumnCount> ListingView::columnStarts(int firstLine, int count) const {
    const QFontMetrics metrics(boldFont(font()));
    const int gap = metrics.horizontalAdvance('0') * 2 / 3;
    const int end = std::min(static_cast<int>(lines_.size()), firstLine + count);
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

QSize ListingView::sizeHint() const {
    constexpr int kMostMeasuredLines = 100;
    const int count = std::min(static_cast<int>(lines_.size()), kMostMeasuredLines);
    const std::array<int, ColumnCount> starts = columnStarts(0, count);
    int widest = 0;
    for (const Line& line : std::span(lines_).first(count)) {
        widest =
            std::max(widest, starts[line.isPoints ? VerbWord : Operands] +
                                 fontMetrics().horizontalAdvance(line.cells[Operands] + ' ' + line.draws));
    }
    return {widest + fontMetrics().horizontalAdvance("●00") + verticalScrollBar()->sizeHint().width(),
            count * fontMetrics().height()};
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
    const EditorColours colours(palette());
    const auto put = [&](int left, const QString& text, const std::vector<Token>& tokens) {
        QTextLayout layout(metrics.elidedText(text, Qt::ElideRight, right - left), font());
        QList<QTextLayout::FormatRange> formats;
        for (const Token& token : tokens)
            formats.append({token.start, token.length, colours.formatOf(token.role)});
        layout.setFormats(formats);
        layout.beginLayout();
        const QTextLine laid = layout.createLine();
        layout.endLayout();
        layout.draw(&painter, QPointF(left, row.top() + (row.height() - laid.height()) / 2));
    };
    const auto putWhole = [&](Column column, Token::Role role) {
        put(starts[column], line.cells[column], {{0, static_cast<int>(line.cells[column].size()), role}});
    };
    painter.setPen(palette().color(QPalette::Text));
    putWhole(Label, Token::Role::Label);
    putWhole(VerbWord, line.block != 0 ? Token::Role::Block : Token::Role::Command);
    put(starts[line.isPoints ? VerbWord : Operands], line.cells[Operands], line.tokens);
    painter.setPen(quietColour(palette()));
    put(starts[Number], line.cells[Number], {});
    put(starts[Operands] + metrics.horizontalAdvance(line.cells[Operands]) + gap, line.draws, {});
}

void ListingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const int first = verticalScrollBar()->value();
    const int count = std::min(static_cast<int>(lines_.size()) - first, linesInView());
    const std::array<int, ColumnCount> starts = columnStarts(first, count);
    const int height = std::min(fontMetrics().height() * 5 / 4, viewport()->height() / std::max(1, count));
    for (int row = 0; row < count; ++row) {
        paintLine(painter, *(lines_.begin() + first + row), {0, row * height, viewport()->width(), height},
                  starts);
    }
}

} // namespace gpss::ui
