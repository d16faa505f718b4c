#include "engine/runtime/commands/report_cost.h"

#include "engine/runtime/chains/listing.h"
#include "engine/runtime/state/work.h"

namespace gpss::runtime {
namespace {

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

} // namespace gpss::runtime
