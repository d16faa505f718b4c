#include "tests/engine/debug/sentence_checks.h"

#include "engine/debug/sentences.h"
#include "engine/runtime/chains/movement.h"
#include "engine/runtime/inspect.h"
#include "engine/runtime/state/entity_names.h"
#include "engine/source/number_text.h"

#include <QRegularExpression>

#include <cmath>
#include <functional>

namespace gpss::test {
namespace {

/// Sentences show three decimals.
bool isShownAs(double value, double shown) {
    return std::abs(value - shown) < 0.0006;
}

/// One sentence, or one of its clauses, between two states. Arguments count from 1, as in the text.
struct Claim {
    const Sentence& sentence;
    const Message& message;
    Simulation& before;
    Simulation& after;

    [[nodiscard]] QString text(std::size_t n) const {
        return QString::fromStdString(message.arguments.at(n - 1));
    }
    /// Of `4 (AWAY)` too.
    [[nodiscard]] double number(std::size_t n) const { return text(n).section(' ', 0, 0).toDouble(); }
    [[nodiscard]] std::vector<std::int64_t> list(std::size_t n) const {
        std::vector<std::int64_t> numbers;
        for (const QString& part : text(n).split(", ")) {
            const QStringList ends = part.split(u'–');
            for (std::int64_t each = ends.first().toLongLong(); each <= ends.last().toLongLong(); ++each)
                numbers.push_back(each);
        }
        return numbers;
    }

    static TransactionRow rowIn(const Simulation& simulation, std::int64_t transaction) {
        return transactionDetails(simulation, transaction).value_or(TransactionDetails()).row;
    }
    [[nodiscard]] TransactionRow was() const { return rowIn(before, sentence.transaction); }
    [[nodiscard]] TransactionRow now() const { return rowIn(after, sentence.transaction); }
    [[nodiscard]] BlockRow block() const { return blockRow(after, sentence.block); }

    [[nodiscard]] bool hasEntered() const {
        return block().entries > blockRow(before, sentence.block).entries;
    }
    [[nodiscard]] bool wasRefused() const {
        return !hasEntered() && now().currentBlock == was().currentBlock;
    }
    [[nodiscard]] bool moved(Place from, Place to) const { return was().place == from && now().place == to; }
    [[nodiscard]] bool waitsOn(Place chain, std::size_t owner) const {
        return now().place == chain && entityName(after, now().waitsFor) == text(owner).toStdString();
    }
    [[nodiscard]] bool goesTo(std::size_t n) const { return hasEntered() && now().nextBlock == number(n); }

    [[nodiscard]] QString shown(Simulation& simulation, const QString& expression) const {
        std::vector<Diagnostic> diagnostics;
        const Watch watch = simulation.watch(expression.toStdString(), diagnostics);
        if (!watch)
            return "no expression";
        const auto value =
            simulation.peek(watch, runtime::findTransaction(simulation.state(), sentence.transaction));
        return std::holds_alternative<Datum>(value) ? QString::fromStdString(toText(std::get<Datum>(value)))
                                                    : "no value";
    }
    [[nodiscard]] double value(Simulation& simulation, const QString& expression) const {
        bool isNumber = false;
        const double found = shown(simulation, expression).toDouble(&isNumber);
        return isNumber ? found : std::nan("");
    }
    /// Whether `X$A = 3` is so.
    [[nodiscard]] bool isSo(Simulation& simulation, const QString& equation) const {
        const QString left = equation.section(" = ", 0, 0);
        const QString right = equation.section(" = ", -1);
        return right.startsWith('"') ? shown(simulation, left) == right
                                     : isShownAs(value(simulation, left), right.toDouble());
    }
    [[nodiscard]] bool compares(const std::function<bool(double, double)>& relation) const {
        return isSo(before, text(1)) && isSo(before, text(2)) &&
               relation(value(before, text(1).section(" = ", 0, 0)),
                        value(before, text(2).section(" = ", 0, 0)));
    }
    [[nodiscard]] bool order(double left, double right) const {
        const QString sign = text(3);
        return sign.contains(QRegularExpression("[≤≥]")) && left == right
                   ? true
                   : (sign == "<" || sign == "≤" ? left < right : left > right);
    }

