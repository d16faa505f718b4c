// The editor's actions, in the order of the Edit menu: the text and the keys of each, and what it does.

#include "ui/editor/code_view.h"
#include "ui/editor/completer.h"
#include "ui/editor/editor_parts.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/line_edits.h"
#include "ui/editor/text_edits.h"
#include "ui/kit/platform.h"
#include "ui/kit/retranslation.h"

#include <QAction>

namespace gpss::ui {

void ModelEditor::Parts::add(Action which, const char* title, const char* keys,
                             const std::function<void()>& act) {
    QAction* added = actions[which] = editor.addAction(QString());
    added->setShortcuts(shortcutsOf(keys));
    added->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(added, &QAction::triggered, &editor, act);
    keepTranslated(&editor, [added, title] { added->setText(tr(title)); });
    if (which < Action::ZoomIn)
        editActions << added;
}

void ModelEditor::Parts::addSeparator() {
    editActions << new QAction(&editor);
    editActions.last()->setSeparator(true);
}

void ModelEditor::Parts::addActions() {
    add(Action::Undo, QT_TR_NOOP("&Undo"), "Ctrl+Z", [this] { view->undo(); });
    add(Action::Redo, QT_TR_NOOP("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", [this] { view->redo(); });
    addSeparator();
    add(Action::Cut, QT_TR_NOOP("Cu&t"), "Ctrl+X", [this] { view->cutSelectionOrLine(); });
    add(Action::Copy, QT_TR_NOOP("&Copy"), "Ctrl+C", [this] { view->copySelectionOrLine(); });
    add(Action::Paste, QT_TR_NOOP("&Paste"), "Ctrl+V", [this] { view->paste(); });
    add(Action::SelectAll, QT_TR_NOOP("Select &All"), "Ctrl+A", [this] { view->selectAll(); });
    addSeparator();
    add(Action::MoveLineUp, QT_TR_NOOP("Move Line Up"), "Alt+Up", [this] { view->moveSelectedLines(true); });
    add(Action::MoveLineDown, QT_TR_NOOP("Move Line Down"), "Alt+Down",
        [this] { view->moveSelectedLines(false); });
    add(Action::DuplicateLine, QT_TR_NOOP("Duplicate Line"), "Ctrl+D",
        [this] { view->setTextCursor(duplicateLines(view->textCursor())); });
    add(Action::DeleteLine, QT_TR_NOOP("Delete Line"), "Ctrl+Shift+K",
        [this] { deleteLines(view->textCursor()); });
    addSeparator();
    add(Action::Find, QT_TR_NOOP("&Find…"), "Ctrl+F", [this] { findBar->open(false); });
    add(Action::FindNext, QT_TR_NOOP("Find Next"), "F3", [this] { findBar->findNext(); });
    add(Action::FindPrevious, QT_TR_NOOP("Find Previous"), "Shift+F3", [this] { findBar->findPrevious(); });
    add(Action::Replace, QT_TR_NOOP("R&eplace…"), "Ctrl+H", [this] { findBar->open(true); });
    addSeparator();
    add(Action::GoToLine, QT_TR_NOOP("Go to &Line…"), "Ctrl+L", [this] { tools.goToLine(); });
    add(Action::Outline, QT_TR_NOOP("Outline"), "Ctrl+Shift+O", [this] { tools.showOutline(); });
    add(Action::GoToDefinition, QT_TR_NOOP("Go to &Definition"), "F2", [this] { tools.goToDefinition(); });
    add(Action::FindUses, QT_TR_NOOP("Find U&ses"), "Shift+F2; Ctrl+Shift+U", [this] { tools.findUses(); });
    add(Action::NextProblem, QT_TR_NOOP("Next Problem"), "F4", [this] { tools.goToProblem(true); });
    add(Action::PreviousProblem, QT_TR_NOOP("Previous Problem"), "Shift+F4",
        [this] { tools.goToProblem(false); });
    addSeparator();
    add(Action::Complete, QT_TR_NOOP("Complete"), "Ctrl+Space", [this] {
        text.freshAnalysis();
        completer->complete();
    });
    add(Action::QuickFix, QT_TR_NOOP("Fi&x This Line"), "Alt+Return; Alt+Enter",
        [this] { tools.fixLine(editor.cursorLine()); });
    add(Action::FixAll, QT_TR_NOOP("Fix All of This Kind"), "Alt+Shift+Return; Alt+Shift+Enter",
        [this] { tools.fixAllLike(editor.cursorLine()); });
    add(Action::Rename, QT_TR_NOOP("Re&name…"), "Ctrl+Shift+R", [this] { tools.rename(); });
    add(Action::ToggleComment, QT_TR_NOOP("Toggle Co&mment"), "Ctrl+/",
        [this] { toggleComments(view->textCursor(), view->dialect()); });
    add(Action::Format, QT_TR_NOOP("Al&ign Columns"), "Ctrl+I", [this] { tools.format(); });
    add(Action::VaryThis, QT_TR_NOOP("&Vary This…"), "Ctrl+Shift+Y", [this] { tools.varyThis(); });
    addSeparator();
    add(Action::ToggleFold, QT_TR_NOOP("Fold or Unfold"), "Ctrl+M",
        [this] { tools.toggleFold(editor.cursorLine()); });
    add(Action::ToggleAllFolds, QT_TR_NOOP("Fold or Unfold All"), "Ctrl+Shift+M",
        [this] { tools.toggleAllFolds(); });
    add(Action::AddWatch, QT_TR_NOOP("Add Watch"), "Ctrl+Shift+W", [this] { tools.addWatch(); });
    add(Action::EnableBreakpoint, QT_TR_NOOP("Enable or Disable Breakpoint"), "Ctrl+F9",
        [this] { breakpoints.enableOrDisable(editor.cursorLine()); });
    add(Action::ZoomIn, QT_TR_NOOP("Larger Text"), "Ctrl++; Ctrl+=", [this] { editor.setZoom(zoom + 1); });
    add(Action::ZoomOut, QT_TR_NOOP("Smaller Text"), "Ctrl+-", [this] { editor.setZoom(zoom - 1); });
    add(Action::ZoomReset, QT_TR_NOOP("Normal Text Size"), "Ctrl+0", [this] { editor.setZoom(0); });

    const auto followHistory = [this] {
        actions[Action::Undo]->setEnabled(view->document()->isUndoAvailable());
        actions[Action::Redo]->setEnabled(view->document()->isRedoAvailable());
    };
    followHistory();
    for (const auto signal : {&CodeView::undoAvailable, &CodeView::redoAvailable})
        connect(view, signal, &editor, followHistory);
}

} // namespace gpss::ui
