// The command line of `gpss`.

#include "app/cli/convert_command.h"
#include "app/cli/fmt_command.h"
#include "app/cli/merge_command.h"
#include "app/cli/network_command.h"
#include "app/cli/run_command.h"
#include "app/cli/sweep_command.h"
#include "app/cli/trace_command.h"
#include "engine/source/message_text.h"
#include "engine/source/standard_output.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QRegularExpression>

#include <clocale>
#include <sstream>

namespace gpss::cli {
namespace {

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine() : app_(text(tr("Runs, traces, checks and formats GPSS models.")), "gpss") {
        app_.set_version_flag("--version", "gpss " GPSS_VERSION);
        app_.allow_windows_style_options(false); // On Windows, /models/bank.gps would be read as an option.
        app_.require_subcommand(1);
        addRun();
        addTrace();
        addNetwork();
        addCheck();
        addFormat();
        addConvert();
        addSweep();
        addMerge();
        readNumbersAsDecimal();
    }

    int execute(int argumentCount, char** arguments) {
        try {
            app_.parse(argumentCount, arguments);
        } catch (const CLI::ParseError& error) {
            std::ostringstream help;
            std::ostringstream complaint;
            status_ = app_.exit(error, help, complaint) == 0 ? ExitStatus::Done : ExitStatus::Usage;
            writeStandardError(QString::fromStdString(complaint.str()));
            printOutput(QString::fromStdString(help.str()));
        } catch (const std::bad_alloc&) {
            printError(tr("The computer has no more memory, so the command has stopped."));
            status_ = ExitStatus::Stopped;
        }
        return static_cast<int>(finishOutput(status_));
    }

private:
    static std::string text(const QString& translated) { return translated.toStdString(); }

    /// CLI11 reads numbers as C does, where 010 is eight and 0x10 is sixteen.
    void readNumbersAsDecimal() {
        const auto toDecimal = [](std::string& value) {
            static const QRegularExpression kDecimal(R"(^([-+]?)0*((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)$)");
            const QString typed = QString::fromStdString(value);
            const QRegularExpressionMatch match = kDecimal.match(typed.trimmed());
            if (!match.hasMatch())
                return text(tr("%1 is not a number. Write it as in 10 or 99.5.").arg(typed));
            value = text(match.captured(1) + match.captured(2));
            return std::string();
        };
        for (CLI::App* command : app_.get_subcommands({})) {
            for (CLI::Option* option : command->get_options()) {
                const std::string type = option->get_type_name();
                if (type.starts_with("INT") || type.starts_with("UINT") || type.starts_with("FLOAT"))
                    option->transform(CLI::Validator(toDecimal, ""));
            }
        }
    }

