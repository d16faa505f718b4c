#include "engine/experiment/counters.h"

#include "engine/experiment/ratios.h"
#include "engine/source/message_text.h"

namespace gpss {
namespace {

std::vector<Access> accessesInRuns(const ValueFlow& flow, const Holder& holder) {
    std::vector<Access> all = flow.accessesOf(holder);
    std::erase_if(
        all, [&](const Access& access) { return flow.isBeforeRuns(access) || flow.isAfterRuns(access); });
    return all;
}

bool hasAccess(const std::vector<Access>& accesses, Access::Type type) {
    return std::ranges::find(accesses, type, &Access::type) != accesses.end();
}

class CounterFinder {
public:
    explicit CounterFinder(const ValueFlow& flow) : flow_(flow) {
        for (const auto& [holder, own] : flow.accesses())
            if (isCounter(flow, holder))
                counters_.insert(holder);
        for (std::size_t known = SIZE_MAX; known != needed_.size();) {
            known = needed_.size();
            for (const auto& [holder, own] : flow.accesses())
                spreadNeed(holder);
        }
    }

    [[nodiscard]] Counter::Rule ruleFor(const Holder& holder) const {
        if (!counters_.contains(holder) || isWholeAndReworked(holder))
            return Counter::Rule::KeptWhole;
        return needed_.contains(holder) ? Counter::Rule::DiscountedInMeasures : Counter::Rule::Restarted;
    }

    /// Why a measure that reads `holder` still holds the warm-up, or an empty string.
    [[nodiscard]] QString noteOn(const Holder& holder, const QString& measure) const {
        if (isWholeAndReworked(holder)) {
            return causeOf(say("experiment", "%1 includes the warm-up: the model needs %2 whole (%3).")
                               .arg(measure)
                               .arg(holder.name)
                               .arg(flow_.placeOf(needed_.at(holder))));
        }
        const std::vector<Access> all = accessesInRuns(flow_, holder);
        const auto set = std::ranges::find(all, Access::Type::Set, &Access::type);
        if (set != all.end() && hasAccess(all, Access::Type::Add)) {
            return causeOf(
                say("experiment",
                    "%1 may include the warm-up: the model not only adds to %2, but also sets it (%3).")
                    .arg(measure)
                    .arg(holder.name)
                    .arg(flow_.placeOf(set->span)));
        }
        const auto source = fedByWhole_.find(holder);
        if (source == fedByWhole_.end() || !hasAccess(flow_.accessesOf(holder), Access::Type::Set))
            return {};
        return causeOf(say("experiment", "%1 includes the warm-up: the model computes it from %2, which it "
                                         "needs for the whole run (%3). "
                                         "Write the formula itself as the measure.")
                           .arg(measure)
                           .arg(source->second.name)
                           .arg(flow_.placeOf(needed_.at(source->second))));
    }

private:
    const ValueFlow& flow_;
    std::set<Holder> counters_;
    /// The values that steer the run, each with a place that reads it. Restarting one after the warm-up would
    /// change the run.
    std::map<Holder, Span> needed_;
    /// What is computed from a counter that the run needs, with that counter.
    std::map<Holder, Holder> fedByWhole_;

    /// The warm-up's share cannot be taken off a total that a command has turned into something else.
    [[nodiscard]] bool isWholeAndReworked(const Holder& holder) const {
        return counters_.contains(holder) && needed_.contains(holder) &&
               std::ranges::any_of(flow_.accessesOf(holder), [&](const Access& access) {
                   return access.type == Access::Type::Change && flow_.isAfterRuns(access);
               });
    }

    /// A count that the model divides by AC1 gives the right rate only if it is whole too.
    [[nodiscard]] bool feedsRate(const Access& read) const {
        return read.feeds->kind != Kind::Variable &&
               std::ranges::any_of(flow_.accessesOf(*read.feeds), [&](const Access& write) {
                   return write.statement == read.statement && write.value != nullptr &&
                          dividesOnlyValuesByClock(*write.value);
               });
    }

