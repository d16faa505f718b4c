// RSM_FitSurfaceToData, which GPSS World's generated optimizing experiments call. This file only moves its
// data between the model's matrices and engine/statistics/response_surface.h.

#include "engine/runtime/chains/movement.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/library.h"
#include "engine/runtime/state/faults.h"
#include "engine/statistics/response_surface.h"

#include <cmath>

namespace gpss::runtime {
namespace {

/// The procedure's arguments, in their order.
enum SurfaceArgument : std::uint8_t {
    RunsArgument,
    YieldsArgument,
    CentreArgument,
    HalfWidthsArgument,
    GoalArgument,
    BestYieldsArgument,
    BestPointArgument,
    StepArgument,
    OptimumArgument
};

class SurfaceMatrices {
public:
    SurfaceMatrices(State& s, const Expr& call) : s_(s) {
        for (std::size_t argument = 0; argument < indices_.size(); ++argument)
            indices_[argument] = argument == GoalArgument ? 0 : entityOf(s, call.arguments[argument]);
    }

    Matrix& operator[](SurfaceArgument argument) const { return s_.matrices[indices_[argument]]; }

    void requireShape(SurfaceArgument argument, std::size_t rows, std::size_t columns) const {
        const Matrix& matrix = (*this)[argument];
        if (rowsOf(argument) == rows && matrix.elements.size() == rows * columns)
            return;
        fail(say("surface-shape",
                 "RSM_FitSurfaceToData needs the matrix %1 to be %2 by %3.\nChange its MATRIX statement.")
                 .arg(nameOf(argument))
                 .arg(rows)
                 .arg(columns));
    }

    [[nodiscard]] std::size_t rowsOf(SurfaceArgument argument) const {
        const std::vector<int>& extents = (*this)[argument].extents;
        return extents.empty() ? 0 : static_cast<std::size_t>(extents.front());
    }

    /// The elements of a column, or of one row of the runs.
    [[nodiscard]] std::vector<double> read(SurfaceArgument argument, std::size_t count,
                                           std::size_t row = 0) const {
        std::vector<double> numbers;
        for (const Value element : std::span((*this)[argument].elements).subspan(row * count, count)) {
            if (!element.isSpecified() || (argument == HalfWidthsArgument && element.number == 0))
                failFor(argument);
            numbers.push_back(element.number);
        }
        return numbers;
    }

    /// Elements past the end of `numbers` become UNSPECIFIED.
    void write(SurfaceArgument argument, const std::vector<double>& numbers) const {
        Matrix& matrix = (*this)[argument];
        if (!std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }))
            failFor(YieldsArgument);
        std::ranges::fill(matrix.elements, Value());
        std::ranges::transform(numbers, matrix.elements.begin(), &Value::real);
        wake(s_, matrix);
    }

    [[noreturn]] void failFor(SurfaceArgument argument) const {
        fail(say("surface-data",
                 "RSM_FitSurfaceToData cannot use the values in the matrix %1.\nGive each factor two "
                 "different levels, and make the runs before fitting a surface.")
                 .arg(nameOf(argument)));
    }

private:
    [[nodiscard]] std::string nameOf(SurfaceArgument argument) const {
        return labelOf(s_, {Kind::Matrix, indices_[argument]});
    }

    State& s_;
    std::array<Index, OptimumArgument + 1> indices_{};
};

} // namespace

Value fitSurfaceToData(State& s, const Expr& call) {
    constexpr std::size_t kMostFactors = 5;
    refuseWhilePeeking(s);
    const double goal = numberOf(s, call.arguments[GoalArgument]);
    if (std::abs(goal) != 1) {
        fail(say("surface-data",
                 "The fifth argument of RSM_FitSurfaceToData is %1.\nWrite 1 for a maximum, or -1 for "
                 "a minimum.")
                 .arg(goal));
    }
    const SurfaceMatrices matrices(s, call);
    const std::size_t factors = std::clamp<std::size_t>(matrices.rowsOf(CentreArgument), 1, kMostFactors);
    const std::size_t rows = matrices.rowsOf(RunsArgument);
    for (const SurfaceArgument column :
         {CentreArgument, HalfWidthsArgument, BestPointArgument, StepArgument, OptimumArgument})
        matrices.requireShape(column, factors, 1);
    matrices.requireShape(RunsArgument, rows, factors);
    matrices.requireShape(YieldsArgument, rows, 1);
    matrices.requireShape(BestYieldsArgument, 2, 1);
    spend(s, cost::kAnalysis + rows * factors * factors * cost::kAllocation);

    SurfaceData data{.centre = matrices.read(CentreArgument, factors),
                     .halfWidths = matrices.read(HalfWidthsArgument, factors),
                     .isMaximum = goal > 0};
    // A row with no yield holds the factors of a run in an earlier region.
    for (std::size_t row = 0; row < rows; ++row) {
        if (const Value yield = matrices[YieldsArgument].elements[row]; yield.isSpecified())
            data.runs.push_back({matrices.read(RunsArgument, factors, row), yield.number});
    }
    if (data.runs.empty())
        matrices.failFor(YieldsArgument);

    const SurfaceFit fit = fitSurface(data);
    std::vector<double> yields{fit.best.yield, fit.optimum.yield};
    yields.resize(fit.optimum.factors.empty() ? 1 : 2);
    matrices.write(BestYieldsArgument, yields);
    matrices.write(BestPointArgument, fit.best.factors);
    matrices.write(StepArgument, fit.step);
    matrices.write(OptimumArgument, fit.optimum.factors);
    for (const std::string& line : fit.lines)
        s.host->print(line);
    return Value::integer(static_cast<int>(fit.outcome));
}

} // namespace gpss::runtime
