#pragma once

// A breakpoint of the debugger, as a run at full speed knows it: see lookout.h.

#include "engine/source/position.h"

#include <cstdint>
#include <memory>

namespace gpss {

struct Expr;
struct Procedure;

struct Tripwire {
    enum class Type : std::uint8_t {
        Block,       ///< a transaction enters `block`
        Transaction, ///< `transaction` enters a block
        Condition,   ///< `condition` turns true
        Statement,   ///< `statement` of `procedure` is next
    };

    Type type = Type::Block;
    int block = 0;
    std::int64_t transaction = 0;
    Span statement;
    const Procedure* procedure = nullptr;
    /// For the other types: a hit counts only if this is null or true.
    std::shared_ptr<const Expr> condition;
    bool isTestedBeforeEntry = false;
    std::int64_t hitsToPass = 0; ///< the hit after these trips the run
    std::int64_t hits = 0;       ///< the run counts here the hits that it has passed
};

/// Abandons a run, which may be in the middle of a step and cannot go on. No tripwire stops the run until
/// right after `tick`, but one may do so before the next tick is over.
struct Tripped {
    std::uint64_t tick = 0;
};

} // namespace gpss
