#include "engine/random/stream.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
constexpr std::uint64_t kGpssHOrigin = 266301881;
constexpr std::uint64_t kGpssHSpacing = 100000;

/// SplitMix64: every bit of the result depends on every bit of the argument.
std::uint64_t scramble(std::uint64_t x) {
    x += kGoldenRatio;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

} // namespace

Stream::Stream(Generator generator, std::int64_t number, std::uint64_t replication) : generator_(generator) {
    const auto index = static_cast<std::uint64_t>(number);
    if (replication != 0 || generator == Generator::Modern)
        identity_ = scramble(scramble(replication) ^ index) | 1;
    reseed(generator == Generator::GpssH ? static_cast<std::int64_t>(index % (kModulus - 1) * kGpssHSpacing)
                                         : number);
}

void Stream::reseed(std::int64_t seed) {
    state_ = {};
    spareNormal_ = 0;
    hasSpareNormal_ = false;
    antithetic_ = generator_ == Generator::GpssH && seed < 0;
    std::uint64_t value = seed < 0 ? 0 - static_cast<std::uint64_t>(seed) : static_cast<std::uint64_t>(seed);
    if (identity_ != 0)
        value = scramble(scramble(value) ^ identity_);

    switch (generator_) {
    case Generator::World:
        state_[Lehmer] = std::max<std::uint64_t>(value % kModulus, 1); // A state of 0 would stay 0.
        break;
    case Generator::Modern:
        for (std::uint64_t& word : state_) {
            word = scramble(value);
            value += kGoldenRatio;
        }
        break;
    case Generator::GpssH:
        state_[Lehmer] = kGpssHOrigin;
        state_[Position] = value;
        for (std::uint64_t power = kGpssHMultiplier; value != 0;
             value >>= 1, power = multiply(power, power)) {
            if (value & 1)
                state_[Lehmer] = multiply(state_[Lehmer], power);
        }
        break;
    }
}

void Stream::fillWithPositiveUniforms(std::span<double> values) {
    if (generator_ != Generator::World) {
        std::ranges::generate(values, [this] { return positiveUniform(); });
        return;
    }
    // A rejected number is simply overwritten by the next, which spares the processor a branch on chance.
    for (std::size_t count = 0; count < values.size();) {
        const std::int32_t millionths = worldTwentyBits();
        values[count] = millionths / 1e6;
        count += millionths > 0 && millionths < kMillion ? 1 : 0;
    }
}

double Stream::gpssHUniform() {
    state_[Lehmer] = multiply(state_[Lehmer], kGpssHMultiplier);
    ++state_[Position];
    const double u = static_cast<double>(state_[Lehmer]) / kModulus;
    return antithetic_ ? 1 - u : u;
}

std::int64_t Stream::belowInGeneral(std::int64_t n) {
    if (generator_ == Generator::GpssH)
        return static_cast<std::int64_t>(static_cast<double>(n) * gpssHUniform());
    const auto range = static_cast<std::uint64_t>(n);
    if (generator_ == Generator::Modern) {
        const std::uint64_t uneven = (0 - range) % range; // Draws below this would favour small results.
        for (;;) {
            if (const std::uint64_t value = modernBits(); value >= uneven)
                return static_cast<std::int64_t>(value % range);
        }
    }
    const auto bits = static_cast<int>(std::bit_width(range - 1));
    for (;;) {
        std::uint64_t value = 0;
        for (int filled = 0; filled < bits; filled += 8)
            value |= std::uint64_t{worldBytes(8)} << filled;
        value &= (std::uint64_t{1} << bits) - 1;
        if (value < range)
            return static_cast<std::int64_t>(value);
    }
}

double Stream::standardNormal() {
    if (hasSpareNormal_) {
        hasSpareNormal_ = false;
        return spareNormal_;
    }
    for (;;) {
        const double a = 2 * uniform() - 1;
        const double b = 2 * uniform() - 1;
        const double w = a * a + b * b;
        if (w > 0 && w < 1) {
            const double y = std::sqrt(-2 * std::log(w) / w);
            spareNormal_ = b * y;
            hasSpareNormal_ = true;
            return a * y;
        }
    }
}

std::uint64_t Stream::fingerprint() const {
    std::uint64_t hash = static_cast<std::uint64_t>(generator_) * 2 + (antithetic_ ? 1 : 0);
    for (const std::uint64_t word : state_)
        hash = scramble(hash ^ word);
    return hasSpareNormal_ ? scramble(hash ^ std::bit_cast<std::uint64_t>(spareNormal_)) : hash;
}

} // namespace gpss
