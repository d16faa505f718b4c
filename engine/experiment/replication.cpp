#include "engine/experiment/replication.h"

#include "engine/driver/collect_report.h"
#include "engine/experiment/model_terms.h"
#include "engine/experiment/plan.h"
#include "engine/source/message_text.h"

#include <QFileInfo>

#include <cmath>

namespace gpss {
namespace {

/// Short enough for a cancel to feel immediate.
constexpr std::uint64_t kTicksBetweenChecks = 200'000;

class ReplicationHost : public ModelHost {
public:
    ReplicationHost(const Plan& plan, const std::atomic<bool>& isCancelled)
        : ModelHost(plan.experiment().model, plan.options()), isCancelled_(isCancelled) {}

    bool wantsInterrupt() override { return isCancelled_; }

private:
    const std::atomic<bool>& isCancelled_;
};

QString failureText(const RunError& error, const ParsedModel& model) {
    QString cause = causeOf(diagnosticOf(error).message);
    const auto file = static_cast<std::size_t>(error.span.file);
    if (error.span.line == 0 || file >= model.files.size()) {
        return cause;
    }
    const QString name = QFileInfo(model.files[file].path).fileName();
    return causeOf(name.isEmpty()
                       ? say("experiment", "Line %1: %2").arg(error.span.line).arg(cause)
                       : say("experiment", "%1, line %2: %3").arg(name).arg(error.span.line).arg(cause));
}

/// Taken from the report, because the older dialects cut the attributes of the same names to integers.
QMap<QString, double> standardMeasures(const Simulation& simulation) {
    const Report report = collectReport(simulation, 0);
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

/// Returns why a measure has no value, or an empty string.
QString takeMeasures(const Simulation& simulation, const QStringList& measures,
                     QMap<QString, double>& values) {
    if (measures.isEmpty()) {
        values = standardMeasures(simulation);
        return {};
    }
    const QMap<QString, double> exact = rulesOf(simulation.dialect()).truncatesAttributes
                                            ? standardMeasures(simulation)
                                            : QMap<QString, double>();
    for (const QString& measure : measures) {
        if (const auto found = exact.find(measure.trimmed().toUpper()); found != exact.end()) {
            values.insert(measure, *found);
            continue;
        }
        std::vector<Diagnostic> diagnostics;
        const Watch watch = simulation.watch(measure.toStdString(), diagnostics);
        const std::variant<Datum, Message> result =
            watch ? simulation.peek(watch) : diagnostics.at(0).message;
        if (const auto* cause = std::get_if<Message>(&result)) {
            return causeOf(
                say("experiment", "The measure %1 has no value. %2").arg(measure).arg(causeOf(*cause)));
        }
        const auto* number = std::get_if<double>(&std::get<Datum>(result));
        if (number == nullptr || !std::isfinite(*number)) {
            return causeOf(say("experiment", "The measure %1 is not a number.").arg(measure));
        }
        values.insert(measure, *number);
    }
    return {};
}

} // namespace

QString runToEnd(Simulation& simulation, const Plan& plan, const std::atomic<bool>& isCancelled,
                 std::uint64_t slice, const std::function<void()>& look) {
    ReplicationHost host(plan, isCancelled);
    const QStringList& commands = plan.experiment().commands;
    qsizetype sent = 0;
    while (!isCancelled) {
        const Outcome outcome = simulation.run(host, slice);
        if (look) {
            look();
        }
        if (outcome == Outcome::Failed) {
            return failureText(*simulation.error(), plan.translation().parsed);
        }
        if (outcome == Outcome::Halted) {
            return causeOf(say("experiment", "STOP, STEP or HALT halted the run at time %1, before its end.")
                               .arg(simulation.clock()));
        }
        if (outcome == Outcome::Idle || outcome == Outcome::Exited) {
            if (sent == commands.size()) {
                break;
            }
            for (const Diagnostic& diagnostic : simulation.send(host, commands[sent++].toStdString())) {
                if (diagnostic.severity == Severity::Error) {
                    return causeOf(diagnostic.message);
                }
            }
        }
    }
    return {};
}

std::optional<Replication> replicate(const Plan& plan, int point, int index,
                                     const std::atomic<bool>& isCancelled) {
    const Experiment& experiment = plan.experiment();
    Replication replication{point, index, {}, {}};
    try {
        Simulation simulation(plan.translation().program, plan.settingsFor(point, index));
        replication.failure = runToEnd(simulation, plan, isCancelled, kTicksBetweenChecks);
        if (isCancelled) {
            return {};
        }
        if (replication.hasFailed()) {
            return replication;
        }
        if (simulation.startCount() == 0) {
            replication.failure = causeOf(say("experiment", "No START was performed."));
        } else if (experiment.warmup > 0 && simulation.clock() <= experiment.warmup) {
            replication.failure =
                causeOf(say("experiment", "The run ended at time %1, before the warm-up of %2 was over.")
                            .arg(simulation.clock())
                            .arg(experiment.warmup));
        } else {
            replication.failure = takeMeasures(simulation, experiment.measures, replication.values);
        }
    } catch (const std::bad_alloc&) {
        replication.failure = causeOf(say("experiment", "There was not enough memory."));
    }
    if (replication.hasFailed()) {
        replication.values.clear();
    }
    return replication;
}

} // namespace gpss
