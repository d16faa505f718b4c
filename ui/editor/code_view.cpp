#include "ui/editor/code_view.h"

#include "engine/language/pasted_text.h"
#include "engine/source/message_text.h"
#include "engine/source/source_file.h"
#include "ui/editor/gutter.h"
#include "ui/editor/text_edits.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kTypingPauseMilliseconds = 1200;

QRectF boxOfRange(const CodeView::ShownLine& line, qsizetype start, qsizetype length) {
    const QTextLine row = line.block.layout()->lineAt(0);
    if (!row.isValid())
        return {};
    const qreal left = row.cursorToX(static_cast<int>(start));
    return {line.box.left() + left, line.box.top(), row.cursorToX(static_cast<int>(start + length)) - left,
            row.height()};
}

} // namespace

CodeView::CodeView(QTextDocument* text, QWidget* parent)
    : QPlainTextEdit(parent), colours_(palette()), marks_(*text),
      highlighter_(new Highlighter(text, colours_)), gutter_(new Gutter(this)) {
    setDocument(text);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setCursorWidth(2);
    viewport()->setMouseTracking(true);
    typing_.setSingleShot(true);
    typing_.setInterval(kTypingPauseMilliseconds);
    connect(&typing_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        gutter_->update(scrolled != 0 ? gutter_->rect()
                                      : QRect(0, area.y(), gutter_->width(), area.height()));
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, gutter_, qOverload<>(&QWidget::update));
    layOutGutter();
}

/// The highlighter is a child of the text, but it reads this view's colours.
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
}

void CodeView::setProblemsShown(bool shown) {
    areProblemsShown_ = shown;
    changeMarks();
    underlineProblems();
}

void CodeView::underlineProblems() {
    QList<QTextEdit::ExtraSelection> underlines;
    for (const LineMarks::Problem& problem : marks_.problems()) {
        const Severity severity = problem.diagnostic.severity;
        QTextCharFormat format;
        format.setUnderlineStyle(severity == Severity::Note ? QTextCharFormat::DotLine
                                                            : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours_.colourOf(severity));
        if (areProblemsShown_)
            underlines.append({problem.range, format});
    }
    setExtraSelections(underlines);
}

void CodeView::setUses(const std::vector<Span>& uses) {
    if (std::exchange(uses_, uses) != uses)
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
        const QRectF bounds = blockBoundingRect(block);
        // The last block's bounds include the document's margin.
        lines.push_back({block, {corner, QSizeF(bounds.width(), block.layout()->boundingRect().height())}});
        corner.ry() += bounds.height();
    }
    return lines;
}

void CodeView::reveal(int line) {
    const int rows = viewport()->height() / fontMetrics().lineSpacing();
    const int top = verticalScrollBar()->value();
    if (line > 0 && (line - 1 < top || line >= top + rows))
        verticalScrollBar()->setValue(line - 1 - rows / 2);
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

std::optional<CodeView::Remark> CodeView::remarkOn(const ShownLine& line) const {
    Remark remark;
    bool hasFix = false;
    if (line.block.blockNumber() + 1 == marks_.stopLine() && !marks_.stopMessage().isEmpty()) {
        remark.text = marks_.stopMessage().section('\n', 0, 0);
    } else if (const auto problems = marks_.problemsOn(line.block);
               !problems.empty() && areProblemsShown_ &&
               !(typing_.isActive() && line.block == textCursor().block())) {
        remark.severity = problems.front()->diagnostic.severity;
        remark.text = causeOf(problems.front()->diagnostic.message);
        hasFix = problems.front()->diagnostic.fix.has_value() && !isReadOnly();
    } else {
        return std::nullopt;
    }
    const QFontMetricsF metrics(proseFont());
    const qreal gap = metrics.height();
    QRectF room = boxOfRange(line, line.block.length() - 1, 0).adjusted(gap * 1.5, 1, 0, -1);
    room.setRight(viewport()->width() - gap / 4);
    if (hasFix) {
        remark.button =
            QRectF(room.topLeft(), QSizeF(metrics.horizontalAdvance(tr("Fix")) + gap, room.height()));
        room.setLeft(remark.button.right() + gap / 4);
    }
    remark.text = metrics.elidedText(remark.text, Qt::ElideRight, room.width() - gap);
    if (room.width() > gap * 4)
        remark.box =
            QRectF(room.topLeft(), QSizeF(metrics.horizontalAdvance(remark.text) + gap, room.height()));
    return remark;
}

std::optional<CodeView::Remark> CodeView::remarkAt(const QPointF& position) const {
    for (const ShownLine& line : shownLines()) {
        if (position.y() >= line.box.top() && position.y() < line.box.bottom())
            return remarkOn(line);
    }
    return std::nullopt;
}

void CodeView::paintBackground(QPainter& painter, const ShownLine& line) const {
    const int number = line.block.blockNumber() + 1;
    const QRectF row(0, line.box.top(), viewport()->width(), line.box.height());
    if (number == marks_.stopLine())
        painter.fillRect(row, colours_.tint(colours_.colourOf(Severity::Error), 0.16F));
    else if (number == marks_.activeLine())
        painter.fillRect(row, colours_.tint(colours_.accent, 0.18F));
    else if (line.block == textCursor().block() && !isReadOnly())
        painter.fillRect(row, colours_.tint(colours_.text, 0.05F));
    for (const Span& use : uses_) {
        if (use.line == number)
            painter.fillRect(boxOfRange(line, use.column - 1, use.length),
                             colours_.tint(colours_.text, 0.14F));
    }
    if (search_.pattern().isEmpty() || !search_.isValid())
        return;
    for (const QRegularExpressionMatch& match : search_.globalMatch(line.block.text())) {
        painter.fillRect(boxOfRange(line, match.capturedStart(), match.capturedLength()),
                         colours_.tint(colours_.match, colours_.isDark ? 0.3F : 0.5F));
    }
}

void CodeView::paintRemark(QPainter& painter, const Remark& remark) const {
    const QColor colour = colours_.colourOf(remark.severity);
    const auto paintPill = [&](const QRectF& box, const QString& text, const QColor& fill,
                               const QColor& ink) {
        if (box.isEmpty())
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    paintPill(remark.box, remark.text, colours_.tint(colour, 0.1F), colour);
    paintPill(remark.button, tr("Fix"), colour, colours_.page);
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
        if (const auto remark = remarkOn(line))
            paintRemark(painter, *remark);
    }
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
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
    if (source->hasText())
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
    const bool isPlain = (event->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0;
    if (isPlain && !isReadOnly() && editByKey(*event))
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
    if (const auto remark = remarkAt(position); isLeft && remark && remark->button.contains(position)) {
        emit fixClicked(cursorForPosition(position).blockNumber() + 1);
        return;
    }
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
    const auto remark = remarkAt(event->position());
    viewport()->setCursor(remark && remark->button.contains(event->position()) ? Qt::PointingHandCursor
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
    const auto remark = remarkAt(position);
    const bool isUnderlined =
        isOnText && std::ranges::any_of(marks_.problemsOn(character.block()), [&](auto* each) {
            return character.position() >= each->range.selectionStart() &&
                   character.position() <= each->range.selectionEnd();
        });
    if (remark && (isUnderlined || remark->box.united(remark->button).contains(position)))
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