    /// An entity that does not exist yet is the blank one at position 0.
    template <class Entity>
    [[nodiscard]] const Entity& named(const Simulation& simulation, const std::vector<Entity>& all, Kind kind,
                                      std::size_t n) const {
        for (runtime::Index index = 1; index < all.size(); ++index) {
            if (runtime::labelOf(simulation.state(), {kind, index}) == message.arguments.at(n - 1))
                return all[index];
        }
        return all[0];
    }
    [[nodiscard]] const runtime::Facility& facility(const Simulation& in, std::size_t n) const {
        return named(in, in.state().facilities, Kind::Facility, n);
    }
    [[nodiscard]] const runtime::Storage& storage(const Simulation& in, std::size_t n) const {
        return named(in, in.state().storages, Kind::Storage, n);
    }
    [[nodiscard]] bool isSet(const Simulation& in, std::size_t n) const {
        return named(in, in.state().switches, Kind::Switch, n).isSet;
    }
    [[nodiscard]] const runtime::Transaction& owner(const Simulation& in, std::size_t n) const {
        return in.state().transactions[facility(in, n).owner];
    }
    [[nodiscard]] bool isHeldBy(std::size_t entity, std::size_t holder) const {
        return static_cast<double>(owner(before, entity).number) == number(holder);
    }
    [[nodiscard]] double missing(const Simulation& in) const {
        const std::int64_t set = was().number != 0 ? was().assemblySet : now().assemblySet;
        const auto found = in.state().gatherings.find({sentence.block, set});
        return found == in.state().gatherings.end() ? 0 : static_cast<double>(found->second.missing);
    }
    [[nodiscard]] bool relativeWaitsIn(std::size_t n) const {
        const double at = value(before, text(n).section(' ', 0, 0));
        return before.state().gatherings.contains({static_cast<int>(at), was().assemblySet});
    }

    /// Operand B of the block, or 1.
    [[nodiscard]] double units() const {
        const QString operand = QString::fromStdString(block().text).section(',', 1);
        return operand.isEmpty() ? 1 : value(after, operand);
    }
    /// What the storage would have free had it admitted none of the waiters that follow this transaction.
    [[nodiscard]] bool leavesFree() const {
        const auto free = static_cast<double>(storage(after, 2).remaining());
        const auto admitted =
            static_cast<double>(storage(after, 2).use.entries - storage(before, 2).use.entries);
        if (block().verb == Verb::Leave)
            return number(5) == free + admitted;
        return was().place == Place::Delay ? number(5) >= free && number(5) <= free + admitted - number(3)
                                           : number(5) == free;
    }
    [[nodiscard]] bool grantsUnits() const {
        return hasEntered() && number(3) == units() &&
               number(4) == static_cast<double>(storage(after, 2).capacity) && leavesFree();
    }
    [[nodiscard]] bool usesUnits() const {
        return number(3) == units() && number(4) == static_cast<double>(storage(after, 2).use.content);
    }
    [[nodiscard]] bool fillsQueue() const {
        return hasEntered() &&
               number(3) ==
                   static_cast<double>(named(after, after.state().queues, Kind::Queue, 2).line.content);
    }
    [[nodiscard]] bool isInUse() const {
        return number(3) == static_cast<double>(storage(before, 1).use.content) &&
               number(4) == static_cast<double>(storage(before, 1).capacity);
    }

