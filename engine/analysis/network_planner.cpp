#include "engine/analysis/network_planner.h"

#include "engine/analysis/loads.h"
#include "engine/analysis/network_guards.h"
#include "engine/analysis/network_labels.h"
#include "engine/language/statement_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

std::optional<std::int64_t> placesFrom(std::optional<double> value) {
    constexpr double kMostPlaces = 2147483646;
    if (!value || !(*value >= 1 && *value <= kMostPlaces))
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

class Planner {
public:
    using Action = BlockRole::Action;

    Planner(const ModelAnalysis& analysis, const Ways& ways)
        : analysis_(analysis), ways_(ways), lines_(waitingLinesOf(ways)),
          segments_(segmentsOf(analysis, ways, lines_)), guards_(analysis, ways) {}

    NetworkPlan make() {
        plan_.roles.resize(ways_.size());
        for (int index = 0; index < ways_.size(); ++index) {
            plan_.roles[index].verb = ways_.block(index).verb;
            planWait(index);
            planAction(index);
            plan_.roles[index].whenFull = guards_.exitWhenFull(index);
        }
        limitQueues();
        for (const Segment& segment : segments_) {
            for (const int failure : segment.failures)
                markBreakdown(segment, failure);
        }
        addLoads();
        plan_.otherSource = nodeWith(NodeKind::Source, "source");
        plan_.otherSink = nodeWith(NodeKind::Sink, "sink");
        return std::move(plan_);
    }

private:
    NetworkNode& picture(int node) { return plan_.nodes[node].picture; }
    [[nodiscard]] Kind kindAt(int index) const { return ways_.block(index).kindOfOperand(0); }
    [[nodiscard]] QString operandAt(int index) const { return operandTextsOf(ways_.block(index)).value(0); }

    [[nodiscard]] QString labelAt(int index) const {
        const Word& label = ways_.block(index).label;
        return analysis_.text.spellingOf(label.span, label.text);
    }

    int nodeWith(NodeKind kind, const QString& id) {
        const auto [found, isNew] = nodesById_.try_emplace(id, static_cast<int>(plan_.nodes.size()));
        if (isNew)
            plan_.nodes.push_back({{.kind = kind, .id = id}});
        return found->second;
    }

    /// The id of a block's own node: its label, or else its place among the unlabelled ones of that word.
    QString idAt(const QString& word, int index) {
        const QString& label = ways_.block(index).label.text;
        QString id = word + ':' + label;
        while (id.endsWith(':') || nodesById_.contains(id))
            id = word + ':' + QString::number(++counts_[word]);
        return id;
    }

    int ownNode(int index, NodeKind kind, Action action, const QString& law = {}) {
        const int node = nodeWith(kind, idAt(wordOf(kind), index));
        picture(node).name = labelAt(index);
        picture(node).law = law;
        addBlock(picture(node), ways_, index);
        plan_.roles[index].action = action;
        plan_.roles[index].node = node;
        return node;
    }

    /// Blocks that compute their entity alike mean one bank, unless one leads to the other: the stages of a
    /// line often use the same parameter, each for its own servers.
    QString entityIdAt(int index) {
        const QString word = QString::fromUtf8(nameOf(kindAt(index))).remove(' ') + ':';
        if (!ways_.keyOf(index).isEmpty())
            return word + ways_.keyOf(index);
        const QString id = word + operandAt(index).toUpper();
        std::vector<std::set<int>>& banks = banks_[id];
        auto bank =
            std::ranges::find_if(banks, [&](const std::set<int>& each) { return each.contains(index); });
        if (bank == banks.end()) {
            const std::set<int> later = ways_.reachedFrom({index});
            const std::set<int> earlier =
                blocksReachedFrom({index}, [this](int each) { return ways_.predecessorsOf(each); });
            bank = std::ranges::find_if(banks, [&](const std::set<int>& each) {
                return std::ranges::none_of(
                    each, [&](int other) { return (later.contains(other) || earlier.contains(other)); });
            });
            if (bank == banks.end())
                bank = banks.emplace(bank);
            bank->insert(index);
        }
        return bank == banks.begin() ? id : id + '/' + QString::number(bank - banks.begin() + 1);
    }

    int entityNode(int index, NodeKind kind, Action action) {
        const int node = nodeWith(kind, entityIdAt(index));
        NetworkNode& made = picture(node);
        if (made.entity == Kind::None) {
            made.entity = kindAt(index);
            made.name = operandAt(index);
            made.isBank = ways_.keyOf(index).isEmpty();
            plan_.nodes[node].key = ways_.keyOf(index).toStdString();
        }
        addBlock(made, ways_, index);
        plan_.roles[index].action = action;
        plan_.roles[index].kind = kindAt(index);
        plan_.roles[index].node = node;
        return node;
    }

    void planWait(int index) {
        const bool isChoice = triesExits(ways_.block(index));
        if (!isChoice && !mayRefuse(ways_.block(index)))
            return;
        const Statement& block = ways_.block(index);
        const bool isForStation = block.info().flow == Flow::Takes ||
                                  (block.verb == Verb::Gate && !ways_.keyOf(index).isEmpty() &&
                                   (kindAt(index) == Kind::Facility || kindAt(index) == Kind::Storage));
        BlockRole& role = plan_.roles[index];
        role.waitNode =
            nodeWith(NodeKind::Queue, isForStation ? "wait:" + entityIdAt(index) : idAt("wait", index));
        addBlock(picture(role.waitNode), ways_, index);
        role.expectsWait = isChoice
                               ? std::ranges::all_of(ways_.successorsOf(index),
                                                     [this](int to) { return mayRefuse(ways_.block(to)); })
                               : !guards_.isSureOfEntry(index) && !guards_.hasPlaceForAll(index);
    }

    void planAction(int index) {
        const Statement& block = ways_.block(index);
        switch (pairedAs(block.verb)) {
        case Verb::Generate: return planSource(index);
        case Verb::Terminate: return planSink(index);
        case Verb::Seize: return planFacility(index);
        case Verb::Enter: return planStorage(index);
        case Verb::Release:
        case Verb::Leave:
        case Verb::Depart:
            plan_.roles[index].action = leavesSomeUnits(index) ? Action::None : Action::Give;
            plan_.roles[index].kind = kindAt(index);
            break;
        case Verb::Queue:
            if (lines_.contains(index))
                entityNode(index, NodeKind::Queue, Action::Take);
            break;
        case Verb::Link: entityNode(index, NodeKind::Queue, Action::Link); break;
        case Verb::Advance:
            if (ways_.takesTime(index))
                ownNode(index, NodeKind::Delay, Action::Advance, lawOf(block));
            break;
        case Verb::Split: ownNode(index, NodeKind::Split, Action::Pass, operandAt(index)); break;
        case Verb::Assemble:
        case Verb::Gather: ownNode(index, NodeKind::Join, Action::Pass, operandAt(index)); break;
        case Verb::Match: ownNode(index, NodeKind::Join, Action::Pass); break;
        case Verb::Transfer:
        case Verb::Execute:
            if (ways_.isComputed(index))
                ownNode(index, NodeKind::Process, Action::Route, statementTextOf(block));
            break;
        default: break;
        }
    }

    /// Whether the block is a LEAVE that another LEAVE of the same storage always follows.
    [[nodiscard]] bool leavesSomeUnits(int index) const {
        if (ways_.block(index).verb != Verb::Leave || ways_.keyOf(index).isEmpty())
            return false;
        const auto is = [&](Verb verb, int other) {
            return ways_.block(other).verb == verb && ways_.keyOf(other) == ways_.keyOf(index);
        };
        const std::set<int> onward =
            ways_.after(index, [&](int other) { return is(Verb::Leave, other) || is(Verb::Enter, other); });
        return !onward.empty() && std::ranges::none_of(onward, [&](int other) {
            return other == index || is(Verb::Enter, other) || ways_.successorsOf(other).empty();
        });
    }

    void planSource(int index) {
        plan_.roles[index].action = Action::Arrive;
        if (!std::ranges::find(segments_, index, &Segment::source)->isShown)
            return;
        const Statement& block = ways_.block(index);
        const int node = ownNode(index, NodeKind::Source, Action::Arrive, lawOf(block));
        picture(node).capacity = placesFrom(analysis_.constants.valueOf(block.operand(3)));
    }

    /// A way out is usually labelled at its first block, which counts or tabulates those who take it.
    void planSink(int index) {
        const int node = ownNode(index, NodeKind::Sink, Action::Pass);
        for (int at = index; at > 0 && picture(node).name.isEmpty(); --at) {
            const Statement& before = ways_.block(at - 1);
            const bool onlyCounts = before.info().flow == Flow::Computes ||
                                    (before.verb == Verb::Queue && !lines_.contains(at - 1));
            if (!onlyCounts || ways_.predecessorsOf(at) != std::vector{at - 1})
                break;
            picture(node).name = labelAt(at - 1);
        }
    }

    void planFacility(int index) {
        const int node = entityNode(index, NodeKind::Server, Action::Take);
        if (!picture(node).isBank)
            picture(node).capacity = 1;
        const int interruptions = nodeWith(NodeKind::Queue, "interrupted:" + picture(node).id);
        plan_.nodes[node].interruptions = interruptions;
        picture(interruptions).interruptedAt = node;
        addBlock(picture(interruptions), ways_, index);
    }

    void planStorage(int index) {
        const int node = entityNode(index, NodeKind::Server, Action::Take);
        picture(node).capacity = placesFrom(analysis_.constants.capacityOf(ways_.keyOf(index)));
        const auto leaves = [&](int other) {
            return ways_.block(other).verb == Verb::Leave && ways_.mayBeSame(index, other);
        };
        const std::set<int> inside = ways_.after(index, leaves);
        plan_.roles[index].isHeld =
            std::ranges::any_of(inside, [&](int other) { return leaves(other) || ways_.isComputed(other); });
        const bool onlyWaits = plan_.roles[index].isHeld && std::ranges::none_of(inside, [this](int other) {
                                   return ways_.takesTime(other) || ways_.isComputed(other);
                               });
        picture(node).isWaitingRoom =
            onlyWaits && (picture(node).isWaitingRoom || picture(node).blocks.size() == 1);
    }

    void limitQueues() {
        for (NetworkPlan::Node& node : plan_.nodes) {
            const bool isLine = node.picture.entity == Kind::Queue || node.picture.entity == Kind::UserChain;
            if (isLine && !node.picture.isBank)
                node.picture.capacity = placesFrom(guards_.placesBefore(node.picture.blocks));
        }
    }

    void markBreakdown(const Segment& segment, int failure) {
        const Verb verb = ways_.block(failure).verb;
        const bool isTaken = ways_.block(failure).info().flow == Flow::Takes;
        const std::set<int> outage = ways_.after(failure, [&](int index) {
            const Verb end = pairedAs(ways_.block(index).verb);
            return isTaken ? end == Verb::Release || end == Verb::Leave
                           : end == (verb == Verb::Funavail ? Verb::Favail : Verb::Savail);
        });
        Breakdown breakdown;
        if (!segment.isShown)
            addLaw(breakdown.between, lawOf(ways_.block(segment.source)));
        for (const int index : segment.blocks) {
            if (ways_.takesTime(index) && (outage.contains(index) || !segment.isShown))
                addLaw(outage.contains(index) ? breakdown.repair : breakdown.between,
                       lawOf(ways_.block(index)));
            if (!segment.isShown || index == failure)
                breakdown.blocks.push_back(index + 1);
        }
        // A lone transaction that goes round starts its next failure only after the repair.
        if (ways_.block(segment.source).operand(0).isEmpty() && !breakdown.between.isEmpty() &&
            !breakdown.repair.isEmpty())
            breakdown.between += " + " + breakdown.repair;
        const std::string key = ways_.keyOf(failure).toStdString();
        const auto isOfKind = [&](const NetworkPlan::Node& node) {
            return node.picture.entity == kindAt(failure);
        };
        const bool hasNamesake = std::ranges::any_of(
            plan_.nodes, [&](const NetworkPlan::Node& node) { return isOfKind(node) && node.key == key; });
        for (NetworkPlan::Node& node : plan_.nodes) {
            std::vector<Breakdown>& marks = node.picture.breakdowns;
            if (isOfKind(node) && node.key == (hasNamesake ? key : std::string()) &&
                std::ranges::find(marks, breakdown) == marks.end())
                marks.push_back(breakdown);
        }
    }

    void addLoads() {
        Loads loads(analysis_);
        if (!loads.findRates())
            return;
        for (const Station& station : stationsOf(analysis_)) {
            const bool mayBeInBank = std::ranges::any_of(plan_.nodes, [&](const NetworkPlan::Node& node) {
                return node.picture.isBank && node.picture.entity == station.pairing.kind;
            });
            if (mayBeInBank || !loads.isExact(station) || !canBeFilled(station))
                continue;
            // A load leaves out the time under repair, so it would make an overloaded server look idle.
            if (NetworkNode& server = picture(plan_.roles[station.visits.front().block].node);
                server.breakdowns.empty())
                server.load = loads.loadOf(station);
        }
    }

    /// Customers who take 3 units each never use the last 2 of 5, so such a storage overflows at a load under
    /// 100 %.
    [[nodiscard]] bool canBeFilled(const Station& station) const {
        const auto unitsOf = [&](const Station::Visit& visit) {
            const auto& units = ways_.block(visit.block).operand(1);
            const bool isOne = station.pairing.kind != Kind::Storage || units.isEmpty();
            return isOne ? 1.0 : analysis_.constants.valueOf(units).value_or(0);
        };
        const double units = unitsOf(station.visits.front());
        return units >= 1 && std::fmod(station.capacity, units) == 0 &&
               std::ranges::all_of(station.visits,
                                   [&](const Station::Visit& visit) { return unitsOf(visit) == units; });
    }

    const ModelAnalysis& analysis_;
    const Ways& ways_;
    const std::set<int> lines_;
    const std::vector<Segment> segments_;
    const Guards guards_;
    NetworkPlan plan_;
    std::map<QString, int> nodesById_;
    std::map<QString, int> counts_;
    std::map<QString, std::vector<std::set<int>>> banks_;
};

} // namespace

NetworkPlan planOf(const ModelAnalysis& analysis, const Ways& ways) {
    return Planner(analysis, ways).make();
}

void addBlock(NetworkNode& node, const Ways& ways, int block) {
    const auto place = std::ranges::lower_bound(node.blocks, block + 1);
    if (place != node.blocks.end() && *place == block + 1)
        return;
    node.spans.insert(node.spans.begin() + (place - node.blocks.begin()), ways.block(block).span);
    node.blocks.insert(place, block + 1);
}

} // namespace gpss
