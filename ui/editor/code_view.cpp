#include "ui/editor/code_view.h"

#include "engine/language/pasted_text.h"
#include "engine/source/message_text.h"
#include "engine/source/source_file.h"
#include "ui/editor/gutter.h"
#include "ui/editor/line_edits.h"
#include "ui/editor/text_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kTypingPauseMilliseconds = 1200;
constexpr const char* kWholeLineMimeType = "application/x-gpss-whole-line";

} // namespace

CodeView::CodeView(QTextDocument* text, QWidget* parent)
    : QPlainTextEdit(parent), colours_(palette()), marks_(*text), folding_(*text),
      highlighter_(new Highlighter(text, colours_)), gutter_(new Gutter(this)) {
    setDocument(text);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setCursorWidth(2);
    viewport()->setMouseTracking(true);
    typing_.setSingleShot(true);
    typing_.setInterval(kTypingPauseMilliseconds);
    connect(&typing_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&typing_, &QTimer::timeout, this, &CodeView::messagesChanged);
    connect(&folding_, &Folding::changed, this, &CodeView::followFolds);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { folding_.show(textCursor().block()); });
    for (const auto signal : {&QPlainTextEdit::cursorPositionChanged, &QPlainTextEdit::textChanged})
        connect(this, signal, this, [this] { setChosenLines({}); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        gutter_->update(scrolled != 0 ? gutter_->rect()
                                      : QRect(0, area.y(), gutter_->width(), area.height()));
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, gutter_, qOverload<>(&QWidget::update));
    layOutGutter();
}

/// The highlighter is a child of the text, which outlives the view, so it is deleted here.
CodeView::~CodeView() {
    document()->disconnect(this);
    delete highlighter_;
}

LineMarks& CodeView::changeMarks() {
    viewport()->update();
    gutter_->update();
    return marks_;
}

void CodeView::setProblems(const std::vector<Diagnostic>& diagnostics) {
    changeMarks().setProblems(diagnostics);
    underlineProblems();
    for (const LineMarks::Problem& problem : marks_.problems()) {
        if (problem.diagnostic.severity == Severity::Error)
            folding_.show(problem.range.block());
    }
    emit messagesChanged();
}

/// A cursor whose line has just been folded away goes to the fold's first line.
void CodeView::followFolds() {
    QTextBlock line = textCursor().block();
    while (!line.isVisible() && line.previous().isValid())
        line = line.previous();
    if (line != textCursor().block())
        setTextCursor(QTextCursor(line));
    viewport()->update();
    gutter_->update();
}

void CodeView::underlineProblems() {
    QList<QTextEdit::ExtraSelection> underlines;
    for (const LineMarks::Problem& problem : marks_.problems()) {
        const Severity severity = problem.diagnostic.severity;
        QTextCharFormat format;
        format.setUnderlineStyle(severity == Severity::Note ? QTextCharFormat::DotLine
                                                            : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours_.colourOf(severity));
        underlines.append({problem.range, format});
    }
    setExtraSelections(underlines);
}

void CodeView::setUses(const std::vector<Span>& uses) {
    if (std::exchange(uses_, uses) != uses)
        viewport()->update();
}

void CodeView::setChosenLines(const QList<int>& lines) {
    if (std::exchange(chosenLines_, lines) != lines)
        viewport()->update();
}

void CodeView::setSearch(const QRegularExpression& pattern) {
    search_ = pattern;
    viewport()->update();
}

std::vector<CodeView::ShownLine> CodeView::shownLines() const {
    std::vector<ShownLine> lines;
    QPointF corner = contentOffset();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && corner.y() < viewport()->height();
         block = block.next()) {
        if (!block.isVisible())
            continue;
        const QRectF bounds = blockBoundingRect(block);
        // The last block's bounds include the document's margin.
        lines.push_back({block, {corner, QSizeF(bounds.width(), block.layout()->boundingRect().height())}});
        corner.ry() += bounds.height();
    }
    return lines;
}

