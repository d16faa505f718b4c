#pragma once

// What the actions of all blocks share. An action gets an Attempt. It either refuses the transaction and
// changes nothing, or calls `enter` and then does the block's work.

#include "engine/runtime/blocks/arrivals.h"
#include "engine/runtime/blocks/results.h"
#include "engine/runtime/chains/retry_groups.h"

namespace gpss::runtime {

enum class Result : std::uint8_t {
    Go,      ///< the transaction entered the block, and can go on
    Parked,  ///< it entered, and is now on some chain, or destroyed
    Refused, ///< it did not enter, and `State::refusal` says why
    Pause,   ///< like Go, but the run must first return to its caller, as for PRINT
    Ended,   ///< like Parked, and the termination count has reached its threshold
};

/// The active transaction `x`, at position `id`, trying to enter block number `at`. `a[0]` is operand A,
/// `a[1]` is B, and so on.
struct Attempt {
    State& s;
    Transaction& x;
    Index id;
    int at;
    const BlockState& block;

    GPSS_HOT const Expr& operator[](std::size_t operand) const { return block.operands[operand]; }
    [[nodiscard]] const Instruction& instruction() const { return *block.instruction; }
};

GPSS_HOT Attempt attemptAt(State& s, Index id, int at) {
    return {s, s.transactions[id], id, at, s.blocks[at]};
}

void enterInGeneral(State& s, Transaction& x, int block, Cause subject);

/// Counts the transaction out of its block and into `block`. `subject` is the entity that the block acts on,
/// which an observer is told.
template <class Loop = GeneralLoop>
GPSS_HOT void enterBlock(State& s, Transaction& x, int block, Cause subject = {}) {
    if (Loop::isTextbook(s) && x.has(Flag::InGenerate))
        leaveGenerate(s, x);
    if (Loop::kIsGeneral && (s.needsGeneralLoop || s.events != nullptr)) {
        enterInGeneral(s, x, block, subject);
        return;
    }
    ++s.blocks[x.block].exits;
    ++s.blocks[block].entries;
    x.block = block;
    x.nextBlock = block + 1;
}

GPSS_HOT void enter(const Attempt& a, Cause subject = {}) {
    enterBlock(a.s, a.x, a.at, subject);
}

/// Enters the block, and returns the entity that operand A names.
GPSS_HOT Index enterFor(const Attempt& a) {
    if (a.s.isTextbook && a.x.has(Flag::InGenerate))
        leaveGenerate(a.s, a.x);
    const Index index = entityOf(a.s, a[0]);
    enter(a, {a[0].kind, index});
    return index;
}

/// Sends the transaction to the block that an operand names, unless that operand is omitted.
GPSS_HOT Result jumpTo(const Attempt& a, const Expr& destination) {
    if (!destination.isEmpty())
        a.x.nextBlock = blockOf(a.s, destination);
    return Result::Go;
}

GPSS_HOT Result refuse(State& s, Place chain, Cause cause, std::int64_t demand = 0) {
    s.refusal = {chain, cause, demand};
    return Result::Refused;
}

/// If `isWanted`, what the attempt reads is noted in `State::reads` while this object lives. After a refusal
/// the scheduler uses the notes; after a success the block calls `forget`.
class NotingReads {
public:
    GPSS_HOT NotingReads(State& s, bool isWanted) : s_(s), isWanted_(isWanted) {
        if (isWanted)
            s.reads.isOn = true;
    }
    NotingReads(const NotingReads&) = delete;
    NotingReads& operator=(const NotingReads&) = delete;
    GPSS_HOT ~NotingReads() {
        if (isWanted_)
            s_.reads.isOn = false;
    }

    GPSS_HOT void forget() const {
        if (isWanted_)
            s_.reads.clear();
    }

private:
    State& s_;
    bool isWanted_;
};

/// With delay chains, a transaction of higher priority takes over as soon as it is on the CEC.
template <class Loop = GeneralLoop>
GPSS_HOT bool isOvertaken(const State& s, const Transaction& x) {
    return !Loop::isTextbook(s) && s.current.nextPriority() > x.priority;
}

/// Wakes the entity's waiters, and makes the textbook scan start over.
inline void announceChange(State& s, Entity& entity) {
    if (s.isTextbook)
        s.wantsRescan = true;
    wake(s, entity);
}

[[noreturn]] void failNegativeAmount(const State& s, std::int64_t amount);

/// An operand that counts units, and is 1 if omitted.
GPSS_HOT std::int64_t amountOf(State& s, const Expr& operand) {
    if (operand.isEmpty()) [[likely]]
        return 1;
    const std::int64_t amount = wholeOf(s, operand);
    constexpr std::int64_t kLargestAmount = 2147483647;
    if (amount < 0 || amount > kLargestAmount) [[unlikely]]
        failNegativeAmount(s, amount);
    return amount;
}

/// An operand that must be at least 1.
std::int64_t countOf(const Attempt& a, std::size_t operand);
[[noreturn]] void failOperandMix(const Attempt& a);

} // namespace gpss::runtime
