#include "engine/experiment/factor_checks.h"

#include "engine/source/message_text.h"

namespace gpss {
namespace {

/// A definition passes a value on, so it counts as a reader only if something reads what it defines.
bool isRead(const ValueFlow& flow, const Holder& holder, std::set<Holder>& visited) {
    if (!visited.insert(holder).second)
        return false;
    if (holder.name.isEmpty())
        return true;
    std::vector<Access> accesses = flow.accessesOf(holder);
    if (holder.kind != Kind::None) {
        // The older dialects number their names, so there any number may stand for this one.
        const bool isAnyNumber = rulesOf(flow.dialect()).namesNumberedByKind;
        for (const auto& [other, all] : flow.accesses()) {
            if (other.kind == holder.kind &&
                (other.name.isEmpty() ||
                 (isAnyNumber && other.name.front().isDigit() != holder.name.front().isDigit()))) {
                accesses.insert(accesses.end(), all.begin(), all.end());
            }
        }
    }
    return std::ranges::any_of(accesses, [&](const Access& access) {
        if (access.type != Access::Type::Read)
            return false;
        const bool isDefinition = access.feeds && !access.statement->info().isBlock();
        return !isDefinition || isRead(flow, *access.feeds, visited);
    });
}

QString placeOfWrite(const ValueFlow& flow, const Holder& holder) {
    const std::vector<Access> accesses = flow.accessesOf(holder);
    const auto set = std::ranges::find(accesses, Access::Type::Set, &Access::type);
    // A stock that the model adds to and takes from is meant to change: the factor is where it starts.
    const bool isLevel = std::ranges::any_of(accesses, [&](const Access& access) {
        return access.isWrite() && access.type != Access::Type::Set && access.holder == holder;
    });
    if (set != accesses.end() && (set->holder == holder || !isLevel))
        return flow.placeOf(set->span);
    return {};
}

} // namespace

void checkFactorIsRead(const ValueFlow& flow, const FactorCandidate& factor) {
    std::set<Holder> visited;
    if (flow.hasUnknownCommands() || isRead(flow, flow.holderNamed(factor.kind, factor.name), visited))
        return;
    throw ExperimentError{say("experiment",
                              "Neither the model nor a measure reads the factor %1, so all its values would "
                              "give the same results.\nWrite %1 in the operand that it should set.")
                              .arg(factor.spelling)};
}

const Statement* clearThatWipes(const ValueFlow& flow, const Holder& savevalue, bool isFactor) {
    const Statement* clear = nullptr;
    const Statement* beforeLastStart = nullptr;
    bool isFirstStart = true;
    for (const Statement& statement : flow.statements()) {
        const bool namesIt = std::ranges::any_of(statement.operands, [&](const Operand& operand) {
            return flow.holderOf(operand.value) == savevalue;
        });
        if (statement.verb == Verb::Clear && !statement.operand(0).isWord("OFF") && !namesIt) {
            clear = &statement;
        } else if (statement.verb == Verb::Initial && flow.holderOf(statement.operand(0)) == savevalue) {
            clear = nullptr;
        } else if (statement.verb == Verb::Start) {
            clear = std::exchange(isFirstStart, false) && isFactor ? nullptr : clear;
            beforeLastStart = clear;
        }
    }
    return beforeLastStart;
}

std::optional<FactorThreat> threatTo(const ValueFlow& flow, const FactorCandidate& factor,
                                     std::size_t index) {
    if (factor.kind == Kind::Storage)
        return {};
    const Holder holder = flow.holderNamed(factor.kind, factor.name);
    const bool isSavevalue = factor.kind == Kind::Savevalue;
    const auto threat = [&](Message note, const QString& place) {
        return FactorThreat{index, isSavevalue ? attributeText("X", factor.name) : factor.name,
                            causeOf(std::move(note).arg(factor.spelling).arg(place))};
    };
    const Message wiped =
        say("experiment", "CLEAR wipes the factor %1 (%2), so the run that is measured starts with 0 in its "
                          "place. Repeat the INITIAL after the CLEAR.");
    if (const Statement* clear = isSavevalue ? clearThatWipes(flow, holder, true) : nullptr)
        return threat(wiped, flow.placeOf(clear->span));
    if (const QString place = placeOfWrite(flow, holder); !place.isEmpty()) {
        return threat(say("experiment",
                          "The factor %1 is overwritten (%2), and has no effect from then on. Remove that "
                          "assignment, or vary the value that it stores."),
                      place);
    }
    const std::optional<Span> string = isSavevalue ? flow.commandStringWith("CLEAR") : std::nullopt;
    if (string && std::ranges::none_of(flow.accessesOf(holder), &Access::isWrite))
        return threat(wiped, flow.placeOf(*string));
    return {};
}

QString redefinitionNote(const ValueFlow& flow, const FactorCandidate& factor) {
    const Holder holder = flow.holderNamed(factor.kind, factor.name);
    const Expression* first = nullptr;
    for (const Access& access : flow.accessesOf(holder)) {
        if (access.type != Access::Type::Define || access.holder != holder)
            continue;
        if (first != nullptr && entityWord(*access.value) != entityWord(*first)) {
            return causeOf(say("experiment",
                               "%1 is given another value later (%2). The factor takes the place of that "
                               "value too.")
                               .arg(factor.spelling)
                               .arg(flow.placeOf(access.span)));
        }
        first = access.value;
    }
    return {};
}

} // namespace gpss
