#include "engine/runtime/blocks/short_cuts.h"

namespace gpss::runtime {
namespace {

bool isNumberWithin(const Expr& operand, double lowest, double highest) {
    return operand.op == Op::Constant && operand.constant.number >= lowest &&
           operand.constant.number <= highest;
}

TimeForm timeFormOf(const State& s, const Instruction& block) {
    constexpr double kLeast = 1e-100;
    constexpr double kMost = 1e100;
    const Expr& mean = block.operands[0];
    const Expr& spread = block.operands[1];
    if (!block.draws.empty() || s.rules.integerClock)
        return TimeForm::Any;
    if (!spread.isEmpty()) {
        const bool isUniform = block.timing == Instruction::Timing::Spread &&
                               isNumberWithin(mean, 0, kMost) &&
                               isNumberWithin(spread, kLeast, mean.constant.number);
        return isUniform ? TimeForm::Uniform : TimeForm::Any;
    }
    if (mean.op == Op::Exponential && isNumberWithin(mean.arguments[1], 0, kMost))
        return isNumberWithin(mean.arguments[2], kLeast, kMost) ? TimeForm::Exponential
                                                                : TimeForm::VaryingExponential;
    return isNumberWithin(mean, 0, kMost) ? TimeForm::Constant : TimeForm::OperandA;
}

/// A short cut with its `BlockState::constant`.
struct Plan {
    ShortCut shortCut = ShortCut::None;
    std::int32_t constant = 0;
};

Plan planWithUnits(ShortCut shortCut, const Expr& units, std::int32_t omitted) {
    if (units.isEmpty())
        return {shortCut, omitted};
    if (isNumberWithin(units, 0, INT32_MAX))
        return {shortCut, static_cast<std::int32_t>(units.constant.number)};
    return {};
}

Plan planWithDestination(ShortCut shortCut, const Expr& destination) {
    if (destination.isEmpty() || destination.index == 0)
        return {};
    return {shortCut, static_cast<std::int32_t>(destination.index)};
}

Plan planIf(bool isPlain, Plan plan) {
    return isPlain ? plan : Plan{};
}

Plan planOf(const State& s, const Instruction& block) {
    const std::vector<Expr>& operands = block.operands;
    switch (block.verb) {
    case Verb::Generate:
        return planIf(operands[3].isEmpty() && (operands[4].isEmpty() || operands[4].op == Op::Constant),
                      {ShortCut::Generate, priorityOf(operands[4].constant.number)});
    case Verb::Advance: return {ShortCut::Advance};
    case Verb::Terminate: return planWithUnits(ShortCut::Terminate, operands[0], 0);
    case Verb::Queue: return planIf(operands[1].isEmpty(), {ShortCut::Queue});
    case Verb::Depart: return planIf(operands[1].isEmpty(), {ShortCut::Depart});
    case Verb::Seize: return {ShortCut::Seize};
    case Verb::Release:
    case Verb::Return: return {ShortCut::Release};
    case Verb::Enter: return planWithUnits(ShortCut::Enter, operands[1], 1);
    case Verb::Leave: return planWithUnits(ShortCut::Leave, operands[1], 1);
    case Verb::Assign:
        return {block.suffix == 0 && operands[2].isEmpty() && s.rules.storesValuesUnchanged
                    ? ShortCut::Assign
                    : ShortCut::Action};
    case Verb::Test: return planWithDestination(ShortCut::Test, operands[2]);
    case Verb::Loop: return planWithDestination(ShortCut::Loop, operands[1]);
    case Verb::Transfer:
        if (operands[0].isEmpty())
            return planWithDestination(ShortCut::Transfer, operands[1]);
        return planIf(operands[0].op != Op::Keyword, {ShortCut::Action});
    case Verb::Priority: return planIf(operands[1].isEmpty(), {ShortCut::Action});
    case Verb::Logic:
    case Verb::Mark:
    case Verb::Msavevalue:
    case Verb::Savevalue:
    case Verb::Tabulate: return {ShortCut::Action};
    default: return {};
    }
}

} // namespace

void planShortCut(const State& s, BlockState& block) {
    const bool isOfModel = block.instruction != nullptr && block.number <= s.blockCount();
    const Plan plan = isOfModel && !block.isWatched ? planOf(s, *block.instruction) : Plan{};
    block.shortCut = plan.shortCut;
    block.constant = plan.constant;
    if (plan.shortCut != ShortCut::None)
        block.binding = block.operands[0].binding;
    if (plan.shortCut == ShortCut::Generate || plan.shortCut == ShortCut::Advance)
        block.timeForm = timeFormOf(s, *block.instruction);
}

double evaluateTime(State& s, const BlockState& block) {
    if (block.timeForm != TimeForm::OperandA && block.timeForm != TimeForm::VaryingExponential)
        return findInterval(s, block.number).value;
    const double time = numberOf(s, block.operands[0]);
    if (time < 0)
        failNegativeTime(s, *block.instruction, time);
    return time;
}

} // namespace gpss::runtime
