#include "engine/random/related_streams.h"

#include "engine/random/stream.h"

#include <algorithm>

namespace gpss {
namespace {

constexpr std::int64_t kSmallestUnrelatedProduct = 20;
constexpr std::int64_t kRmultOperands = 7;

/// GPSS World's generator keeps a seed modulo this.
constexpr std::int64_t kSeedModulus = 2147483647;

} // namespace

StreamSeeds::StreamSeeds(const StreamPlan& plan) : newSeeds_(plan.newSeeds) {
    for (const std::int64_t stream : plan.drawn)
        noteDrawn(stream);
}

std::int64_t StreamSeeds::seedOf(std::int64_t stream) const {
    if (const auto given = fromRmult_.find(stream); given != fromRmult_.end())
        return given->second % kSeedModulus;
    const auto replaced = newSeeds_.find(stream);
    return replaced != newSeeds_.end() ? replaced->second : stream % kSeedModulus;
}

void StreamSeeds::noteDrawn(std::int64_t stream) {
    drawn_.emplace(seedOf(stream), stream);
}

void StreamSeeds::noteRmult(std::int64_t stream, std::int64_t seed) {
    const bool isDrawn = drawn_.erase({seedOf(stream), stream}) != 0;
    fromRmult_[stream] = seed;
    if (isDrawn)
        noteDrawn(stream);
}

std::int64_t StreamSeeds::reseed(std::int64_t stream) {
    // The seed has eight digits and depends on the stream's number alone, unless it happens to be related.
    constexpr std::int64_t kSmallestSeed = 10'000'000;
    Stream source(Generator::Modern, stream);
    drawn_.erase({seedOf(stream), stream});
    do {
        newSeeds_[stream] = kSmallestSeed + source.below(9 * kSmallestSeed);
    } while (relatedPair(stream));
    noteDrawn(stream);
    return seedOf(stream);
}

std::optional<StreamPair> StreamSeeds::relatedPair(std::int64_t stream) const {
    const std::int64_t seed = seedOf(stream);
    std::int64_t lowest = 0;
    for (std::int64_t p = 1; p < kSmallestUnrelatedProduct && seed != 0; ++p) {
        for (std::int64_t q = 1; seed % p == 0 && p * q < kSmallestUnrelatedProduct; ++q) {
            const std::int64_t wanted = seed / p * q;
            auto other = drawn_.lower_bound({wanted, 0});
            if (other != drawn_.end() && other->second == stream)
                ++other;
            if (other != drawn_.end() && other->first == wanted && (lowest == 0 || other->second < lowest))
                lowest = other->second;
        }
    }
    if (lowest == 0)
        return std::nullopt;
    return StreamPair{std::min(stream, lowest), std::max(stream, lowest)};
}

std::string rmultFor(const NewSeeds& seeds) {
    if (seeds.empty() || seeds.rbegin()->first > kRmultOperands)
        return {};
    // All seven are written, because GPSS World reseeds the stream of an empty operand too.
    std::string line = "RMULT";
    for (std::int64_t stream = 1; stream <= kRmultOperands; ++stream) {
        const auto seed = seeds.find(stream);
        line += stream == 1 ? ' ' : ',';
        line += std::to_string(seed != seeds.end() ? seed->second : stream);
    }
    return line;
}

Message reseededNote(const StreamPair& pair, const NewSeeds& seeds) {
    std::string streams;
    std::string renumbering;
    for (const auto& [stream, seed] : seeds) {
        const std::string separator = streams.empty() ? "" : ", ";
        streams += separator + "RN" + std::to_string(stream);
        renumbering += separator + std::to_string(stream) + " → " + std::to_string(seed);
    }
    const std::string rmult = rmultFor(seeds);
    Message message =
        rmult.empty()
            ? say("related-streams",
                  "GPSS World's random streams %1 and %2 are related, which would bias the results, so a new "
                  "seed is given to %3\n"
                  "For the same random numbers in GPSS World, renumber the streams: %4. For GPSS World's own "
                  "figures here, add the line ;@generator world.")
            : say("related-streams",
                  "GPSS World's random streams %1 and %2 are related, which would bias the results, so a new "
                  "seed is given to %3\n"
                  "For the same random numbers in GPSS World, put %4 at the top of the model. For GPSS "
                  "World's own figures here, add the line ;@generator world.");
    return std::move(message)
        .arg(pair.lower)
        .arg(pair.higher)
        .arg(streams)
        .arg(rmult.empty() ? renumbering : rmult);
}

Message reseededLateNote(const StreamPair& pair, std::int64_t stream) {
    return say("related-streams", "GPSS World's random streams %1 and %2 are related, which would bias the "
                                  "results, so stream %3 "
                                  "goes on from a new seed\n"
                                  "For GPSS World's own figures, add the line ;@generator world.")
        .arg(pair.lower)
        .arg(pair.higher)
        .arg(stream);
}

Message keptSeedsWarning(const StreamPair& pair, const std::string& cure) {
    return say("related-streams", "GPSS World's random streams %1 and %2 are related, which biases the "
                                  "results; a file of GPSS World keeps its seeds, so that it still gives its "
                                  "old reports\nFor unrelated streams, put %3 at the top of the model.")
        .arg(pair.lower)
        .arg(pair.higher)
        .arg(cure);
}

Message rmultSeedsWarning(const StreamPair& pair, const StreamSeeds& seeds) {
    return say("related-streams",
               "random streams %1 and %2 are related, because their seeds %3 and %4 are in a small ratio; "
               "this biases the results\n"
               "Give RMULT large seeds that have nothing in common, such as 40961 and 731113.")
        .arg(pair.lower)
        .arg(pair.higher)
        .arg(seeds.seedOf(pair.lower))
        .arg(seeds.seedOf(pair.higher));
}

} // namespace gpss
