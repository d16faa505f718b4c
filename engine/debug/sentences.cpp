#include "engine/debug/sentences.h"

#include "engine/debug/event_sentences.h"
#include "engine/debug/phase_table.h"
#include "engine/source/message_text.h"

#include <algorithm>

namespace gpss {
namespace {

using EventType = StepEvent::Type;

constexpr std::size_t kMostSentences = 14;
constexpr std::size_t kMostNumbersListed = 5;

std::string listOf(const std::vector<std::int64_t>& numbers) {
    std::string list;
    for (std::size_t index = 0; index < std::min(numbers.size(), kMostNumbersListed); ++index)
        list += (index == 0 ? "" : ", ") + std::to_string(numbers[index]);
    return numbers.size() > kMostNumbersListed ? list + ", …" : list;
}

/// Turns the events of a step into sentences. Of a step with many entries it tells only what matters.
class Narrator {
public:
    Narrator(std::span<const StepEvent> events, const Simulation& simulation)
        : events_(events), simulation_(simulation),
          isBrief_(std::ranges::count_if(events, [](const StepEvent& event) {
                       return event.type == EventType::Entered && event.other == 0;
                   }) > 1) {}

    std::vector<Message> tell() && {
        for (; at_ < events_.size(); ++at_)
            tellEvent(events_[at_]);
        if (told_.size() > kMostSentences) {
            const auto first = told_.begin() + kMostSentences / 2;
            *first = say("step", "(More happens here: take smaller steps to see it.)");
            told_.erase(first + 1, told_.end() - (kMostSentences / 2 - 1));
        }
        return std::move(told_);
    }

private:
    void add(std::optional<Message> sentence) {
        if (sentence)
            told_.push_back(std::move(*sentence));
    }

    [[nodiscard]] bool has(EventType type) const {
        return std::ranges::find(events_, type, &StepEvent::type) != events_.end();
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
        case EventType::ClockAdvanced: return tellClock(event);
        case EventType::Created:
            if (event.other != 0)
                tellCopies(event);
            return;
        case EventType::Scheduled: return add(sentenceOfScheduling(event, drawBefore(), simulation_));
        case EventType::Moved: return tellMove(event);
        case EventType::Entered:
            if (hasFailedIn(event))
                return;
            return add(sentenceOfEntry(event, nextBlockOf(event.transaction), isBrief_, simulation_));
        case EventType::Refused: return tellRefusals(event);
        case EventType::Preempted: return add(sentenceOfPreemption(event, simulation_));
        case EventType::Rescan:
            if (isBrief_ && at_ + 1 < events_.size() && events_[at_ + 1].type == EventType::PhaseEnded)
                return; // It found nothing, and the next sentence says so.
            return add(say("step", "The scan restarts from the head of the CEC, because %1 may have let "
                                   "another transaction move.")
                           .arg(verbAt(simulation_, event.block)));
        case EventType::Terminated: return add(sentenceOfTermination(event, simulation_));
        case EventType::RunEnded:
            return add(say("step", "The termination count has run out, so the run ends."));
        default: return;
        }
    }

    void tellCommand(const StepEvent& event) {
        if (event.verb == Verb::Clear)
            add(say("step", "CLEAR removes every transaction and sets the clock to 0."));
        else if (event.verb == Verb::Reset)
            add(say("step", "RESET clears the statistics; the transactions stay where they are."));
        else if (!has(EventType::PhaseBegan) && at_ + 1 == events_.size())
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

    void tellClock(const StepEvent& event) {
        std::vector<std::int64_t> due;
        bool wasDrawn = false;
        for (const StepEvent& later : events_.subspan(at_ + 1)) {
            if (later.type == EventType::PhaseEnded)
                break;
            wasDrawn = wasDrawn || later.type == EventType::TieDrawn;
            if (later.type == EventType::Moved && later.from == Place::Future)
                due.push_back(later.transaction);
        }
        add(say("step", "The clock moves to %1, the earliest time on the FEC.").arg(clockText(event.time)));
        if (due.size() == 1) {
            add(say("step", "Transaction %1 is due then, and moves to the CEC.").arg(due.front()));
        } else if (!due.empty()) {
            add(say("step", "A time tie: transactions %1 are due together, and move to the CEC.")
                    .arg(listOf(due)));
            tellOrder(due, wasDrawn);
        }
    }

    void tellOrder(const std::vector<std::int64_t>& due, bool wasDrawn) {
        constexpr std::size_t kMostSearched = 1000;
        std::vector<TransactionRow> rows = chainRows(simulation_, {}, 0, kMostSearched);
        std::erase_if(rows, [&](const auto& row) { return std::ranges::find(due, row.number) == due.end(); });
        if (rows.size() < 2)
            return;
        Message reason = say("step", "Transaction %1 goes before %2: their priorities are equal, and it was "
                                     "scheduled first.");
        if (rows[0].priority != rows[1].priority)
            reason = say("step", "Transaction %1 goes before %2, because its priority is higher.");
        else if (wasDrawn)
            reason = say("step", "Transaction %1 goes before %2: their priorities are equal, so a random "
                                 "number decided.");
        add(std::move(reason).arg(rows[0].number).arg(rows[1].number));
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
            [](const StepEvent& next) { return next.type == EventType::Moved; });
        Message sentence =
            copies.size() == 1
                ? say("step", "Transaction %1 makes a copy, transaction %2, which joins the CEC.")
                : say("step", "Transaction %1 makes copies, transactions %2, which join the CEC.");
        add(std::move(sentence).arg(event.other).arg(listOf(copies)));
    }

