#pragma once

// Arrows run only in channels that hold nothing else: a lane on each side of every column, and a gap
// above every row; or through empty cells. That is why none can cross a block or a text.

#include "ui/diagram/sheet.h"

namespace gpss::ui {

enum class Side : std::uint8_t { Left, Right, Below };

/// A branch that is to be drawn all the way to its target. `from` and `to` index the sheet's nodes.
struct Wire {
    std::size_t from = 0;
    std::size_t to = 0;
    Side side = Side::Right;
    bool dashed = false;
    bool hasHead = true;
    /// It needs no lane, since the cells on its way are empty. From a side it runs along its row,
    /// to the block beside it or to the top of the one a row lower; from below, down to its target's gap.
    bool isDirect = false;
};

/// Moves the nodes, whose extents are still about their centres, to their cells of a grid whose channels
/// are as wide as the wires need. Then adds the wires' arrows.
void route(Sheet& sheet, const Flowchart& flow, const std::vector<Wire>& wires);

} // namespace gpss::ui
