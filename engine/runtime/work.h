#pragma once

// Stops a model that goes on and on while the clock stands still. Counting block entries is not enough, since
// one entry may search a million members or run a long procedure. So whatever can be costly also counts its
// work, in units of about one arithmetic operation. Time is never measured: a run, a step and a replay must
// all stop at the same place.

#include "engine/runtime/state.h"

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

/// Polls the host, and stops the run if the work has passed its limit.
GPSS_COLD void reviewWork(State& s);

/// Counts work that is about to be done. It may stop the run, so no change may be half made.
GPSS_HOT void spend(State& s, std::size_t units) {
    s.work.done += units;
    if (s.work.done >= s.work.nextReview) [[unlikely]]
        reviewWork(s);
}

/// Counts work in the middle of a change. The next `spend` answers for it.
GPSS_HOT void owe(State& s, std::size_t units) {
    s.work.done += units;
}

/// Stops the run if too many blocks have been entered at this instant. Else gives how many more may be
/// entered before it must be asked again.
std::uint64_t checkStandstill(State& s);

/// Counts the report, or the part of it, that the caller is about to be asked for.
void oweForReport(State& s, Outcome outcome);
/// Counts a pass over every entity and element, as RESET and CLEAR make.
void oweForAllEntities(State& s);

// A run skips the retries that are sure to fail, and the debugger makes them all. So the work of a failed
// retry is taken off the count, and is counted apart if a run would have made that retry too.

/// Called before a blocked transaction is tried again.
GPSS_HOT void beginRetry(State& s, Index id) {
    s.retry = {id, s.ticks, s.work};
}
/// Called when a refused transaction has been put to wait. `isNeeded` says that no run could skip its
/// attempt.
void endRetry(State& s, bool isNeeded);

} // namespace gpss::runtime
