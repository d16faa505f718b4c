#include "engine/debug/sampler.h"

#include <algorithm>

namespace gpss {
namespace {

constexpr std::size_t kMostReadings = 4096;
/// If a replay would take more seconds than this, only the checkpoints are sampled.
constexpr double kLongestResampling = 1;

} // namespace

void Sampler::set(const std::vector<std::string>& expressions, Playhead& present, History& history) {
    expressions_ = expressions;
    refresh(present.simulation);
    readings_.clear();
    stride_ = 1;
    due_ = expressions.empty() ? std::numeric_limits<std::uint64_t>::max() : 0;
    if (expressions.empty())
        return;

    const std::uint64_t end = present.moment.ticks;
    stride_ = 1 + end / kMostReadings;
    const Checkpoints& checkpoints = history.checkpoints();
    if (history.secondsFor(end) > kLongestResampling) {
        for (std::size_t index = 0; index <= checkpoints.indexFor(present.moment); ++index) {
            Playhead copy = checkpoints.at(index);
            offer(copy);
        }
        return;
    }
    for (Playhead playhead = checkpoints.at(0); due_ <= end && history.canGoOn(playhead); take(playhead))
        history.advance(playhead, history.momentAfterTick(due_));
}

void Sampler::refresh(const Simulation& simulation) {
    probes_.clear();
    for (const std::string& expression : expressions_)
        probes_.emplace_back(expression, simulation);
}

Sampler::Reading Sampler::read(Playhead& playhead) const {
    Reading reading{playhead.moment.ticks, playhead.simulation.clock(), {}};
    for (const Probe& probe : probes_)
        reading.values.push_back(probe.numberIn(playhead.simulation));
    return reading;
}

void Sampler::take(Playhead& playhead) {
    if (readings_.size() >= kMostReadings) {
        for (std::size_t index = 1; index < readings_.size() / 2; ++index)
            readings_[index] = std::move(readings_[2 * index]);
        readings_.resize(readings_.size() / 2);
        stride_ *= 2;
    }
    readings_.push_back(read(playhead));
    due_ = playhead.moment.ticks + stride_;
}

void Sampler::dropAfter(std::uint64_t tick) {
    if (expressions_.empty())
        return;
    readings_.erase(std::ranges::upper_bound(readings_, tick, {}, &Reading::tick), readings_.end());
    due_ = std::min(due_, tick + 1);
}

std::vector<SampledSeries> Sampler::series(Playhead& present) const {
    const Reading now = read(present);
    const std::span past(readings_.begin(),
                         std::ranges::upper_bound(readings_, now.tick, {}, &Reading::tick));
    std::vector<SampledSeries> all;
    for (std::size_t index = 0; index < probes_.size(); ++index) {
        SampledSeries& series = all.emplace_back();
        series.expression = expressions_[index];
        std::vector<Sample>& samples = series.samples;
        const auto add = [&](const Reading& reading) {
            if (!samples.empty() && reading.clock < samples.back().clock)
                samples.clear();
            if (!reading.values[index])
                return;
            if (!samples.empty() && reading.clock == samples.back().clock)
                samples.pop_back();
            samples.push_back({reading.clock, *reading.values[index]});
        };
        std::ranges::for_each(past, add);
        add(now);
        if (samples.empty()) {
            const auto value = probes_[index].valueIn(present.simulation);
            const auto* cause = std::get_if<Message>(&value);
            series.problem = cause != nullptr ? *cause : say("watch", "The value is not a number.");
        }
    }
    return all;
}

} // namespace gpss
