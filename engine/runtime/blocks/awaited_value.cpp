#include "engine/runtime/blocks/awaited_value.h"

#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/own_terms.h"
#include "engine/runtime/state/work.h"

namespace gpss::runtime {
namespace {

/// Begins a new line for the block if its earlier keys were computed in another way.
void followRecipe(State& s, BlockKeys& keys, const Instruction& block, Condition relation,
                  const KeyRecipe& recipe) {
    if (keys.line == 0 || keys.block != &block || keys.relation != relation || keys.recipe != recipe)
        keys = {.block = &block, .line = s.keyTrees.newLine(), .relation = relation, .recipe = recipe};
}

/// The TEST adds its terms in another order than the index does. This is the most by which that can change
/// the difference of its operands. A waiter that close to passing is simply tried.
double roundingMargin(const Terms& terms, const BlockKeys& keys, const Terms::Sum& shared) {
    constexpr double kLargestExact = 1e15;
    constexpr double kLargestSafe = 1e300;
    const double magnitude = keys.magnitude + shared.magnitude;
    if (magnitude > kLargestSafe)
        return KeyRange::kInfinity;
    const bool areWhole = !keys.hasFractions && !shared.hasFractions && magnitude < kLargestExact;
    const bool comparesTwo = terms.ownCount() == 1 && shared.nonzeroTerms <= 1 && terms.truncations() == 0;
    return areWhole || comparesTwo ? 0 : terms.largestError(magnitude);
}

/// What must hold for a transaction to pass.
struct Comparison {
    Condition relation;
    const Expr* left;
    const Expr* right;
};

/// The relation that an operator tests, or its opposite. Gives None for any other operator.
Condition relationOf(Op op, bool isOpposite) {
    switch (op) {
    case Op::Less: return isOpposite ? Condition::Ge : Condition::L;
    case Op::LessEqual: return isOpposite ? Condition::G : Condition::Le;
    case Op::Greater: return isOpposite ? Condition::Le : Condition::G;
    case Op::GreaterEqual: return isOpposite ? Condition::L : Condition::Ge;
    case Op::Equal: return isOpposite ? Condition::Ne : Condition::E;
    case Op::NotEqual: return isOpposite ? Condition::E : Condition::Ne;
    default: return Condition::None;
    }
}

/// A TEST's own comparison, or the one inside it if it only asks for that one's truth, as `TEST E BV$Due,1`
/// does.
Comparison comparisonOf(const State& s, const Instruction& test) {
    const Expr* left = test.operands.data();
    const Expr& right = test.operands[1];
    const Comparison written{test.condition, left, &right};
    if (left->op == Op::Attribute && left->sna == Sna::Bv && s.bindings[left->binding] != 0)
        left = &s.variables[s.bindings[left->binding]].definition->operands[1];
    const bool passesIfFalse = holds(test.condition, 0, right.constant.number);
    const Condition inner = relationOf(left->op, passesIfFalse);
    if (right.op != Op::Constant || inner == Condition::None ||
        passesIfFalse == holds(test.condition, 1, right.constant.number))
        return written;
    return {inner, &left->arguments.front(), &left->arguments.back()};
}

/// A TEST compares A - B with 0. That is, it compares the own terms with the negated shared terms.
Awaited awaitedAtTest(State& s, BlockKeys& keys, const Instruction& block) {
    if (keys.block == &block && keys.line == 0)
        return {};
    const auto [relation, left, right] = comparisonOf(s, block);
    Terms terms;
    if (!terms.add(s, *left, 1) || !terms.add(s, *right, -1)) {
        keys = {.block = &block};
        return {};
    }
    followRecipe(s, keys, block, relation, terms.recipe());
    owe(s, 3 * cost::kRefusal);
    const Aside aside(s);
    const Terms::Sum own = terms.ownSum(s, s.active);
    const Terms::Sum shared = terms.sharedSum(s);
    keys.magnitude = std::max(keys.magnitude, own.magnitude);
    keys.hasFractions |= own.hasFractions;
    const double margin = roundingMargin(terms, keys, shared);
    if (margin == KeyRange::kInfinity)
        return {};
    return {{keys.line, own.value, relation == Condition::E}, keysRelatedTo(relation, -shared.value, margin)};
}

} // namespace

Awaited awaitedValueOf(State& s) {
    const Transaction& x = s.transactions[s.active];
    const BlockState& block = s.blocks[x.nextBlock];
    if ((block.verb != Verb::Test && block.verb != Verb::Gate) || s.reads.isVolatile ||
        x.has(Flag::Executing))
        return {};
    s.blockKeys.resize(s.blocks.size());
    BlockKeys& keys = s.blockKeys[x.nextBlock];
    if (!s.reads.ownAttributes.empty())
        return block.verb == Verb::Test ? awaitedAtTest(s, keys, *block.instruction) : Awaited{};
    // The block has read nothing of the transaction's own, so it would refuse all its waiters.
    followRecipe(s, keys, *block.instruction, Condition::None, {});
    return {.key = {.line = keys.line}};
}

} // namespace gpss::runtime
