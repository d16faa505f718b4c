// Blocks that no transaction reaches, paths that lead nowhere, and runs that cannot end.

#include "engine/analysis/review.h"

#include <algorithm>

namespace gpss {
namespace {

bool mayTakeTime(const Statement& block, const Constants& constants) {
    if (block.verb == Verb::Advance)
        return !block.operand(0).isEmpty() && constants.valueOf(block.operand(0)) != 0.0;
    const Flow flow = block.info().flow;
    return flow == Flow::Takes || flow == Flow::Delays || flow == Flow::MayKeep || flow == Flow::Executes ||
           (flow == Flow::Tests && !hasExit(block));
}

void checkUnreached(Review& review) {
    const FlowGraph& flow = review.flow;
    for (int index = 0; index < flow.size() && flow.isComplete(); ++index) {
        const Statement& block = flow.block(index);
        if (flow.isReached(index) || (index > 0 && !flow.isReached(index - 1)))
            continue;
        if (block.label.text.isEmpty()) {
            review.warn(block.span, say("unreachable",
                                        "this %1 is unreachable: no transaction can ever reach it\n"
                                        "Send transactions to it, for example with TRANSFER, or remove it.")
                                        .arg(block.info().name));
        } else {
            review.warn(block.span,
                        say("unreachable",
                            "this %1 is unreachable: no transaction is ever sent to the label %2\n"
                            "Send transactions to it, for example with TRANSFER, or remove it.")
                            .arg(block.info().name)
                            .arg(block.label.text));
        }
    }
}

void checkDeadEnd(Review& review, const Edge& edge) {
    const FlowGraph& flow = review.flow;
    const Statement& from = flow.block(edge.from);
    // Every transaction that comes to a test of its own parameter may be of the kind that jumps.
    const bool mayAlwaysJump = edge.operand == nullptr && edge.choice == Choice::Condition &&
                               from.verb == Verb::Test && from.operand(0).isAttribute(Sna::P) &&
                               from.operand(1).isNumber();
    const Severity severity = mayAlwaysJump ? Severity::Note : Severity::Warning;
    if (edge.to == flow.size()) {
        review.report(severity, from.span,
                      say("falls-off", "transactions have nowhere to go after this last block\n"
                                       "End the flow with TERMINATE or TRANSFER."));
    } else if (flow.block(edge.to).verb != Verb::Generate) {
        return;
    } else if (edge.operand != nullptr) {
        review.warn(edge.operand->span,
                    say("enters-generate",
                        "this sends transactions into the GENERATE of line %1, which none may "
                        "enter\nSend them to the block after it.")
                        .arg(flow.block(edge.to).span.line));
    } else {
        review.report(severity, flow.block(edge.to).span,
                      say("enters-generate",
                          "the flow from the %1 of line %2 falls into this GENERATE, which no "
                          "transaction may enter\nEnd that flow with TERMINATE or TRANSFER.")
                          .arg(from.info().name)
                          .arg(from.span.line));
    }
}

void checkDeadEnds(Review& review) {
    const FlowGraph& flow = review.flow;
    for (int index = 0; index < flow.size(); ++index) {
        if (!flow.isReached(index))
            continue;
        for (const Edge& edge : flow.edgesFrom(index)) {
            // The last of a series of tests may be one that always jumps.
            const bool isDoubtful = edge.operand == nullptr && edge.choice == Choice::Condition &&
                                    flow.block(index).verb == Verb::Test && index > 0 &&
                                    flow.block(index - 1).verb == Verb::Test;
            if (edge.probability > 0 && !isDoubtful)
                checkDeadEnd(review, edge);
        }
    }
}

/// Whether a transaction from this block may lower the termination count with no time passing.
bool mayEndAtOnce(const Review& review, int source) {
    const FlowGraph& flow = review.flow;
    QSet<int> seen{flow.size()};
    for (std::vector<int> pending{source}; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        if (seen.contains(index))
            continue;
        seen.insert(index);
        const Statement& block = flow.block(index);
        if (block.verb == Verb::Terminate && !block.operand(0).isEmpty())
            return true;
        if (block.verb == Verb::Advance && mayTakeTime(block, review.constants))
            continue;
        for (const Edge& edge : flow.edgesFrom(index))
            pending.push_back(edge.to);
    }
    return !flow.isComplete();
}

void checkStalls(Review& review) {
    const FlowGraph& flow = review.flow;
    const auto onlyExitOf = [&](int index) {
        const auto& exits = flow.edgesFrom(index);
        const bool isPlain = exits.size() == 1 && exits.front().choice == Choice::Always &&
                             !mayTakeTime(flow.block(index), review.constants);
        return isPlain ? exits.front().to : flow.size();
    };
    std::vector<int> walkOf(flow.size(), -1);
    for (int start = 0; start < flow.size(); ++start) {
        int last = start;
        int index = start;
        for (; index < flow.size() && walkOf[index] < 0; index = onlyExitOf(index)) {
            walkOf[index] = start;
            last = index;
        }
        if (index < flow.size() && walkOf[index] == start && flow.isReached(index)) {
            review.warn(flow.block(last).span,
                        say("endless-loop",
                            "this loop has no exit and takes no time, so the clock stops and the "
                            "run can never end\nAdd an ADVANCE or a way out."));
        }
        const Statement& block = flow.block(start);
        // Under the textbook scheduler a refusal by the next block holds up the arrivals, so such a GENERATE
        // is fine there.
        if (block.verb == Verb::Generate && block.operand(3).isEmpty() &&
            review.model.scheduler == Scheduler::Chains &&
            (block.operand(0).isEmpty() || review.constants.valueOf(block.operand(0)) == 0.0) &&
            !mayEndAtOnce(review, start)) {
            review.warn(block.span, say("endless-arrivals",
                                        "this GENERATE has no interval and no limit, so the clock stops "
                                        "and the run can never end\nGive it operand A or operand D."));
        }
    }
}

/// The most that the run can take off the termination count, where every source is limited.
std::optional<double> greatestCount(const Review& review, const std::vector<int>& counters) {
    const FlowGraph& flow = review.flow;
    if (!flow.isComplete() || review.has(Verb::Split) || review.has(Verb::Integrate))
        return std::nullopt;
    double weight = 0;
    for (const int index : counters) {
        const auto value = review.constants.valueOf(flow.block(index).operand(0));
        if (!value)
            return std::nullopt;
        weight = std::max(weight, *value);
    }
    double transactions = 0;
    std::vector<bool> seen(flow.size());
    for (std::vector<int> pending = counters; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        if (seen[index])
            continue;
        seen[index] = true;
        if (flow.block(index).verb == Verb::Generate) {
            const auto limit = review.constants.valueOf(flow.block(index).operand(3));
            if (!limit || *limit <= 0)
                return std::nullopt;
            transactions += *limit;
        }
        for (const Edge& edge : flow.edgesInto(index)) {
            // One transaction may send any number of others this way, from any source.
            if (edge.choice == Choice::Other)
                return std::nullopt;
            pending.push_back(edge.from);
        }
    }
    return transactions * weight;
}

void checkEnd(Review& review, const Statement* start) {
    const FlowGraph& flow = review.flow;
    std::vector<int> counters;
    const Statement* last = nullptr;
    bool hasUnreachedCounter = false;
    for (int index = 0; index < flow.size(); ++index) {
        const Statement& block = flow.block(index);
        if (block.verb != Verb::Terminate)
            continue;
        last = &block;
        if (block.operand(0).isEmpty() || review.constants.valueOf(block.operand(0)) == 0.0)
            continue;
        if (flow.isReached(index) || !flow.isComplete())
            counters.push_back(index);
        else
            hasUnreachedCounter = true;
    }
    if (review.has(Verb::Stop) || (start == nullptr && (last == nullptr || review.has(Verb::Step))))
        return;
    const Span& place = start != nullptr ? start->span : last->span;
    if (counters.empty() && hasUnreachedCounter) {
        review.warn(place, say("never-ends",
                               "the run can never end: no transaction reaches a TERMINATE that lowers the "
                               "termination count\nSend transactions to a TERMINATE that has operand A."));
    } else if (counters.empty()) {
        review.warn(place, say("never-ends",
                               "the run can never end: no TERMINATE lowers the termination count\n"
                               "Write “TERMINATE 1” where a transaction is to be counted, or add a timer "
                               "segment."));
    } else if (start != nullptr) {
        const auto wanted = review.constants.valueOf(start->operand(0));
        const auto possible = greatestCount(review, counters);
        if (wanted && possible && *possible < *wanted) {
            review.warn(start->span,
                        say("never-ends",
                            "the run can never end: START waits for a count of %1, but the limits of "
                            "GENERATE let TERMINATE count only %2\nLower START's count, or raise "
                            "GENERATE's operand D.")
                            .arg(*wanted)
                            .arg(*possible));
        }
    }
}

/// START waits in the queue of commands, and SHOW does not.
void checkShows(Review& review) {
    bool isBelowStart = false;
    for (const Statement& statement : review.model.statements) {
        isBelowStart = isBelowStart || statement.verb == Verb::Start;
        const Expression& shown = statement.operand(0);
        if (!isBelowStart || statement.verb != Verb::Show || shown.isEmpty() ||
            shown.form == Expression::Form::String || review.constants.valueOf(shown))
            continue;
        review.warn(
            statement.span,
            say("show-below-start",
                "SHOW acts at once, so it gives the value before the run, though it stands below START\n"
                "Type SHOW %1 in the console after the run, or add -c 'SHOW %1' to gpss run.")
                .arg(statement.operands.front().text));
    }
}

} // namespace

void checkFlow(Review& review) {
    const auto& statements = review.model.statements;
    const auto found = std::ranges::find(statements, Verb::Start, &Statement::verb);
    const Statement* start = found == statements.end() ? nullptr : &*found;
    if (review.rules.hasImmediateCommands)
        checkShows(review);
    if (review.has(Verb::Job))
        return;
    // With neither, this is a part that another model includes.
    if (!review.has(Verb::Generate) && !review.has(Verb::Integrate)) {
        if (start != nullptr) {
            review.warn(start->span,
                        say("no-generate", "the model has no GENERATE, so nothing can happen in it\n"
                                           "Begin each segment with a GENERATE."));
        }
        return;
    }
    checkDeadEnds(review);
    checkStalls(review);
    checkUnreached(review);
    checkEnd(review, start);
}

} // namespace gpss
