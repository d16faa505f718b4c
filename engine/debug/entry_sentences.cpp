// What a transaction did by entering a block.

#include "engine/debug/block_words.h"
#include "engine/debug/event_sentences.h"
#include "engine/runtime/conditions.h"
#include "engine/runtime/inspect.h"
#include "engine/source/number_text.h"

namespace gpss {
namespace {

class EntryTeller {
public:
    EntryTeller(const Entry& entry, bool isBrief, const Simulation& simulation)
        : entry_(entry), event_(entry.event), result_(entry.result), isBrief_(isBrief),
          simulation_(simulation), block_(instructionAt(simulation, entry.event.block)) {}

    [[nodiscard]] std::optional<Message> tell() const {
        if (block_.text.empty())
            return std::nullopt;
        if (entry_.test != nullptr)
            return ofCondition();
        if (std::optional<Message> sentence = result_ != nullptr ? ofResult() : ofEntity())
            return sentence;
        switch (block_.verb) {
        case Verb::Generate: return say("step", "Transaction %1 enters the model.").arg(event_.transaction);
        case Verb::Buffer:
            return say("step", "Transaction %1 stops at BUFFER to let the others on the CEC move.")
                .arg(event_.transaction);
        case Verb::Terminate: return std::nullopt;
        case Verb::Transfer: return ofTransfer();
        default: break;
        }
        if (takesExit())
            return aboutExit(say("step", "%2 sends transaction %1 to block %3."));
        if (isBrief_)
            return std::nullopt;
        return say("step", "Transaction %1 enters block %2, %3.")
            .arg(event_.transaction)
            .arg(event_.block)
            .arg(statementAt(simulation_, event_.block));
    }

private:
    [[nodiscard]] bool takesExit() const {
        return event_.toBlock != 0 && event_.toBlock != event_.block + 1 &&
               !infoOf(block_.verb).exits.empty();
    }

    /// Gives the transaction and the block's entity as arguments.
    [[nodiscard]] Message aboutEntity(Message sentence) const {
        return std::move(sentence).arg(event_.transaction).arg(entityName(simulation_, event_.entity));
    }

    /// Gives the transaction, the statement and the next block as arguments.
    [[nodiscard]] Message aboutExit(Message sentence) const {
        return std::move(sentence)
            .arg(event_.transaction)
            .arg(statementAt(simulation_, event_.block))
            .arg(addressOf(simulation_, event_.toBlock));
    }

    [[nodiscard]] Message ofCondition() const {
        Message sentence = (entry_.test->isTrue ? say("step", "Transaction %1 passes %2:")
                                                : say("step", "%2 sends transaction %1 to block %3:"))
                               .arg(event_.transaction)
                               .arg(verbAt(simulation_, event_.block))
                               .arg(addressOf(simulation_, event_.toBlock));
        sentence.sequel.push_back(runtime::conditionOf(simulation_.state(), *entry_.test));
        return sentence;
    }

    [[nodiscard]] Message ofTransfer() const {
        if (block_.operands[0].is(Keyword::Both) || block_.operands[0].is(Keyword::All))
            return aboutExit(
                say("step", "Transaction %1 enters %2, and will take the first exit that accepts it."));
        if (entry_.draw != nullptr)
            return aboutExit(say("step", "%2 sends transaction %1 to block %3, which is drawn with RN%4."))
                .arg(entry_.draw->stream);
        return aboutExit(say("step", "%2 sends transaction %1 to block %3."));
    }

    [[nodiscard]] Message ofChance() const {
        const bool isPerThousand = simulation_.state().generator == Generator::World;
        return aboutExit(
                   result_->isTrue
                       ? say("step", "%2 draws %4, which is < %5, so transaction %1 goes to block %3.")
                       : say("step", "%2 draws %4, which is not < %5, so transaction %1 goes to block %3."))
            .arg(runtime::valueText(result_->value, result_->comparedWith) +
                 (isPerThousand ? " (0…999)" : " (0…1)"))
            .arg(runtime::valueText(result_->comparedWith, result_->value));
    }

    [[nodiscard]] Message ofUnits() const {
        const bool takes = block_.verb == Verb::Enter;
        if (result_->capacity == runtime::Storage::kUnlimited) {
            return aboutEntity(
                       takes ? say("step", "Transaction %1 takes %3 of storage %2; units in use: %4.")
                             : say("step", "Transaction %1 returns %3 to storage %2; units in use: %4."))
                .arg(result_->demand)
                .arg(result_->value);
        }
        Message sentence =
            takes ? say("step", "Transaction %1 is granted %3 of the %4 units of storage %2; now free: %5.")
                  : say("step", "Transaction %1 gives back %3 of the %4 units of storage %2; now free: %5.");
        return aboutEntity(std::move(sentence))
            .arg(result_->demand)
            .arg(result_->capacity)
            .arg(static_cast<double>(result_->capacity) - result_->value);
    }

