// Times that may be negative, shares and sizes that are not what they seem, and servers that get more work
// than they can do.

#include "engine/analysis/loads.h"
#include "engine/analysis/review.h"
#include "engine/analysis/strict_checks.h"
#include "engine/source/number_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

constexpr double kHeavyLoad = 0.95;
constexpr double kSlack = 1e-6;

class LoadChecker {
public:
    explicit LoadChecker(Review& review) : review_(review), loads_(review), stations_(stationsOf(review)) {}

    void check() {
        // An overloaded station lets less through, so the rates are found anew after each one.
        constexpr int kMostOverloads = 10;
        for (int round = 0; round < kMostOverloads && loads_.findRates(); ++round) {
            const auto overloaded = std::ranges::find_if(stations_, [this](const Station& each) {
                return !reported_.contains(&each) && loads_.loadOf(each) >= 1 - kSlack;
            });
            if (overloaded == stations_.end())
                return noteHeavyLoads();
            const double load = loads_.loadOf(*overloaded);
            report(*overloaded, Severity::Warning,
                   say("overload",
                       "the load on %1 is %2: work arrives at least as fast as it can be done\nAny "
                       "backlog will only grow. For a steady state, keep the load below 1."),
                   std::round(load * 100) / 100);
            loads_.limitThroughput(*overloaded);
        }
    }

private:
    void noteHeavyLoads() {
        for (const Station& station : stations_) {
            const double load = loads_.loadOf(station);
            if (!reported_.contains(&station) && load > kHeavyLoad + kSlack) {
                report(station, Severity::Note,
                       say("heavy-load", "the load on %1 is %2, so waits will be long and slow to settle\n"
                                         "Use a long run, or keep the load at or below 0.95."),
                       std::min(0.999, std::round(load * 1000) / 1000));
            }
        }
    }

    void report(const Station& station, Severity severity, Message message, double load) {
        reported_.insert(&station);
        const Operand& entity = review_.flow.block(station.visits.front().block).operands.front();
        review_.report(severity, entity.span, std::move(message).arg(entity.text).arg(load));
    }

    Review& review_;
    Loads loads_;
    std::vector<Station> stations_;
    std::set<const Station*> reported_;
};

/// Whether the operand is a number with no point, or a name that its one EQU gives such a number.
bool isWrittenWhole(const Review& review, const Expression& operand) {
    if (!operand.isName())
        return operand.isNumber() && operand.isInteger;
    return std::ranges::any_of(review.model.statements, [&](const Statement& each) {
        return each.verb == Verb::Equ && each.label.text == operand.text && each.operand(0).isNumber() &&
               each.operand(0).isInteger;
    });
}

} // namespace

void checkShares(Review& review) {
    for (const Statement& block : review.model.statements) {
        const Expression& written = block.operand(0);
        if (block.verb != Verb::Transfer || block.isBroken || block.isKeyword(0) ||
            block.operand(2).isEmpty() || review.constants.isLabel(written.text))
            continue;
        const double share = review.constants.valueOf(written).value_or(0);
        if (share == 1 ? isWrittenWhole(review, written) : share > 1 && share != std::floor(share)) {
            review.warn(block.operands[0].span,
                        say("share-in-thousandths",
                            "TRANSFER takes the share %1 for parts per thousand, so only about %1 in 1000 "
                            "transactions take exit C\nWrite a fraction: 0.25 for a quarter, or 1.0 for all.")
                            .arg(share));
        }
    }
}

void checkFractions(Review& review) {
    // A product such as 0.1#30 may pass a whole number by its rounding alone, and then loses nothing.
    constexpr double kRounding = 1e-12;
    for (const Statement& command : review.model.statements) {
        for (std::size_t index = 0; index < command.operands.size(); ++index) {
            if (!takesDigitsOnly(command.verb, index))
                continue;
            const double value = review.constants.valueOf(command.operand(index)).value_or(0);
            if (value > 0 && value - std::floor(value) > kRounding * value) {
                review.warn(command.operands[index].span,
                            say("fraction-lost", "%1 takes a whole number here, so %2 is cut to %3\n"
                                                 "Write a whole number.")
                                .arg(command.info().name)
                                .arg(exactText(value))
                                .arg(exactText(std::floor(value))));
            }
        }
    }
}

void checkSpreads(Review& review) {
    for (const Statement& block : review.model.statements) {
        if ((block.verb != Verb::Generate && block.verb != Verb::Advance) || block.isBroken)
            continue;
        const auto mean = block.operand(0).isEmpty() ? 0.0 : review.constants.valueOf(block.operand(0));
        const auto spread = review.constants.valueOf(block.operand(1));
        if (mean && spread && *spread > *mean) {
            review.warn(block.operands[1].span,
                        say("spread-above-mean",
                            "the spread %2 is larger than the mean %1, so a time can come out "
                            "negative\nThe operands mean A ± B, not “from A to B”.")
                            .arg(*mean)
                            .arg(*spread));
        }
    }
}

void checkLoads(Review& review) {
    LoadChecker(review).check();
}

} // namespace gpss
