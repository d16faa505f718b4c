#pragma once

#include "ui/chains/chain_layout.h"

class QPainter;
class QPalette;

namespace gpss::ui {

/// A row on its way from one chain to another, into the model, or out of it.
struct Flight {
    enum class End : std::uint8_t {
        Lands,   ///< on its seat, which stays blank until then
        Appears, ///< on its seat, from nowhere
        Fades,   ///< it has no seat in view
    };

    Seat seat;
    QRect from;
    QRect to;
    End end = End::Lands;
};

/// The way from one layout to the next. Rows that change chains fly, and all else glides.
struct ChainMotion {
    ChainLayout before;
    std::vector<Flight> flights;
};

/// It works from the two frames' chains and not from the step's events, so it serves a step back as well.
ChainMotion motionBetween(const ChainBoxes& earlier, const ChainLayout& before, const ChainBoxes& later,
                          const ChainLayout& after);

struct ChainHighlight {
    std::int64_t selected = 0;
    bool hasFocus = false;
};

/// Paints the boxes, with `share` of the motion done.
void paintChains(QPainter& painter, const QPalette& palette, const ChainLayout& layout,
                 const ChainMotion& motion, double share, ChainHighlight highlight);
void paintLabels(QPainter& painter, const QPalette& palette, const std::vector<ChainLabel>& labels,
                 QPoint origin = {});

} // namespace gpss::ui
