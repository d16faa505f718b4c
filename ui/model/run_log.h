#pragma once

#include "engine/report/report.h"
#include "ui/model/chart_choices.h"
#include "ui/session/session.h"

#include <deque>
#include <map>

namespace gpss::ui {

/// A report with all that gave it.
struct KeptRun {
    int number = 0;
    Report report;
    std::shared_ptr<const ParsedModel> model;
    std::vector<SentCommand> commands; ///< from the console, before the report
    QString replication;               ///< see RunRequest::replication
    int runNumber = 0;                 ///< the reports of one run share it

    /// Such as "Run 2".
    [[nodiscard]] QString name() const;
};

/// What a model's runs have left: the reports, the journal, and the expressions that are plotted.
class RunLog : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t kMostJournalLines = 5000;
    static constexpr std::size_t kMostReportBytes = std::size_t{128} << 20U;

    /// Keeps the journal of `session`, and has the session sample the plots.
    explicit RunLog(Session* session);

    /// The words that mark figures which are not those of the model on view.
    static QString earlierTextRemark();
    static QString replicationRemark(const QString& replication);

    [[nodiscard]] int reportCount() const { return static_cast<int>(reports_.size()); }
    /// Null if there is no such report.
    [[nodiscard]] const KeptRun* reportAt(int index) const;
    /// By KeptRun::number. Null if it has been discarded.
    [[nodiscard]] const KeptRun* reportNumbered(int number) const;
    /// The last report, if the session stands at the end of the run that made it. Otherwise null.
    [[nodiscard]] const KeptRun* reportOfPresent() const;
    /// The report on view. It is the newest until the user chooses another.
    [[nodiscard]] int chosenIndex() const { return chosen_; }
    [[nodiscard]] const KeptRun* chosenReport() const { return reportAt(chosen_); }
    /// Numbers the report, and chooses it. The oldest reports make room for it if need be.
    void addReport(KeptRun run);
    void chooseReport(int index);
    void discardReport(int index);

    /// The model as it reads now.
    void setPresentModel(std::shared_ptr<const ParsedModel> model);
    [[nodiscard]] bool isOfEarlierText(const KeptRun& run) const;
    /// The remarks that apply to a report, as the model read when it was last analysed.
    [[nodiscard]] QStringList remarksOn(const KeptRun& run) const;
    /// The report for a file or the clipboard. It begins with the remarks that apply to it.
    [[nodiscard]] Report reportToExport(const KeptRun& run);

    /// The last lines. `linesSoFar` also counts those that have been dropped.
    [[nodiscard]] const std::deque<JournalLine>& journal() const { return journal_; }
    [[nodiscard]] std::size_t linesSoFar() const { return linesSoFar_; }
    /// What `linesSoFar` was when the latest run began.
    [[nodiscard]] std::size_t firstLineOfRun() const { return firstLineOfRun_; }
    /// The KeptRun::runNumber of that run, or 0 if it has made no report.
    [[nodiscard]] int runOfJournal() const { return runOfJournal_; }
    void markRunStart();
    void addLines(const std::vector<JournalLine>& lines);

    [[nodiscard]] const QStringList& plots() const { return plots_; }
    void setPlots(const QStringList& expressions);
    /// What was plotted when the run stood at its end. Only the last report of a run has plots.
    [[nodiscard]] std::vector<SampledSeries> plotsOf(const KeptRun& run) const;
    [[nodiscard]] ChartChoices& chartChoices() { return chartChoices_; }
    [[nodiscard]] const ChartChoices& chartChoices() const { return chartChoices_; }

signals:
    void reportAdded();
    void reportChosen();
    void reportDiscarded(int index);
    void presentModelChanged();
    /// A receiver calls `setPresentModel` if the model has changed unnoticed.
    void presentModelNeeded();
    void journalGrew();

private:
    Session* session_;
    std::vector<std::unique_ptr<const KeptRun>> reports_;
    std::size_t reportBytes_ = 0;
    int lastNumber_ = 0;
    int chosen_ = -1;
    std::shared_ptr<const ParsedModel> present_;
    std::deque<JournalLine> journal_;
    std::size_t linesSoFar_ = 0;
    std::size_t firstLineOfRun_ = 0;
    int runOfJournal_ = 0;
    QStringList plots_;
    std::uint64_t generationOfLast_ = 0;                  ///< of the frame that brought the last report
    std::map<int, std::vector<SampledSeries>> keptPlots_; ///< by KeptRun::number
    ChartChoices chartChoices_;
};

} // namespace gpss::ui
