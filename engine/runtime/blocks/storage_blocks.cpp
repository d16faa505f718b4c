#include "engine/runtime/blocks/storage_blocks.h"

#include "engine/runtime/state/faults.h"

namespace gpss::runtime {
namespace {

[[noreturn]] void failStorageRequest(const State& s, Index storage, std::int64_t units) {
    fail(say("storage-request", "ENTER asks for %1 units of storage %2, whose capacity is only %3.\n"
                                "Lower operand B of ENTER, or raise the capacity in STORAGE.")
             .arg(units)
             .arg(labelOf(s, {Kind::Storage, storage}))
             .arg(s.storages[storage].capacity));
}

[[noreturn]] void failStorageReturn(const State& s, Index storage, std::int64_t units) {
    fail(say("storage-return", "%1 units are returned to storage %2, but only %3 are in use.\n"
                               "Check that each LEAVE follows an ENTER of the same storage and amount.")
             .arg(units)
             .arg(labelOf(s, {Kind::Storage, storage}))
             .arg(s.storages[storage].use.content));
}

} // namespace

Result setStorageAvailability(const Attempt& a, bool isAvailable) {
    const Index index = enterFor(a);
    Storage& storage = a.s.storages[index];
    if (std::exchange(storage.isAvailable, isAvailable) != isAvailable) {
        serveWaiters(a.s, index);
        announceChange(a.s, storage);
    }
    return Result::Go;
}

Result enterStorage(const Attempt& a) {
    State& s = a.s;
    const NotingReads noting(s, s.isTextbook && !a.instruction().isFixed);
    const Index index = entityOf(s, a[0]);
    const std::int64_t units = amountOf(s, a[1]);
    if (const Storage& storage = s.storages[index]; units > storage.remaining() || !storage.isAvailable) {
        if (units > storage.capacity)
            failStorageRequest(s, index, units);
        return refuse(s, Place::Delay, {Kind::Storage, index}, units);
    }
    noting.forget();
    enter(a, {Kind::Storage, index});
    Storage& storage = s.storages[index];
    storage.use.admit(units, s.clock);
    if (isObserved(s))
        reportUnits(s, a.x, a.at, index, units);
    announceChange(s, storage);
    return Result::Go;
}

Result leaveStorage(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const std::int64_t units = amountOf(s, a[1]);
    Storage& storage = s.storages[index];
    if (units > storage.use.content)
        failStorageReturn(s, index, units);
    storage.giveBack(units, s.clock);
    if (isObserved(s))
        reportUnits(s, a.x, a.at, index, units);
    if (!s.isTextbook)
        serveWaiters(s, index);
    announceChange(s, storage);
    return Result::Go;
}

} // namespace gpss::runtime
