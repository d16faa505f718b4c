#include "engine/experiment/effects.h"

#include "engine/source/message_text.h"
#include "engine/statistics/least_squares.h"
#include "engine/statistics/quantiles.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

/// The runs of one point that have a value.
struct PointRuns {
    std::vector<double> factors;
    std::vector<int> seeds = {};
    std::vector<double> values = {};
    double mean = 0;

    /// A mean of n runs counts n times in a sum of squares.
    [[nodiscard]] double weight() const { return std::sqrt(static_cast<double>(values.size())); }
};

/// Measures a factor from the mean of its values, in halves of their range, so that two values become -1
/// and 1. However the values are spaced, the terms of a full design are then orthogonal, and their squares
/// add up.
struct Coding {
    double middle = 0;
    double halfRange = 1;
    /// The straight line that fits the coded values' squares best. The term of a square is what it leaves.
    double meanSquare = 0;
    double slopeOfSquare = 0;

    explicit Coding(const Factor& factor) {
        const auto [least, greatest] = std::ranges::minmax(factor.values);
        if (least == greatest)
            return;
        const auto count = static_cast<double>(factor.values.size());
        for (const double value : factor.values)
            middle += value / count;
        halfRange = greatest / 2 - least / 2;
        double meanCube = 0;
        for (const double value : factor.values) {
            meanSquare += std::pow(coded(value), 2) / count;
            meanCube += std::pow(coded(value), 3) / count;
        }
        slopeOfSquare = std::abs(meanCube) < 1e-12 ? 0 : meanCube / meanSquare;
    }

    [[nodiscard]] double coded(double value) const { return (value - middle) / halfRange; }
    /// It is doubled, so that a square, like every other term, spans 2.
    [[nodiscard]] double codedSquare(double value) const {
        return 2 * (coded(value) * (coded(value) - slopeOfSquare) - meanSquare);
    }
};

bool isSquare(const Term& term) {
    return term.size() == 2 && term[0] == term[1];
}

/// The constant, the factors, their products in pairs, the squares, then longer products while they are few.
std::vector<Term> termsOf(const Experiment& experiment) {
    constexpr std::size_t kMostTerms = 256;
    const std::vector<std::size_t> varied = experiment.variedFactors();
    std::vector<Term> squares;
    for (const std::size_t factor : varied)
        if (experiment.factors[factor].values.size() > 2)
            squares.push_back({factor, factor});
    // Among scattered points, long products would only blur the effects of the factors themselves.
    const bool isScattered = experiment.design.type == Design::Type::Listed && !squares.empty();
    std::vector<Term> terms(1);
    std::vector<Term> shorter(1);
    for (int length = 1; length <= 2 || (!isScattered && !shorter.empty()); ++length) {
        std::vector<Term> longer;
        for (const Term& term : shorter) {
            for (const std::size_t factor : varied)
                if (term.empty() || factor > term.back())
                    longer.emplace_back(term).push_back(factor);
        }
        if (length > 2 && terms.size() + longer.size() > kMostTerms)
            break;
        terms.insert(terms.end(), longer.begin(), longer.end());
        if (length == 2)
            terms.insert(terms.end(), squares.begin(), squares.end());
        shorter = std::move(longer);
    }
    return terms;
}

class EffectAnalysis {
public:
    EffectAnalysis(const Results& results, const QString& measure)
        : experiment_(results.experiment()), terms_(termsOf(experiment_)), found_{.measure = measure} {
        for (const Factor& factor : experiment_.factors)
            codings_.emplace_back(factor);
        for (const int point : results.points()) {
            PointRuns cell{experiment_.valuesAt(point)};
            for (const auto& [index, replication] : results.at(point)) {
                if (const std::optional<double> value = results.valueOf(replication, measure)) {
                    cell.seeds.push_back(index);
                    cell.values.push_back(*value);
                    rounding_ = std::max(rounding_, 1e-11 * std::abs(*value));
                }
            }
            if (!cell.values.empty())
                cells_.push_back(std::move(cell));
        }
    }

