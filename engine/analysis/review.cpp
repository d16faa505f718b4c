#include "engine/analysis/review.h"

#include "engine/language/spelling.h"

#include <algorithm>

namespace gpss {

Review::Review(const ParsedModel& parsed) : ModelAnalysis(parsed) {
    for (const Reference& reference : references) {
        if (!reference.isLocal)
            byKind_[static_cast<std::size_t>(reference.kind)].push_back(&reference);
        const Verb verb = reference.statement->verb;
        if (reference.role == Reference::Role::Value || verb == Verb::Select || verb == Verb::Count)
            usedAsValues_.insert(reference.name);
    }
    for (const Statement& statement : model.statements) {
        verbs_.insert(statement.verb);
        if (std::ranges::any_of(statement.operands,
                                [](const Operand& each) { return each.value.isWord("RE"); }))
            lost_.insert(constants.keyOf(statement.operand(0)));
    }
}

bool Review::mayBeComputed(const QString& key) const {
    return rules.namesNumberedByKind || !key.front().isLetter() || usedAsValues_.contains(key) ||
           constants.hasValue(key);
}

void Review::report(Severity severity, const Span& span, Message message, std::optional<Fix> fix) {
    if (places_.insert({span.file, span.line, span.column}).second)
        findings_.push_back({severity, span, std::move(message), std::move(fix)});
}

QString Review::spelling(const Reference& reference) const {
    if (reference.number)
        return QString::number(*reference.number);
    return reference.name.isEmpty() ? text.at(reference.span)
                                    : text.spellingOf(reference.span, reference.name);
}

const Reference* Review::nearest(const QString& name, const std::vector<const Reference*>& candidates) {
    // Each search reads every candidate, and nobody reads a hundredth suggestion.
    constexpr int kMostSearches = 100;
    if (name.isEmpty() || ++searches_ > kMostSearches)
        return nullptr;
    QStringList names;
    for (const Reference* candidate : candidates)
        names << candidate->name;
    QStringList others = names;
    others.removeAll(name);
    others.removeAll(QString());
    const QString best = nearestWord(name, others);
    return best.isEmpty() ? nullptr : candidates[names.indexOf(best)];
}

} // namespace gpss
