#include "engine/runtime/blocks/awaited_value.h"

#include "engine/runtime/expressions/own_terms.h"
#include "engine/runtime/state/work.h"

namespace gpss::runtime {
namespace {

/// Begins a new line for the block if its earlier keys were computed in another way.
void followRecipe(State& s, BlockKeys& keys, const Instruction& block, const KeyRecipe& recipe) {
    if (keys.line == 0 || keys.block != &block || keys.recipe != recipe)
        keys = {.block = &block, .line = s.keyTrees.newLine(), .recipe = recipe};
}

/// The TEST adds its terms in another order than the index does. This is the most by which that can change
/// the difference of its operands. A waiter that close to passing is simply tried.
double roundingMargin(const Terms& terms, const BlockKeys& keys, const Terms::Sum& shared) {
    constexpr double kLargestExact = 1e15;
    constexpr double kLargestSafe = 1e300;
    constexpr double kRelativeError = 1e-14;
    const double magnitude = keys.magnitude + shared.magnitude;
    if (magnitude > kLargestSafe)
        return KeyRange::kInfinity;
    const bool areWhole = !keys.hasFractions && !shared.hasFractions && magnitude < kLargestExact;
    const bool comparesTwo = terms.ownCount() == 1 && shared.nonzeroTerms <= 1 && terms.truncations() == 0;
    return areWhole || comparesTwo ? 0 : terms.truncations() + kRelativeError * magnitude;
}

/// A TEST compares A - B with 0. That is, it compares the own terms with the negated shared terms.
Awaited awaitedAtTest(State& s, BlockKeys& keys, const Instruction& block) {
    if (keys.block == &block && keys.line == 0)
        return {};
    Terms terms;
    if (!terms.add(s, block.operands[0], 1) || !terms.add(s, block.operands[1], -1)) {
        keys = {.block = &block};
        return {};
    }
    followRecipe(s, keys, block, terms.recipe());
    owe(s, 3 * cost::kRefusal);
    const Aside aside(s);
    const Terms::Sum own = terms.ownSum(s, s.active);
    const Terms::Sum shared = terms.sharedSum(s);
    keys.magnitude = std::max(keys.magnitude, own.magnitude);
    keys.hasFractions |= own.hasFractions;
    const double margin = roundingMargin(terms, keys, shared);
    if (margin == KeyRange::kInfinity)
        return {};
    return {{keys.line, own.value, block.condition == Condition::E},
            keysRelatedTo(block.condition, -shared.value, margin)};
}

} // namespace

Awaited awaitedValueOf(State& s) {
    const Transaction& x = s.transactions[s.active];
    const BlockState& block = s.blocks[x.nextBlock];
    if ((block.verb != Verb::Test && block.verb != Verb::Gate) || s.reads.isVolatile ||
        s.refusal.chain != Place::Retry || x.has(Flag::Executing))
        return {};
    s.blockKeys.resize(s.blocks.size());
    BlockKeys& keys = s.blockKeys[x.nextBlock];
    if (!s.reads.ownAttributes.empty())
        return block.verb == Verb::Test ? awaitedAtTest(s, keys, *block.instruction) : Awaited{};
    // The block has read nothing of the transaction's own, so it would refuse all its waiters.
    followRecipe(s, keys, *block.instruction, {});
    return {.key = {.line = keys.line}};
}

} // namespace gpss::runtime
