#include "engine/experiment/experiment.h"

#include "engine/experiment/fraction.h"
#include "engine/experiment/points_file.h"
#include "engine/language/fields.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace gpss {
namespace {

[[noreturn]] void refuseTooManyPoints() {
    throw ExperimentError{
        say("experiment", "An experiment has at most %1 points.\nTake fewer values.").arg(kMaxPoints)};
}

double valueOfWord(const QString& word) {
    const std::optional<double> value = finiteNumberIn(word);
    if (!value) {
        throw ExperimentError{say("experiment", "\"%1\" is not a number.\nWrite values as 1,2,5 or 1:10 or "
                                                "0.5:2:0.25 (from, to, step), with a decimal point.")
                                  .arg(word.trimmed())};
    }
    return *value;
}

void appendRange(const QString& text, std::vector<double>& values) {
    const QStringList words = text.split(':');
    if (words.size() == 1 || words.size() > 3) {
        values.push_back(valueOfWord(text));
        return;
    }
    const double from = valueOfWord(words[0]);
    const double to = valueOfWord(words[1]);
    const double step = words.size() == 3 ? valueOfWord(words[2]) : 1;
    const double steps = step == 0 ? -1 : std::floor((to - from) / step + 1e-9);
    if (steps < 0 || (words.size() == 3 && steps == 0 && from != to)) {
        throw ExperimentError{say("experiment", "The range %1 does not lead from its first value to its "
                                                "last.\nWrite FROM:TO or FROM:TO:STEP.")
                                  .arg(text.trimmed())};
    }
    if (steps >= kMaxPoints)
        refuseTooManyPoints();
    for (int index = 0; index <= static_cast<int>(steps); ++index) {
        // Rounded, so that three steps of 0.1 give the 0.3 that the user would have typed.
        const double value = from + index * step;
        const bool isZero = index > 0 && std::abs(value) < std::abs(step) * 1e-9;
        values.push_back(isZero ? 0 : QString::number(value, 'g', 14).toDouble());
    }
}

void require(bool holds, Message message) {
    if (!holds)
        throw ExperimentError{std::move(message)};
}

void checkListedRows(const Experiment& experiment) {
    const std::vector<std::vector<double>>& rows = experiment.design.rows;
    const std::size_t width = experiment.design.listedFactors();
    require(
        width > 0 && width <= std::min<std::size_t>(experiment.factors.size(), kMaxListedFactors) &&
            std::ranges::all_of(rows, [&](const std::vector<double>& row) { return row.size() == width; }) &&
            std::set(rows.begin(), rows.end()).size() == rows.size(),
        say("experiment", "The listed points must all differ, and each needs a value of the same factors."));
    for (std::size_t index = 0; index < width; ++index) {
        const Factor& factor = experiment.factors[index];
        std::set<double> listed;
        for (const std::vector<double>& row : rows)
            listed.insert(row[index]);
        require(listed == std::set(factor.values.begin(), factor.values.end()),
                say("experiment",
                    "The factor %1 takes its values from the list of points.\nChange them in the "
                    "list, or choose the full design.")
                    .arg(factor.name));
    }
}

/// It is real, since it has not been checked yet.
double checkedPointCount(const Experiment& experiment) {
    const Design& design = experiment.design;
    if (design.type == Design::Type::Fraction) {
        checkFraction(experiment);
        return fractionSize(experiment);
    }
    if (design.type == Design::Type::Listed)
        checkListedRows(experiment);
    double points = static_cast<double>(std::max<std::size_t>(design.rows.size(), 1));
    for (std::size_t factor = design.listedFactors(); factor < experiment.factors.size(); ++factor)
        points *= static_cast<double>(experiment.factors[factor].values.size());
    return points;
}

void checkGoal(const Experiment& experiment, double points) {
    const Objective& goal = *experiment.goal;
    require(!goal.expression.trimmed().isEmpty(),
            say("experiment", "The goal is empty.\nWrite the expression to minimise or maximise."));
    require(points > 1, say("experiment", "A search needs a factor with two values or more.\nGive a factor "
                                          "the values to choose from."));
    require(points <= kMaxSearchedPoints,
            say("experiment", "A search chooses among at most %1 points.\nTake fewer values.")
                .arg(kMaxSearchedPoints));
    require(goal.budget >= 1 && goal.budget <= kMaxRuns,
            say("experiment", "The budget is a number of runs from 1 to %1.").arg(kMaxRuns));
    require(experiment.precision == 0,
            say("experiment",
                "A search decides by itself how many runs a point needs.\nRemove the precision, "
                "and give a budget."));
}

} // namespace

