#pragma once

// QUEUE, DEPART and TABULATE.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result tabulate(const Attempt& a);

/// Records the time at which the transaction joins a queue, for one that may be in other queues already.
void addStamp(State& s, Transaction& x, Index queue);
/// Removes and returns the time at which the transaction joined the queue. The result is negative if it never
/// joined.
double takeStamp(State& s, Transaction& x, Index queue);
void recordWait(State& s, const Queue& queue, double wait, std::int64_t units);
[[noreturn]] void failNegativeQueue(const State& s, Index queue, std::int64_t units);

template <class Loop>
GPSS_HOT Result joinQueue(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor<Loop>(a);
    const std::int64_t units = amountOf(s, a[1]);
    Queue& queue = s.queues[index];
    queue.line.admit(units, s.clock);
    if ((a.x.queue | a.x.extra) == 0) [[likely]] {
        a.x.queue = index;
        a.x.queuedAt = s.clock;
    } else {
        addStamp(s, a.x, index);
    }
    if (isObserved<Loop>(s))
        reportQueue(s, index, 0);
    wake(s, queue);
    return Result::Go;
}

template <class Loop>
GPSS_HOT Result departQueue(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor<Loop>(a);
    const std::int64_t units = amountOf(s, a[1]);
    Queue& queue = s.queues[index];
    if (units > queue.line.content) [[unlikely]]
        failNegativeQueue(s, index, units);
    queue.line.change(-units, s.clock);
    double since = a.x.queuedAt;
    if (a.x.queue == index) [[likely]]
        a.x.queue = 0;
    else
        since = takeStamp(s, a.x, index);
    queue.zeroEntries += units * static_cast<std::int64_t>(since == s.clock);
    if (!queue.tables.empty() && since >= 0)
        recordWait(s, queue, s.clock - since, units);
    if (isObserved<Loop>(s))
        reportQueue(s, index, since >= 0 ? s.clock - since : -1);
    wake(s, queue);
    return Result::Go;
}

} // namespace gpss::runtime
