#pragma once

// The limits on a model's text and on a run. Past one of them the model is refused, the run is stopped, or a
// report is cut short; docs/limits.md states them for users. The bounds of experiments, lessons and panels
// are defined beside their own code.

#include <cstddef>
#include <cstdint>

namespace gpss {

/// The size of a model, an included file or a data file.
inline constexpr std::int64_t kMaxFileBytes = 16 * 1024 * 1024;
/// Parentheses, operators and PLUS statements inside one another; RTF groups.
inline constexpr int kMaxNesting = 200;
/// INCLUDE, and GPSS/H macros, inside one another.
inline constexpr int kMaxIncludeDepth = 16;
/// Statements of a model, with INCLUDEs, macros and ranges expanded.
inline constexpr std::int64_t kMaxStatements = 500'000;
/// Numbers, names, attributes and operators in a model.
inline constexpr std::int64_t kMaxTerms = 2'000'000;
/// Characters in a line of a model.
inline constexpr int kMaxLineLength = 100'000;
/// Errors that are listed before the reading of a model is given up.
inline constexpr int kMaxSyntaxErrors = 500;
/// JOB cards in one file.
inline constexpr std::size_t kMaxJobs = 1000;

inline constexpr std::size_t kMaxDimensions = 6;
inline constexpr std::int64_t kMaxMatrixElements = 10'000'000;
inline constexpr std::int64_t kMaxTableClasses = 1'000'000;
/// Elements of all matrices and classes of all tables.
inline constexpr std::int64_t kMaxElementsInAll = 30'000'000;
inline constexpr std::int64_t kMaxLiveTransactions = 10'500'000;
/// The parameters of all live transactions together.
inline constexpr std::size_t kMaxParameters = 60'000'000;
inline constexpr std::int64_t kMaxNumericGroupMembers = 10'500'000;
/// The temporary values of all the PLUS procedures that are running.
inline constexpr std::size_t kMaxTemporaryValues = 20'000'000;
/// Steps of INTEGRATE between two events.
inline constexpr std::uint64_t kMaxIntegrationSteps = 20'000'000;
/// Block entries in a row while the clock stands still.
inline constexpr std::int64_t kMaxStallEntries = 100'000'000;
/// The limit on work while the clock stands still is this many times the limit on block entries.
inline constexpr std::uint64_t kWorkPerStallEntry = 8;
/// Steps of a procedure that a watched expression calls.
inline constexpr std::uint64_t kMaxWatchSteps = 1'000'000;
/// Variables, functions and procedures that are being evaluated at once.
inline constexpr int kMaxEvaluationDepth = 2000;
inline constexpr std::int64_t kMaxStringBytes = 1024 * 1024;
inline constexpr std::size_t kMaxStringBytesInAll = std::size_t{400} << 20U;
/// Entities of one kind, such as queues or savevalues.
inline constexpr std::int64_t kMaxEntities = 1'000'000;

/// The reports in a file that is read for a comparison, and the rows of them all.
inline constexpr std::size_t kMaxReadReports = 200;
inline constexpr std::size_t kMaxReadReportRows = 200'000;

/// The journal that waits for the next report in JSON, CSV or HTML.
inline constexpr std::size_t kMaxWaitingJournalBytes = std::size_t{256} << 20U;
/// Rows of each list, and bytes of each string, in a report that the window keeps.
inline constexpr std::size_t kMaxKeptReportRows = 100'000;
inline constexpr std::size_t kMaxKeptStringBytes = 1000;
/// The reports of one run that the window keeps, apart from the last.
inline constexpr std::size_t kMaxKeptReports = 1000;
inline constexpr std::size_t kMaxKeptReportBytes = std::size_t{100} << 20U;
/// The open data streams and files of a run, in all; and those that it writes to memory instead of the disk.
inline constexpr std::uint64_t kMaxOpenFileBytes = 256 * 1024 * 1024;
/// Lines that PUTPIC writes to one file, or prints.
inline constexpr std::uint64_t kMaxPictureLines = 2'000'000;

} // namespace gpss
