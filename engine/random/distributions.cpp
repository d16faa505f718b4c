#include "engine/random/distributions.h"

#include "engine/random/variates.h"

#include <algorithm>
#include <array>

namespace gpss {
namespace {

/// The arguments of one call of a distribution, and the checks on them. Messages number the arguments as a
/// model writes them, so the stream is argument 1.
class Call {
public:
    Call(std::string_view name, std::span<const double> values) : name_(name), values_(values) {}

    double any(int position) const {
        const double value = values_[position - 2];
        if (!std::isfinite(value)) [[unlikely]]
            refuse(say("distribution-argument", "Argument %2 of %1 is %3, but must be a finite number."),
                   position);
        return value;
    }

    double positive(int position) const {
        if (any(position) <= 0) [[unlikely]]
            refuse(say("distribution-argument", "Argument %2 of %1 is %3, but must be above 0.\n"
                                                "Argument 1 is the number of the random stream."),
                   position);
        return any(position);
    }

    double notNegative(int position) const {
        if (any(position) < 0)
            refuse(say("distribution-argument", "Argument %2 of %1 is %3, but must not be negative."),
                   position);
        return any(position);
    }

    double count(int position) const {
        if (any(position) < 1)
            refuse(say("distribution-argument", "Argument %2 of %1 is %3, but must be at least 1."),
                   position);
        return std::trunc(any(position));
    }

    double probability(int position) const {
        if (any(position) <= 0 || any(position) >= 1)
            refuse(say("distribution-argument", "Argument %2 of %1 is %3, but must be above 0 and below 1."),
                   position);
        return any(position);
    }

    void requireBelow(int lower, int upper) const {
        if (any(lower) >= any(upper)) [[unlikely]]
            refuse(say("distribution-argument",
                       "Argument %2 of %1 is %3, but must be less than argument %4, which is %5."),
                   lower, upper);
    }

    void requireAtMost(int lower, int upper) const {
        if (any(lower) > any(upper))
            refuse(say("distribution-argument",
                       "Argument %2 of %1 is %3, but must not exceed argument %4, which is %5."),
                   lower, upper);
    }

    double checked(double result) const {
        if (!std::isfinite(result)) [[unlikely]]
            throw BadArgument{say("distribution-overflow", "%1 drew a number too large to hold.\n"
                                                           "Check the order and the size of its arguments.")
                                  .arg(name_)};
        return result;
    }

private:
    template <class... Positions>
    [[noreturn]] void refuse(Message message, Positions... positions) const {
        message.arguments.emplace_back(name_);
        for (const int position : {positions...}) {
            message.arguments.push_back(std::to_string(position));
            message.arguments.push_back(shortNumber(values_[position - 2]));
        }
        throw BadArgument{std::move(message)};
    }

