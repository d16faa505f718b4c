#pragma once

// Which transactions hold the facilities and storages that others wait for.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

class WaitGraph {
public:
    /// `blocked` is every transaction of the model.
    WaitGraph(State& s, std::span<const Index> blocked);

    /// The facility or storage that the transaction waits for somebody to give up. Its index is 0 if there is
    /// none.
    [[nodiscard]] Cause awaitedBy(Index id) const;
    /// The result is empty if the holders are not known.
    [[nodiscard]] std::vector<Index> holdersOf(Cause entity) const;
    /// Transactions of which each waits for what the next holds, and the last for what the first holds.
    [[nodiscard]] std::vector<Index> findCycle() const;

private:
    void findStorageHolders();

    State& s_;
    std::span<const Index> blocked_;
    std::map<Index, std::vector<Index>> storageHolders_;
};

} // namespace gpss::runtime
