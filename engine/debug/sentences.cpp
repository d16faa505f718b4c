#include "engine/debug/sentences.h"

#include "engine/debug/block_words.h"
#include "engine/debug/event_sentences.h"
#include "engine/runtime/inspect.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace gpss {
namespace {

using EventType = StepEvent::Type;

/// More transactions than this that wake together share one line.
constexpr std::size_t kMostToldApart = 6;

/// Such as `2, 5, 7–12`.
std::string listOf(const std::vector<std::int64_t>& numbers) {
    constexpr std::size_t kShortestRange = 4;
    std::string list;
    for (std::size_t first = 0; first < numbers.size();) {
        std::size_t end = first + 1;
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1)
            ++end;
        const bool isRange = end - first >= kShortestRange;
        list += (first == 0 ? "" : ", ") + std::to_string(numbers[first]);
        if (isRange)
            list += "–" + std::to_string(numbers[end - 1]);
        first = isRange ? end : first + 1;
    }
    return list;
}

/// Turns the events of a step into sentences. Of a step with many entries it leaves out the routine ones.
class Narrator {
public:
    Narrator(std::span<const StepEvent> events, const Simulation& simulation)
        : events_(events), simulation_(simulation),
          isBrief_(std::ranges::count_if(events, [](const StepEvent& event) {
                       return event.type == EventType::Entered && event.other == 0;
                   }) > 1) {}

    std::vector<Sentence> tell() && {
        for (; at_ < events_.size(); ++at_)
            tellEvent(events_[at_]);
        return std::move(told_);
    }

private:
    void add(std::optional<Message> sentence, std::int64_t transaction = 0, int block = 0) {
        // A block that was typed in the console is not in the model.
        const bool isInModel = std::cmp_less_equal(block, blockCount(simulation_));
        if (sentence)
            told_.push_back({std::move(*sentence), transaction, isInModel ? block : 0});
    }

    void add(std::optional<Message> sentence, const StepEvent& event) {
        add(std::move(sentence), event.transaction, event.block != 0 ? event.block : event.toBlock);
    }

    [[nodiscard]] bool has(EventType type) const {
        return std::ranges::find(events_, type, &StepEvent::type) != events_.end();
    }

    /// `earlier`, if it belongs to the same attempt as `event`.
    static const StepEvent* ofAttempt(const StepEvent* earlier, const StepEvent& event) {
        return earlier != nullptr && earlier->transaction == event.transaction &&
                       earlier->block == event.block
                   ? earlier
                   : nullptr;
    }

    /// Whether this is the entry that stopped the run, and so did not do what its block does.
    [[nodiscard]] bool hasFailedIn(const StepEvent& entry) const {
        const std::optional<RunError>& error = simulation_.error();
        return error && error->transaction == entry.transaction && error->block == entry.block &&
               std::ranges::count(events_.subspan(at_), EventType::Entered, &StepEvent::type) == 1;
    }

    void tellEvent(const StepEvent& event) {
        switch (event.type) {
        case EventType::Command: return tellCommand(event);
        case EventType::PhaseBegan:
            if (event.phase == Phase::Input)
                add(say("step", "Input phase: each GENERATE schedules its first transaction."));
            return;
        case EventType::PhaseEnded: return tellPhaseEnd(event);
        case EventType::ClockAdvanced:
            return add(say("step", "The clock moves to %1, the earliest time on the FEC.")
                           .arg(clockText(event.time)));
        case EventType::TieDrawn: wasTieDrawn_ = true; return;
        case EventType::Created:
            if (event.other != 0)
                tellCopies(event);
            return;
        case EventType::Drawn: draw_ = &event; return;
        case EventType::Scheduled: return tellScheduling(event);
        case EventType::Moved: return tellMove(event);
        case EventType::MoveBegan: return;
        case EventType::MoveEnded: return tellGivingWay(event);
        case EventType::Tested: test_ = &event; return;
        case EventType::Entered: return tellEntry(event);
        case EventType::Resulted: result_ = &event; return;
        case EventType::Refused: return tellRefusals(event);
        case EventType::PassedOver: return tellClosedExit(event);
        case EventType::Displaced: return tellDisplacement(event);
        case EventType::Preempted: return add(sentenceOfPreemption(event, simulation_), event);
        case EventType::Rescan:
            if (isBrief_ && isNext(EventType::PhaseEnded))
                return; // It found nothing, and the next sentence says so.
            return add(say("step", "The scan restarts from the head of the CEC, because %1 may have let "
                                   "another transaction move.")
                           .arg(verbAt(simulation_, event.block)),
                       event);
        case EventType::Terminated:
            return add(sentenceOfTermination(event, ofAttempt(result_, event), simulation_), event);
        case EventType::RunEnded:
            return add(say("step", "The termination count has run out, so the run ends."));
        case EventType::Omitted:
            return add(say("step", "(The step has thousands of events, and some are left out here.)"));
        }
    }

