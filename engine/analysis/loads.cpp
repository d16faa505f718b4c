#include "engine/analysis/loads.h"

#include <algorithm>

namespace gpss {
namespace {

/// Whether the statement can pull transactions out of blocks, or begins another model.
bool upsetsRates(const Statement& block) {
    return block.verb == Verb::Displace || (block.verb == Verb::Preempt && !block.operand(2).isEmpty()) ||
           (block.verb == Verb::Funavail && block.operands.size() > 1) || block.verb == Verb::Job;
}

bool hasKnownShare(const Edge& edge) {
    return edge.choice == Choice::Always || edge.choice == Choice::Chance;
}

} // namespace

Loads::Loads(const ModelAnalysis& analysis) : analysis_(analysis), flow_(analysis.flow) {
    for (int index = 0; index < flow_.size(); ++index) {
        const Statement& block = flow_.block(index);
        const bool isEndless = block.verb == Verb::Generate && block.operand(3).isEmpty();
        const double interval = isEndless ? analysis.constants.meanTimeOf(block).value_or(0) : 0;
        arrivals_.push_back(interval > 0 ? 1 / interval : 0);
        const Flow flow = block.info().flow;
        passes_.push_back(flow == Flow::Tests || flow == Flow::MayKeep || flow == Flow::Executes ? 0 : 1);
    }
}

bool Loads::findRates() {
    constexpr int kMostSweeps = 300;
    constexpr double kSettled = 1e-8;
    if (std::ranges::any_of(analysis_.model.statements, upsetsRates))
        return false;
    rates_.assign(flow_.size(), 0);
    for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
        bool isSettled = true;
        for (int index = 0; index < flow_.size(); ++index) {
            const double rate = rateInto(index);
            isSettled = isSettled && rate - rates_[index] <= rate * kSettled;
            rates_[index] = rate;
        }
        if (isSettled)
            return true;
    }
    return false;
}

double Loads::rateInto(int index) const {
    if (flow_.block(index).verb == Verb::Generate)
        return arrivals_[index];
    double rate = 0;
    for (const Edge& edge : flow_.edgesInto(index))
        rate += rates_[edge.from] * passes_[edge.from] * shareOf(edge);
    return rate;
}

double Loads::loadOf(const Station& station) const {
    double busy = 0;
    for (const auto& [index, work] : station.visits)
        busy += rates_[index] * work;
    return busy / station.capacity;
}

void Loads::limitThroughput(const Station& station) {
    const double load = loadOf(station);
    for (const Station::Visit& visit : station.visits)
        passes_[visit.block] = 1 / load;
}

bool Loads::isExact(const Station& station) const {
    return flow_.isComplete() && loadOf(station) > 0 && isFedExactly(station) && isHeldExactly(station);
}

bool Loads::isFedExactly(const Station& station) const {
    std::vector<int> takers;
    takers.reserve(station.visits.size());
    for (const Station::Visit& visit : station.visits)
        takers.push_back(visit.block);
    bool isKnown = true;
    blocksReachedFrom(takers, [&](int index) {
        std::vector<int> origins;
        if (flow_.block(index).verb == Verb::Generate) {
            isKnown = isKnown && arrivals_[index] > 0;
            return origins;
        }
        for (const Edge& edge : flow_.edgesInto(index)) {
            isKnown = isKnown && hasKnownShare(edge) && passes_[edge.from] > 0;
            origins.push_back(edge.from);
        }
        return origins;
    });
    return isKnown;
}

bool Loads::isHeldExactly(const Station& station) const {
    const Constants& constants = analysis_.constants;
    std::vector<int> starts;
    bool isKnown = true;
    for (const Station::Visit& visit : station.visits) {
        starts.push_back(visit.block + 1);
        isKnown = isKnown && visit.work > 0;
    }
    blocksReachedFrom(starts, [&](int index) {
        std::vector<int> onward;
        if (index >= flow_.size())
            return onward;
        const Statement& block = flow_.block(index);
        if (pairedAs(block.verb) == station.pairing.give && constants.keyOf(block.operand(0)) == station.key)
            return onward;
        const Flow flow = block.info().flow;
        isKnown = isKnown && (block.verb == Verb::Advance
                                  ? constants.meanTimeOf(block).has_value()
                                  : flow == Flow::GoesOn || flow == Flow::Computes || flow == Flow::Jumps);
        for (const Edge& edge : flow_.edgesFrom(index)) {
            isKnown = isKnown && hasKnownShare(edge);
            onward.push_back(edge.to);
        }
        return onward;
    });
    return isKnown;
}

} // namespace gpss
