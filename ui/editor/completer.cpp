#include "ui/editor/completer.h"

#include "engine/language/fields.h"
#include "ui/editor/code_view.h"
#include "ui/editor/line_facts.h"
#include "ui/editor/text_edits.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollBar>

#include <algorithm>

namespace gpss::ui {

Caret caretOf(const QTextCursor& cursor, Dialect dialect) {
    return caretAt(cursor.block().text(), cursor.positionInBlock(), dialect,
                   LineFacts::of(cursor.block()).kind);
}

Completer::Completer(CodeView* view, std::function<AnalysisPtr()> analysis)
    : QTreeWidget(view), view_(view), analysis_(std::move(analysis)) {
    setWindowFlags(Qt::ToolTip);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_WindowPropagation);
    setFocusPolicy(Qt::NoFocus);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->installEventFilter(this);
    connect(view, &CodeView::typed, this, &Completer::followTyping);
    connect(view->verticalScrollBar(), &QScrollBar::valueChanged, this, &QWidget::hide);
    connect(view, &CodeView::cursorPositionChanged, this, [this] {
        const QTextCursor cursor = view_->textCursor();
        if (isVisible() &&
            cursor.block().position() + caretOf(cursor, view_->dialect()).wordStart != wordPosition_)
            hide();
    });
    connect(this, &QTreeWidget::itemClicked, this, &Completer::accept);
}

void Completer::complete() {
    wasAskedFor_ = true;
    offer(caretOf(view_->textCursor(), view_->dialect()));
}

void Completer::followTyping(const QString& text) {
    const Caret caret = caretOf(view_->textCursor(), view_->dialect());
    if (isVisible())
        return offer(caret);
    wasAskedFor_ = false;
    const bool isLetter =
        isNamePart(text.back()) && !caret.prefix.isEmpty() && !caret.prefix.front().isDigit();
    // What starts at the margin is more likely a new label than a verb.
    const bool mayBeLabel =
        caret.part == Caret::Part::Verb && caret.wordStart == 0 && caret.prefix.size() < 3;
    if (caret.word == caret.prefix && !mayBeLabel &&
        (text == "$" || (isLetter && (caret.prefix.size() >= 2 || caret.isSpecifier))))
        offer(caret);
}

void Completer::offer(const Caret& caret) {
    constexpr std::size_t kMostRows = 150;
    const AnalysisPtr analysis = analysis_();
    std::vector<Completion> offers = completionsAt(caret, view_->dialect(), *analysis->names);
    const bool isWhole = std::ranges::any_of(offers, [&](const Completion& each) {
        return each.text.compare(caret.prefix, Qt::CaseInsensitive) == 0;
    });
    if (offers.empty() || (!wasAskedFor_ && (isWhole || (caret.prefix.isEmpty() && !caret.isSpecifier))))
        return hide();
    offers.resize(std::min(offers.size(), kMostRows));
    setFont(view_->proseFont());
    setAccessibleName(tr("Completions"));
    clear();
    for (const Completion& each : offers) {
        auto* item = new QTreeWidgetItem(this, {each.text, each.meaning});
        item->setFont(0, view_->font());
        item->setForeground(1, view_->colours().faint);
    }
    // Enter after a new name must end the line, not swap the name for a known one.
    if (wasAskedFor_ || caret.part == Caret::Part::Verb)
        setCurrentItem(topLevelItem(0));
    wordPosition_ = view_->textCursor().block().position() + caret.wordStart;
    place(caret);
    show();
}

void Completer::place(const Caret& caret) {
    constexpr int kRowsInView = 10;
    const int unit = fontMetrics().height();
    setColumnWidth(0, sizeHintForColumn(0) + unit);
    const int scrollBar = topLevelItemCount() > kRowsInView ? verticalScrollBar()->sizeHint().width() : 0;
    const QSize wanted(columnWidth(0) + std::min(sizeHintForColumn(1) + unit, unit * 28) + scrollBar,
                       sizeHintForRow(0) * std::min(topLevelItemCount(), kRowsInView) + 2 * frameWidth());
    QTextCursor start = view_->textCursor();
    start.setPosition(start.block().position() + caret.wordStart);
    const QRect word = view_->cursorRect(start);
    QRect box(view_->viewport()->mapToGlobal(word.bottomLeft() + QPoint(-4, 2)), wanted);
    const QRect room = view_->screen()->availableGeometry();
    if (box.bottom() > room.bottom())
        box.moveBottom(box.top() - word.height() - 4);
    box.moveRight(std::min(box.right(), room.right()));
    setGeometry(box);
}

bool Completer::eventFilter(QObject* watched, QEvent* event) {
    if (watched != view_ || !isVisible())
        return QTreeWidget::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        hide();
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        event->accept();
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
}

bool Completer::takeKey(const QKeyEvent& event) {
    const int rows = topLevelItemCount();
    const int row = indexOfTopLevelItem(currentItem());
    switch (event.key()) {
    case Qt::Key_Down: setCurrentItem(topLevelItem((row + 1) % rows)); return true;
    case Qt::Key_Up: setCurrentItem(topLevelItem(row <= 0 ? rows - 1 : row - 1)); return true;
    case Qt::Key_Escape: hide(); return true;
    case Qt::Key_Tab: accept(topLevelItem(std::max(0, row))); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        hide();
        if (row >= 0)
            accept(currentItem());
        return row >= 0;
    default: return false;
    }
}

void Completer::accept(const QTreeWidgetItem* item) {
    hide();
    const QString text = item->text(0);
    QTextCursor cursor = view_->textCursor();
    const Caret caret = caretOf(cursor, view_->dialect());
    cursor.beginEditBlock();
    replaceRange(cursor, cursor.block().position() + caret.wordStart, caret.word.size(), text);
    const VerbInfo* verb = caret.part == Caret::Part::Verb ? verbNamed(text.toStdString()) : nullptr;
    const bool needsCondition = verb != nullptr && verb->needsCondition && cursor.atBlockEnd();
    if (needsCondition)
        cursor.insertText(" ");
    else if (cursor.atBlockEnd() &&
             (caret.part == Caret::Part::Condition || (verb != nullptr && !verb->operands.empty())))
        tabToNextField(cursor, view_->dialect());
    cursor.endEditBlock();
    view_->setTextCursor(cursor);
    if (needsCondition || text.endsWith('$'))
        complete();
}

} // namespace gpss::ui
