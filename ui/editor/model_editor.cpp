#include "ui/editor/model_editor.h"

#include "ui/editor/code_view.h"
#include "ui/editor/completer.h"
#include "ui/editor/editor_parts.h"
#include "ui/editor/gutter.h"
#include "ui/editor/hint_bar.h"
#include "ui/editor/line_facts.h"
#include "ui/editor/places_bar.h"
#include "ui/editor/prompt_bar.h"
#include "ui/editor/text_edits.h"
#include "ui/kit/platform.h"
#include "ui/kit/retranslation.h"

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kLeastZoom = -5;
constexpr int kGreatestZoom = 20;

} // namespace

ModelEditor::ModelEditor(ModelText* text, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(*this, *text)) {
    parts_->addActions();
    parts_->connectView();
    keepTranslated(this, [this] { parts_->retranslate(); });
    parts_->applyFont();
}

ModelEditor::~ModelEditor() {
    // The child widgets are destroyed after the parts, and must not signal to them meanwhile.
    parts_->view->disconnect(this);
    document()->disconnect(this);
    parts_->text.disconnect(this);
    parts_->places->disconnect(this);
}

QTextDocument* ModelEditor::document() const {
    return parts_->view->document();
}

QPlainTextEdit* ModelEditor::textEdit() const {
    return parts_->view;
}

QString ModelEditor::text() const {
    return parts_->text.text();
}

void ModelEditor::setText(const QString& text) {
    setLineBreakpoints({});
    setActiveLine(0);
    setStopLine(0);
    parts_->view->setProblems({});
    parts_->text.setText(text);
    parts_->view->moveCursor(QTextCursor::Start);
}

void ModelEditor::replaceText(const QString& text) {
    replaceDifferences(*document(), text);
}

AnalysisPtr ModelEditor::analysis() const {
    return parts_->text.analysis();
}

bool ModelEditor::isAnalysisFresh() const {
    return parts_->text.isAnalysisFresh();
}

AnalysisPtr ModelEditor::freshAnalysis() {
    return parts_->text.freshAnalysis();
}

std::vector<Breakpoint> ModelEditor::lineBreakpoints() const {
    return parts_->view->marks().breakpoints();
}

void ModelEditor::setLineBreakpoints(const std::vector<Breakpoint>& breakpoints) {
    parts_->view->changeMarks().setBreakpoints(breakpoints);
}

QList<int> ModelEditor::breakpoints() const {
    QList<int> lines;
    for (const Breakpoint& breakpoint : lineBreakpoints())
        lines << static_cast<int>(breakpoint.number);
    return lines;
}

void ModelEditor::toggleBreakpoint(int line) {
    parts_->breakpoints.setOrRemove(line > 0 ? line : cursorLine());
}

void ModelEditor::setBlockCounts(const std::vector<GutterCount>& counts) {
    parts_->view->gutter().setCounts(counts);
}

void ModelEditor::setActiveLine(int line, bool reveal) {
    if (line != parts_->view->marks().activeLine())
        parts_->view->changeMarks().setActiveLine(line);
    if (reveal)
        parts_->view->reveal(line);
}

void ModelEditor::setStopLine(int line, const QString& message) {
    parts_->view->changeMarks().setStop(line, message);
    parts_->view->folding().show(document()->findBlockByNumber(line - 1));
    parts_->showCutMessage();
}

void ModelEditor::markBlocks(const QList<int>& blockNumbers) {
    QList<int> lines;
    int number = 1;
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next(), ++number) {
        if (blockNumbers.contains(LineFacts::of(line).blockNumber))
            lines << number;
    }
    parts_->view->setChosenLines(lines);
}

int ModelEditor::lineOfBlock(int blockNumber) const {
    int number = 1;
    for (QTextBlock line = document()->begin(); line.isValid() && blockNumber > 0;
         line = line.next(), ++number) {
        if (LineFacts::of(line).blockNumber == blockNumber)
            return number;
    }
    return 0;
}

int ModelEditor::blockAtLine(int line) const {
    return line > 0 ? LineFacts::of(document()->findBlockByNumber(line - 1)).blockNumber : 0;
}

void ModelEditor::goTo(const Span& span, bool takeFocus) {
    if (span.file != 0 || span.line < 1)
        return;
    parts_->view->reveal(span.line);
    parts_->view->setTextCursor(cursorOver(*document(), span));
    if (takeFocus)
        setFocus();
}

void ModelEditor::applyFix(const Fix& fix) {
    if (fix.span.file == 0)
        applyFixes({fix});
}

void ModelEditor::applyFixes(const std::vector<Fix>& fixes) {
    applyEdits(*document(), fixes);
}

int ModelEditor::cursorLine() const {
    return parts_->view->textCursor().blockNumber() + 1;
}

int ModelEditor::cursorColumn() const {
    return parts_->view->textCursor().positionInBlock() + 1;
}

QString ModelEditor::helpWord() const {
    const Dialect dialect = parts_->view->dialect();
    const QTextCursor cursor = parts_->view->textCursor();
    if (LineFacts::of(cursor.block()).kind == LineKind::FunctionPoints)
        return "FUNCTION";
    return helpWordAt(caretOf(cursor, dialect), dialect);
}

void ModelEditor::setLiveValuesAvailable(bool available) {
    parts_->hasLiveValues = available;
}

void ModelEditor::showLiveValue(const QString& expression, const QString& value) {
    parts_->hover.addValue(expression, value);
}

QAction* ModelEditor::action(Action which) const {
    return parts_->actions.value(which);
}

QList<QAction*> ModelEditor::editActions() const {
    return parts_->editActions;
}

QList<QAction*> ModelEditor::zoomActions() const {
    return {action(Action::ZoomIn), action(Action::ZoomOut), action(Action::ZoomReset)};
}

void ModelEditor::setCodeFont(const QFont& font) {
    parts_->font = font;
    parts_->applyFont();
}

QFont ModelEditor::defaultFont() {
    QFont fixed = fixedFont();
    // Some systems' fixed font is too small to read for long.
    fixed.setPointSize(std::max({fixed.pointSize(), QFont().pointSize(), 10}));
    return fixed;
}

void ModelEditor::setZoom(int steps) {
    steps = std::clamp(steps, kLeastZoom, kGreatestZoom);
    if (std::exchange(parts_->zoom, steps) == steps)
        return;
    parts_->applyFont();
    emit zoomChanged(steps);
}

int ModelEditor::zoom() const {
    return parts_->zoom;
}

// The view passes on the keys that it has no use for.
void ModelEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F1) {
        emit helpRequested(helpWord());
    } else if (event->key() == Qt::Key_F9 && event->modifiers() == Qt::NoModifier) {
        toggleBreakpoint();
    } else if (event->key() == Qt::Key_Escape) {
        // With no bar to close, the key is left to the window.
        const QList<InlineBar*> bars = findChildren<InlineBar*>();
        event->setAccepted(std::ranges::any_of(bars, &QWidget::isVisible));
        for (QWidget* bar : bars)
            bar->hide();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace gpss::ui
