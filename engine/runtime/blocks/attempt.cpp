#include "engine/runtime/blocks/attempt.h"

#include "engine/runtime/blocks/watcher.h"
#include "engine/runtime/state/faults.h"

#include <fmt/format.h>

namespace gpss::runtime {
namespace {

void trace(State& s, const Transaction& x, int block) {
    const Instruction& instruction = *s.blocks[block].instruction;
    spend(s, cost::kLine);
    s.host->print(fmt::format("TRACE  clock {}  transaction {}  block {}  {}", shortNumber(s.clock), x.number,
                              block, instruction.text));
}

} // namespace

void enterInGeneral(State& s, Transaction& x, int block, Cause subject) {
    const int from = x.block;
    ++s.blocks[block].entries;
    if (x.has(Flag::Executing)) {
        x.clear(Flag::Executing);
        ++s.blocks[block].exits;
        x.nextBlock = block == s.manualBlock() ? s.manualResume : from + 1;
    } else {
        ++s.blocks[from].exits;
        x.block = block;
        x.nextBlock = block + 1;
    }
    if (isObserved(s) && block != s.manualBlock()) {
        const std::int64_t mover = s.transactions[s.active].number;
        s.events->push_back({.type = StepEvent::Type::Entered,
                             .transaction = x.number,
                             .block = block,
                             .other = mover == x.number ? 0 : mover,
                             .entity = refOf(s, subject),
                             .fromBlock = from});
    }
    if (s.follower)
        s.follower->entered(s, s.transactions.positionOf(x), block, subject);
    if (s.watcher != nullptr)
        s.watcher->entered(s.transactions.positionOf(x), block);
    if (x.has(Flag::Traced))
        trace(s, x, block);
    wake(s, s.blockEntities[from]);
    wake(s, s.blockEntities[block]);
}

void failNegativeAmount(const State& s, std::int64_t amount) {
    fail(say("bad-amount", "The amount in %1 is %2, but it must be from 0 to 2147483647.")
             .arg(s.blocks[s.attempted].instruction->text)
             .arg(amount));
}

std::int64_t countOf(const Attempt& a, std::size_t operand) {
    const std::int64_t count = wholeOf(a.s, a[operand]);
    if (count < 1) {
        fail(say("not-positive", "Operand %1 of %2 is %3, but it must be at least 1.")
                 .arg(std::string(1, static_cast<char>('A' + operand)))
                 .arg(a.instruction().text)
                 .arg(count));
    }
    return count;
}

void failOperandMix(const Attempt& a) {
    fail(say("operand-mix", "These operands cannot be used together: %1.\nF1 on the block lists its forms.")
             .arg(a.instruction().text));
}

} // namespace gpss::runtime
