#include "ui/editor/breakpoint_tools.h"

#include "ui/editor/code_view.h"
#include "ui/editor/hint_bar.h"
#include "ui/editor/line_facts.h"
#include "ui/editor/model_editor.h"

#include <QMenu>

#include <algorithm>

namespace gpss::ui {

int BreakpointTools::stoppingLineFrom(int line) {
    editor_.freshAnalysis();
    const bool hasControlStatements = rulesOf(view_.dialect()).hasControlLanguage;
    for (QTextBlock text = view_.document()->findBlockByNumber(line - 1); text.isValid();
         text = text.next(), ++line) {
        const LineFacts& facts = LineFacts::of(text);
        if (view_.marks().breakpointOn(line) || facts.blockNumber != 0 ||
            (facts.kind == LineKind::Plus && !text.text().trimmed().isEmpty()) ||
            (facts.kind == LineKind::Statement && hasControlStatements))
            return line;
    }
    return 0;
}

void BreakpointTools::setOrRemove(int line) {
    line = stoppingLineFrom(line);
    if (line == 0)
        return hint_.showMessage(
            tr("A run cannot stop on this line or below it. Choose a line with a block."));
    std::vector<Breakpoint> breakpoints = view_.marks().breakpoints();
    const bool isNew =
        std::erase_if(breakpoints, [&](const Breakpoint& each) { return each.number == line; }) == 0;
    if (isNew)
        breakpoints.push_back({.type = Breakpoint::Type::Line, .number = line});
    view_.changeMarks().setBreakpoints(breakpoints);
    view_.folding().show(view_.document()->findBlockByNumber(line - 1));
    emit editor_.breakpointToggled(line, isNew);
}

void BreakpointTools::enableOrDisable(int line) {
    line = stoppingLineFrom(line);
    std::vector<Breakpoint> breakpoints = view_.marks().breakpoints();
    const auto found = std::ranges::find(breakpoints, line, &Breakpoint::number);
    if (found == breakpoints.end())
        return hint_.showMessage(tr("This line has no breakpoint. F9 sets one."));
    found->isEnabled = !found->isEnabled;
    view_.changeMarks().setBreakpoints(breakpoints);
    emit editor_.breakpointToggled(line, found->isEnabled);
}

void BreakpointTools::fillMenu(QMenu& menu, int line) {
    line = stoppingLineFrom(line);
    const std::optional<Breakpoint> breakpoint = view_.marks().breakpointOn(line);
    menu.addAction(breakpoint ? tr("Remove Breakpoint") : tr("Set Breakpoint"), &editor_,
                   [this, line] { setOrRemove(line); })
        ->setEnabled(line != 0);
    if (breakpoint)
        menu.addAction(breakpoint->isEnabled ? tr("Disable Breakpoint") : tr("Enable Breakpoint"), &editor_,
                       [this, line] { enableOrDisable(line); });
    menu.addAction(tr("Condition and Hit Count…"), &editor_,
                   [this, line] { emit editor_.breakpointEditRequested(line); })
        ->setEnabled(line != 0);
}

} // namespace gpss::ui
