#include "ui/editor/editor_parts.h"

#include "ui/editor/code_view.h"
#include "ui/editor/completer.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/gutter.h"
#include "ui/editor/hint_bar.h"
#include "ui/editor/places_bar.h"
#include "ui/editor/prompt_bar.h"
#include "ui/editor/text_edits.h"

#include <QBoxLayout>
#include <QMenu>

#include <cmath>

namespace gpss::ui {
namespace {

constexpr double kZoomStep = 1.1;

QTextDocument* withPlainLayout(QTextDocument* document) {
    document->setDocumentLayout(new QPlainTextDocumentLayout(document));
    return document;
}

} // namespace

ModelEditor::Parts::Parts(ModelEditor& owner, ModelText& edited)
    : editor(owner), text(edited), view(new CodeView(withPlainLayout(edited.document()), &owner)),
      findBar(new FindBar(view, &owner)), prompt(new PromptBar(view, &owner)),
      places(new PlacesBar(view, &owner)), hint(new HintBar(&owner)),
      completer(
          new Completer(view, [this] { return text.analysis() ? text.analysis() : text.freshAnalysis(); })),
      tools(owner, *view, *hint, *prompt, *places), breakpoints(owner, *view, *hint), hover(*view) {
    auto* layout = new QVBoxLayout(&owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{view, places, findBar, prompt, hint})
        layout->addWidget(part, part == view ? 1 : 0);
    owner.setFocusProxy(view);
}

void ModelEditor::Parts::connectView() {
    connect(view->document(), &QTextDocument::contentsChange, &editor, [this] {
        view->setUses({});
        prompt->hide();
        places->hide();
    });
    connect(&text, &ModelText::analysed, &editor,
            [this](const AnalysisPtr& analysis) { takeAnalysis(analysis); });
    connect(view, &CodeView::cursorPositionChanged, &editor, [this] {
        showHint();
        followCursor();
        emit editor.cursorMoved(editor.cursorLine(), editor.cursorColumn());
    });
    connect(view, &CodeView::messagesChanged, &editor, [this] { showCutMessage(); });
    connect(view, &CodeView::fixClicked, &editor, [this](int line) { tools.fixLine(line); });
    connect(view, &CodeView::nameClicked, &editor, [this] { tools.goToDefinition(); });
    connect(view, &CodeView::zoomRequested, &editor, [this](int steps) { editor.setZoom(zoom + steps); });
    connect(view, &CodeView::hovered, &editor, [this](const QTextCursor& character, const QPoint& position) {
        const QString expression =
            hover.show(character, position, text.isAnalysisFresh() ? text.analysis() : nullptr);
        if (hasLiveValues && !expression.isEmpty())
            emit editor.valueRequested(expression);
    });
    connect(&view->gutter(), &Gutter::lineClicked, &editor, &ModelEditor::toggleBreakpoint);
    connect(&view->gutter(), &Gutter::foldClicked, &editor, [this](int line) { tools.toggleFold(line); });
    connect(&view->gutter(), &Gutter::menuRequested, &editor,
            [this](int line, const QPoint& position) { showGutterMenu(line, position); });
    connect(places, &PlacesBar::chosen, &editor,
            [this](const Span& span, bool isFinal) { tools.open(span, isFinal); });
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, &editor,
            [this](const QPoint& position) { showMenu(position); });
}

void ModelEditor::Parts::retranslate() {
    view->setAccessibleName(ModelEditor::tr("Text of the model"));
    view->gutter().setAccessibleName(ModelEditor::tr("Breakpoints, line numbers and block counts"));
    showHint();
}

void ModelEditor::Parts::applyFont() const {
    QFont scaled = font;
    scaled.setPointSizeF(QFontInfo(font).pointSizeF() * std::pow(kZoomStep, zoom));
    view->setFont(scaled);
}

void ModelEditor::Parts::takeAnalysis(const AnalysisPtr& analysis) {
    const Dialect before = view->dialect();
    view->highlighter().learnFrom(analysis->translation->parsed);
    view->folding().learnFrom(outlineOf(analysis->translation->parsed));
    view->setProblems(analysis->diagnostics);
    if (view->dialect() != before)
        showHint();
    emit editor.analysed(analysis);
    followCursor();
}

void ModelEditor::Parts::followCursor() {
    std::vector<Span> spans;
    const NameIndex* names = text.isAnalysisFresh() ? text.analysis()->names.get() : nullptr;
    if (const Occurrence* name =
            names != nullptr ? names->at(editor.cursorLine(), editor.cursorColumn()) : nullptr) {
        for (const Occurrence* use : names->usesOf(*name)) {
            if (use->span.file == 0)
                spans.push_back(use->span);
        }
    }
    view->setUses(spans.size() > 1 ? spans : std::vector<Span>());
    const int block = editor.blockAtLine(editor.cursorLine());
    if (std::exchange(cursorBlock, block) != block)
        emit editor.cursorBlockChanged(block);
}

void ModelEditor::Parts::showHint() const {
    const QTextCursor cursor = view->textCursor();
    const Caret caret = caretOf(cursor, view->dialect());
    const ParsedModel* model = text.analysis() ? &text.analysis()->translation->parsed : nullptr;
    const bool isInExpression = caret.part == Caret::Part::Operand || caret.part == Caret::Part::Plus;
    if (const auto call = isInExpression ? callHintAt(cursor.block().text(), cursor.positionInBlock(),
                                                      view->dialect(), model)
                                         : std::nullopt)
        hint->describe(*call);
    else
        hint->describe(caret, view->dialect());
    showCutMessage();
}

void ModelEditor::Parts::showCutMessage() const {
    const InlineMessage message = view->cutMessageAtCursor().value_or(InlineMessage());
    hint->setProblem(message.text, view->colours().colourOf(message.severity));
}

void ModelEditor::Parts::showGutterMenu(int line, const QPoint& globalPosition) {
    auto* menu = new QMenu(&editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    breakpoints.fillMenu(*menu, line);
    menu->addSeparator();
    menu->addActions({actions[Action::ToggleAllFolds], actions[Action::Outline]});
    menu->popup(globalPosition);
}

void ModelEditor::Parts::showMenu(const QPoint& position) {
    auto* menu = new QMenu(&editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addGroup = [&](std::initializer_list<Action> group) {
        for (const Action action : group)
            menu->addAction(actions[action]);
        menu->addSeparator();
    };
    addGroup({Action::GoToDefinition, Action::FindUses, Action::Rename, Action::VaryThis});
    addGroup({Action::Cut, Action::Copy, Action::Paste});
    addGroup({Action::QuickFix, Action::FixAll, Action::ToggleComment, Action::Format});
    breakpoints.fillMenu(*menu, editor.cursorLine());
    addGroup({Action::AddWatch});
    if (const QString word = editor.helpWord(); !word.isEmpty())
        menu->addAction(ModelEditor::tr("Help on %1").arg(word), &editor,
                        [this, word] { emit editor.helpRequested(word); });
    menu->popup(view->viewport()->mapToGlobal(position));
}

} // namespace gpss::ui
