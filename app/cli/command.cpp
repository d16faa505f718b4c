#include "app/cli/command.h"

#include "engine/analysis/mistakes.h"
#include "engine/driver/later_commands.h"
#include "engine/driver/model_checks.h"
#include "engine/experiment/experiment.h"
#include "engine/experiment/given_values.h"
#include "engine/source/message_text.h"
#include "engine/source/standard_output.h"

#include <atomic>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gpss::cli {
namespace {

std::atomic<bool> isOutputBroken = false;
std::atomic<bool> isDataFileLost = false;

void noteOutput(const std::optional<Message>& problem) {
    if (problem && !isOutputBroken.exchange(true))
        writeStandardError(formatDiagnostic({Severity::Error, {}, *problem}, {}) + u'\n');
}

} // namespace

LoadedModel loadModel(const ModelArguments& arguments) {
    const QString path = QString::fromStdString(arguments.path);
    LoadedModel model;
    try {
        model.translation = translateModel(readSource(path, arguments.options.encoding), arguments.options);
        if (!arguments.givenValues.isEmpty() && !hasErrors(model.translation.parsed.diagnostics)) {
            QStringList commands;
            for (const std::string& command : arguments.commands)
                commands << QString::fromStdString(command);
            model.translation = withGivenValues(model.translation.parsed, arguments.givenValues, commands);
        }
    } catch (const ExperimentError& error) {
        printDiagnostic({Severity::Error, {}, error.message}, {{path}});
        model.status = ExitStatus::Usage;
        return model;
    } catch (const SourceError& error) {
        printDiagnostic({Severity::Error, {}, error.message}, {{path}});
        model.status = ExitStatus::Usage;
        return model;
    }
    const Translation& translation = model.translation;
    const std::vector<Diagnostic> replaced = arguments.hasFactors && translation.program
                                                 ? findMistakenValues(translation.parsed)
                                                 : std::vector<Diagnostic>();
    for (const Diagnostic& diagnostic : diagnosticsOf(translation, arguments.options)) {
        const bool isReplaced = std::ranges::any_of(replaced, [&](const Diagnostic& each) {
            return each.span == diagnostic.span &&
                   std::string_view(each.message.code) == diagnostic.message.code;
        });
        if (!isReplaced && (!arguments.isReplicated || diagnostic.message.code != kRelatedStreamsCode))
            printDiagnostic(diagnostic, translation.parsed.files);
    }
    if (!translation.program)
        model.status = ExitStatus::NotTranslated;
    return model;
}

void printOutput(const QString& text) {
    if (!isOutputBroken)
        noteOutput(writeStandardOutput(text));
}

bool hasOutputFailed() {
    return isOutputBroken;
}

ExitStatus finishOutput(ExitStatus status) {
    noteOutput(flushStandardOutput());
    return status == ExitStatus::Done && (isOutputBroken || isDataFileLost) ? ExitStatus::Usage : status;
}

void printError(const QString& line) {
    noteOutput(flushStandardOutput()); // This keeps the lines in order when both streams go to one place.
    writeStandardError(line + u'\n');
}

void printDiagnostic(const Diagnostic& diagnostic, const std::vector<SourceFile>& files) {
    printError(formatDiagnostic(diagnostic, files));
}

TerminalHost::TerminalHost(const ModelArguments& arguments, const Translation& translation,
                           bool journalIsOutput)
    : ModelHost(QString::fromStdString(arguments.path), arguments.options), commands_(arguments.commands),
      translation_(translation), journalIsOutput_(journalIsOutput) {}

void TerminalHost::noteIfNeverStarted(const Simulation& simulation) const {
    if (simulation.phasesBegun() != 0)
        return;
    const Message message =
        say("no-start", "nothing has run, because the model has no START\nAdd START to the model, or "
                        "give it on the command line: -c \"START 1\".");
    printDiagnostic({Severity::Note, {}, message}, translation_.parsed.files);
}

std::optional<ExitStatus> TerminalHost::respondTo(Outcome outcome, Simulation& simulation) {
    if (outcome == Outcome::Failed) {
        printDiagnostic(diagnosticOf(*simulation.error()), translation_.parsed.files);
        return ExitStatus::Stopped;
    }
    if (outcome != Outcome::Idle && outcome != Outcome::Exited && outcome != Outcome::Halted)
        return std::nullopt;
    const auto diagnostics = sendLaterCommand(simulation, *this, outcome, commands_, commandsSent_);
    if (!diagnostics)
        return ExitStatus::Done;
    for (const Diagnostic& diagnostic : *diagnostics)
        printDiagnostic(diagnostic, lastFiles());
    return hasErrors(*diagnostics) ? std::optional(ExitStatus::NotTranslated) : std::nullopt;
}

void TerminalHost::print(const std::string& line) {
    if (journalIsOutput_)
        printOutput(QString::fromStdString(line + '\n'));
    else
        printError(QString::fromStdString(line));
}

void TerminalHost::warn(const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Error)
        isDataFileLost = true;
    printDiagnostic(diagnostic, translation_.parsed.files);
}

void TerminalHost::pollData() {
    if (HeldSignals::hasRequest())
        flushData();
    ModelHost::pollData();
    if (dataStore().holdsBack())
        signals_.hold();
    else
        signals_.release();
}

void TerminalHost::flushData() {
    ModelHost::flushData();
    signals_.release();
}

void ProgressLine::show(const QString& text) {
    if (isatty(fileno(stderr)) == 0)
        return;
    writeStandardError(u'\r' + text.leftJustified(width_));
    width_ = text.size();
}

void ProgressLine::clear() {
    if (width_ != 0)
        writeStandardError(u'\r' + QString(std::exchange(width_, 0), u' ') + u'\r');
}

} // namespace gpss::cli
