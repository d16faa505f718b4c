#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

namespace gpss {

enum class Generator : std::uint8_t {
    World,  ///< GPSS World's: a Lehmer generator, read a byte at a time
    Modern, ///< xoshiro256++
    GpssH,  ///< GPSS/H's: one Lehmer sequence, in which a stream is a position
};

/// One random number stream. It is a plain value: a copy goes on to give the same numbers.
class Stream {
public:
    Stream() : Stream(Generator::World, 1) {}
    /// Replication 0 is an ordinary run. Every other replication gets a sequence of its own, even after
    /// reseed().
    Stream(Generator generator, std::int64_t number, std::uint64_t replication = 0);

    /// In [0, 1).
    double uniform() {
        if (generator_ == Generator::World) [[likely]]
            return worldMillionths() / 1e6;
        if (generator_ == Generator::Modern)
            return static_cast<double>(modernBits() >> 11) * 0x1p-53;
        return gpssHUniform();
    }

    /// In (0, 1), for logarithms.
    double positiveUniform() {
        for (;;) {
            if (const double u = uniform(); u > 0) [[likely]]
                return u;
        }
    }

    /// Gives what calls of positiveUniform() would, but sooner.
    void fillWithPositiveUniforms(std::span<double> values);

    /// A whole number from 0 to n - 1. RNj is below(1000). For n <= 1 nothing is drawn.
    std::int64_t below(std::int64_t n) {
        if (n <= 1)
            return 0;
        if (generator_ != Generator::World || n > kStepRange) [[unlikely]]
            return belowInGeneral(n);
        const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint32_t>(n - 1)));
        for (;;) {
            const std::int64_t value = worldBytes((bits + 7) & ~7) & ((1U << bits) - 1);
            if (value < n)
                return value;
        }
    }

    /// Mean 0 and deviation 1, by the polar method, which keeps every second value for the next call.
    double standardNormal();

    /// Does what RMULT does. In GPSS/H `seed` is a position in the sequence, and a negative position gives
    /// antithetic draws.
    void reseed(std::int64_t seed);

    [[nodiscard]] Generator generator() const { return generator_; }
    /// Of a stream of GPSS/H: how far along the one sequence it stands.
    [[nodiscard]] std::int64_t position() const { return static_cast<std::int64_t>(state_[Position]); }
    /// Equal for streams that will give equal numbers.
    [[nodiscard]] std::uint64_t fingerprint() const;

private:
    static constexpr std::uint64_t kModulus = 2147483647;
    static constexpr std::uint64_t kWorldMultiplier = 397204094;
    static constexpr std::uint64_t kGpssHMultiplier = 742938285;
    static constexpr std::int32_t kMillion = 1000000;
    static constexpr std::int64_t kStepRange = 1 << 24; ///< One step of World's generator gives three bytes.
    /// How the two Lehmer generators use the words of `state_`. Lehmer is the generator's own state. Pool
    /// holds the random bits that have not been used yet, and PoolBits counts them.
    enum Word : std::uint8_t { Lehmer, Pool, PoolBits, Position = Pool };

    /// The modulus is 2^31 - 1, so the high bits fold onto the low ones and no division is needed.
    static constexpr std::uint64_t multiply(std::uint64_t x, std::uint64_t y) {
        const std::uint64_t product = x * y;
        const std::uint64_t folded = (product & kModulus) + (product >> 31);
        return folded >= kModulus ? folded - kModulus : folded;
    }

    /// The next 8, 16 or 24 bits.
    std::uint32_t worldBytes(std::uint64_t bits) {
        if (state_[PoolBits] < bits) {
            state_[Lehmer] = multiply(state_[Lehmer], kWorldMultiplier);
            state_[Pool] |= (state_[Lehmer] & (kStepRange - 1)) << state_[PoolBits];
            state_[PoolBits] += 24;
        }
        const auto value = static_cast<std::uint32_t>(state_[Pool] & ((1U << bits) - 1));
        state_[Pool] >>= bits;
        state_[PoolBits] -= bits;
        return value;
    }

    /// One attempt of below(1000000). It takes exactly the three bytes that one step of the generator gives,
    /// so the number of bits in the pool does not change.
    std::int32_t worldTwentyBits() {
        state_[Lehmer] = multiply(state_[Lehmer], kWorldMultiplier);
        const std::uint64_t pool = state_[Pool] | (state_[Lehmer] & (kStepRange - 1)) << state_[PoolBits];
        state_[Pool] = pool >> 24;
        return static_cast<std::int32_t>(pool & 0xFFFFF);
    }

    /// A faster form of below(1000000).
    std::int32_t worldMillionths() {
        for (;;) {
            if (const std::int32_t value = worldTwentyBits(); value < kMillion) [[likely]]
                return value;
        }
    }

    std::uint64_t modernBits() {
        auto& [a, b, c, d] = state_;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        const std::uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    double gpssHUniform();
    std::int64_t belowInGeneral(std::int64_t n);

    std::array<std::uint64_t, 4> state_{};
    std::uint64_t identity_ = 0; ///< Mixes the number and the replication into a seed; 0 leaves it alone.
    double spareNormal_ = 0;
    Generator generator_;
    bool hasSpareNormal_ = false;
    bool antithetic_ = false;
};

} // namespace gpss
