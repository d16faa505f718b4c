#include "ui/editor/editor_actions.h"

#include "ui/kit/platform.h"

#include <QAction>

namespace gpss::ui {
namespace {

struct ActionRow {
    const char* text;
    const char* keys; ///< separated by "; "
    bool opensGroup = false;
};

// In the order of ModelEditor::Action.
constexpr std::array kActionRows{
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "&Undo"), "Ctrl+Z"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "&Redo"), "Ctrl+Shift+Z; Ctrl+Y"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Cu&t"), "Ctrl+X", true},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "&Copy"), "Ctrl+C"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "&Paste"), "Ctrl+V"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Select &All"), "Ctrl+A"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Move Line Up"), "Alt+Up", true},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Move Line Down"), "Alt+Down"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Duplicate Line"), "Ctrl+D"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Delete Line"), "Ctrl+Shift+K"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "&Find…"), "Ctrl+F", true},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Find Next"), "F3"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Find Previous"), "Shift+F3"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "R&eplace…"), "Ctrl+H"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Go to &Line…"), "Ctrl+L", true},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Outline"), "Ctrl+Shift+O"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Go to &Definition"), "F2"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Find U&ses"), "Shift+F2; Ctrl+Shift+U"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Next Problem"), "F4"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Previous Problem"), "Shift+F4"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Complete"), "Ctrl+Space", true},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Fi&x This Line"), "Alt+Return; Alt+Enter"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Fix All of This Kind"),
              "Alt+Shift+Return; Alt+Shift+Enter"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Re&name…"), "Ctrl+Shift+R"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Toggle Co&mment"), "Ctrl+/"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Al&ign Columns"), "Ctrl+I"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "&Vary This…"), "Ctrl+Shift+Y"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Fold or Unfold"), "Ctrl+M", true},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Fold or Unfold All"), "Ctrl+Shift+M"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Add Watch"), "Ctrl+Shift+W"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Enable or Disable Breakpoint"), "Ctrl+F9"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Larger Text"), "Ctrl++; Ctrl+="},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Smaller Text"), "Ctrl+-"},
    ActionRow{QT_TRANSLATE_NOOP("gpss::ui::EditorActions", "Normal Text Size"), "Ctrl+0"},
};
static_assert(kActionRows.size() == static_cast<std::size_t>(ModelEditor::Action::ZoomReset) + 1);

} // namespace

EditorActions::EditorActions(QWidget* editor) {
    for (const ActionRow& row : kActionRows) {
        auto* action = new QAction(editor);
        action->setShortcuts(shortcutsOf(row.keys));
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        editor->addAction(action);
        if (row.opensGroup) {
            editing_ << new QAction(editor);
            editing_.last()->setSeparator(true);
        }
        if (actions_.size() < static_cast<qsizetype>(Action::ZoomIn))
            editing_ << action;
        actions_ << action;
    }
    retranslate();
}

void EditorActions::retranslate() {
    for (qsizetype index = 0; index < actions_.size(); ++index)
        actions_[index]->setText(tr(kActionRows[index].text));
}

} // namespace gpss::ui
