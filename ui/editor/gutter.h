#pragma once

#include "engine/debug/goal.h"
#include "ui/editor/model_editor.h"

#include <QWidget>

class QTextBlock;

namespace gpss::ui {

class CodeView;

/// Left of the text: marks, line numbers, block numbers, each block's counts during a run, and fold arrows.
class Gutter : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(CodeView* view);

    void setCounts(const std::vector<GutterCount>& counts);
    [[nodiscard]] QSize sizeHint() const override;
    /// A line's block number and counts, in words.
    [[nodiscard]] QString describeBlock(int blockNumber) const;

signals:
    void lineClicked(int line);
    void foldClicked(int line);
    void menuRequested(int line, const QPoint& globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// The right edge of each column.
    struct Columns {
        int marks = 0;
        int line = 0;
        int block = 0;
        int current = 0;
        int total = 0;
        int folds = 0;
    };

    [[nodiscard]] Columns columns() const;
    [[nodiscard]] QFont smallFont() const;
    void paintMarks(QPainter& painter, const QRectF& box, const QTextBlock& line) const;
    void paintBreakpoint(QPainter& painter, const QRectF& square, const Breakpoint& breakpoint) const;
    void paintFoldArrow(QPainter& painter, const QRectF& box, bool isFolded) const;
    void paintBlock(QPainter& painter, const QRectF& row, int blockNumber, const Columns& edges) const;

    CodeView* view_;
    std::vector<GutterCount> counts_;
    int currentDigits_ = 0;
    int totalDigits_ = 0;
};

} // namespace gpss::ui
