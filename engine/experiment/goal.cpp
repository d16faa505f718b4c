#include "engine/experiment/goal.h"

#include "engine/language/fields.h"
#include "engine/source/number_text.h"

#include <QRegularExpression>

#include <cmath>

namespace gpss {
namespace {

/// The comparison signs of the text that stand outside parentheses.
std::vector<QRegularExpressionMatch> comparisonsIn(const QString& text) {
    static const QRegularExpression kSign("[<>=!]+");
    std::vector<QRegularExpressionMatch> signs;
    for (const QRegularExpressionMatch& sign : kSign.globalMatch(text)) {
        const QStringView before = QStringView(text).left(sign.capturedStart());
        if (before.count(u'(') <= before.count(u')'))
            signs.push_back(sign);
    }
    return signs;
}

double excessOver(const Limit& limit, double value) {
    // A sum such as 0.1 + 0.2 may pass the bound of 0.3 by its rounding alone.
    constexpr double kRounding = 1e-12;
    const double excess = (limit.isUpper ? value - limit.bound : limit.bound - value) /
                          (limit.bound == 0 ? 1 : std::abs(limit.bound));
    if (std::abs(excess) < kRounding)
        return limit.isStrict ? kRounding : 0;
    return excess;
}

} // namespace

QString Limit::text() const {
    return expression + (isUpper ? '<' : '>') + (isStrict ? "" : "=") + exactText(bound);
}

Limit parseLimit(const QString& text) {
    const QString plain = withPlainPunctuation(text).replace(u'≤', "<=").replace(u'≥', ">=");
    const std::vector<QRegularExpressionMatch> signs = comparisonsIn(plain);
    if (signs.size() == 1 && QStringList{"<", "<=", ">", ">="}.contains(signs.front().captured())) {
        const QString sign = signs.front().captured();
        const QString left = plain.left(signs.front().capturedStart()).trimmed();
        const QString right = plain.mid(signs.front().capturedEnd()).trimmed();
        if (const std::optional<double> bound = finiteNumberIn(right); bound && !left.isEmpty())
            return {left, sign.startsWith('<'), sign.size() == 1, *bound};
        if (const std::optional<double> bound = finiteNumberIn(left); bound && !right.isEmpty())
            return {right, sign.startsWith('>'), sign.size() == 1, *bound};
    }
    throw ExperimentError{say("experiment",
                              "\"%1\" is not a limit.\nWrite an expression, then <= or >=, then one "
                              "number with a decimal point, as in QT$Line<=2.5.")
                              .arg(text)};
}

QStringList expressionsOf(const Objective& goal) {
    QStringList expressions{goal.expression};
    for (const Limit& limit : goal.limits)
        expressions << limit.expression;
    return expressions;
}

SearchSpace spaceOf(const Experiment& experiment) {
    if (experiment.design.type != Design::Type::Full)
        return SearchSpace::listOf(experiment.pointCount());
    std::vector<std::vector<double>> values;
    values.reserve(experiment.factors.size());
    for (const Factor& factor : experiment.factors)
        values.push_back(factor.values);
    return SearchSpace(values);
}

Trial trialOf(const Objective& goal, const Replication& replication) {
    if (replication.hasFailed())
        return {};
    const auto valueOf = [&](const QString& expression) {
        return replication.values.value(expression, std::numeric_limits<double>::quiet_NaN());
    };
    Trial trial{(goal.isMaximum ? -1 : 1) * valueOf(goal.expression)};
    for (const Limit& limit : goal.limits)
        trial.push_back(excessOver(limit, valueOf(limit.expression)));
    return trial;
}

Ledger ledgerOf(const Results& results) {
    const Objective& goal = *results.experiment().goal;
    Ledger ledger;
    for (const int point : results.points()) {
        PointRecord& record = ledger[point];
        for (const auto& [index, replication] : results.at(point)) {
            // A batch that is under way may leave a gap in the seeds, and the runs after it have no partners.
            if (index >= goal.budget || index == record.depth() || replication.hasFailed())
                record.add(trialOf(goal, replication), index >= goal.budget);
        }
    }
    return ledger;
}

} // namespace gpss
