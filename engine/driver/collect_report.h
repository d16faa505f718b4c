#pragma once

#include "engine/report/report.h"
#include "engine/runtime/simulation.h"
#include "engine/source/limits.h"

#include <cstdint>

namespace gpss {

/// How much of a model a report holds. Each Listing counts what it leaves out.
struct ReportBounds {
    std::size_t rows = SIZE_MAX;         ///< of each list; a transaction's parameters count as rows
    std::size_t transactions = SIZE_MAX; ///< of the CEC, and of the FEC
    std::size_t elements = SIZE_MAX;     ///< of each matrix
    /// The classes of all tables together. A table that does not fit is given a single class.
    std::size_t classes = SIZE_MAX;
    std::size_t stringBytes = SIZE_MAX;
    /// If set, transactions and matrix elements are not copied but read from the simulation when the report
    /// is written. The simulation must not move before then.
    bool borrowsLongLists = false;
    /// Whether the report's journal says so if something is left out.
    bool tellsOfCuts = false;
};

/// For a report that is written out at once, whatever its length.
inline constexpr ReportBounds kPassingReport{.borrowsLongLists = true};
/// For a report that the window keeps.
inline constexpr ReportBounds kKeptReport{.rows = kMaxKeptReportRows,
                                          .classes = kMaxTableClasses,
                                          .stringBytes = kMaxKeptStringBytes,
                                          .tellsOfCuts = true};
/// For the panels that show the entities at each moment.
inline constexpr ReportBounds kLiveReport{.rows = kMaxKeptReportRows,
                                          .transactions = 0,
                                          .elements = 200,
                                          .classes = kMaxTableClasses,
                                          .stringBytes = kMaxKeptStringBytes};
/// For the statistics of every entity, without the contents of chains, matrices and tables.
inline constexpr ReportBounds kStatisticsReport{
    .transactions = 0, .elements = 0, .classes = 0, .stringBytes = 0};

/// The standard report as it stands now, for any moment of a run; the caller gives it its title.
Report collectReport(const Simulation& simulation, const ReportBounds& bounds = {});

/// The same, with at most `chainLimit` transactions of the CEC and of the FEC.
inline Report collectReport(const Simulation& simulation, std::size_t chainLimit) {
    return collectReport(simulation, ReportBounds{.transactions = chainLimit});
}

/// The part of the report that the last Outcome::Printed asked for.
Report collectPrinted(const Simulation& simulation, const ReportBounds& bounds = {});

} // namespace gpss
