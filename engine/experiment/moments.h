#pragma once

namespace gpss {

/// The mean and the sum of squares by Welford's method, which gives a variance of exactly 0 for equal values.
struct Moments {
    int count = 0;
    double mean = 0;
    double squares = 0; ///< of the deviations from the mean

    void add(double value) {
        const double step = value - mean;
        mean += step / ++count;
        squares += step * (value - mean);
    }
};

} // namespace gpss
