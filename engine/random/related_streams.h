#pragma once

// GPSS World seeds stream j with j, and multiplies the state by one constant at each step. So each state of
// stream 2 is twice that of stream 1, and long gaps between arrivals meet long services. Two streams are
// called related if a model draws from both and their seeds, in lowest terms p:q, have p·q under 20.

#include "engine/source/message.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gpss {

/// The code of every message about related streams.
inline constexpr std::string_view kRelatedStreamsCode = "related-streams";

/// New seeds, by the number of the stream.
using NewSeeds = std::map<std::int64_t, std::int64_t>;

/// Which streams a model's text draws from, and what a run must do about related streams.
struct StreamPlan {
    enum class Policy : std::uint8_t { Ignore, Warn, Reseed };

    Policy policy = Policy::Ignore;
    std::vector<std::int64_t> drawn; ///< A run finds the others as it computes their numbers.
    NewSeeds newSeeds;
    bool hasWarned = false; ///< The translation has warned, so the run need not.
};

struct StreamPair {
    std::int64_t lower = 0;
    std::int64_t higher = 0;
};

/// The seeds of a model's streams, and which of the streams it draws from.
class StreamSeeds {
public:
    StreamSeeds() = default;
    explicit StreamSeeds(const StreamPlan& plan);

    void noteDrawn(std::int64_t stream);
    /// A seed of 0 means that the seed is not known yet. Such a stream is related to no other.
    void noteRmult(std::int64_t stream, std::int64_t seed);
    /// Gives the stream a large seed that is related to no other, and returns it.
    std::int64_t reseed(std::int64_t stream);

    /// The pair made of this stream and the lowest-numbered related stream that the model draws from.
    [[nodiscard]] std::optional<StreamPair> relatedPair(std::int64_t stream) const;
    [[nodiscard]] std::int64_t seedOf(std::int64_t stream) const;
    [[nodiscard]] bool isSeededByRmult(std::int64_t stream) const { return fromRmult_.contains(stream); }
    [[nodiscard]] const NewSeeds& newSeeds() const { return newSeeds_; }

private:
    std::map<std::int64_t, std::int64_t> fromRmult_;
    NewSeeds newSeeds_;
    std::set<std::pair<std::int64_t, std::int64_t>> drawn_; ///< the seed, then the stream
};

/// The RMULT that gives these seeds and changes nothing else. Empty if a stream is past RMULT's seventh.
std::string rmultFor(const NewSeeds& seeds);

/// Says that streams were reseeded, and how to give GPSS World the same seeds.
Message reseededNote(const StreamPair& pair, const NewSeeds& seeds);
/// The same for a stream that had given numbers already, which no RMULT can repeat.
Message reseededLateNote(const StreamPair& pair, std::int64_t stream);
/// Warns that GPSS World's own seeds are related. `cure` is the line that would make the streams independent.
Message keptSeedsWarning(const StreamPair& pair, const std::string& cure);
Message rmultSeedsWarning(const StreamPair& pair, const StreamSeeds& seeds);

} // namespace gpss
