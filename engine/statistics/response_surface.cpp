#include "engine/statistics/response_surface.h"

#include "engine/statistics/least_squares.h"
#include "engine/statistics/quantiles.h"

#include <eigen3/Eigen/Cholesky>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace gpss {
namespace {

constexpr int kMostSurfaceFactors = 5;
constexpr double kLevelOfFitTest = 0.05;
/// A figure this much smaller than its neighbours is only an error of rounding.
constexpr double kRounding = 1e-9;

using Point = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, kMostSurfaceFactors, 1>;
using Square =
    Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, kMostSurfaceFactors, kMostSurfaceFactors>;

/// y = constant + slope·x + x·curvature·x. A product of two factors is halved between its two elements.
struct Polynomial {
    double constant = 0;
    Point slope;
    Square curvature;
    double residualSquares = 0;
};

Point pointOf(const std::vector<double>& values) {
    return Eigen::Map<const Point>(values.data(), std::ssize(values));
}

std::vector<double> valuesOf(const Point& point) {
    return {point.begin(), point.end()};
}

/// Fits in coded units, where each factor goes from -1 to 1. There is no result if the runs cannot tell the
/// terms apart, as the corners and the centre cannot tell two squares.
std::optional<Polynomial> fitPolynomial(const SurfaceData& data, bool isQuadratic) {
    const int count = static_cast<int>(data.centre.size());
    // A term is the product of two factors, in which -1 stands for the number 1.
    std::vector<std::pair<int, int>> terms;
    for (int first = -1; first < (isQuadratic ? count : 0); ++first) {
        for (int second = first; second < count; ++second)
            terms.emplace_back(first, second);
    }
    std::vector<std::vector<double>> columns(terms.size());
    std::vector<double> yields;
    double spread = 0;
    for (const SurfaceData::Run& run : data.runs) {
        const auto coded = [&](int i) {
            return i < 0 ? 1 : (run.factors[i] - data.centre[i]) / data.halfWidths[i];
        };
        for (std::size_t term = 0; term < terms.size(); ++term)
            columns[term].push_back(coded(terms[term].first) * coded(terms[term].second));
        // A large part that all yields share would drown their differences.
        yields.push_back(run.yield - data.runs.front().yield);
        spread = std::max(spread, std::abs(yields.back()));
    }
    const LeastSquares squares(columns);
    if (!squares.aliased().empty())
        return std::nullopt;
    const LinearFit fit = squares.fit(yields);
    const auto cleaned = [&](double value) { return std::abs(value) > kRounding * spread ? value : 0; };
    Polynomial result{data.runs.front().yield + fit.coefficients[0], Point::Zero(count),
                      Square::Zero(count, count),
                      cleaned(std::sqrt(fit.residualSquares)) == 0 ? 0 : fit.residualSquares};
    for (std::size_t term = 1; term < terms.size(); ++term) {
        const auto [first, second] = terms[term];
        const double coefficient = cleaned(fit.coefficients[term]);
        if (first < 0) {
            result.slope(second) = coefficient;
        } else {
            result.curvature(first, second) += coefficient / 2;
            result.curvature(second, first) += coefficient / 2;
        }
    }
    return result;
}

/// Prints the equation in the factors' own units, with the factors lettered from A.
void listEquation(const Polynomial& coded, const SurfaceData& data, std::vector<std::string>& lines) {
    const Point centre = pointOf(data.centre);
    const Point scale = pointOf(data.halfWidths).cwiseInverse();
    const Square curvature = scale.asDiagonal() * coded.curvature * scale.asDiagonal();
    const Point slopeAtCentre = coded.slope.cwiseProduct(scale);
    const Point bend = curvature.lazyProduct(centre);
    const auto sum = [](double a, double b) { return std::abs(a + b) > kRounding * std::abs(a) ? a + b : 0; };
    const auto letter = [](Eigen::Index i) { return static_cast<char>('A' + i); };

    std::string linear = fmt::format("   Y = {:g}", sum(coded.constant, (bend - slopeAtCentre).dot(centre)));
    std::string products = "       ";
    std::string squares = products;
    for (Eigen::Index i = 0; i < centre.size(); ++i) {
        linear += fmt::format(" {:+g} {}", sum(slopeAtCentre(i), -2 * bend(i)), letter(i));
        for (Eigen::Index j = i + 1; j < centre.size(); ++j)
            products += fmt::format(" {:+g} {} {}", 2 * curvature(i, j) + 0.0, letter(i), letter(j));
        squares += fmt::format(" {:+g} {}^2", curvature(i, i) + 0.0, letter(i));
    }
    lines.insert(lines.end(), {"Using Model:", linear});
    if (curvature.isZero(0))
        return;
    if (centre.size() > 1)
        lines.push_back(products);
    lines.push_back(squares);
}

/// The step follows the slope at the centre, and its largest part is the region's whole width.
std::vector<double> stepOf(const Polynomial& model, const SurfaceData& data) {
    const double steepest = model.slope.cwiseAbs().maxCoeff();
    const double length = steepest == 0 ? 0 : (data.isMaximum ? 2 : -2) / steepest;
    return valuesOf(length * model.slope.cwiseProduct(pointOf(data.halfWidths)));
}

bool findOptimum(const SurfaceData& data, SurfaceFit& fit) {
    const std::optional<Polynomial> model = fitPolynomial(data, true);
    if (!model) {
        fit.lines.emplace_back("Second order model fails. The runs cannot tell its terms apart.");
        return false;
    }
    // Cholesky's method succeeds only for a surface that bends away from the optimum in every direction.
    const double sign = data.isMaximum ? -1 : 1;
    const Eigen::LLT<Square> bowl(sign * model->curvature);
    if (bowl.info() != Eigen::Success || bowl.rcond() < kRounding) {
        const bool isSaddle = !model->curvature.isZero(0) &&
                              Eigen::LLT<Square>(-sign * model->curvature).info() != Eigen::Success;
        fit.lines.push_back(fmt::format("Second order model fails. {}The surface has no {}.",
                                        isSaddle ? "Saddle point detected. " : "",
                                        data.isMaximum ? "maximum" : "minimum"));
        return false;
    }
    const Point optimum = bowl.solve(-sign / 2 * model->slope);
    const bool isInside = optimum.cwiseAbs().maxCoeff() <= 1 + kRounding;
    fit.outcome = isInside ? SurfaceFit::Outcome::OptimumInside : SurfaceFit::Outcome::OptimumOutside;
    fit.optimum = {valuesOf(pointOf(data.centre) + optimum.cwiseProduct(pointOf(data.halfWidths))),
                   model->constant + model->slope.dot(optimum) / 2};
    fit.step = stepOf(*model, data);
    listEquation(*model, data, fit.lines);
    fit.lines.push_back(fmt::format("Predicted optimum yield is {:g}.", fit.optimum.yield));
    fit.lines.push_back(
        fmt::format("Optimum is {}in the local Experimental Region.", isInside ? "" : "not "));
    return true;
}

/// Sets the plane's lack of fit against the scatter of the runs that were repeated at one point. Returns the
/// lines that say why the plane does not fit, or none.
std::vector<std::string> testPlane(const Polynomial& plane, const SurfaceData& data) {
    std::map<std::vector<double>, std::vector<double>> yieldsAt;
    for (const SurfaceData::Run& run : data.runs)
        yieldsAt[run.factors].push_back(run.yield);
    double errorSquares = 0;
    for (const auto& [point, yields] : yieldsAt) {
        const Eigen::Map<const Eigen::ArrayXd> repeats(yields.data(), std::ssize(yields));
        const Eigen::ArrayXd offsets = repeats - yields.front();
        errorSquares += (offsets - offsets.mean()).square().sum();
    }
    const auto errorFreedom = static_cast<double>(data.runs.size() - yieldsAt.size());
    const auto lackFreedom = static_cast<double>(std::ssize(yieldsAt) - plane.slope.size() - 1);
    const double lackSquares = plane.residualSquares - errorSquares;
    if (lackFreedom <= 0 || lackSquares <= 0)
        return {};
    const double ratio = lackSquares / lackFreedom / (errorSquares / errorFreedom);
    if (!std::isfinite(ratio))
        return {"Goodness of fit test fails.", "Standard Error is 0. Cannot perform F test."};
    if (fisherTail(ratio, lackFreedom, errorFreedom) < kLevelOfFitTest)
        return {"Goodness of fit test fails."};
    return {};
}

void findDirection(const SurfaceData& data, SurfaceFit& fit) {
    const std::optional<Polynomial> plane = fitPolynomial(data, false);
    std::vector<std::string> faults{"First order model fails. The runs cannot tell its terms apart."};
    if (plane)
        faults = testPlane(*plane, data);
    if (plane && faults.empty() && plane->slope.isZero(0))
        faults = {"The yield does not depend on the factors in this region."};
    fit.lines.insert(fit.lines.end(), faults.begin(), faults.end());
    if (!plane || !faults.empty())
        return;
    fit.outcome = SurfaceFit::Outcome::Direction;
    fit.step = stepOf(*plane, data);
    listEquation(*plane, data, fit.lines);
}

} // namespace

SurfaceFit fitSurface(const SurfaceData& data) {
    const auto [lowest, highest] = std::ranges::minmax_element(data.runs, {}, &SurfaceData::Run::yield);
    SurfaceFit fit{.best = data.isMaximum ? *highest : *lowest};
    if (!findOptimum(data, fit))
        findDirection(data, fit);
    fit.lines.push_back(fmt::format("RSM_FitSurfaceToData() returns {}.", static_cast<int>(fit.outcome)));
    return fit;
}

} // namespace gpss