    void tellMove(const StepEvent& event) {
        if (event.from != Place::Retry || event.to != Place::Current)
            return add(sentenceOfMove(event, simulation_));
        const auto woken = gather(
            [](const StepEvent& next) { return next.type == EventType::Moved && next.from == Place::Retry; },
            [](const StepEvent&) { return false; });
        Message sentence =
            woken.size() == 1
                ? say("step", "What transaction %1 waits for may have changed, so it returns from "
                              "its retry chain to the CEC.")
                : say("step", "What transactions %1 wait for may have changed, so they return "
                              "from their retry chains to the CEC.");
        add(std::move(sentence).arg(listOf(woken)));
    }

    void tellRefusals(const StepEvent& event) {
        add(sentenceOfRefusal(event, simulation_));
        const bool stays = simulation_.scheduler() == Scheduler::Textbook;
        auto others = gather(
            [&](const StepEvent& next) {
                return stays && next.type == EventType::Refused && next.block == event.block &&
                       next.entity == event.entity;
            },
            [](const StepEvent& next) {
                return next.type == EventType::MoveBegan || next.type == EventType::MoveEnded;
            });
        others.erase(others.begin());
        if (stays)
            add(say("step", "It stays on the CEC."));
        if (others.size() == 1)
            add(say("step", "So does transaction %1.").arg(others.front()));
        else if (!others.empty())
            add(say("step", "So do transactions %1.").arg(listOf(others)));
    }

    /// The random number that went into the interval of the present event, if one did.
    [[nodiscard]] const StepEvent* drawBefore() const {
        for (std::size_t earlier = at_; earlier > 0; --earlier) {
            const StepEvent& event = events_[earlier - 1];
            if (event.type == EventType::Drawn)
                return &event;
            if (event.type != EventType::Created && event.type != EventType::Moved)
                break;
        }
        return nullptr;
    }

    [[nodiscard]] int nextBlockOf(std::int64_t transaction) const {
        for (const StepEvent& later : events_.subspan(at_ + 1)) {
            if (later.transaction == transaction &&
                (later.type == EventType::Entered || later.type == EventType::Refused))
                return later.block;
        }
        const auto active = activeTransaction(simulation_);
        return active && active->number == transaction ? active->nextBlock : 0;
    }

    std::span<const StepEvent> events_;
    const Simulation& simulation_;
    bool isBrief_;
    std::size_t at_ = 0;
    std::vector<Message> told_;
};

} // namespace

std::vector<Message> explain(std::span<const StepEvent> events, const Simulation& simulation) {
    return Narrator(events, simulation).tell();
}

std::vector<Message> explainRest(Stop stop, const Simulation& simulation) {
    const QString clock = clockText(simulation.clock());
    if (stop == Stop::NeedsStart)
        return {say("stop", "The model is waiting for a START command.")};
    if (stop == Stop::Halted)
        return {say("stop", "A command has halted the run at %1.").arg(clock)};
    const std::optional<RunError>& error = simulation.error();
    if (stop != Stop::Failed || !error)
        return {say("stop", "The simulation is over at %1.").arg(clock)};
    if (error->block == 0 || error->transaction == 0)
        return {say("stop", "Abnormal stop at %1.").arg(clock), error->message};
    return {say("stop", "Abnormal stop at %1, with transaction %2 at block %3.")
                .arg(clock)
                .arg(error->transaction)
                .arg(error->block),
            error->message};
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

QString paragraphOf(std::span<const Message> sentences) {
    QStringList texts;
    for (const Message& sentence : sentences)
        texts << sentenceText(sentence);
    return texts.join(' ');
}

QString paragraphOf(std::span<const Sentence> sentences) {
    QStringList texts;
    for (const Sentence& sentence : sentences)
        texts << sentenceText(sentence.message);
    return texts.join(' ');
}

} // namespace gpss
