#include "app/cli/run_command.h"

#include "app/cli/check_lesson.h"
#include "engine/driver/collect_report.h"
#include "engine/report/report_comparison.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace gpss::cli {
namespace {

/// No report that can be read has longer lists, so a list that is cut here differs from it in any case.
constexpr ReportBounds kComparedReport{.rows = kMaxReadReportRows + 1};

/// Prints each report as it comes. In any format but text, the journal waits for the report that follows it.
class Runner : public TerminalHost {
    Q_DECLARE_TR_FUNCTIONS(Runner)

public:
    /// If there is a matcher, the reports go to it and are not printed.
    Runner(const RunArguments& arguments, const Translation& translation, ReportMatcher* matcher = nullptr)
        : TerminalHost(arguments.model, translation, matcher == nullptr), arguments_(arguments),
          matcher_(matcher), simulation_(translation.program, arguments.model.settings),
          writer_(arguments.format, [](std::string_view piece) { printOutput(QString::fromUtf8(piece)); }) {}

    ExitStatus run() {
        const ExitStatus status = performAll();
        if (!simulation_.startsItself() && arguments_.model.commands.empty()) {
            warn({Severity::Note,
                  {},
                  say("no-start", "The model has no START, so nothing was run.\nAdd START to the model, or "
                                  "give it on the command line: -c \"START 1\"")});
        }
        if (!journal_.empty())
            deliver({.hasHeading = false});
        writer_.finish();
        return status;
    }

    void print(const std::string& line) override {
        progress_.clear();
        if (arguments_.format == ReportFormat::Text) {
            TerminalHost::print(line);
            return;
        }
        journalBytes_ += sizeof(std::string) + line.size();
        if (journalBytes_ > kMaxWaitingJournalBytes) {
            throw Fault{say("journal-too-long",
                            "The model has printed more than the limit of %1 MB since the last "
                            "report.\nUse --format text, which prints each line at once.")
                            .arg(kMaxWaitingJournalBytes >> 20U)};
        }
        journal_.push_back(line);
    }

private:
    ExitStatus performAll() {
        beginTiming();
        for (;;) {
            const Outcome outcome = simulation_.run(*this, kTicksBetweenLooks);
            if (hasOutputFailed() && outcome != Outcome::Failed) {
                simulation_.saveFiles(*this);
                return ExitStatus::Usage;
            }
            if (outcome == Outcome::Paused) {
                showProgress();
                continue;
            }
            progress_.clear();
            beginTiming();

            if (outcome == Outcome::Report)
                deliver(collectReport(simulation_, matcher_ != nullptr ? kComparedReport : kPassingReport));
            if (outcome == Outcome::Printed)
                deliver(collectPrinted(simulation_, kPassingReport));
            if (outcome == Outcome::Failed)
                deliverAfterStop();
            if (outcome == Outcome::Halted)
                continue;
            if (const std::optional<ExitStatus> end = respondTo(outcome, simulation_))
                return *end;
        }
    }

    void deliver(Report report) {
        if (matcher_ != nullptr) {
            if (report.hasHeading)
                matcher_->add(report);
            return;
        }
        if (report.hasHeading) {
            const QString name = QFileInfo(QString::fromStdString(arguments_.model.path)).completeBaseName();
            report.title = name.toStdString() + ".1." + std::to_string(++reportCount_);
        }
        std::ranges::move(report.journal, std::back_inserter(journal_));
        report.journal = std::exchange(journal_, {});
        journalBytes_ = 0;
        writer_.add(report);
    }

    void deliverAfterStop() {
        // A list of all the transactions that piled up would hide the cause of the stop.
        constexpr std::size_t kListedAfterStop = 1000;
        try {
            deliver(collectReport(simulation_, {.transactions = kListedAfterStop, .borrowsLongLists = true}));
        } catch (const std::bad_alloc&) {
            warn({Severity::Note,
                  {},
                  say("out-of-memory", "The computer has no more memory for the report.")});
        }
    }

