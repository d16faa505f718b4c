#include "engine/analysis/flow_graph.h"

#include "engine/language/statement_text.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {

bool hasExit(const Statement& block) {
    return std::ranges::any_of(block.info().exits,
                               [&](const ExitInfo& each) { return !block.operand(each.operand).isEmpty(); });
}

bool mayRefuse(const Statement& block) {
    const Flow flow = block.info().flow;
    return flow == Flow::Takes || (flow == Flow::Tests && !hasExit(block));
}

bool triesExits(const Statement& block) {
    return block.verb == Verb::Transfer &&
           (block.operand(0).isWord("BOTH") || block.operand(0).isWord("ALL"));
}

bool callsSubroutine(const Statement& block) {
    return block.verb == Verb::Transfer && block.operand(0).isWord("SBR");
}

FlowGraph::FlowGraph(const ParsedModel& model, const Constants& constants)
    : constants_(constants), blocks_(model.blocks()), edgesFrom_(blocks_.size() + 1),
      edgesInto_(blocks_.size() + 1), reached_(blocks_.size() + 1) {
    hasSubroutines_ =
        std::ranges::any_of(blocks_, [](const Statement* each) { return callsSubroutine(*each); });
    for (int from = 0; from < size(); ++from) {
        for (const BlockExit& way : exitsOf(from)) {
            isComplete_ = isComplete_ && !mayLeadElsewhere(block(from), way);
            for (const int to : way.targets) {
                edgesFrom_[from].push_back({from, to, way.choice, way.probability, way.operand});
                edgesInto_[to].push_back(edgesFrom_[from].back());
            }
        }
    }
    for (int index = 0; index < size(); ++index) {
        if (block(index).verb == Verb::Generate)
            markReached(index);
    }
    for (const Statement& statement : model.statements) {
        // A block that replaces another between two runs may lead elsewhere than the first one did.
        if (statement.info().isBlock() && statement.blockNumber == 0 &&
            rulesOf(model.dialect).labelRedefinesBlock)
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

bool FlowGraph::endsSubroutine(const Statement& source) const {
    return hasSubroutines_ && source.verb == Verb::Transfer && source.kindOfOperand(1) == Kind::Parameter &&
           constants_.valueOf(source.operand(2)) == 1.0;
}

bool FlowGraph::mayLeadElsewhere(const Statement& source, const BlockExit& way) const {
    if (source.info().flow == Flow::Executes)
        return true;
    // The exits of a subroutine's caller already include the place of return.
    if (source.verb == Verb::Transfer && source.kindOfOperand(1) == Kind::Parameter)
        return !endsSubroutine(source);
    // An EQU below the last START may redirect the jump for a run that the user starts later.
    const auto changes = [this](const Expression& part) {
        return part.isName() && constants_.hasValue(part.text) && !constants_.valueOf(part);
    };
    return way.isComputed || (way.operand != nullptr && hasPart(way.operand->value, changes));
}

std::vector<BlockExit> FlowGraph::exitsOf(int index) const {
    const Statement& source = block(index);
    const VerbInfo& info = source.info();
    if (info.flow == Flow::Jumps)
        return exitsOfTransfer(index);
    std::vector<BlockExit> exits;
    BlockExit next{.targets = {index + 1}};
    for (const ExitInfo& each : info.exits) {
        if (source.operand(each.operand).isEmpty())
            continue;
        const bool isOwn = each.taker == ExitInfo::Taker::Self;
        exits.push_back(exitAt(index, each.operand,
                               {.choice = isOwn ? Choice::Condition : Choice::Other,
                                .caption = causeOf({"exit", each.caption, {}}),
                                .movesOthers = each.taker == ExitInfo::Taker::Others}));
        next.choice = isOwn ? Choice::Condition : next.choice;
        if (info.shape == Shape::Test || info.shape == Shape::Gate)
            next.caption = causeOf(say("exit", "yes"));
    }
    if (info.flow == Flow::Executes && !source.operands.empty()) {
        const auto performed = addressOf(source.operand(0), index);
        if (!performed || block(*performed).info().flow == Flow::Jumps || hasExit(block(*performed)))
            exits.push_back({.choice = Choice::Condition,
                             .address = "EXECUTE " + source.operands[0].text,
                             .isComputed = true});
    }
    if (info.flow != Flow::Stops)
        exits.push_back(std::move(next));
    return exits;
}

std::vector<BlockExit> FlowGraph::exitsOfTransfer(int from) const {
    const Statement& source = block(from);
    const Expression& mode = source.operand(0);
    const auto to = [&](std::size_t operand, Choice choice, const QString& caption = {},
                        double probability = 1) {
        return exitAt(from, operand, {choice, caption, probability});
    };
    if (mode.isEmpty())
        return {to(1, Choice::Always)};
    const QString otherwise = causeOf(say("exit", "else"));
    if (mode.isWord("BOTH"))
        return {to(1, Choice::Condition, causeOf(say("exit", "first"))), to(2, Choice::Condition, otherwise)};
    if (mode.isWord("SIM"))
        return {to(1, Choice::Condition), to(2, Choice::Condition, causeOf(say("exit", "delayed")))};
    if (mode.isWord("ALL") || mode.isWord("PICK"))
        return {exitToRange(from)};
    // The caller comes back to the next block, but the checks do not follow what it did in the subroutine.
    if (mode.isWord("SBR"))
        return {
            to(1, Choice::Other, causeOf(say("exit", "call"))),
            {.choice = Choice::Other, .caption = causeOf(say("exit", "on return")), .targets = {from + 1}}};
    if (source.isKeyword(0)) {
        const QStringList texts = operandTextsOf(source);
        const BlockExit way{.choice = Choice::Condition,
                            .operand = &source.operands.back(),
                            .address =
                                (mode.isWord("FN") ? mode.text : texts.value(0)) + u' ' + texts.value(1),
                            .isComputed = true};
        const auto offset = source.operand(2).isEmpty() ? 0.0 : constants_.valueOf(source.operand(2));
        return {mode.isWord("FN") && offset ? throughFunction(source.operand(1), *offset, way) : way};
    }
    const QString& share = source.operands.front().text;
    const auto value = constants_.valueOf(mode);
    if (!value)
        return {to(1, Choice::Condition, otherwise), to(2, Choice::Condition, share)};
    const bool isPerThousand = *value > 1 || (mode.isNumber() && mode.isInteger);
    const double chance = std::clamp(isPerThousand ? *value / 1000 : *value, 0.0, 1.0);
    return {to(1, Choice::Chance, mode.isNumber() ? figureText(1 - chance, 4) : otherwise, 1 - chance),
            to(2, Choice::Chance, mode.isNumber() ? figureText(chance, 4) : share, chance)};
}

BlockExit FlowGraph::exitToRange(int from) const {
    constexpr int kWidestRange = 1000;
    const Statement& source = block(from);
    const QStringList texts = operandTextsOf(source);
    BlockExit way{.choice = source.operand(0).isWord("PICK") ? Choice::Chance : Choice::Condition,
                  .operand = &source.operands.front(),
                  .address = texts.value(1) + u'…' + texts.value(2)};
    const auto first = source.operand(1).isEmpty() ? from + 1 : addressOf(source.operand(1), from);
    const auto last = source.operand(2).isEmpty() ? first : addressOf(source.operand(2), from);
    const auto step = source.operand(3).isEmpty() ? 1.0 : constants_.valueOf(source.operand(3));
    way.isComputed = !first || !last || !step || *step < 1 || *step > size() || *last - *first > kWidestRange;
    if (way.isComputed || *last < *first)
        return way;
    way.probability = 1.0 / (*last - *first + 1);
    for (int to = *first; to <= *last; to += static_cast<int>(*step))
        way.targets.push_back(to);
    return way;
}

/// Fills in where `operand` leads. An omitted operand leads to the next block.
BlockExit FlowGraph::exitAt(int from, std::size_t operand, BlockExit way) const {
    const Expression& target = block(from).operand(operand);
    if (target.isEmpty()) {
        way.targets = {from + 1};
        return way;
    }
    way.operand = &block(from).operands[operand];
    way.address = way.operand->text;
    if (target.isAttribute(Sna::Fn) && !target.children.empty())
        return throughFunction(target.children.front(), 0, std::move(way));
    if (const auto to = addressOf(target, from))
        way.targets = {*to};
    way.isComputed = way.targets.empty();
    return way;
}

BlockExit FlowGraph::throughFunction(const Expression& function, double offset, BlockExit way) const {
    const Statement* definition = constants_.definitionOf(Kind::Function, constants_.keyOf(function));
    way.choice = way.choice == Choice::Other ? Choice::Other : Choice::Condition;
    way.probability = 1;
    // A continuous function also gives the blocks that lie between its points.
    way.isComputed = definition == nullptr || definition->operands.size() < 2 ||
                     definition->operands[1].text.startsWith('C', Qt::CaseInsensitive);
    if (way.isComputed)
        return way;
    for (const FunctionPoint& point : definition->points) {
        const auto value = constants_.valueOf(point.y);
        const double to = value ? *value + std::trunc(offset) - 1 : -1;
        if (to >= 0 && to < size())
            way.targets.push_back(static_cast<int>(to));
        else
            way.isComputed = true;
    }
    return way;
}

std::optional<int> FlowGraph::addressOf(const Expression& expression, int from) const {
    const std::optional<double> number = constants_.valueInRuns(expression, from + 1);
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
        for (const Edge& edge : edgesFrom_[index])
            pending.push_back(edge.to);
    }
}

} // namespace gpss
