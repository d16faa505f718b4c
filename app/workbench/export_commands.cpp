#include "app/workbench/export_commands.h"

#include "engine/analysis/model_analysis.h"
#include "engine/debug/debugger.h"
#include "engine/debug/network_tracker.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/sweep.h"
#include "engine/source/file_output.h"
#include "engine/source/message_text.h"
#include "engine/source/standard_output.h"
#include "ui/diagram/diagram_export.h"
#include "ui/experiment/experiment_section.h"
#include "ui/model/run_log.h"
#include "ui/results/lab_files.h"
#include "ui/results/lab_material.h"
#include "ui/results/report_charts.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <deque>
#include <utility>

namespace gpss::ui {
namespace {

struct ExportWords {
    Q_DECLARE_TR_FUNCTIONS(ExportCommands)
};

ExitStatus refuse(const Message& message) {
    return fail(WrongUsage, (causeOf(message) + '\n' + adviceOf(message)).trimmed());
}

/// Prints the errors. Throws SourceError.
std::shared_ptr<const Translation> translated(const QString& path, const ModelOptions& options) {
    auto translation =
        std::make_shared<const Translation>(translateModel(readSource(path, options.encoding), options));
    for (const Diagnostic& diagnostic : translation->diagnostics) {
        if (diagnostic.severity == Severity::Error)
            fail(NotTranslated, formatDiagnostic(diagnostic, translation->parsed.files));
    }
    return translation;
}

/// A run to the model's end, which keeps as much of its output as the window does.
class UnattendedRun : public ModelHost {
public:
    UnattendedRun(const RunRequest& request, const ParsedModel& model)
        : ModelHost(request.modelPath, request.options), request_(request), model_(model) {}

    /// The material points into this object.
    ExitStatus fill(LabMaterial& material, const LabChoices& choices) {
        DebuggerOptions options{.host = this, .recordsRecentPastItself = false};
        for (const QString& command : request_.commands)
            options.commands.push_back(command.toStdString());
        options.reportMade = [this](Report report) {
            const QString name = QFileInfo(request_.modelPath).completeBaseName();
            report.title = name.toStdString() + ".1." + std::to_string(reports_.size() + 1);
            reports_.push_back(std::move(report));
        };
        Debugger debugger(request_.program, std::move(options));
        if (choices.includes(LabSection::Network))
            debugger.followNetwork(std::make_shared<const Network>(networkOf(ModelAnalysis(model_))));
        const Stop stop = debugger.run();
        if (stop == Stop::Failed)
            return fail(Stopped,
                        formatDiagnostic(diagnosticOf(*debugger.simulation().error()), model_.files));
        if (stop == Stop::NeedsStart)
            fail(Done,
                 ExportWords::tr(
                     "The model has no START, so the lab report has no results.\nAdd START to the model."));
        for (const Report& report : reports_) {
            if (choices.hasEveryReport || &report == &reports_.back())
                material.results.push_back({&report, chartsOf(report)});
        }
        if (auto state = stop == Stop::NeedsStart ? std::nullopt : networkStateOf(debugger.simulation()))
            material.network = std::make_shared<const NetworkState>(*std::move(state));
        if (dropped_ > 0)
            material.printed << ExportWords::tr("Earlier lines that are left out here: %1").arg(dropped_);
        material.printed += printed_;
        if (choices.includes(LabSection::PhaseTable))
            material.phaseRows = firstPhaseRows(request_, {}, choices.phaseRows);
        return Done;
    }

    void print(const std::string& line) override {
        printed_ << QString::fromStdString(line);
        if (std::cmp_greater(printed_.size(), RunLog::kMostJournalLines)) {
            printed_.removeFirst();
            ++dropped_;
        }
    }

    void warn(const Diagnostic& diagnostic) override {
        fail(Done, formatDiagnostic(diagnostic, model_.files));
    }

private:
    RunRequest request_;
    const ParsedModel& model_;
    std::deque<Report> reports_;
    QStringList printed_;
    qint64 dropped_ = 0;
};

/// Throws SourceError and ExperimentError.
ExitStatus runAndWrite(const ExportRequest& request, const LabChoices& choices) {
    const bool isExperiment = isExperimentFile(request.source);
    Experiment experiment =
        isExperiment ? readExperiment(request.source) : Experiment{.model = request.source};
    ModelOptions options = request.options;
    experiment.dialect = options.dialect = options.dialect ? options.dialect : experiment.dialect;
    options.scheduler = experiment.scheduler;
    options.modernGenerator = experiment.modernGenerator;
    const std::shared_ptr<const Translation> translation = translated(experiment.model, options);
    if (!translation->program)
        return NotTranslated;
    const auto plan = isExperiment ? std::make_shared<const Plan>(experiment, translation, options) : nullptr;

    LabMaterial material{translation->parsed};
    options.keepsFilesInMemory = true;
    UnattendedRun run({translation->program, experiment.model, options, {}, experiment.commands},
                      translation->parsed);
    ExitStatus status = choices.needsRun() ? run.fill(material, choices) : Done;
    // The factors may replace the very value that stopped the model's own run.
    if (status != Done && !plan)
        return status;
    if (plan) {
        Sweep sweep(plan);
        sweep.run();
        material.experiment = experimentSectionOf(*plan, sweep.results(), {});
        for (const QString& note : failureNotes(sweep.results()))
            status = fail(Stopped, note);
    }
    LabChoices shown = choices;
    for (LabChoices::Section& section : shown.sections)
        section.isIncluded = section.isIncluded || section.section == LabSection::Experiment;
    const QString problem = saveLabReport(labDocumentOf(material, shown), request.target);
    return problem.isEmpty() ? status : fail(WrongUsage, problem);
}

} // namespace

ExitStatus fail(ExitStatus status, const QString& text) {
    writeStandardError(text + '\n');
    return status;
}

ExitStatus writePicture(const ExportRequest& request,
                        const std::function<QString(const ParsedModel&, const QString&)>& exportPicture) {
    if (!isDiagramFileName(request.target))
        return fail(WrongUsage, ExportWords::tr("The name of the diagram must end in .svg, .png or .pdf: %1")
                                    .arg(request.target));
    try {
        const std::shared_ptr<const Translation> translation = translated(request.source, request.options);
        if (!translation->program)
            return NotTranslated;
        const QString problem = exportPicture(translation->parsed, request.target);
        return problem.isEmpty() ? Done : fail(WrongUsage, problem);
    } catch (const SourceError& error) {
        return refuse(error.message);
    }
}

ExitStatus writeLabReport(const ExportRequest& request, const LabChoices& choices) {
    // The run may be long, so what can be seen to be wrong with the file is told first.
    if (const QString problem = problemOfLabFileName(request.target); !problem.isEmpty())
        return fail(WrongUsage, problem);
    if (const std::optional<Message> problem = whyNotWritable(request.target))
        return refuse(*problem);
    try {
        return runAndWrite(request, choices);
    } catch (const SourceError& error) {
        return refuse(error.message);
    } catch (const ExperimentError& error) {
        return fail(WrongUsage, error.text());
    }
}

} // namespace gpss::ui
