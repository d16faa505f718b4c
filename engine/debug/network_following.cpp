// How a debugger begins to follow a network in the middle of a run.

#include "engine/debug/debugger_parts.h"
#include "engine/debug/network_tracker.h"

namespace gpss {

void Debugger::followNetwork(std::shared_ptr<const Network> network) {
    if (!network->plan)
        return;
    Playhead beginning = parts_->history.checkpoints().at(0);
    gpss::followNetwork(beginning.simulation, std::move(network));
    parts_->catchUp = Parts::CatchUp{beginning, beginning};
}

bool Debugger::catchUpNetwork(Duration slice) {
    if (!parts_->catchUp)
        return true;
    const auto start = std::chrono::steady_clock::now();
    auto& [beginning, playhead] = *parts_->catchUp;
    History& history = parts_->history;
    const Moment target = moment();
    if (playhead.moment > target)
        playhead = beginning;
    try {
        while (playhead.moment < target && history.canGoOn(playhead)) {
            if (std::chrono::steady_clock::now() - start >= slice)
                return false;
            history.run(playhead, target.ticks - std::min(target.ticks, playhead.moment.ticks));
        }
    } catch (const Interruption&) {
        playhead = beginning;
        return false;
    }
    history.keepOnlyFollowed(beginning);
    parts_->present = std::move(playhead);
    parts_->catchUp.reset();
    return true;
}

} // namespace gpss
