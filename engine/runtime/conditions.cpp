#include "engine/runtime/conditions.h"

#include "engine/runtime/blocks/results.h"
#include "engine/runtime/expressions/attributes.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/peek.h"

namespace gpss::runtime {
namespace {

std::string_view signOf(Condition relation) {
    switch (relation) {
    case Condition::G: return ">";
    case Condition::Ge: return "≥";
    case Condition::L: return "<";
    default: return "≤";
    }
}

/// Such as `Q$Line = 3`. A constant, or an operand whose value is not known, stands alone.
std::string sideOf(const Instruction& test, std::size_t operand, std::optional<double> value,
                   std::optional<double> other) {
    std::string written = operandTextOf(test, operand);
    if (value && test.operands[operand].op != Op::Constant)
        written += " = " + valueText(*value, other.value_or(0));
    return written;
}

Message comparisonOf(const Instruction& test, std::optional<double> left, std::optional<double> right,
                     bool isTrue) {
    const Condition relation = test.condition;
    const bool isOrder = relation == Condition::G || relation == Condition::Ge || relation == Condition::L ||
                         relation == Condition::Le;
    Message clause = isTrue ? say("condition", "%1 is %3 %2") : say("condition", "%1 is not %3 %2");
    if (!isOrder) {
        clause = isTrue == (relation != Condition::Ne) ? say("condition", "%1 is equal to %2")
                                                       : say("condition", "%1 is not equal to %2");
    }
    return std::move(clause)
        .arg(sideOf(test, 0, left, right))
        .arg(sideOf(test, 1, right, left))
        .arg(signOf(relation));
}

/// Its arguments are the entity, the owner, the units in use and the capacity.
Message stateSeenBy(Condition gate, bool isTrue) {
    using enum Condition;
    const auto is = [&](Condition positive) { return isTrue == (gate == positive); };
    switch (gate) {
    case U:
    case Nu:
        return is(U) ? say("condition", "facility %1 is held by transaction %2")
                     : say("condition", "facility %1 is free");
    case I:
    case Ni:
        return is(I) ? say("condition", "facility %1 is preempted")
                     : say("condition", "facility %1 is not preempted");
    case Fv:
    case Fnv:
        return is(Fv) ? say("condition", "facility %1 is available")
                      : say("condition", "facility %1 is unavailable");
    case Se:
    case Sne:
        return is(Se) ? say("condition", "storage %1 is empty")
                      : say("condition", "storage %1 is not empty (%3 in use)");
    case Sf:
    case Snf:
        return is(Sf) ? say("condition", "storage %1 is full (%3 of %4 in use)")
                      : say("condition", "storage %1 is not full (%3 of %4 in use)");
    case Sv:
    case Snv:
        return is(Sv) ? say("condition", "storage %1 is available")
                      : say("condition", "storage %1 is unavailable");
    case Ls:
    case Lr:
        return is(Ls) ? say("condition", "logic switch %1 is set")
                      : say("condition", "logic switch %1 is reset");
    default:
        return is(M) ? say("condition", "a relative waits in block %1")
                     : say("condition", "no relative waits in block %1");
    }
}

} // namespace

std::string operandTextOf(const Instruction& block, std::size_t operand) {
    std::string_view rest = block.text;
    for (int word = block.condition == Condition::None ? 1 : 2; word > 0; --word)
        rest.remove_prefix(std::min(rest.find(' '), rest.size() - 1) + 1);
    std::string written;
    int depth = 0;
    bool isQuoted = false;
    for (const char c : rest) {
        isQuoted = isQuoted != (c == '"');
        if (!isQuoted)
            depth += static_cast<int>(c == '(' || c == '[') - static_cast<int>(c == ')' || c == ']');
        if (c != ',' || depth != 0 || isQuoted)
            written += c;
        else if (operand-- == 0)
            return written;
        else
            written.clear();
    }
    return operand == 0 ? written : std::string();
}

Message conditionOf(const State& s, const StepEvent& tested) {
    const Instruction& block = *s.blocks[tested.block].instruction;
    if (block.verb == Verb::Test)
        return comparisonOf(block, tested.value, tested.comparedWith, tested.isTrue);
    return stateSeenBy(block.condition, tested.isTrue)
        .arg(tested.text)
        .arg(tested.other)
        .arg(tested.value)
        .arg(tested.capacity);
}

std::optional<Message> awaitedCondition(State& s, Index id) {
    const Transaction& x = s.transactions[id];
    const int at = x.nextBlock;
    const BlockState& block = s.blocks[at];
    if (x.has(Flag::Choosing))
        return say("condition", "no exit is open");
    if (block.verb == Verb::Test) {
        const std::optional<double> left = steadyNumberOf(s, block.operands[0], id);
        const std::optional<double> right = steadyNumberOf(s, block.operands[1], id);
        // Of a random value, all that is known is that the last one drawn did not pass.
        const bool isTrue = left && right && holds(block.instruction->condition, *left, *right);
        return comparisonOf(*block.instruction, left, right, isTrue);
    }
    if (block.verb != Verb::Gate)
        return std::nullopt;
    const Cause entity = peekAtEntity(s, block.operands[0], id);
    if (entity.index == 0)
        return say("condition", "%1 does not hold").arg(block.instruction->text);
    const ActingFor acting(s, id);
    return conditionOf(s,
                       gateEventOf(s, at, entity, conditionHolds(s, block.instruction->condition, entity)));
}

} // namespace gpss::runtime
