#pragma once

// Every use of a random stream that an expression or a block makes.

#include "engine/random/distributions.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/stream_seeding.h"

namespace gpss::runtime {

/// The stream to draw from. While peeking, this is a copy, so that the real stream does not advance.
GPSS_HOT BatchedStream& batchedStreamAt(State& s, Index index) {
    s.reads.isVolatile |= s.reads.isOn;
    if (s.isPeeking) [[unlikely]]
        return s.streams[0].stream = s.streams[index].stream;
    if (!s.streams[index].isSeedChecked) [[unlikely]]
        checkSeed(s, index);
    return s.streams[index].stream;
}

GPSS_HOT Stream& streamAt(State& s, Index index) {
    return batchedStreamAt(s, index).plain();
}

void reportDraw(State& s, Index stream, double value);

/// Tells an observer of the draw, and returns the value.
GPSS_HOT double drawn(State& s, Index stream, double value) {
    if (isObserved(s)) [[unlikely]]
        reportDraw(s, stream, value);
    return value;
}

GPSS_HOT bool isExponentialScale(double scale) {
    constexpr double kLargestScale = 1e300;
    return scale > 0 && scale < kLargestScale;
}

[[noreturn]] void failExponential(double locate, double scale);

GPSS_HOT double drawExponential(State& s, const Expr& call) {
    const Index stream = entityOf(s, call);
    const double locate = numberOf(s, call.arguments[1]);
    const double scale = numberOf(s, call.arguments[2]);
    if (!isExponentialScale(scale)) [[unlikely]]
        failExponential(locate, scale);
    return drawn(s, stream, batchedStreamAt(s, stream).exponential(locate, scale));
}

Value drawFromDistribution(State& s, const Expr& call);

} // namespace gpss::runtime
