#include "engine/debug/wait_notes.h"

#include "engine/runtime/conditions.h"
#include "engine/source/number_text.h"

namespace gpss {
namespace {

void addSortKey(WaitNotes& notes, Simulation& simulation, const TransactionRow& row) {
    const runtime::BlockState& link = simulation.state().blocks[row.currentBlock];
    if (link.verb != Verb::Link) // An EXECUTE or the console has linked it.
        return;
    notes.order = runtime::operandTextOf(*link.instruction, 1);
    if (link.operands[1].op == Op::Keyword)
        return;
    if (const std::optional<double> key = simulation.steadyValue(link.operands[1], row.reader))
        notes.clauses.push_back(say("wait", "%1 = %2").arg(notes.order).arg(runtime::valueText(*key)));
}

Message awaitedRelatives(const Simulation& simulation, const TransactionRow& row) {
    const runtime::BlockState& block = simulation.state().blocks[row.waitsFor.number];
    if (block.verb == Verb::Match) {
        return say("wait", "family %1, awaits a relative at %2")
            .arg(row.assemblySet)
            .arg(runtime::operandTextOf(*block.instruction, 0));
    }
    return say("wait", "family %1, relatives missing: %2").arg(row.assemblySet).arg(row.wanted);
}

/// The textbook's scan leaves a refused transaction on the CEC, so no chain's title says what refused it.
Message refusalOnCurrentChain(Simulation& simulation, const TransactionRow& row) {
    if (row.waitsFor.kind == Kind::None)
        return say("wait", "blocked");
    const runtime::BlockState& next = simulation.state().blocks[row.nextBlock];
    const std::string name = entityName(simulation, row.waitsFor);
    if (next.verb == Verb::Enter) {
        const Expr& amount = next.operands[1];
        if (const auto units = amount.isEmpty() ? 1.0 : simulation.steadyValue(amount, row.reader))
            return say("wait", "awaits %1, units wanted: %2")
                .arg(name)
                .arg(static_cast<std::int64_t>(*units));
    }
    return say("wait", "awaits %1").arg(name);
}

std::optional<Message> awaitedBy(Simulation& simulation, const TransactionRow& row) {
    switch (row.place) {
    case Place::Interrupt:
        if (simulation.state().transactions[row.reader].has(runtime::Flag::Suspended))
            return say("wait", "%1 left").arg(clockText(row.timeLeft));
        return say("wait", "stopped before block %1").arg(row.nextBlock);
    case Place::Delay:
        if (row.waitsFor.kind == Kind::Storage)
            return say("wait", "units wanted: %1").arg(row.wanted);
        break;
    case Place::Match: return awaitedRelatives(simulation, row);
    case Place::Retry: return simulation.awaitedCondition(row.reader);
    case Place::Current:
        if (row.isBlocked) {
            const std::optional<Message> condition = simulation.awaitedCondition(row.reader);
            return condition ? *condition : refusalOnCurrentChain(simulation, row);
        }
        break;
    case Place::Nowhere:
    case Place::Future:
    case Place::Pending:
    case Place::User: break;
    }
    return std::nullopt;
}

} // namespace

WaitNotes waitNotesOf(Simulation& simulation, const TransactionRow& row) {
    WaitNotes notes;
    if (row.place == Place::User)
        addSortKey(notes, simulation, row);
    if (std::optional<Message> awaited = awaitedBy(simulation, row))
        notes.clauses.push_back(std::move(*awaited));
    for (const ChainRef& chain : guestChains(simulation, row)) {
        Message clause = chain.place == Place::Interrupt ? say("wait", "also on the interrupt chain of %1")
                                                         : say("wait", "also on the retry chain of %1");
        notes.clauses.push_back(std::move(clause).arg(ownerName(simulation, chain.owner)));
    }
    return notes;
}

} // namespace gpss
