#include "engine/experiment/sweep.h"

#include "engine/experiment/goal.h"
#include "engine/experiment/worker_pool.h"

#include <QtConcurrentMap>

#include <algorithm>

namespace gpss {

Sweep::Sweep(std::shared_ptr<const Plan> plan, int jobs, Shard shard)
    : plan_(std::move(plan)), jobs_(jobs), shard_(shard), results_(plan_->experiment(), plan_->certainty()) {}

std::vector<Sweep::Job> Sweep::firstRound() const {
    const Experiment& experiment = plan_->experiment();
    const int points = experiment.pointCount();
    std::vector<Job> round;
    // Seed by seed, so that all points fill in together and a cancel leaves them paired.
    for (int index = 0; index < experiment.replications; ++index) {
        for (int point = 0; point < points; ++point) {
            // To judge a point's precision, one shard must run all the replications of that point.
            const int turn = experiment.precision > 0 ? point : point * experiment.replications + index;
            if (turn % shard_.count == shard_.number - 1)
                round.push_back({point, index});
        }
    }
    return round;
}

// A round is planned only from whole earlier rounds, so the timing of threads cannot change it.
std::vector<Sweep::Job> Sweep::nextRound() const {
    const Experiment& experiment = plan_->experiment();
    std::vector<Job> round;
    for (int point = 0; experiment.precision > 0 && point < experiment.pointCount(); ++point) {
        // The variance of a few runs is a rough guess, so one round may at most double the number of
        // replications.
        const auto done = static_cast<int>(results_.at(point).size());
        const int wanted =
            std::min({results_.replicationsWanted(point), 2 * done, experiment.maxReplications});
        for (int index = done; index < wanted; ++index)
            round.push_back({point, index});
    }
    std::ranges::stable_sort(round, {}, &Job::index);
    return round;
}

void Sweep::perform(QThreadPool& pool, const std::vector<Job>& round) {
    QtConcurrent::map(&pool, round.begin(), round.end(), [this](const Job& job) {
        if (isCancelled_)
            return;
        if (std::optional<Replication> replication = replicate(*plan_, job.point, job.index, isCancelled_)) {
            const std::scoped_lock lock(mutex_);
            results_.add(std::move(*replication));
            untaken_.push_back(job);
        }
    }).waitForFinished();
}

void Sweep::search(QThreadPool& pool) {
    const Experiment& experiment = plan_->experiment();
    const SearchSettings settings{experiment.goal->budget, experiment.replications, experiment.confidence,
                                  static_cast<std::uint64_t>(experiment.seed)};
    searchFor(spaceOf(experiment), settings, [&](const std::vector<Job>& round) {
        perform(pool, round);
        std::optional<std::vector<Trial>> trials;
        if (!isCancelled_) {
            trials.emplace();
            for (const Job& job : round)
                trials->push_back(trialOf(*experiment.goal, results_.at(job.point).at(job.index)));
        }
        return trials;
    });
    const std::scoped_lock lock(mutex_);
    total_ = isCancelled_ ? total_ : results_.count();
}

void Sweep::run() {
    const auto expect = [this](std::ptrdiff_t runs) {
        const std::scoped_lock lock(mutex_);
        total_ += static_cast<int>(runs);
        if (!timer_.isValid())
            timer_.start();
    };
    WorkerPool pool(jobs_);
    if (const std::optional<Objective>& goal = plan_->experiment().goal) {
        expect(goal->budget);
        search(pool);
        return;
    }
    for (std::vector<Job> round = firstRound(); !round.empty() && !isCancelled_; round = nextRound()) {
        expect(std::ssize(round));
        perform(pool, round);
    }
}

SweepProgress Sweep::progress() const {
    const std::scoped_lock lock(mutex_);
    SweepProgress progress{.done = results_.count(), .total = total_};
    if (progress.done > 0) {
        progress.secondsLeft =
            static_cast<double>(timer_.elapsed()) / 1000 / progress.done * (total_ - progress.done);
    }
    return progress;
}

std::vector<Replication> Sweep::takeFinished() {
    const std::scoped_lock lock(mutex_);
    std::vector<Replication> finished;
    for (const Job& job : std::exchange(untaken_, {}))
        finished.push_back(results_.at(job.point).at(job.index));
    return finished;
}

} // namespace gpss
