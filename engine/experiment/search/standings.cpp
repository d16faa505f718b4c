#include "engine/experiment/search/standings.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <tuple>

namespace gpss {
namespace {

constexpr double kLeadersCaution = 1.5;

/// Orders the points of a plateau by no factor, so that the search wanders over all of it.
std::uint32_t scrambled(int point) {
    return static_cast<std::uint32_t>(point) * 2'654'435'761U;
}

} // namespace

Standings::Standings(const Ledger& ledger, int depth) : depth_(depth) {
    std::vector<Entry> entries;
    for (const auto& [point, record] : ledger) {
        if (record.hasFailed || record.depth() < depth)
            continue;
        Entry& entry = entries.emplace_back(Entry{point, &record, {}});
        for (std::size_t figure = 0; figure < record.trials.front().size(); ++figure)
            entry.means.push_back(sampleOf(record.first(depth), figure).mean);
    }
    if (entries.empty())
        return;
    std::vector<std::vector<const Entry*>> rankings{ranked(entries, 0)};
    measureNoise(rankings.front());
    if (noise_.size() > 1) {
        rankings.insert(rankings.begin(), ranked(entries, kLeadersCaution));
        rankings.push_back(ranked(entries, -kLeadersCaution));
    }
    leader_ = *rankings.front().front();
    std::vector<bool> isPlaced(entries.size());
    for (std::size_t place = 0; place < entries.size(); ++place) {
        for (const std::vector<const Entry*>& ranking : rankings) {
            if (const std::ptrdiff_t index = ranking[place] - entries.data(); !isPlaced[index]) {
                isPlaced[index] = true;
                order_.push_back(ranking[place]->point);
            }
        }
    }
}

Standings::Merit Standings::meritOf(const std::vector<double>& means, double caution) const {
    Merit merit{.cost = means.front()};
    for (std::size_t figure = 1; figure < means.size(); ++figure) {
        const double margin = noise_.empty() ? 0 : caution * noise_[figure] / std::sqrt(depth_);
        merit.violation += std::max(0.0, means[figure] + margin);
    }
    if (std::isinf(merit.cost))
        merit.violation = merit.cost;
    return merit;
}

std::vector<const Standings::Entry*> Standings::ranked(const std::vector<Entry>& entries,
                                                       double caution) const {
    std::vector<std::tuple<double, double, std::uint32_t, const Entry*>> keys;
    keys.reserve(entries.size());
    for (const Entry& entry : entries) {
        const Merit merit = meritOf(entry.means, caution);
        keys.emplace_back(merit.violation, merit.cost, scrambled(entry.point), &entry);
    }
    std::ranges::sort(keys);
    std::vector<const Entry*> ranking;
    ranking.reserve(keys.size());
    for (const auto& key : keys)
        ranking.push_back(std::get<const Entry*>(key));
    return ranking;
}

// Noise differs widely over a grid, as between an idle and an overloaded queue. Only that of the best points
// matters.
void Standings::measureNoise(const std::vector<const Entry*>& ranking) {
    constexpr std::size_t kBestPoints = 12;
    for (std::size_t figure = 0; depth_ > 1 && figure < ranking.front()->means.size(); ++figure) {
        PooledVariance own;
        PooledVariance paired;
        for (std::size_t place = 0; place < std::min(kBestPoints, ranking.size()); ++place) {
            const std::span<const Trial> trials = ranking[place]->record->first(depth_);
            own.add(sampleOf(trials, figure));
            if (place > 0)
                paired.add(differenceOf(trials, ranking[place - 1]->record->trials, figure));
        }
        noise_.push_back(std::sqrt(own.value()));
        pairedNoise_.push_back(std::sqrt(paired.freedom > 0 ? paired.value() / 2 : own.value()));
    }
}

bool Standings::hasChance(const PointRecord& record) const {
    constexpr double kBenefitOfDoubt = 2.5;
    if (record.hasFailed || pairedNoise_.empty())
        return !record.hasFailed;
    std::vector<double> hoped;
    for (std::size_t figure = 0; figure < leader_.means.size(); ++figure) {
        const FigureSample gap = differenceOf(record.first(depth_), leader_.record->trials, figure);
        if (gap.count == 0 || std::isinf(leader_.means[figure]))
            return true;
        hoped.push_back(leader_.means[figure] + gap.mean -
                        kBenefitOfDoubt * pairedNoise_[figure] / std::sqrt(gap.count));
    }
    return meritOf(hoped, 0) < meritOf(leader_.means, kLeadersCaution);
}

} // namespace gpss
