#include "engine/report/observed_flow.h"

#include "engine/analysis/stream_checks.h"

#include <algorithm>

namespace gpss {
namespace {

bool canMakeWait(const Statement& block) {
    return mayRefuse(block) || triesExits(block) || block.verb == Verb::Link || block.verb == Verb::Gather ||
           block.verb == Verb::Match;
}

} // namespace

bool leadsToService(const Statement& block) {
    return block.info().flow == Flow::Takes || block.verb == Verb::Link;
}

ObservedFlow::ObservedFlow(const ModelAnalysis& analysis, const Report& report)
    : analysis_(analysis), report_(report), successors_(size()), predecessors_(size()), isComputed_(size()) {
    for (int index = 0; index < size(); ++index) {
        if (entriesOf(index) > 0)
            addWaysOutOf(index);
    }
}

void ObservedFlow::addWaysOutOf(int index) {
    const bool isUnlink = block(index).verb == Verb::Unlink;
    for (const BlockExit& way : analysis_.flow.exitsOf(index)) {
        // The transactions that UNLINK moves come from a LINK, and the displaced ones from a SEIZE.
        std::vector<int> origins;
        for (int other = 0; way.movesOthers && other < size(); ++other) {
            const Verb verb = pairedAs(block(other).verb);
            if (verb == (isUnlink ? Verb::Link : Verb::Seize) && mayBeSame(index, other))
                origins.push_back(other);
        }
        if (!way.movesOthers)
            origins = {index};
        const bool isUsualWay = isUnlink || !way.movesOthers;
        for (const int from : origins) {
            isComputed_[from] = isComputed_[from] || (isUsualWay && way.isComputed);
            for (const int to : way.targets) {
                if (to >= size() || entriesOf(to) == 0)
                    continue;
                predecessors_[to].push_back(from);
                if (isUsualWay)
                    successors_[from].push_back(to);
            }
        }
    }
}

bool ObservedFlow::mayBeSame(int first, int second) const {
    return keyOf(first) == keyOf(second) || keyOf(first).isEmpty() || keyOf(second).isEmpty();
}

std::vector<int> ObservedFlow::takersOf(const Pairing& pairing, const ReportEntity& entity) const {
    const QString name = QString::fromStdString(entity.name);
    const QString number = QString::number(entity.number);
    std::vector<int> naming;
    std::vector<int> computing;
    for (int index = 0; index < size(); ++index) {
        if (pairedAs(block(index).verb) != pairing.take || entriesOf(index) == 0)
            continue;
        if (const QString key = keyOf(index); key.isEmpty())
            computing.push_back(index);
        else if (key == name || key == number)
            naming.push_back(index);
    }
    // A computed number is seldom that of an entity which other blocks call by its name.
    if (naming.empty() || name.isEmpty())
        naming.insert(naming.end(), computing.begin(), computing.end());
    return naming;
}

Holding ObservedFlow::holdingAfter(const Pairing& pairing, const std::vector<int>& takers) const {
    Holding holding{.isKnown = !takers.empty()};
    for (const int taker : takers)
        follow(pairing, taker, holding);
    return holding;
}

void ObservedFlow::follow(const Pairing& pairing, int taker, Holding& holding) const {
    const auto namesSame = [&](int index) {
        const auto textOf = [this](int each) { return block(each).operands.front().text.toUpper(); };
        return keyOf(index) == keyOf(taker) && (!keyOf(taker).isEmpty() || textOf(index) == textOf(taker));
    };
    blocksReachedFrom(successors_[taker], [&](int index) -> std::vector<int> {
        const Statement& next = block(index);
        if (pairedAs(next.verb) == pairing.give && namesSame(index))
            return {};
        if (index == taker || isComputed_[index] || next.verb == Verb::Terminate ||
            next.verb == Verb::Assemble || next.verb == Verb::Execute) {
            holding.isKnown = false;
            return {};
        }
        if (next.verb == Verb::Advance && !next.operands.empty())
            holding.hasAdvance = holding.hasAdvance || analysis_.constants.meanTimeOf(next) != 0.0;
        if (canMakeWait(next))
            holding.waits.insert(index);
        return successors_[index];
    });
}

std::set<int> ObservedFlow::upstreamOf(const std::vector<int>& blocks) const {
    return blocksReachedFrom(blocks, [this](int index) { return predecessors_[index]; });
}

std::optional<double> ObservedFlow::populationOf(const std::vector<int>& blocks) const {
    // RESET clears the count of a GENERATE that has finished, so every source counts here, entered or not.
    const FlowGraph& flow = analysis_.flow;
    const std::set<int> upstream = blocksReachedFrom(blocks, [&](int index) {
        std::vector<int> origins = predecessors_[index];
        for (const Edge& edge : flow.edgesInto(index))
            origins.push_back(edge.from);
        return origins;
    });
    return populationAmong(analysis_, upstream);
}

bool ObservedFlow::hasAlternative(const std::vector<int>& takers) const {
    const auto isPassedAtOnce = [this](int index) {
        return block(index).verb != Verb::Advance && block(index).info().flow != Flow::Takes;
    };
    const auto decides = [this](int index) {
        return std::ranges::count(analysis_.flow.edgesFrom(index), Choice::Condition, &Edge::choice) > 1;
    };
    std::vector<int> before;
    for (const int taker : takers) {
        if (keyOf(taker).isEmpty())
            return true;
        std::ranges::copy(predecessors_[taker], std::back_inserter(before));
    }
    std::vector<int> decisions;
    blocksReachedFrom(before, [&](int index) {
        if (decides(index))
            decisions.push_back(index);
        return isPassedAtOnce(index) ? predecessors_[index] : std::vector<int>();
    });
    const std::set<int> reached = blocksReachedFrom(decisions, [&](int index) {
        return block(index).info().flow != Flow::Takes ? successors_[index] : std::vector<int>();
    });
    return std::ranges::any_of(reached, [&](int index) {
        return block(index).info().flow == Flow::Takes && std::ranges::count(takers, index) == 0;
    });
}

bool ObservedFlow::isRandom(int index) const {
    const Statement& source = block(index);
    const Constants& constants = analysis_.constants;
    const auto draws = [&](const Expression& part) {
        if (!part.isAttribute(Sna::Fn) || part.children.empty())
            return isDraw(part);
        const Statement* function = constants.definitionOf(Kind::Function, constants.keyOf(part.children[0]));
        return function != nullptr && isDraw(function->operand(0));
    };
    const bool isTimed = source.verb == Verb::Generate || source.verb == Verb::Advance;
    return (isTimed && constants.valueOf(source.operand(1)).value_or(0) > 0) ||
           std::ranges::count(analysis_.flow.edgesFrom(index), Choice::Chance, &Edge::choice) > 0 ||
           std::ranges::any_of(source.operands,
                               [&](const Operand& each) { return hasPart(each.value, draws); });
}

} // namespace gpss
