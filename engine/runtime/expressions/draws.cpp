#include "engine/runtime/expressions/draws.h"

#include "engine/runtime/state/faults.h"

namespace gpss::runtime {
namespace {

bool drawsOneNormal(const Distribution& distribution) {
    return distribution.name == "NORMAL" || distribution.name == "LOGNORMAL";
}

} // namespace

void reportDraw(State& s, Index stream, double value) {
    constexpr std::size_t kMostEvents = 10000;
    if (s.events->size() < kMostEvents) {
        s.events->push_back({.type = StepEvent::Type::Drawn,
                             .transaction = s.transactions[s.active].number,
                             .block = s.attempted,
                             .stream = s.streams[stream].number,
                             .value = value});
    }
}

void failExponential(double locate, double scale) {
    // The general form of the distribution throws the message for a scale that is not positive.
    Stream unused;
    findDistribution("EXPONENTIAL")->draw(unused, std::array{locate, scale});
    failOverflowIn("EXPONENTIAL");
}

Value drawFromDistribution(State& s, const Expr& call) {
    const Distribution& distribution = distributions()[call.index];
    Index stream = entityOf(s, call);
    std::array<double, 4> arguments{};
    const std::size_t count = call.arguments.size() - 1;
    for (std::size_t index = 0; index < count; ++index)
        arguments[index] = numberOf(s, call.arguments[index + 1]);
    // A distribution of counts, such as Poisson's, may draw one random number for each unit of its first
    // argument.
    constexpr double kMostDraws = 700;
    const bool countsDraws = distribution.isInteger && distribution.name != "DUNIFORM";
    const double draws = countsDraws ? std::clamp(arguments[0], 0.0, kMostDraws) : 0;
    spend(s, cost::kLibraryCall + static_cast<std::size_t>(draws) * cost::kCall);
    // GPSS World makes Normal values in pairs, and gives the second to the next caller on any stream.
    const bool sharesPairs = s.generator == Generator::World && drawsOneNormal(distribution);
    if (sharesPairs && s.spareNormalStream != 0)
        stream = s.spareNormalStream;
    const double value = distribution.draw(streamAt(s, stream), {arguments.data(), count});
    if (sharesPairs && !s.isPeeking)
        s.spareNormalStream = s.spareNormalStream == 0 ? stream : 0;
    if (!std::isfinite(value))
        failOverflowIn(distribution.name);
    return {drawn(s, stream, value), distribution.isInteger ? Value::kInteger : Value::kReal};
}

} // namespace gpss::runtime
