#pragma once

#include "ui/diagram/flow.h"

#include <span>

namespace gpss::ui {

inline constexpr int kUnlimitedRows = 1 << 28;

/// Blocks `first` to `last`, each of which leads to the next. They are drawn one below another.
struct Sequence {
    int first = 0;
    int last = 0;
    bool fillsRoom = false; ///< it goes wherever a page has room left

    [[nodiscard]] int size() const { return last - first + 1; }
};

/// Cuts the flow wherever a block does not lead to the next, and after `mostRows` blocks. A sequence
/// that a branch leads to comes right after the sequence of that branch.
std::vector<Sequence> sequencesOf(const Flowchart& flow, int mostRows);

struct GridCell {
    int block = 0;
    int column = 0;
    int row = 0;
};

/// Gives each block of the sequences a cell of a grid. A GENERATE opens a column; any other sequence
/// starts just below the branch that leads to it: beside its column, or in it if the branch ends it.
std::vector<GridCell> placeSequences(const Flowchart& flow, std::span<const Sequence> sequences,
                                     int mostRows);

} // namespace gpss::ui
