#include "engine/runtime/stops.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/blocks/short_cuts.h"
#include "engine/runtime/blocks/watcher.h"
#include "engine/runtime/commands/commands.h"
#include "engine/runtime/fast_loop.h"
#include "engine/runtime/scheduler.h"

#include <algorithm>
#include <numeric>

namespace gpss::runtime {
namespace {

struct ReachedStop {};

class StopWatcher final : public Watcher {
public:
    explicit StopWatcher(State& s) : s_(s) { s.watcher = this; }
    ~StopWatcher() override { s_.watcher = nullptr; }

    Result attempt(State& s, Index id, int at) override {
        if (isNamedByStop(s, s.transactions[id]))
            throw ReachedStop{};
        return attemptBlock(s, id, at);
    }

private:
    State& s_;
};

std::vector<int> blocksWithStops(const State& s) {
    std::vector<int> blocks;
    blocks.reserve(s.stops.size());
    for (const StopCondition& stop : s.stops)
        blocks.push_back(stop.block);
    std::ranges::sort(blocks);
    blocks.erase(std::ranges::unique(blocks).begin(), blocks.end());
    if (!blocks.empty() && blocks.front() == 0) {
        blocks.resize(s.blocks.size() - 1);
        std::iota(blocks.begin(), blocks.end(), 1);
    }
    return blocks;
}

} // namespace

void markBlocks(State& s, const std::vector<int>& blocks) {
    if (blocks == s.watchedBlocks)
        return;
    for (const int block : std::exchange(s.watchedBlocks, blocks))
        s.blocks[block].isWatched = false;
    for (const int block : blocks)
        s.blocks[block].isWatched = true;
    for (BlockState& block : s.blocks)
        planShortCut(s, block);
}

void forgetStopWaiters(State& s) {
    s.stopWaiters = s.stops.empty() ? StopWaiters::None : StopWaiters::Unknown;
}

void findStopWaiters(State& s) {
    // The transaction that CONTINUE lets past a STOP may be refused there, so the answer waits for that.
    if (s.stopWaiters != StopWaiters::Unknown || s.skipsStop)
        return;
    s.stopWaiters = StopWaiters::None;
    for (const RetryGroup& group : s.retryGroups) {
        for (Index id = group.members.first; id != 0; id = s.transactions[id].next) {
            if (isNamedByStop(s, s.transactions[id]))
                s.stopWaiters = StopWaiters::Some;
        }
    }
}

void runUpToStop(State& s, std::uint64_t end) {
    if (s.watcher == nullptr) // A lookout has made its own marks.
        markBlocks(s, blocksWithStops(s));
    if (s.stops.empty()) {
        runFastLoop(s, end);
        return;
    }
    try {
        StopWatcher watcher(s);
        runFastLoop(s, end);
    } catch (const ReachedStop&) {
        step(s);
    }
}

} // namespace gpss::runtime
