#include "engine/analysis/stations.h"

#include <algorithm>

namespace gpss {
namespace {

/// Adds up the mean times of the ADVANCE blocks from block `start` to the blocks that give the station back.
double holdingTime(const ModelAnalysis& analysis, const Station& station, int start) {
    constexpr int kMostSteps = 2000;
    constexpr double kNegligibleShare = 1e-12;
    const FlowGraph& flow = analysis.flow;
    double time = 0;
    bool isGivenBack = false;
    std::map<int, double> shares{{start + 1, 1.0}};
    for (int step = 0; step < kMostSteps && !shares.empty(); ++step) {
        const auto [index, share] = *shares.begin();
        shares.erase(shares.begin());
        if (index >= flow.size() || index == start || share < kNegligibleShare ||
            flow.block(index).verb == Verb::Generate)
            continue;
        const Statement& block = flow.block(index);
        if (pairedAs(block.verb) == station.pairing.give) {
            if (const QString key = analysis.constants.keyOf(block.operand(0));
                key == station.key || key.isEmpty()) {
                isGivenBack = true;
                continue;
            }
        }
        if (block.verb == Verb::Advance)
            time += share * std::max(0.0, analysis.constants.meanTimeOf(block).value_or(0));
        for (const Edge& edge : flow.edgesFrom(index)) {
            if (shareOf(edge) > 0)
                shares[edge.to] += share * shareOf(edge);
        }
    }
    return isGivenBack ? time : 0;
}

} // namespace

double shareOf(const Edge& edge) {
    if (edge.choice == Choice::Chance)
        return edge.probability;
    return edge.choice == Choice::Always ? 1 : 0;
}

const Pairing* stationPairingOf(const Statement& block) {
    if (block.info().flow != Flow::Takes)
        return nullptr;
    const auto found = std::ranges::find(kPairings, pairedAs(block.verb), &Pairing::take);
    return found == kPairings.end() ? nullptr : &*found;
}

std::vector<Station> stationsOf(const ModelAnalysis& analysis) {
    const Constants& constants = analysis.constants;
    std::vector<Station> stations;
    std::map<std::pair<Kind, QString>, std::size_t> positions;
    for (int index = 0; index < analysis.flow.size(); ++index) {
        const Statement& block = analysis.flow.block(index);
        const Pairing* pairing = stationPairingOf(block);
        const QString key = pairing != nullptr ? constants.keyOf(block.operand(0)) : QString();
        if (key.isEmpty())
            continue;
        double capacity = 1;
        double units = 1;
        if (pairing->kind == Kind::Storage) {
            const Statement* storage = constants.definitionOf(Kind::Storage, key);
            capacity = storage != nullptr ? constants.valueOf(storage->operand(0)).value_or(0) : 0;
            units = block.operand(1).isEmpty() ? 1 : constants.meanOf(block.operand(1)).value_or(0);
        }
        if (capacity < 1)
            continue;
        const auto [position, isNew] = positions.try_emplace({pairing->kind, key}, stations.size());
        if (isNew)
            stations.push_back({*pairing, key, capacity});
        Station& station = stations[position->second];
        station.visits.push_back({index, units * holdingTime(analysis, station, index)});
    }
    return stations;
}

} // namespace gpss
