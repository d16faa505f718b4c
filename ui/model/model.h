#pragma once

#include "ui/model/model_file.h"
#include "ui/model/model_state.h"
#include "ui/model/model_text.h"
#include "ui/model/run_log.h"
#include "ui/model/study.h"

namespace gpss::ui {

/// All that one open model owns. It knows no widget, and nothing of the other models.
/// The selection, the breakpoints and the watches are in its session, and outlast a run.
class Model : public QObject {
    Q_OBJECT

public:
    Model();

    [[nodiscard]] ModelFile& file() { return file_; }
    [[nodiscard]] ModelText& text() { return text_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] RunLog& log() { return log_; }
    [[nodiscard]] Study& study() { return study_; }

    [[nodiscard]] QString title() const;
    /// For a text that has no file yet.
    void setTitle(const QString& title) { title_ = title; }
    /// A path to offer for a file made from this one: its name, then `ending`.
    [[nodiscard]] QString pathEndingWith(const QString& ending) const;
    [[nodiscard]] ModelState state() const;
    /// Takes all but the file and the cursor's line.
    void restore(const ModelState& state);

    /// `consent` is asked about an included file that lies outside the model's folder.
    void setIncludeConsent(std::function<bool(const QString& path)> consent) {
        consent_ = std::move(consent);
    }
    /// The present text. Null, after `refused`, if it has errors.
    std::shared_ptr<const Translation> translate();

    /// What the session runs; null if nothing.
    [[nodiscard]] const std::shared_ptr<const Translation>& running() const { return running_; }
    /// Whether there is a run, and it is of the text that was last analysed.
    [[nodiscard]] bool isRunCurrent() const { return isRunCurrent_; }
    /// See RunRequest::replication.
    [[nodiscard]] const QString& replication() const { return replication_; }
    /// The number that the reports of the present run have, or 0 until it has made one.
    [[nodiscard]] int runNumber() const { return reportNumber_ > 0 ? runNumber_ : 0; }
    /// Whether the run has finished or failed.
    [[nodiscard]] bool hasEnded() const;

    /// Begins a new run unless there is one of the present text. False if the text has errors.
    bool prepare();
    /// Begins a new run of the model as it is written, which also ends a replication.
    bool restart();
    /// Begins one replication of the study, whose results must be of the present text.
    void replicate(const RunRequest& request);
    void stop();
    /// After the end of a run, it runs again.
    void runOrPause();
    void go(const Goal& goal);

signals:
    /// A run has begun, or there is none any more.
    void runChanged();
    /// The user asked for a run to the end.
    void runRequested();
    /// The run has been ended, and the journal says so.
    void ranOutOfMemory();
    void refused(const gpss::Diagnostic& firstError);

private:
    void begin(std::shared_ptr<const Translation> translation, RunRequest request);
    void takeAnalysis(const AnalysisPtr& analysis);
    void markSession();
    void keepReport(const MadeReport& made);

    ModelFile file_;
    QString title_;
    ModelText text_;
    Session session_;
    RunLog log_{&session_};
    Study study_{&text_};
    std::function<bool(const QString&)> consent_;

    std::shared_ptr<const Translation> running_;
    bool isRunCurrent_ = false;
    QString replication_;
    int runNumber_ = 0;
    int reportNumber_ = 0;
};

} // namespace gpss::ui
