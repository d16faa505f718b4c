#pragma once

#include "engine/language/vocabulary.h"

#include <cstdint>
#include <string>

namespace gpss {

enum class Phase : std::uint8_t { Start, Input, ClockUpdate, Scan };

/// The chain that a transaction is on. A preempted transaction is also on the interrupt chain of each
/// facility that it has lost.
enum class Place : std::uint8_t {
    Nowhere, ///< it has not been created yet, or has been destroyed
    Current,
    Future,
    Delay,
    Pending,
    Interrupt, ///< it is preempted, and is on no other chain
    Retry,
    Match,
    User,
};

/// An entity or a block, by the number that the model knows it by.
struct EntityRef {
    Kind kind = Kind::None;
    std::int64_t number = 0;

    friend bool operator==(const EntityRef&, const EntityRef&) = default;
};

/// How the time of a GENERATE or ADVANCE came about.
enum class Interval : std::uint8_t {
    Plain,    ///< operand A alone, which may itself be random
    Spread,   ///< drawn from `mean` ± `spread`
    Modified, ///< `mean` times a function's value, which is in `spread`
    Given,    ///< from `;@draws`
    Offset,   ///< GENERATE's operand C
    Resumed,  ///< the time that was left when the transaction was preempted
};

/// Why a block refused a transaction.
enum class Obstacle : std::uint8_t {
    None,
    Held,             ///< transaction `other` holds the facility
    HeldForEver,      ///< the same, and that transaction has left the model
    LowPriority,      ///< the priority `value` is not above the priority `comparedWith` of the owner `other`
    AlreadyPreempted, ///< the owner `other` has itself preempted the facility
    Unavailable,
    TooFewUnits, ///< it wanted `demand` units, and `value` were free
    Preempted,   ///< it cannot enter an ADVANCE while it is preempted
    Condition,   ///< the Tested event before this one has the values
    NoExit,      ///< every exit of TRANSFER BOTH or ALL refused it
};

/// Something that happened in a step. Blocks count from 1. Each type lists the fields that it uses, and the
/// other fields are 0.
struct StepEvent {
    enum class Type : std::uint8_t {
        Command,       ///< a command was performed: `verb`, at `line` of the model (0 if it was typed)
        PhaseBegan,    ///< `phase`
        PhaseEnded,    ///< `phase`
        ClockAdvanced, ///< by `value`, to `time`, at which `dueCount` transactions are due
        TieDrawn,      ///< `transaction` was drawn to go next, of the `dueCount` that were still due
        Created,       ///< `transaction`, by `block`; `other` is its parent, if it has one
        Drawn,         ///< `value`, from `stream`
        Scheduled,     ///< `transaction` in `block` moves after `value`, at `time`; see `interval`
        Moved,         ///< `transaction` went `from` one chain `to` another, of `entity`, because of `other`;
                       ///< it will try `toBlock` next
        MoveBegan,     ///< `transaction` became the active one
        MoveEnded,     ///< `transaction` stopped
        Tested,     ///< the condition of `block` `isTrue` or not: TEST compared `value` and `comparedWith`;
                    ///< GATE looked at `entity`, which `other` holds, or has `value` of `capacity` in use
        Entered,    ///< `transaction` entered `block` from `fromBlock`, and tries `toBlock` next if it can go
                    ///< on; handed over by `other`, if any
        Resulted,   ///< what `block` computed for `transaction`: see blocks/results.h
        Refused,    ///< `block` refused `transaction` because of `entity`: see `obstacle`
        PassedOver, ///< the same, but `block` is an exit of TRANSFER BOTH or ALL, which tries the next
        Displaced,  ///< `transaction` was sent to `toBlock` by `other`, which entered `block`
        Preempted,  ///< `transaction` lost `entity` to `other`, with `value` of its time left
        Rescan,     ///< the scan restarts, because `transaction` entered `block`
        Terminated, ///< `transaction` was destroyed in `block`; which leaves `terminationCount`
        RunEnded,   ///< the termination count ran out
        Omitted,    ///< the debugger has dropped the earlier events of a very long step
    };

    Type type = Type::Command;
    std::int64_t transaction = 0;
    int block = 0;
    std::int64_t other = 0;
    EntityRef entity;
    std::int64_t dueCount = 0;
    std::int64_t stream = 0;
    int fromBlock = 0;
    int toBlock = 0;
    std::int64_t demand = 0;
    std::int64_t capacity = 0;
    std::int64_t terminationCount = 0;
    double value = 0;
    double comparedWith = 0;
    double time = 0;
    double mean = 0;
    double spread = 0;
    Interval interval = Interval::Plain;
    Place from = Place::Nowhere;
    Place to = Place::Nowhere;
    Phase phase = Phase::Start;
    Verb verb = Verb::Simulate;
    Obstacle obstacle = Obstacle::None;
    bool isTrue = false;
    int line = 0;
    std::string text;
};

} // namespace gpss
