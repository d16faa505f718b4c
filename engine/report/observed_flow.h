#pragma once

#include "engine/analysis/stations.h"
#include "engine/report/report.h"

#include <set>

namespace gpss {

/// What can happen to a transaction between a block that takes an entity and the blocks that give it back.
struct Holding {
    /// False if a transaction may end without giving the entity back, or if only a run can tell its way.
    bool isKnown = true;
    bool hasAdvance = false;
    std::set<int> waits; ///< the blocks on the way that can make a transaction wait
};

/// A model's flow together with the counts of one of its reports. Blocks count from 0, as in FlowGraph.
/// A block that no transaction has entered is left out of every way.
class ObservedFlow {
public:
    /// The report must list the blocks of this model. Both must outlive the object.
    ObservedFlow(const ModelAnalysis& analysis, const Report& report);

    [[nodiscard]] int size() const { return analysis_.flow.size(); }
    [[nodiscard]] const Statement& block(int index) const { return analysis_.flow.block(index); }
    [[nodiscard]] std::int64_t entriesOf(int index) const { return report_.blocks[index].entries; }
    /// The key of the entity that the block's operand A names; see Constants::keyOf.
    [[nodiscard]] QString keyOf(int index) const {
        return analysis_.constants.keyOf(block(index).operand(0));
    }
    /// The blocks to which a transaction in this block can go next.
    [[nodiscard]] const std::vector<int>& successorsOf(int index) const { return successors_[index]; }

    /// The blocks that may take the entity: those that name it, or else those that compute a number.
    [[nodiscard]] std::vector<int> takersOf(const Pairing& pairing, const ReportEntity& entity) const;
    [[nodiscard]] Holding holdingAfter(const Pairing& pairing, const std::vector<int>& takers) const;
    /// These blocks, and every block from which a transaction can come to them.
    [[nodiscard]] std::set<int> upstreamOf(const std::vector<int>& blocks) const;
    /// The most transactions that can ever come to these blocks. Nothing if there is no known limit.
    [[nodiscard]] std::optional<double> populationOf(const std::vector<int>& blocks) const;
    /// Whether the model chooses by its state between one of these blocks and a block that takes another
    /// station, as TRANSFER BOTH does.
    [[nodiscard]] bool hasAlternative(const std::vector<int>& takers) const;
    /// Whether the block draws random numbers, as far as its operands show.
    [[nodiscard]] bool isRandom(int index) const;

private:
    void addWaysOutOf(int index);
    void follow(const Pairing& pairing, int taker, Holding& holding) const;
    [[nodiscard]] bool mayBeSame(int first, int second) const;

    const ModelAnalysis& analysis_;
    const Report& report_;
    std::vector<std::vector<int>> successors_;
    std::vector<std::vector<int>> predecessors_;
    std::vector<bool> isComputed_; ///< whether only a run can tell where the block leads
};

/// Whether the block takes a station, or makes transactions wait on a user chain.
bool leadsToService(const Statement& block);

} // namespace gpss
