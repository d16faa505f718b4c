#pragma once

#include <functional>
#include <vector>

namespace gpss {

/// The rows of one list of a report. A list may have millions of rows, so a Listing may hold only the first
/// of them.
template <class Row>
class Listing : public std::vector<Row> {
public:
    using Visitor = std::function<void(const Row&)>;
    using std::vector<Row>::vector;

    /// How many more rows follow the rows that are held.
    std::size_t unlisted = 0;
    /// If this function is set, it produces the unlisted rows one at a time. It reads them from a simulation,
    /// which must not have moved since the report was collected.
    std::function<void(const Visitor&)> visitUnlisted;

    [[nodiscard]] std::size_t total() const { return this->size() + unlisted; }

    /// Visits the rows that are held, and then the unlisted rows if they can be produced.
    void forEach(const Visitor& visit) const {
        for (const Row& row : *this)
            visit(row);
        if (visitUnlisted)
            visitUnlisted(visit);
    }
};

} // namespace gpss
