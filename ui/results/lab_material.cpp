#include "ui/results/lab_material.h"

#include "engine/debug/debugger.h"
#include "ui/model/model.h"
#include "ui/results/report_charts.h"
#include "ui/results/run_charts.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <algorithm>
#include <utility>

namespace gpss::ui {
namespace {

/// A phase may never end, so the run is given a few seconds in all.
class ImpatientHost : public ModelHost {
public:
    using ModelHost::ModelHost;

    bool wantsInterrupt() override { return deadline_.hasExpired(); }

private:
    QDeadlineTimer deadline_{std::chrono::seconds(5)};
};

bool beginsWith(const std::vector<SentCommand>& all, const std::vector<SentCommand>& first) {
    const auto isSame = [](const SentCommand& a, const SentCommand& b) {
        return a.clock == b.clock && a.text == b.text;
    };
    return std::ranges::mismatch(first, all, isSame).in1 == first.end();
}

/// The reports of the run that made `chosen`. If the user went back and typed another command, the reports of
/// the history that was discarded are left out.
std::vector<const KeptRun*> reportsAround(const RunLog& log, const KeptRun& chosen) {
    std::vector<const KeptRun*> reports;
    for (int index = 0; index < log.reportCount(); ++index) {
        const KeptRun* run = log.reportAt(index);
        const bool belongs = run->number <= chosen.number
                                 ? beginsWith(chosen.commands, run->commands)
                                 : !reports.empty() && beginsWith(run->commands, reports.back()->commands);
        if (run->runNumber == chosen.runNumber && belongs)
            reports.push_back(run);
    }
    return reports;
}

/// The commands and the warnings between the printed lines are kept, since they explain those lines.
QStringList printedInLatestRun(const RunLog& log) {
    const std::size_t ofRun = log.linesSoFar() - log.firstLineOfRun();
    const std::size_t kept = std::min(ofRun, log.journal().size());
    const auto first = log.journal().end() - static_cast<std::ptrdiff_t>(kept);
    QStringList lines;
    if (std::ranges::count(first, log.journal().end(), JournalLine::Type::Output, &JournalLine::type) == 0)
        return lines;
    if (kept < ofRun)
        lines << QCoreApplication::translate("LabMaterial", "Earlier lines that are left out here: %1")
                     .arg(ofRun - kept);
    std::ranges::transform(first, log.journal().end(), std::back_inserter(lines), &JournalLine::text);
    return lines;
}

/// The chart as the Charts panel shows it.
ChartData arranged(ChartData chart, const QString& expression, const RunLog& log, const QString& runName) {
    const ChartChoices& choices = log.chartChoices();
    const ChartOverlay overlay = choices.overlays.value(expression.isEmpty() ? chart.title : expression);
    return withSetup(withOtherRuns(std::move(chart), expression, overlay, log, runName), choices.setups);
}

std::vector<ChartData> arrangedCharts(const Report& report, const RunLog& log, const QString& runName) {
    std::vector<ChartData> charts = chartsOf(report);
    for (ChartData& chart : charts)
        chart = arranged(std::move(chart), {}, log, runName);
    return charts;
}

std::vector<ChartData> arrangedPlots(const std::vector<SampledSeries>& sampled, const RunLog& log,
                                     const QString& runName) {
    const std::vector<TimeSeries> all = timeSeriesOf(sampled);
    std::vector<ChartData> plots;
    for (const TimeSeries& series : all) {
        const ChartOverlay overlay = log.chartChoices().overlays.value(series.expression);
        if (!series.points.isEmpty())
            plots.push_back(
                arranged(plotOf(series.expression, overlay, all), series.expression, log, runName));
    }
    return plots;
}

} // namespace

std::vector<PhaseRow> firstPhaseRows(const RunRequest& request, const std::vector<SentCommand>& typed,
                                     int count) {
    constexpr std::size_t kMostListedOfChain = 12;
    ModelOptions reading = request.options;
    reading.keepsFilesInMemory = true;
    ImpatientHost host(request.modelPath, reading);
    DebuggerOptions options{.settings = request.settings, .host = &host, .chainLimit = kMostListedOfChain};
    for (const QString& command : request.commands)
        options.commands.push_back(command.toStdString());
    // A model with no START waits for the commands that are typed first.
    auto later = typed.begin();
    for (bool isStarted = Simulation(request.program, request.settings).startsItself();
         !isStarted && later != typed.end(); ++later) {
        options.commands.push_back(later->text.toStdString());
        isStarted = later->text.contains("START", Qt::CaseInsensitive);
    }
    Debugger debugger(request.program, std::move(options));
    for (int row = 1; row < count && !host.wantsInterrupt(); ++row) {
        if (debugger.step(StepSize::Phase) != Stop::Reached)
            break;
    }
    std::vector<PhaseRow> rows = debugger.phaseRows();
    rows.erase(std::ranges::find_if(rows,
                                    [&](const PhaseRow& row) {
                                        return !row.isComplete || std::cmp_greater(row.number, count) ||
                                               (later != typed.end() && row.clock >= later->clock);
                                    }),
               rows.end());
    return rows;
}

LabMaterial labMaterialOf(Model& model, const Translation& translation, const KeptRun* run,
                          const LabChoices& choices) {
    const RunLog& log = model.log();
    const Frame& frame = *model.session().frame();
    LabMaterial material{translation.parsed};
    if (!model.file().path().isEmpty() || material.model.files.front().path.isEmpty())
        material.model.files.front().path = model.title();
    if (!choices.needsRun())
        return material;

    const KeptRun* last = run;
    if (run != nullptr) {
        for (const KeptRun* each : choices.hasEveryReport ? reportsAround(log, *run) : std::vector{run}) {
            material.results.push_back({&each->report, arrangedCharts(each->report, log, each->name())});
            last = each;
        }
    }
    material.commands = last != nullptr ? last->commands : frame.commands;
    const QString replication = last != nullptr ? last->replication : model.replication();
    if (!replication.isEmpty())
        material.remark = RunLog::replicationRemark(replication);

    // What the session holds goes only with a report of the run as it stands.
    const bool isPresent = last == nullptr || (last->runNumber == model.runNumber() &&
                                               last->commands.size() == frame.commands.size());
    const bool isAtEnd = isPresent && (last == nullptr || frame.clock == last->report.endTime);
    if (isAtEnd)
        material.network = frame.network;
    const QString name =
        last != nullptr ? last->name() : QCoreApplication::translate("LabMaterial", "This run");
    if (last == nullptr && frame.report)
        material.plots = arrangedCharts(*frame.report, log, name);
    std::ranges::move(arrangedPlots(isAtEnd ? frame.series : log.plotsOf(*last), log, name),
                      std::back_inserter(material.plots));
    if (last == nullptr || last->runNumber == log.runOfJournal())
        material.printed = printedInLatestRun(log);
    // A replication has values and seeds of its own, which the model's text would not repeat.
    if (choices.includes(LabSection::PhaseTable) && replication.isEmpty()) {
        material.phaseRows =
            firstPhaseRows({translation.program, model.file().path(), model.text().readingOptions()},
                           material.commands, choices.phaseRows);
    }
    return material;
}

} // namespace gpss::ui
