#pragma once

// Short cuts through the commonest blocks, for a run that nobody watches.
//
// A block's full action allows for an observer, for any operands and for every error. Nearly always none of
// that is needed: the operands are plain, nobody waits for the entity to change, and nothing goes wrong. A
// short cut first checks that this is so. If not, it declines, having changed nothing, and the fast loop
// calls the full action. So the full actions define the language, and a short cut must leave the very state
// that they would. The tests compare the two, since a step always uses the full actions.

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/blocks/facility_blocks.h"
#include "engine/runtime/blocks/storage_blocks.h"
#include "engine/runtime/expressions/quick_values.h"
#include "engine/runtime/state/parameters.h"

#include <cmath>

namespace gpss::runtime {

/// Gives the block a short cut if its operands allow one, and works out what that needs from them.
void planShortCut(const State& s, BlockState& block);

/// The time of a GENERATE or ADVANCE whose operands have to be evaluated.
double evaluateTime(State& s, const BlockState& block);

enum class Passage : std::uint8_t {
    GoesOn,      ///< the transaction has passed a block, and may try the next
    Declined,    ///< its next block needs the full action
    MoveEnded,   ///< it is on some chain, or destroyed
    Interrupted, ///< it has passed a block, but is overtaken or has used up the ticks
};

/// Takes the active transaction through as many short cuts as it can. Its place and the count of ticks are
/// kept here meanwhile, so `settle` must write them into the state before anything else may read them.
template <class Loop>
class ShortCuts {
public:
    GPSS_HOT ShortCuts(State& s, std::uint64_t end) : s_(s), end_(end), ticksLeft_(end - s.ticks) {}

    /// `id` is the active transaction. Some ticks must be left.
    GPSS_HOT Passage take(Index id) {
        x_ = &s_.transactions[id];
        if (Loop::isTextbook(s_) && x_->has(Flag::InGenerate))
            return Passage::Declined;
        current_ = &s_.blocks[x_->block];
        next_ = &s_.blocks[x_->nextBlock];
        Passage passage = Passage::GoesOn;
        while (passage == Passage::GoesOn)
            passage = passBlocks();
        settle();
        return passage;
    }

    /// Must be called when a full action has counted ticks.
    void recountTicks() { ticksLeft_ = end_ - s_.ticks; }
    [[nodiscard]] bool areTicksUsedUp() const { return ticksLeft_ == 0; }

private:
    /// Some blocks usually follow one another, so their cases do too: falling into the next case is quicker
    /// than choosing one again.
    GPSS_HOT Passage passBlocks() {
        switch (next_->shortCut) {
        case ShortCut::Generate:
            if (const Passage passage = generate(); !leadsTo(passage, ShortCut::Queue))
                return passage;
            [[fallthrough]];
        case ShortCut::Queue:
            if (const Passage passage = joinQueue(); !leadsTo(passage, ShortCut::Seize))
                return passage;
            [[fallthrough]];
        case ShortCut::Seize: return seize();
        case ShortCut::Enter:
            if (const Passage passage = enterStorage(); !leadsTo(passage, ShortCut::Depart))
                return passage;
            [[fallthrough]];
        case ShortCut::Depart:
            if (const Passage passage = departQueue(); !leadsTo(passage, ShortCut::Advance))
                return passage;
            [[fallthrough]];
        case ShortCut::Advance: return advance();
        case ShortCut::Release:
            if (const Passage passage = release(); !leadsTo(passage, ShortCut::Terminate))
                return passage;
            [[fallthrough]];
        case ShortCut::Terminate: return terminate();
        case ShortCut::Leave: return leaveStorage();
        case ShortCut::Assign: return assign();
        case ShortCut::Test: return test();
        case ShortCut::Loop: return loop();
        case ShortCut::Transfer: return transfer();
        case ShortCut::Action: return act();
        case ShortCut::None: break;
        }
        return Passage::Declined;
    }

