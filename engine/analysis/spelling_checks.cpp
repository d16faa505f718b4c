// Names that are nearly, but not quite, other names.

#include "engine/analysis/review.h"
#include "engine/language/fields.h"
#include "engine/language/spelling.h"

#include <algorithm>

namespace gpss {
namespace {

qsizetype countOfScript(const QString& name, QChar::Script script) {
    return std::ranges::count_if(name, [script](QChar letter) { return letter.script() == script; });
}

void warnOfCyrillic(Review& review, const Reference& reference, const QString& latin) {
    const QString typed = review.spelling(reference);
    const auto* letter =
        std::ranges::find(typed, QChar::Script_Cyrillic, [](QChar each) { return each.script(); });
    review.warn(reference.span,
                say("cyrillic-letter", "%1 has the Cyrillic letter “%2”, so it is not the Latin name %3\n"
                                       "Retype the name in Latin letters.")
                    .arg(typed)
                    .arg(QString(*letter))
                    .arg(latin),
                Fix{reference.span, latin.toStdString()});
}

/// Whether the names differ as members of a series do: Line1 and Line2, LostA and LostB, Lost and Lost2.
bool areOfOneSeries(QStringView first, QStringView second) {
    const auto [head, tail] = commonEndsOf(first, second);
    const QString difference =
        first.mid(head).chopped(tail).toString() + second.mid(head).chopped(tail).toString();
    if (std::ranges::any_of(difference, [](QChar each) { return each.isDigit(); }))
        return true;
    const auto isBoundary = [&](qsizetype index) {
        return index < 0 || index >= first.size() || !first[index].isLetter();
    };
    const bool isOneReplaced = first.size() == second.size() && difference.size() == 2;
    return isOneReplaced && (isBoundary(head - 1) || isBoundary(head + 1));
}

struct NameUse {
    const Reference* first = nullptr;
    int count = 0;
    bool isRead = false;
    bool isWritten = false;
};

/// Whether `lone`, which is used once, makes more sense as a misspelling of `other`.
bool isSlipFor(const NameUse& lone, const NameUse& other) {
    const QString& name = lone.first->name;
    const QString& otherName = other.first->name;
    // A name that is read and never written is suspect at any length. Otherwise short names are left alone,
    // because they often differ by one letter on purpose.
    const bool readsNothing = lone.isRead && other.isWritten;
    if (std::abs(name.size() - otherName.size()) > 1 ||
        std::max(name.size(), otherName.size()) < (readsNothing ? 3 : 4))
        return false;
    if (other.count == 1 && lone.first->givesValue())
        return false;
    if ((name.front() != otherName.front() && name.back() != otherName.back()) ||
        editDistance(name, otherName) != 1)
        return false;
    return readsNothing || !areOfOneSeries(name, otherName);
}

void checkLoneNamesOf(Review& review, Kind kind, const QHash<QString, int>& counts) {
    QHash<QString, std::size_t> places;
    std::vector<NameUse> uses;
    for (const Reference* reference : review.referencesTo(kind)) {
        if (reference->name.isEmpty())
            continue;
        if (!places.contains(reference->name)) {
            places.insert(reference->name, uses.size());
            uses.push_back({reference});
        }
        NameUse& use = uses[places.value(reference->name)];
        ++use.count;
        const bool reads =
            reference->role == Reference::Role::Attribute || reference->role == Reference::Role::Value ||
            reference->statement->verb == Verb::Gate || reference->statement->verb == Verb::Qtable;
        (reads ? use.isRead : use.isWritten) = true;
    }
    constexpr int kMostLoneNames = 300;
    int compared = 0;
    for (const NameUse& lone : uses) {
        const Reference& reference = *lone.first;
        if (counts.value(reference.name) != 1 || reference.role == Reference::Role::Definition ||
            review.explained.contains(reference.name) || ++compared > kMostLoneNames)
            continue;
        const auto other = std::ranges::find_if(uses, [&](const NameUse& each) {
            return &each != &lone && !review.explained.contains(each.first->name) && isSlipFor(lone, each);
        });
        if (other == uses.end())
            continue;
        review.warn(reference.span,
                    say("lone-name", "%1 is used only here, and is one letter away from %2\nDid you mean %2?")
                        .arg(review.spelling(reference))
                        .arg(review.spelling(*other->first)));
    }
}

} // namespace

void checkAlphabets(Review& review) {
    // Of the names that look the same, the one that keeps to one alphabet is the one that was meant.
    const auto impurity = [](const QString& name) {
        const qsizetype cyrillic = countOfScript(name, QChar::Script_Cyrillic);
        return cyrillic == 0 ? -1 : std::min(cyrillic, countOfScript(name, QChar::Script_Latin));
    };
    if (std::ranges::all_of(review.references,
                            [&](const Reference& each) { return impurity(each.name) < 0; }))
        return;
    QHash<QString, const Reference*> meant;
    for (const Reference& reference : review.references) {
        const Reference*& best = meant[withLatinLookalikes(reference.name)];
        if (best == nullptr || impurity(reference.name) < impurity(best->name))
            best = &reference;
    }
    for (const Reference& reference : review.references) {
        if (impurity(reference.name) < 0)
            continue;
        const QString look = withLatinLookalikes(reference.name);
        const Reference& twin = *meant.value(look);
        if (twin.name != reference.name)
            review.explained << reference.name << twin.name;
        if (impurity(twin.name) < 0) {
            warnOfCyrillic(review, reference, review.spelling(twin));
        } else if (twin.name != reference.name) {
            review.warn(reference.span,
                        say("latin-letter",
                            "%1 mixes Latin and Cyrillic letters, so it is not the name %2 of "
                            "line %3\nRetype the name in one alphabet.")
                            .arg(review.spelling(reference))
                            .arg(review.spelling(twin))
                            .arg(twin.span.line),
                        Fix{reference.span, review.spelling(twin).toStdString()});
        } else if (impurity(reference.name) > 0 && impurity(look) < 0) {
            const QString latin = withLatinLookalikes(review.spelling(reference));
            warnOfCyrillic(review, reference, impurity(latin) < 0 ? latin : look);
        }
    }
}

void checkLoneNames(Review& review) {
    QHash<QString, int> counts;
    for (const Reference& reference : review.references)
        ++counts[reference.name];
    for (const Kind kind : {Kind::Facility, Kind::Storage, Kind::Queue, Kind::Switch, Kind::Savevalue,
                            Kind::UserChain, Kind::Group, Kind::NumericGroup, Kind::Parameter, Kind::None})
        checkLoneNamesOf(review, kind, counts);
}

} // namespace gpss
