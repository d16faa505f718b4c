#pragma once

#include "engine/debug/history.h"
#include "engine/debug/probe.h"

namespace gpss {

/// Samples expressions after every tick of a short run, and ever more sparsely as the run grows.
class Sampler {
public:
    /// Takes new expressions, and samples the run so far. May throw Interruption.
    void set(const std::vector<std::string>& expressions, Playhead& present, History& history);
    /// Reads the expressions again, because a console command may have defined a name.
    void refresh(const Simulation& simulation);
    [[nodiscard]] const std::vector<std::string>& expressions() const { return expressions_; }

    /// How far a run may go from `tick` without missing a sample.
    [[nodiscard]] std::uint64_t ticksAllowed(std::uint64_t tick) const {
        return due_ > tick ? due_ - tick : 1;
    }
    void offer(Playhead& playhead) {
        if (playhead.moment.ticks >= due_)
            take(playhead);
    }
    void dropAfter(std::uint64_t tick);

    [[nodiscard]] std::vector<SampledSeries> series(Playhead& present) const;

private:
    struct Reading {
        std::uint64_t tick = 0;
        double clock = 0;
        std::vector<std::optional<double>> values;
    };

    [[nodiscard]] Reading read(Playhead& playhead) const;
    void take(Playhead& playhead);

    std::vector<std::string> expressions_;
    std::vector<Probe> probes_;
    std::vector<Reading> readings_;
    std::uint64_t stride_ = 1;
    std::uint64_t due_ = std::numeric_limits<std::uint64_t>::max();
};

} // namespace gpss
