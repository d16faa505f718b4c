#pragma once

// Creating a transaction, destroying it, and taking it off a chain on behalf of another.

#include "engine/runtime/chains/placing.h"

namespace gpss::runtime {

[[noreturn]] void failTooManyTransactions(const State& s);
void reportCreation(State& s, Index id, int block, std::int64_t parent);

/// The part of `create` that neither checks the limit nor tells anybody.
GPSS_HOT Index createUnchecked(State& s, int nextBlock, std::int32_t priority) {
    const Index id = s.transactions.take();
    const std::int64_t number = ++s.lastNumber;
    s.transactions[id] = {
        .priority = priority, .nextBlock = nextBlock, .number = number, .assemblySet = number};
    return id;
}

/// Creates a transaction that is on no chain and in no block. `keepSpare` must have been called.
inline Index create(State& s, int nextBlock, std::int32_t priority, std::int64_t parent = 0) {
    if (s.transactions.live() >= s.transactionLimit) [[unlikely]]
        failTooManyTransactions(s);
    const Index id = createUnchecked(s, nextBlock, priority);
    reportCreation(s, id, parent != 0 ? s.attempted : nextBlock, parent);
    if (parent != 0 && s.follower)
        s.follower->copied(s, s.active, id);
    return id;
}

void releaseExtra(State& s, Transaction& x);
void noteDestruction(State& s, const Transaction& x);
/// Handles the end of a transaction that owns a facility or is preempted. This stops the run, unless the
/// dialect allows it: then the transaction stays as the facility's owner, outside every block.
void destroyOwner(State& s, Transaction& x);

/// The last part of `destroy`.
GPSS_HOT void releasePosition(State& s, const Transaction& x, Index id) {
    if (x.row != 0)
        s.unusedRows.push_back(x.row);
    s.transactions.release(id);
    s.active = 0;
}

/// Destroys the active transaction.
inline void destroy(State& s, Transaction& x, Index id) {
    if (x.ownedCount != 0 || x.has(Flag::Preempted)) [[unlikely]] {
        destroyOwner(s, x);
        if (s.follower)
            s.follower->destroyed(s, id);
        return;
    }
    ++s.blocks[x.block].exits;
    if (x.extra != 0) [[unlikely]]
        releaseExtra(s, x);
    noteDestruction(s, x);
    if (s.follower)
        s.follower->destroyed(s, id);
    releasePosition(s, x, id);
}

/// Takes a transaction off the chain that holds it. It stays on interrupt chains and in groups. It must not
/// be the moving one.
void takeOffChain(State& s, Index id);
/// Takes a transaction off the FEC, and returns the time that it had left.
double suspend(State& s, Index id);
/// Sends a transaction to another block, and puts it on the CEC. If it is on the CEC already, it keeps its
/// place.
void displace(State& s, Index id, int block);
/// Puts a transaction that waited inside a block on the CEC, unless it is preempted.
void endWait(State& s, Index id, Cause from);

/// Returns the position of the transaction with this number, or 0.
Index findTransaction(const State& s, std::int64_t number);

GPSS_HOT std::int32_t priorityOf(double number) {
    // The CEC reserves the lowest 32-bit number for "no transaction", and the highest for "before the head".
    constexpr double kHighest = 2147483646;
    return static_cast<std::int32_t>(std::clamp(number, -kHighest, kHighest));
}

} // namespace gpss::runtime
