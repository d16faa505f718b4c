#include "engine/statistics/anova.h"

#include "engine/statistics/quantiles.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>
#include <numeric>

namespace gpss {
namespace {

/// A main effect or an interaction: bit i stands for factor i.
using Term = unsigned;

constexpr std::size_t kMostFactors = 6;
constexpr std::size_t kMostTreatmentsListed = 10'000;
constexpr double kSignificance = 0.05;

std::string lettersOf(Term term) {
    std::string letters;
    for (char letter = 'A'; term != 0; term >>= 1, ++letter) {
        if (term & 1)
            letters += letter;
    }
    return letters;
}

struct Variation {
    double sumOfSquares = 0;
    std::int64_t freedom = 0;

    double meanSquare() const { return freedom > 0 ? sumOfSquares / static_cast<double>(freedom) : 0; }
};

/// The columns F and critical F, or nothing where there is no test.
std::string testColumns(const Variation& source, const Variation& error) {
    if (source.freedom <= 0 || !(error.meanSquare() > 0))
        return {};
    return fmt::format(" {:12.3f} {:12.2f}", source.meanSquare() / error.meanSquare(),
                       criticalFisher(kSignificance, static_cast<double>(source.freedom),
                                      static_cast<double>(error.freedom)));
}

struct Run {
    std::size_t offset;
    double value;
};

std::vector<Run> runsOf(const ResultMatrix& matrix) {
    std::vector<Run> runs;
    for (std::size_t i = 0; i < matrix.values.size(); ++i) {
        if (!std::isnan(matrix.values[i]))
            runs.push_back({i, matrix.values[i]});
    }
    return runs;
}

double meanOf(const std::vector<Run>& runs) {
    const double sum =
        std::transform_reduce(runs.begin(), runs.end(), 0.0, std::plus(), [](Run run) { return run.value; });
    return sum / static_cast<double>(runs.size());
}

double sumOfSquaresOf(const std::vector<double>& values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

/// The runs that were made, and the cell that each falls in when only some factors are looked at.
class Design {
public:
    Design(const ResultMatrix& matrix, int replicateDimension) : runs_(runsOf(matrix)) {
        std::size_t stride = matrix.values.size();
        for (int dimension = 1; const int extent : matrix.extents) {
            stride /= extent;
            if (dimension++ != replicateDimension)
                factors_.push_back({static_cast<std::size_t>(extent), stride});
        }
    }

    const std::vector<Run>& runs() const { return runs_; }
    Term allFactors() const { return (1U << factors_.size()) - 1; }

    std::size_t cellCount(Term term) const {
        std::size_t count = 1;
        forEachFactor(term, [&](std::size_t i) { count *= factors_[i].levels; });
        return count;
    }

    std::size_t cellOf(const Run& run, Term term) const {
        std::size_t cell = 0;
        forEachFactor(term, [&](std::size_t i) { cell = cell * factors_[i].levels + levelOf(run, i); });
        return cell;
    }

    std::string levelsOf(const Run& run) const {
        std::string text;
        forEachFactor(allFactors(),
                      [&](std::size_t i) { text += fmt::format("{:3} ", levelOf(run, i) + 1); });
        return text;
    }

    std::vector<double> counts(Term term) const {
        std::vector<double> result(cellCount(term));
        for (const Run& run : runs_)
            ++result[cellOf(run, term)];
        return result;
    }

    std::int64_t freedomOf(Term term) const {
        std::int64_t freedom = 1;
        forEachFactor(term, [&](std::size_t i) {
            freedom *= std::ranges::count_if(counts(1U << i), [](double count) { return count > 0; }) - 1;
        });
        return freedom;
    }

    /// Whether the levels of the term's factors occur together in proportion to how often each occurs.
    bool isBalanced(Term term) const {
        std::vector<double> expected(runs_.size(), static_cast<double>(runs_.size()));
        forEachFactor(term, [&](std::size_t i) {
            const std::vector<double> margin = counts(1U << i);
            for (std::size_t k = 0; k < runs_.size(); ++k)
                expected[k] *= margin[levelOf(runs_[k], i)] / static_cast<double>(runs_.size());
        });
        const std::vector<double> found = counts(term);
        return std::ranges::equal(runs_, expected, [&](const Run& run, double count) {
            return std::abs(found[cellOf(run, term)] - count) < 1e-6;
        });
    }

private:
    struct Factor {
        std::size_t levels;
        std::size_t stride;
    };

    std::size_t levelOf(const Run& run, std::size_t i) const {
        return run.offset / factors_[i].stride % factors_[i].levels;
    }

    template <class Visit>
    void forEachFactor(Term term, Visit visit) const {
        for (; term != 0; term &= term - 1)
            visit(static_cast<std::size_t>(std::countr_zero(term)));
    }

    std::vector<Run> runs_;
    std::vector<Factor> factors_;
};

/// Subtracts the mean of each of the term's cells from the residuals, and returns the variation that those
/// means explain.
Variation sweepOut(const Design& design, Term term, std::vector<double>& residuals) {
    const std::vector<double> counts = design.counts(term);
    std::vector<double> sums(counts.size());
    for (std::size_t k = 0; k < residuals.size(); ++k)
        sums[design.cellOf(design.runs()[k], term)] += residuals[k];
    Variation explained{0, design.freedomOf(term)};
    for (std::size_t k = 0; k < residuals.size(); ++k) {
        const std::size_t cell = design.cellOf(design.runs()[k], term);
        const double effect = sums[cell] / counts[cell];
        residuals[k] -= effect;
        explained.sumOfSquares += effect * effect;
    }
    return explained;
}

void listTreatments(const Design& design, const Variation& error, std::vector<std::string>& lines) {
    const Term all = design.allFactors();
    std::vector<Run> runs = design.runs();
    std::ranges::stable_sort(runs, {}, [&](const Run& run) { return design.cellOf(run, all); });
    double spread = 0;
    if (error.meanSquare() > 0) {
        // GPSS World's intervals show that it takes t from a table with three decimals.
        const double t =
            std::round(1000 * studentQuantile(1 - kSignificance / 2, static_cast<double>(error.freedom))) /
            1000;
        spread = t * std::sqrt(error.meanSquare());
    }

    std::string letters;
    for (const char letter : lettersOf(all))
        letters += fmt::format("{:>3} ", letter);
    lines.emplace_back();
    lines.emplace_back("Treatment Level");
    lines.push_back(fmt::format("{:<16}{:>8} {:>14} {:>14} {:>14}   95% C.I. (SE)", letters, "Count", "Mean",
                                "Minimum", "Maximum"));
    auto first = runs.begin();
    for (std::size_t listed = 0; first != runs.end() && listed < kMostTreatmentsListed; ++listed) {
        const std::size_t cell = design.cellOf(*first, all);
        const auto last =
            std::find_if(first, runs.end(), [&](Run run) { return design.cellOf(run, all) != cell; });
        const std::vector<Run> treatment(first, last);
        const auto [lowest, highest] = std::ranges::minmax(treatment, {}, &Run::value);
        const double mean = meanOf(treatment);
        const double reach = spread / std::sqrt(static_cast<double>(treatment.size()));
        lines.push_back(fmt::format("{:<16}{:8} {:14.3f} {:14.3f} {:14.3f}", design.levelsOf(*first),
                                    treatment.size(), mean, lowest.value, highest.value));
        if (reach > 0)
            lines.back() += fmt::format("   ( {:.3f}, {:.3f} )", mean - reach, mean + reach);
        first = last;
    }
    if (first != runs.end())
        lines.push_back(fmt::format("Only the first {} treatments are listed.", kMostTreatmentsListed));
}

/// Rounding leaves a little error even where the model fits exactly.
double withoutRounding(double errorSquares, double totalSquares) {
    return errorSquares > totalSquares * 1e-14 ? errorSquares : 0;
}

/// The words of a defining relation and all their products, with I first.
std::vector<Term> wordsOf(std::string_view relation, std::size_t factorCount) {
    std::vector<Term> words{0};
    Term word = 0;
    for (const char sign : std::string(relation) + '=') {
        const int letter = std::toupper(static_cast<unsigned char>(sign));
        if (letter >= 'A' && letter < 'A' + static_cast<int>(factorCount)) {
            word ^= 1U << (letter - 'A');
        } else if (letter == '=') {
            const std::size_t known = std::ranges::count(words, word) > 0 ? 0 : words.size();
            for (std::size_t i = 0; i < known; ++i)
                words.push_back(words[i] ^ word);
            word = 0;
        } else if (std::string_view("I +-").find(static_cast<char>(letter)) == std::string_view::npos) {
            throw BadArgument{say("effects-relation",
                                  "\"%1\" is not a defining relation for %2 factors.\nName the factors "
                                  "by letters from A, as in \"I=ABC\".")
                                  .arg(relation)
                                  .arg(factorCount)};
        }
    }
    return words;
}

/// +1 or -1: the product of the term's factors in a run, where `high` has a bit for each factor at level 2.
int contrastOf(Term term, Term high) {
    return std::popcount(term & ~high) % 2 == 0 ? 1 : -1;
}

/// The runs of the fraction to which the first result belongs. Each offset becomes a Term of high levels.
std::vector<Run> fractionOf(const ResultMatrix& matrix, const std::vector<Term>& words) {
    const std::size_t factorCount = matrix.extents.size();
    std::vector<Run> runs = runsOf(matrix);
    for (Run& run : runs) {
        std::string bits =
            std::bitset<kMostFactors>(run.offset).to_string().substr(kMostFactors - factorCount);
        std::ranges::reverse(bits);
        run.offset = std::bitset<kMostFactors>(bits).to_ulong();
    }
    const Term first = runs.empty() ? 0 : runs.front().offset;
    std::erase_if(runs, [&](const Run& run) {
        return std::ranges::any_of(
            words, [&](Term word) { return contrastOf(word, run.offset) != contrastOf(word, first); });
    });
    if (const std::size_t needed = matrix.values.size() / words.size(); runs.size() != needed)
        throw BadArgument{
            say("effects-missing-run", "EFFECTS needs all %1 runs of this design, but finds %2.")
                .arg(needed)
                .arg(runs.size())};
    return runs;
}

} // namespace

VarianceAnalysis anova(const ResultMatrix& matrix, int replicateDimension, int interactionLevel) {
    if (replicateDimension < 0 || replicateDimension > std::ssize(matrix.extents))
        throw BadArgument{say("anova-argument",
                              "ANOVA is told that dimension %1 holds the replicates, but the number of "
                              "dimensions of the matrix is %2.\nWrite 0 if there are no replicates.")
                              .arg(replicateDimension)
                              .arg(matrix.extents.size())};
    if (interactionLevel < 1)
        throw BadArgument{
            say("anova-argument", "The level of interaction of ANOVA is %1, but must be 1, 2 or 3.")
                .arg(interactionLevel)};
    const Design design(matrix, replicateDimension);
    if (design.runs().size() < 2)
        return {0, {"ANOVA needs at least two results."}, {}};

    VarianceAnalysis result;
    const double mean = meanOf(design.runs());
    for (const Run& run : design.runs())
        result.residuals.push_back(run.value - mean);
    const Variation total{sumOfSquaresOf(result.residuals), std::ssize(design.runs()) - 1};

    const int highestOrder = std::min(interactionLevel, 3);
    std::vector<std::pair<Term, Variation>> sources;
    Variation error = total;
    for (int order = 1; order <= highestOrder; ++order) {
        for (Term term = 1; term <= design.allFactors(); ++term) {
            if (std::popcount(term) == order && design.freedomOf(term) > 0)
                error.freedom -=
                    sources.emplace_back(term, sweepOut(design, term, result.residuals)).second.freedom;
        }
    }
    error = {withoutRounding(sumOfSquaresOf(result.residuals), total.sumOfSquares),
             std::max<std::int64_t>(error.freedom, 0)};

    // Two terms can be told apart only if the factors of both together are balanced.
    bool isOrthogonal = true;
    const int widest = std::min(2 * highestOrder, std::popcount(design.allFactors()));
    for (Term term = 1; term <= design.allFactors(); ++term)
        isOrthogonal = isOrthogonal && (std::popcount(term) != widest || design.isBalanced(term));
    const Variation yardstick = isOrthogonal ? error : Variation();
    result.standardError = std::sqrt(yardstick.meanSquare());

    const auto columns = [](std::string_view name, const Variation& source) {
        return fmt::format("{:<10} {:16.3f} {:10}", name, source.sumOfSquares, source.freedom);
    };
    constexpr auto kHeader = "{:<10} {:>16} {:>10} {:>16} {:>12} {:>12}";
    result.lines = {"ANOVA",
                    fmt::format(kHeader, "Source of", "Sum of", "Degrees of", "Mean", "F", "Critical F"),
                    fmt::format(kHeader, "Variance", "Squares", "Freedom", "Square", "", "(p=.05)")};
    for (const auto& [term, source] : sources) {
        result.lines.push_back(fmt::format("{} {:16.3f}{}", columns(lettersOf(term), source),
                                           source.meanSquare(), testColumns(source, yardstick)));
    }
    result.lines.push_back(fmt::format("{} {:16.3f}", columns("Error", error), error.meanSquare()));
    result.lines.push_back(columns("Total", total));
    if (!isOrthogonal)
        result.lines.emplace_back("The design is not orthogonal, so there is no F.");
    listTreatments(design, yardstick, result.lines);
    return result;
}

VarianceAnalysis effects(const ResultMatrix& matrix, std::string_view definingRelation) {
    if (matrix.extents.size() > kMostFactors ||
        std::ranges::count(matrix.extents, 2) != std::ssize(matrix.extents))
        throw BadArgument{
            say("effects-matrix", "EFFECTS needs a matrix with two elements along each dimension.")};
    const std::vector<Term> words = wordsOf(definingRelation, matrix.extents.size());
    const std::vector<Run> runs = fractionOf(matrix, words);
    const auto runCount = static_cast<double>(runs.size());
    const double mean = meanOf(runs);
    Variation total{0, std::ssize(runs) - 1};
    for (const Run& run : runs)
        total.sumOfSquares += (run.value - mean) * (run.value - mean);

    struct AliasGroup {
        std::string name;
        double effect = 0;
        Variation variation; ///< only for a group with a main effect
    };
    std::vector<AliasGroup> groups;
    Variation error = total;
    for (Term term = 1; term < matrix.values.size(); ++term) {
        if (std::ranges::any_of(words, [&](Term word) { return (term ^ word) < term; }))
            continue; // The group is listed under its first term in Yates's order.
        // Its shortest term names it, because that is the likeliest cause of the effect.
        const Term shortest =
            term ^ std::ranges::min(words, {}, [&](Term word) { return std::popcount(term ^ word); });
        AliasGroup& group = groups.emplace_back(AliasGroup{lettersOf(shortest)});
        for (const Term word : std::span(words).subspan(1))
            group.name +=
                (contrastOf(word, runs.front().offset) > 0 ? " = " : " = -") + lettersOf(shortest ^ word);
        for (const Run& run : runs)
            group.effect += 2 * contrastOf(shortest, run.offset) * run.value / runCount;
        if (std::has_single_bit(shortest))
            group.variation = {runCount * group.effect * group.effect / 4, 1};
        error = {error.sumOfSquares - group.variation.sumOfSquares, error.freedom - group.variation.freedom};
    }
    error.sumOfSquares = withoutRounding(error.sumOfSquares, total.sumOfSquares);

    VarianceAnalysis result{std::sqrt(error.meanSquare()), {}, {}};
    result.lines.push_back(fmt::format("{:<24} {:>14} {:>16} {:>8} {:>12} {:>12}", "Alias Group", "Effect",
                                       "Sum of Squares", "Freedom", "F", "Critical F"));
    for (const AliasGroup& group : groups) {
        result.lines.push_back(fmt::format("{:<24} {:14.3f}", group.name, group.effect));
        if (group.variation.freedom > 0)
            result.lines.back() += fmt::format(" {:16.3f} {:8}{}", group.variation.sumOfSquares, 1,
                                               testColumns(group.variation, error));
    }
    result.lines.push_back(fmt::format("{:<39} {:16.3f} {:8}", "Error", error.sumOfSquares, error.freedom));
    result.lines.push_back(fmt::format("{:<39} {:16.3f} {:8}", "Total", total.sumOfSquares, total.freedom));
    result.lines.push_back(fmt::format("{:<24} {:14.3f}", "Grand Mean", mean));
    return result;
}

} // namespace gpss
