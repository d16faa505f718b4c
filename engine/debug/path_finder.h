#pragma once

#include "engine/debug/history.h"
#include "engine/debug/recording.h"

namespace gpss {

/// Finds the blocks that a transaction has passed: in the recording, and before it by a replay.
class PathFinder {
public:
    /// May throw Interruption.
    Path find(std::int64_t transaction, const Recording& recording, History& history);
    /// Must be called when a console command has changed the history.
    void forget() { transaction_ = 0; }

private:
    void replayUpTo(const Moment& end, std::int64_t transaction, History& history);

    // The part before the recording, kept because it is asked for at every step.
    std::int64_t transaction_ = 0;
    Moment end_;
    Path early_;
};

} // namespace gpss
