#include "engine/course/prediction.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace gpss {
namespace {

/// How many transactions are asked about: of the CEC, of the FEC, and of all the other chains together.
constexpr std::size_t kAskedPerChain = 6;

bool isWaitingChain(Place place) {
    return place != Place::Current && place != Place::Future && place != Place::Nowhere;
}

/// What a phase did to one transaction.
struct Fate {
    Whereabouts place;
    const StepEvent* cause = nullptr; ///< the last event that explains it
    bool isTimeKnowable = true;       ///< the student could work out its move time
};

/// Whether an interval follows from the model's text and from the state before the phase.
bool isKnowable(const StepEvent& scheduled, const RunView& after) {
    using Type = StepEvent::Type;
    if (scheduled.interval == Interval::Given || scheduled.interval == Interval::Resumed)
        return true;
    if (scheduled.interval == Interval::Spread && scheduled.spread != 0)
        return false;
    static const QRegularExpression kOnlyNumbers(R"(^\w+[\s\d.,]*$)");
    const auto at = static_cast<std::size_t>(scheduled.block - 1);
    if (at < after.blocks.size() &&
        kOnlyNumbers.match(QString::fromStdString(after.blocks[at].text)).hasMatch())
        return true;
    // An operand may read a random number that the phase has stored, but not one that went into another
    // interval.
    return std::ranges::none_of(after.events.data(), &scheduled, [&](const StepEvent& event) {
        if (event.type != Type::Drawn || event.block < 1 || event.block > std::ssize(after.blocks))
            return event.type == Type::Omitted;
        const Verb verb = after.blocks[static_cast<std::size_t>(event.block - 1)].verb;
        const bool isOwn = event.transaction == scheduled.transaction && event.block == scheduled.block;
        return isOwn || (verb != Verb::Generate && verb != Verb::Advance && verb != Verb::Transfer);
    });
}

Fate fateOf(const TransactionRow& before, const RunView& after) {
    using Type = StepEvent::Type;
    Fate fate{whereaboutsOf(before)};
    for (const StepEvent& event : after.events) {
        if (event.transaction != before.number)
            continue;
        if (event.type == Type::Entered) {
            fate.place.block = event.block;
            fate.cause = nullptr;
        } else if (event.type == Type::Moved) {
            fate.place.chain = event.to;
        } else if (event.type == Type::Terminated) {
            return {{Place::Nowhere, 0}, &event};
        } else if (event.type == Type::Scheduled && event.value != 0) {
            fate.cause = &event;
            fate.place.moveTime = event.time;
            fate.isTimeKnowable = isKnowable(event, after);
        } else if (event.type == Type::Refused || event.type == Type::Preempted) {
            fate.cause = &event;
        }
    }
    // Only the last events of a very long phase are kept, so the chains decide where a transaction is.
    if (!after.phaseRows.empty()) {
        const PhaseRow& last = after.phaseRows.back();
        for (const auto* rows : {&last.current.rows, &last.future.rows, &after.headRows}) {
            const auto row = std::ranges::find(*rows, before.number, &TransactionRow::number);
            if (row == rows->end())
                continue;
            fate.isTimeKnowable = fate.isTimeKnowable && fate.place.moveTime == row->moveTime;
            fate.place = whereaboutsOf(*row);
        }
    }
    return fate;
}

class Examiner {
    Q_DECLARE_TR_FUNCTIONS(Examiner)

public:
    Examiner(const Question& question, const RunView& after) : question_(question), after_(after) {}

    [[nodiscard]] QString clockReason() const {
        if (question_.phase == Phase::Scan)
            return tr("The clock stays at %1: it never moves during a scan.").arg(clockText(after_.clock));
        if (after_.hasFailed && after_.clock == question_.clock)
            return tr("The clock stays at %1: the run has stopped abnormally.").arg(clockText(after_.clock));
        return tr("The clock goes to %1, the time at the head of the FEC.").arg(clockText(after_.clock));
    }

    [[nodiscard]] Remark remarkOn(const TransactionRow& before, const Whereabouts& said) const {
        const Fate fate = fateOf(before, after_);
        const Whereabouts& place = fate.place;
        Remark remark{said.chain == place.chain &&
                          (place.chain == Place::Nowhere || said.block == place.block),
                      reasonFor(before, fate)};
        if (!remark.isRight || place.chain != Place::Future)
            return remark;
        const double time = place.moveTime.value_or(0);
        // A sum of two times that the panels have rounded may be off by one in its last digit.
        const double tolerance = std::min(0.0011, time / 100);
        if (!fate.isTimeKnowable) {
            remark.unmarked = tr("Chance decided its time, %1, so that is not marked.").arg(clockText(time));
        } else if (!said.moveTime || std::abs(*said.moveTime - time) > tolerance) {
            remark = {false,
                      tr("The chain and the block are right, but the time is not.") + ' ' + remark.reason};
        }
        return remark;
    }

private:
    const Question& question_;
    const RunView& after_;

