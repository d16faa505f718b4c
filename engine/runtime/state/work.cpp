#include "engine/runtime/state/work.h"

#include "engine/runtime/state/faults.h"
#include "engine/source/limits.h"

#include <algorithm>

namespace gpss::runtime {
namespace {

bool isRetrying(const State& s) {
    return s.retry.transaction != 0 && s.retry.transaction == s.active && s.retry.tick == s.ticks;
}

/// Remembers the entry counts halfway to the limit. The blocks whose counts rise after that are the endless
/// loop, which the message names.
void noteHalfway(State& s) {
    if (std::exchange(s.work.isPastHalf, true))
        return;
    s.entriesBeforeStall.clear();
    for (const BlockState& block : s.blocks)
        s.entriesBeforeStall.push_back(block.entries);
}

std::string blocksOfLoop(const State& s) {
    constexpr int kMostNamed = 8;
    std::string blocks;
    int named = 0;
    for (int block = 1; s.work.isPastHalf && block <= s.blockCount(); ++block) {
        if (s.blocks[block].entries != s.entriesBeforeStall[block] && named++ < kMostNamed)
            blocks += (blocks.empty() ? "" : ", ") + describeBlock(s, block);
    }
    return named > kMostNamed ? blocks + ", …" : blocks;
}

/// Stops the run. The counts start again, so that the user can continue from the stop.
[[noreturn]] void failStandingStill(State& s, Message message) {
    if (!s.isPeeking)
        s.stallStart = s.ticks;
    s.work = {};
    fail(std::move(message));
}

[[noreturn]] void failOverworked(State& s) {
    const std::string blocks = blocksOfLoop(s);
    if (!blocks.empty()) {
        failStandingStill(
            s, say("clock-stands-still",
                   "The model has computed for too long without the clock moving, in a loop through "
                   "blocks %1.\n"
                   "Put an ADVANCE in the loop. If the loop does end, raise the limit with "
                   "--max-standstill.")
                   .arg(blocks));
    }
    if (!s.frames.empty()) {
        failStandingStill(s,
                          say("endless-procedure",
                              "Procedure %1 has worked too long without ending.\nLook for a WHILE or a GOTO "
                              "that repeats for ever. If it does end, raise the limit with --max-standstill.")
                              .arg(s.symbols->names[s.frames.front().procedure->name].text));
    }
    failStandingStill(
        s, say("clock-stands-still",
               "The model has computed for too long without the clock moving.\n"
               "Look for commands or variables that repeat for ever. If they do end, raise the limit"
               " with --max-standstill."));
}

} // namespace

void reviewWork(State& s) {
    Work& work = s.work;
    const bool isFirst = work.nextReview == Work::kBetweenReviews;
    work.nextReview = work.done + Work::kBetweenReviews;
    pollForInterrupt(s);
    const std::uint64_t limit = workLimitOf(s);
    if (s.isPeeking || isRetrying(s)) {
        if (work.done - (s.isPeeking ? 0 : s.retry.workBefore.done) > limit)
            failOverworked(s);
        return;
    }
    if (isFirst) {
        work.lowestCount = s.terminationCount;
    } else if (s.terminationCount < work.lowestCount) {
        // A run whose termination count falls will end, like a Monte Carlo model that needs no clock.
        const bool isPastHalf = work.isPastHalf && s.ticks - s.stallStart >= s.settings.stallLimit / 2;
        work = {.nextReview = Work::kBetweenReviews + 1,
                .lowestCount = s.terminationCount,
                .isPastHalf = isPastHalf};
    }
    if (work.done > limit)
        failOverworked(s);
    if (work.done > limit / 2)
        noteHalfway(s);
}

std::uint64_t checkStandstill(State& s) {
    const std::uint64_t limit = s.settings.stallLimit;
    const std::uint64_t stalled = s.ticks - s.stallStart;
    if (stalled >= limit) {
        const std::string blocks = blocksOfLoop(s);
        if (blocks.empty()) {
            failStandingStill(s,
                              say("clock-stands-still",
                                  "The commands have taken %1 steps without running the model.\n"
                                  "Look for a loop of commands, or a loop in an EXPERIMENT, that never ends.")
                                  .arg(limit));
        }
        failStandingStill(s,
                          say("clock-stands-still",
                              "The clock has stood still for %1 block entries, in a loop through blocks %2.\n"
                              "Put an ADVANCE in the loop, or give the GENERATE an interval or a limit.")
                              .arg(limit)
                              .arg(blocks));
    }
    if (stalled == limit / 2)
        noteHalfway(s);
    return (stalled < limit / 2 ? limit / 2 : limit) - stalled;
}

void endRetry(State& s, bool isNeeded) {
    if (!isRetrying(s))
        return;
    const std::uint64_t units = s.work.done - s.retry.workBefore.done;
    s.work = s.retry.workBefore;
    s.retry.transaction = 0;
    if (!isNeeded)
        return;
    s.work.ofRetries += units + cost::kRefusal;
    if (s.work.ofRetries > workLimitOf(s)) {
        s.isMoving = false;
        failStandingStill(
            s,
            say("endless-retries",
                "The clock has stood still while block %1 refused its waiters again and again.\nLook for a "
                "loop with no ADVANCE that changes what the block tests. If the work does end, raise the "
                "limit with --max-standstill.")
                .arg(describeBlock(s, s.attempted)));
    }
}

std::uint64_t workLimitOf(const State& s) {
    const std::uint64_t entries = s.isPeeking ? kMaxWatchSteps : s.settings.stallLimit;
    return std::min(entries, UINT64_MAX / kWorkPerStallEntry) * kWorkPerStallEntry;
}

} // namespace gpss::runtime
