#pragma once

#include "ui/chains/chain_layout.h"

#include <QFontMetrics>

namespace gpss::ui {

/// Sets the texts of one row of a chain: as columns, as a vector, or as a bare number.
class SeatMaker {
    Q_DECLARE_TR_FUNCTIONS(SeatMaker)

public:
    /// A row may be as wide as `width`.
    SeatMaker(const ChainBoxes& boxes, const ChainRoom& room, int width);

    [[nodiscard]] int lineHeight() const { return lineHeight_; }
    [[nodiscard]] int padding() const { return padding_; }
    /// Whether several members of the box may share a line.
    [[nodiscard]] bool runsOn(const ChainBox& box, Density density) const;

    /// The seat's rectangle is at the origin.
    [[nodiscard]] Seat seatAt(const ChainBox& box, std::size_t position, Density density) const;
    /// The names of the columns, or what the parts of a vector mean, as far as they fit into `width`.
    [[nodiscard]] std::vector<ChainLabel> heading(int width) const;

    [[nodiscard]] int widthOf(const QString& text, ChainLabel::Style style) const;
    [[nodiscard]] ChainLabel label(QPoint corner, const QString& text, ChainLabel::Style style) const;
    /// Breaks the text into lines of `width`, one below the other. Nothing is left out.
    [[nodiscard]] std::vector<ChainLabel> wrap(QPoint corner, const QString& text, ChainLabel::Style style,
                                               int width) const;

private:
    void fitColumns();
    [[nodiscard]] ChainLabel cell(int column, const QString& text, ChainLabel::Style style) const;
    /// Returns where the texts end.
    int addCells(Seat& seat, const ChainMember& member) const;
    int addNote(Seat& seat, const QString& note, int end) const;

    const ChainBoxes& boxes_;
    const ChainRoom& room_;
    QFontMetrics plain_;
    QFontMetrics bold_;
    int width_;
    int lineHeight_;
    int padding_;
    int markWidth_;
    std::array<int, ChainMember::ColumnCount + 1> columnEdges_{};
};

} // namespace gpss::ui