QString ExperimentError::text() const {
    const QString advice = adviceOf(message);
    return advice.isEmpty() ? causeOf(message) : causeOf(message) + '\n' + advice;
}

std::vector<double> parseValues(const QString& text) {
    const QString plain = withPlainPunctuation(text).simplified().replace(" :", ":").replace(": ", ":");
    // Where the other commas have a blank after them, as in "2,5, 3", a bare one may be a decimal comma.
    static const QRegularExpression kBareComma(R"((\d+),(\d+))");
    if (const auto bare = kBareComma.match(plain); bare.hasMatch() && plain.contains(", ")) {
        throw ExperimentError{say("experiment", "\"%1,%2\" may be one value or two.\nWrite %1.%2, with a "
                                                "decimal point, or put a blank after every comma.")
                                  .arg(bare.captured(1))
                                  .arg(bare.captured(2))};
    }
    std::vector<double> values;
    // Blanks separate values only if the text has no comma. So "0,5 1,5", with decimal commas, is refused and
    // not read as four values.
    for (const QString& item : plain.split(plain.contains(',') ? ',' : ' ', Qt::SkipEmptyParts)) {
        appendRange(item, values);
        if (values.size() > kMaxPoints)
            refuseTooManyPoints();
    }
    return values;
}

QString valuesText(const std::vector<double>& values) {
    QStringList words;
    for (const double value : values)
        words << exactText(value);
    if (values.size() > 4 && values[1] != values[0]) {
        const QString step = figureText(values[1] - values[0]);
        QString range = words.first() + ':' + words.last() + (step == "1" ? QString() : ':' + step);
        const double steps = (values.back() - values.front()) / step.toDouble();
        if (std::abs(steps + 1 - static_cast<double>(values.size())) < 1e-6 && parseValues(range) == values)
            return range;
    }
    return words.join(", ");
}

Factor parseFactor(const QString& text) {
    const qsizetype sign = text.indexOf('=');
    require(sign > 0,
            say("experiment", "\"%1\" is not a factor with its values.\nWrite NAME=1,2,5 or NAME=1:10.")
                .arg(text));
    return {text.left(sign).trimmed(), parseValues(text.mid(sign + 1))};
}

Design parseDesign(const QString& text) {
    static const QRegularExpression kFraction(R"(^fraction *: *([1-9]\d{0,5})$)");
    const QString word = text.trimmed().toLower();
    if (const QRegularExpressionMatch fraction = kFraction.match(word); fraction.hasMatch())
        return {.type = Design::Type::Fraction, .halvings = fraction.captured(1).toInt()};
    require(word == "full",
            say("experiment", "\"%1\" is not a design.\nWrite full, or fraction:1 for a half of "
                              "the points, fraction:2 for a quarter, and so on.")
                .arg(text));
    return {};
}

