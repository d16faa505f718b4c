#include "engine/runtime/blocks/queue_blocks.h"

#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

#include <cmath>

namespace gpss::runtime {
namespace {

/// GPSS World's weights may have fractions. The other dialects count whole entries.
double weightOf(const Attempt& a) {
    const double weight = a[1].isEmpty() ? 1 : numberOf(a.s, a[1]);
    constexpr double kLargestWeight = 2147483647;
    if (weight < 0 || weight > kLargestWeight)
        failNegativeAmount(a.s, wholeOf(std::floor(weight)));
    return a.s.rules.allowsFractionalWeights ? weight : std::trunc(weight);
}

/// Records the time at which the transaction joins a queue, for one that may be in other queues already.
void addStamp(State& s, Transaction& x, Index queue) {
    auto& stamps = s.extras[x.extra].stamps;
    spend(s, stamps.size() / 4);
    if (const auto old = std::ranges::find(stamps, queue, &Extra::Stamp::queue); old != stamps.end()) {
        old->time = s.clock;
    } else if (x.queue == 0 || x.queue == queue) {
        x.queue = queue;
        x.queuedAt = s.clock;
    } else {
        extraOf(s, x).stamps.push_back({queue, s.clock});
    }
}

/// Removes and returns the time at which the transaction joined the queue. The result is negative if it never
/// joined.
double takeStamp(State& s, Transaction& x, Index queue) {
    auto& stamps = s.extras[x.extra].stamps;
    spend(s, stamps.size() / 4);
    const auto stamp = std::ranges::find(stamps, queue, &Extra::Stamp::queue);
    if (stamp == stamps.end()) {
        if (s.rules.warnsOfDepartWithoutQueue) {
            warnOnce(s, say("not-in-queue", "Transaction %1 departs from queue %2, which it did not join.")
                            .arg(x.number)
                            .arg(labelOf(s, {Kind::Queue, queue})));
        }
        return -1;
    }
    const double time = stamp->time;
    stamps.erase(stamp);
    return time;
}

void recordWait(State& s, const Queue& queue, double wait, std::int64_t units) {
    for (const Index table : queue.tables) {
        s.tables[table].record(wait, static_cast<double>(units));
        wake(s, s.tables[table]);
    }
}

[[noreturn]] void failNegativeQueue(const State& s, Index queue, std::int64_t units) {
    fail(say("negative-queue", "DEPART takes %1 from queue %2, which holds only %3.\n"
                               "Check that the transaction passed a QUEUE of the same name.")
             .arg(units)
             .arg(labelOf(s, {Kind::Queue, queue}))
             .arg(s.queues[queue].line.content));
}

} // namespace

Result tabulate(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const double weight = weightOf(a);
    const Instruction& definition = *s.tables[index].definition;
    const Expr& argument = definition.operands[1];
    if (argument.isEmpty() || definition.verb == Verb::Qtable) {
        fail(say("table-without-argument", "Table %1 has no argument that TABULATE could record.")
                 .arg(labelOf(s, {Kind::Table, index})));
    }
    const double value = argument.is(Keyword::Ia) ? s.clock : numberOf(s, argument);
    Table& table = s.tables[index];
    if (argument.is(Keyword::Rt)) {
        table.closePeriods(s.clock);
        table.arrivals += weight;
    } else if (argument.is(Keyword::Ia) || definition.suffix == '-') {
        if (const std::optional<double> previous = std::exchange(table.previous, value))
            table.record(value - *previous, weight);
    } else {
        table.record(value, weight);
    }
    wake(s, table);
    return Result::Go;
}

Result joinQueue(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const std::int64_t units = amountOf(s, a[1]);
    Queue& queue = s.queues[index];
    queue.line.admit(units, s.clock);
    if ((a.x.queue | a.x.extra) == 0) {
        a.x.queue = index;
        a.x.queuedAt = s.clock;
    } else {
        addStamp(s, a.x, index);
    }
    if (isObserved(s))
        reportQueue(s, index, 0);
    wake(s, queue);
    return Result::Go;
}

Result departQueue(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const std::int64_t units = amountOf(s, a[1]);
    Queue& queue = s.queues[index];
    if (units > queue.line.content)
        failNegativeQueue(s, index, units);
    queue.line.change(-units, s.clock);
    double since = a.x.queuedAt;
    if (a.x.queue == index)
        a.x.queue = 0;
    else
        since = takeStamp(s, a.x, index);
    queue.zeroEntries += units * static_cast<std::int64_t>(since == s.clock);
    if (!queue.tables.empty() && since >= 0)
        recordWait(s, queue, s.clock - since, units);
    if (isObserved(s))
        reportQueue(s, index, since >= 0 ? s.clock - since : -1);
    wake(s, queue);
    return Result::Go;
}

} // namespace gpss::runtime
