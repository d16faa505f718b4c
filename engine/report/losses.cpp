#include "engine/report/losses.h"

#include "engine/analysis/room_checks.h"

#include <algorithm>
#include <map>

namespace gpss {
namespace {

class LossFinder {
public:
    LossFinder(const ModelAnalysis& analysis, const ObservedFlow& flow, const Report& report)
        : analysis_(analysis), graph_(analysis.flow), flow_(flow), report_(report) {}

    std::vector<Loss> find() {
        for (int index = 0; index < flow_.size(); ++index) {
            const auto check = flow_.entriesOf(index) > 0 ? roomCheckAt(analysis_, index) : std::nullopt;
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

    const ModelAnalysis& analysis_;
    const FlowGraph& graph_;
    const ObservedFlow& flow_;
    const Report& report_;
    std::vector<RoomCheck> checks_;
};

} // namespace

std::vector<Loss> lossesOf(const ModelAnalysis& analysis, const ObservedFlow& flow, const Report& report) {
    return analysis.flow.isComplete() ? LossFinder(analysis, flow, report).find() : std::vector<Loss>();
}

} // namespace gpss
