#include "app/cli/sweep_command.h"

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/point_checks.h"
#include "engine/experiment/points_file.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/shards.h"
#include "engine/experiment/warmup.h"
#include "engine/experiment/worker_pool.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <csignal>
#include <future>

namespace gpss::cli {
namespace {

std::atomic<bool> isSweepInterrupted = false;

QStringList qtStrings(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << QString::fromStdString(text);
    return list;
}

void takeGoal(const SweepArguments& arguments, std::optional<Objective>& goal) {
    if (const std::optional<std::string>& aim =
            arguments.maximised ? arguments.maximised : arguments.minimised) {
        goal = goal.value_or(Objective());
        goal->expression = QString::fromStdString(*aim).trimmed();
        goal->isMaximum = arguments.maximised.has_value();
    }
    if (!goal) {
        if (arguments.budget || !arguments.limits.empty()) {
            throw ExperimentError{
                say("experiment",
                    "--subject-to and --budget belong to a search.\nAdd --minimise or --maximise.")};
        }
        return;
    }
    if (arguments.shard) {
        throw ExperimentError{say("experiment",
                                  "A search chooses each run by the earlier ones, so it cannot be cut "
                                  "into shards.\nRemove --shard; the search uses all cores.")};
    }
    goal->budget = arguments.budget.value_or(goal->budget);
    if (!arguments.limits.empty())
        goal->limits.clear();
    for (const QString& limit : qtStrings(arguments.limits))
        goal->limits.push_back(parseLimit(limit));
}

void takeDesign(const SweepArguments& arguments, Experiment& experiment) {
    if (arguments.design)
        experiment.design = parseDesign(QString::fromStdString(*arguments.design));
    if (arguments.pointsPath) {
        const ListedPoints points =
            readPoints(QString::fromStdString(*arguments.pointsPath), arguments.model.options.encoding);
        usePoints(experiment, points);
        for (const QString& note : points.notes)
            printError(note);
    }
}

Experiment experimentOf(const SweepArguments& arguments) {
    const QString path = QString::fromStdString(arguments.model.path);
    Experiment experiment = isExperimentFile(path) ? readExperiment(path) : Experiment{.model = path};
    takeGoal(arguments, experiment.goal);
    takeDesign(arguments, experiment);
    const auto saved = std::ssize(experiment.factors);
    for (const QString& text : qtStrings(arguments.factors)) {
        Factor factor = parseFactor(text);
        const auto end = experiment.factors.begin() + saved;
        const auto same = std::find_if(experiment.factors.begin(), end, [&](const Factor& other) {
            return other.name.compare(factor.name, Qt::CaseInsensitive) == 0;
        });
        if (same == end)
            experiment.factors.push_back(std::move(factor));
        else
            *same = std::move(factor);
    }
    if (!arguments.measures.empty())
        experiment.measures = qtStrings(arguments.measures);
    if (!arguments.model.commands.empty())
        experiment.commands = qtStrings(arguments.model.commands);
    if (arguments.model.options.dialect)
        experiment.dialect = arguments.model.options.dialect;
    if (arguments.model.options.scheduler)
        experiment.scheduler = arguments.model.options.scheduler;
    if (arguments.model.options.modernGenerator)
        experiment.modernGenerator = arguments.model.options.modernGenerator;
    experiment.replications = arguments.replications.value_or(experiment.replications);
    experiment.precision = arguments.precision.value_or(experiment.precision);
    experiment.maxReplications = arguments.maxReplications.value_or(experiment.maxReplications);
    experiment.confidence = arguments.confidence.value_or(experiment.confidence);
    if (arguments.warmup || arguments.warmupCount) {
        experiment.warmup = arguments.warmup.value_or(0);
        experiment.warmupCount = arguments.warmupCount.value_or(0);
    }
    experiment.seed = arguments.seed.value_or(experiment.seed);
    experiment.check();
    return experiment;
}

/// The first Ctrl+C stops the sweep and keeps the finished replications; a second Ctrl+C ends the program.
/// SIGTERM, which a cluster sends at its time limit, is treated like Ctrl+C.
void runWithProgress(Sweep& sweep) {
    for (const int interruption : {SIGINT, SIGTERM}) {
        std::signal(interruption, [](int received) {
            isSweepInterrupted = true;
            std::signal(received, SIG_DFL);
        });
    }
    ProgressLine line;
    std::packaged_task<void()> task([&] { sweep.run(); });
    WorkerPool worker(1);
    std::future<void> work = task.get_future();
    worker.start([&task] { task(); });
    while (work.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        if (isSweepInterrupted)
            sweep.cancel();
        line.show(progressText(sweep.progress()));
    }
    work.get();
}

ExitStatus printWelch(const Plan& plan, int jobs) {
    const Experiment& experiment = plan.experiment();
    const QString quantity = momentaryQuantity(plan, experiment.measures.value(0));
    const int point = experiment.pointCount() - 1;
    const std::optional<WarmupStudy> study = studyWarmup(plan, point, quantity, isSweepInterrupted, jobs);
    printOutput(warmupCsv(*study));
    printError((experiment.factors.empty() ? QString() : experiment.labelOf(point) + ": ") +
               warmupText(*study));
    return study->failure.isEmpty() ? ExitStatus::Done : ExitStatus::Stopped;
}

ExitStatus runExperiment(const SweepArguments& arguments) {
    const Experiment experiment = experimentOf(arguments);
    const Shard shard = arguments.shard ? parseShard(QString::fromStdString(*arguments.shard)) : Shard{};

    ModelArguments model = arguments.model;
    model.path = experiment.model.toStdString();
    model.options.dialect = experiment.dialect;
    model.options.scheduler = experiment.scheduler;
    model.options.modernGenerator = experiment.modernGenerator;
    model.hasFactors = !experiment.factors.empty();
    LoadedModel loaded = loadModel(model);
    if (loaded.status != ExitStatus::Done)
        return loaded.status;
    const auto plan = std::make_shared<const Plan>(
        experiment, std::make_shared<const Translation>(std::move(loaded.translation)), model.options,
        model.settings);
    checkQuestions(arguments.questions, experiment);
    // A search is meant to include overloaded points, which simply lose.
    if (model.hasFactors && !experiment.goal)
        for (const Diagnostic& mistake : mistakesAtPoints(*plan))
            printDiagnostic(mistake, plan->translation().parsed.files);
    if (!arguments.savePath.empty()) {
        const QString path = QString::fromStdString(arguments.savePath);
        if (!isExperimentFile(path)) {
            throw ExperimentError{
                say("experiment", "The name of an experiment's file ends in .json, as in %1.")
                    .arg(experimentFileFor(experiment.model))};
        }
        writeExperiment(path, experiment);
        return ExitStatus::Done;
    }
    if (arguments.wantsWelch)
        return printWelch(*plan, arguments.jobs);

    Sweep sweep(plan, arguments.jobs, shard);
    runWithProgress(sweep);
    const Results& results = sweep.results();
    // A search for precision that is cancelled between two rounds has not planned the runs that it lacks.
    const int unfinished = sweep.isCancelled() ? std::max(1, sweep.progress().total - results.count()) : 0;
    ExitStatus status = results.failureCount() > 0 ? ExitStatus::Stopped : ExitStatus::Done;
    if (arguments.shard) {
        printOutput(shardText(*plan, shard, results, unfinished));
        for (const QString& note : results.notes() + failureNotes(results))
            printError(note);
    } else {
        status = printAnswers(arguments.questions, results);
    }
    if (unfinished > 0) {
        printError(causeOf(say("experiment", "Interrupted. Replications finished: %1 of %2.")
                               .arg(results.count())
                               .arg(sweep.progress().total)));
    }
    return unfinished > 0 ? ExitStatus::Stopped : status;
}

} // namespace

ExitStatus sweepCommand(const SweepArguments& arguments) {
    try {
        return runExperiment(arguments);
    } catch (const ExperimentError& error) {
        printError("gpss: " + severityName(Severity::Error) + ": " + error.text());
        return ExitStatus::Usage;
    }
}

} // namespace gpss::cli
