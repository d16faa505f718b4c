#include "engine/report/losses.h"

#include <algorithm>
#include <map>

namespace gpss {
namespace {

/// A block that sends a transaction one way if an entity has room, and another way if it is full.
struct RoomCheck {
    int block = 0;
    Kind kind = Kind::None;
    QString key;
    int withRoom = 0;
    int whenFull = 0;
};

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

class LossFinder {
public:
    LossFinder(const ModelAnalysis& analysis, const ObservedFlow& flow, const Report& report)
        : graph_(analysis.flow), constants_(analysis.constants), flow_(flow), report_(report) {}

    std::vector<Loss> find() {
        for (int index = 0; index < flow_.size(); ++index) {
            const auto check = flow_.entriesOf(index) > 0 ? roomCheckAt(index) : std::nullopt;
            if (check && guardsItsEntity(*check) && leavesAtOnce(check->whenFull))
                checks_.push_back(*check);
        }
        std::vector<Loss> losses;
        for (const RoomCheck& check : checks_) {
            Loss loss{.refusals = {check.block}, .exit = check.whenFull};
            for (const int index : flow_.upstreamOf({check.block})) {
                // A copy is not an arrival, and a displaced transaction may come from anywhere.
                if (flow_.block(index).verb == Verb::Split || flow_.block(index).verb == Verb::Displace)
                    return {};
                if (flow_.block(index).verb == Verb::Generate)
                    loss.sources.insert(index);
            }
            join(std::move(loss), losses);
        }
        std::vector<Loss> counted;
        for (Loss& loss : losses) {
            if (count(loss))
                counted.push_back(std::move(loss));
        }
        return counted;
    }

private:
    [[nodiscard]] std::optional<RoomCheck> roomCheckAt(int index) const {
        const Statement& block = flow_.block(index);
        const std::vector<Edge>& edges = graph_.edgesFrom(index);
        if (edges.size() != 2 || edges[0].to == edges[1].to ||
            std::max(edges[0].to, edges[1].to) >= flow_.size())
            return std::nullopt;
        if (block.verb == Verb::Transfer) {
            const Pairing* taken = stationPairingOf(flow_.block(edges[0].to));
            if (!block.operand(0).isWord("BOTH") || taken == nullptr)
                return std::nullopt;
            return RoomCheck{index, taken->kind, flow_.keyOf(edges[0].to), edges[0].to, edges[1].to};
        }
        // The first edge of a TEST or a GATE is the way for a false condition.
        RoomCheck check{.block = index, .withRoom = edges[1].to, .whenFull = edges[0].to};
        std::optional<bool> holdsWhenFull;
        if (block.verb == Verb::Gate) {
            check.kind = block.kindOfOperand(0);
            check.key = flow_.keyOf(index);
            if (block.condition == Condition::U || block.condition == Condition::Sf)
                holdsWhenFull = true;
            else if (block.condition == Condition::Nu || block.condition == Condition::Snf)
                holdsWhenFull = false;
        } else if (block.verb == Verb::Test) {
            holdsWhenFull = readTest(block, check);
        }
        if (holdsWhenFull == true)
            std::swap(check.withRoom, check.whenFull);
        return holdsWhenFull ? std::optional(check) : std::nullopt;
    }

    /// Notes the entity that the TEST reads, and tells whether the TEST is true when that entity is full.
    std::optional<bool> readTest(const Statement& test, RoomCheck& check) const {
        const bool isOnLeft = fullnessSign(test.operand(0)) != 0;
        const Expression& level = test.operand(isOnLeft ? 0 : 1);
        const Expression& limit = test.operand(isOnLeft ? 1 : 0);
        const auto whenHigh = holdsWhenHigh(test.condition, isOnLeft, constants_.valueOf(limit));
        if (fullnessSign(level) == 0 || fullnessSign(limit) != 0 || !whenHigh)
            return std::nullopt;
        check.kind = infoOf(level.sna).kind;
        check.key = constants_.keyOf(level.children.front());
        return *whenHigh == (fullnessSign(level) > 0);
    }