    [[nodiscard]] QString reasonFor(const TransactionRow& before, const Fate& fate) const {
        if (fate.cause != nullptr)
            return eventReason(*fate.cause, fate.place);
        if (before.place == Place::Future && fate.place.chain == Place::Future) {
            return tr("The transaction stays on the FEC, because its time, %1, has not come.")
                .arg(clockText(before.moveTime));
        }
        if (question_.phase == Phase::ClockUpdate && fate.place.chain == Place::Current) {
            return before.place == Place::Future ? tr("The transaction's time has come, so it passes to the "
                                                      "CEC. It enters no block until the scan.")
                                                 : tr("The transaction is on the CEC. A clock update moves "
                                                      "no transaction from block to block.");
        }
        if (isWaitingChain(fate.place.chain)) {
            return fate.place.chain == before.place && fate.place.block == before.currentBlock
                       ? tr("The transaction stays on its chain, because nothing has freed it.")
                       : tr("Block %1 puts the transaction on the %2 until another transaction frees it.")
                             .arg(blockName(fate.place.block), chainTitle(fate.place.chain));
        }
        if (!after_.isPaused)
            return tr("The transaction stays on the CEC, because the run ended before it could go further.");
        return tr("The transaction stays on the CEC, because what it waits for has not changed.");
    }

    [[nodiscard]] QString blockName(int number) const {
        if (number < 1 || number > std::ssize(after_.blocks))
            return QString::number(number);
        const Verb verb = after_.blocks[static_cast<std::size_t>(number - 1)].verb;
        return QString("%1 (%2)").arg(number).arg(QString::fromStdString(std::string(infoOf(verb).name)));
    }

    [[nodiscard]] QString eventReason(const StepEvent& event, const Whereabouts& place) const {
        if (event.type == StepEvent::Type::Terminated)
            return tr("Nothing stops the transaction before block %1, which destroys it.")
                .arg(blockName(event.block));
        if (event.type == StepEvent::Type::Preempted) {
            return tr("Transaction %1 takes %2 from it, so it waits to get the facility back.")
                .arg(QString::number(event.other), after_.nameOf(event.entity));
        }
        if (event.interval == Interval::Resumed) {
            return tr("The transaction gets the facility back, and waits on the FEC for the %1 that it had "
                      "left, "
                      "until %2.")
                .arg(clockText(event.value), clockText(event.time));
        }
        if (event.type == StepEvent::Type::Scheduled) {
            return tr("Block %1 delays the transaction by %2, so it waits on the FEC until %3.")
                .arg(blockName(place.block), clockText(event.value), clockText(event.time));
        }
        const QString refusal =
            event.other != 0 && event.obstacle != Obstacle::Unavailable
                ? tr("Block %1 refuses it, because transaction %2 holds %3.")
                      .arg(blockName(event.block), QString::number(event.other), after_.nameOf(event.entity))
                : tr("Block %1 refuses it.").arg(blockName(event.block));
        return refusal + ' ' +
               (place.chain == Place::Current
                    ? tr("It stays in block %1, on the CEC.").arg(blockName(place.block))
                    : tr("It stays in block %1, and leaves the CEC for the %2.")
                          .arg(blockName(place.block), chainTitle(place.chain)));
    }
};

} // namespace

Whereabouts whereaboutsOf(const TransactionRow& row) {
    return {row.place, row.currentBlock,
            row.place == Place::Future ? std::optional(row.moveTime) : std::nullopt};
}

std::optional<Question> questionOf(const RunView& run) {
    if (!run.isPaused || run.phaseRows.empty())
        return {};
    const PhaseRow& row = run.phaseRows.back();
    if (row.phase == Phase::Start || (row.phase == Phase::Input && !row.isComplete))
        return {};
    Question question{.phase = row.phase, .clock = run.clock};
    if (row.isComplete) {
        // A scan comes next in two more cases. Transactions created at time 0 are on the CEC straight after
        // the input phase, and a new START resumes the scan that the end of the previous run interrupted.
        const bool wasCut = std::ranges::count(run.events, StepEvent::Type::RunEnded, &StepEvent::type) > 0;
        const bool hasWork = row.current.size > 0 && (row.phase == Phase::Input || wasCut);
        question.phase = row.phase == Phase::ClockUpdate || hasWork ? Phase::Scan : Phase::ClockUpdate;
    }
    const auto ask = [&](const std::vector<TransactionRow>& rows, std::size_t most) {
        const std::size_t count = std::min(rows.size(), most);
        std::copy_n(rows.begin(), count, std::back_inserter(question.transactions));
        return count;
    };
    ask(row.current.rows, kAskedPerChain);
    ask(row.future.rows, kAskedPerChain);
    std::map<std::int64_t, TransactionRow> others;
    for (const TransactionRow& member : run.headRows) {
        if (isWaitingChain(member.place))
            others.emplace(member.number, member);
    }
    std::size_t room = kAskedPerChain;
    for (const auto& [number, member] : others)
        room -= ask({member}, room);
    return question;
}

int Verdict::mistakes() const {
    return (clock.isRight ? 0 : 1) + static_cast<int>(std::ranges::count(places, false, &Remark::isRight));
}

Verdict judge(const Question& question, const Prediction& prediction, const RunView& after) {
    const Examiner examiner(question, after);
    // The student can know a time only to the digits that the panels show.
    Verdict verdict{{clockText(prediction.clock) == clockText(after.clock), examiner.clockReason()}, {}};
    for (std::size_t index = 0; index < question.transactions.size(); ++index)
        verdict.places.push_back(
            examiner.remarkOn(question.transactions[index], prediction.places.at(index)));
    return verdict;
}

} // namespace gpss
