#include "tests/models/model_run.h"

#include "engine/driver/collect_report.h"
#include "engine/report/writers.h"
#include "engine/source/message_text.h"

#include <algorithm>

namespace gpss::test {

ModelRun::ModelRun(const SourceFile& source, const ModelOptions& options, const RunSettings& settings,
                   Pace pace)
    : ModelHost(source.path, options), pace_(pace) {
    Translation translation = translateModel(source, options);
    diagnostics = std::move(translation.diagnostics);
    if (!translation.program)
        return;
    simulation.emplace(translation.program, settings);
    runOn();
}

void ModelRun::runOn() {
    std::vector<StepEvent> events;
    do {
        events.clear();
        outcome = pace_ == Pace::Running ? simulation->run(*this) : simulation->step(*this, events);
        if (outcome == Outcome::Report)
            ++reportCount;
        if (outcome == Outcome::Printed)
            journal << writeReport(collectPrinted(*simulation)).split('\n');
    } while (outcome == Outcome::Paused || outcome == Outcome::Report || outcome == Outcome::Printed);
}

void ModelRun::send(const QString& statement) {
    diagnostics = simulation->send(*this, statement.toStdString());
    if (!hasErrors(diagnostics))
        runOn();
}

QString ModelRun::valueOf(const QString& expression) const {
    if (!simulation)
        return failureText();
    std::vector<Diagnostic> faults;
    const Watch watch = simulation->watch(expression.toStdString(), faults);
    if (!watch)
        return textOf(faults.front());
    const auto result = Simulation(*simulation).peek(watch);
    if (const auto* cause = std::get_if<Message>(&result))
        return causeOf(*cause);
    const auto& datum = std::get<Datum>(result);
    if (const auto* number = std::get_if<double>(&datum))
        return QString::number(*number, 'g', 17);
    const auto* text = std::get_if<std::string>(&datum);
    return text ? '"' + QString::fromStdString(*text) + '"' : "UNSPECIFIED";
}

double ModelRun::numberOf(const QString& expression) const {
    bool isNumber = false;
    const double number = valueOf(expression).toDouble(&isNumber);
    return isNumber ? number : qQNaN();
}

QString ModelRun::report() const {
    return simulation ? writeReport(collectReport(*simulation)) : failureText();
}

std::optional<Diagnostic> ModelRun::failure() const {
    if (const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        error != diagnostics.end())
        return *error;
    if (outcome == Outcome::Failed)
        return Diagnostic{Severity::Error, simulation->error()->span, simulation->error()->message};
    return std::nullopt;
}

QString ModelRun::failureText() const {
    const std::optional<Diagnostic> fault = failure();
    return fault ? QString("line %1: %2").arg(fault->span.line).arg(textOf(*fault)) : QString();
}

QString textOf(const Diagnostic& diagnostic) {
    return causeOf(diagnostic.message) + ' ' + adviceOf(diagnostic.message);
}

} // namespace gpss::test
