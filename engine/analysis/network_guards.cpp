#include "engine/analysis/network_guards.h"

#include <algorithm>

namespace gpss {
namespace {

bool selectsFreeStation(const Statement& block) {
    return block.verb == Verb::Select && hasExit(block) &&
           (block.condition == Condition::Nu || block.condition == Condition::Snf);
}

} // namespace

Guards::Guards(const ModelAnalysis& analysis, const Ways& ways) : analysis_(analysis), ways_(ways) {
    for (int index = 0; index < ways.size(); ++index)
        checks_.push_back(roomCheckAt(analysis, index));
}

std::vector<std::pair<int, int>> Guards::guardsOf(int index) const {
    std::vector<std::pair<int, int>> guards;
    blocksReachedFrom({index}, [&](int to) {
        std::vector<int> earlier;
        for (const int from : ways_.predecessorsOf(to)) {
            const Statement& block = ways_.block(from);
            const bool isGuard = checksEntityOf(from, index) || block.verb == Verb::Generate ||
                                 block.verb == Verb::Link || block.verb == Verb::Select ||
                                 ways_.takesTime(from) || block.info().flow == Flow::Takes ||
                                 (to == index && triesExits(ways_.block(from)));
            if (isGuard)
                guards.emplace_back(from, to);
            else
                earlier.push_back(from);
        }
        return earlier;
    });
    return guards;
}

bool Guards::checksEntityOf(int check, int index) const {
    return checks_[check] && checks_[check]->kind == ways_.block(index).kindOfOperand(0) &&
           checks_[check]->key == ways_.keyOf(index);
}

bool Guards::isSureOfEntry(int index) const {
    const auto guards = guardsOf(index);
    return !guards.empty() && std::ranges::all_of(guards, [&](const std::pair<int, int>& guard) {
        const auto [from, to] = guard;
        const Statement& block = ways_.block(from);
        if (block.verb == Verb::Link || (to == index && triesExits(ways_.block(from))))
            return true;
        if (block.verb == Verb::Select)
            return ways_.keyOf(index).isEmpty() && to == from + 1 && selectsFreeStation(block);
        return checksEntityOf(from, index) && checks_[from]->withRoom == to;
    });
}

bool Guards::hasPlaceForAll(int index) const {
    const std::optional<double> capacity = analysis_.constants.capacityOf(ways_.keyOf(index));
    if (ways_.block(index).verb != Verb::Enter || !ways_.block(index).operand(1).isEmpty() || !capacity)
        return false;
    const std::optional<double> population = populationAmong(
        analysis_, blocksReachedFrom({index}, [this](int each) { return ways_.predecessorsOf(each); }));
    return population && population <= capacity;
}

int Guards::exitWhenFull(int index) const {
    const std::vector<int>& exits = ways_.successorsOf(index);
    if (checks_[index])
        return isUsedAfter(*checks_[index]) ? checks_[index]->whenFull : -1;
    if (exits.size() < 2)
        return -1;
    if (selectsFreeStation(ways_.block(index)))
        return exits.front();
    const bool triesStations =
        triesExits(ways_.block(index)) && ways_.block(exits.front()).info().flow == Flow::Takes;
    return triesStations && !mayRefuse(ways_.block(exits.back())) ? exits.back() : -1;
}

bool Guards::isUsedAfter(const RoomCheck& check) const {
    return std::ranges::any_of(ways_.reachedFrom({check.withRoom}), [&](int index) {
        const Statement& block = ways_.block(index);
        return (block.info().flow == Flow::Takes || block.verb == Verb::Queue || block.verb == Verb::Link) &&
               checksEntityOf(check.block, index);
    });
}

std::optional<double> Guards::placesBefore(const std::vector<int>& numbers) const {
    std::set<std::optional<double>> limits;
    for (const int number : numbers) {
        for (const auto& [from, to] : guardsOf(number - 1)) {
            const bool isChecked = checksEntityOf(from, number - 1) && checks_[from]->withRoom == to;
            limits.insert(isChecked ? checks_[from]->places : std::nullopt);
        }
    }
    return limits.size() == 1 ? *limits.begin() : std::nullopt;
}

} // namespace gpss
