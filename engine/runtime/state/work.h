#pragma once

// Stops a model that computes without end while the clock stands still. Counting block entries is not enough,
// since one entry may search a million members or run a long procedure. So every costly operation also counts
// its work, in units of about one arithmetic operation. Real time is never measured, because a run, a step
// and a replay must all stop at the same place.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// What things cost in units of work. The benchmark `limits` shows whether these still fit.
namespace cost {
inline constexpr std::size_t kOperation = 1; ///< an operator or an attribute
inline constexpr std::size_t kCall = 2;      ///< a variable, a function, a PLUS step or a rarer block
inline constexpr std::size_t kVisit = 2;     ///< a member of a chain or a group, or an entity of a range
inline constexpr std::size_t kLibraryCall = 6;
inline constexpr std::size_t kAllocation = 16; ///< a string, a transaction, a command or an entry of an index
inline constexpr std::size_t kRefusal = 32;
inline constexpr std::size_t kLine = 400;         ///< of the journal, a file or a report
inline constexpr std::size_t kTranslation = 6000; ///< of a DoCommand, and the opening of a file
inline constexpr std::size_t kAnalysis = 100'000; ///< of variance
} // namespace cost

/// Polls for an interrupt, and stops the run if the work has passed its limit.
GPSS_COLD void reviewWork(State& s);

/// Counts work that is about to be done. This may stop the run, so the caller must not be in the middle of a
/// change.
GPSS_HOT void spend(State& s, std::size_t units) {
    s.work.done += units;
    if (s.work.done >= s.work.nextReview) [[unlikely]]
        reviewWork(s);
}

/// Counts work in the middle of a change, when the run must not stop. The next `spend` checks the limit.
GPSS_HOT void owe(State& s, std::size_t units) {
    s.work.done += units;
}

/// Stops the run if too many blocks have been entered at this instant. Otherwise returns how many more may be
/// entered before the next check.
std::uint64_t checkStandstill(State& s);

// A run skips the retries that are sure to fail, whereas the debugger makes them all. Both must reach the
// limit at the same place. So the work of a failed retry is taken off the main count, and goes to a count of
// its own only if a run would have made that retry too.

/// Called before a blocked transaction is tried again.
GPSS_HOT void beginRetry(State& s, Index id) {
    s.retry = {id, s.ticks, s.work};
}
/// Called when a refused transaction has been put to wait. `isNeeded` says that even an unobserved run would
/// have made this attempt.
void endRetry(State& s, bool isNeeded);

/// How much work may be done at one instant.
std::uint64_t workLimitOf(const State& s);

} // namespace gpss::runtime
