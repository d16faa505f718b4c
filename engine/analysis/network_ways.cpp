#include "engine/analysis/network_ways.h"

#include "engine/analysis/network_labels.h"

#include <algorithm>

namespace gpss {

Ways::Ways(const ModelAnalysis& analysis)
    : analysis_(analysis), flow_(analysis.flow), from_(size()), successors_(size()), predecessors_(size()),
      isComputed_(size()) {
    for (int index = 0; index < size(); ++index) {
        keys_.push_back(analysis.constants.keyOf(block(index).operand(0)));
        if (block(index).verb == Verb::Unlink)
            unlinks_.push_back(index);
    }
    for (int index = 0; index < size(); ++index) {
        addWaysOutOf(index);
        if (block(index).verb == Verb::Link)
            addWaysOffChain(index);
        // Each of these would stop the run with an error.
        std::erase_if(from_[index], [this](const Way& way) {
            return way.to >= size() || block(way.to).verb == Verb::Generate || way.share == 0.0;
        });
        for (const Way& way : from_[index]) {
            successors_[index].push_back(way.to);
            predecessors_[way.to].push_back(index);
        }
    }
}

void Ways::addWaysOutOf(int index) {
    const Statement& source = block(index);
    for (const BlockExit& way : flow_.exitsOf(index)) {
        if (way.movesOthers)
            continue;
        isComputed_[index] = isComputed_[index] || (way.isComputed && !flow_.endsSubroutine(source));
        const std::vector<double> shares = sharesOf(analysis_, source, way);
        for (std::size_t target = 0; target < way.targets.size(); ++target) {
            Way& added = from_[index].emplace_back(Way{way.targets[target]});
            if (shares.size() == way.targets.size()) {
                added.share = shares[target];
            } else if (!callsSubroutine(source)) {
                added.share = std::nullopt;
                added.condition = conditionOf(source, way);
                added.isCopy = source.verb == Verb::Split;
            }
        }
    }
}

void Ways::addWaysOffChain(int link) {
    std::vector<Way>& ways = from_[link];
    for (const int unlink : unlinks_) {
        for (const BlockExit& way :
             mayBeSame(link, unlink) ? flow_.exitsOf(unlink) : std::vector<BlockExit>()) {
            if (!way.movesOthers)
                continue;
            isComputed_[link] = isComputed_[link] || way.isComputed;
            for (const int to : way.targets) {
                if (std::ranges::find(ways, to, &Way::to) == ways.end())
                    ways.push_back({to, std::nullopt, way.address});
            }
        }
    }
    if (ways.size() == 1)
        ways = {{ways.front().to}};
}

bool Ways::mayBeSame(int first, int second) const {
    return keyOf(first) == keyOf(second) || keyOf(first).isEmpty() || keyOf(second).isEmpty();
}

bool Ways::takesTime(int index) const {
    const Statement& source = block(index);
    return source.verb == Verb::Advance && !source.operand(0).isEmpty() &&
           analysis_.constants.valueOf(source.operand(0)) != 0.0;
}

std::set<int> Ways::after(int start, const std::function<bool(int)>& stops) const {
    const auto ownWays = [this](int index) {
        std::vector<int> onward;
        for (const Way& way : from_[index]) {
            if (!way.isCopy)
                onward.push_back(way.to);
        }
        return onward;
    };
    return blocksReachedFrom(ownWays(start),
                             [&](int index) { return stops(index) ? std::vector<int>() : ownWays(index); });
}

std::set<int> Ways::reachedFrom(std::vector<int> starts) const {
    return blocksReachedFrom(std::move(starts), [this](int index) { return successors_[index]; });
}

} // namespace gpss
