#include "ui/session/snapshot.h"

#include "engine/debug/statements.h"
#include "engine/driver/collect_report.h"

namespace gpss::ui {
namespace {

void learnName(Frame& frame, const Simulation& simulation, const EntityRef& entity) {
    if (entity.kind != Kind::None && !frame.names.contains({entity.kind, entity.number}))
        frame.names[{entity.kind, entity.number}] = entityName(simulation, entity);
}

void addWindow(Frame& frame, const Debugger& debugger, const Session::RowRange& range) {
    const std::size_t end = std::min(frame.sizeOf(range.chain), range.first + range.count);
    std::size_t first = range.first;
    while (first < end && frame.rowAt(range.chain, first) != nullptr)
        ++first;
    if (first >= end)
        return;
    const Simulation& simulation = debugger.simulation();
    ChainWindow window{range.chain, first, chainRows(simulation, range.chain, first, end - first)};
    for (const TransactionRow& row : window.rows) {
        learnName(frame, simulation, row.waitsFor);
        window.notes.push_back(debugger.waitNotes(row));
    }
    frame.windows.push_back(std::move(window));
}

void describeChains(Frame& frame, const Debugger& debugger, const Interests& interests) {
    const Simulation& simulation = debugger.simulation();
    const ChainRef current{Place::Current, {}};
    const ChainRef future{Place::Future, {}};
    frame.currentSize = chainSize(simulation, current);
    frame.futureSize = chainSize(simulation, future);
    frame.otherChains = otherChains(simulation);
    frame.waitingChains = waitingChains(simulation);
    frame.blockWaiters = blockWaiters(simulation);
    addWindow(frame, debugger, {current, 0, Frame::kHeadRows});
    addWindow(frame, debugger, {future, 0, Frame::kHeadRows});
    for (const std::vector<ChainSize>* chains : {&frame.waitingChains, &frame.otherChains}) {
        for (std::size_t index = 0; index < chains->size(); ++index) {
            const ChainRef& chain = (*chains)[index].chain;
            learnName(frame, simulation, chain.owner);
            if (index < Frame::kChainsWithHeads)
                addWindow(frame, debugger, {chain, 0, Frame::kHeadRows});
        }
    }
    for (const Session::RowRange& range : interests.ranges)
        addWindow(frame, debugger, range);
}

void describeSelection(Frame& frame, const Simulation& simulation, std::int64_t transaction) {
    frame.inspection.transaction = transaction;
    if (transaction != 0)
        frame.inspection.details = transactionDetails(simulation, transaction);
    if (const auto& details = frame.inspection.details) {
        learnName(frame, simulation, details->row.waitsFor);
        for (const auto* entities : {&details->holds, &details->preemptedAt}) {
            for (const EntityRef& entity : *entities)
                learnName(frame, simulation, entity);
        }
    }
}

} // namespace

void describeState(Frame& frame, const Debugger& debugger, const Interests& interests) {
    const Simulation& simulation = debugger.simulation();
    frame.error = debugger.rest() == Stop::Failed ? simulation.error() : std::nullopt;
    frame.dialect = simulation.dialect();
    frame.scheduler = simulation.scheduler();
    frame.clock = simulation.clock();
    frame.phase = simulation.phase();
    frame.terminationCount = simulation.terminationCount();
    frame.moment = debugger.moment();
    frame.statement = debugger.exactMoment().statement;
    frame.nextStatement = debugger.nextStatement();
    frame.furthest = debugger.furthest();
    frame.progress = simulation.progress();

    frame.active = activeTransaction(simulation);
    frame.liveTransactions = liveTransactions(simulation);
    for (int block = 1; block <= static_cast<int>(blockCount(simulation)); ++block)
        frame.blocks.push_back(blockRow(simulation, block));
    frame.report = std::make_shared<const Report>(collectReport(simulation, kLiveReport));
    describeChains(frame, debugger, interests);
    describeSelection(frame, simulation, interests.transaction);

    for (const std::string& expression : interests.watches)
        frame.watches.push_back(debugger.watch(expression));
    frame.namedValues = namedValues(simulation);
    frame.calls = callsUnderWay(simulation);
    frame.breakpointProblems = debugger.breakpointProblems();
    frame.series = debugger.series();
}

void describePast(Frame& frame, Debugger& debugger, const Interests& interests) {
    if (interests.transaction != 0)
        frame.inspection.path = debugger.pathOf(interests.transaction);
    frame.sentences = debugger.sentences();
    frame.events = debugger.events();
    frame.phaseRows = debugger.phaseRows();
    frame.stayHistory = debugger.stayHistory();
    for (const StepEvent& event : frame.events)
        learnName(frame, debugger.simulation(), event.entity);
}

} // namespace gpss::ui
