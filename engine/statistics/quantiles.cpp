#include "engine/statistics/quantiles.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace gpss {

double studentQuantile(double probability, double freedom) {
    return boost::math::quantile(boost::math::students_t(freedom), probability);
}

double criticalFisher(double probability, double freedom, double errorFreedom) {
    return boost::math::quantile(
        boost::math::complement(boost::math::fisher_f(freedom, errorFreedom), probability));
}

double fisherTail(double ratio, double freedom, double errorFreedom) {
    return boost::math::cdf(boost::math::complement(boost::math::fisher_f(freedom, errorFreedom), ratio));
}

} // namespace gpss