    [[nodiscard]] double delay() const { return now().moveTime - after.clock(); }
    [[nodiscard]] bool isScheduled() const {
        const QStringList sum = text(2).split(QRegularExpression(" [+=≈] "));
        return now().place == Place::Future && isShownAs(after.clock(), sum.at(0).toDouble()) &&
               isShownAs(delay(), sum.at(1).toDouble()) && sum.at(2) == clockText(now().moveTime) &&
               isShownAs(delay(), message.sequel.empty() ? number(3) : std::trunc(number(3)));
    }
    [[nodiscard]] bool areDue() const {
        std::vector<std::int64_t> due;
        for (const TransactionRow& row : chainRows(before, {Place::Future, {}}, 0, SIZE_MAX)) {
            if (row.moveTime == after.clock() && rowIn(after, row.number).place == Place::Current)
                due.push_back(row.number);
        }
        return std::ranges::is_permutation(due, list(1));
    }
    [[nodiscard]] bool goesFirst(bool isByPriority) const {
        const std::vector<TransactionRow> rows = chainRows(after, {}, 0, SIZE_MAX);
        const auto first = std::ranges::find(rows, list(1).front(), &TransactionRow::number);
        const auto second = std::ranges::find(rows, list(2).front(), &TransactionRow::number);
        return first < second && second != rows.end() && first->priority == number(3) &&
               second->priority == number(4) && (first->priority > second->priority) == isByPriority;
    }
    [[nodiscard]] bool all(std::size_t n, Place from, Place to) const {
        return std::ranges::all_of(list(n), [&](std::int64_t each) {
            return rowIn(before, each).place == from && rowIn(after, each).place == to;
        });
    }
    [[nodiscard]] bool draws(bool isBelow) const {
        // With the textbook scheduler, the next arrival is drawn before the first block does anything.
        const bool isSecondDraw = after.state().lastNumber != before.state().lastNumber;
        Stream stream = before.state().streams[1].stream.withoutBatch();
        const bool isPerThousand = text(4).endsWith("999)");
        const double next = isPerThousand ? static_cast<double>(stream.below(1000)) : stream.uniform();
        const double share = text(2).section(' ', 1).section(',', 0, 0).toDouble();
        return goesTo(3) && (isSecondDraw || isShownAs(next, number(4))) &&
               isShownAs(share * (isPerThousand ? 1000 : 1), number(5)) && (number(4) < number(5)) == isBelow;
    }
    [[nodiscard]] bool advancesStream(std::size_t n) const {
        const auto next = [&](const Simulation& in) {
            const auto& streams = in.state().streams;
            const auto found = std::ranges::find(streams, list(n).front(), &runtime::RandomStream::number);
            return found == streams.end() ? -1 : found->stream.withoutBatch().uniform();
        };
        return next(before) != next(after);
    }
};

using SentenceCheck = std::pair<const char*, bool (*)(const Claim&)>;

// The first check whose words a text contains is the one that counts.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): this is a table, and each row stands alone.
const std::vector<SentenceCheck>& sentenceChecks() {
    using C = const Claim&;
    using enum Place;
    static const std::vector<SentenceCheck> kChecks{
        {"Input phase", [](C c) { return c.after.phase() == Phase::Input; }},
        {"The clock moves to",
         [](C c) {
             return nextEventTime(c.before) == c.after.clock() && c.text(1) == clockText(c.after.clock());
         }},
        {"is due then", [](C c) { return c.areDue(); }},
        {"A time tie", [](C c) { return c.areDue(); }},
        {"its priority is higher", [](C c) { return c.goesFirst(true); }},
        {"a random number decided",
         [](C c) { return c.goesFirst(false) && c.after.state().program->shufflesTies; }},
        {"scheduled first", [](C c) { return c.goesFirst(false) && !c.after.state().program->shufflesTies; }},
        {"The CEC is empty", [](C c) { return chainSize(c.after, {}) == 0; }},
        {"No transaction left on the CEC",
         [](C c) {
             return std::ranges::all_of(chainRows(c.after, {}, 0, SIZE_MAX), &TransactionRow::isBlocked);
         }},
        {"The scan restarts",
         [](C c) {
             return c.after.scheduler() == Scheduler::Textbook &&
                    c.block().text.starts_with(c.message.arguments[0]);
         }},
        {"has run out", [](C c) { return c.after.terminationCount() <= 0; }},
        {"The simulation is over", [](C c) { return c.text(1) == clockText(c.after.clock()); }},

        {"is drawn from",
         [](C c) {
             return c.isScheduled() && std::abs(c.delay() - c.number(4)) <= c.number(5) + 1e-9 &&
                    QString::fromStdString(c.block().text).contains(c.text(4) + ',' + c.text(5));
         }},
        {"times the function's",
         [](C c) { return c.isScheduled() && std::abs(c.number(3) - c.number(4) * c.number(5)) < 0.01; }},
        {"the draw is", [](C c) { return c.isScheduled(); }},
        {"is the offset", [](C c) { return c.isScheduled() && c.block().verb == Verb::Generate; }},
        {"(%3 is drawn with RN", [](C c) { return c.isScheduled() && c.advancesStream(4); }},
        {"is the value of",
         [](C c) { return c.isScheduled() && isShownAs(c.value(c.after, c.text(4)), c.number(3)); }},
        {"no longer preempted", [](C c) { return c.isScheduled() && c.was().place == Interrupt; }},
        {"is put on the FEC", [](C c) { return c.isScheduled() && c.was().number == 0; }},
        {"goes to the FEC", [](C c) { return c.isScheduled() && c.hasEntered(); }},
        {"the fraction is dropped", [](C c) { return c.after.state().rules.integerClock; }},
        {"an interval of 0",
         [](C c) { return c.was().number == 0 && c.now().number != 0 && c.delay() == 0; }},
        {"is delayed by 0", [](C c) { return c.hasEntered() && c.now().place == Current; }},

        {"enters the model", [](C c) { return c.was().currentBlock == 0 && c.hasEntered(); }},
        {"the termination count is now",
         [](C c) {
             return c.moved(Current, Nowhere) &&
                    c.number(2) == static_cast<double>(c.after.terminationCount());
         }},
        {"leaves the model",
         [](C c) {
             return c.moved(Current, Nowhere) && c.before.terminationCount() == c.after.terminationCount();
         }},
        {"enters block", [](C c) { return c.hasEntered() && c.sentence.block == c.number(2); }},
        {"stops at BUFFER",
         [](C c) { return c.hasEntered() && c.now().place == Current && !c.after.state().isMoving; }},
        {"gives way",
         [](C c) {
             return c.now().place == Current &&
                    chainRows(c.after, {}, 0, 1).at(0).priority > c.now().priority;
         }},
        {"The priority of", [](C c) { return c.now().priority == c.number(2); }},
        {": now %4", [](C c) { return c.hasEntered() && c.isSo(c.after, c.text(4)); }},
        {"repeats from", [](C c) { return c.goesTo(3) && c.isSo(c.after, c.text(4)); }},
        {"goes straight on",
         [](C c) { return c.now().nextBlock == c.sentence.block + 1 && c.isSo(c.after, c.text(4)); }},
        {"resets logic switch", [](C c) { return c.hasEntered() && !c.isSet(c.after, 2); }},
        {"sets logic switch", [](C c) { return c.hasEntered() && c.isSet(c.after, 2); }},
        {"joins queue", [](C c) { return c.fillsQueue(); }},
        {"never joined",
         [](C c) {
             return c.fillsQueue() && transactionDetails(c.before, c.sentence.transaction)->holds.empty();
         }},
        {"after a wait of",
         [](C c) {
             const auto& s = c.before.state();
             const auto& x = s.transactions[runtime::findTransaction(s, c.sentence.transaction)];
             return c.fillsQueue() &&
                    isShownAs(s.clock - (x.queue != 0 ? x.queuedAt : s.extras[x.extra].stamps.at(0).time),
                              c.number(4));
         }},

        {"seizes facility",
         [](C c) {
             return c.owner(c.before, 2).number == 0 && c.owner(c.after, 2).number == c.sentence.transaction;
         }},
        {"preempts facility",
         [](C c) {
             return c.owner(c.before, 2).number != 0 && c.owner(c.after, 2).number == c.sentence.transaction;
         }},
        {"is handed at once",
         [](C c) {
             return c.was().isBlocked && c.now().place == Current &&
                    c.owner(c.after, 2).number == c.sentence.transaction;
         }},
        {"releases facility",
         [](C c) { return c.hasEntered() && c.owner(c.after, 2).number != c.sentence.transaction; }},
        {"makes facility %2 available", [](C c) { return c.facility(c.after, 2).isAvailable; }},
        {"makes facility %2 unavailable", [](C c) { return !c.facility(c.after, 2).isAvailable; }},
        {"makes storage %2 available", [](C c) { return c.storage(c.after, 2).isAvailable; }},
        {"makes storage %2 unavailable", [](C c) { return !c.storage(c.after, 2).isAvailable; }},
        {"of its time left",
         [](C c) {
             return c.isHeldBy(2, 1) && c.was().place == Future &&
                    isShownAs(c.was().moveTime - c.after.clock(), c.number(4)) &&
                    c.list(3).front() == activeTransaction(c.after)->number;
         }},
        {"is preempted at",
         [](C c) {
             return c.isHeldBy(2, 1) && c.was().place != Future &&
                    c.list(3).front() == activeTransaction(c.after)->number;
         }},
        {"on the interrupt chain", [](C c) { return c.waitsOn(Interrupt, 2); }},
        {"returns from its preemption", [](C c) { return c.moved(Interrupt, Current); }},
        {"to the CEC, bound for block %3.",
         [](C c) { return c.now().place == Current && c.now().nextBlock == c.number(3); }},
        {"is granted", [](C c) { return c.grantsUnits(); }},
        {"gives back", [](C c) { return c.grantsUnits(); }},
        {"takes %3 of storage", [](C c) { return c.usesUnits(); }},
        {"returns %3 to storage", [](C c) { return c.usesUnits(); }},
        {"It was waiting", [](C c) { return c.moved(Delay, Current); }},

        {"which has left the model",
         [](C c) { return c.wasRefused() && c.isHeldBy(3, 4) && c.owner(c.before, 3).place == Nowhere; }},
        {"and priority",
         [](C c) {
             return c.wasRefused() && c.isHeldBy(3, 4) && c.was().priority == c.number(5) &&
                    c.owner(c.before, 3).priority == c.number(6) && c.number(5) <= c.number(6);
         }},
        {"is preempted already",
         [](C c) {
             return c.wasRefused() && c.isHeldBy(3, 4) && !c.facility(c.before, 3).interrupted.empty();
         }},
        {"%2: %3 is held by",
         [](C c) { return !c.hasEntered() && c.isHeldBy(3, 4) && c.owner(c.before, 3).place != Nowhere; }},
        {"%2: %3 is unavailable",
         [](C c) {
             return !c.hasEntered() && !(c.block().verb == Verb::Enter ? c.storage(c.before, 3).isAvailable
                                                                       : c.facility(c.before, 3).isAvailable);
         }},
        {"it needs",
         [](C c) {
             return !c.hasEntered() && c.number(4) == c.units() &&
                    c.number(5) == static_cast<double>(c.storage(c.before, 3).remaining()) &&
                    c.number(4) > c.number(5);
         }},
        {"while it is preempted", [](C c) { return c.wasRefused() && c.now().place == Interrupt; }},
        {"no way out", [](C c) { return c.wasRefused() && c.block().verb == Verb::Transfer; }},
        {"cannot enter %2:",
         [](C c) { return !c.hasEntered() && c.block().text.starts_with(c.message.arguments[1]); }},
        {"tries its next exit",
         [](C c) { return blockRow(c.before, c.was().currentBlock).verb == Verb::Transfer; }},
        {"It stays on the CEC", [](C c) { return c.now().place == Current && c.now().isBlocked; }},
        {"for the delay chain", [](C c) { return c.waitsOn(Delay, 2); }},
        {"for the pending chain", [](C c) { return c.waitsOn(Pending, 2); }},
        {"for a retry chain", [](C c) { return c.moved(Current, Retry); }},
        {"for user chain", [](C c) { return c.waitsOn(User, 2); }},
        {"will retry block",
         [](C c) {
             return c.moved(Retry, Current) && c.now().nextBlock == c.number(3) &&
                    c.now().currentBlock == c.was().currentBlock;
         }},
        {"will retry.", [](C c) { return c.all(1, Retry, Current); }},
        {"finds nobody",
         [](C c) {
             return c.hasEntered() && chainSize(c.before, {User, c.block().entity}) ==
                                          chainSize(c.after, {User, c.block().entity});
         }},
        {"It goes to block", [](C c) { return c.goesTo(1); }},

        {"passes %2:", [](C c) { return c.hasEntered() && c.now().nextBlock == c.sentence.block + 1; }},
        {"which is < %5", [](C c) { return c.draws(true); }},
        {"which is not < %5", [](C c) { return c.draws(false); }},
        {"which is drawn with RN", [](C c) { return c.goesTo(3) && c.advancesStream(4); }},
        {"sends transaction %1 to block", [](C c) { return c.goesTo(3); }},
        {"the first exit", [](C c) { return c.hasEntered() && c.now().currentBlock == c.sentence.block; }},
        {"%1 is %3 %2", [](C c) { return c.compares([&](double a, double b) { return c.order(a, b); }); }},
        {"%1 is not %3 %2",
         [](C c) { return c.compares([&](double a, double b) { return !c.order(a, b); }); }},
        {"is equal to", [](C c) { return c.compares(std::equal_to()); }},
        {"is not equal to", [](C c) { return c.compares(std::not_equal_to()); }},
        {"facility %1 is held", [](C c) { return c.isHeldBy(1, 2) && c.number(2) != 0; }},
        {"facility %1 is free", [](C c) { return c.owner(c.before, 1).number == 0; }},
        {"facility %1 is preempted", [](C c) { return !c.facility(c.before, 1).interrupted.empty(); }},
        {"facility %1 is not preempted", [](C c) { return c.facility(c.before, 1).interrupted.empty(); }},
        {"facility %1 is available", [](C c) { return c.facility(c.before, 1).isAvailable; }},
        {"facility %1 is unavailable", [](C c) { return !c.facility(c.before, 1).isAvailable; }},
        {"storage %1 is empty", [](C c) { return c.storage(c.before, 1).use.content == 0; }},
        {"storage %1 is not empty", [](C c) { return c.isInUse() && c.number(3) > 0; }},
        {"storage %1 is full", [](C c) { return c.isInUse() && c.number(3) == c.number(4); }},
        {"storage %1 is not full", [](C c) { return c.isInUse() && c.number(3) < c.number(4); }},
        {"storage %1 is available", [](C c) { return c.storage(c.before, 1).isAvailable; }},
        {"storage %1 is unavailable", [](C c) { return !c.storage(c.before, 1).isAvailable; }},
        {"logic switch %1 is set", [](C c) { return c.isSet(c.before, 1); }},
        {"logic switch %1 is reset", [](C c) { return !c.isSet(c.before, 1); }},
        {"no relative waits", [](C c) { return !c.relativeWaitsIn(1); }},
        {"a relative waits", [](C c) { return c.relativeWaitsIn(1); }},

        {"makes a copy",
         [](C c) {
             return c.all(2, Nowhere, Current) &&
                    c.now().assemblySet == Claim::rowIn(c.after, c.list(1).front()).assemblySet;
         }},
        {"makes copies",
         [](C c) {
             return c.all(2, Nowhere, Current) &&
                    c.list(2).size() ==
                        QString::fromStdString(c.block().text).section(' ', 1).section(',', 0, 0).toULong();
         }},
        {"until a relative reaches",
         [](C c) {
             return c.now().place == Match && c.now().currentBlock == c.number(2) &&
                    c.value(c.after, QString::fromStdString(c.block().text).section(' ', 1)) == c.number(3);
         }},
        {"its relative is waiting", [](C c) { return c.hasEntered() && c.relativeWaitsIn(2); }},
        {"wait for its relatives",
         [](C c) {
             return c.now().place == Match && c.now().currentBlock == c.number(2) &&
                    c.missing(c.after) == c.number(3);
         }},
        {"is the last of the relatives",
         [](C c) { return c.missing(c.before) == 1 && c.missing(c.after) == 0; }},
        {"is assembled", [](C c) { return c.moved(Current, Nowhere) && c.missing(c.after) == c.number(2); }},
        {"have come",
         [](C c) { return c.now().place == Current && (c.was().place == Match || c.hasEntered()); }},
    };
    return kChecks;
}

QString disagreementOf(const Claim& claim, QStringList& kinds) {
    const QString pattern = claim.message.text;
    const auto check = std::ranges::find_if(
        sentenceChecks(), [&](const SentenceCheck& each) { return pattern.contains(each.first); });
    if (check == sentenceChecks().end())
        return "no check for: " + pattern;
    if (!kinds.contains(check->first))
        kinds << check->first;
    if (!check->second(claim))
        return "the state belies: " + sentenceText(claim.sentence.message);
    QString found;
    for (const Message& clause : claim.message.sequel)
        found += disagreementOf({claim.sentence, clause, claim.before, claim.after}, kinds);
    return found;
}

} // namespace

QString disagreementOf(const Sentence& sentence, Simulation& before, Simulation& after, QStringList& kinds) {
    const QString pattern = sentence.message.text;
    const bool namesItsSubject = pattern.contains("ransaction %1") && !pattern.contains(" cop");
    if (namesItsSubject &&
        (sentence.block == 0 || sentence.message.arguments.at(0) != std::to_string(sentence.transaction)))
        return "the line selects something else: " + sentenceText(sentence.message);
    return disagreementOf({sentence, sentence.message, before, after}, kinds);
}

QStringList sentenceKinds() {
    QStringList kinds;
    for (const SentenceCheck& check : sentenceChecks())
        kinds << check.first;
    return kinds;
}

} // namespace gpss::test
