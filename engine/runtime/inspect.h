#pragma once

// Functions that look at a simulation, and return copies of what they find. The statistics of the entities
// are in the report.

#include "engine/runtime/simulation.h"

namespace gpss {

struct TransactionRow {
    std::int64_t number = 0;
    int priority = 0;
    int currentBlock = 0; ///< 0 until it has entered its GENERATE
    int nextBlock = 0;
    double moveTime = 0; ///< on the FEC
    double markTime = 0;
    std::int64_t assemblySet = 0;
    Place place = Place::Nowhere;
    bool isBlocked = false; ///< its last attempt was refused
    EntityRef waitsFor;     ///< what refused it, or whose chain it is on
};

struct ParameterRow {
    std::int64_t number = 0;
    std::string name; ///< empty if it has only a number
    Datum value;
};

struct TransactionDetails {
    TransactionRow row;
    std::vector<ParameterRow> parameters;
    std::vector<EntityRef> holds; ///< facilities that it owns, queues and groups that it is in
    std::vector<EntityRef> preemptedAt;
    std::vector<std::int64_t> relatives; ///< the first hundred others of its assembly set
};

/// Identifies a chain. The CEC, the FEC and the clock's retry chain have no owner.
struct ChainRef {
    Place place = Place::Current;
    EntityRef owner;

    friend bool operator==(const ChainRef&, const ChainRef&) = default;
};

struct ChainSize {
    ChainRef chain;
    std::size_t size = 0;
};

struct BlockRow {
    Verb verb = Verb::Simulate;
    std::string label;
    std::string text; ///< verb and operands, as typed
    Span span;
    std::uint64_t entries = 0;
    std::int64_t current = 0;
    EntityRef entity; ///< the entity in operand A, if that is fixed and has been created
};

std::size_t chainSize(const Simulation& simulation, const ChainRef& chain);
/// Up to `count` members in chain order, from position `first`. The CEC includes the active transaction.
std::vector<TransactionRow> chainRows(const Simulation& simulation, const ChainRef& chain, std::size_t first,
                                      std::size_t count);
/// Every chain that has a member, apart from the CEC and the FEC.
std::vector<ChainSize> otherChains(const Simulation& simulation);

/// The transaction that is moving, or else the one that moved last if it still exists.
std::optional<TransactionRow> activeTransaction(const Simulation& simulation);
/// The time at the head of the FEC.
std::optional<double> nextEventTime(const Simulation& simulation);
std::size_t liveTransactions(const Simulation& simulation);
std::optional<TransactionDetails> transactionDetails(const Simulation& simulation, std::int64_t number);

/// The owner's number, or 0.
std::int64_t facilityOwner(const Simulation& simulation, std::int64_t facility);

std::size_t blockCount(const Simulation& simulation);
/// `number` counts from 1.
BlockRow blockRow(const Simulation& simulation, int number);

/// The entity's name in upper case, or else its number.
std::string entityName(const Simulation& simulation, const EntityRef& entity);

} // namespace gpss
