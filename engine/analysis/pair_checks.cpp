// Entities that are taken and not given back, or given back and never taken.

#include "engine/analysis/review.h"

#include <algorithm>

namespace gpss {
namespace {

/// The blocks that take or give back the entities of one kind, by key. Computed ones have the empty key.
struct PairUses {
    QMultiHash<QString, const Reference*> takes;
    QMultiHash<QString, const Reference*> gives;
    std::vector<const Reference*> unmatchedTakes;
    std::vector<const Reference*> unmatchedGives;
};

class PairChecker {
public:
    explicit PairChecker(Review& review) : review_(review) {
        for (std::size_t index = 0; index < kPairings.size(); ++index)
            collect(kPairings[index], uses_[index]);
    }

    void check() {
        for (std::size_t index = 0; index < kPairings.size(); ++index) {
            for (const Reference* give : uses_[index].unmatchedGives)
                reportUnmatchedGive(*give, index);
        }
        for (std::size_t index = 0; index < kPairings.size(); ++index) {
            for (const Reference* take : uses_[index].unmatchedTakes)
                reportUnmatchedTake(*take, index);
        }
    }

private:
    [[nodiscard]] QString keyOf(const Reference& reference) const {
        return review_.constants.keyOf(reference);
    }

    void collect(const Pairing& pairing, PairUses& uses) {
        std::vector<const Reference*> all;
        for (const Reference* reference : review_.referencesTo(pairing.kind)) {
            const Statement& block = *reference->statement;
            if (block.blockNumber == 0 || reference->expression != &block.operand(0))
                continue;
            const Verb verb = pairedAs(block.verb);
            if (verb == pairing.take || verb == pairing.give) {
                (verb == pairing.take ? uses.takes : uses.gives).insert(keyOf(*reference), reference);
                all.push_back(reference);
            }
        }
        for (const Reference* reference : all) {
            const QString key = keyOf(*reference);
            const bool takes = pairedAs(reference->statement->verb) == pairing.take;
            const auto& partners = takes ? uses.gives : uses.takes;
            const bool isMatched = key.isEmpty() ? !partners.isEmpty()
                                                 : partners.contains(key) || (partners.contains(QString()) &&
                                                                              review_.mayBeComputed(key));
            if (!isMatched && !review_.explained.contains(reference->name))
                (takes ? uses.unmatchedTakes : uses.unmatchedGives).push_back(reference);
        }
    }

    void reportUnmatchedGive(const Reference& give, std::size_t family) {
        const Statement& block = *give.statement;
        const QString word = review_.spelling(give);
        for (std::size_t other = 0; other < kPairings.size(); ++other) {
            const auto& takes = uses_[other].unmatchedTakes;
            const auto take = std::ranges::find(takes, word.toUpper(), [this](const Reference* each) {
                return review_.spelling(*each).toUpper();
            });
            if (take == takes.end() || other == family)
                continue;
            const Verb taker = (*take)->statement->verb;
            const std::string_view cure =
                infoOf(taker == Verb::Preempt ? Verb::Return : kPairings[other].give).name;
            answered_.insert(keyOf(give));
            return review_.warn(block.span,
                                say("wrong-pair", "%1 is taken by %2, which %3 does not undo\nWrite %4 here.")
                                    .arg(word)
                                    .arg(infoOf(taker).name)
                                    .arg(block.info().name)
                                    .arg(cure),
                                Fix{block.span, std::string(cure)});
        }
        const std::string_view taker =
            infoOf(block.verb == Verb::Return ? Verb::Preempt : kPairings[family].take).name;
        const PairUses& uses = uses_[family];
        const Reference* near = review_.nearest(give.name, uses.unmatchedTakes);
        const bool isCertain =
            near != nullptr && uses.takes.count(keyOf(*near)) >= uses.gives.count(keyOf(give));
        if (near == nullptr) {
            const auto takes = uses.takes.values();
            std::vector<const Reference*> all(takes.begin(), takes.end());
            std::ranges::sort(all);
            near = review_.nearest(give.name, all);
        }
        if (near == nullptr) {
            return review_.warn(give.span, say("never-taken", "there is no %2 %1 for this %3 to undo\n"
                                                              "Add “%2 %1” before it, or correct the name.")
                                               .arg(word)
                                               .arg(taker)
                                               .arg(block.info().name));
        }
        const QString meant = review_.spelling(*near);
        review_.warn(give.span,
                     say("never-taken", "there is no %2 %1 for this %3 to undo\nDid you mean %4?")
                         .arg(word)
                         .arg(taker)
                         .arg(block.info().name)
                         .arg(meant),
                     isCertain ? std::optional(Fix{give.span, meant.toStdString()}) : std::nullopt);
    }

    void reportUnmatchedTake(const Reference& take, std::size_t family) {
        const Kind kind = kPairings[family].kind;
        if (answered_.contains(keyOf(take)) || (kind == Kind::Facility && review_.canBeLost(keyOf(take))))
            return;
        const QString word = review_.spelling(take);
        const std::string_view giver =
            infoOf(take.statement->verb == Verb::Preempt ? Verb::Return : kPairings[family].give).name;
        if (const Reference* near = review_.nearest(take.name, uses_[family].unmatchedGives)) {
            review_.warn(take.span, say("never-given-back", "there is no %2 %1, but there is %2 %3\n"
                                                            "Spell the two names alike.")
                                        .arg(word)
                                        .arg(giver)
                                        .arg(review_.spelling(*near)));
        } else if (kind == Kind::Facility) {
            review_.warn(take.span, say("never-given-back", "the facility %1 is seized and never released\n"
                                                            "Add “%2 %1” where its work ends.")
                                        .arg(word)
                                        .arg(giver));
        } else if (kind == Kind::Storage) {
            review_.warn(take.span, say("never-given-back", "the storage %1 is entered and never left\n"
                                                            "Add “LEAVE %1” where its work ends.")
                                        .arg(word));
        } else {
            review_.warn(take.span, say("never-given-back",
                                        "the queue %1 has a QUEUE and no DEPART, so it only grows\n"
                                        "Add “DEPART %1” where the wait ends. To count transactions, "
                                        "use SAVEVALUE.")
                                        .arg(word));
        }
    }

    Review& review_;
    std::array<PairUses, kPairings.size()> uses_;
    QSet<QString> answered_;
};

} // namespace

void checkPairs(Review& review) {
    PairChecker(review).check();
}

} // namespace gpss
