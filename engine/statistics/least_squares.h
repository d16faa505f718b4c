#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace gpss {

/// A column that is a weighted sum of earlier ones, so that no data can tell its effect from theirs.
struct AliasedColumn {
    struct Part {
        std::size_t column = 0; ///< one that is not aliased itself
        double weight = 0;
    };

    std::size_t column = 0;
    std::vector<Part> parts; ///< none for a column of zeros
};

struct LinearFit {
    std::vector<double> coefficients; ///< one for each column; 0 for an aliased one
    double residualSquares = 0;
};

/// Fits weighted sums of some columns to data, by least squares. A constant term needs a column of ones.
/// Of the columns that cannot be told apart, the earliest are kept, so put the simplest terms first.
class LeastSquares {
public:
    /// There must be a column, and all must have the same number of finite values, at least one.
    explicit LeastSquares(const std::vector<std::vector<double>>& columns);
    ~LeastSquares();

    /// The number of columns that are kept. The residual has the other rows' degrees of freedom.
    [[nodiscard]] std::size_t rank() const;
    /// By their rising columns.
    [[nodiscard]] const std::vector<AliasedColumn>& aliased() const;
    [[nodiscard]] bool isAliased(std::size_t column) const;
    /// The variance of the column's coefficient if each value has a variance of 1; 0 for an aliased one.
    [[nodiscard]] double varianceFactor(std::size_t column) const;

    /// `values` has one for each row.
    [[nodiscard]] LinearFit fit(std::span<const double> values) const;

private:
    struct Decomposition;
    std::unique_ptr<Decomposition> decomposition_;
};

} // namespace gpss
