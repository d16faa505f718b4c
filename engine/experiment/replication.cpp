#include "engine/experiment/replication.h"

#include "engine/driver/later_commands.h"
#include "engine/experiment/late_measures.h"
#include "engine/experiment/plan.h"
#include "engine/runtime/state/state.h"
#include "engine/source/message_text.h"

#include <QFileInfo>

#include <mutex>
#include <shared_mutex>

namespace gpss {
namespace {

/// Short enough for a cancel to feel immediate.
constexpr std::uint64_t kTicksBetweenChecks = 200'000;

QString placedText(const Diagnostic& diagnostic, const ParsedModel& model) {
    QString cause = causeOf(diagnostic.message);
    const Span& span = diagnostic.span;
    const auto file = static_cast<std::size_t>(span.file);
    if (span.line == 0 || file >= model.files.size())
        return cause;
    const QString name = QFileInfo(model.files[file].path).fileName();
    return causeOf(name.isEmpty() ? say("experiment", "Line %1: %2").arg(span.line).arg(cause)
                                  : say("experiment", "%1, line %2: %3").arg(name).arg(span.line).arg(cause));
}

class ReplicationHost : public ModelHost {
public:
    ReplicationHost(const Plan& plan, const std::atomic<bool>& isCancelled, Warnings* warnings)
        : ModelHost(plan.experiment().model, plan.options()), model_(plan.translation().parsed),
          isCancelled_(isCancelled), warnings_(warnings) {}

    void warn(const Diagnostic& diagnostic) override {
        if (warnings_ != nullptr && !warnings_->contains(diagnostic.message.code))
            warnings_->insert(diagnostic.message.code, placedText(diagnostic, model_));
    }
    bool wantsInterrupt() override { return isCancelled_; }

private:
    const ParsedModel& model_;
    const std::atomic<bool>& isCancelled_;
    Warnings* warnings_;
};

/// Takes the measures whenever a START ends, so that those of the last START remain.
class Measurer {
public:
    Measurer(const Plan& plan, Simulation& simulation, Replication& replication)
        : plan_(plan), simulation_(simulation), replication_(replication) {}

    std::uint64_t look(bool hasFinishedStart) {
        if (hasFinishedStart) {
            reportedStarts_ += lastWantedReport_ ? 1 : 0;
            lastWantedReport_ = simulation_.state().order.wantsReport;
            ++starts_;
            takeAll();
        } else if (nextEffect_) {
            followCommand(*nextEffect_);
        }
        // If commands compute a measure, they are watched one by one.
        nextEffect_ = late_.empty() ? std::nullopt : effectOfNextCommand(simulation_, plan_.flow());
        return nextEffect_ ? 1 : kTicksBetweenChecks;
    }

    void finish() {
        // A factor that was wiped may be the very cause of an abnormal stop.
        if (replication_.hasFailed()) {
            takeNotes();
            return;
        }
        // EXIT may cut a START short.
        if (simulation_.terminationCount() > 0)
            takeAll();
        else if (starts_ == 0)
            tooEarly_ = causeOf(say("experiment", "No START was performed."));
        replication_.failure = tooEarly_.isEmpty() && !failures_.isEmpty() ? failures_.first() : tooEarly_;
        if (reportedStarts_ > 0) {
            replication_.notes << causeOf(
                say("experiment",
                    "A run performs several STARTs (%1), and only the last of them is measured. To "
                    "compare the others, keep one START and make what differs a factor.")
                    .arg(starts_));
        }
    }

private:
    using Statistics = std::pair<double, std::uint64_t>;

    const Plan& plan_;
    Simulation& simulation_;
    Replication& replication_;
    int starts_ = 0;
    int reportedStarts_ = 0; ///< before the last; one with NP is only a warm-up
    bool lastWantedReport_ = false;
    QString tooEarly_;
    QMap<QString, QString> failures_; ///< by measure
    Statistics statistics_;           ///< at the end of the last START
    std::map<QString, LateMeasure> late_;
    std::optional<CommandEffect> nextEffect_;

    /// It changes when CLEAR, RESET or another START changes the statistics.
    [[nodiscard]] Statistics statisticsNow() const {
        std::uint64_t entries = 0;
        for (int block = 1; block <= simulation_.state().blockCount(); ++block)
            entries += simulation_.state().blocks[static_cast<std::size_t>(block)].entries;
        return {simulation_.state().resetAt, entries};
    }

    void takeAll() {
        const Experiment& experiment = plan_.experiment();
        tooEarly_.clear();
        if (experiment.warmup > 0 && simulation_.clock() <= experiment.warmup) {
            tooEarly_ =
                causeOf(say("experiment", "The run ended at time %1, before the warm-up of %2 was over.")
                            .arg(simulation_.clock())
                            .arg(experiment.warmup));
        }
        if (experiment.warmupCount > 0 && !simulation_.state().isWarm) {
            tooEarly_ =
                causeOf(say("experiment", "The run ended before the warm-up was over. START's count must "
                                          "be greater than the warm-up's %1.")
                            .arg(experiment.warmupCount));
        }
        if (experiment.measures.isEmpty())
            replication_.values = standardMeasures(simulation_);
        for (const auto& [measure, reading] : read(experiment.measures)) {
            keep(measure, reading);
            if (plan_.lateMeasures().contains(measure))
                late_.insert_or_assign(measure, LateMeasure(plan_.flow(), measure, reading));
        }
        statistics_ = statisticsNow();
        takeNotes();
    }

