#pragma once

#include "engine/experiment/plan.h"
#include "engine/experiment/results.h"
#include "engine/experiment/search/search.h"

#include <QElapsedTimer>

#include <mutex>

class QThreadPool;

namespace gpss {

/// One of the `count` parts into which a sweep is cut. It counts from 1.
struct Shard {
    int number = 1;
    int count = 1;
};

struct SweepProgress {
    int done = 0;
    int total = 0; ///< it grows while a precision is sought; a search may not need it all
    std::optional<double> secondsLeft;
};

/// Runs the replications of a plan on a pool of threads: all of them or, if it has a goal, those that the
/// search asks for. One thread calls `run`; any thread may call the other methods.
class Sweep {
public:
    /// With 0 `jobs` it takes all cores. A search cannot be cut into shards.
    explicit Sweep(std::shared_ptr<const Plan> plan, int jobs = 0, Shard shard = {});

    /// Returns when all is done or cancelled.
    void run();
    /// Safe in a signal handler. Finished replications are kept.
    void cancel() { isCancelled_ = true; }
    [[nodiscard]] bool isCancelled() const { return isCancelled_; }

    [[nodiscard]] SweepProgress progress() const;
    /// The replications that have finished since the last call.
    std::vector<Replication> takeFinished();
    /// Must not be called while `run` is under way.
    [[nodiscard]] const Results& results() const { return results_; }

private:
    using Job = RunRequested;

    std::shared_ptr<const Plan> plan_;
    int jobs_;
    Shard shard_;
    std::atomic<bool> isCancelled_ = false;

    mutable std::mutex mutex_; ///< guards all below
    Results results_;
    std::vector<Job> untaken_;
    int total_ = 0;
    QElapsedTimer timer_;

    [[nodiscard]] std::vector<Job> firstRound() const;
    [[nodiscard]] std::vector<Job> nextRound() const;
    void perform(QThreadPool& pool, const std::vector<Job>& round);
    void search(QThreadPool& pool);
};

} // namespace gpss