    EffectTable run() {
        if (cells_.size() < 2) {
            note(say("experiment", "Effects need values at two points or more."));
            return found_;
        }
        if (const std::ptrdiff_t missing = experiment_.pointCount() - std::ssize(cells_); missing > 0) {
            note(say("experiment", "Points with no value are left out (%1), so the effects are less certain.")
                     .arg(missing));
        }
        sumSquares();
        const LeastSquares squares(columnsOf(terms_));
        const LinearFit fit = squares.fit(means_);
        chooseError(fit, static_cast<int>(cells_.size() - squares.rank()));
        const std::vector<std::vector<double>> bySeed = effectsBySeed(squares);
        for (std::size_t column = 1; column < terms_.size(); ++column)
            if (!squares.isAliased(column))
                found_.effects.push_back(effectOf(squares, column, fit.coefficients[column], bySeed[column]));
        fitEquation();
        return found_;
    }

private:
    const Experiment& experiment_;
    std::vector<Term> terms_;
    EffectTable found_;
    std::vector<Coding> codings_;
    std::vector<PointRuns> cells_;
    std::vector<double> means_; ///< of the cells, weighted
    double pureSquares_ = 0;    ///< of the runs around the means of their own points
    double rounding_ = 0;       ///< anything smaller comes from the arithmetic, and not from the model

    void note(const Message& message) { found_.notes << causeOf(message); }
    [[nodiscard]] double cleaned(double value) const { return std::abs(value) <= rounding_ ? 0 : value; }

    [[nodiscard]] std::vector<std::vector<double>> columnsOf(const std::vector<Term>& terms) const {
        std::vector<std::vector<double>> columns;
        for (const Term& term : terms) {
            std::vector<double>& column = columns.emplace_back();
            for (const PointRuns& cell : cells_) {
                double product = 1;
                for (const std::size_t factor : term)
                    product *= codings_[factor].coded(cell.factors[factor]);
                if (isSquare(term))
                    product = codings_[term[0]].codedSquare(cell.factors[term[0]]);
                column.push_back(std::abs(product) < 1e-12 ? 0 : cell.weight() * product);
            }
        }
        return columns;
    }

    void sumSquares() {
        double runs = 0;
        for (PointRuns& cell : cells_) {
            const Estimate own = estimateOf(cell.values, experiment_.confidence);
            cell.mean = own.mean;
            means_.push_back(cell.weight() * own.mean);
            pureSquares_ += own.deviation * own.deviation * (own.count - 1);
            runs += own.count;
            found_.mean += (own.mean - found_.mean) * own.count / runs;
        }
        found_.total = {static_cast<int>(runs) - 1, pureSquares_};
        for (const PointRuns& cell : cells_)
            found_.total.squares += std::pow(cell.weight() * (cell.mean - found_.mean), 2);
    }

    [[nodiscard]] Variation tested(Variation variation) const {
        if (const Variation& error = found_.error; variation.freedom > 0 && error.meanSquare() > 0) {
            if (const double ratio = variation.meanSquare() / error.meanSquare(); std::isfinite(ratio)) {
                variation.ratio = ratio;
                variation.chance = fisherTail(ratio, variation.freedom, error.freedom);
            }
        }
        return variation;
    }

    void chooseError(const LinearFit& fit, int freedomLeft) {
        const bool isExact =
            freedomLeft == 0 || std::sqrt(fit.residualSquares / found_.total.freedom) <= rounding_;
        const Variation rest{freedomLeft, isExact ? 0 : fit.residualSquares};
        found_.error = {found_.total.freedom + 1 - static_cast<int>(cells_.size()), pureSquares_};
        if (found_.error.freedom > 0) {
            found_.lackOfFit = tested(rest);
            if (found_.lackOfFit.chance.value_or(rest.squares > 0 ? 0 : 1) <
                1 - experiment_.confidence / 100) {
                note(say("experiment",
                         "The points differ by more than these effects explain, so the equation "
                         "is only a rough one."));
            }
            return;
        }
        found_.error = rest;
        note(freedomLeft > 0
                 ? say("experiment", "With one run at each point, whatever the effects do not explain "
                                     "is taken for noise. Make two replications or more.")
                 : say("experiment", "With one run at each point, no effect can be told from noise. "
                                     "Make two replications or more."));
    }

    /// For each term, the effect that each seed gives by itself. The points share their seeds, so their runs
    /// are not independent; but these effects are. They are empty unless all points have the same seeds.
    [[nodiscard]] std::vector<std::vector<double>> effectsBySeed(const LeastSquares& squares) const {
        std::vector<std::vector<double>> effects(terms_.size());
        const std::vector<int>& seeds = cells_.front().seeds;
        if (!std::ranges::all_of(cells_, [&](const PointRuns& cell) { return cell.seeds == seeds; }))
            return effects;
        for (std::size_t seed = 0; seed < seeds.size(); ++seed) {
            std::vector<double> values;
            values.reserve(cells_.size());
            for (const PointRuns& cell : cells_)
                values.push_back(cell.weight() * cell.values[seed]);
            const LinearFit fit = squares.fit(values);
            for (std::size_t column = 0; column < terms_.size(); ++column)
                effects[column].push_back(2 * fit.coefficients[column]);
        }
        return effects;
    }

