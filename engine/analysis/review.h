#pragma once

// One search of a model for likely mistakes: the analysis that the checks read, and what they have found.

#include "engine/analysis/stations.h"

#include <QSet>

#include <set>

namespace gpss {

class Review : public ModelAnalysis {
public:
    explicit Review(const ParsedModel& parsed);

    /// Only the first finding for a place is kept.
    void report(Severity severity, const Span& span, Message message, std::optional<Fix> fix = std::nullopt);
    void warn(const Span& span, Message message, std::optional<Fix> fix = std::nullopt) {
        report(Severity::Warning, span, std::move(message), std::move(fix));
    }
    std::vector<Diagnostic> takeFindings() { return std::move(findings_); }

    /// The name or number as the user typed it.
    [[nodiscard]] QString spelling(const Reference& reference) const;
    [[nodiscard]] const std::vector<const Reference*>& referencesTo(Kind kind) const {
        return byKind_[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] bool has(Verb verb) const { return verbs_.contains(verb); }
    /// Whether another transaction can take the facility away for good.
    [[nodiscard]] bool canBeLost(const QString& key) const {
        return lost_.contains(key) || lost_.contains(QString());
    }
    /// Whether a computed operand may name the entity. In GPSS World a name has a number that the user cannot
    /// guess, so that takes a use of the name as a value.
    [[nodiscard]] bool mayBeComputed(const QString& key) const;
    /// The candidate of which `name` is probably a misspelling, or null.
    const Reference* nearest(const QString& name, const std::vector<const Reference*>& candidates);

    /// Names whose trouble has been explained, so that no check reports its consequences.
    QSet<QString> explained;

private:
    std::array<std::vector<const Reference*>, kKindCount + 1> byKind_;
    std::set<Verb> verbs_;
    QSet<QString> lost_;
    QSet<QString> usedAsValues_;
    std::set<std::array<int, 3>> places_;
    std::vector<Diagnostic> findings_;
    int searches_ = 0;
};

void checkAlphabets(Review& review);
void checkNames(Review& review);
void checkLoneNames(Review& review);
void checkPairs(Review& review);
void checkPaths(Review& review);
void checkFlow(Review& review);
void checkSpreads(Review& review);
void checkShares(Review& review);
void checkFractions(Review& review);
void checkLoads(Review& review);

} // namespace gpss
