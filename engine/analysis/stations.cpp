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

/// Reads the blocks in their order, as the form of a SoleStation lists them.
class SoleStationReader {
public:
    SoleStationReader(const ModelAnalysis& analysis, std::function<double(const Expression&)> valueOf)
        : valueOf_(std::move(valueOf)) {
        for (const Statement* block : analysis.model.blocks())
            if (block->verb != Verb::Tabulate && block->verb != Verb::Mark)
                blocks_.push_back(block);
    }

    std::optional<SoleStation> read() {
        while (next_ < blocks_.size()) {
            // GENERATE and TERMINATE alone are a timer, and a lone TERMINATE takes those who are turned away.
            const Statement* generate = take(Verb::Generate);
            if (take(Verb::Terminate) != nullptr)
                continue;
            if (generate == nullptr || station_.arrivals != nullptr || !readStation())
                return {};
            station_.arrivals = generate;
        }
        return station_.arrivals != nullptr ? std::optional(station_) : std::nullopt;
    }

private:
    std::function<double(const Expression&)> valueOf_;
    std::vector<const Statement*> blocks_;
    std::size_t next_ = 0;
    SoleStation station_;

    const Statement* take(Verb verb) {
        return next_ < blocks_.size() && blocks_[next_]->verb == verb ? blocks_[next_++] : nullptr;
    }

    /// The entity of which a block takes or gives one unit, or else an empty string.
    [[nodiscard]] QString entityOf(const Statement* block) const {
        const bool movesOne =
            block != nullptr && (block->operand(1).isEmpty() || valueOf_(block->operand(1)) == 1);
        return movesOne ? entityWord(block->operand(0)) : QString();
    }

    bool readStation() {
        const Statement* test = take(Verb::Test);
        const Statement* gate = test != nullptr ? nullptr : take(Verb::Gate);
        const Statement* queue = take(Verb::Queue);
        const Pairing* pairing = next_ < blocks_.size() ? stationPairingOf(*blocks_[next_]) : nullptr;
        if (pairing == nullptr)
            return false;
        station_.queue = entityOf(queue);
        station_.kind = pairing->kind;
        station_.server = entityOf(take(pairing->take));
        // With no queue, those who wait would stand in the GENERATE and hold up the arrivals.
        const bool waitsAside =
            queue == nullptr ? gate != nullptr
                             : !station_.queue.isEmpty() && entityOf(take(Verb::Depart)) == station_.queue;
        station_.service = take(Verb::Advance);
        return waitsAside && station_.service != nullptr && !station_.server.isEmpty() &&
               entityOf(take(pairing->give)) == station_.server && take(Verb::Terminate) != nullptr &&
               (gate == nullptr || readGate(*gate)) && (test == nullptr || readTest(*test));
    }

    /// The GATE must turn away those who find no free server.
    bool readGate(const Statement& gate) {
        station_.places = 0;
        return gate.condition == (station_.kind == Kind::Storage ? Condition::Snf : Condition::Nu) &&
               entityWord(gate.operand(0)) == station_.server && leadsOut(gate.operand(1));
    }

    /// The TEST must turn away those who find the queue full.
    bool readTest(const Statement& test) {
        const Expression& length = test.operand(0);
        if ((test.condition != Condition::L && test.condition != Condition::Le) ||
            !length.isAttribute(Sna::Q) || length.children.size() != 1 ||
            entityWord(length.children[0]) != station_.queue || !leadsOut(test.operand(2)))
            return false;
        station_.places = valueOf_(test.operand(1)) + (test.condition == Condition::Le ? 1 : 0);
        return *station_.places >= 1;
    }

    [[nodiscard]] bool leadsOut(const Expression& target) const {
        return target.isName() && std::ranges::any_of(blocks_, [&](const Statement* block) {
                   return block->verb == Verb::Terminate && block->label.text == target.text;
               });
    }
};

} // namespace

std::optional<SoleStation> soleStationOf(const ModelAnalysis& analysis,
                                         const std::function<double(const Expression&)>& valueOf) {
    return SoleStationReader(analysis, valueOf).read();
}

std::optional<double> populationAmong(const ModelAnalysis& analysis, const std::set<int>& blocks) {
    double population = 0;
    for (const int index : blocks) {
        const Statement& source = analysis.flow.block(index);
        if (source.verb == Verb::Split)
            return std::nullopt;
        if (source.verb != Verb::Generate)
            continue;
        const double limit = analysis.constants.valueOf(source.operand(3)).value_or(0);
        if (limit <= 0)
            return std::nullopt;
        population += limit;
    }
    return population > 0 ? std::optional(population) : std::nullopt;
}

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
            capacity = constants.capacityOf(key).value_or(0);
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
