#pragma once

#include "engine/experiment/sweep.h"
#include "ui/session/session.h"

#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

#include <atomic>

namespace gpss::ui {

class ModelText;

/// A model's experiment: what the user has set up, the sweep that runs it, and the results.
/// A sweep takes every core, so the sweeps of all open models wait in one queue.
class Study : public QObject {
    Q_OBJECT

public:
    explicit Study(ModelText* text);
    ~Study() override;

    [[nodiscard]] ModelText& text() const { return *text_; }
    /// What the user has set up. It names no model, dialect or scheduler, since those are the text's.
    [[nodiscard]] const Experiment& setup() const { return setup_; }
    /// Takes an edit of the form. Throws ExperimentError for a figure out of range, and then stays as it was.
    void edit(Experiment experiment);
    /// Takes an experiment from a file. Its dialect and scheduler become the text's.
    void open(const Experiment& experiment);
    /// The setup, with this model and the way that it is read.
    [[nodiscard]] Experiment experiment() const;
    /// The present text as the experiment reads it, since an experiment's file may choose the generator.
    [[nodiscard]] std::shared_ptr<const Translation> translation() const;
    [[nodiscard]] ModelOptions options() const;

    /// Drops the results so far, and joins the queue.
    void run(std::shared_ptr<const Plan> plan);
    /// Finished replications are kept.
    void cancel();
    [[nodiscard]] bool isRunning() const { return isRunning_; }
    /// Whether another model's sweep has yet to finish before this one begins.
    [[nodiscard]] bool isWaiting() const { return isRunning_ && !*hasBegun_; }

    /// Stores the results of a finished sweep, in place of whatever that file held.
    void storeResults(const QString& path);
    /// Takes stored results back, if the model and the setup are still those that gave them.
    void recallResults(const QString& path);
    [[nodiscard]] bool hasRecalledResults() const { return results_ && !hasBegun_; }

    /// These are of the last `run` or of the recalled results, and null before the first.
    [[nodiscard]] const std::shared_ptr<const Plan>& plan() const { return plan_; }
    [[nodiscard]] const Sweep* sweep() const { return sweep_.get(); }
    [[nodiscard]] const std::shared_ptr<Results>& results() const { return results_; }
    /// Whether the model has changed since the results were begun.
    [[nodiscard]] bool isOfEarlierText() const;
    /// What makes a session repeat one replication. `index` is from 0.
    [[nodiscard]] RunRequest replication(int point, int index) const;

signals:
    void opened();
    void begun();
    /// Several times a second while it runs. `hasNewResults` tells whether replications have finished.
    void progressed(bool hasNewResults);
    void finished();

private:
    void collect();
    void finish();

    ModelText* text_;
    Experiment setup_;
    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<Sweep> sweep_;
    std::shared_ptr<Results> results_;
    std::shared_ptr<std::atomic<bool>> hasBegun_;
    std::unique_ptr<QLockFile> holdOnStored_; ///< keeps the stored results from being pruned
    bool isRunning_ = false;
    QFutureWatcher<void> work_;
    QTimer collector_;
};

} // namespace gpss::ui
