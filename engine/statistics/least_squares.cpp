#include "engine/statistics/least_squares.h"

#include <eigen3/Eigen/QR>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gpss {
namespace {

using PivotedQr = Eigen::ColPivHouseholderQR<Eigen::MatrixXd>;
using Weights = std::vector<double>;

/// Columns are scaled to a length of 1, so that these thresholds do not depend on their units.
constexpr double kLeastPivot = 1e-10;
constexpr double kLeastWeight = 1e-7;

/// Solves R x = b in place, for as much of the decomposition's triangle as b is long.
void solveTriangle(const PivotedQr& qr, Weights& b) {
    const Eigen::MatrixXd& triangle = qr.matrixQR();
    for (Eigen::Index row = std::ssize(b) - 1; row >= 0; --row) {
        for (Eigen::Index column = row + 1; column < std::ssize(b); ++column)
            b[row] -= triangle(row, column) * b[column];
        b[row] /= triangle(row, row);
    }
}

/// Independent sets of weights with which the columns add up to zero.
std::vector<Weights> dependenciesIn(const PivotedQr& qr) {
    const auto& order = qr.colsPermutation().indices();
    const Eigen::Index rank = qr.rank();
    std::vector<Weights> dependencies;
    for (Eigen::Index extra = rank; extra < qr.cols(); ++extra) {
        Weights parts(rank);
        for (Eigen::Index row = 0; row < rank; ++row)
            parts[row] = qr.matrixQR()(row, extra);
        solveTriangle(qr, parts);
        Weights& weights = dependencies.emplace_back(qr.cols());
        weights[order(extra)] = 1;
        for (Eigen::Index row = 0; row < rank; ++row)
            weights[order(row)] = -parts[row];
    }
    return dependencies;
}

/// The pivoting keeps whichever columns suit the arithmetic. Elimination from the last column backwards
/// restates the dependencies, so that each gives a late column in terms of early ones.
std::vector<AliasedColumn> latestAliased(std::vector<Weights> dependencies, const Weights& lengths) {
    std::vector<AliasedColumn> aliased;
    for (std::size_t column = lengths.size(); column-- > 0 && aliased.size() < dependencies.size();) {
        const auto next = dependencies.begin() + std::ssize(aliased);
        const auto pivot = std::ranges::max_element(
            next, dependencies.end(), {}, [&](const Weights& each) { return std::abs(each[column]); });
        const double size = (*pivot)[column];
        if (std::abs(size) < kLeastWeight)
            continue;
        std::iter_swap(next, pivot);
        for (double& weight : *next)
            weight /= size;
        for (Weights& other : dependencies) {
            const double share = &other == &*next ? 0 : other[column];
            for (std::size_t at = 0; share != 0 && at < other.size(); ++at)
                other[at] -= share * (*next)[at];
        }
        aliased.push_back({column, {}});
    }
    for (std::size_t index = 0; index < aliased.size(); ++index) {
        AliasedColumn& alias = aliased[index];
        for (std::size_t column = 0; column < alias.column; ++column) {
            if (const double weight = -dependencies[index][column]; std::abs(weight) >= kLeastWeight)
                alias.parts.push_back({column, weight * lengths[alias.column] / lengths[column]});
        }
    }
    std::ranges::reverse(aliased);
    return aliased;
}

} // namespace

struct LeastSquares::Decomposition {
    Weights lengths;
    std::vector<std::size_t> kept;
    std::vector<AliasedColumn> aliased;
    Weights varianceFactors;
    Eigen::MatrixXd matrix; ///< the kept columns, scaled
    PivotedQr qr;

    void decompose(const std::vector<Weights>& columns) {
        matrix.resize(std::ssize(columns.front()), std::ssize(kept));
        for (Eigen::Index column = 0; column < matrix.cols(); ++column)
            for (Eigen::Index row = 0; row < matrix.rows(); ++row)
                matrix(row, column) = columns[kept[column]][row] / lengths[kept[column]];
        qr.setThreshold(kLeastPivot);
        if (!kept.empty())
            qr.compute(matrix);
    }
};

LeastSquares::LeastSquares(const std::vector<std::vector<double>>& columns)
    : decomposition_(std::make_unique<Decomposition>()) {
    Decomposition& parts = *decomposition_;
    for (const Weights& column : columns) {
        const double length =
            std::sqrt(std::inner_product(column.begin(), column.end(), column.begin(), 0.0));
        parts.kept.push_back(parts.lengths.size());
        parts.lengths.push_back(length > 0 ? length : 1);
    }
    parts.decompose(columns);
    parts.aliased = latestAliased(dependenciesIn(parts.qr), parts.lengths);
    if (std::erase_if(parts.kept, [this](std::size_t column) { return isAliased(column); }) > 0)
        parts.decompose(columns);

    // The variances are the sums of squares of the rows of the triangle's inverse.
    parts.varianceFactors.resize(columns.size());
    for (std::size_t unit = 0; unit < parts.kept.size(); ++unit) {
        Weights inverse(unit + 1);
        inverse.back() = 1;
        solveTriangle(parts.qr, inverse);
        for (Eigen::Index row = 0; row < std::ssize(inverse); ++row) {
            const std::size_t column = parts.kept[parts.qr.colsPermutation().indices()(row)];
            parts.varianceFactors[column] += std::pow(inverse[row] / parts.lengths[column], 2);
        }
    }
}

LeastSquares::~LeastSquares() = default;

std::size_t LeastSquares::rank() const {
    return decomposition_->kept.size();
}

const std::vector<AliasedColumn>& LeastSquares::aliased() const {
    return decomposition_->aliased;
}

bool LeastSquares::isAliased(std::size_t column) const {
    return std::ranges::binary_search(decomposition_->aliased, column, {}, &AliasedColumn::column);
}

double LeastSquares::varianceFactor(std::size_t column) const {
    return decomposition_->varianceFactors[column];
}

LinearFit LeastSquares::fit(std::span<const double> values) const {
    const Decomposition& parts = *decomposition_;
    LinearFit found{.coefficients = Weights(parts.lengths.size())};
    Eigen::VectorXd rest(std::ssize(values));
    std::ranges::copy(values, rest.data());
    if (!parts.kept.empty()) {
        const Eigen::VectorXd solution = parts.qr.solve(rest);
        for (Eigen::Index column = 0; column < solution.size(); ++column) {
            found.coefficients[parts.kept[column]] = solution(column) / parts.lengths[parts.kept[column]];
            rest -= solution(column) * parts.matrix.col(column);
        }
    }
    found.residualSquares = rest.squaredNorm();
    return found;
}

} // namespace gpss