    /// Whether a transaction that finds room goes on to use the entity, and to be served.
    [[nodiscard]] bool guardsItsEntity(const RoomCheck& check) const {
        bool usesEntity = false;
        bool isServed = false;
        std::set<int> seen;
        for (std::vector<int> pending{check.withRoom}; !pending.empty();) {
            const int index = pending.back();
            pending.pop_back();
            if (!seen.insert(index).second)
                continue;
            const Statement& block = flow_.block(index);
            const bool joins = leadsToService(block) || block.verb == Verb::Queue;
            isServed = isServed || leadsToService(block);
            usesEntity =
                usesEntity || ((joins || (isServed && block.verb == Verb::Depart)) &&
                               block.kindOfOperand(0) == check.kind && flow_.keyOf(index) == check.key);
            // A delay before any service, such as the walk to the till, does not end the search.
            if (block.verb != Verb::Advance || !isServed)
                std::ranges::copy(flow_.successorsOf(index), std::back_inserter(pending));
        }
        return usesEntity && isServed;
    }

    /// Whether the only way from this block leads to a TERMINATE, with no wait, delay or choice.
    [[nodiscard]] bool leavesAtOnce(int index) const {
        for (int step = 0; step < flow_.size() && index < flow_.size(); ++step) {
            const Statement& block = flow_.block(index);
            if (block.verb == Verb::Terminate)
                return true;
            const Flow flow = block.info().flow;
            if ((flow != Flow::GoesOn && flow != Flow::Computes && flow != Flow::Jumps) ||
                graph_.edgesFrom(index).size() != 1)
                return false;
            index = graph_.edgesFrom(index).front().to;
        }
        return false;
    }

    static void join(Loss loss, std::vector<Loss>& losses) {
        std::erase_if(losses, [&loss](const Loss& other) {
            if (std::ranges::none_of(other.sources, [&](int each) { return loss.sources.contains(each); }))
                return false;
            loss.sources.insert(other.sources.begin(), other.sources.end());
            loss.refusals.insert(other.refusals.begin(), other.refusals.end());
            loss.exit = other.exit;
            return true;
        });
        losses.push_back(std::move(loss));
    }

    /// Whether every transaction that has entered block `to` came from one of these blocks.
    [[nodiscard]] bool isFedOnlyBy(int to, const std::set<int>& blocks) const {
        return std::ranges::all_of(graph_.edgesInto(to), [&](const Edge& edge) {
            return blocks.contains(edge.from) || flow_.entriesOf(edge.from) == 0;
        });
    }

    /// Fills in the numbers. False if the counts do not give them.
    bool count(Loss& loss) const {
        std::map<int, std::set<int>> refusalsByExit;
        for (const RoomCheck& check : checks_) {
            if (loss.refusals.contains(check.block))
                refusalsByExit[check.whenFull].insert(check.block);
        }
        for (const auto& [exit, refusals] : refusalsByExit) {
            if (isFedOnlyBy(exit, refusals)) {
                loss.lost += flow_.entriesOf(exit);
                continue;
            }
            // Others share the way out, so the lost are those that did not go the other way. After a RESET
            // that count also holds the transactions that were in the block already.
            for (const int refusal : refusals) {
                const int withRoom = std::ranges::find(checks_, refusal, &RoomCheck::block)->withRoom;
                if (report_.startTime > 0 || !isFedOnlyBy(withRoom, {refusal}))
                    return false;
                loss.lost +=
                    flow_.entriesOf(refusal) - report_.blocks[refusal].current - flow_.entriesOf(withRoom);
            }
        }
        for (const int source : loss.sources)
            loss.arrivals += flow_.entriesOf(source);
        return loss.lost > 0 && loss.lost <= loss.arrivals;
    }

    const FlowGraph& graph_;
    const Constants& constants_;
    const ObservedFlow& flow_;
    const Report& report_;
    std::vector<RoomCheck> checks_;
};

} // namespace

std::vector<Loss> lossesOf(const ModelAnalysis& analysis, const ObservedFlow& flow, const Report& report) {
    return analysis.flow.isComplete() ? LossFinder(analysis, flow, report).find() : std::vector<Loss>();
}

} // namespace gpss