    void takeNotes() {
        const Experiment& experiment = plan_.experiment();
        replication_.notes = plan_.notes();
        for (const FactorThreat& threat : plan_.threats()) {
            if (readMeasure(simulation_, threat.expression).value !=
                experiment.valuesAt(replication_.point)[threat.factor]) {
                replication_.notes << threat.note;
            }
        }
    }

    void followCommand(CommandEffect effect) {
        for (const auto& [measure, reading] : read(plan_.lateMeasures())) {
            if (!late_.at(measure).noteCommand(effect, reading))
                continue;
            if (statistics_ == statisticsNow() || !readsStatistics(plan_.flow(), measure)) {
                keep(measure, reading);
                continue;
            }
            const QString note = causeOf(
                say("experiment", "%1 reads statistics, so it is taken before the CLEAR or RESET, and "
                                  "lacks what the commands after that compute.")
                    .arg(measure));
            if (!replication_.notes.contains(note))
                replication_.notes << note;
        }
    }

    std::map<QString, Reading> read(const QStringList& measures) {
        std::map<QString, Reading> readings;
        std::optional<Simulation> discounted =
            measures.isEmpty() ? std::nullopt : simulation_.withWarmupDiscounted();
        for (const QString& measure : measures) {
            readings[measure] =
                readMeasure(discounted ? *discounted : simulation_, measure, plan_.rates().contains(measure));
        }
        return readings;
    }

    void keep(const QString& measure, const Reading& reading) {
        failures_.remove(measure);
        replication_.values.remove(measure);
        if (reading.value)
            replication_.values.insert(measure, *reading.value);
        else if (!reading.failure.isEmpty())
            failures_.insert(measure, reading.failure);
    }
};

} // namespace

Simulation simulationOf(const Plan& plan, int point, int index, bool hasWarmup) {
    RunSettings settings = plan.settingsFor(point, index);
    settings.pausesAfterStart = true;
    settings.warmup = hasWarmup ? settings.warmup : 0;
    settings.warmupCount = hasWarmup ? settings.warmupCount : 0;
    return Simulation(plan.translation().program, std::move(settings));
}

QString runToEnd(Simulation& simulation, const Plan& plan, const std::atomic<bool>& isCancelled,
                 const RunWatcher& look, Warnings* warnings) {
    ReplicationHost host(plan, isCancelled, warnings);
    std::vector<std::string> commands;
    for (const QString& command : plan.experiment().commands)
        commands.push_back(command.toStdString());
    std::size_t sent = 0;
    std::uint64_t slice = 1;
    std::uint64_t lastFinish = 0;
    while (!isCancelled) {
        const Outcome outcome = simulation.run(host, slice);
        const std::uint64_t finish = simulation.state().order.finishedAt;
        slice = look(finish != 0 && std::exchange(lastFinish, finish) != finish);
        if (outcome == Outcome::Failed)
            return placedText(diagnosticOf(*simulation.error()), plan.translation().parsed);
        if (outcome == Outcome::Halted) {
            return causeOf(say("experiment", "STOP, STEP or HALT halted the run at time %1, before its end.")
                               .arg(simulation.clock()));
        }
        if (outcome == Outcome::Idle || outcome == Outcome::Exited) {
            // An experiment's commands are performed even after the model's EXIT.
            const auto diagnostics = sendLaterCommand(simulation, host, Outcome::Idle, commands, sent);
            if (!diagnostics)
                break;
            if (const Diagnostic* error = firstErrorOf(*diagnostics))
                return causeOf(error->message);
            slice = look(false);
        }
    }
    return {};
}

namespace {

std::optional<Replication> replicateOnce(const Plan& plan, int point, int index,
                                         const std::atomic<bool>& isCancelled, bool& lackedMemory) {
    Replication replication{.point = point, .index = index};
    try {
        Simulation simulation = simulationOf(plan, point, index);
        Measurer measurer(plan, simulation, replication);
        replication.failure = runToEnd(
            simulation, plan, isCancelled,
            [&](bool hasFinishedStart) { return measurer.look(hasFinishedStart); }, &replication.warnings);
        if (isCancelled)
            return {};
        lackedMemory =
            simulation.error() && std::string_view(simulation.error()->message.code) == "out-of-memory";
        measurer.finish();
    } catch (const std::bad_alloc&) {
        lackedMemory = true;
        replication.failure = causeOf(say("experiment", "There was not enough memory."));
    }
    if (replication.hasFailed())
        replication.values.clear();
    return replication;
}

} // namespace

std::optional<Replication> replicate(const Plan& plan, int point, int index,
                                     const std::atomic<bool>& isCancelled) {
    // Whether the memory lasts depends on the other threads, and a result must not. So a run that lacked
    // memory is made again while no other is under way.
    static std::shared_mutex memory;
    bool lackedMemory = false;
    {
        const std::shared_lock besideOthers(memory);
        std::optional<Replication> replication = replicateOnce(plan, point, index, isCancelled, lackedMemory);
        if (!lackedMemory)
            return replication;
    }
    const std::unique_lock alone(memory);
    return replicateOnce(plan, point, index, isCancelled, lackedMemory);
}

} // namespace gpss
