#include "engine/analysis/room_checks.h"

#include "engine/analysis/stations.h"

#include <cmath>

namespace gpss {
namespace {

/// 1 if the attribute rises as its entity fills, -1 if it falls, and 0 if it tells something else.
int fullnessSign(const Expression& value) {
    if (value.form != Expression::Form::Attribute || value.children.empty())
        return 0;
    for (const Sna sna : {Sna::Q, Sna::S, Sna::F, Sna::Ch, Sna::Sf}) {
        if (value.sna == sna)
            return 1;
    }
    return value.sna == Sna::R || value.sna == Sna::Snf || value.sna == Sna::Fnu ? -1 : 0;
}

/// Whether the TEST is true when the value on the given side is the higher. Nothing if that is unclear.
std::optional<bool> holdsWhenHigh(Condition condition, bool isOnLeft, std::optional<double> limit) {
    if (condition == Condition::G || condition == Condition::Ge)
        return isOnLeft;
    if (condition == Condition::L || condition == Condition::Le)
        return !isOnLeft;
    return limit ? std::optional((condition == Condition::E) == (*limit > 0)) : std::nullopt;
}

/// The least content that the TEST takes for full.
double placesOf(Condition condition, bool isOnLeft, double limit) {
    if (condition == Condition::E || condition == Condition::Ne)
        return std::max(1.0, limit);
    const bool limitIsFull = (condition == Condition::L || condition == Condition::Ge) == isOnLeft;
    return limitIsFull ? std::ceil(limit) : std::floor(limit) + 1;
}

/// Notes the entity that the TEST reads, and tells whether the TEST is true when that entity is full.
std::optional<bool> readFullnessTest(const Constants& constants, const Statement& test, RoomCheck& check) {
    const bool isOnLeft = fullnessSign(test.operand(0)) != 0;
    const Expression& level = test.operand(isOnLeft ? 0 : 1);
    const Expression& limit = test.operand(isOnLeft ? 1 : 0);
    const auto value = constants.valueOf(limit);
    const auto whenHigh = holdsWhenHigh(test.condition, isOnLeft, value);
    if (fullnessSign(level) == 0 || fullnessSign(limit) != 0 || !whenHigh)
        return std::nullopt;
    check.kind = infoOf(level.sna).kind;
    check.key = constants.keyOf(level.children.front());
    if (value && (level.sna == Sna::Q || level.sna == Sna::Ch))
        check.places = placesOf(test.condition, isOnLeft, *value);
    return *whenHigh == (fullnessSign(level) > 0);
}

} // namespace

std::optional<RoomCheck> roomCheckAt(const ModelAnalysis& analysis, int index) {
    const FlowGraph& flow = analysis.flow;
    const Statement& block = flow.block(index);
    const std::vector<Edge>& edges = flow.edgesFrom(index);
    if (edges.size() != 2 || edges[0].to == edges[1].to || std::max(edges[0].to, edges[1].to) >= flow.size())
        return std::nullopt;
    if (block.verb == Verb::Transfer) {
        const Statement& first = flow.block(edges[0].to);
        const Pairing* taken = stationPairingOf(first);
        if (!block.operand(0).isWord("BOTH") || taken == nullptr)
            return std::nullopt;
        return RoomCheck{index, taken->kind, analysis.constants.keyOf(first.operand(0)), edges[0].to,
                         edges[1].to};
    }
    // The first edge of a TEST or a GATE is the way for a false condition.
    RoomCheck check{.block = index, .withRoom = edges[1].to, .whenFull = edges[0].to};
    std::optional<bool> holdsWhenFull;
    if (block.verb == Verb::Gate) {
        check.kind = block.kindOfOperand(0);
        check.key = analysis.constants.keyOf(block.operand(0));
        if (block.condition == Condition::U || block.condition == Condition::Sf)
            holdsWhenFull = true;
        else if (block.condition == Condition::Nu || block.condition == Condition::Snf)
            holdsWhenFull = false;
    } else if (block.verb == Verb::Test) {
        holdsWhenFull = readFullnessTest(analysis.constants, block, check);
    }
    if (holdsWhenFull == true)
        std::swap(check.withRoom, check.whenFull);
    return holdsWhenFull ? std::optional(check) : std::nullopt;
}

} // namespace gpss
