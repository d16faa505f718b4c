// Between two nodes a transaction may pass many decisions, and some of those part ways that meet again. To
// label an edge, a unit of flow is poured into the situation at its start and followed to the next moves.
// The text does not tell how a condition divides the flow, so that is done twice, with different guesses.
// Where both give an edge the same amount, the conditions do not matter, and the amount is its share.

#include "engine/analysis/network_branches.h"

#include "engine/source/number_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

struct Trickle {
    std::array<double, 2> amounts = {};
    std::vector<const Way*> choices = {}; ///< those that all of it has made, in their order

    void add(const Trickle& more) {
        if (amounts[0] == 0)
            choices = more.choices;
        std::erase_if(choices, [&](const Way* way) { return std::ranges::count(more.choices, way) == 0; });
        amounts[0] += more.amounts[0];
        amounts[1] += more.amounts[1];
    }
};

Trickle partOf(Trickle whole, const Situation& situation, std::size_t position) {
    const Way* way = situation.steps[position].way;
    if (way == nullptr || situation.steps.size() == 1)
        return whole;
    // The second guess halves from one way to the next, so it agrees with the first for none of them.
    const auto count = static_cast<int>(situation.steps.size());
    const double halving = std::ldexp(1.0, -1 - static_cast<int>(position)) / (1 - std::ldexp(1.0, -count));
    whole.amounts[0] *= way->share.value_or(1.0 / count);
    whole.amounts[1] *= way->share.value_or(halving);
    if (way->share != 1.0 && std::ranges::count(whole.choices, way) == 0)
        whole.choices.push_back(way);
    return whole;
}

std::map<Passage, Trickle> pourInto(const NetworkWalk& walk, int start) {
    constexpr int kMostSteps = 2000;
    constexpr double kNegligible = 1e-9;
    std::map<Passage, Trickle> arrived;
    std::map<int, Trickle> pending{{start, {{1, 1}}}};
    // The turn goes round the situations, so that a loop cannot keep the others waiting.
    int at = start;
    for (int count = 0; count < kMostSteps && !pending.empty(); ++count) {
        const auto turn = pending.upper_bound(at);
        const auto taken = pending.extract(turn != pending.end() ? turn : pending.begin());
        at = taken.key();
        const Situation& situation = walk.situations[at];
        for (std::size_t position = 0; position < situation.steps.size(); ++position) {
            const Situation::Step& step = situation.steps[position];
            const Trickle part = partOf(taken.mapped(), situation, position);
            if (!step.moves.isEmpty())
                arrived[step.moves.front()].add(part);
            else if (std::max(part.amounts[0], part.amounts[1]) > kNegligible)
                pending[step.to].add(part);
        }
    }
    return arrived;
}

Branch branchOf(const Trickle& trickle) {
    constexpr double kSame = 1e-6;
    constexpr int kDigits = 4;
    constexpr qsizetype kMostConditions = 2;
    const double amount = trickle.amounts[0];
    if (std::abs(amount - trickle.amounts[1]) <= kSame * amount)
        return amount > 1 - kSame ? Branch{} : Branch{figureText(amount, kDigits), amount};
    QStringList conditions;
    for (const Way* way : trickle.choices) {
        if (const QString text = way->share ? figureText(*way->share, kDigits) : way->condition;
            !text.isEmpty())
            conditions << text;
    }
    // Of a ladder of tests, the last rung tells the most.
    if (conditions.size() > kMostConditions)
        conditions = QStringList{"…", conditions.back()};
    return {conditions.join(", "), std::nullopt};
}

} // namespace

std::map<Passage, Branch> branchesOf(const NetworkWalk& walk) {
    // A server that is taken in several places may give one edge a different share in each.
    std::map<Passage, std::vector<Branch>> variants;
    std::map<int, std::size_t> startsIn;
    for (std::size_t start = 0; start < walk.situations.size(); ++start) {
        if (!walk.situations[start].hasJustMoved)
            continue;
        ++startsIn[walk.situations[start].where.node];
        const std::map<Passage, Trickle> arrived = pourInto(walk, static_cast<int>(start));
        for (const auto& [passage, trickle] : arrived)
            variants[passage].push_back(arrived.size() > 1 ? branchOf(trickle) : Branch());
    }
    constexpr qsizetype kMostVariants = 2;
    std::map<Passage, Branch> branches;
    for (const auto& [passage, all] : variants) {
        QStringList labels;
        for (const Branch& each : all)
            labels << each.label;
        labels.removeDuplicates();
        const bool holdsForAll = labels.size() == 1 && all.size() == startsIn[passage.from];
        if (!labels.contains(QString()) && labels.size() <= kMostVariants)
            branches[passage] = {labels.join(" / "), holdsForAll ? all.front().share : std::nullopt};
    }
    return branches;
}

} // namespace gpss
