#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result enterStorage(const Attempt& a);
Result leaveStorage(const Attempt& a);
Result setStorageAvailability(const Attempt& a, bool isAvailable);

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

} // namespace gpss::runtime
