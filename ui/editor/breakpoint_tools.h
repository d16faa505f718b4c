#pragma once

#include <QCoreApplication>

class QMenu;

namespace gpss::ui {

class CodeView;
class HintBar;
class ModelEditor;

/// What the user does to line breakpoints, by keys and from the gutter.
class BreakpointTools {
    Q_DECLARE_TR_FUNCTIONS(gpss::ui::BreakpointTools)

public:
    BreakpointTools(ModelEditor& editor, CodeView& view, HintBar& hint)
        : editor_(editor), view_(view), hint_(hint) {}

    void setOrRemove(int line);
    void enableOrDisable(int line);
    void fillMenu(QMenu& menu, int line);

private:
    /// The first line from `line` on that has a breakpoint, or at which a run can stop. 0 if there is none.
    int stoppingLineFrom(int line);

    ModelEditor& editor_;
    CodeView& view_;
    HintBar& hint_;
};

} // namespace gpss::ui
