#pragma once

#include "engine/analysis/rewrites.h"

#include <QCoreApplication>

namespace gpss::ui {

class CodeView;
class HintBar;
class ModelEditor;
class PromptBar;
class PlacesBar;

/// The editor's commands that need to understand the model.
class CodeTools {
    Q_DECLARE_TR_FUNCTIONS(gpss::ui::CodeTools)

public:
    CodeTools(ModelEditor& editor, CodeView& view, HintBar& hint, PromptBar& prompt, PlacesBar& places)
        : editor_(editor), view_(view), hint_(hint), prompt_(prompt), places_(places) {}

    void goToLine();
    void goToDefinition();
    void findUses();
    void showOutline();
    /// Folds the innermost section that holds the line, or unfolds the line if it is folded.
    void toggleFold(int line);
    void toggleAllFolds();
    void addWatch();
    void goToProblem(bool forwards);
    /// Opens another file if the span lies in one.
    void open(const Span& span, bool takeFocus = true);

    void fixLine(int line);
    /// Applies the fix of this line, and of every other problem with the same message.
    void fixAllLike(int line);
    void rename();
    void format();
    void varyThis();

private:
    /// The most severe of the line's problems that have a fix. If there is none, it tells the user.
    const Diagnostic* fixableProblemOn(int line);
    /// If there is none, it tells the user.
    const Occurrence* nameAtCursor();
    /// Makes the edits, or returns the reason why it cannot.
    QString perform(const Rewrite& rewrite);

    ModelEditor& editor_;
    CodeView& view_;
    HintBar& hint_;
    PromptBar& prompt_;
    PlacesBar& places_;
};

} // namespace gpss::ui
