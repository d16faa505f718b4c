#include "engine/runtime/work.h"

#include "engine/runtime/faults.h"
#include "engine/runtime/waiting.h"
#include "engine/source/limits.h"

#include <algorithm>

namespace gpss::runtime {
namespace {

std::uint64_t workLimitOf(const State& s) {
    const std::uint64_t entries = s.isPeeking ? kMaxWatchSteps : s.settings.stallLimit;
    return std::min(entries, UINT64_MAX / kWorkPerStallEntry) * kWorkPerStallEntry;
}

bool isRetrying(const State& s) {
    return s.retry.transaction != 0 && s.retry.transaction == s.active && s.retry.tick == s.ticks;
}

/// The blocks of a loop are those that are entered in the second half of the wait.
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

/// The counts start anew, so that the user may go on from the stop.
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
                   "The clock has stood still for too much work, in a loop through blocks %1.\n"
                   "Put an ADVANCE in the loop. If the work does end, raise the limit with --max-standstill.")
                   .arg(blocks));
    }
    if (!s.frames.empty()) {
        failStandingStill(s,
                          say("endless-procedure",
                              "Procedure %1 has worked too long without ending.\nLook for a WHILE or a GOTO "
                              "that repeats for ever. If it does end, raise the limit with --max-standstill.")
                              .arg(s.symbols->names[s.frames.front().procedure->name].text));
    }
    failStandingStill(s,
                      say("clock-stands-still",
                          "The clock has stood still for too much work.\nLook for commands or variables that "
                          "repeat for ever. If the work does end, raise the limit with --max-standstill."));
}

std::size_t entityCount(const State& s, Kind kind) {
    return withEntities(s, kind, [](const auto& all) { return all.size(); });
}

std::size_t allEntityCount(const State& s) {
    std::size_t count = 0;
    for (std::size_t kind = 0; kind < kKindCount; ++kind)
        count += entityCount(s, static_cast<Kind>(kind));
    return count;
}

/// A matrix lists only the elements that are not zero, and a table only some of its classes.
std::size_t filledCellCount(const State& s) {
    std::size_t count = 0;
    for (const Matrix& matrix : s.matrices)
        count += std::ranges::count_if(matrix.elements,
                                       [](Value each) { return each.number != 0 || !each.isInteger(); });
    for (const Table& table : s.tables)
        count += table.count != 0 ? table.frequencies.size() : 0;
    return count;
}

std::size_t printedLineCount(const State& s) {
    const PrintRequest& request = s.printRequest;
    if (request.place == Place::Current)
        return currentChainSize(s) * s.rowWidth;
    if (request.place == Place::Future)
        return s.future.size() * s.rowWidth;
    constexpr std::size_t kNumbersInLine = 16;
    if (request.place == Place::User)
        return s.transactions.live() / kNumbersInLine;
    if (request.kind == Kind::None)
        return 0;
    const std::size_t all = entityCount(s, request.kind);
    const auto asked = static_cast<std::size_t>(
        std::max<std::int64_t>(request.last - std::max<std::int64_t>(request.first, 1), 0));
    const bool hasCells = request.kind == Kind::Matrix || request.kind == Kind::Table;
    return std::min(all, asked) + all / kNumbersInLine + (hasCells ? filledCellCount(s) : 0);
}

} // namespace

void reviewWork(State& s) {
    Work& work = s.work;
    const bool isFirst = work.nextReview == Work::kBetweenReviews;
    work.nextReview = work.done + Work::kBetweenReviews;
    pollHost(s);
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
            failStandingStill(
                s, say("clock-stands-still", "The commands have taken %1 steps without running the model.")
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

void oweForReport(State& s, Outcome outcome) {
    constexpr std::size_t kLinesOfHeadings = 40;
    const std::size_t lines = outcome == Outcome::Printed
                                  ? printedLineCount(s)
                                  : s.names.size() + allEntityCount(s) + filledCellCount(s) +
                                        std::size_t{s.transactions.live()} * s.rowWidth;
    // A model may print the longest report a few times at one instant.
    constexpr std::uint64_t kLongReportsAllowed = 4;
    owe(s, std::min<std::uint64_t>((kLinesOfHeadings + lines) * cost::kLine +
                                       static_cast<std::size_t>(s.matrixElements),
                                   workLimitOf(s) / (kLongReportsAllowed + 1)));
}

void oweForAllEntities(State& s) {
    owe(s, allEntityCount(s) * cost::kLibraryCall + static_cast<std::size_t>(s.matrixElements) / 2);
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

} // namespace gpss::runtime
