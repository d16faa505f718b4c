#include "engine/debug/checkpoints.h"

#include "engine/runtime/state/state.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

constexpr std::size_t kMostCheckpoints = 1024;
/// How many times wider the gaps may be at the far end of the run than near the present.
constexpr double kFarGapRatio = 3;

} // namespace

Checkpoints::Checkpoints(const Playhead& beginning) : bytes_(beginning.simulation.bytes()) {
    kept_.push_back({beginning, bytes_});
}

void Checkpoints::keep(const Playhead& playhead, std::size_t budget) {
    const std::size_t bytes = playhead.bytes();
    if (at(indexFor(playhead.moment)).moment == playhead.moment || kept_.front().bytes + bytes > budget)
        return;
    thin(playhead.moment, budget - bytes);
    try {
        kept_.insert(kept_.begin() + static_cast<std::ptrdiff_t>(indexFor(playhead.moment) + 1),
                     {playhead, bytes});
        bytes_ += bytes;
    } catch (const std::bad_alloc&) {
        return; // Going back takes longer without it, and nothing is lost.
    }
}

void Checkpoints::thin(const Moment& present, std::size_t budget) {
    while (kept_.size() > 1 && (bytes_ > budget || kept_.size() >= kMostCheckpoints)) {
        const auto dropped = kept_.begin() + static_cast<std::ptrdiff_t>(leastUseful(present.ticks));
        bytes_ -= dropped->bytes;
        kept_.erase(dropped);
    }
}

void Checkpoints::dropAfter(const Moment& moment) {
    while (kept_.back().playhead.moment > moment) {
        bytes_ -= kept_.back().bytes;
        kept_.pop_back();
    }
}

void Checkpoints::keepOnlyFollowed(const Playhead& beginning) {
    kept_.front() = {beginning, beginning.bytes()};
    std::erase_if(kept_, [](const Kept& kept) { return !kept.playhead.simulation.state().follower; });
    bytes_ = 0;
    for (const Kept& kept : kept_)
        bytes_ += kept.bytes;
}

std::size_t Checkpoints::indexFor(const Moment& moment) const {
    const auto later =
        std::ranges::upper_bound(kept_, moment, {}, [](const Kept& kept) { return kept.playhead.moment; });
    return static_cast<std::size_t>(later - kept_.begin()) - 1;
}

std::size_t Checkpoints::leastUseful(std::uint64_t presentTick) const {
    const auto present = static_cast<double>(presentTick);
    const auto tickAt = [this](std::size_t index) { return static_cast<double>(at(index).moment.ticks); };
    const double end = std::max({present, tickAt(size() - 1), 1.0});
    std::size_t best = 1;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index < size(); ++index) {
        const double gap = (index + 1 < size() ? tickAt(index + 1) : end) - tickAt(index - 1);
        const double loss = gap / (1 + (kFarGapRatio - 1) * std::abs(tickAt(index) - present) / end);
        if (loss < leastLoss) {
            leastLoss = loss;
            best = index;
        }
    }
    return best;
}

} // namespace gpss
