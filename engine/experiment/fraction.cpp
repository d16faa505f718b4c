#include "engine/experiment/fraction.h"

#include "engine/source/message_text.h"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <utility>

namespace gpss {
namespace {

/// The first factors, the basic ones, run through all their combinations. Each of the others is a product of
/// some of them, and its generator has a bit for each of those.
using Generators = std::vector<unsigned>;

/// How many products of each length are the same at all points. Effects that make up such a product together
/// are aliased, so the fewer short ones, the better the design (minimum aberration).
std::vector<int> wordLengthsOf(const Generators& generators) {
    std::vector<int> counts(kMaxFractionFactors + 1);
    unsigned basics = 0;
    // Gray's code goes through all sets of generators, adding or dropping one at a time.
    for (unsigned step = 1; step < 1U << generators.size(); ++step) {
        basics ^= generators[std::countr_zero(step)];
        ++counts[std::popcount(basics) + std::popcount(step ^ (step >> 1U))];
    }
    return counts;
}

/// Takes, as far as they last, the products that no fewer than `resolution` - 1 factors make up.
Generators generatorsOfResolution(int basics, int count, int resolution) {
    std::vector<int> factorsNeeded(1U << basics);
    for (unsigned product = 0; product < factorsNeeded.size(); ++product)
        factorsNeeded[product] = std::popcount(product);
    Generators generators;
    for (unsigned product = 0; product < factorsNeeded.size() && std::ssize(generators) < count; ++product) {
        if (factorsNeeded[product] < resolution - 1)
            continue;
        generators.push_back(product);
        for (unsigned other = 0; other < factorsNeeded.size(); ++other)
            factorsNeeded[other] = std::min(factorsNeeded[other], factorsNeeded[other ^ product] + 1);
    }
    return generators;
}

Generators chooseGenerators(int basics, int count) {
    constexpr int kMostFactorsToRefine = 12;
    Generators best;
    for (int resolution = basics + 1; std::ssize(best) < count; --resolution)
        best = generatorsOfResolution(basics, count, resolution);
    for (bool hasImproved = basics + count <= kMostFactorsToRefine; std::exchange(hasImproved, false);) {
        std::vector<int> lengths = wordLengthsOf(best);
        for (std::size_t changed = 0; changed < best.size(); ++changed) {
            Generators other = best;
            for (other[changed] = 1; other[changed] < 1U << basics; ++other[changed]) {
                if (std::vector<int> found = wordLengthsOf(other); found < lengths) {
                    lengths = std::move(found);
                    best = other;
                    hasImproved = true;
                }
            }
        }
    }
    return best;
}

struct Fraction {
    std::vector<std::size_t> varied;
    int basics;

    explicit Fraction(const Experiment& experiment)
        : varied(experiment.variedFactors()),
          basics(static_cast<int>(varied.size()) - experiment.design.halvings) {}

    /// Every run asks for its point's values, so the generators are chosen only once.
    [[nodiscard]] const Generators& generators() const {
        static std::mutex mutex;
        static std::map<std::pair<int, int>, Generators> known;
        const std::scoped_lock lock(mutex);
        const int count = static_cast<int>(varied.size()) - basics;
        Generators& found = known[{basics, count}];
        if (found.empty())
            found = chooseGenerators(basics, count);
        return found;
    }
};

} // namespace

void checkFraction(const Experiment& experiment) {
    const Fraction fraction(experiment);
    for (const std::size_t factor : fraction.varied) {
        if (const Factor& given = experiment.factors[factor]; given.values.size() != 2) {
            throw ExperimentError{say("experiment",
                                      "A fractional design takes two values of each factor, and %1 "
                                      "has %2.\nGive it a low value and a high one.")
                                      .arg(given.name)
                                      .arg(given.values.size())};
        }
    }
    const auto factors = static_cast<int>(fraction.varied.size());
    if (factors < 3 || factors > kMaxFractionFactors) {
        throw ExperimentError{
            say("experiment",
                "A fractional design takes from 3 to %1 factors with two values, and there are %2.")
                .arg(kMaxFractionFactors)
                .arg(factors)};
    }
    // It takes a point for each factor, and one for the mean.
    const int most = factors - static_cast<int>(std::bit_width(static_cast<unsigned>(factors)));
    if (experiment.design.halvings < 1 || experiment.design.halvings > most) {
        throw ExperimentError{say("experiment",
                                  "fraction:%1 halves the full design that many times, and leaves too "
                                  "few points to tell %2 factors apart.\nWrite fraction:1 for a half, "
                                  "and at most fraction:%3.")
                                  .arg(experiment.design.halvings)
                                  .arg(factors)
                                  .arg(most)};
    }
}

int fractionSize(const Experiment& experiment) {
    return 1 << Fraction(experiment).basics;
}

std::vector<double> fractionValuesAt(const Experiment& experiment, int point) {
    const Fraction fraction(experiment);
    const Generators& generators = fraction.generators();
    std::vector<double> values;
    values.reserve(experiment.factors.size());
    for (const Factor& factor : experiment.factors)
        values.push_back(factor.values.front());
    unsigned lowBasics = 0;
    for (int at = 0; at < std::ssize(fraction.varied); ++at) {
        const std::vector<double>& levels = experiment.factors[fraction.varied[at]].values;
        const auto [low, high] = std::ranges::minmax(levels);
        double& value = values[fraction.varied[at]];
        if (at < fraction.basics) {
            value = levels[(point >> (fraction.basics - 1 - at)) & 1];
            lowBasics |= value == low ? 1U << at : 0;
        } else {
            value = std::popcount(lowBasics & generators[at - fraction.basics]) % 2 == 0 ? high : low;
        }
    }
    return values;
}

QString fractionText(const Experiment& experiment) {
    const Fraction fraction(experiment);
    const auto nameAt = [&](qsizetype at) { return experiment.factors[fraction.varied[at]].name; };
    QStringList equations;
    for (const unsigned generator : fraction.generators()) {
        QStringList names;
        for (int basic = 0; basic < fraction.basics; ++basic)
            if (((generator >> basic) & 1U) != 0)
                names << nameAt(basic);
        equations << nameAt(fraction.basics + equations.size()) + " = " + names.join('*');
    }
    const std::vector<int> lengths = wordLengthsOf(fraction.generators());
    return causeOf(
        say("experiment", "The design is a 2^(%1-%2) fraction of resolution %3. Its generators: %4.")
            .arg(fraction.varied.size())
            .arg(experiment.design.halvings)
            .arg(std::ranges::find_if(lengths, [](int count) { return count > 0; }) - lengths.begin())
            .arg(equations.join(", ")));
}

} // namespace gpss