std::optional<CodeView::ShownLine> CodeView::lineAt(qreal y) const {
    for (const ShownLine& line : shownLines()) {
        if (y >= line.box.top() && y < line.box.bottom())
            return line;
    }
    return std::nullopt;
}

void CodeView::reveal(int line) {
    if (line < 1)
        return;
    const QTextBlock block = document()->findBlockByNumber(std::min(line, blockCount()) - 1);
    folding_.show(block);
    // The scroll bar counts only the lines that are not folded away.
    const int row = block.firstLineNumber();
    const int rows = viewport()->height() / fontMetrics().lineSpacing();
    const int top = verticalScrollBar()->value();
    if (row < top || row + 1 >= top + rows)
        verticalScrollBar()->setValue(row - rows / 2);
}

void CodeView::copySelectionOrLine() {
    if (textCursor().hasSelection())
        return copy();
    auto* line = new QMimeData;
    line->setText(textOfLines(textCursor()));
    line->setData(kWholeLineMimeType, "1");
    QGuiApplication::clipboard()->setMimeData(line);
}

void CodeView::cutSelectionOrLine() {
    if (textCursor().hasSelection())
        return cut();
    copySelectionOrLine();
    deleteLines(textCursor());
}

void CodeView::moveSelectedLines(bool up) {
    const LineRange range = lineRangeOf(textCursor());
    std::vector<Breakpoint> breakpoints = marks_.breakpoints();
    const QTextCursor moved = moveLines(textCursor(), up);
    if (moved.isNull())
        return;
    for (Breakpoint& breakpoint : breakpoints) {
        if (breakpoint.number >= range.first && breakpoint.number <= range.last)
            breakpoint.number += up ? -1 : 1;
        else if (breakpoint.number == (up ? range.first - 1 : range.last + 1))
            breakpoint.number = up ? range.last : range.first;
    }
    changeMarks().setBreakpoints(breakpoints);
    setTextCursor(moved);
}

void CodeView::layOutGutter() {
    const int width = gutter_->sizeHint().width();
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
    gutter_->update();
}

QString CodeView::describeProblems(const QTextBlock& line) const {
    QString html;
    if (line.blockNumber() + 1 == marks_.stopLine() && !marks_.stopMessage().isEmpty())
        html += "<p><b>" + marks_.stopMessage().toHtmlEscaped() + "</b></p>";
    for (const LineMarks::Problem* problem : marks_.problemsOn(line)) {
        const Message& message = problem->diagnostic.message;
        html += "<p><b>" + causeOf(message).toHtmlEscaped() + "</b><br>" + adviceOf(message).toHtmlEscaped() +
                "</p>";
    }
    // Left to itself, a tooltip wraps into a narrow column.
    return html.isEmpty() ? html : "<table width='380'><tr><td>" + html + "</td></tr></table>";
}

QFont CodeView::proseFont() const {
    // Only what is set explicitly overrides the view's own font.
    QFont prose(parentWidget()->fontInfo().family());
    prose.setPointSizeF(fontInfo().pointSizeF() * 0.92);
    return prose;
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
    // A hint that wraps, or a bar that opens, must not cover the line that is being typed.
    if (const int bottom = cursorRect().bottom();
        bottom >= viewport()->height() && bottom < event->oldSize().height())
        ensureCursorVisible();
    if (event->size().width() != event->oldSize().width())
        emit messagesChanged();
}

void CodeView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        colours_ = EditorColours(palette());
        highlighter_->setColours(colours_);
        underlineProblems();
    } else if (event->type() == QEvent::FontChange) {
        setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(' ') * 8);
        gutter_->setFont(font());
        layOutGutter();
    }
}

void CodeView::insertFromMimeData(const QMimeData* source) {
    QMimeData plain;
    plain.setText(withoutWordProcessing(withPlainLineEnds(source->text())));
    if (source->hasFormat(kWholeLineMimeType) && !textCursor().hasSelection())
        QTextCursor(textCursor().block()).insertText(plain.text());
    else if (source->hasText())
        QPlainTextEdit::insertFromMimeData(&plain);
}

