#include "engine/experiment/measures.h"

#include "engine/driver/collect_report.h"
#include "engine/experiment/model_terms.h"
#include "engine/model/expr.h"
#include "engine/source/message_text.h"

#include <cmath>

namespace gpss {
namespace {

void makeDivisionsReal(Expr& expr) {
    if (expr.op == Op::DivideByType)
        expr.op = Op::Divide;
    for (Expr& argument : expr.arguments)
        makeDivisionsReal(argument);
}

void makeClockRelative(Expr& expr) {
    if (expr.op == Op::Attribute && expr.sna == Sna::Ac1)
        expr.sna = Sna::C1;
    // The author of AC1-500 has allowed for the warm-up.
    if (expr.op != Op::Subtract)
        std::ranges::for_each(expr.arguments, makeClockRelative);
}

std::optional<double> numberAt(Simulation& simulation, const Expr& expr) {
    const auto result = simulation.peek(std::make_shared<const Expr>(expr));
    const double* number = std::get_if<double>(std::get_if<Datum>(&result));
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

/// The older dialects give 0 for it, which would pass for a result.
bool dividesByZero(Simulation& simulation, const Expr& expr) {
    return (expr.op == Op::Divide && numberAt(simulation, expr.arguments.back()) == 0.0) ||
           std::ranges::any_of(expr.arguments,
                               [&](const Expr& part) { return dividesByZero(simulation, part); });
}

bool isMeanOfNothing(Simulation& simulation, const Expr& expr) {
    const auto countOf = [&](Sna sna) {
        Expr count = expr;
        count.sna = sna;
        return numberAt(simulation, count);
    };
    switch (expr.op == Op::Attribute ? expr.sna : Sna::P) {
    case Sna::Qt: return countOf(Sna::Qc) == 0.0;
    case Sna::Qx: return countOf(Sna::Qc) && countOf(Sna::Qc) == countOf(Sna::Qz);
    case Sna::Ft: return countOf(Sna::Fc) == 0.0;
    case Sna::St: return countOf(Sna::Sc) == 0.0;
    case Sna::Ct: return countOf(Sna::Cc) == 0.0;
    case Sna::Tb:
    case Sna::Td: return countOf(Sna::Tc) == 0.0;
    default: return false;
    }
}

/// Puts another value than GPSS's 0 in the place of each mean of nothing. Returns how many there are.
int replaceMeansOfNothing(Simulation& simulation, Expr& expr, int earlier) {
    if (isMeanOfNothing(simulation, expr)) {
        // They differ, so that they do not cancel in a difference.
        expr = Expr::of(Value::real(std::sqrt(earlier + 2.0)));
        return earlier + 1;
    }
    for (Expr& argument : expr.arguments)
        earlier = replaceMeansOfNothing(simulation, argument, earlier);
    return earlier;
}

/// A total such as QT$Line#QC$Line is 0 whatever the mean is, so it does not need one.
bool needsMeanOfNothing(Simulation& simulation, const Expr& measure) {
    Expr changed = measure;
    return replaceMeansOfNothing(simulation, changed, 0) > 0 &&
           numberAt(simulation, changed) != numberAt(simulation, measure);
}

} // namespace

Watch inRealArithmetic(const Watch& watch) {
    auto real = std::make_shared<Expr>(*watch);
    makeDivisionsReal(*real);
    return real;
}

Reading readMeasure(Simulation& simulation, const QString& measure, bool isRate) {
    const auto noValue = [&](const Message& cause) {
        return Reading{
            .failure = causeOf(
                say("experiment", "The measure %1 has no value. %2").arg(measure).arg(causeOf(cause)))};
    };
    std::vector<Diagnostic> diagnostics;
    const Watch written = simulation.watch(measure.toStdString(), diagnostics);
    if (!written)
        return noValue(diagnostics.at(0).message);
    const auto watch = std::make_shared<Expr>(*written);
    makeDivisionsReal(*watch);
    if (isRate)
        makeClockRelative(*watch);
    if (needsMeanOfNothing(simulation, *watch))
        return {};
    const std::variant<Datum, Message> result = simulation.peek(watch);
    if (const auto* cause = std::get_if<Message>(&result))
        return noValue(*cause);
    if (dividesByZero(simulation, *watch))
        return noValue(say("experiment", "It divides by zero."));
    const auto* number = std::get_if<double>(&std::get<Datum>(result));
    if (number == nullptr || !std::isfinite(*number))
        return {.failure = causeOf(say("experiment", "The measure %1 is not a number.").arg(measure))};
    return {.value = *number};
}

QMap<QString, double> standardMeasures(const Simulation& simulation) {
    const Report report = collectReport(simulation, kStatisticsReport);
    QMap<QString, double> values;
    const auto put = [&](const char* attribute, const ReportEntity& entity, double value) {
        values.insert(attributeText(attribute, QString::fromStdString(entity.label())), value);
    };
    for (const auto& facility : report.facilities)
        put("FR", facility.entity, facility.utilisation * 1000);
    for (const auto& storage : report.storages)
        put("SR", storage.entity, storage.utilisation * 1000);
    for (const auto& queue : report.queues) {
        put("QA", queue.entity, queue.averageContent);
        if (queue.entries > 0)
            put("QT", queue.entity, queue.averageTime);
    }
    return values;
}

} // namespace gpss
