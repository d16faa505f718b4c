#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result setStorageAvailability(const Attempt& a, bool isAvailable);
[[noreturn]] void failStorageRequest(const State& s, Index storage, std::int64_t units);
[[noreturn]] void failStorageReturn(const State& s, Index storage, std::int64_t units);

/// Admits every waiter whose demand fits, in the order of the delay chain.
template <class Loop = GeneralLoop>
GPSS_HOT void serveWaiters(State& s, Index index) {
    Storage& storage = s.storages[index];
    while (storage.delayed.size() != 0 && storage.isAvailable) {
        const auto [waiter, demand] = storage.delayed.admit(s.transactions, storage.remaining());
        if (waiter == 0)
            return;
        Transaction& x = s.transactions[waiter];
        prefetchLine(&s.cells[x.row]); // The waiter's LEAVE will probably read its demand from a parameter.
        enterBlock<Loop>(s, x, x.nextBlock, {Kind::Storage, index});
        storage.use.admit(demand, s.clock);
        if (isObserved<Loop>(s))
            reportUnits(s, x, x.block, index, demand);
        makeReady<Loop>(s, waiter, {Kind::Storage, index});
        if (storage.remaining() == 0 && !storage.delayed.mayWantNothing())
            return;
    }
}

template <class Loop>
GPSS_HOT Result enterStorage(const Attempt& a) {
    State& s = a.s;
    const NotingReads noting(s, Loop::isTextbook(s) && !a.instruction().isFixed);
    const Index index = entityOf(s, a[0]);
    const std::int64_t units = amountOf(s, a[1]);
    if (const Storage& storage = s.storages[index]; units > storage.remaining() || !storage.isAvailable) {
        if (units > storage.capacity) [[unlikely]]
            failStorageRequest(s, index, units);
        return refuse(s, Place::Delay, {Kind::Storage, index}, units);
    }
    noting.forget();
    enter<Loop>(a, {Kind::Storage, index});
    Storage& storage = s.storages[index];
    storage.use.admit(units, s.clock);
    if (isObserved<Loop>(s))
        reportUnits(s, a.x, a.at, index, units);
    announceChange<Loop>(s, storage);
    return Result::Go;
}

template <class Loop>
GPSS_HOT Result leaveStorage(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor<Loop>(a);
    const std::int64_t units = amountOf(s, a[1]);
    Storage& storage = s.storages[index];
    if (units > storage.use.content) [[unlikely]]
        failStorageReturn(s, index, units);
    storage.use.change(-units, s.clock);
    storage.minimum = std::min(storage.minimum, storage.use.content);
    if (isObserved<Loop>(s))
        reportUnits(s, a.x, a.at, index, units);
    if (!Loop::isTextbook(s))
        serveWaiters<Loop>(s, index);
    announceChange<Loop>(s, storage);
    return Result::Go;
}

} // namespace gpss::runtime
