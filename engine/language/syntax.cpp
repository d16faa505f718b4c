#include "engine/language/syntax.h"

#include "engine/language/words.h"

#include <algorithm>
#include <tuple>

namespace gpss {
namespace {

bool isParameterType(const Expression& word) {
    return word.isName() && listed(Key(word.text), "PH PF PB PL");
}

Kind kindInTransfer(const Statement& transfer, std::size_t index) {
    const Expression& mode = transfer.operand(0);
    if (index == 0 || index > 2)
        return Kind::None;
    if (mode.isWord("FN"))
        return index == 1 ? Kind::Function : Kind::None;
    if (mode.isWord("P") || isParameterType(mode))
        return index == 1 ? Kind::Parameter : Kind::None;
    return mode.isWord("SBR") && index == 2 ? Kind::Parameter : Kind::Block;
}

/// The kind of the entities that a COUNT or SELECT searches.
Kind kindSearchedBy(const Statement& search) {
    if (const Kind kind = infoOf(search.condition).kind; kind != Kind::None)
        return kind;
    const Expression& tested = search.operand(4);
    return tested.form == Expression::Form::Attribute ? infoOf(tested.sna).kind : Kind::None;
}

} // namespace

const Expression& Statement::operand(std::size_t index) const {
    static const Expression kOmitted;
    return index < operands.size() ? operands[index].value : kOmitted;
}

Kind Statement::kindOfOperand(std::size_t index) const {
    if (index >= info().operands.size() || isKeyword(index))
        return Kind::None;
    const Kind usual = info().operands[index].kind;
    switch (verb) {
    case Verb::Gate: return index == 0 ? infoOf(condition).kind : usual;
    case Verb::Transfer: return kindInTransfer(*this, index);
    case Verb::Count:
    case Verb::Select: return index == 1 || index == 2 ? kindSearchedBy(*this) : usual;
    case Verb::Join:
    case Verb::Examine: return index == 0 && !operand(1).isEmpty() ? Kind::NumericGroup : usual;
    case Verb::Remove: return index == 0 && !operand(2).isEmpty() ? Kind::NumericGroup : usual;
    case Verb::Unlink: return index == 3 && operand(3).isAttribute(Sna::Bv) ? Kind::None : usual;
    case Verb::Initial: return index == 0 && operand(0).isName() ? Kind::Matrix : usual;
    default: return usual;
    }
}

bool Statement::isKeyword(std::size_t index) const {
    const Expression& word = operand(index);
    if (!word.isName() || word.parenthesised)
        return false;
    switch (verb) {
    case Verb::Function: return index == 1;
    case Verb::Equ: return index > 0;
    case Verb::Reallocate: return index % 2 == 0;
    case Verb::Matrix: return index == 0;
    case Verb::Table: return index == 0 && (word.isWord("IA") || word.isWord("RT"));
    case Verb::Assign: return index >= 2 && isParameterType(word);
    default: break;
    }
    if (verb == Verb::Transfer && index == 0 && isParameterType(word))
        return true;
    return index < info().operands.size() && listed(Key(word.text), info().operands[index].keywords);
}

std::vector<const Statement*> ParsedModel::blocks() const {
    std::vector<const Statement*> result;
    for (const Statement& statement : statements) {
        if (statement.blockNumber > 0)
            result.push_back(&statement);
    }
    if (!std::ranges::is_sorted(result, {}, &Statement::blockNumber))
        std::ranges::sort(result, {}, &Statement::blockNumber);
    return result;
}

std::vector<const Statement*> pointersTo(const std::vector<Statement>& statements) {
    std::vector<const Statement*> pointers(statements.size());
    std::ranges::transform(statements, pointers.begin(), [](const Statement& each) { return &each; });
    return pointers;
}

void sortByPlace(std::vector<Diagnostic>& diagnostics) {
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& each) {
        return std::tuple(each.span.file, each.span.line, each.span.column);
    });
}

const Diagnostic* firstErrorOf(const std::vector<Diagnostic>& diagnostics) {
    const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? nullptr : &*found;
}

bool hasErrors(const std::vector<Diagnostic>& diagnostics) {
    return firstErrorOf(diagnostics) != nullptr;
}

} // namespace gpss
