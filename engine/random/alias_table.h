#pragma once

#include "engine/random/stream.h"

#include <cstddef>
#include <span>
#include <vector>

namespace gpss {

/// Walker's alias method, by which GPSS World draws from a FUNCTION of RNj. The table has one slot for each
/// point. A draw picks a slot at random, and a second number chooses between that slot's own point and its
/// "alias", so the cost does not depend on the number of points. Both factory functions take the points' x
/// values, of which there must be at least one, in ascending order.
class AliasTable {
public:
    AliasTable() = default;
    /// Types D and E: pick() gives the index of a point.
    static AliasTable ofPoints(std::span<const double> cumulative);
    /// Type C: pick() gives the index of the point at which a segment begins.
    static AliasTable ofSegments(std::span<const double> cumulative);

    std::size_t pick(Stream& stream) const {
        const double chance = stream.uniform();
        const auto index = static_cast<std::size_t>(stream.below(std::ssize(slots_)));
        return chance < slots_[index].share ? index : slots_[index].alias;
    }

    /// The value of a C function whose points have these y.
    double interpolate(Stream& stream, std::span<const double> y) const {
        const std::size_t index = pick(stream);
        const double next = y[index + 1 < y.size() ? index + 1 : index];
        return y[index] + (next - y[index]) * stream.uniform();
    }

private:
    struct Slot {
        double share;
        std::size_t alias;
    };
    explicit AliasTable(const std::vector<double>& probabilities);

    std::vector<Slot> slots_;
};

} // namespace gpss
