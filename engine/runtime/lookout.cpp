#include "engine/runtime/lookout.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/blocks/watcher.h"
#include "engine/runtime/control.h"
#include "engine/runtime/sensed_condition.h"
#include "engine/runtime/stops.h"

#include <algorithm>

namespace gpss::runtime {
namespace {

/// TRANSFER BOTH and ALL perform the actions of other blocks.
bool triesOtherBlocks(const BlockState& block) {
    return block.verb == Verb::Transfer &&
           (block.operands[0].is(Keyword::Both) || block.operands[0].is(Keyword::All));
}

bool mayTryBlock(const State& s, int at, int target) {
    const BlockState& block = s.blocks[at];
    if (!triesOtherBlocks(block))
        return false;
    const auto exit = [&](const Expr& operand) {
        return operand.isEmpty() ? at + 1 : static_cast<int>(operand.index); // It is 0 if computed.
    };
    const int first = exit(block.operands[1]);
    const int last = exit(block.operands[2]);
    const bool isComputed = first == 0 || last == 0;
    const bool isBetween = block.operands[0].is(Keyword::All) && first < target && target < last;
    return isComputed || isBetween || target == first || target == last;
}

/// Whether the block may hand a facility or a storage to a waiter, which then enters its own block at once.
bool mayHandOver(const BlockState& block) {
    using enum Verb;
    const Verb verb = block.verb;
    return verb == Release || verb == Return || verb == Favail || verb == Funavail || verb == Leave ||
           verb == Savail || triesOtherBlocks(block);
}

bool mayHaveWaiters(const State& s, int at) {
    const Verb verb = s.blocks[at].verb;
    if (verb != Verb::Seize && verb != Verb::Preempt && verb != Verb::Enter)
        return false;
    // To look through more transactions would cost more than the marks that it might save.
    constexpr Index kMostSearched = 4096;
    if (s.transactions.end() > kMostSearched)
        return true;
    for (Index id = 1; id < s.transactions.end(); ++id) {
        if (s.transactions[id].number != 0 && s.transactions[id].nextBlock == at)
            return true;
    }
    return false;
}

/// Whether the block's action may change a value with this dependence. Any block not named here may.
bool mayChange(const BlockState& block, const Dependence& dependence) {
    const auto reads = [&](Kind kind) { return dependence.kinds.test(static_cast<std::size_t>(kind)); };
    using enum Verb;
    switch (block.verb) {
        // clang-format off
    case Generate: case Advance: case Test: case Gate: case Assign: case Priority: case Loop: case Mark:
        return false;
    case Seize: case Release: case Return: return reads(Kind::Facility);
    case Enter: case Leave: return reads(Kind::Storage);
    case Queue: case Depart: return reads(Kind::Queue) || reads(Kind::Table);
        // clang-format on
    case Transfer: return triesOtherBlocks(block);
    case Terminate: return dependence.isOnTerminationCount || reads(Kind::Group);
    case Savevalue: return reads(Kind::Savevalue);
    case Tabulate: return reads(Kind::Table);
    default: return true;
    }
}

class Lookout final : public Watcher {
public:
    Lookout(State& s, std::span<Tripwire> wires) : s_(s), duties_(s.blocks.size()), ownAlarm_(s.alarm) {
        for (Tripwire& wire : wires) {
            std::vector<Post>& posts = wire.type == Tripwire::Type::Condition   ? conditions_
                                       : wire.type == Tripwire::Type::Statement ? statements_
                                                                                : entries_;
            Post& post = posts.emplace_back(Post{.wire = &wire});
            if (wire.condition)
                post.condition.emplace(s, *wire.condition);
        }
        for (Post& post : conditions_)
            post.held = post.condition->isTrueFor(s, s.active);
        observer_.beforeStatement = [this](const Span& statement) { checkStatement(statement); };
        assignDuties();
        s.watcher = this;
        s.observer = statements_.empty() ? nullptr : &observer_;
        setAlarm();
    }
    ~Lookout() override {
        s_.watcher = nullptr;
        s_.observer = nullptr;
        s_.setAlarm();
    }

