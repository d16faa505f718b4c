#pragma once

#include <QThreadPool>

namespace gpss {

/// Threads fit to translate and run models: `jobs` of them, or for 0 one on each core.
class WorkerPool : public QThreadPool {
public:
    explicit WorkerPool(int jobs) {
        // Deep recursion in a model must meet the engine's limit before it meets the end of the stack, and
        // some systems give a new thread very little stack.
        setStackSize(16U << 20U);
        if (jobs > 0)
            setMaxThreadCount(jobs);
    }
};

} // namespace gpss
