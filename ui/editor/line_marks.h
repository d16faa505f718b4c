#pragma once

#include "engine/debug/goal.h"
#include "engine/source/diagnostic.h"

#include <QTextCursor>

#include <optional>
#include <vector>

namespace gpss::ui {

/// Breakpoints, problems and the marks of a run. They are cursors, so they move with the text.
class LineMarks {
public:
    struct Problem {
        QTextCursor range;
        Diagnostic diagnostic;
    };

    explicit LineMarks(QTextDocument& document) : document_(document) {}

    /// In the order of their lines, with one at most on each.
    [[nodiscard]] std::vector<Breakpoint> breakpoints() const;
    [[nodiscard]] std::optional<Breakpoint> breakpointOn(int line) const;
    void setBreakpoints(const std::vector<Breakpoint>& breakpoints);

    [[nodiscard]] int activeLine() const { return lineOf(active_); }
    void setActiveLine(int line) { active_ = markAt(line); }
    [[nodiscard]] int stopLine() const { return lineOf(stop_); }
    [[nodiscard]] const QString& stopMessage() const { return stopMessage_; }
    void setStop(int line, const QString& message);

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    void setProblems(const std::vector<Diagnostic>& diagnostics);
    /// The most severe comes first.
    [[nodiscard]] std::vector<const Problem*> problemsOn(const QTextBlock& line) const;

private:
    [[nodiscard]] QTextCursor markAt(int line) const;
    static int lineOf(const QTextCursor& mark) { return mark.isNull() ? 0 : mark.blockNumber() + 1; }

    QTextDocument& document_;
    std::vector<std::pair<QTextCursor, Breakpoint>> breakpoints_; ///< the cursor has the true line
    QTextCursor active_;
    QTextCursor stop_;
    QString stopMessage_;
    std::vector<Problem> problems_;
};

} // namespace gpss::ui
