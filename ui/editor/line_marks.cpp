#include "ui/editor/line_marks.h"

#include "ui/editor/text_edits.h"

#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace gpss::ui {

QTextCursor LineMarks::markAt(int line) const {
    const QTextBlock block = document_.findBlockByNumber(line - 1);
    return line > 0 && block.isValid() ? QTextCursor(block) : QTextCursor();
}

std::vector<Breakpoint> LineMarks::breakpoints() const {
    std::vector<Breakpoint> all;
    for (const auto& [mark, breakpoint] : breakpoints_) {
        all.push_back(breakpoint);
        all.back().number = lineOf(mark);
    }
    // Deleting lines can bring several breakpoints onto one.
    std::ranges::stable_sort(all, {}, &Breakpoint::number);
    all.erase(std::ranges::unique(all, {}, &Breakpoint::number).begin(), all.end());
    return all;
}

std::optional<Breakpoint> LineMarks::breakpointOn(int line) const {
    for (const auto& [mark, breakpoint] : breakpoints_) {
        if (lineOf(mark) == line) {
            Breakpoint found = breakpoint;
            found.number = line;
            return found;
        }
    }
    return std::nullopt;
}

void LineMarks::setBreakpoints(const std::vector<Breakpoint>& breakpoints) {
    breakpoints_.clear();
    for (const Breakpoint& breakpoint : breakpoints) {
        if (const QTextCursor mark = markAt(static_cast<int>(breakpoint.number)); !mark.isNull())
            breakpoints_.emplace_back(mark, breakpoint);
    }
}

void LineMarks::setStop(int line, const QString& message) {
    stop_ = markAt(line);
    stopMessage_ = message;
}

void LineMarks::setProblems(const std::vector<Diagnostic>& diagnostics) {
    // Each mark slows every keystroke a little, so only the first problems get one.
    constexpr std::size_t kMostMarked = 300;
    problems_.clear();
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.span.file != 0 || diagnostic.span.line == 0 || problems_.size() == kMostMarked)
            continue;
        QTextCursor range = cursorOver(document_, diagnostic.span);
        if (!range.hasSelection() && range.block().length() > 1)
            range.movePosition(range.atBlockEnd() ? QTextCursor::Left : QTextCursor::Right,
                               QTextCursor::KeepAnchor);
        problems_.push_back({range, diagnostic});
    }
}

std::vector<const LineMarks::Problem*> LineMarks::problemsOn(const QTextBlock& line) const {
    const int start = line.position();
    const int end = start + line.length();
    std::vector<const Problem*> found;
    for (const Problem& problem : problems_) {
        if (const int position = problem.range.selectionStart(); position >= start && position < end)
            found.push_back(&problem);
    }
    std::ranges::stable_sort(found, {}, [](const Problem* each) { return each->diagnostic.severity; });
    return found;
}

} // namespace gpss::ui