bool CodeView::editByKey(const QKeyEvent& event) {
    QTextCursor cursor = textCursor();
    const bool spansLines = cursor.block() != document()->findBlock(cursor.anchor());
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: breakLine(cursor, dialect()); return true;
    case Qt::Key_Backtab: shiftLines(cursor, false); return true;
    case Qt::Key_Tab: spansLines ? shiftLines(cursor, true) : tabToNextField(cursor, dialect()); return true;
    case Qt::Key_Home: {
        const auto indent = static_cast<int>(cursor.block().text().indexOf(QRegularExpression("\\S")));
        const bool selects = event.modifiers().testFlag(Qt::ShiftModifier);
        cursor.setPosition(cursor.block().position() +
                               (cursor.positionInBlock() == indent ? 0 : std::max(0, indent)),
                           selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
        setTextCursor(cursor);
        return true;
    }
    default: return false;
    }
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cut))
        return cutSelectionOrLine();
    if (event->matches(QKeySequence::Copy))
        return copySelectionOrLine();
    const bool isPlain = (event->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0;
    if (isPlain && editByKey(*event))
        return ensureCursorVisible();
    const int revision = document()->revision();
    QPlainTextEdit::keyPressEvent(event);
    if (document()->revision() != revision && !event->text().isEmpty()) {
        typing_.start();
        emit typed(event->text());
    }
}

void CodeView::mousePressEvent(QMouseEvent* event) {
    const QPoint position = event->position().toPoint();
    const bool isLeft = event->button() == Qt::LeftButton;
    if (const auto message = messageAt(position); isLeft && message && message->button.contains(position)) {
        emit fixClicked(cursorForPosition(position).blockNumber() + 1);
        return;
    }
    if (const auto line = lineAt(position.y());
        isLeft && line && Folding::isFolded(line->block) && foldMarkOf(*line).contains(position))
        return folding_.toggle(line->block);
    // The context menu acts on the word that was clicked.
    const QTextCursor clicked = cursorForPosition(position);
    const bool isInSelection = clicked.position() >= textCursor().selectionStart() &&
                               clicked.position() <= textCursor().selectionEnd();
    if (event->button() == Qt::RightButton && !isInSelection)
        setTextCursor(clicked);
    if (isLeft && event->modifiers() == Qt::ControlModifier) {
        setTextCursor(clicked);
        emit nameClicked();
        return;
    }
    QPlainTextEdit::mousePressEvent(event);
}

void CodeView::mouseMoveEvent(QMouseEvent* event) {
    const auto message = messageAt(event->position());
    viewport()->setCursor(message && message->button.contains(event->position()) ? Qt::PointingHandCursor
                                                                                 : Qt::IBeamCursor);
    QPlainTextEdit::mouseMoveEvent(event);
}

void CodeView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() != Qt::ControlModifier)
        return QPlainTextEdit::wheelEvent(event);
    wheelAngle_ += event->angleDelta().y();
    if (const int steps = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelAngle_ = 0;
        emit zoomRequested(steps);
    }
}

bool CodeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    showToolTip(help.pos(), help.globalPos());
    return true;
}

void CodeView::showToolTip(const QPoint& position, const QPoint& globalPosition) {
    const QTextCursor character = cursorForPosition(position);
    const bool isOnText =
        (cursorRect(character).center() - position).manhattanLength() < fontMetrics().height();
    const auto message = messageAt(position);
    const bool isUnderlined =
        isOnText && std::ranges::any_of(marks_.problemsOn(character.block()), [&](auto* each) {
            return character.position() >= each->range.selectionStart() &&
                   character.position() <= each->range.selectionEnd();
        });
    if (message && (isUnderlined || message->box.united(message->button).contains(position)))
        QToolTip::showText(globalPosition, describeProblems(character.block()), viewport());
    else if (isOnText)
        emit hovered(character, globalPosition);
    else
        QToolTip::hideText();
}

// A dropped file is for the window to open.
bool CodeView::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

} // namespace gpss::ui
