#pragma once

// Where the boxes of the chains and their rows stand. The work depends on the room, and not on a chain's
// length.

#include "ui/chains/chain_boxes.h"

#include <QFont>
#include <QRect>

namespace gpss::ui {

/// How closely the rows are set. The layout takes the first of these that leaves room for every box.
enum class Density : std::uint8_t {
    Rows,    ///< one transaction to a line
    Vectors, ///< vectors run on, several to a line
    Numbers, ///< a waiting transaction is only its number and its note
};

/// One line of text, which fits its rectangle.
struct ChainLabel {
    enum class Style : std::uint8_t { Plain, Bold, Quiet, Note };

    QRect rectangle;
    QString text;
    Style style = Style::Plain;
};

/// A transaction's place in its box.
struct Seat {
    std::size_t position = 0;
    std::int64_t transaction = 0; ///< 0 while the row is being fetched
    QRect rectangle = {};
    std::vector<ChainLabel> labels = {}; ///< from the seat's upper left corner
    QRect mark = {};                     ///< likewise; null unless the transaction is the active one
    std::optional<Tint> tint = {};
    bool isFramed = false;   ///< it shares a line with others
    bool followsGap = false; ///< some members between the last seat and this one are not shown
};

struct PlacedBox {
    ChainRef chain;
    std::size_t size = 0;
    QRect frame = {};
    int titleHeight = 0;
    std::vector<ChainLabel> titles = {}; ///< the owner's and its own, from the frame's upper left corner
    std::vector<Seat> seats = {};
    QRect scrollBar = {}; ///< null if every member is in view
    int wantedLines = 0;

    /// How many members are shown in a row, from the first seat on.
    [[nodiscard]] std::size_t shownInOrder() const {
        return seats.size() - (!seats.empty() && seats.back().followsGap ? 1 : 0);
    }
};

struct ChainLayout {
    Density density = Density::Rows;
    int lineHeight = 0;
    int headingHeight = 0;
    std::vector<ChainLabel> heading; ///< of the columns; it does not scroll
    std::vector<PlacedBox> boxes;
    std::vector<ChainLabel> foot;
    int height = 0; ///< more than the room if even the first row of each box does not fit

    /// These two are null if there is no such box or seat.
    [[nodiscard]] const PlacedBox* boxOf(const ChainRef& chain) const;
    [[nodiscard]] const Seat* seatOf(std::int64_t transaction) const;
};

struct ChainRoom {
    QFont font;
    QSize size;
    bool showsVectors = false;
    QSize button = {0, 0};           ///< kept free at the right of the heading
    Density density = Density::Rows; ///< the loosest that may be taken
};

ChainLayout layOutChains(const ChainBoxes& boxes, const ChainRoom& room);

} // namespace gpss::ui