    Result attempt(State& s, Index id, int at) override {
        const Duty duty = duties_[at];
        isAttempting_ = true;
        const Result result = duty.seesEntries ? attemptAndCheckEntries(id, at) : attemptBlock(s, id, at);
        isAttempting_ = false;
        if (duty.seesConditions)
            checkConditions();
        if (s.resetAt != resetAt_) [[unlikely]] // A procedure has performed a RESET, which C1 follows.
            setAlarm();
        return result;
    }

    void entered(Index id, int block) override {
        if (isNotingEntrants_)
            entrants_.push_back({id, s_.transactions[id].number, block});
    }

    bool answersAlarm(State& s, double time) override {
        if (time >= ownAlarm_)
            return false;
        const double before = std::exchange(s.clock, time);
        checkConditions();
        setAlarm();
        s.clock = before;
        return true;
    }

    void clockUpdated(State& s) override {
        checkConditions();
        s.setAlarm();
        ownAlarm_ = s.alarm;
        setAlarm();
    }

    /// Whether the run has come to an error stop in a marked block, perhaps after a hit.
    [[nodiscard]] bool isAttempting() const { return isAttempting_; }

private:
    struct Post {
        Tripwire* wire = nullptr;
        std::optional<SensedCondition> condition = {};
        bool held = false;          ///< the value of the condition when it was last evaluated
        bool seesHandOvers = false; ///< whether the blocks that hand over are marked for it
    };

    /// Why a block is marked.
    struct Duty {
        bool seesEntries = false;
        bool seesConditions = false;
        bool entersOthers = false; ///< its action may make an entry into another block
    };

    struct Entrant {
        Index id = 0;
        std::int64_t number = 0;
        int block = 0;
    };

    void assignDuties() {
        for (Post& post : entries_) {
            const bool isAnywhere = post.wire->type == Tripwire::Type::Transaction;
            post.seesHandOvers = post.seesHandOvers || isAnywhere || mayHaveWaiters(s_, post.wire->block);
        }
        const bool mayCall = !conditions_.empty() && hasProcedures(s_);
        std::vector<int> marked;
        for (int at = 1; at <= s_.blockCount(); ++at) {
            const BlockState& block = s_.blocks[at];
            const bool handsOver = mayHandOver(block);
            const auto mayEnter = [&](int target, bool seesHandOvers) {
                return at == target || (seesHandOvers && handsOver) || mayTryBlock(s_, at, target);
            };
            Duty& duty = duties_[at];
            duty.entersOthers = handsOver;
            duty.seesEntries = std::ranges::any_of(entries_, [&](const Post& post) {
                return post.wire->type == Tripwire::Type::Transaction ||
                       mayEnter(post.wire->block, post.seesHandOvers);
            });
            duty.seesConditions = std::ranges::any_of(conditions_, [&](const Post& post) {
                const Dependence& dependence = post.condition->dependence();
                return mayCall || dependence.isOnAnyBlock || mayChange(block, dependence) ||
                       std::ranges::any_of(dependence.enteredBlocks,
                                           [&](int target) { return mayEnter(target, true); });
            });
            if (duty.seesEntries || duty.seesConditions)
                marked.push_back(at);
        }
        markBlocks(s_, marked);
    }

    void hit(Tripwire& wire) const {
        if (wire.hits == wire.hitsToPass)
            throw Tripped{s_.ticks};
        ++wire.hits;
    }

    Result attemptAndCheckEntries(Index id, int at) {
        for (Post& post : entries_) {
            if (post.wire->isTestedBeforeEntry && post.wire->block == at)
                post.held = post.condition->isTrueFor(s_, id);
        }
        if (duties_[at].entersOthers)
            return attemptAndCheckEntrants(id, at);
        const Entrant entrant{id, s_.transactions[id].number, at};
        const Result result = attemptBlock(s_, id, at);
        if (result == Result::Refused)
            noteWaiter(at);
        else
            checkEntry(entrant, at);
        return result;
    }

