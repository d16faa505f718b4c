#pragma once

#include "engine/runtime/state/transaction.h"

namespace gpss::runtime {

/// An index of a long sorted user chain, so that LINK need not walk along the chain. It is like a B-tree of
/// two levels: the members lie in short sorted runs, and a guide for each run holds the run's last key.
class KeyIndex {
public:
    struct Neighbours {
        Index before = 0;
        Index after = 0;
    };

    /// Puts the transaction behind all members whose keys are not greater, and returns its neighbours.
    Neighbours insert(double key, Index id);
    void erase(double key, Index id);
    void clear() { *this = {}; }

private:
    struct Entry {
        double key;
        Index id;
    };

    /// The guides are in the order of the chain.
    struct Guide {
        double lastKey;
        Index run;
    };

    Index takeRun();
    void split(std::size_t at);
    void dropGuide(std::size_t at);

    std::vector<std::vector<Entry>> runs_;
    std::vector<Index> unusedRuns_;
    /// The guides before `firstGuide_` are out of use. They stay for a while, so that taking the chain's head
    /// shifts nothing.
    std::vector<Guide> guides_;
    std::size_t firstGuide_ = 0;
};

} // namespace gpss::runtime
