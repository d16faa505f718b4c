#include "engine/experiment/ratios.h"

#include "engine/language/parser.h"
#include "engine/source/message_text.h"

#include <array>

namespace gpss {
namespace {

bool isRatio(const Expression& expression) {
    return expression.form == Expression::Form::Operation &&
           (expression.operation == Operator::Divide || expression.operation == Operator::Quotient);
}

bool restartsAtReset(const Expression& expression) {
    using enum Sna;
    constexpr std::array kRestarted{N, Fc, Sc, Qc, Qz, Cc, Tc, C1};
    return std::ranges::any_of(kRestarted, [&](Sna sna) { return expression.isAttribute(sna); });
}

/// In AC1-500 the author has allowed for the warm-up, or means some other interval, so that does not count.
bool readsWholeClock(const Expression& expression) {
    return expression.isAttribute(Sna::Ac1) ||
           (expression.form == Expression::Form::Operation && expression.operation != Operator::Subtract &&
            std::ranges::any_of(expression.children, readsWholeClock));
}

class RatioFinder {
public:
    RatioFinder(const ValueFlow& flow, const QString& measure, const RuleOfHolder& ruleOf)
        : flow_(flow), measure_(measure), ruleOf_(ruleOf) {}

    Ratios find() {
        std::vector<Diagnostic> diagnostics;
        const Expression expression = parseExpression(measure_, flow_.dialect(), diagnostics);
        search(expression, {.seesDiscounts = true});
        while (!formulas_.empty()) {
            const Formula formula = formulas_.back();
            formulas_.pop_back();
            search(*formula.expression, formula);
        }
        return found_;
    }

private:
    struct Formula {
        const Expression* expression = nullptr; ///< null for the measure itself
        Span span;
        bool seesDiscounts = false; ///< It is evaluated as a part of the measure, and not by the run.
    };

    /// What one side of a ratio reads.
    struct Side {
        bool isRestarted = false;
        bool hasClock = false;
        QString whole; ///< the name of something that has gathered its value since time 0
    };

    const ValueFlow& flow_;
    const QString& measure_;
    const RuleOfHolder& ruleOf_;
    std::set<Holder> visited_;
    std::vector<Formula> formulas_;
    Ratios found_;

    [[nodiscard]] bool gathers(const Holder& holder) const {
        return std::ranges::any_of(flow_.accessesOf(holder), [&](const Access& access) {
            return (access.type == Access::Type::Add || access.type == Access::Type::Change) &&
                   !flow_.isBeforeRuns(access) && !flow_.isAfterRuns(access);
        });
    }

    void readSide(const Expression& expression, const Formula& place, std::set<const Expression*>& seen,
                  Side& side) const {
        side.hasClock = side.hasClock || readsWholeClock(expression);
        forEachPart(expression, [&](const Expression& part) {
            side.isRestarted = side.isRestarted || restartsAtReset(part);
            const std::optional<Holder> holder = flow_.holderOf(part);
            constexpr std::size_t kMostFormulas = 50;
            if (const Expression* formula = flow_.formulaOf(part)) {
                if (seen.size() < kMostFormulas && seen.insert(formula).second)
                    readSide(*formula, place, seen, side);
            } else if (holder && gathers(*holder)) {
                const Counter::Rule rule = ruleOf_(*holder);
                if (rule == Counter::Rule::Restarted ||
                    (rule != Counter::Rule::KeptWhole && place.seesDiscounts)) {
                    side.isRestarted = true;
                } else {
                    side.whole = holder->name;
                }
            }
        });
    }

    [[nodiscard]] Side sideOf(const Expression& expression, const Formula& place) const {
        Side side;
        std::set<const Expression*> seen;
        readSide(expression, place, seen, side);
        return side;
    }

    void compare(const Expression& counted, const Expression& other, const Formula& place) {
        const Side side = sideOf(other, place);
        if (!sideOf(counted, place).isRestarted)
            return;
        const bool isInMeasure = place.expression == nullptr;
        if (isInMeasure && readsWholeClock(other) && side.whole.isEmpty()) {
            found_.isRate = true;
        } else if (found_.note.isEmpty() && !side.whole.isEmpty()) {
            found_.note = causeOf(say("experiment", "%1 mixes two stretches of time: %2 keeps what the "
                                                    "warm-up added to it, but the count in the "
                                                    "same ratio restarts. If the model also subtracts from "
                                                    "%2, keep the gains and the losses in "
                                                    "two counters that it only adds to.")
                                      .arg(measure_)
                                      .arg(side.whole));
        } else if (found_.note.isEmpty() && side.hasClock) {
            found_.note =
                causeOf(say("experiment",
                            "%1 mixes two stretches of time: AC1 includes the warm-up, but the count in the "
                            "same ratio restarts (%2). Write C1 in place of AC1.")
                            .arg(measure_)
                            .arg(isInMeasure ? measure_ : flow_.placeOf(place.span)));
        }
    }

    void search(const Expression& expression, const Formula& place) {
        forEachPart(expression, [&](const Expression& part) {
            if (isRatio(part)) {
                compare(part.children[0], part.children[1], place);
                compare(part.children[1], part.children[0], place);
            }
            const std::optional<Holder> holder = flow_.holderOf(part);
            if (!holder || !visited_.insert(*holder).second)
                return;
            for (const Access& access : flow_.accessesOf(*holder)) {
                if (access.value != nullptr) {
                    formulas_.push_back(
                        {access.value, access.span, place.seesDiscounts && holder->kind == Kind::Variable});
                }
            }
        });
    }
};

} // namespace

Ratios ratiosOf(const ValueFlow& flow, const QString& measure, const RuleOfHolder& ruleOf) {
    return RatioFinder(flow, measure, ruleOf).find();
}

bool dividesOnlyValuesByClock(const Expression& formula) {
    return !hasPart(formula, restartsAtReset) &&
           hasPart(formula, [](const Expression& part) { return isRatio(part) && readsWholeClock(part); });
}

} // namespace gpss