    /// An option that takes one of a few words.
    template <class Choice, class Target>
    static void addChoice(CLI::App& command, const char* flag, Target& target,
                          const std::vector<std::pair<std::string, Choice>>& choices, const QString& help) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const auto& [word, choice] : choices)
            words.push_back(word);
        const auto choose = [&target, choices](const std::string& word) {
            target = std::ranges::find(choices, word, &std::pair<std::string, Choice>::first)->second;
        };
        command.add_option_function<std::string>(flag, choose, text(help))->check(CLI::IsMember(words));
    }

    static void addReading(CLI::App& command, ModelOptions& options) {
        std::vector<std::pair<std::string, Dialect>> dialects;
        dialects.reserve(kDialects.size());
        for (const Dialect dialect : kDialects)
            dialects.emplace_back(rulesOf(dialect).name, dialect);
        addChoice(command, "--dialect", options.dialect, dialects,
                  tr("The dialect, instead of the one that the model suggests"));
        command.add_option_function<std::string>(
            "--encoding",
            [&options](const std::string& name) { options.encoding = QString::fromStdString(name); },
            text(tr("The encoding of plain text with no byte order mark, such as windows-1251")));
        const auto allow = [&options](const std::vector<std::string>& folders) {
            for (const std::string& folder : folders)
                options.allowedFolders.append(QString::fromStdString(folder));
        };
        command
            .add_option_function<std::vector<std::string>>(
                "--allow-files", allow, text(tr("Let the model use the files under this folder too")))
            ->allow_extra_args(false)
            ->check(CLI::ExistingDirectory);
    }

    static void addRunning(CLI::App& command, ModelArguments& model) {
        command.add_option("MODEL", model.path, text(tr("The model's file")))->required();
        addReading(command, model.options);
        addChoice<Scheduler>(command, "--scheduler", model.options.scheduler,
                             {{"chains", Scheduler::Chains}, {"scan", Scheduler::Textbook}},
                             tr("The scheduler, instead of the dialect's"));
        addChoice<bool>(command, "--generator", model.options.modernGenerator,
                        {{"world", false}, {"modern", true}},
                        tr("The random number generator; world keeps GPSS World's own seeds"));
        command
            .add_option("-c,--command", model.commands,
                        text(tr("A command to perform after the model's own")))
            ->allow_extra_args(false);
        command
            .add_option("--max-blocks", model.settings.entryLimit,
                        text(tr("Stop abnormally after this many block entries")))
            ->check(CLI::PositiveNumber);
        command
            .add_option("--max-transactions", model.settings.transactionLimit,
                        text(tr("The limit on live transactions")))
            ->check(CLI::PositiveNumber);
        command
            .add_option(
                "--max-standstill", model.settings.stallLimit,
                text(tr(
                    "The limit on block entries at one instant; the limit on work is raised in proportion")))
            ->check(CLI::PositiveNumber);
    }

    CLI::App& addCommand(const char* name, const QString& help, std::function<ExitStatus()> action) {
        return *app_.add_subcommand(name, text(help))->callback([this, action = std::move(action)] {
            status_ = action();
        });
    }

    void addRun() {
        CLI::App& command =
            addCommand("run", tr("Run a model and print its reports"), [this] { return runCommand(run_); });
        addRunning(command, run_.model);
        using enum ReportFormat;
        addChoice<ReportFormat>(command, "--format", run_.format,
                                {{"text", Text}, {"json", Json}, {"csv", Csv}, {"html", Html}},
                                tr("The format of the output"));
        const auto give = [this](const std::vector<std::string>& settings) {
            for (const std::string& setting : settings)
                run_.model.givenValues << QString::fromStdString(setting);
        };
        command
            .add_option_function<std::vector<std::string>>(
                "--set", give, text(tr("Run as if this value were written in the model: NAME=VALUE")))
            ->allow_extra_args(false);
        command
            .add_option("--against", run_.against,
                        text(tr("Compare the run with this report of GPSS World, instead of printing it")))
            ->excludes("--format");
    }

    void addTrace() {
        CLI::App& command = addCommand("trace", tr("Print the chains after each phase"),
                                       [this] { return traceCommand(trace_); });
        addRunning(command, trace_.model);
        command.add_option("--rows", trace_.rows, text(tr("Stop after this many rows")))
            ->check(CLI::PositiveNumber);
        command.add_flag("--waiting", trace_.showsWaiting,
                         text(tr("Add a column of the other chains to the CSV")));
        using enum TableFormat;
        addChoice<TableFormat>(command, "--format", trace_.format,
                               {{"text", Text}, {"csv", Csv}, {"json", Json}, {"md", Markdown}},
                               tr("The format of the output"));
    }

    void addNetwork() {
        addRunning(addCommand("network", tr("Run a model, and print its queueing network as JSON"),
                              [this] { return networkCommand(network_); }),
                   network_);
    }

    void addCheck() {
        CLI::App& command = addCommand("check", tr("Translate models, and print errors and warnings"),
                                       [this] { return checkCommand(check_, checked_); });
        command.add_option("MODEL", checked_, text(tr("The file of a model, or of a lesson (.md)")))
            ->required();
        addReading(command, check_.options);
        command.add_flag("--strict", check_.options.isStrict,
                         text(tr("Also warn of all that GPSS World would refuse")));
    }

    void addFormat() {
        CLI::App& command = addCommand("fmt", tr("Print a model in aligned columns"),
                                       [this] { return formatCommand(format_); });
        command.add_option("MODEL", format_.path, text(tr("The model's file")))->required();
        addReading(command, format_.options);
        command.add_flag("--write", format_.write, text(tr("Replace the file instead of printing")));
    }

    void addConvert() {
        CLI::App& command = addCommand("convert", tr("Write a model as GPSS World's file, or as plain text"),
                                       [this] { return convertCommand(convert_); });
        command.add_option("MODEL", convert_.path, text(tr("The model's file")))->required();
        command.add_option("OUT", convert_.output, text(tr("The file to write")))->required();
        addReading(command, convert_.options);
        addChoice<FileKind>(command, "--to", convert_.kind,
                            {{"world", FileKind::Container}, {"text", FileKind::PlainText}},
                            tr("The kind of file to write"));
        command.get_option("--to")->required();
        command.add_option("--to-encoding", convert_.outputEncoding,
                           text(tr("The encoding of the plain text that is written; UTF-8 by default")));
    }

    /// Each of these, and of `others`, chooses what is printed, so at most one may be given.
    static void addQuestions(CLI::App& command, SweepQuestions& questions,
                             std::vector<CLI::Option*> others = {}) {
        others.push_back(command
                             .add_option("--compare", questions.compared,
                                         text(tr("Compare two points, replication by replication")))
                             ->expected(2));
        others.push_back(command.add_option(
            "--smallest-under", questions.limit,
            text(tr("Find the smallest value of the factor that keeps the measure under this limit"))));
        others.push_back(
            command.add_flag("--raw", questions.wantsReplications, text(tr("Print every replication"))));
        others.push_back(
            command.add_flag("--effects", questions.wantsEffects,
                             text(tr("Print the factors' effects and an analysis of variance"))));
        others.push_back(
            command.add_flag("--wide", questions.wantsWideTable,
                             text(tr("Print a row for each point and a column for each measure"))));
        for (CLI::Option* option : others)
            for (CLI::Option* other : others)
                if (option != other)
                    option->excludes(other);
    }

    void addGoalAndDesign(CLI::App& command) {
        CLI::Option* least =
            command.add_option("--minimise,--minimize", sweep_.minimised,
                               text(tr("Search for the point where this expression is least")));
        command
            .add_option("--maximise,--maximize", sweep_.maximised,
                        text(tr("Search for the point where this expression is greatest")))
            ->excludes(least);
        command
            .add_option("--subject-to", sweep_.limits,
                        text(tr("A limit that the best point must meet: EXPR<=X")))
            ->allow_extra_args(false);
        command.add_option("--budget", sweep_.budget, text(tr("The most runs that the search may make")));
        CLI::Option* design = command.add_option(
            "--design", sweep_.design, text(tr("full, or fraction:N for a two-level design halved N times")));
        command.add_option("--points", sweep_.pointsPath, text(tr("Take the points from this CSV file")))
            ->excludes(design);
    }

    void addSweep() {
        CLI::App& command =
            addCommand("sweep", tr("Vary a model, replicate it, and print confidence intervals"),
                       [this] { return sweepCommand(sweep_); });
        addRunning(command, sweep_.model);
        sweep_.model.isReplicated = true;
        command
            .add_option("--set", sweep_.factors, text(tr("A factor and its values: NAME=1,2,5 or NAME=1:10")))
            ->allow_extra_args(false);
        command
            .add_option("--measure", sweep_.measures,
                        text(tr("An expression to measure at the end of each run")))
            ->allow_extra_args(false);
        command.add_option("--replications", sweep_.replications, text(tr("Runs at each point")));
        command.add_option("--precision", sweep_.precision,
                           text(tr("Replicate until each half-width is within this percentage of its mean")));
        command.add_option("--max-replications", sweep_.maxReplications,
                           text(tr("The most runs at a point, with --precision")));
        command.add_option("--confidence", sweep_.confidence,
                           text(tr("The confidence level of the intervals, in per cent")));
        command.add_option("--warmup", sweep_.warmup, text(tr("Reset the statistics at this time")));
        command.add_option("--warmup-count", sweep_.warmupCount,
                           text(tr("Reset the statistics after this many of START's terminations")));
        addGoalAndDesign(command);
        command.add_option("--seed", sweep_.seed, text(tr("The seed of the first replication")));
        command
            .add_option("--jobs", sweep_.jobs,
                        text(tr("How many runs are made at a time; by default, one for each core")))
            ->check(CLI::PositiveNumber);
        command.add_option("--shard", sweep_.shard,
                           text(tr("Run only part I of N, written I/N, for merge to join")));
        command.add_option("--save", sweep_.savePath,
                           text(tr("Write the experiment to this file, and run nothing")));
        command.add_flag("--welch", sweep_.wantsWelch,
                         text(tr("Print Welch's plot, and suggest a warm-up time")));
        addQuestions(
            command, sweep_.questions,
            {command.get_option("--shard"), command.get_option("--save"), command.get_option("--welch")});
    }

    void addMerge() {
        CLI::App& command = addCommand("merge", tr("Join the outputs of a sweep's shards"),
                                       [this] { return mergeCommand(merge_); });
        addQuestions(command, merge_.questions);
        command.add_option("FILE", merge_.paths, text(tr("The output of a shard")))->required();
    }

    CLI::App app_;
    ExitStatus status_ = ExitStatus::Done;
    RunArguments run_;
    TraceArguments trace_;
    ModelArguments network_;
    ModelArguments check_;
    std::vector<std::string> checked_;
    FormatArguments format_;
    ConvertArguments convert_;
    SweepArguments sweep_;
    MergeArguments merge_;
};

} // namespace
} // namespace gpss::cli

#ifdef __MINGW32__
// Windows' shells leave *.gps to the program, and this asks the C library to expand it.
extern "C" {
int _dowildcard = -1;
}
#endif

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Qt has just taken the system's locale, in which CLI11 would want a decimal comma.
    std::setlocale(LC_NUMERIC, "C");
    gpss::prepareOutput();
    gpss::installTranslations();
    return gpss::cli::CommandLine().execute(argc, argv);
}
