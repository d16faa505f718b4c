#pragma once

#include "ui/editor/breakpoint_tools.h"
#include "ui/editor/code_tools.h"
#include "ui/editor/hover.h"
#include "ui/editor/model_editor.h"
#include "ui/model/model_text.h"

#include <QCoreApplication>
#include <QMap>

#include <functional>

namespace gpss::ui {

class Completer;
class FindBar;

/// The widgets and services inside a ModelEditor, and the connections between them.
struct ModelEditor::Parts {
    Q_DECLARE_TR_FUNCTIONS(gpss::ui::EditorActions)

public:
    Parts(ModelEditor& owner, ModelText& edited);

    /// Several `keys` are separated by "; ".
    void add(Action which, const char* title, const char* keys, const std::function<void()>& act);
    void addSeparator();
    void addActions();
    void connectView();
    void retranslate();
    void applyFont() const;
    void takeAnalysis(const AnalysisPtr& analysis);
    void followCursor();
    void showHint() const;
    void showCutMessage() const;
    void showMenu(const QPoint& position);
    void showGutterMenu(int line, const QPoint& globalPosition);

    ModelEditor& editor;
    ModelText& text;
    CodeView* view;
    FindBar* findBar;
    PromptBar* prompt;
    PlacesBar* places;
    HintBar* hint;
    Completer* completer;
    CodeTools tools;
    BreakpointTools breakpoints;
    Hover hover;

    QMap<Action, QAction*> actions;
    QList<QAction*> editActions;
    QFont font = defaultFont();
    int zoom = 0;
    int cursorBlock = 0;
    bool hasLiveValues = false;
};

} // namespace gpss::ui