    [[nodiscard]] bool isNext(EventType type) const {
        return at_ + 1 < events_.size() && events_[at_ + 1].type == type;
    }

    void tellCommand(const StepEvent& event) {
        if (event.verb == Verb::Clear)
            add(say("step", "CLEAR removes every transaction and sets the clock to 0."));
        else if (event.verb == Verb::Reset)
            add(say("step", "RESET clears the statistics; the transactions stay where they are."));
        else if (at_ + 1 == events_.size() && !has(EventType::PhaseBegan))
            add(say("step", "The command %1 is performed.").arg(infoOf(event.verb).name));
    }

    void tellPhaseEnd(const StepEvent& event) {
        if (event.phase != Phase::Scan || has(EventType::RunEnded))
            return;
        if (chainSize(simulation_, {}) == 0)
            add(say("step", "The CEC is empty, so the scan ends."));
        else
            add(say("step", "No transaction left on the CEC can move, so the scan ends."));
    }

    void tellEntry(const StepEvent& event) {
        if (event.other == 0)
            mover_ = &event;
        result_ = nullptr;
        displaced_ = 0;
        if (hasFailedIn(event))
            return;
        Entry entry{event, ofAttempt(test_, event)};
        for (const StepEvent& later : events_.subspan(at_ + 1)) {
            const EventType type = later.type;
            if (type == EventType::Entered || type == EventType::Tested || type == EventType::Refused ||
                type == EventType::MoveEnded)
                break;
            if (type == EventType::Resulted)
                entry.result = ofAttempt(&later, event);
            else if (type == EventType::Drawn && later.block == event.block)
                entry.draw = &later;
            else if (type == EventType::Preempted || type == EventType::Terminated ||
                     (type == EventType::Moved && later.from != Place::Retry && later.from != Place::Nowhere))
                entry.effect = entry.effect != nullptr ? entry.effect : &later;
        }
        add(sentenceOfEntry(entry, isBrief_, simulation_), event);
    }

    void tellScheduling(const StepEvent& event) {
        const StepEvent* draw = std::exchange(draw_, nullptr);
        add(sentenceOfScheduling(event, draw != nullptr && draw->block == event.block ? draw : nullptr,
                                 simulation_),
            event);
    }

    /// A move may end though the transaction could go on.
    void tellGivingWay(const StepEvent& event) {
        const StepEvent* entry = ofAttempt(std::exchange(mover_, nullptr), event);
        const Instruction& block = instructionAt(simulation_, event.block);
        if (entry == nullptr || entry->toBlock == 0 || block.verb == Verb::Buffer)
            return;
        const bool buffers = block.verb == Verb::Priority && !block.operands[1].isEmpty();
        add((buffers
                 ? say("step", "Transaction %1 stops at BUFFER to let the others on the CEC move.")
                 : say("step", "Transaction %1 stays on the CEC, and gives way to one of higher priority."))
                .arg(event.transaction),
            event);
    }

    void tellDisplacement(const StepEvent& event) {
        add(say("step", "%2 sends transaction %1 to the CEC, bound for block %3.")
                .arg(event.transaction)
                .arg(verbAt(simulation_, event.block))
                .arg(addressOf(simulation_, event.toBlock)),
            event.transaction, event.toBlock);
        displaced_ = event.transaction;
    }

    void tellDue(const StepEvent& event) {
        const auto due = gather(
            [](const StepEvent& next) { return next.type == EventType::Moved && next.from == Place::Future; },
            [](const StepEvent&) { return false; });
        if (due.size() == 1)
            return add(say("step", "Transaction %1 is due then, and moves to the CEC.").arg(due.front()),
                       event);
        add(say("step", "A time tie: transactions %1 are due together, and move to the CEC.")
                .arg(listOf(due)),
            event);
        if (has(EventType::ClockAdvanced))
            tellOrder({due.begin(), due.end()});
    }