    [[nodiscard]] QStringList aliasesOf(const LeastSquares& squares, std::size_t column) const {
        QStringList names;
        for (const AliasedColumn& alias : squares.aliased()) {
            const auto part = std::ranges::find(alias.parts, column, &AliasedColumn::Part::column);
            if (part == alias.parts.end())
                continue;
            const QString share = figureText(std::abs(part->weight), 3);
            names << QString(part->weight < 0 ? "-" : "") + (share == "1" ? QString() : share + '*') +
                         termText(experiment_, terms_[alias.column]);
        }
        return names;
    }

    [[nodiscard]] Effect effectOf(const LeastSquares& squares, std::size_t column, double coefficient,
                                  const std::vector<double>& bySeed) const {
        const double factor = squares.varianceFactor(column);
        Effect effect{terms_[column], termText(experiment_, terms_[column]), cleaned(2 * coefficient)};
        effect.variation = tested({1, effect.size * effect.size / 4 / factor});
        effect.aliases = aliasesOf(squares, column);
        if (bySeed.size() > 1) {
            effect.halfWidth = cleaned(estimateOf(bySeed, experiment_.confidence).halfWidth);
        } else if (found_.error.freedom > 0) {
            effect.halfWidth = studentQuantile(0.5 + experiment_.confidence / 200, found_.error.freedom) * 2 *
                               std::sqrt(found_.error.meanSquare() * factor);
        }
        return effect;
    }

    /// What a coded term comes to in the factors' own units.
    [[nodiscard]] std::vector<Coefficient> decoded(const Term& term, double value) const {
        std::vector<Coefficient> parts{{Term(), isSquare(term) ? 2 * value : value}};
        for (const std::size_t factor : term) {
            std::vector<Coefficient> next;
            for (const Coefficient& part : parts) {
                const double slope = part.value / codings_[factor].halfRange;
                next.push_back({part.term, -slope * codings_[factor].middle});
                next.push_back({part.term, slope});
                next.back().term.push_back(factor);
            }
            parts = std::move(next);
        }
        if (isSquare(term)) {
            const Coding& coding = codings_[term[0]];
            parts.push_back({Term(), -2 * value * coding.meanSquare});
            for (Coefficient& part : decoded(Term(1, term[0]), -2 * value * coding.slopeOfSquare))
                parts.push_back(std::move(part));
        }
        return parts;
    }

    void fitEquation() {
        std::vector<Term> kept(1);
        for (const Effect& effect : found_.effects)
            if (effect.halfWidth ? effect.isSignificant() : effect.size != 0)
                kept.push_back(effect.term);
        const LinearFit fit = LeastSquares(columnsOf(kept)).fit(means_);
        if (found_.total.squares > 0)
            found_.explainedShare =
                std::max(0.0, 1 - (fit.residualSquares + pureSquares_) / found_.total.squares);

        struct Sum {
            double value = 0;
            double magnitude = 0;
        };
        std::map<std::pair<std::size_t, Term>, Sum> sums;
        for (std::size_t column = 0; column < kept.size(); ++column) {
            for (const Coefficient& part : decoded(kept[column], cleaned(fit.coefficients[column]))) {
                Sum& sum = sums[{part.term.size(), part.term}];
                sum.value += part.value;
                sum.magnitude += std::abs(part.value);
            }
        }
        for (const auto& [key, sum] : sums)
            if (std::abs(sum.value) > 1e-11 * sum.magnitude)
                found_.equation.push_back({key.second, sum.value});
    }
};

} // namespace

QString termText(const Experiment& experiment, const Term& term) {
    QStringList names;
    for (const std::size_t factor : term)
        names << experiment.factors[factor].name;
    return isSquare(term) ? names.first() + "^2" : names.join('*');
}

void checkHasEffects(const Experiment& experiment) {
    if (experiment.goal) {
        throw ExperimentError{say("experiment",
                                  "A search tries only the points that it needs, so it cannot answer "
                                  "this.\nRemove the goal.")};
    }
    if (experiment.variedFactors().empty()) {
        throw ExperimentError{
            say("experiment", "Effects need a factor with two values or more.\nGive a factor its values.")};
    }
}

std::vector<Effect> effectsBySize(const EffectTable& effects) {
    std::vector<Effect> sorted = effects.effects;
    std::ranges::stable_sort(sorted, {}, [](const Effect& effect) { return -std::abs(effect.size); });
    return sorted;
}

EffectTable effectsOf(const Results& results, const QString& measure) {
    return EffectAnalysis(results, measure).run();
}

} // namespace gpss
