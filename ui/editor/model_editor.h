#pragma once

#include "engine/debug/goal.h"
#include "ui/model/model_text.h"

#include <QList>
#include <QWidget>

#include <cstdint>
#include <memory>
#include <vector>

class QAction;
class QPlainTextEdit;
class QTextDocument;

namespace gpss::ui {

/// A block's live figures, shown in the gutter.
struct GutterCount {
    qint64 current = 0;
    qint64 total = 0;
};

/// Edits one model: text, gutter, find bar and operand hint. It neither reads nor writes files.
/// Lines count from 1, and line 0 or block 0 means none. Marks stay with their lines as the text changes.
/// It is light or dark as its palette is.
class ModelEditor : public QWidget {
    Q_OBJECT

public:
    // clang-format off
    enum class Action : std::uint8_t {
        Undo, Redo, Cut, Copy, Paste, SelectAll,
        MoveLineUp, MoveLineDown, DuplicateLine, DeleteLine,
        Find, FindNext, FindPrevious, Replace,
        GoToLine, Outline, GoToDefinition, FindUses, NextProblem, PreviousProblem,
        Complete, QuickFix, FixAll, Rename, ToggleComment, Format, VaryThis,
        ToggleFold, ToggleAllFolds,
        AddWatch, EnableBreakpoint,
        ZoomIn, ZoomOut, ZoomReset,
    };
    // clang-format on

    /// `text` must outlive the editor, and have no other.
    explicit ModelEditor(ModelText* text, QWidget* parent = nullptr);
    ~ModelEditor() override;
    Q_DISABLE_COPY_MOVE(ModelEditor)

    [[nodiscard]] QTextDocument* document() const;
    /// The focus proxy: for the cursor, and as the target of key presses.
    [[nodiscard]] QPlainTextEdit* textEdit() const;
    /// Exactly as typed: unlike QTextDocument::toPlainText it keeps non-breaking spaces.
    [[nodiscard]] QString text() const;
    /// Loads a text: it clears the undo history and the modified flag.
    void setText(const QString& text);
    /// Changes only the lines that differ, as one undoable edit.
    void replaceText(const QString& text);

    /// The newest analysis, which may lag behind the text. Null before the first.
    [[nodiscard]] AnalysisPtr analysis() const;
    [[nodiscard]] bool isAnalysisFresh() const;
    /// The analysis of the present text, computed on the spot if need be. For Run and the like.
    AnalysisPtr freshAnalysis();

    /// In the order of their lines, with one at most on each.
    [[nodiscard]] std::vector<Breakpoint> lineBreakpoints() const;
    void setLineBreakpoints(const std::vector<Breakpoint>& breakpoints); ///< emits nothing
    /// The lines of those.
    [[nodiscard]] QList<int> breakpoints() const;
    /// On a line where a run cannot stop, it goes to the next where one can. The default is the cursor's
    /// line.
    void toggleBreakpoint(int line = 0);

    /// The counts of block n are at n - 1. An empty list hides the column.
    void setBlockCounts(const std::vector<GutterCount>& counts);
    /// Marks where the active transaction is, and with `reveal` scrolls there. The cursor stays.
    void setActiveLine(int line, bool reveal = true);
    /// Marks a run-time stop, with its message after the line's text.
    void setStopLine(int line, const QString& message = {});
    /// Tints the lines of these blocks until the cursor moves or the text changes.
    void markBlocks(const QList<int>& blockNumbers);
    [[nodiscard]] int lineOfBlock(int blockNumber) const;
    [[nodiscard]] int blockAtLine(int line) const;

    /// Selects the span, or puts the cursor there, and scrolls to it. Spans of other files are ignored.
    void goTo(const Span& span, bool takeFocus = true);
    /// One undoable edit. The fix must come from a fresh analysis.
    void applyFix(const Fix& fix);
    /// The same for several, which must be in the order of the text.
    void applyFixes(const std::vector<Fix>& fixes);
    [[nodiscard]] int cursorLine() const;
    [[nodiscard]] int cursorColumn() const;
    /// What to give HelpView::showWord: the SNA or procedure at the cursor, else the line's verb.
    [[nodiscard]] QString helpWord() const;

    /// While on, hovering over a name or an SNA emits valueRequested.
    void setLiveValuesAvailable(bool available);
    /// Answers valueRequested. It is dropped if the pointer has moved on.
    void showLiveValue(const QString& expression, const QString& value);

    /// It has its text and shortcut, and works while the editor has the focus.
    [[nodiscard]] QAction* action(Action which) const;
    /// For the Edit menu, with separators: all but those for zooming.
    [[nodiscard]] QList<QAction*> editActions() const;
    [[nodiscard]] QList<QAction*> zoomActions() const;

    /// The font at zoom 0.
    void setCodeFont(const QFont& font);
    [[nodiscard]] static QFont defaultFont();
    /// Steps up or down from the font's own size.
    void setZoom(int steps);
    [[nodiscard]] int zoom() const;

signals:
    /// Only ever for the present text.
    void analysed(const gpss::ui::AnalysisPtr& analysis);
    /// The user has set, removed, enabled or disabled a breakpoint.
    void breakpointToggled(int line, bool on);
    /// The user wants to give the line a breakpoint with a condition or a hit count.
    void breakpointEditRequested(int line);
    void watchRequested(const QString& expression);
    void cursorMoved(int line, int column);
    void cursorBlockChanged(int blockNumber);
    void valueRequested(const QString& expression);
    /// "Vary this": the EQU name that now stands for the constant, or the name of a storage.
    void varyRequested(const QString& name);
    void helpRequested(const QString& word);
    /// A definition or a use lies in an included file.
    void openRequested(const QString& path, int line, int column);
    void zoomChanged(int steps);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
