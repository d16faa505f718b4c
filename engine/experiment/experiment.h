#pragma once

#include "engine/language/dialect.h"
#include "engine/source/message.h"
#include "engine/source/number_text.h"

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace gpss {

inline constexpr int kMaxPoints = 10'000;
/// The most runs of one experiment: its points times its replications.
inline constexpr int kMaxRuns = 1'000'000;
/// A search tries few of its points, so it may have many more.
inline constexpr int kMaxSearchedPoints = 2'000'000'000;
inline constexpr int kMaxSeed = 1'000'000'000;

/// Thrown for an experiment that cannot be read or run.
struct ExperimentError {
    Message message;

    /// The cause and the advice, in the user's language.
    [[nodiscard]] QString text() const;
};

struct Factor {
    QString name; ///< as the user wrote it: `Mean`, `X$Stock` or `Tellers`
    std::vector<double> values;

    friend bool operator==(const Factor&, const Factor&) = default;
};

/// A bound that the mean of an expression must keep, such as `QT$Line<=5`.
struct Limit {
    QString expression;
    bool isUpper = true;
    bool isStrict = false;
    double bound = 0;

    /// As `parseLimit` reads it.
    [[nodiscard]] QString text() const;
    friend bool operator==(const Limit&, const Limit&) = default;
};

/// What makes one point better than another. An experiment with a goal is a search.
struct Objective {
    QString expression;
    bool isMaximum = false;
    std::vector<Limit> limits = {};
    int budget = 1000; ///< the most runs in all, with those that confirm the winner

    friend bool operator==(const Objective&, const Objective&) = default;
};

/// Which combinations of the factors' values are the points.
struct Design {
    enum class Type : std::uint8_t { Full, Fraction, Listed };

    Type type = Type::Full;
    int halvings = 0; ///< of a Fraction: the p of 2^(k-p)
    /// If Listed: values of the first factors. Each row is combined with all values of the other factors.
    std::vector<std::vector<double>> rows = {};

    /// How many of the factors take their values from the rows.
    [[nodiscard]] std::size_t listedFactors() const { return rows.empty() ? 0 : rows.front().size(); }
    friend bool operator==(const Design&, const Design&) = default;
};

/// What to vary and what to measure. A point is one combination of the factors' values; points are
/// numbered from 0, and in a full design the last factor varies fastest.
struct Experiment {
    QString model; ///< its path
    std::optional<Dialect> dialect;
    std::optional<Scheduler> scheduler;
    std::optional<bool> modernGenerator;
    std::vector<Factor> factors;
    /// If there are none: the utilisation of each facility and storage, and each queue's length and wait.
    QStringList measures;
    QStringList commands; ///< performed after the model's own
    int replications = 10;
    /// If positive, a point is replicated until each half-width is at most this percentage of its mean.
    double precision = 0;
    int maxReplications = 1000; ///< where the search for `precision` gives up
    double confidence = 95;     ///< per cent
    double warmup = 0;
    /// The seed of the first replication; each further replication takes the next number. Every point uses
    /// the same seeds.
    int seed = 1;
    /// A warm-up as a number of terminations, in place of `warmup`.
    int warmupCount = 0;
    Design design = {};
    std::optional<Objective> goal = {};

    /// Throws ExperimentError for a figure out of range.
    void check() const;

    [[nodiscard]] bool hasWarmup() const { return warmup > 0 || warmupCount > 0; }
    [[nodiscard]] QStringList factorNames() const;
    /// The positions of the factors that have more than one value.
    [[nodiscard]] std::vector<std::size_t> variedFactors() const;
    /// With a goal it may be huge, so go through Results::points() instead.
    [[nodiscard]] int pointCount() const;
    [[nodiscard]] std::vector<double> valuesAt(int point) const;
    /// How far apart two points are that differ by one step of `factor`, in a full design.
    [[nodiscard]] int strideOf(std::size_t factor) const;
    /// Such as "Mean=5, Tellers=2"; `without` leaves one factor out.
    [[nodiscard]] QString labelOf(int point, std::optional<std::size_t> without = {}) const;
    /// The point that `Mean=5,Tellers=2` names, in an experiment with no goal. Throws ExperimentError.
    [[nodiscard]] int pointNamed(const QString& label) const;

    friend bool operator==(const Experiment&, const Experiment&) = default;
};

/// Reads `1,2,5`, `1:10`, `0.5:2:0.25` (from, to, step) or a mixture. Throws ExperimentError.
std::vector<double> parseValues(const QString& text);
/// The values as a text that `parseValues` accepts.
QString valuesText(const std::vector<double>& values);
/// Reads `NAME=VALUES`. Throws ExperimentError.
Factor parseFactor(const QString& text);
/// Reads `EXPRESSION<=NUMBER`, or the same with `<`, `>=` or `>`. Throws ExperimentError.
Limit parseLimit(const QString& text);
/// Reads `full` or `fraction:N`. Throws ExperimentError.
Design parseDesign(const QString& text);

} // namespace gpss
