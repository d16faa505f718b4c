#pragma once

#include "engine/runtime/inspect.h"
#include "ui/kit/run_colours.h"

#include <QString>

#include <array>
#include <optional>

namespace gpss::ui {

/// A transaction's row, as texts.
struct ChainMember {
    enum Column : std::uint8_t { Number, Time, Block, Priority, Next, ColumnCount };

    TransactionRow row;
    std::array<QString, ColumnCount> cells = {};
    std::array<bool, ColumnCount> changedCells = {};
    bool hasChanged = false;
    bool isActive = false;
    bool isTied = false;
    std::optional<Tint> tint = {};
    QString note = {};   ///< what it waits for, which is always shown whole
    QString remark = {}; ///< such as "from FEC", which is shown if there is room
};

} // namespace gpss::ui
