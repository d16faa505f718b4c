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
    double timeLeft = 0;    ///< of the ADVANCE in which it was interrupted
    /// The units that it wants on a storage's delay chain, or the relatives that an ASSEMBLE or GATHER lacks.
    std::int64_t wanted = 0;
    std::uint32_t reader = 0; ///< for Simulation::peek, until the run moves on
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

/// The owners of the two retry chains that belong to no entity.
inline constexpr EntityRef kClockOwner{Kind::None, 0};
inline constexpr EntityRef kTerminationOwner{Kind::None, 1};

/// Identifies a chain. The CEC and the FEC have no owner.
///
/// GPSS may put a transaction on several chains at once: on the retry chain of each entity that its condition
/// reads, and on the interrupt chain of each facility that it has lost. One chain is its home, and on the
/// others it is a guest. The home is the chain that it joined when it stopped; of several retry chains, that
/// of the entity that the condition read first.
struct ChainRef {
    Place place = Place::Current;
    EntityRef owner;
    bool omitsGuests = false; ///< only a retry chain or an interrupt chain has guests

    friend bool operator==(const ChainRef&, const ChainRef&) = default;
};

struct ChainSize {
    ChainRef chain;
    std::size_t size = 0;
};

/// Those of a block's transactions that are neither moving nor on the FEC.
struct BlockWaiters {
    std::int64_t waiting = 0;
    std::int64_t interrupted = 0;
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
/// The same without guests, so that each live transaction is on the CEC, on the FEC or on exactly one of
/// these. The chains of one owner stand together.
std::vector<ChainSize> waitingChains(const Simulation& simulation);
/// The chains on which a transaction is a guest.
std::vector<ChainRef> guestChains(const Simulation& simulation, const TransactionRow& row);

/// The transaction that is moving, or else the one that moved last if it still exists.
std::optional<TransactionRow> activeTransaction(const Simulation& simulation);
/// The time at the head of the FEC.
std::optional<double> nextEventTime(const Simulation& simulation);
/// Those that are on a chain.
std::size_t liveTransactions(const Simulation& simulation);
std::optional<TransactionDetails> transactionDetails(const Simulation& simulation, std::int64_t number);

/// The owner's number, or 0.
std::int64_t facilityOwner(const Simulation& simulation, std::int64_t facility);

std::size_t blockCount(const Simulation& simulation);
/// `number` counts from 1.
BlockRow blockRow(const Simulation& simulation, int number);
/// Block n is at n - 1. It looks at every transaction, so it returns nothing once a run has had very many.
std::vector<BlockWaiters> blockWaiters(const Simulation& simulation);

/// The entity's name in upper case, or else its number.
std::string entityName(const Simulation& simulation, const EntityRef& entity);
/// The same for the owner of a chain, which may also be a block with a label, the clock (C1) or the
/// termination counter (TG1).
std::string ownerName(const Simulation& simulation, const EntityRef& owner);

} // namespace gpss
