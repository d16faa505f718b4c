#pragma once

#include "engine/experiment/worker_pool.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <utility>

namespace gpss::ui {

/// Computes results on another thread, and delivers only the result that was asked for last.
///
/// One job runs at a time. A job that is started meanwhile waits, and replaces any other that was waiting.
/// A job must hold copies of what it reads. The destructor waits for the job under way.
template <class Result>
class LatestJob {
public:
    using Job = std::function<Result()>;

    /// `deliver` is called on the window's thread.
    explicit LatestJob(std::function<void(Result)> deliver) {
        worker_.setExpiryTimeout(1000);
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, [this, deliver = std::move(deliver)] {
            isRunning_ = false;
            if (waiting_)
                start(std::exchange(waiting_, {}));
            else if (std::exchange(isPending_, false))
                deliver(watcher_.result());
        });
    }

    void start(Job job) {
        isPending_ = true;
        if (std::exchange(isRunning_, true))
            waiting_ = std::move(job);
        else
            watcher_.setFuture(QtConcurrent::run(static_cast<QThreadPool*>(&worker_), std::move(job)));
    }

    /// No result of a job that was started so far will be delivered.
    void cancel() {
        isPending_ = false;
        waiting_ = {};
    }

    /// Whether a result is still to be delivered.
    [[nodiscard]] bool isPending() const { return isPending_; }

    /// Frees a large result that is out of date, without holding up the window.
    void discard(Result old) {
        worker_.start([dropped = std::move(old)] {});
    }

private:
    Job waiting_;
    bool isRunning_ = false;
    bool isPending_ = false;
    WorkerPool worker_{1};
    QFutureWatcher<Result> watcher_;
};

} // namespace gpss::ui
