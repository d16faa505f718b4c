#include "engine/debug/change_search.h"

#include "engine/report/report.h"
#include "engine/runtime/chains/movement.h"
#include "engine/runtime/state/entity_names.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"
#include "engine/source/number_text.h"

#include <algorithm>

namespace gpss {
namespace {

// The fields of a facility, a storage, a queue and a user chain.
constexpr std::size_t kContentField = 0;
constexpr std::size_t kEntriesField = 1;
constexpr std::size_t kAvailabilityField = 2;
// The fields of a parameter and of a priority.
constexpr std::size_t kExistenceField = 0;
constexpr std::size_t kValueField = 1;

/// In the older dialects XH1 and XF1 have the same number, and only their names in the report differ.
Cell cellOfSubject(const Subject& subject, const runtime::State& s) {
    const runtime::EntityNames names(s);
    for (const Cell cell : {Cell::Default, Cell::Full, Cell::Half, Cell::Byte, Cell::Float}) {
        const runtime::Index index = s.directory(subject.entity.kind, cell).find(subject.entity.number);
        if (index != 0 && names.inReport({subject.entity.kind, index}) == subject.name)
            return cell;
    }
    return Cell::Default;
}

void blameBlock(SearchHit& hit, const runtime::State& s, std::int64_t transaction, int block) {
    hit.culprit = {.transaction = transaction, .block = block <= s.blockCount() ? block : 0};
    hit.sentences.push_back(say("change", "Transaction %1 did it in block %2, at clock %3.")
                                .arg(transaction)
                                .arg(runtime::describeBlock(s, block))
                                .arg(clockText(s.clock)));
}

void blameStatement(SearchHit& hit, const runtime::State& s, const Span& statement) {
    hit.culprit.line = statement.file == 0 ? statement.line : 0;
    Message sentence =
        statement.file == 0
            ? say("change", "The statement on line %1 did it, at clock %2.")
            : say("change", "The statement on line %1 of an included file did it, at clock %2.");
    hit.sentences.push_back(std::move(sentence).arg(statement.line).arg(clockText(s.clock)));
}

void blameCommand(SearchHit& hit, const runtime::State& s, const StepEvent& command) {
    if (command.line != 0) {
        blameStatement(hit, s, {.line = command.line});
        return;
    }
    hit.sentences.push_back(say("change", "The command %1 did it, at clock %2.")
                                .arg(infoOf(command.verb).name)
                                .arg(clockText(s.clock)));
}

Message sentenceOfOwner(const Datum& before, const Datum& after) {
    if (before == Datum(0.0))
        return say("change", "Facility %1 was idle, and is now held by transaction %3.");
    if (after == Datum(0.0))
        return say("change", "Facility %1 was held by transaction %2, and is now idle.");
    return say("change", "Facility %1 passed from transaction %2 to transaction %3.");
}

} // namespace

ChangeSearch::ChangeSearch(Subject subject, const Simulation& present) : subject_(std::move(subject)) {
    if (subject_.type == Subject::Type::Expression)
        expression_.emplace(subject_.name, present);
    else if (subject_.entity.kind != Kind::None)
        cell_ = cellOfSubject(subject_, present.state());
    if (subject_.name.empty())
        subject_.name = std::to_string(subject_.entity.number);
}

void ChangeSearch::begin(Simulation& simulation) {
    values_.clear();
    statements_.clear();
    transaction_ = 0;
    expectsTransaction_ = true;
    read(simulation, true);
}

std::optional<SearchHit> ChangeSearch::beforeStatement(const ExactMoment& moment, const Span& statement,
                                                       Simulation& simulation) {
    const runtime::State& s = simulation.state();
    // When a procedure has returned, it is the caller's statement that has stored the result.
    const std::size_t depth = s.frames.size();
    statements_.resize(std::min(statements_.size(), depth + 1));
    const Span previous = statements_.empty() ? Span{} : statements_.back();
    statements_.resize(depth + 1);
    statements_.back() = statement;

    std::optional<SearchHit> hit = findChange(moment, simulation);
    if (!hit)
        return std::nullopt;
    const std::int64_t transaction = s.attempted != 0 ? s.transactions[s.active].number : 0;
    if (transaction != 0 && moment.statement == 1) {
        blameBlock(*hit, s, transaction, s.attempted);
    } else if (previous.line != 0) {
        hit->culprit = {.transaction = transaction, .block = s.attempted <= s.blockCount() ? s.attempted : 0};
        blameStatement(*hit, s, previous);
    }
    return hit;
}

std::optional<SearchHit> ChangeSearch::afterStep(Playhead& playhead, std::span<const StepEvent> events) {
    const runtime::State& s = playhead.simulation.state();
    statements_.resize(std::min(statements_.size(), s.frames.size() + 1));
    std::optional<SearchHit> hit = findChange({playhead.moment}, playhead.simulation);
    if (!hit)
        return std::nullopt;
    using Type = StepEvent::Type;
    const auto cause = std::ranges::find_if(events, [](const StepEvent& event) {
        return event.type == Type::Command || event.type == Type::Refused ||
               event.type == Type::ClockAdvanced || (event.type == Type::Entered && event.other == 0);
    });
    if (cause == events.end()) {
        if (events.empty() && !statements_.empty() && statements_.back().line != 0)
            blameStatement(*hit, s, statements_.back());
    } else if (cause->type == Type::Command) {
        blameCommand(*hit, s, *cause);
    } else if (cause->type == Type::ClockAdvanced) {
        hit->sentences.push_back(
            say("change", "It happened as the clock moved to %1.").arg(clockText(s.clock)));
    } else {
        blameBlock(*hit, s, cause->transaction, cause->block);
    }
    return hit;
}

std::optional<SearchHit> ChangeSearch::findChange(const ExactMoment& moment, Simulation& simulation) {
    read(simulation, moment.statement == 0);
    if (!difference_)
        return std::nullopt;
    const bool isOfTransaction =
        subject_.type == Subject::Type::Parameter || subject_.type == Subject::Type::Priority;
    if (!isOfTransaction || difference_->field != kExistenceField)
        return SearchHit{moment, {sentenceOf(*difference_, simulation.state())}};
    if (transaction_ == 0)
        return std::nullopt;
    Message sentence = std::holds_alternative<std::monostate>(values_[kValueField])
                           ? say("change", "Transaction %1 is created here, without this parameter.")
                           : say("change", "Transaction %1 is created here, with the value %2.");
    return SearchHit{
        .moment = moment,
        .sentences = {std::move(sentence).arg(subject_.transaction).arg(toText(values_[kValueField]))},
        .isEarliest = true};
}

void ChangeSearch::read(Simulation& simulation, bool isBetweenSteps) {
    const runtime::State& s = simulation.state();
    nextField_ = 0;
    difference_.reset();
    if (expression_) {
        auto value = expression_->valueIn(simulation, locateTransaction(s, isBetweenSteps));
        auto* datum = std::get_if<Datum>(&value);
        take(datum != nullptr ? std::move(*datum) : Datum());
    } else if (subject_.type == Subject::Type::Parameter || subject_.type == Subject::Type::Priority) {
        readTransaction(s, locateTransaction(s, isBetweenSteps));
    } else {
        readEntity(s);
    }
}

/// An entity that does not exist yet has position 0, where a blank one stands.
std::uint32_t ChangeSearch::entityIn(const runtime::State& s) const {
    return s.directory(subject_.entity.kind, cell_).find(subject_.entity.number);
}

void ChangeSearch::readEntity(const runtime::State& s) {
    const runtime::Index index = entityIn(s);
    const auto takeNumber = [&](auto number) { take(s, Value::integer(number)); };
    // When a leaver's place goes straight to a waiter, the content stays the same and only the entries grow.
    const auto takeLevel = [&](std::int64_t content, const runtime::Level& level) {
        takeNumber(content);
        if (kEntriesField < values_.size() &&
            values_[kEntriesField] > Datum(static_cast<double>(level.entries)))
            values_[kEntriesField] = static_cast<double>(level.entries); // RESET changes no content.
        takeNumber(level.entries);
    };
    switch (subject_.entity.kind) {
    case Kind::Facility:
        takeNumber(s.transactions[s.facilities[index].owner].number);
        takeNumber(0);
        takeNumber(s.facilities[index].isAvailable);
        break;
    case Kind::Storage:
        takeLevel(s.storages[index].use.content, s.storages[index].use);
        takeNumber(s.storages[index].isAvailable);
        takeNumber(s.storages[index].capacity);
        break;
    case Kind::Queue: takeLevel(s.queues[index].line.content, s.queues[index].line); break;
    case Kind::UserChain: takeLevel(s.userChains[index].line.content, s.userChains[index].line); break;
    case Kind::Table: takeNumber(s.tables[index].count); break;
    case Kind::Switch: takeNumber(s.switches[index].isSet); break;
    case Kind::Savevalue: take(s, s.savevalues[index].value); break;
    case Kind::Group: takeNumber(s.groups[index].size); break;
    case Kind::NumericGroup: takeNumber(s.numericGroups[index].members.size()); break;
    case Kind::Matrix: {
        const std::vector<Value>& elements = s.matrices[index].elements;
        const bool isWhole = subject_.type == Subject::Type::Entity;
        const std::size_t first = isWhole ? 0 : static_cast<std::size_t>(subject_.offset);
        const std::size_t end = isWhole ? std::max(elements.size(), values_.size()) : first + 1;
        for (std::size_t offset = first; offset < end; ++offset)
            take(s, offset < elements.size() ? elements[offset] : Value::integer(0));
        break;
    }
    default: break;
    }
}

void ChangeSearch::readTransaction(const runtime::State& s, std::uint32_t id) {
    take(s, Value::integer(id != 0));
    if (subject_.type == Subject::Type::Priority) {
        take(s, Value::integer(s.transactions[id].priority));
        return;
    }
    const Value value = runtime::findParameter(s, s.transactions[id], entityIn(s));
    take(s, value.isSpecified() || !s.rules.typedCells ? value : Value::integer(0));
}

/// SearchHit a transaction by its number takes a pass over all of them, so it is done only once in its life.
std::uint32_t ChangeSearch::locateTransaction(const runtime::State& s, bool isBetweenSteps) {
    if (transaction_ >= s.transactions.end() || s.transactions[transaction_].number != subject_.transaction)
        transaction_ = 0;
    if (subject_.transaction > s.lastNumber) {
        expectsTransaction_ = true;
    } else if (expectsTransaction_) {
        transaction_ = runtime::findTransaction(s, subject_.transaction);
        expectsTransaction_ = transaction_ == 0 && !isBetweenSteps;
    }
    return transaction_;
}

void ChangeSearch::take(const runtime::State& s, Value value) {
    // A matrix has many fields, nearly all of them numbers that have not changed.
    const double* kept = nextField_ < values_.size() ? std::get_if<double>(&values_[nextField_]) : nullptr;
    if (kept != nullptr && *kept == value.number && value.isSpecified() && !value.isString())
        ++nextField_;
    else
        take(runtime::datumOf(s, value));
}

void ChangeSearch::take(Datum value) {
    if (nextField_ == values_.size())
        values_.emplace_back(0.0);
    Datum& kept = values_[nextField_];
    if (kept != value && !difference_)
        difference_ = Difference{nextField_, kept, value};
    kept = std::move(value);
    ++nextField_;
}

Message ChangeSearch::sentenceOf(const Difference& difference, const runtime::State& s) const {
    Message sentence = say("change", "%1 changed from %2 to %3.");
    std::string name = subject_.name;
    if (subject_.type == Subject::Type::Parameter) {
        sentence = say("change", "Parameter %1 of transaction %4 changed from %2 to %3.");
    } else if (subject_.type == Subject::Type::Priority) {
        sentence = say("change", "The priority of transaction %4 changed from %2 to %3.");
    } else if (subject_.entity.kind == Kind::Matrix) {
        const std::vector<int>& extents = s.matrices[entityIn(s)].extents;
        if (!extents.empty())
            name += indicesOf({.extents = extents},
                              subject_.offset + static_cast<std::int64_t>(difference.field));
    } else if (subject_.type == Subject::Type::Entity) {
        sentence = sentenceOfEntity(difference);
    }
    return std::move(sentence)
        .arg(name)
        .arg(toText(difference.before))
        .arg(toText(difference.after))
        .arg(subject_.transaction);
}

/// The arguments will be the entity's name, the old value and the new value.
Message ChangeSearch::sentenceOfEntity(const Difference& difference) const {
    const Kind kind = subject_.entity.kind;
    const bool isOn = difference.after != Datum(0.0);
    if (difference.field == kEntriesField)
        return say("change",
                   "The content of %1 stayed the same: one transaction left, and another took its place.");
    if (difference.field == kAvailabilityField)
        return isOn ? say("change", "%1 was unavailable, and is now available.")
                    : say("change", "%1 was available, and is now unavailable.");
    if (difference.field != kContentField)
        return say("change", "The capacity of storage %1 was set to %3.");
    switch (kind) {
    case Kind::Facility: return sentenceOfOwner(difference.before, difference.after);
    case Kind::Storage: return say("change", "The content of storage %1 changed from %2 to %3.");
    case Kind::Queue: return say("change", "The length of queue %1 changed from %2 to %3.");
    case Kind::UserChain: return say("change", "The length of user chain %1 changed from %2 to %3.");
    case Kind::Table: return say("change", "The number of entries in table %1 changed from %2 to %3.");
    case Kind::Switch:
        return isOn ? say("change", "Logic switch %1 was reset, and is now set.")
                    : say("change", "Logic switch %1 was set, and is now reset.");
    case Kind::Savevalue: return say("change", "Savevalue %1 changed from %2 to %3.");
    default: return say("change", "The size of group %1 changed from %2 to %3.");
    }
}

} // namespace gpss
