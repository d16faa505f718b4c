#pragma once

#include "ui/editor/breakpoint_tools.h"
#include "ui/editor/code_tools.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/hover.h"
#include "ui/kit/platform.h"
#include "ui/model/model_text.h"

namespace gpss::ui {

class Completer;
class FindBar;

/// The widgets and services inside a ModelEditor, and the connections between them.
struct ModelEditor::Parts {
    Parts(ModelEditor& owner, ModelText& edited);

    void connectActions();
    void connectView();
    void enableActions() const;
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
    EditorActions actions;
    CodeTools tools;
    BreakpointTools breakpoints;
    Hover hover;

    QFont font = fixedFont();
    int zoom = 0;
    int cursorBlock = 0;
    bool hasLiveValues = false;
};

} // namespace gpss::ui
