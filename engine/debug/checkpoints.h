#pragma once

#include "engine/debug/moment.h"
#include "engine/debug/replay_host.h"
#include "engine/runtime/simulation.h"

#include <vector>

namespace gpss {

/// A simulation, and where in the run it stands.
struct Playhead {
    Simulation simulation;
    Moment moment;
    Outcome outcome = Outcome::Paused; ///< anything else: why it is at rest
    Effects effects = {};
    std::size_t commandsSent = 0; ///< of DebuggerOptions::commands

    [[nodiscard]] bool isAtRest() const { return outcome != Outcome::Paused; }
    [[nodiscard]] std::size_t bytes() const { return simulation.bytes() + effects.bytes(); }
};

/// Copies of a run at some of its moments, within a budget of memory. The beginning is always kept.
class Checkpoints {
public:
    explicit Checkpoints(const Playhead& beginning);

    /// Adds a checkpoint, and thins the others to make room. A state that is larger than `budget` is not
    /// kept.
    void keep(const Playhead& playhead, std::size_t budget);
    /// Drops the checkpoints that leave the smallest gaps, until the rest fit `budget` with room for one
    /// more.
    void thin(const Moment& present, std::size_t budget);
    void dropAfter(const Moment& moment);
    /// Takes a beginning that has a follower, and drops the checkpoints that have none.
    void keepOnlyFollowed(const Playhead& beginning);

    /// The index of the latest checkpoint at or before `moment`.
    [[nodiscard]] std::size_t indexFor(const Moment& moment) const;
    [[nodiscard]] const Playhead& at(std::size_t index) const { return kept_[index].playhead; }
    [[nodiscard]] std::size_t size() const { return kept_.size(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    struct Kept {
        Playhead playhead;
        std::size_t bytes = 0;
    };

    [[nodiscard]] std::size_t leastUseful(std::uint64_t presentTick) const;

    std::vector<Kept> kept_; ///< by rising moment
    std::size_t bytes_ = 0;
};

} // namespace gpss
