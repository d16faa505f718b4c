#include "engine/random/variates.h"

#include <boost/math/special_functions/erf.hpp>

#include <cmath>
#include <numbers>

namespace gpss::variates {
namespace {

/// Up to this mean, a count is built one draw at a time, as GPSS World builds a Poisson value. Not far above
/// this mean, exp(-mean) underflows.
constexpr double kLargestDirectCount = 700;
/// For a larger shape, rounding spoils the acceptance test of Cheng's method, and the distribution is
/// practically normal.
constexpr double kLargestSkewedShape = 1e10;

/// Cheng's method, for a shape above 1.
double gammaByCheng(Stream& stream, double shape) {
    const double a = 1 / std::sqrt(2 * shape - 1);
    const double c = shape - std::log(4.0);
    const double q = shape + 1 / a;
    for (;;) {
        const double u1 = stream.positiveUniform();
        const double u2 = stream.positiveUniform();
        const double v = a * std::log(u1 / (1 - u1));
        const double y = shape * std::exp(v);
        const double z = u1 * u1 * u2;
        const double w = c + q * v - y;
        if (w + 1 + std::log(4.5) - 4.5 * z >= 0 || w >= std::log(z))
            return y;
    }
}

/// Ahrens and Dieter's method GS, for a shape below 1.
double gammaByAhrensDieter(Stream& stream, double shape) {
    const double b = (std::numbers::e + shape) / std::numbers::e;
    for (;;) {
        const double p = b * stream.positiveUniform();
        const double y = p <= 1 ? std::pow(p, 1 / shape) : -std::log((b - p) / shape);
        if (stream.uniform() <= (p <= 1 ? std::exp(-y) : std::pow(y, shape - 1)))
            return y;
    }
}

} // namespace

double gamma(Stream& stream, double shape) {
    if (shape > kLargestSkewedShape)
        return shape + std::sqrt(shape) * stream.standardNormal();
    if (shape == 1)
        return -std::log(stream.positiveUniform());
    return shape > 1 ? gammaByCheng(stream, shape) : gammaByAhrensDieter(stream, shape);
}

double beta(Stream& stream, double shape1, double shape2) {
    const double x = gamma(stream, shape1);
    const double y = gamma(stream, shape2);
    if (x + y > 0)
        return x / (x + y);
    // Shapes so small that both underflow put all the weight on the two ends.
    return stream.uniform() * (shape1 + shape2) < shape1 ? 1 : 0;
}

double binomial(Stream& stream, double trials, double probability) {
    // Think of each trial as a uniform value that succeeds if it is below the probability. The median of
    // those values has a beta distribution, and drawing it decides half of the trials at once.
    double successes = 0;
    while (trials > kLargestDirectCount) {
        const double rank = std::floor(trials / 2) + 1;
        const double median = beta(stream, rank, trials + 1 - rank);
        if (median < probability) {
            successes += rank;
            trials -= rank;
            probability = (probability - median) / (1 - median);
        } else {
            trials = rank - 1;
            probability /= median;
        }
    }
    for (int left = static_cast<int>(trials); left > 0; --left)
        successes += stream.uniform() < probability ? 1 : 0;
    return successes;
}

double poisson(Stream& stream, double mean) {
    // The time of the n-th arrival has a gamma distribution, so one draw covers most of a long period.
    double count = 0;
    while (mean > kLargestDirectCount) {
        const double arrivals = std::floor(mean * 0.875);
        const double time = gamma(stream, arrivals);
        if (time >= mean)
            return count + binomial(stream, arrivals - 1, mean / time);
        count += arrivals;
        mean -= time;
    }
    const double limit = std::exp(-mean);
    double product = stream.uniform();
    while (product >= limit) {
        product *= stream.uniform();
        ++count;
    }
    return count;
}

double geometric(Stream& stream, double probability) {
    return std::floor(std::log(stream.positiveUniform()) / std::log1p(-probability));
}

double negativeBinomial(Stream& stream, double successes, double probability) {
    if (successes > kLargestDirectCount) {
        const double mean = gamma(stream, successes) * (1 - probability) / probability;
        return std::isfinite(mean) ? poisson(stream, mean) : mean;
    }
    double failures = 0;
    for (int left = static_cast<int>(successes); left > 0; --left)
        failures += geometric(stream, probability);
    return failures;
}

// Michael, Schucany and Haas, with the smaller root written so that nothing cancels.
double inverseGaussian(Stream& stream, double mean, double shape) {
    const double z = stream.standardNormal();
    const double t = mean * z * z / (2 * shape);
    const double ratio = 1 + t + std::sqrt(t * (2 + t));
    return stream.uniform() * (1 + ratio) <= ratio ? mean / ratio : mean * ratio;
}

double laplace(Stream& stream) {
    const double u = stream.positiveUniform();
    return u <= 0.5 ? std::log(2 * u) : -std::log(2 * (1 - u));
}

double triangular(Stream& stream, double lowest, double mode, double highest) {
    const double u = stream.uniform();
    const double width = highest - lowest;
    if (u * width <= mode - lowest)
        return lowest + std::sqrt(u * width * (mode - lowest));
    return highest - std::sqrt((1 - u) * width * (highest - mode));
}

double normalByInversion(Stream& stream) {
    return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * stream.positiveUniform());
}

} // namespace gpss::variates
