#include "engine/experiment/search/ledger.h"

#include <algorithm>
#include <cmath>

namespace gpss {

std::span<const Trial> PointRecord::first(int count) const {
    return std::span(trials).first(static_cast<std::size_t>(std::min(count, depth())));
}

void PointRecord::add(Trial trial, bool isConfirmation) {
    hasFailed = hasFailed || trial.empty();
    (isConfirmation ? confirmations : trials).push_back(std::move(trial));
}

void FigureSample::add(double value) {
    if (std::isnan(value))
        return;
    if (count == 0)
        mean = value;
    Moments::add(value);
}

double FigureSample::standardError() const {
    return count > 1 ? std::sqrt(squares / freedom() / count) : 0;
}

FigureSample sampleOf(std::span<const Trial> trials, std::size_t figure) {
    FigureSample sample;
    for (const Trial& trial : trials)
        sample.add(trial[figure]);
    return sample;
}

FigureSample differenceOf(std::span<const Trial> trials, std::span<const Trial> base, std::size_t figure) {
    FigureSample sample;
    for (std::size_t index = 0; index < std::min(trials.size(), base.size()); ++index)
        sample.add(trials[index][figure] - base[index][figure]);
    return sample;
}

void PooledVariance::add(const FigureSample& sample) {
    squares += sample.squares;
    freedom += sample.freedom();
}

} // namespace gpss