    [[nodiscard]] Message ofQueue() const {
        Message sentence = say("step", "Transaction %1 joins queue %2, whose content is now %3.");
        if (block_.verb == Verb::Depart) {
            sentence =
                result_->time < 0
                    ? say("step", "Transaction %1 departs from queue %2, which it never joined; the "
                                  "content is now %3.")
                    : say("step", "Transaction %1 departs from queue %2 after a wait of %4; the content "
                                  "is now %3.");
        }
        return aboutEntity(std::move(sentence)).arg(result_->value).arg(clockText(result_->time));
    }

    [[nodiscard]] std::optional<Message> ofResult() const {
        switch (block_.verb) {
        case Verb::Transfer: return ofChance();
        case Verb::Enter:
        case Verb::Leave: {
            Message sentence = ofUnits();
            if (event_.other != 0)
                sentence.sequel.push_back(say("step", "It was waiting, and now returns to the CEC."));
            return sentence;
        }
        case Verb::Queue:
        case Verb::Depart: return isBrief_ ? std::nullopt : std::optional(ofQueue());
        case Verb::Logic:
            return aboutEntity(result_->value != 0 ? say("step", "Transaction %1 sets logic switch %2.")
                                                   : say("step", "Transaction %1 resets logic switch %2."));
        case Verb::Priority:
            return say("step", "The priority of transaction %1 is now %2.")
                .arg(event_.transaction)
                .arg(result_->value);
        case Verb::Loop:
            return aboutExit(result_->value > 0
                                 ? say("step", "%2 leaves %4, so transaction %1 repeats from block %3.")
                                 : say("step", "%2 leaves %4, so transaction %1 goes straight on."))
                .arg(result_->text);
        case Verb::Match:
            if (entry_.effect != nullptr && entry_.effect->transaction == event_.transaction)
                return std::nullopt;
            return say("step", "Transaction %1 enters MATCH, and its relative is waiting in block %2.")
                .arg(event_.transaction)
                .arg(addressOf(simulation_, static_cast<int>(result_->value)));
        case Verb::Assemble:
        case Verb::Gather: return std::nullopt;
        default: return aboutExit(say("step", "Transaction %1 enters %2: now %4.")).arg(result_->text);
        }
    }

    [[nodiscard]] std::optional<Message> ofEntity() const {
        const bool preempts = entry_.effect != nullptr && entry_.effect->type == StepEvent::Type::Preempted;
        switch (block_.verb) {
        case Verb::Seize:
        case Verb::Preempt:
            if (event_.other != 0)
                return aboutEntity(say("step",
                                       "%2 is handed at once to transaction %1, which was waiting for "
                                       "it and now returns to the CEC."));
            return aboutEntity(preempts ? say("step", "Transaction %1 preempts facility %2.")
                                        : say("step", "Transaction %1 seizes facility %2."));
        case Verb::Release:
        case Verb::Return: return aboutEntity(say("step", "Transaction %1 releases facility %2."));
        case Verb::Favail: return aboutEntity(say("step", "Transaction %1 makes facility %2 available."));
        case Verb::Funavail: return aboutEntity(say("step", "Transaction %1 makes facility %2 unavailable."));
        case Verb::Savail: return aboutEntity(say("step", "Transaction %1 makes storage %2 available."));
        case Verb::Sunavail: return aboutEntity(say("step", "Transaction %1 makes storage %2 unavailable."));
        case Verb::Unlink: return ofUnlink();
        default: return std::nullopt;
        }
    }

    [[nodiscard]] std::optional<Message> ofUnlink() const {
        if (entry_.effect != nullptr)
            return std::nullopt;
        Message sentence = aboutEntity(say("step", "Transaction %1 finds nobody to take off user chain %2."));
        if (takesExit())
            sentence.sequel.push_back(
                say("step", "It goes to block %1.").arg(addressOf(simulation_, event_.toBlock)));
        return sentence;
    }

    const Entry& entry_;
    const StepEvent& event_;
    const StepEvent* result_;
    bool isBrief_;
    const Simulation& simulation_;
    const Instruction& block_;
};

} // namespace

std::optional<Message> sentenceOfEntry(const Entry& entry, bool isBrief, const Simulation& simulation) {
    return EntryTeller(entry, isBrief, simulation).tell();
}

} // namespace gpss