    void tellOrder(const std::set<std::int64_t>& due) {
        constexpr std::size_t kMostSearched = 1000;
        std::vector<TransactionRow> rows = chainRows(simulation_, {}, 0, kMostSearched);
        std::erase_if(rows, [&](const auto& row) { return !due.contains(row.number); });
        if (rows.size() < 2)
            return;
        Message reason = say("step", "Transaction %1 goes before %2: their priorities are equal, and it was "
                                     "scheduled first.");
        if (rows[0].priority != rows[1].priority)
            reason = say("step", "Transaction %1 goes before %2, because its priority is higher: %3 > %4.");
        else if (wasTieDrawn_)
            reason = say("step", "Transaction %1 goes before %2: their priorities are equal, so a random "
                                 "number decided.");
        add(std::move(reason)
                .arg(rows[0].number)
                .arg(rows[1].number)
                .arg(rows[0].priority)
                .arg(rows[1].priority),
            rows[0].number, rows[0].currentBlock != 0 ? rows[0].currentBlock : rows[0].nextBlock);
    }

    /// Collects the transactions of this event and of those like it that follow, and moves past them.
    template <class IsAlike, class IsPassedOver>
    std::vector<std::int64_t> gather(IsAlike isAlike, IsPassedOver isPassedOver) {
        std::vector<std::int64_t> numbers{events_[at_].transaction};
        for (std::size_t later = at_ + 1; later < events_.size(); ++later) {
            if (isAlike(events_[later])) {
                numbers.push_back(events_[later].transaction);
                at_ = later;
            } else if (!isPassedOver(events_[later])) {
                break;
            }
        }
        return numbers;
    }

    void tellCopies(const StepEvent& event) {
        const auto copies = gather(
            [&](const StepEvent& next) {
                return next.type == EventType::Created && next.other == event.other;
            },
            [](const StepEvent& next) {
                return next.type == EventType::Drawn ||
                       (next.type == EventType::Moved && next.from == Place::Nowhere);
            });
        Message sentence =
            copies.size() == 1
                ? say("step", "Transaction %1 makes a copy, transaction %2, which joins the CEC.")
                : say("step", "Transaction %1 makes copies, transactions %2, which join the CEC.");
        add(std::move(sentence).arg(event.other).arg(listOf(copies)), event.transaction,
            mover_ != nullptr ? mover_->block : 0);
    }

    void tellWaking(const StepEvent& event) {
        const std::size_t first = at_;
        const auto woken = gather(
            [](const StepEvent& next) { return next.type == EventType::Moved && next.from == Place::Retry; },
            [](const StepEvent&) { return false; });
        if (woken.size() > kMostToldApart) {
            return add(say("step",
                           "What transactions %1 wait for may have changed, so they return to the CEC "
                           "and will retry.")
                           .arg(listOf(woken)),
                       event.transaction, event.toBlock);
        }
        for (const StepEvent& each : events_.subspan(first, woken.size()))
            add(sentenceOfMove(each, nullptr, simulation_), each.transaction, each.toBlock);
    }

    void tellMove(const StepEvent& event) {
        if (mover_ != nullptr && mover_->transaction == event.transaction)
            mover_ = nullptr;
        // The sentence about a displacement tells where the transaction ends up.
        if (event.transaction == displaced_ && event.to == Place::Current && event.entity.kind == Kind::None)
            return;
        if (isNext(EventType::Displaced) && events_[at_ + 1].transaction == event.transaction)
            return;
        if (event.to == Place::Current && event.from == Place::Future)
            return tellDue(event);
        if (event.to == Place::Current && event.from == Place::Retry)
            return tellWaking(event);
        const bool isRefused =
            event.to == Place::Delay || event.to == Place::Pending || event.to == Place::Retry;
        add(sentenceOfMove(event, ofAttempt(result_, event), simulation_), event.transaction,
            isRefused || event.from == Place::User ? event.toBlock : event.block);
    }

