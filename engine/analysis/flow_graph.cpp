#include "engine/analysis/flow_graph.h"

#include <algorithm>

namespace gpss {
namespace {

using Choice = Edge::Choice;

/// Whether the operand names a block without sending anybody there.
bool onlyLooksAt(const Statement& block, std::size_t operand) {
    return operand == 0 && (block.verb == Verb::Match || block.verb == Verb::Gate);
}

bool namesBlock(const Statement& block, std::size_t operand) {
    return block.verb == Verb::Bgetlist ? operand == 1 : block.kindOfOperand(operand) == Kind::Block;
}

bool sendsAnother(const Statement& block, std::size_t operand) {
    if (block.verb == Verb::Unlink || block.verb == Verb::Displace)
        return operand == 1;
    return block.verb == Verb::Split || block.verb == Verb::Preempt || block.verb == Verb::Funavail;
}

} // namespace

FlowGraph::FlowGraph(const ParsedModel& model, const Constants& constants)
    : constants_(constants), blocks_(model.blocks()), exits_(blocks_.size() + 1),
      entries_(blocks_.size() + 1), reached_(blocks_.size() + 1) {
    hasSubroutines_ = std::ranges::any_of(blocks_, [](const Statement* each) {
        return each->verb == Verb::Transfer && each->operand(0).isWord("SBR");
    });
    for (int index = 0; index < size(); ++index)
        addExits(index);
    for (int index = 0; index < size(); ++index) {
        if (block(index).verb == Verb::Generate)
            markReached(index);
    }
    for (const Statement& statement : model.statements) {
        // On cards, a block that is redefined between runs may lead elsewhere than the first.
        if (statement.info().isBlock() && statement.blockNumber == 0 && rulesOf(model.dialect).cardSyntax)
            isComplete_ =
                isComplete_ && (statement.verb == Verb::Generate || statement.verb == Verb::Advance);
        if (statement.verb != Verb::Integrate)
            continue;
        for (const std::size_t operand : {2U, 4U}) {
            if (const auto arrival = addressOf(statement.operand(operand), 0))
                markReached(*arrival);
        }
    }
}

void FlowGraph::addExits(int from) {
    const Statement& source = block(from);
    if (source.verb == Verb::Transfer)
        return addTransferExits(from);
    if (source.verb == Verb::Execute)
        isComplete_ = false;
    bool branches = false;
    for (std::size_t index = 0; index < source.operands.size() && source.verb != Verb::Execute; ++index) {
        if (source.operand(index).isEmpty() || !namesBlock(source, index) || onlyLooksAt(source, index))
            continue;
        branches = branches || !sendsAnother(source, index);
        addJump(from, index, sendsAnother(source, index) ? Choice::Other : Choice::Condition);
    }
    if (source.verb != Verb::Terminate && source.verb != Verb::Link)
        add({from, from + 1, branches ? Choice::Condition : Choice::Always});
}

void FlowGraph::addTransferExits(int from) {
    const Statement& source = block(from);
    const Expression& mode = source.operand(0);
    const auto offset = source.operand(2).isEmpty() ? 0.0 : constants_.valueOf(source.operand(2));
    if (mode.isEmpty()) {
        addJump(from, 1, Choice::Always);
    } else if (mode.isWord("ALL") || mode.isWord("PICK")) {
        addRange(from);
    } else if (mode.isWord("SBR")) {
        // The caller comes back to the next block, but what happened meanwhile is not followed.
        addJump(from, 1, Choice::Other);
        add({from, from + 1, Choice::Other});
    } else if (mode.isWord("FN") && offset && std::abs(*offset) <= size()) {
        addFunctionJumps(from, source.operand(1), static_cast<int>(*offset), Choice::Condition);
    } else if (mode.isWord("FN") || source.kindOfOperand(1) == Kind::Parameter) {
        isComplete_ = isComplete_ && hasSubroutines_ && !mode.isWord("FN") && offset == 1.0;
    } else if (const auto value = source.isKeyword(0) ? std::nullopt : constants_.valueOf(mode)) {
        const bool isPerThousand = *value > 1 || (mode.isNumber() && mode.isInteger);
        const double chance = std::clamp(isPerThousand ? *value / 1000 : *value, 0.0, 1.0);
        addJump(from, 1, Choice::Chance, 1 - chance);
        addJump(from, 2, Choice::Chance, chance);
    } else {
        addJump(from, 1, Choice::Condition);
        addJump(from, 2, Choice::Condition);
    }
}

void FlowGraph::addRange(int from) {
    const Statement& source = block(from);
    const auto first = source.operand(1).isEmpty() ? from + 1 : addressOf(source.operand(1), from);
    const auto last = source.operand(2).isEmpty() ? first : addressOf(source.operand(2), from);
    const auto step = source.operand(3).isEmpty() ? 1.0 : constants_.valueOf(source.operand(3));
    constexpr int kWidestRange = 1000;
    if (!first || !last || !step || *step < 1 || *step > size() || *last - *first > kWidestRange) {
        isComplete_ = false;
        return;
    }
    const bool picks = source.operand(0).isWord("PICK");
    for (int to = *first; to <= *last; to += static_cast<int>(*step)) {
        add({from, to, picks ? Choice::Chance : Choice::Condition, 1.0 / (*last - *first + 1),
             &source.operands.front()});
    }
}

void FlowGraph::addJump(int from, std::size_t operand, Choice choice, double probability) {
    const Statement& source = block(from);
    const Expression& target = source.operand(operand);
    if (target.isEmpty())
        add({from, from + 1, choice, probability});
    else if (const auto to = addressOf(target, from))
        add({from, *to, choice, probability, &source.operands[operand]});
    else if (target.isAttribute(Sna::Fn) && !target.children.empty())
        addFunctionJumps(from, target.children.front(), 0,
                         choice == Choice::Other ? choice : Choice::Condition);
    else
        isComplete_ = false;
}

void FlowGraph::addFunctionJumps(int from, const Expression& function, int offset, Choice choice) {
    const Statement* definition = constants_.definitionOf(Kind::Function, constants_.keyOf(function));
    if (definition == nullptr || definition->operands.size() < 2 ||
        definition->operands[1].text.startsWith('C', Qt::CaseInsensitive)) {
        isComplete_ = false;
        return;
    }
    for (const FunctionPoint& point : definition->points) {
        const double to = constants_.valueOf(point.y).value_or(-size()) + offset - 1;
        if (to >= 0 && to < size())
            add({from, static_cast<int>(to), choice, 1, &block(from).operands.back()});
        else
            isComplete_ = false;
    }
}

void FlowGraph::add(const Edge& edge) {
    exits_[edge.from].push_back(edge);
    entries_[edge.to].push_back(edge);
}

std::optional<int> FlowGraph::addressOf(const Expression& expression, int from) const {
    std::optional<double> number = constants_.valueOf(expression);
    if (expression.form == Expression::Form::Here) {
        number = from + 1;
    } else if (expression.children.size() == 2 && expression.children[0].form == Expression::Form::Here) {
        if (const auto distance = constants_.valueOf(expression.children[1]))
            number = from + 1 + (expression.operation == Operator::Subtract ? -*distance : *distance);
    }
    if (number && *number >= 1 && *number <= size())
        return static_cast<int>(*number) - 1;
    return std::nullopt;
}

void FlowGraph::markReached(int source) {
    std::vector<int> pending{source};
    while (!pending.empty()) {
        const int index = pending.back();
        pending.pop_back();
        if (reached_[index])
            continue;
        reached_[index] = true;
        for (const Edge& edge : exits_[index])
            pending.push_back(edge.to);
    }
}

} // namespace gpss
