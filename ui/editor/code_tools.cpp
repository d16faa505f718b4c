#include "ui/editor/code_tools.h"

#include "engine/analysis/formatter.h"
#include "engine/analysis/outline.h"
#include "engine/source/message_text.h"
#include "ui/editor/code_view.h"
#include "ui/editor/fixes.h"
#include "ui/editor/hint_bar.h"
#include "ui/editor/hover.h"
#include "ui/editor/model_editor.h"
#include "ui/editor/places_bar.h"
#include "ui/editor/prompt_bar.h"
#include "ui/editor/text_edits.h"

#include <QFileInfo>
#include <QSignalBlocker>

#include <algorithm>

namespace gpss::ui {
namespace {

/// The start of a row in a list of places: the line, after the file's name if that is an included one.
QString placeTextOf(const Span& span, const ParsedModel& model) {
    const QString file = span.file == 0 ? QString() : QFileInfo(model.files[span.file].path).fileName() + ':';
    return (file + QString::number(span.line)).rightJustified(4) + "  ";
}

} // namespace

void CodeTools::goToLine() {
    prompt_.ask(tr("Go to line:"), QString::number(editor_.cursorLine()), [this](const QString& answer) {
        const int line = answer.toInt();
        if (line < 1 || line > view_.blockCount())
            return tr("Type a number from 1 to %1.").arg(view_.blockCount());
        editor_.goTo({0, line, 1, 0});
        return QString();
    });
}

const Occurrence* CodeTools::nameAtCursor() {
    const Occurrence* name = editor_.freshAnalysis()->names->at(editor_.cursorLine(), editor_.cursorColumn());
    if (name == nullptr)
        hint_.showMessage(tr("Put the cursor on a name first."));
    return name;
}

void CodeTools::open(const Span& span, bool takeFocus) {
    const auto& files = editor_.analysis()->translation->parsed.files;
    if (span.file == 0)
        editor_.goTo(span, takeFocus);
    else if (takeFocus && span.file < std::ssize(files))
        emit editor_.openRequested(QString(files[span.file].path), span.line, span.column);
}

void CodeTools::goToDefinition() {
    if (const Occurrence* name = nameAtCursor())
        open(Span(editor_.analysis()->names->definitionOf(*name).span));
}

void CodeTools::findUses() {
    const Occurrence* name = nameAtCursor();
    if (name == nullptr)
        return;
    const AnalysisPtr analysis = editor_.analysis();
    const auto& files = analysis->translation->parsed.files;
    std::vector<QList<QStringView>> lines;
    lines.reserve(files.size());
    for (const SourceFile& file : files)
        lines.push_back(QStringView(file.text).split(u'\n'));
    std::vector<PlacesBar::Entry> rows;
    int current = 0;
    for (const Occurrence* use : analysis->names->usesOf(*name)) {
        const Span& span = use->span;
        if (use == name)
            current = static_cast<int>(rows.size());
        rows.push_back({span, placeTextOf(span, analysis->translation->parsed) +
                                  lines[span.file].value(span.line - 1).toString().simplified()});
    }
    const QString title = tr("Uses of %1: %2").arg(name->typed, QString::number(rows.size()));
    places_.list(title, std::move(rows), current);
}

void CodeTools::showOutline() {
    const AnalysisPtr analysis = editor_.freshAnalysis();
    const ParsedModel& model = analysis->translation->parsed;
    std::vector<PlacesBar::Entry> rows;
    int current = 0;
    for (const Section& section : outlineOf(model)) {
        const Span& span = section.span;
        if (span.file == 0 && span.line <= editor_.cursorLine())
            current = static_cast<int>(rows.size());
        const char* prefix = section.type == Section::Type::Branch      ? "    "
                             : section.type == Section::Type::Procedure ? "PROCEDURE "
                             : section.type == Section::Type::Function  ? "FUNCTION "
                                                                        : "";
        rows.push_back(
            {{span.file, span.line, span.column, 0}, placeTextOf(span, model) + prefix + section.name});
    }
    if (rows.empty())
        return hint_.showMessage(tr("The model has no blocks yet."));
    // Stepping through the list moves the cursor, but merely opening it must not.
    const QSignalBlocker quiet(places_);
    places_.list(tr("Outline"), std::move(rows), current);
}

void CodeTools::toggleFold(int line) {
    editor_.freshAnalysis();
    const QTextBlock text = view_.document()->findBlockByNumber(line - 1);
    const QTextBlock start = Folding::isFolded(text) ? text : Folding::startOfSection(text);
    if (!start.isValid())
        return hint_.showMessage(tr("Put the cursor in a segment, a procedure or a function first."));
    view_.folding().toggle(start);
}

void CodeTools::toggleAllFolds() {
    editor_.freshAnalysis();
    if (view_.folding().hasFolds())
        view_.folding().unfoldAll();
    else
        view_.folding().foldAll();
}

void CodeTools::addWatch() {
    const QTextCursor cursor = view_.textCursor();
    const QString expression = cursor.hasSelection() ? cursor.selectedText().trimmed()
                                                     : stateExpressionAt(cursor, *editor_.freshAnalysis());
    if (expression.isEmpty() || expression.contains(QChar::ParagraphSeparator))
        return hint_.showMessage(tr("Put the cursor on a name or an SNA, or select an expression."));
    hint_.showMessage(tr("%1 is now a watch.").arg(expression));
    emit editor_.watchRequested(expression);
}

void CodeTools::goToProblem(bool forwards) {
    const AnalysisPtr analysis = editor_.freshAnalysis();
    std::vector<const Diagnostic*> problems;
    for (const Diagnostic& each : analysis->diagnostics) {
        if (each.span.file == 0 && each.span.line > 0)
            problems.push_back(&each);
    }
    if (problems.empty())
        return hint_.showMessage(tr("No problems found."));
    if (!forwards)
        std::ranges::reverse(problems);
    const int here = view_.textCursor().selectionStart();
    const auto next = std::ranges::find_if(problems, [&](const Diagnostic* each) {
        const int there = cursorOver(*view_.document(), each->span).selectionStart();
        return forwards ? there > here : there < here;
    });
    const Diagnostic& problem = **(next == problems.end() ? problems.begin() : next);
    editor_.goTo(problem.span);
    hint_.showMessage(causeOf(problem.message) + ". " + adviceOf(problem.message));
}

const Diagnostic* CodeTools::fixableProblemOn(int line) {
    const AnalysisPtr analysis = editor_.freshAnalysis();
    const Diagnostic* best = nullptr;
    for (const Diagnostic& each : analysis->diagnostics) {
        if (each.fix && each.span.file == 0 && each.span.line == line &&
            (best == nullptr || each.severity < best->severity))
            best = &each;
    }
    if (best == nullptr)
        hint_.showMessage(tr("This line has no problem that can be fixed automatically."));
    return best;
}

void CodeTools::fixLine(int line) {
    if (const Diagnostic* problem = fixableProblemOn(line))
        editor_.applyFix(Fix(*problem->fix));
}

void CodeTools::fixAllLike(int line) {
    const Diagnostic* problem = fixableProblemOn(line);
    if (problem == nullptr)
        return;
    const std::vector<Fix> fixes = fixesLike(*problem, editor_.analysis()->diagnostics);
    editor_.applyFixes(fixes);
    hint_.showMessage(tr("Problems fixed: %1").arg(fixes.size()));
}

QString CodeTools::perform(const Rewrite& rewrite) {
    if (const auto* objection = std::get_if<Message>(&rewrite))
        return causeOf(*objection);
    applyEdits(*view_.document(), std::get<std::vector<Fix>>(rewrite));
    return {};
}

// The prompt closes when the text changes, so the analysis that its handler keeps is never out of date.
void CodeTools::rename() {
    const Occurrence* name = nameAtCursor();
    if (name == nullptr)
        return;
    prompt_.ask(tr("Rename %1 to:").arg(name->typed), name->typed,
                [this, name, analysis = editor_.analysis()](const QString& answer) {
                    return perform(renamed(analysis->translation->parsed, *analysis->names, *name, answer));
                });
}

void CodeTools::varyThis() {
    const AnalysisPtr analysis = editor_.freshAnalysis();
    const auto value = variedValueAt(analysis->translation->parsed, *analysis->names, editor_.cursorLine(),
                                     editor_.cursorColumn());
    if (!value)
        return hint_.showMessage(
            tr("Put the cursor on a number in a block, or on an EQU, INITIAL or STORAGE."));
    if (!value->factor.isEmpty())
        return emit editor_.varyRequested(value->factor);
    prompt_.ask(tr("Name of the factor:"), value->proposedName,
                [this, analysis, span = value->constant](const QString& name) {
                    QString objection = perform(
                        withNamedConstant(analysis->translation->parsed, *analysis->names, span, name));
                    if (objection.isEmpty())
                        emit editor_.varyRequested(name);
                    return objection;
                });
}

void CodeTools::format() {
    editor_.replaceText(formatModel(editor_.freshAnalysis()->translation->parsed));
}

} // namespace gpss::ui