    void tellClosedExit(const StepEvent& event) {
        Message sentence = sentenceOfRefusal(event, ofAttempt(test_, event), simulation_);
        if (at_ + 1 < events_.size() && !isNext(EventType::Refused))
            sentence.sequel.push_back(say("step", "TRANSFER tries its next exit."));
        add(std::move(sentence), event);
    }

    /// The textbook scan tries each waiter in turn, so those that are refused for one reason share a line.
    void tellRefusals(const StepEvent& event) {
        mover_ = nullptr;
        const StepEvent* test = ofAttempt(test_, event);
        Message sentence = sentenceOfRefusal(event, test, simulation_);
        if (simulation_.scheduler() != Scheduler::Textbook || event.obstacle == Obstacle::Preempted)
            return add(std::move(sentence), event);
        sentence.sequel.push_back(say("step", "It stays on the CEC."));
        add(std::move(sentence), event);
        const auto isAlike = [](const StepEvent& left, const StepEvent& right) {
            return left.type == right.type && left.block == right.block && left.entity == right.entity &&
                   left.obstacle == right.obstacle && left.demand == right.demand &&
                   left.isTrue == right.isTrue &&
                   (left.obstacle == Obstacle::Held ||
                    (left.value == right.value && left.comparedWith == right.comparedWith));
        };
        auto others = gather([&](const StepEvent& next) { return isAlike(next, event); },
                             [&](const StepEvent& next) {
                                 return next.type == EventType::MoveBegan ||
                                        next.type == EventType::MoveEnded ||
                                        (test != nullptr && isAlike(next, *test));
                             });
        others.erase(others.begin());
        if (!others.empty()) {
            add((others.size() == 1 ? say("step", "So does transaction %1, for the same reason.")
                                    : say("step", "So do transactions %1, for the same reason."))
                    .arg(listOf(others)),
                others.front(), event.block);
        }
    }

    std::span<const StepEvent> events_;
    const Simulation& simulation_;
    bool isBrief_;
    std::size_t at_ = 0;
    std::vector<Sentence> told_;

    // The latest events that a later sentence may need.
    const StepEvent* test_ = nullptr;
    const StepEvent* result_ = nullptr;
    const StepEvent* draw_ = nullptr;
    const StepEvent* mover_ = nullptr; ///< the active transaction's last entry, while it is free to go on
    std::int64_t displaced_ = 0;
    bool wasTieDrawn_ = false;
};

} // namespace

std::vector<Sentence> explain(std::span<const StepEvent> events, const Simulation& simulation) {
    return Narrator(events, simulation).tell();
}

std::vector<Sentence> explainRest(Stop stop, const Simulation& simulation) {
    const QString clock = clockText(simulation.clock());
    if (stop == Stop::NeedsStart)
        return {{say("stop", "The model is waiting for a START command.")}};
    if (stop == Stop::Halted)
        return {{say("stop", "A command has halted the run at %1.").arg(clock)}};
    const std::optional<RunError>& error = simulation.error();
    if (stop != Stop::Failed || !error)
        return {{say("stop", "The simulation is over at %1.").arg(clock)}};
    Message stopped = error->block == 0 || error->transaction == 0
                          ? say("stop", "Abnormal stop at %1.")
                          : say("stop", "Abnormal stop at %1, with transaction %2 at block %3.");
    std::vector<Sentence> sentences{{std::move(stopped).arg(clock).arg(error->transaction).arg(error->block),
                                     error->transaction, error->block},
                                    {error->message, error->transaction, error->block}};
    if (!error->waits.empty()) {
        sentences.back().message.sequel.clear();
        sentences.insert(sentences.end(), error->waits.begin(), error->waits.end());
    }
    return sentences;
}

QString sentenceText(const Message& sentence) {
    QString text = causeOf(sentence);
    // Diagnostics are written to follow "error: ".
    if (!text.isEmpty() && !text.endsWith('.') && !text.endsWith(".)")) {
        text[0] = text[0].toUpper();
        text += '.';
    }
    const QString advice = adviceOf(sentence);
    return advice.isEmpty() ? text : text + ' ' + QString(advice).replace('\n', ' ');
}

QString paragraphOf(std::span<const Sentence> sentences) {
    QStringList texts;
    for (const Sentence& sentence : sentences)
        texts << sentenceText(sentence.message);
    return texts.join(' ');
}

} // namespace gpss
