#include "engine/experiment/measures.h"

#include "engine/driver/collect_report.h"
#include "engine/experiment/model_terms.h"
#include "engine/model/expr.h"
#include "engine/source/message_text.h"

#include <cmath>

namespace gpss {
namespace {

void makeDivisionsReal(Expr& expr) {
    if (expr.op == Op::DivideByType) {
        expr.op = Op::Divide;
    }
    for (Expr& argument : expr.arguments) {
        makeDivisionsReal(argument);
    }
}

/// The older dialects give 0 for a division by zero, and that 0 would look like a result.
bool dividesByZero(Simulation& simulation, const Expr& expr) {
    if (expr.op == Op::Divide) {
        const auto divisor = simulation.peek(std::make_shared<const Expr>(expr.arguments.back()));
        if (const double* number = std::get_if<double>(std::get_if<Datum>(&divisor));
            number && *number == 0) {
            return true;
        }
    }
    return std::ranges::any_of(expr.arguments,
                               [&](const Expr& part) { return dividesByZero(simulation, part); });
}

} // namespace

Watch inRealArithmetic(const Watch& watch) {
    auto real = std::make_shared<Expr>(*watch);
    makeDivisionsReal(*real);
    return real;
}

std::variant<double, QString> valueOfMeasure(Simulation& simulation, const QString& measure) {
    const auto noValue = [&](const Message& cause) {
        return causeOf(say("experiment", "The measure %1 has no value. %2").arg(measure).arg(causeOf(cause)));
    };
    std::vector<Diagnostic> diagnostics;
    const Watch written = simulation.watch(measure.toStdString(), diagnostics);
    if (!written) {
        return noValue(diagnostics.at(0).message);
    }
    const Watch watch = inRealArithmetic(written);
    const std::variant<Datum, Message> result = simulation.peek(watch);
    if (const auto* cause = std::get_if<Message>(&result)) {
        return noValue(*cause);
    }
    if (dividesByZero(simulation, *watch)) {
        return noValue(say("experiment", "It divides by zero."));
    }
    const auto* number = std::get_if<double>(&std::get<Datum>(result));
    if (number == nullptr || !std::isfinite(*number)) {
        return causeOf(say("experiment", "The measure %1 is not a number.").arg(measure));
    }
    return *number;
}

QMap<QString, double> standardMeasures(const Simulation& simulation) {
    const Report report = collectReport(simulation, kStatisticsReport);
    QMap<QString, double> values;
    const auto put = [&](const char* attribute, const ReportEntity& entity, double value) {
        values.insert(attributeText(attribute, QString::fromStdString(entity.label())), value);
    };
    for (const auto& facility : report.facilities) {
        put("FR", facility.entity, facility.utilisation * 1000);
    }
    for (const auto& storage : report.storages) {
        put("SR", storage.entity, storage.utilisation * 1000);
    }
    for (const auto& queue : report.queues) {
        put("QA", queue.entity, queue.averageContent);
        put("QT", queue.entity, queue.averageTime);
    }
    return values;
}

QStringList measuresComputedAfterRun(const ValueFlow& flow, const QStringList& measures) {
    const Statement* lastStart = nullptr;
    for (const Statement& statement : flow.statements()) {
        lastStart = statement.verb == Verb::Start ? &statement : lastStart;
    }
    const auto isComputedLater = [&](const Holder& holder) {
        const std::vector<Access> all = flow.accessesOf(holder);
        const auto isByBlock = [](const Access& access) {
            return access.statement != nullptr && access.statement->blockNumber > 0;
        };
        return std::ranges::none_of(all, isByBlock) && std::ranges::any_of(all, [&](const Access& access) {
                   return access.type != Access::Type::Read && access.statement > lastStart &&
                          access.statement->verb != Verb::Procedure;
               });
    };
    QStringList later;
    for (const QString& measure : measures) {
        if (lastStart != nullptr && std::ranges::any_of(flow.readBy(measure), isComputedLater)) {
            later << measure;
        }
    }
    return later;
}

} // namespace gpss
