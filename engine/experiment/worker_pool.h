#pragma once

#include <QThreadPool>

namespace gpss {

/// Threads fit to run simulations: `jobs` of them, or for 0 one on each core.
class WorkerPool : public QThreadPool {
public:
    explicit WorkerPool(int jobs) {
        // Evaluation may nest deeply, and some systems give a new thread very little stack.
        setStackSize(16U << 20U);
        if (jobs > 0)
            setMaxThreadCount(jobs);
    }
};

} // namespace gpss