    void beginTiming() {
        timer_.start();
        firstTick_ = simulation_.ticks();
        shownAt_ = 0;
    }

    void showProgress() {
        constexpr qint64 kMillisecondsBetweenLines = 500;
        if (timer_.elapsed() - shownAt_ < kMillisecondsBetweenLines)
            return;
        shownAt_ = timer_.elapsed();
        const double seconds = static_cast<double>(shownAt_) / 1000;
        const double done = simulation_.progress();
        QString line =
            tr("Clock %1, %2 million block entries a second")
                .arg(simulation_.clock(), 0, 'f', 0)
                .arg(static_cast<double>(simulation_.ticks() - firstTick_) / seconds / 1e6, 0, 'f', 1);
        if (done > 0)
            line += tr(", %1 % done, %2 s left")
                        .arg(100 * done, 0, 'f', 0)
                        .arg(seconds * (1 - done) / done, 0, 'f', 0);
        progress_.show(line);
    }

    const RunArguments& arguments_;
    ReportMatcher* matcher_;
    Simulation simulation_;
    ReportWriter writer_;
    int reportCount_ = 0;
    std::vector<std::string> journal_;
    std::size_t journalBytes_ = 0;
    ProgressLine progress_;
    QElapsedTimer timer_;
    std::uint64_t firstTick_ = 0;
    qint64 shownAt_ = 0;
};

ExitStatus printComparison(const ReportMatcher& matcher) {
    const std::vector<ReportMatcher::Pair> pairs = matcher.pairs();
    if (pairs.empty())
        throw SourceError{say("no-report", "The run printed no report, so there is nothing to compare.")};
    Agreement worst = Agreement::Identical;
    for (const ReportMatcher::Pair& pair : pairs) {
        if (const QString heading = matcher.headingOf(pair); !heading.isEmpty())
            printOutput(heading + u'\n');
        printOutput(pair.comparison.text());
        // Rows that could not be read would pass for differences.
        worst = std::max(worst, pair.comparison.printed().unread.empty() ? pair.comparison.agreement()
                                                                         : Agreement::Partial);
    }
    if (worst == Agreement::Partial) {
        throw SourceError{say("damaged-report", "The report is damaged or incomplete.\n"
                                                "Save all of it again from GPSS World.")};
    }
    return worst == Agreement::Identical ? ExitStatus::Done : ExitStatus::Differs;
}

ExitStatus runAgainstReport(RunArguments arguments) {
    arguments.model.options.readsAsWorld = true;
    const QString path = QString::fromStdString(arguments.against.value_or(""));
    try {
        const std::vector<PrintedReport> printed =
            decodeReports(readBytes(path), path, arguments.model.options.encoding);
        const LoadedModel model = loadModel(arguments.model);
        if (model.status != ExitStatus::Done)
            return model.status;
        ReportMatcher matcher(printed);
        const ExitStatus status = Runner(arguments, model.translation, &matcher).run();
        return status == ExitStatus::Done ? printComparison(matcher) : status;
    } catch (const SourceError& error) {
        printDiagnostic({Severity::Error, {}, error.message}, {{path}});
        return ExitStatus::Usage;
    }
}

} // namespace

ExitStatus runCommand(const RunArguments& arguments) {
    if (arguments.against)
        return runAgainstReport(arguments);
    const LoadedModel model = loadModel(arguments.model);
    return model.status == ExitStatus::Done ? Runner(arguments, model.translation).run() : model.status;
}

ExitStatus checkCommand(ModelArguments arguments, const std::vector<std::string>& paths) {
    ExitStatus worst = ExitStatus::Done;
    for (const std::string& path : paths) {
        arguments.path = path;
        worst = std::max(worst, isLessonFile(path) ? checkLesson(path) : loadModel(arguments).status);
    }
    return worst;
}

} // namespace gpss::cli
