#include "engine/analysis/name_index.h"

#include "engine/analysis/references.h"

#include <QSet>

#include <algorithm>

namespace gpss {

NameIndex::NameIndex(const ParsedModel& model) {
    const TypedText text(model);
    for (const Reference& reference : referencesOf(model)) {
        const Span& span = reference.span;
        const QString typed = reference.name.isEmpty() ? QString() : text.nameAt(span, reference.name);
        if (typed.isEmpty())
            continue;
        if (span.file == 0) {
            // Each call of a macro repeats the names of its body at the same place, and one of them is
            // enough.
            const Occurrence* known = at(span.line, span.column);
            if (known != nullptr && known->span == span)
                continue;
            byLine_.insert(span.line, occurrences_.size());
        }
        byName_[reference.name].append(occurrences_.size());
        const auto scope = reference.isLocal ? reference.statement - model.statements.data() + 1 : 0;
        occurrences_.push_back({reference.name, typed, span, reference.kind, reference.statement->verb,
                                reference.role == Reference::Role::Definition, static_cast<int>(scope)});
    }
}

const Occurrence* NameIndex::at(int line, int column) const {
    for (auto [each, end] = byLine_.equal_range(line); each != end; ++each) {
        const Occurrence& occurrence = occurrences_[*each];
        if (occurrence.span.column <= column && column <= occurrence.span.endColumn())
            return &occurrence;
    }
    return nullptr;
}

std::vector<const Occurrence*> NameIndex::usesOf(const Occurrence& occurrence) const {
    std::vector<const Occurrence*> uses;
    for (const std::size_t index : byName_.value(occurrence.name)) {
        if (occurrences_[index].scope == occurrence.scope)
            uses.push_back(&occurrences_[index]);
    }
    return uses;
}

const Occurrence& NameIndex::definitionOf(const Occurrence& occurrence) const {
    const auto rank = [&](const Occurrence* use) {
        const bool sameKind = use->kind == occurrence.kind;
        if (use->isDefinition && (sameKind || use->kind == Kind::None || occurrence.kind == Kind::None))
            return sameKind ? 0 : 1;
        return sameKind ? 2 : 3;
    };
    const auto uses = usesOf(occurrence);
    return **std::ranges::min_element(uses, {}, rank);
}

std::vector<const Occurrence*> NameIndex::namesOf(Kind kind) const {
    std::vector<const Occurrence*> names;
    QSet<QString> seen;
    const bool needsDefinition = kind == Kind::None || kind == Kind::Block;
    for (const Occurrence& occurrence : occurrences_) {
        if (occurrence.kind != kind || occurrence.scope != 0 ||
            (needsDefinition && !occurrence.isDefinition) || seen.contains(occurrence.name))
            continue;
        seen.insert(occurrence.name);
        names.push_back(&occurrence);
    }
    return names;
}

} // namespace gpss
