#pragma once

#include "engine/analysis/tokens.h"
#include "ui/session/frame.h"

#include <QAbstractScrollArea>

#include <array>

namespace gpss::ui {

/// A model for a projector: its statements in colour and in tight columns with no comments, how many
/// transactions each block holds, and where the active one is. It scrolls by itself to keep that in view.
class ListingView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ListingView(QWidget* parent = nullptr);

    void setModel(const ParsedModel& model);
    void showFrame(const FramePtr& frame);

    /// Its width is that at which no line is cut short.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Column : std::uint8_t { Number, Label, VerbWord, Operands, ColumnCount };
    struct Line {
        int block = 0;
        std::array<QString, ColumnCount> cells;
        QString draws;
        std::vector<Token> tokens = {}; ///< of the operands
        bool isPoints = false;          ///< it holds a function's points, which begin under the verb
    };

    std::vector<Line> lines_;
    FramePtr frame_ = std::make_shared<const Frame>();

    [[nodiscard]] int activeBlock() const;
    [[nodiscard]] int linesInView() const;
    [[nodiscard]] std::array<int, ColumnCount> columnStarts(int firstLine, int count) const;
    void paintLine(QPainter& painter, const Line& line, const QRect& row,
                   const std::array<int, ColumnCount>& starts) const;
    void keepActiveInView();
};

} // namespace gpss::ui