    [[nodiscard]] GPSS_HOT bool leadsTo(Passage passage, ShortCut shortCut) const {
        return passage == Passage::GoesOn && next_->shortCut == shortCut;
    }

    GPSS_HOT Passage generate() {
        if (current_->number != 0 || !s_.transactions.hasFreePosition() ||
            s_.transactions.live() >= s_.transactionLimit) [[unlikely]]
            return Passage::Declined;
        // The textbook scheduler waits with the successor until the next block accepts this transaction.
        if (Loop::isTextbook(s_) && (ticksLeft_ == 1 || !acceptsAtOnce(next_[1].shortCut)))
            return Passage::Declined;
        BlockState& block = enter();
        if (Loop::isTextbook(s_))
            --ticksLeft_;
        double time = 0;
        if (!drawTime(block, 0, time)) {
            settle();
            const ActingFor nobody(s_, 0);
            time = evaluateTime(s_, block);
        }
        const Index id = createUnchecked(s_, block.number, block.constant);
        ++block.generated;
        Transaction& successor = s_.transactions[id];
        successor.markTime = s_.clock + time;
        if (time <= 0) [[unlikely]]
            makeReady<Loop>(s_, id);
        else
            schedule<Loop>(s_, successor, id, successor.markTime);
        return Loop::isTextbook(s_) ? Passage::GoesOn : goOnUnlessOvertaken();
    }

    static constexpr bool acceptsAtOnce(ShortCut shortCut) {
        return shortCut == ShortCut::Queue || shortCut == ShortCut::Advance || shortCut == ShortCut::Assign ||
               shortCut == ShortCut::Test;
    }

    GPSS_HOT Passage advance() {
        if (x_->has(Flag::Preempted)) [[unlikely]]
            return Passage::Declined;
        double time = 0;
        if (!drawTime(*next_, x_->row, time)) {
            settleBeforeEntry();
            time = evaluateTime(s_, *next_);
        }
        enter();
        if (time <= 0) [[unlikely]]
            return goOnUnlessOvertaken();
        schedule<Loop>(s_, *x_, s_.active, s_.clock + time);
        --ticksLeft_;
        return Passage::MoveEnded;
    }

    GPSS_HOT Passage terminate() {
        const std::int64_t count = s_.terminationCount - next_->constant;
        if (x_->ownedCount != 0 || x_->extra != 0 || x_->has(Flag::Preempted) ||
            count <= s_.order.threshold || isAwaited(s_.pseudoEntities[kTerminationCause.index])) [[unlikely]]
            return Passage::Declined;
        ++enter().exits;
        s_.terminationCount = count;
        releasePosition(s_, *x_, s_.active);
        --ticksLeft_;
        return Passage::MoveEnded;
    }

    GPSS_HOT Passage joinQueue() {
        const Index index = findEntity(Kind::Queue);
        Queue& queue = s_.queues[index];
        if (index == 0 || (x_->queue | x_->extra) != 0 || isAwaited(queue)) [[unlikely]]
            return Passage::Declined;
        enter();
        x_->queue = index;
        x_->queuedAt = s_.clock;
        queue.line.admit(1, s_.clock);
        return goOn();
    }

    GPSS_HOT Passage departQueue() {
        const Index index = findEntity(Kind::Queue);
        Queue& queue = s_.queues[index];
        // The blank queue at position 0 is always empty.
        if (index != x_->queue || queue.line.content < 1 || !queue.tables.empty() || isAwaited(queue))
            [[unlikely]]
            return Passage::Declined;
        enter();
        x_->queue = 0;
        queue.zeroEntries += x_->queuedAt >= s_.clock ? 1 : 0;
        queue.line.change(-1, s_.clock);
        return goOn();
    }