void Experiment::check() const {
    for (const Factor& factor : factors) {
        require(!factor.values.empty(), say("experiment", "The factor %1 has no values.").arg(factor.name));
        std::set<double> seen;
        for (const double value : factor.values) {
            require(seen.insert(value).second,
                    say("experiment", "The factor %1 has the value %2 twice.\nA comma separates two values. "
                                      "Write a fraction with a point, as in 2.5.")
                        .arg(factor.name)
                        .arg(value));
        }
    }
    const double points = checkedPointCount(*this);
    if (goal)
        checkGoal(*this, points);
    if (points > kMaxPoints && !(goal && design.type == Design::Type::Full))
        refuseTooManyPoints();
    require(replications >= 1, say("experiment", "There must be at least one replication."));
    require(precision >= 0 && precision <= 100,
            say("experiment", "The precision is a percentage from 0 to 100."));
    require(precision == 0 || maxReplications >= replications,
            say("experiment", "The greatest number of replications, %1, is below the first, %2.")
                .arg(maxReplications)
                .arg(replications));
    require(goal || points * (precision > 0 ? maxReplications : replications) <= kMaxRuns,
            say("experiment", "An experiment has at most %1 runs in all.\nTake fewer points or replications.")
                .arg(kMaxRuns));
    require(confidence >= 50 && confidence <= 99.99,
            say("experiment", "The confidence level is a percentage from 50 to 99.99."));
    require(warmup >= 0 && std::isfinite(warmup), say("experiment", "The warm-up is a time of 0 or more."));
    require(
        warmupCount >= 0 && (warmupCount == 0 || warmup == 0),
        say("experiment", "The warm-up is either a time or a number of terminations, and is not negative."));
    require(seed >= 1 && seed <= kMaxSeed,
            say("experiment", "The seed is a whole number from 1 to %1.").arg(kMaxSeed));
}

int Experiment::pointCount() const {
    if (design.type == Design::Type::Fraction)
        return fractionSize(*this);
    if (design.type == Design::Type::Listed)
        return static_cast<int>(design.rows.size()) * strideOf(design.listedFactors() - 1);
    return factors.empty() ? 1 : strideOf(0) * static_cast<int>(factors[0].values.size());
}

QStringList Experiment::factorNames() const {
    QStringList names;
    for (const Factor& factor : factors)
        names << factor.name;
    return names;
}

std::vector<std::size_t> Experiment::variedFactors() const {
    std::vector<std::size_t> varied;
    for (std::size_t factor = 0; factor < factors.size(); ++factor)
        if (factors[factor].values.size() > 1)
            varied.push_back(factor);
    return varied;
}

int Experiment::strideOf(std::size_t factor) const {
    int stride = 1;
    for (std::size_t later = factor + 1; later < factors.size(); ++later)
        stride *= static_cast<int>(factors[later].values.size());
    return stride;
}

std::vector<double> Experiment::valuesAt(int point) const {
    if (design.type == Design::Type::Fraction)
        return fractionValuesAt(*this, point);
    std::vector<double> values;
    if (design.type == Design::Type::Listed)
        values = design.rows.at(static_cast<std::size_t>(point / strideOf(design.listedFactors() - 1)));
    for (std::size_t factor = values.size(); factor < factors.size(); ++factor) {
        const std::vector<double>& levels = factors[factor].values;
        values.push_back(levels[static_cast<std::size_t>(point / strideOf(factor)) % levels.size()]);
    }
    return values;
}

QString Experiment::labelOf(int point, std::optional<std::size_t> without) const {
    const std::vector<double> values = valuesAt(point);
    QStringList parts;
    for (std::size_t factor = 0; factor < factors.size(); ++factor)
        if (factor != without)
            parts << factors[factor].name + '=' + figureText(values[factor]);
    return parts.join(", ");
}

int Experiment::pointNamed(const QString& label) const {
    const Message unknown =
        say("experiment",
            "%1 is not a point of this experiment.\nGive each factor one of its values, as in \"%2\".")
            .arg(label)
            .arg(labelOf(0));
    std::vector<double> wanted = valuesAt(0);
    std::set<std::size_t> named;
    for (const QString& part : label.split(',')) {
        require(part.contains('='), unknown);
        const Factor given = parseFactor(part);
        const auto factor = std::ranges::find_if(factors, [&](const Factor& candidate) {
            return candidate.name.compare(given.name, Qt::CaseInsensitive) == 0;
        });
        require(factor != factors.end() && given.values.size() == 1, unknown);
        const auto index = static_cast<std::size_t>(factor - factors.begin());
        require(named.insert(index).second, unknown);
        wanted[index] = given.values[0];
    }
    for (std::size_t index = 0; index < factors.size(); ++index)
        require(named.contains(index) || factors[index].values.size() == 1, unknown);
    for (int point = 0; point < pointCount(); ++point)
        if (valuesAt(point) == wanted)
            return point;
    throw ExperimentError{unknown};
}

} // namespace gpss
