#pragma once

#include "ui/editor/folding.h"
#include "ui/editor/highlighter.h"
#include "ui/editor/inline_message.h"
#include "ui/editor/line_marks.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTimer>

namespace gpss::ui {

class Gutter;

/// The text of a model, with its gutter, its colours and its marks.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct ShownLine {
        QTextBlock block;
        QRectF box; ///< in the viewport

        [[nodiscard]] QRectF boxOf(qsizetype start, qsizetype length) const;
    };

    /// `text` must outlive the view.
    CodeView(QTextDocument* text, QWidget* parent);
    ~CodeView() override;

    [[nodiscard]] Gutter& gutter() const { return *gutter_; }
    [[nodiscard]] Highlighter& highlighter() const { return *highlighter_; }
    [[nodiscard]] Folding& folding() { return folding_; }
    [[nodiscard]] const EditorColours& colours() const { return colours_; }
    [[nodiscard]] Dialect dialect() const { return highlighter_->dialect(); }
    /// The window's font, at about the size of the text.
    [[nodiscard]] QFont proseFont() const;
    [[nodiscard]] const LineMarks& marks() const { return marks_; }
    /// For changing the marks: it schedules the repaint.
    LineMarks& changeMarks();
    void setProblems(const std::vector<Diagnostic>& diagnostics);
    /// The message of the cursor's line, if there is too little room to show all of it there.
    [[nodiscard]] std::optional<InlineMessage> cutMessageAtCursor() const;

    /// With nothing selected, these take the cursor's line, which is later pasted as a line.
    void cutSelectionOrLine();
    void copySelectionOrLine();
    /// Moves the selected lines by one, with their breakpoints.
    void moveSelectedLines(bool up);

    /// Shades these stretches, which are uses of the name at the cursor.
    void setUses(const std::vector<Span>& uses);
    /// Tints these lines, which rise, until the cursor moves or the text changes.
    void setChosenLines(const QList<int>& lines);
    [[nodiscard]] const QList<int>& chosenLines() const { return chosenLines_; }
    /// Shades the matches in view. An empty pattern shades none.
    void setSearch(const QRegularExpression& pattern);

    [[nodiscard]] std::vector<ShownLine> shownLines() const;
    [[nodiscard]] std::optional<ShownLine> lineAt(qreal y) const;
    /// Unfolds a line, and scrolls to it if it is out of view. The cursor stays.
    void reveal(int line);
    void layOutGutter();
    /// The problems of a line as rich text, for a tooltip.
    [[nodiscard]] QString describeProblems(const QTextBlock& line) const;

signals:
    void fixClicked(int line);
    void nameClicked();
    void zoomRequested(int steps);
    /// The pointer rests on a character that has no problem.
    void hovered(const QTextCursor& character, const QPoint& globalPosition);
    void typed(const QString& text);
    /// The result of cutMessageAtCursor may have changed, though the cursor has not moved.
    void messagesChanged();

protected:
    void insertFromMimeData(const QMimeData* source) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    /// The part of the line that follows its text, and follows the mark of its fold if it has one.
    [[nodiscard]] QRectF roomAfter(const ShownLine& line) const;
    [[nodiscard]] QRectF foldMarkOf(const ShownLine& line) const;
    [[nodiscard]] static QString foldTextOf(const QTextBlock& line);

    [[nodiscard]] std::optional<InlineMessage> messageOn(const ShownLine& line) const;
    [[nodiscard]] std::optional<InlineMessage> messageAt(const QPointF& position) const;
    void followFolds();
    void paintBackground(QPainter& painter, const ShownLine& line) const;
    void underlineProblems();
    bool editByKey(const QKeyEvent& event);
    void showToolTip(const QPoint& position, const QPoint& globalPosition);

    EditorColours colours_;
    LineMarks marks_;
    Folding folding_;
    Highlighter* highlighter_;
    Gutter* gutter_;
    std::vector<Span> uses_;
    QList<int> chosenLines_;
    QRegularExpression search_;
    QTimer typing_; ///< while it runs, the half-typed line gets no message
    int wheelAngle_ = 0;
};

} // namespace gpss::ui
