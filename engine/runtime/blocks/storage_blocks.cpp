#include "engine/runtime/blocks/storage_blocks.h"

#include "engine/runtime/state/faults.h"

namespace gpss::runtime {

Result setStorageAvailability(const Attempt& a, bool isAvailable) {
    const Index index = enterFor(a);
    Storage& storage = a.s.storages[index];
    if (std::exchange(storage.isAvailable, isAvailable) != isAvailable) {
        serveWaiters(a.s, index);
        announceChange(a.s, storage);
    }
    return Result::Go;
}

void failStorageRequest(const State& s, Index storage, std::int64_t units) {
    fail(say("storage-request", "ENTER asks for %1 units of storage %2, whose capacity is only %3.\n"
                                "Lower operand B of ENTER, or raise the capacity in STORAGE.")
             .arg(units)
             .arg(labelOf(s, {Kind::Storage, storage}))
             .arg(s.storages[storage].capacity));
}

void failStorageReturn(const State& s, Index storage, std::int64_t units) {
    fail(say("storage-return", "%1 units are returned to storage %2, but only %3 are in use.\n"
                               "Check that each LEAVE follows an ENTER of the same storage and amount.")
             .arg(units)
             .arg(labelOf(s, {Kind::Storage, storage}))
             .arg(s.storages[storage].use.content));
}

} // namespace gpss::runtime
