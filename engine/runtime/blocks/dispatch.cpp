#include "engine/runtime/blocks/dispatch.h"

#include "engine/runtime/blocks/facility_blocks.h"
#include "engine/runtime/blocks/family_blocks.h"
#include "engine/runtime/blocks/file_blocks.h"
#include "engine/runtime/blocks/flow_blocks.h"
#include "engine/runtime/blocks/group_blocks.h"
#include "engine/runtime/blocks/queue_blocks.h"
#include "engine/runtime/blocks/short_cuts.h"
#include "engine/runtime/blocks/storage_blocks.h"
#include "engine/runtime/blocks/time_blocks.h"
#include "engine/runtime/blocks/user_chain_blocks.h"
#include "engine/runtime/blocks/value_blocks.h"
#include "engine/runtime/state/faults.h"

namespace gpss::runtime {
namespace {

/// These count as work (see state/work.h), which the commonest blocks do not.
GPSS_APART Result attemptRarerBlock(const Attempt& a) {
    State& s = a.s;
    spend(s, cost::kCall);
    switch (a.block.verb) {
    case Verb::Adopt: return adopt(a);
    case Verb::Alter: return alterGroup(a);
    case Verb::Assemble: return assemble(a);
    case Verb::Blet: return letInBlock(a);
    case Verb::Buffer: return buffer(a);
    case Verb::Count:
    case Verb::Select: return search(a);
    case Verb::Displace: return displaceOther(a);
    case Verb::Examine: return examineGroup(a);
    case Verb::Execute: return execute(a);
    case Verb::Favail: return makeFacilityAvailable(a);
    case Verb::Funavail: return makeFacilityUnavailable(a);
    case Verb::Gate: return gate(a);
    case Verb::Gather: return gather(a);
    case Verb::Index: return addToParameter(a);
    case Verb::Integration: return switchIntegration(a);
    case Verb::Join: return joinGroup(a);
    case Verb::Link: return link(a);
    case Verb::Logic: return setSwitch(a);
    case Verb::Mark: return mark(a);
    case Verb::Match: return match(a);
    case Verb::Msavevalue: return saveElement(a);
    case Verb::Plus: return evaluatePlus(a);
    case Verb::Preempt: return preempt(a);
    case Verb::Print: return print(a);
    case Verb::Remove: return removeFromGroup(a);
    case Verb::Savail: return setStorageAvailability(a, true);
    case Verb::Savevalue: return saveValue(a);
    case Verb::Scan: return scanGroup(a);
    case Verb::Split: return split(a);
    case Verb::Sunavail: return setStorageAvailability(a, false);
    case Verb::Tabulate: return tabulate(a);
    case Verb::Trace: return setTracing(a, true);
    case Verb::Unlink: return unlink(a);
    case Verb::Untrace: return setTracing(a, false);
    case Verb::Open:
    case Verb::Close:
    case Verb::Read:
    case Verb::Write:
    case Verb::Seek: return useDataStream(a);
    case Verb::Bputpic:
        enter(a);
        putPicture(s, a.instruction());
        return Result::Go;
    case Verb::Bgetlist: enter(a); return getList(s, a.instruction()) ? Result::Go : jumpTo(a, a[1]);
    case Verb::Brmult:
        enter(a);
        reseedStreams(s, a.instruction());
        return Result::Go;
        // There is no default, so a block without an action does not compile. The first of the verbs below
        // have their cases in `performAction`, and the others are commands. END also stands after the last
        // block.
        // clang-format off
    case Verb::Generate: case Verb::Advance: case Verb::Terminate: case Verb::Seize: case Verb::Release:
    case Verb::Return: case Verb::Enter: case Verb::Leave: case Verb::Queue: case Verb::Depart:
    case Verb::Transfer: case Verb::Test: case Verb::Assign: case Verb::Priority: case Verb::Loop:
    case Verb::Bvariable: case Verb::Clear: case Verb::Conduct: case Verb::Continue: case Verb::Equ:
    case Verb::Exit: case Verb::Function: case Verb::Fvariable: case Verb::Halt: case Verb::Include:
    case Verb::Initial: case Verb::Integrate: case Verb::Matrix: case Verb::Qtable: case Verb::Report:
    case Verb::Reset: case Verb::Rmult: case Verb::Show: case Verb::Start: case Verb::Step: case Verb::Stop:
    case Verb::Storage: case Verb::Table: case Verb::Variable: case Verb::Simulate: case Verb::Procedure:
    case Verb::Experiment: case Verb::Reallocate: case Verb::Job: case Verb::End: case Verb::Integer:
    case Verb::Real: case Verb::Char: case Verb::Vchar: case Verb::Let: case Verb::Do: case Verb::Enddo:
    case Verb::If: case Verb::Elseif: case Verb::Else: case Verb::Endif: case Verb::Goto: case Verb::Here:
    case Verb::Filedef: case Verb::Getlist: case Verb::Putpic: case Verb::Startmacro: case Verb::Endmacro:
    case Verb::Macro: case Verb::Opercol:
        // clang-format on
        break;
    }
    s.attempted = a.x.block;
    fail(say("past-last-block",
             "The transaction has run past the last block.\nEnd the model with TERMINATE."));
}

} // namespace

Result performAction(const Attempt& a) {
    switch (a.block.verb) {
    case Verb::Generate: return generate(a);
    case Verb::Advance: return advance(a);
    case Verb::Terminate: return terminate(a);
    case Verb::Seize: return seize(a);
    case Verb::Release:
    case Verb::Return: return release(a);
    case Verb::Enter: return enterStorage(a);
    case Verb::Leave: return leaveStorage(a);
    case Verb::Queue: return joinQueue(a);
    case Verb::Depart: return departQueue(a);
    case Verb::Transfer: return transfer(a);
    case Verb::Test: return test(a);
    case Verb::Assign: return assign(a);
    case Verb::Priority: return setPriority(a);
    case Verb::Loop: return loop(a);
    default: return attemptRarerBlock(a);
    }
}

void installBlock(State& s, int at, const Instruction& instruction) {
    BlockState& block = s.blocks[at];
    block.instruction = &instruction;
    block.operands = instruction.operands.data();
    block.verb = instruction.verb;
    block.number = at;
    block.timesDrawn = 0;
    planShortCut(s, block);
    s.needsGeneralLoop |= instruction.verb == Verb::Trace || instruction.verb == Verb::Execute;
    s.blockEntities[at].number = at;
    s.blockEntities[at].name = instruction.label;
}

} // namespace gpss::runtime