    GPSS_HOT Passage seize() {
        const Index index = findEntity(Kind::Facility);
        Facility& facility = s_.facilities[index];
        if (index == 0 || !facility.isAvailable || facility.owner == s_.active || x_->has(Flag::Preempted))
            [[unlikely]]
            return Passage::Declined;
        if (facility.owner != 0)
            return waitFor({Kind::Facility, index}, 0);
        if (isAwaited(facility)) [[unlikely]]
            return Passage::Declined;
        enter();
        occupy(s_, facility, s_.active);
        noteChange();
        return goOn();
    }

    GPSS_HOT Passage release() {
        const Index index = findEntity(Kind::Facility);
        Facility& facility = s_.facilities[index];
        if (facility.owner != s_.active || !facility.isAvailable || !facility.pending.isEmpty() ||
            !facility.interrupted.empty() || isAwaited(facility)) [[unlikely]]
            return Passage::Declined;
        enter();
        if (Loop::isTextbook(s_) || facility.delayed.size() == 0) {
            vacate(s_, facility);
            noteChange();
            return goOn();
        }
        // The facility stays busy, so its content does not change.
        const Index id = facility.delayed.admit(s_.transactions, INT64_MAX).transaction;
        Transaction& waiter = s_.transactions[id];
        enterBlock<Loop>(s_, waiter, waiter.nextBlock);
        facility.use.change(0, s_.clock);
        ++facility.use.entries;
        facility.owner = id;
        --x_->ownedCount;
        ++waiter.ownedCount;
        makeReady<Loop>(s_, id);
        return goOnUnlessOvertaken();
    }

    GPSS_HOT Passage enterStorage() {
        const Index index = findEntity(Kind::Storage);
        Storage& storage = s_.storages[index];
        const std::int64_t units = next_->constant;
        if (index == 0 || !storage.isAvailable || units > storage.capacity || isAwaited(storage)) [[unlikely]]
            return Passage::Declined;
        if (units > storage.remaining())
            return waitFor({Kind::Storage, index}, units);
        enter();
        storage.use.admit(units, s_.clock);
        noteChange();
        return goOn();
    }

    GPSS_HOT Passage leaveStorage() {
        const Index index = findEntity(Kind::Storage);
        Storage& storage = s_.storages[index];
        const std::int64_t units = next_->constant;
        if (index == 0 || units > storage.use.content || isAwaited(storage)) [[unlikely]]
            return Passage::Declined;
        enter();
        storage.giveBack(units, s_.clock);
        if (!Loop::isTextbook(s_))
            serveWaiters<Loop>(s_, index);
        noteChange();
        return goOnUnlessOvertaken();
    }

    GPSS_HOT Passage assign() {
        const Index slot = s_.bindings[next_->binding];
        if (slot == 0) [[unlikely]]
            return Passage::Declined;
        const BlockState& block = enter();
        Value value = quickValue(s_, x_->row, block.operands[1]);
        if (!value.isSpecified() || !std::isfinite(value.number)) {
            settle();
            value = evaluate(s_, block.operands[1]);
            if (!std::isfinite(value.number)) [[unlikely]]
                failOverflowIn(block.instruction->text);
        }
        parameterCell(s_, *x_, slot) = value;
        return goOnUnlessOvertaken();
    }

    GPSS_HOT Passage test() {
        settleBeforeEntry();
        const double left = numberOf(s_, next_->operands[0]);
        const double right = numberOf(s_, next_->operands[1]);
        if (const BlockState& block = enter(); !holds(block.instruction->condition, left, right))
            next_ = &s_.blocks[block.constant];
        return goOnUnlessOvertaken();
    }

    GPSS_HOT Passage loop() {
        Value& count = s_.cells[boundCell(s_, x_->row, next_->binding)];
        if (!count.isSpecified() || count.isString()) [[unlikely]]
            return Passage::Declined;
        if (const BlockState& block = enter(); count.number > 1)
            next_ = &s_.blocks[block.constant];
        count.number -= 1;
        return goOn();
    }

    GPSS_HOT Passage transfer() {
        next_ = &s_.blocks[enter().constant];
        return goOn();
    }

