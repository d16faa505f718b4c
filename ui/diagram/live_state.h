#pragma once

// What the diagram shows of a run, as plain data.

#include "engine/language/vocabulary.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace gpss::ui {

/// What a block's transactions are doing, as its badges show it.
enum class BadgeState : std::uint8_t { Working, Waiting, Interrupted, Unknown };

struct BlockCounts {
    std::int64_t current = 0;
    std::int64_t total = 0;
    // These two are parts of `current`.
    std::int64_t waiting = 0;
    std::int64_t interrupted = 0;
};

/// A facility, storage, queue or user chain. Blocks find it by its name or by its number.
struct EntityLevel {
    Kind kind = Kind::Facility;
    QString name; ///< upper case; empty if it has only a number
    std::int64_t number = 0;
    std::int64_t content = 0;  ///< of a facility: 1 if it is held
    std::int64_t capacity = 1; ///< of a facility or storage
    double meanContent = 0;    ///< averaged over time: of a facility, its utilisation
};

/// A transaction entered block `to`. It came from block `from`, or from nowhere if that is 0.
struct TokenMove {
    std::int64_t transaction = 0;
    int from = 0;
    int to = 0;
};

struct LiveState {
    std::vector<BlockCounts> blocks; ///< block n is at n - 1
    bool tellsWaiters = true;        ///< false if the run has too many transactions to say which of them wait
    std::vector<EntityLevel> entities;
    std::int64_t activeTransaction = 0; ///< 0 if there is none
    int activeBlock = 0;                ///< the block that it is in, or 0
    int refusingBlock = 0;              ///< the block that has just turned it away, or 0
    std::vector<TokenMove> moves;       ///< since the last state, to be animated; none in a free run
};

} // namespace gpss::ui
