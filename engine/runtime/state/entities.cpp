#include "engine/runtime/state/entities.h"

#include <cmath>

namespace gpss::runtime {

void Table::record(double value, double weight) {
    const auto last = static_cast<double>(frequencies.size() - 1);
    const double position = value <= firstLimit ? 0 : std::min(last, std::ceil((value - firstLimit) / width));
    frequencies[static_cast<std::size_t>(position)] += weight;
    count += weight;
    sum += value * weight;
    squares += value * value * weight;
}

void Table::closePeriods(double clock) {
    if (period <= 0 || clock < periodEnd)
        return;
    constexpr double kMostPeriods = 1e15;
    const double emptyPeriods = std::min(std::floor((clock - periodEnd) / period), kMostPeriods);
    record(arrivals, 1);
    record(0.0, emptyPeriods);
    arrivals = 0;
    periodEnd += (emptyPeriods + 1) * period;
}

void Table::reset() {
    std::ranges::fill(frequencies, 0);
    count = 0;
    sum = 0;
    squares = 0;
}

double Table::deviation() const {
    if (count <= 1)
        return 0;
    return std::sqrt(std::max(0.0, (squares - sum * sum / count) / (count - 1)));
}

Index Directory::find(std::int64_t number) const {
    if (number < kDenseNumbers)
        return findQuickly(static_cast<double>(number));
    const auto found = sparse_.find(number);
    return found == sparse_.end() ? 0 : found->second;
}

void Directory::add(std::int64_t number, Index index) {
    if (number >= kDenseNumbers) {
        sparse_[number] = index;
        return;
    }
    const auto position = static_cast<std::size_t>(number);
    dense_.resize(std::max(dense_.size(), position + 1));
    dense_[position] = index;
    denseEnd_ = static_cast<double>(dense_.size());
}

} // namespace gpss::runtime
