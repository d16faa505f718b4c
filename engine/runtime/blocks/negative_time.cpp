#include "engine/runtime/blocks/negative_time.h"

#include "engine/random/distributions.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/state/faults.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace gpss::runtime {
namespace {

/// Collects the terms that a block's operands read, directly or through variables, for the message about a
/// negative time.
class TimeTerms {
public:
    TimeTerms(State& s, const Instruction& block) : s_(s) {
        // Peeking draws no random number, and creates no entity.
        const bool wasPeeking = std::exchange(s.isPeeking, true);
        for (const Expr& operand : block.operands)
            survey(operand);
        s.isPeeking = wasPeeking;
    }

    std::vector<Message> values; ///< of the terms that are not random
    std::string distribution;    ///< the first that can be negative
    std::string perThousand;     ///< an FR or SR
    std::string function;

private:
    /// True if the expression would give the same value again.
    bool survey(const Expr& expr) {
        bool isSteady = expr.op != Op::Call && expr.op != Op::Exponential && expr.op != Op::Distribution;
        if (expr.op == Op::Distribution && distribution.empty() &&
            distributions()[expr.index].name == "NORMAL")
            distribution = "Normal";
        for (const Expr& argument : expr.arguments)
            isSteady &= survey(argument);
        if (!isSteady)
            return false;
        try {
            return surveyTerm(expr);
        } catch (const Fault&) {
            return false; // A term that has no value cannot have caused the negative time.
        }
    }

    bool surveyTerm(const Expr& expr) {
        if (expr.op == Op::Name)
            note(s_.symbols->names[expr.index].text, expr);
        if (expr.op != Op::Attribute && expr.op != Op::Parameter && expr.op != Op::Function)
            return true;
        if (expr.sna == Sna::Rn || expr.sna == Sna::Frn)
            return false;
        const std::string text = textOfAttribute(expr);
        if (expr.sna == Sna::Fr || expr.sna == Sna::Sr)
            perThousand = text;
        if (expr.op == Op::Function && !surveyFunction(*s_.functions[entityOf(s_, expr)].table, text))
            return false;
        if (expr.sna == Sna::V) {
            // Random variables are remembered too, so that each variable is walked only once.
            const auto [known, isNew] = variables_.try_emplace(text, false);
            if (isNew)
                known->second = survey(s_.variables[entityOf(s_, expr)].definition->operands[1]);
            if (!known->second)
                return false;
        }
        note(text, expr);
        return true;
    }

    bool surveyFunction(const FunctionTable& table, const std::string& text) {
        if (std::ranges::any_of(table.levels, [](double level) { return level < 0; }))
            function = text;
        return !table.isRandom && !table.levels.empty() && survey(table.argument);
    }

    std::string textOfAttribute(const Expr& expr) {
        std::string text(infoOf(expr.sna).name);
        if (expr.arguments.empty())
            return text;
        text += expr.text.empty() ? shortNumber(numberOf(s_, expr.arguments[0])) : '$' + expr.text;
        if (expr.arguments.size() == 3) {
            text += '(' + shortNumber(numberOf(s_, expr.arguments[1])) + ',' +
                    shortNumber(numberOf(s_, expr.arguments[2])) + ')';
        }
        return text;
    }

    void note(const std::string& text, const Expr& expr) {
        constexpr std::size_t kMostTerms = 8;
        const bool isNew =
            std::ranges::none_of(values, [&](const Message& each) { return each.arguments[0] == text; });
        if (isNew && values.size() < kMostTerms)
            values.push_back(say("negative-time", "%1 is %2.").arg(text).arg(numberOf(s_, expr)));
    }

    State& s_;
    std::map<std::string, bool> variables_; ///< whether each is steady
};

Message adviceFor(const TimeTerms& terms) {
    if (!terms.perThousand.empty()) {
        return say("negative-time", "The time of %2 is negative: %3.\n"
                                    "%1 is in parts per thousand. Divide it by 1000 to get a fraction.")
            .arg(terms.perThousand);
    }
    if (!terms.distribution.empty()) {
        return say("negative-time",
                   "The time of %2 is negative: %3.\n%1 can give a negative number. Keep its "
                   "deviation under a fifth of its mean, or guard it with ABS.")
            .arg(terms.distribution);
    }
    if (!terms.function.empty()) {
        return say("negative-time",
                   "The time of %2 is negative: %3.\n"
                   "%1 has negative values. Change the function's points, or add to its value.")
            .arg(terms.function);
    }
    return {};
}

} // namespace

void failNegativeTime(State& s, const Instruction& block, double time) {
    TimeTerms terms(s, block);
    Message message = adviceFor(terms);
    if (message.arguments.empty()) {
        message = block.timing == Instruction::Timing::Spread
                      ? say("negative-time", "The time of %1 is negative: %2.\n"
                                             "Keep the mean in A at least as large as the spread in B.")
                      : say("negative-time", "The time of %1 is negative: %2.\n"
                                             "Change the operand so that it cannot fall below 0.");
    }
    message.sequel = std::move(terms.values);
    fail(std::move(message).arg(block.text).arg(time));
}

} // namespace gpss::runtime
