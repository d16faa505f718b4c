#pragma once

// What the subcommands of `gpss` share.

#include "app/cli/held_signals.h"
#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace gpss::cli {

enum class ExitStatus : std::uint8_t { Done = 0, NotTranslated = 1, Usage = 2, Stopped = 3, Differs = 4 };

/// The arguments of every subcommand that reads a model.
struct ModelArguments {
    std::string path;
    ModelOptions options;
    std::vector<std::string> commands; ///< `-c`
    QStringList givenValues;           ///< `run --set`
    RunSettings settings;              ///< `--max-blocks` and the other limits
    bool isReplicated = false;         ///< Replications have seeds of their own, whatever the model's are.
    bool hasFactors = false;           ///< The written values are replaced, so their mistakes do not matter.
};

struct LoadedModel {
    Translation translation;
    ExitStatus status = ExitStatus::Done; ///< anything else: the cause has been printed
};

/// Reads and translates, and prints the errors, warnings and notes.
LoadedModel loadModel(const ModelArguments& arguments);

void printOutput(const QString& text); ///< to standard output, as UTF-8, adding nothing
void printError(const QString& line);  ///< to standard error, with a line feed
void printDiagnostic(const Diagnostic& diagnostic, const std::vector<SourceFile>& files);
/// Whether standard output can take no more, so that going on is of no use. The cause has been printed.
bool hasOutputFailed();
/// Flushes the output, and turns `status` into a failure if some output or a model's file was lost.
ExitStatus finishOutput(ExitStatus status);

/// A run returns this often, so that its host can save data files and answer Ctrl+C.
inline constexpr std::uint64_t kTicksBetweenLooks = 1U << 13U;

/// Prints the journal to standard output, or to standard error where that holds data, and the warnings.
class TerminalHost : public ModelHost {
public:
    TerminalHost(const ModelArguments& arguments, const Translation& translation, bool journalIsOutput);

    void print(const std::string& line) override;
    void warn(const Diagnostic& diagnostic) override;
    /// Ctrl+C waits until the data files are on the disk.
    void pollData() override;
    void flushData() override;

    /// Prints an error stop, or sends the next `-c` to a simulation that has come to rest. Gives the status
    /// to exit with if the run is over.
    std::optional<ExitStatus> respondTo(Outcome outcome, Simulation& simulation);
    /// Prints a note if the simulation has made no step.
    void noteIfNeverStarted(const Simulation& simulation) const;

private:
    std::vector<std::string> commands_;
    std::size_t commandsSent_ = 0;
    const Translation& translation_;
    bool journalIsOutput_;
    HeldSignals signals_;
};

/// One line on standard error that is rewritten, if that is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(const QString& text);
    void clear();

private:
    qsizetype width_ = 0;
};

} // namespace gpss::cli