    std::string_view name_;
    std::span<const double> values_;
};

namespace laws {

double unitExponential(Stream& stream) {
    return -std::log(stream.positiveUniform());
}

double odds(Stream& stream) {
    const double u = stream.positiveUniform();
    return u / (1 - u);
}

/// Most distributions are a standard variate, multiplied by argument 3 and shifted by argument 2.
double scaled(const Call& call, double standard) {
    return call.any(2) + call.positive(3) * standard;
}

double beta(Stream& stream, const Call& call) {
    call.requireBelow(2, 3);
    const double shape1 = call.positive(4);
    return call.any(2) + (call.any(3) - call.any(2)) * variates::beta(stream, shape1, call.positive(5));
}

double binomial(Stream& stream, const Call& call) {
    const double trials = call.count(2);
    return variates::binomial(stream, trials, call.probability(3));
}

double discreteUniform(Stream& stream, const Call& call) {
    call.requireAtMost(2, 3);
    const double lowest = std::trunc(call.any(2));
    return lowest + std::floor((std::trunc(call.any(3)) - lowest + 1) * stream.uniform());
}

double exponential(Stream& stream, const Call& call) {
    return scaled(call, unitExponential(stream));
}

double largestExtreme(Stream& stream, const Call& call) {
    return scaled(call, -std::log(unitExponential(stream)));
}

double smallestExtreme(Stream& stream, const Call& call) {
    return scaled(call, std::log(unitExponential(stream)));
}

double gamma(Stream& stream, const Call& call) {
    return scaled(call, variates::gamma(stream, call.positive(4)));
}

double geometric(Stream& stream, const Call& call) {
    return variates::geometric(stream, call.probability(2));
}

double inverseGaussian(Stream& stream, const Call& call) {
    const double mean = call.positive(3);
    return call.any(2) + variates::inverseGaussian(stream, mean, call.positive(4));
}

// As GPSS World's manual prints it: Scale is the exponent, and Shape a rate.
double inverseWeibull(Stream& stream, const Call& call) {
    const double exponent = call.positive(3);
    return call.any(2) + std::pow(unitExponential(stream), -1 / exponent) / call.positive(4);
}

double laplace(Stream& stream, const Call& call) {
    return scaled(call, variates::laplace(stream));
}

double logistic(Stream& stream, const Call& call) {
    return scaled(call, std::log(odds(stream)));
}

double logLaplace(Stream& stream, const Call& call) {
    return scaled(call, std::exp(variates::laplace(stream) / call.positive(4)));
}

double logLogistic(Stream& stream, const Call& call) {
    return scaled(call, std::pow(odds(stream), 1 / call.positive(4)));
}

double logNormal(Stream& stream, const Call& call) {
    return call.any(2) + std::exp(call.any(3) + call.positive(4) * stream.standardNormal());
}

double negativeBinomial(Stream& stream, const Call& call) {
    const double successes = call.count(2);
    return variates::negativeBinomial(stream, successes, call.probability(3));
}

double normal(Stream& stream, const Call& call) {
    return scaled(call, stream.standardNormal());
}

double pareto(Stream& stream, const Call& call) {
    const double lowest = call.positive(2);
    return lowest * std::pow(stream.positiveUniform(), -1 / call.positive(3));
}

double pearson5(Stream& stream, const Call& call) {
    return scaled(call, 1 / variates::gamma(stream, call.positive(4)));
}

double pearson6(Stream& stream, const Call& call) {
    const double numerator = variates::gamma(stream, call.positive(4));
    return scaled(call, numerator / variates::gamma(stream, call.positive(5)));
}

double poisson(Stream& stream, const Call& call) {
    return variates::poisson(stream, call.positive(2));
}

double triangular(Stream& stream, const Call& call) {
    call.requireBelow(2, 4);
    call.requireBelow(4, 3);
    return variates::triangular(stream, call.any(2), call.any(4), call.any(3));
}

double uniform(Stream& stream, const Call& call) {
    call.requireBelow(2, 3);
    return call.any(2) + (call.any(3) - call.any(2)) * stream.uniform();
}

double weibull(Stream& stream, const Call& call) {
    return scaled(call, std::pow(unitExponential(stream), 1 / call.positive(4)));
}

double gpssHExponential(Stream& stream, const Call& call) {
    return -call.notNegative(2) * std::log(1 - stream.uniform());
}

double gpssHNormal(Stream& stream, const Call& call) {
    return call.any(2) + call.notNegative(3) * variates::normalByInversion(stream);
}

double gpssHTriangular(Stream& stream, const Call& call) {
    call.requireAtMost(2, 3);
    call.requireAtMost(3, 4);
    return variates::triangular(stream, call.any(2), call.any(3), call.any(4));
}

} // namespace laws

/// Wraps a string literal so that it can be a template's argument.
struct LawName {
    std::array<char, 12> letters;
};

template <LawName Name, double (*Law)(Stream&, const Call&)>
constexpr Distribution law(int argumentCount, bool isInteger = false) {
    const auto draw = [](Stream& stream, std::span<const double> arguments) {
        const Call call(Name.letters.data(), arguments);
        return call.checked(Law(stream, call));
    };
    const std::string_view name = Name.letters.data();
    return {name, argumentCount, draw, isInteger, name.starts_with("RV")};
}

constexpr bool kInteger = true;
constexpr std::array kDistributions = {
    law<LawName{"BETA"}, laws::beta>(4),
    law<LawName{"BINOMIAL"}, laws::binomial>(2, kInteger),
    law<LawName{"DUNIFORM"}, laws::discreteUniform>(2, kInteger),
    law<LawName{"EXPONENTIAL"}, laws::exponential>(2),
    law<LawName{"EXTVALA"}, laws::largestExtreme>(2),
    law<LawName{"EXTVALB"}, laws::smallestExtreme>(2),
    law<LawName{"GAMMA"}, laws::gamma>(3),
    law<LawName{"GEOMETRIC"}, laws::geometric>(1, kInteger),
    law<LawName{"INVGAUSS"}, laws::inverseGaussian>(3),
    law<LawName{"INVWEIBULL"}, laws::inverseWeibull>(3),
    law<LawName{"LAPLACE"}, laws::laplace>(2),
    law<LawName{"LOGISTIC"}, laws::logistic>(2),
    law<LawName{"LOGLAPLACE"}, laws::logLaplace>(3),
    law<LawName{"LOGLOGIS"}, laws::logLogistic>(3),
    law<LawName{"LOGNORMAL"}, laws::logNormal>(3),
    law<LawName{"NEGBINOM"}, laws::negativeBinomial>(2, kInteger),
    law<LawName{"NORMAL"}, laws::normal>(2),
    law<LawName{"PARETO"}, laws::pareto>(2),
    law<LawName{"PEARSON5"}, laws::pearson5>(3),
    law<LawName{"PEARSON6"}, laws::pearson6>(4),
    law<LawName{"POISSON"}, laws::poisson>(1, kInteger),
    law<LawName{"TRIANGULAR"}, laws::triangular>(3),
    law<LawName{"UNIFORM"}, laws::uniform>(2),
    law<LawName{"WEIBULL"}, laws::weibull>(3),
    law<LawName{"RVEXPO"}, laws::gpssHExponential>(1),
    law<LawName{"RVNORM"}, laws::gpssHNormal>(2),
    law<LawName{"RVTRI"}, laws::gpssHTriangular>(3),
};

} // namespace

std::span<const Distribution> distributions() {
    return kDistributions;
}

const Distribution* findDistribution(std::string_view name) {
    const auto found = std::ranges::find(kDistributions, name, &Distribution::name);
    return found == kDistributions.end() ? nullptr : &*found;
}

} // namespace gpss