    void spreadNeed(const Holder& holder) {
        for (const Access& access : flow_.accessesOf(holder)) {
            if (access.type != Access::Type::Read || access.statement == nullptr)
                continue;
            if (access.feeds ? needed_.contains(*access.feeds) || mayDivideByZero(access) || feedsRate(access)
                             : steers(access)) {
                needed_.emplace(holder, access.span);
            }
            // The counters of one formula must cover the same time, so if one of them keeps the warm-up, all
            // do.
            const auto fed = fedByWhole_.find(holder);
            const bool isWhole = counters_.contains(holder) && needed_.contains(holder);
            if (access.feeds && !counters_.contains(*access.feeds) && (isWhole || fed != fedByWhole_.end()) &&
                (access.statement->info().isBlock() || access.statement->verb == Verb::Let ||
                 isReadByBlock(*access.feeds))) {
                fedByWhole_.emplace(*access.feeds, isWhole ? holder : fed->second);
                needed_.emplace(*access.feeds, access.span);
            }
        }
    }

    [[nodiscard]] bool isReadByBlock(const Holder& holder) const {
        return std::ranges::any_of(flow_.accessesOf(holder), [](const Access& access) {
            return access.type == Access::Type::Read && access.statement != nullptr &&
                   access.statement->info().isBlock();
        });
    }

    /// Printing a counter does not steer the run, and neither does a test for 0 that guards a division by it.
    [[nodiscard]] bool steers(const Access& read) const {
        using enum Verb;
        const Statement& statement = *read.statement;
        constexpr std::array kOutput{Show, Putpic, Bputpic, Write, Print, Table};
        if (std::ranges::find(kOutput, statement.verb) != kOutput.end())
            return false;
        return !isGuard(statement, read.holder) ||
               std::ranges::none_of(flow_.accessesOf(read.holder), &Access::isDivisor);
    }

    [[nodiscard]] bool isGuard(const Statement& block, const Holder& holder) const {
        return block.verb == Verb::Test && flow_.holderOf(block.operand(0)) == holder &&
               block.operand(1).isNumber() && block.operand(1).number == 0 && !block.operand(2).isEmpty();
    }

    /// A counter is 0 just after the warm-up has restarted it. A timer's transaction divides by it much
    /// later, but any other transaction may do so at that moment.
    [[nodiscard]] bool mayDivideByZero(const Access& read) const {
        if (!read.isDivisor || !counters_.contains(read.holder))
            return false;
        const std::vector<Access> own = flow_.accessesOf(read.holder);
        const auto isRisky = [&](const Access& use) {
            if (use.type != Access::Type::Read || use.statement == nullptr ||
                !use.statement->info().isBlock()) {
                return false;
            }
            const Statement* start = flow_.startOfInstant(*use.statement);
            const bool isTimer = start->verb == Verb::Generate && start->operand(1).isEmpty() &&
                                 start->operand(0).form != Expression::Form::Call;
            return !isTimer && std::ranges::none_of(own, [&](const Access& earlier) {
                return earlier.statement != nullptr && earlier.statement > start &&
                       earlier.statement < use.statement &&
                       (earlier.type == Access::Type::Add || isGuard(*earlier.statement, read.holder));
            });
        };
        return read.feeds->kind == Kind::Variable
                   ? std::ranges::any_of(flow_.accessesOf(*read.feeds), isRisky)
                   : isRisky(read);
    }
};

} // namespace

bool isCounter(const ValueFlow& flow, const Holder& holder) {
    const std::vector<Access> all = accessesInRuns(flow, holder);
    return hasAccess(all, Access::Type::Add) && !hasAccess(all, Access::Type::Set) &&
           !hasAccess(all, Access::Type::Change);
}

Counters countersOf(const ValueFlow& flow, const QStringList& measures) {
    const CounterFinder finder(flow);
    Counters counters;
    for (const auto& [holder, accesses] : flow.accesses())
        if (holder.kind == Kind::None || holder.kind == Kind::Savevalue || holder.kind == Kind::Matrix)
            counters.all.push_back({holder.kind, holder.name.toStdString(), finder.ruleFor(holder)});
    for (const QString& measure : measures) {
        const qsizetype earlierNotes = counters.notes.size();
        for (const Holder& holder : flow.readBy(measure))
            if (const QString note = finder.noteOn(holder, measure); !note.isEmpty())
                counters.notes << note;
        const Ratios ratios =
            ratiosOf(flow, measure, [&](const Holder& holder) { return finder.ruleFor(holder); });
        if (!ratios.note.isEmpty() && counters.notes.size() == earlierNotes)
            counters.notes << ratios.note;
        if (ratios.isRate) {
            counters.rates << measure;
            counters.notes << causeOf(
                say("experiment",
                    "In %1, AC1 is counted from the end of the warm-up, as C1 and the counts are.")
                    .arg(measure));
        }
    }
    return counters;
}

} // namespace gpss
