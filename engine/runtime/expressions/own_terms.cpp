#include "engine/runtime/expressions/own_terms.h"

#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/state/parameters.h"

#include <cmath>

namespace gpss::runtime {
namespace {

// What an expression reads, as a set of bits. A constant or a name reads neither.
constexpr unsigned kReadsOwn = 1;
constexpr unsigned kReadsShared = 2;
constexpr unsigned kReadsAnything = kReadsOwn | kReadsShared;

bool isTransitTime(const Expr& expr) {
    return expr.op == Op::Attribute && (expr.sna == Sna::M1 || expr.sna == Sna::Mp);
}

unsigned spellOut(const State& s, const Expr& expr, KeyRecipe& recipe);

unsigned spellOutVariable(const State& s, const Expr& reference, KeyRecipe& recipe) {
    const Index variable = s.bindings[reference.binding];
    return variable == 0 ? kReadsAnything
                         : spellOut(s, s.variables[variable].definition->operands[1], recipe);
}

unsigned spellOutFunction(const State& s, const Expr& reference, KeyRecipe& recipe) {
    const Index function = s.bindings[reference.binding];
    if (function == 0)
        return kReadsAnything;
    const FunctionTable& table = *s.functions[function].table;
    if (table.isRandom || table.levels.empty() || !table.computedXs.empty())
        return kReadsAnything;
    recipe.functions.push_back(s.functions[function].definition);
    return spellOut(s, table.argument, recipe);
}

unsigned spellOutAttribute(const State& s, const Expr& attribute, KeyRecipe& recipe) {
    switch (attribute.sna) {
    case Sna::A1:
    case Sna::P:
    case Sna::Pr:
    case Sna::Xn1: return kReadsOwn;
    case Sna::M1:
    case Sna::Mb:
    case Sna::Mp:
    case Sna::Frn:
    case Sna::Rn: return kReadsAnything;
    case Sna::Fn: return spellOutFunction(s, attribute, recipe);
    case Sna::Bv:
    case Sna::V: return spellOutVariable(s, attribute, recipe);
    default: return kReadsShared;
    }
}

/// Spells out the top of an expression, and returns what it reads apart from its arguments.
unsigned spellOutOperation(const State& s, const Expr& expr, KeyRecipe& recipe) {
    const bool isName = expr.op == Op::Name || expr.op == Op::CopiedName || expr.op == Op::NumberedName;
    const Value value = isName ? s.names[expr.index].value : expr.constant;
    recipe.spelling.insert(recipe.spelling.end(),
                           {static_cast<double>(expr.op), static_cast<double>(expr.sna),
                            static_cast<double>(expr.cell), static_cast<double>(expr.index), value.number,
                            static_cast<double>(value.type)});
    if (isName || expr.op == Op::Constant)
        return 0;
    switch (expr.op) {
    case Op::Parameter: return kReadsOwn;
    case Op::Element: return kReadsShared;
    case Op::Attribute: return spellOutAttribute(s, expr, recipe);
    case Op::Function: return spellOutFunction(s, expr, recipe);
    case Op::Library:
        switch (static_cast<Library>(expr.index)) {
            // clang-format off
        case Library::Abs: case Library::Atn: case Library::Cos: case Library::Exp: case Library::Int:
        case Library::Log: case Library::Sin: case Library::Sqr: case Library::Tan: case Library::Sqrt:
        case Library::Asin: case Library::Acos: case Library::Atan: case Library::Fix: case Library::Flt:
            // clang-format on
            return 0;
        default: return kReadsAnything;
        }
        // clang-format off
    case Op::Negate: case Op::Not: case Op::Truncate: case Op::Power: case Op::Multiply: case Op::Divide:
    case Op::DivideByType: case Op::Quotient: case Op::Remainder: case Op::Add: case Op::Subtract:
    case Op::Less: case Op::LessEqual: case Op::Greater: case Op::GreaterEqual: case Op::Equal:
    case Op::NotEqual: case Op::And: case Op::Or:
        // clang-format on
        return 0;
    default: return kReadsAnything;
    }
}

unsigned spellOutArguments(const State& s, const Expr& expr, KeyRecipe& recipe) {
    unsigned reads = 0;
    for (const Expr& argument : expr.arguments)
        reads |= spellOut(s, argument, recipe);
    return reads;
}

/// Adds an expression to a recipe, and returns what it reads.
unsigned spellOut(const State& s, const Expr& expr, KeyRecipe& recipe) {
    const unsigned reads = spellOutOperation(s, expr, recipe);
    return reads | spellOutArguments(s, expr, recipe);
}

void addToSum(Terms::Sum& sum, double term) {
    sum.value += term;
    sum.magnitude += std::abs(term);
    sum.nonzeroTerms += term != 0 ? 1 : 0;
    sum.hasFractions |= term != std::trunc(term);
}

} // namespace

bool Terms::List::add(const Term& term) {
    if (count == kMostTerms)
        return false;
    terms[count++] = term;
    return true;
}

bool Terms::addTerms(const State& s, const Expr& expr, double sign, std::size_t depth) {
    constexpr std::size_t kUsualLength = 64;
    recipe_.spelling.reserve(kUsualLength);
    const std::size_t spelt = recipe_.spelling.size();
    const std::size_t functions = recipe_.functions.size();
    recipe_.spelling.push_back(sign);
    if (isTransitTime(expr)) {
        spellOutOperation(s, expr, recipe_);
        return (spellOutArguments(s, expr, recipe_) & kReadsShared) == 0 && own_.add({&expr, -sign}) &&
               shared_.add({&expr, sign});
    }
    const unsigned reads = spellOut(s, expr, recipe_);
    if (reads == kReadsOwn)
        return own_.add({&expr, sign});
    recipe_.spelling.resize(spelt);
    recipe_.functions.resize(functions);
    if (reads != kReadsAnything)
        return shared_.add({&expr, sign});

    const auto addArgument = [&](std::size_t argument, double factor) {
        return depth < kMostTerms && addTerms(s, expr.arguments[argument], sign * factor, depth + 1);
    };
    switch (expr.op) {
    case Op::Add: return addArgument(0, 1) && addArgument(1, 1);
    case Op::Subtract: return addArgument(0, 1) && addArgument(1, -1);
    case Op::Negate: return addArgument(0, -1);
    case Op::Truncate: ++truncations_; return addArgument(0, 1);
    default: return false;
    }
}

Terms::Sum Terms::ownSum(State& s, Index id) const {
    const ActingFor acting(s, id);
    const Transaction& x = s.transactions[id];
    Sum sum;
    for (const auto& [expr, sign] : own_.all()) {
        if (!isTransitTime(*expr))
            addToSum(sum, sign * numberOf(s, *expr));
        else if (expr->sna == Sna::M1)
            addToSum(sum, sign * x.markTime);
        else
            addToSum(sum, sign * readParameter(s, x, entityOf(s, *expr)).number);
    }
    return sum;
}

Terms::Sum Terms::sharedSum(State& s) const {
    Sum sum;
    for (const auto& [expr, sign] : shared_.all())
        addToSum(sum, sign * (isTransitTime(*expr) ? s.clock : numberOf(s, *expr)));
    return sum;
}

KeyRange keysRelatedTo(Condition relation, double target, double margin) {
    constexpr double kInfinity = KeyRange::kInfinity;
    const double low = target - margin;
    const double high = target + margin;
    switch (relation) {
    case Condition::G: return {std::nextafter(low, kInfinity), kInfinity};
    case Condition::Ge: return {low, kInfinity};
    case Condition::L: return {-kInfinity, std::nextafter(high, -kInfinity)};
    case Condition::Le: return {-kInfinity, high};
    case Condition::Ne: return margin == 0 ? KeyRange{target, target, true} : KeyRange{-kInfinity, kInfinity};
    default: return {low, high};
    }
}

} // namespace gpss::runtime