    /// Calls the full action of a block that never refuses, holds or creates a transaction. This saves only
    /// the way out of the short cuts and back.
    GPSS_HOT Passage act() {
        // The block may have been typed in place of the TRANSFER BOTH in which the transaction stands.
        if (x_->has(Flag::Choosing)) [[unlikely]]
            return Passage::Declined;
        settle();
        attemptBlock(s_, s_.active, next_->number);
        current_ = next_;
        next_ = &s_.blocks[x_->nextBlock];
        return goOnUnlessOvertaken();
    }

    /// The entity that operand A names outright or by a parameter, or 0 if that takes more work.
    [[nodiscard]] GPSS_HOT Index findEntity(Kind kind) const {
        if (const Index bound = s_.bindings[next_->binding]; bound != 0)
            return bound;
        const Value& parameter = s_.cells[boundCell(s_, x_->row, next_->operands[0].numberBinding)];
        return s_.directory(kind, Cell::Default).findQuickly(parameter.number);
    }

    [[nodiscard]] GPSS_HOT static bool isAwaited(const Entity& entity) { return !entity.retry.empty(); }

    /// Returns false if the time has to be evaluated. That includes a stream's first draw, which checks its
    /// seed.
    GPSS_HOT bool drawTime(const BlockState& block, Index row, double& time) {
        const Expr& first = block.operands[0];
        if (block.timeForm == TimeForm::Exponential) {
            RandomStream& random = s_.streams[s_.bindings[block.binding]];
            if (!random.isSeedChecked) [[unlikely]]
                return false;
            time = random.stream.exponential(first.arguments[1].constant.number,
                                             first.arguments[2].constant.number);
            return true;
        }
        if (block.timeForm == TimeForm::VaryingExponential) {
            RandomStream& random = s_.streams[s_.bindings[block.binding]];
            const double scale = random.isSeedChecked ? quickValue(s_, row, first.arguments[2]).number : 0;
            if (!isExponentialScale(scale))
                return false;
            time = random.stream.exponential(first.arguments[1].constant.number, scale);
            return true;
        }
        time = first.constant.number;
        if (block.timeForm == TimeForm::Uniform && s_.streams[1].isSeedChecked) {
            time = timeAround(time, block.operands[1].constant.number, s_.defaultStream().uniform());
            return true;
        }
        return block.timeForm == TimeForm::Constant;
    }

    GPSS_HOT Passage waitFor(Cause holder, std::int64_t demand) {
        if (Loop::isTextbook(s_))
            return Passage::Declined;
        x_->set(Flag::Delayed);
        joinDelayChain<Loop>(s_, *x_, s_.active, holder, demand);
        return Passage::MoveEnded;
    }

    GPSS_HOT void noteChange() {
        if (Loop::isTextbook(s_))
            s_.wantsRescan = true;
    }

    /// Counts the transaction into its next block, and returns that block.
    GPSS_HOT BlockState& enter() {
        ++current_->exits;
        ++next_->entries;
        current_ = next_++;
        return *current_;
    }

    GPSS_HOT Passage goOn() {
        if (--ticksLeft_ == 0) [[unlikely]]
            return Passage::Interrupted;
        return Passage::GoesOn;
    }

    GPSS_HOT Passage goOnUnlessOvertaken() {
        if (--ticksLeft_ == 0 || isOvertaken<Loop>(s_, *x_)) [[unlikely]]
            return Passage::Interrupted;
        return Passage::GoesOn;
    }

    GPSS_HOT void settle() {
        x_->block = s_.attempted = current_->number;
        x_->nextBlock = next_->number;
        s_.ticks = end_ - ticksLeft_;
    }

    GPSS_HOT void settleBeforeEntry() {
        settle();
        s_.attempted = next_->number;
    }

    State& s_;
    Transaction* x_ = nullptr;
    BlockState* current_ = nullptr;
    BlockState* next_ = nullptr;
    std::uint64_t end_;
    std::uint64_t ticksLeft_;
};

} // namespace gpss::runtime
