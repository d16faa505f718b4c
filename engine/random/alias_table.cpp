#include "engine/random/alias_table.h"

#include <numeric>

namespace gpss {

AliasTable AliasTable::ofPoints(std::span<const double> cumulative) {
    std::vector<double> probabilities(cumulative.size());
    std::adjacent_difference(cumulative.begin(), cumulative.end(), probabilities.begin());
    return AliasTable(probabilities);
}

AliasTable AliasTable::ofSegments(std::span<const double> cumulative) {
    // The last point begins no segment, but keeps a slot whose probability is 0. Its x is taken to be 1,
    // because the textbooks' exponential function ends at .9998.
    std::vector<double> probabilities(cumulative.size());
    for (std::size_t i = 0; i + 1 < cumulative.size(); ++i)
        probabilities[i] = (i + 2 == cumulative.size() ? 1 : cumulative[i + 1]) - cumulative[i];
    return AliasTable(probabilities);
}

// Any other order of steps or comparisons gives the same distribution, but not GPSS World's numbers.
AliasTable::AliasTable(const std::vector<double>& probabilities) : slots_(probabilities.size()) {
    std::vector<std::size_t> lacking;
    std::vector<std::size_t> ample;
    for (std::size_t i = slots_.size(); i-- > 0;) {
        slots_[i] = {probabilities[i] * static_cast<double>(slots_.size()), i};
        (slots_[i].share > 1 ? ample : lacking).push_back(i);
    }
    while (!lacking.empty() && !ample.empty()) {
        Slot& taker = slots_[lacking.back()];
        const std::size_t giver = ample.back();
        lacking.pop_back();
        ample.pop_back();
        taker.alias = giver;
        slots_[giver].share += taker.share - 1;
        (slots_[giver].share < 1 ? lacking : ample).push_back(giver);
    }
}

} // namespace gpss