    /// Only the general form of an entry tells who has entered.
    Result attemptAndCheckEntrants(Index id, int at) {
        entrants_.clear();
        const Result result = [&] {
            const NotingEntrants noting(*this);
            return attemptBlock(s_, id, at);
        }();
        for (const Entrant& entrant : entrants_)
            checkEntry(entrant, at);
        return result;
    }

    /// Once somebody waits to enter a block, the action of another block may let it in.
    void noteWaiter(int at) {
        for (Post& post : entries_) {
            if (post.wire->block == at && !std::exchange(post.seesHandOvers, true))
                assignDuties();
        }
    }

    void checkEntry(const Entrant& entrant, int attempted) {
        for (Post& post : entries_) {
            const Tripwire& wire = *post.wire;
            if (wire.type == Tripwire::Type::Block ? wire.block != entrant.block
                                                   : wire.transaction != entrant.number)
                continue;
            const bool isGone = s_.transactions[entrant.id].number != entrant.number;
            if (post.condition && (wire.isTestedBeforeEntry ? attempted != entrant.block : isGone))
                throw Tripped{s_.ticks}; // It is too late to test the condition, so stepping must decide.
            if (!post.condition ||
                (wire.isTestedBeforeEntry ? post.held : post.condition->isTrueFor(s_, entrant.id)))
                hit(*post.wire);
        }
    }

    void checkConditions() {
        for (Post& post : conditions_) {
            const bool hadHeld = std::exchange(post.held, post.condition->isTrueFor(s_, s_.active));
            if (post.held && !hadHeld)
                hit(*post.wire);
        }
    }

    void checkStatement(const Span& statement) {
        for (Post& post : statements_) {
            if (post.wire->statement == statement && post.wire->procedure == s_.frames.back().procedure &&
                (!post.condition || post.condition->isTrueFor(s_, s_.active)))
                hit(*post.wire);
        }
    }

    void setAlarm() {
        resetAt_ = s_.resetAt;
        s_.alarm = ownAlarm_;
        for (const Post& post : conditions_)
            s_.alarm = std::min(s_.alarm, post.condition->steadyUntil(s_));
    }

    class NotingEntrants {
    public:
        explicit NotingEntrants(Lookout& lookout)
            : lookout_(lookout), neededGeneralLoop_(std::exchange(lookout.s_.needsGeneralLoop, true)) {
            lookout.isNotingEntrants_ = true;
        }
        NotingEntrants(const NotingEntrants&) = delete;
        NotingEntrants& operator=(const NotingEntrants&) = delete;
        ~NotingEntrants() {
            lookout_.isNotingEntrants_ = false;
            State& s = lookout_.s_;
            s.needsGeneralLoop = neededGeneralLoop_ || s.symbols->findsTransactions;
        }

    private:
        Lookout& lookout_;
        bool neededGeneralLoop_;
    };

    State& s_;
    std::vector<Post> entries_;
    std::vector<Post> conditions_;
    std::vector<Post> statements_;
    std::vector<Duty> duties_; ///< by block
    std::vector<Entrant> entrants_;
    StepObserver observer_;
    double ownAlarm_;    ///< what `State::alarm` would be with no lookout
    double resetAt_ = 0; ///< as it was when the alarm was set
    bool isNotingEntrants_ = false;
    bool isAttempting_ = false;
};

} // namespace

bool canLookOutFor(const State& s, const Tripwire& wire) {
    if (wire.type != Tripwire::Type::Condition)
        return true;
    // The active transaction changes at every retry, and the fast loop skips the retries that must fail.
    const SensedCondition condition(s, *wire.condition);
    return !condition.dependence().isOnTransaction && !condition.dependence().isUnknown;
}

Outcome drivePast(State& s, std::uint64_t end, std::span<Tripwire> wires) {
    Lookout lookout(s, wires);
    const Outcome outcome = drive(s, end);
    if (outcome == Outcome::Failed && lookout.isAttempting() &&
        std::string_view(s.error->message.code) != "interrupted")
        throw Tripped{s.ticks};
    return outcome;
}

} // namespace gpss::runtime
