#pragma once

#include <functional>
#include <vector>

namespace gpss {

/// The rows of one list of a report. A list may have millions, so it need not hold them all.
template <class Row>
class Listing : public std::vector<Row> {
public:
    using Visitor = std::function<void(const Row&)>;
    using std::vector<Row>::vector;

    /// How many rows follow those that it holds.
    std::size_t unlisted = 0;
    /// If it is set, it makes those rows one at a time, from a simulation that must not have moved since.
    std::function<void(const Visitor&)> visitUnlisted;

    [[nodiscard]] std::size_t total() const { return this->size() + unlisted; }

    /// Visits every row that it holds or can make.
    void forEach(const Visitor& visit) const {
        for (const Row& row : *this)
            visit(row);
        if (visitUnlisted)
            visitUnlisted(visit);
    }
};

} // namespace gpss
