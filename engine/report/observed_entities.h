#pragma once

// The servers and queues of a report, each with what the model's flow tells about it.

#include "engine/report/observed_flow.h"

namespace gpss {

/// A facility or a storage.
struct ObservedServer {
    Kind kind = Kind::Facility;
    ReportEntity entity;
    double capacity = 1;
    double utilisation = 0;
    std::int64_t delayed = 0;
    std::vector<int> takers = {};
    Holding holding = {};
};

struct ObservedQueue {
    QueueRow row;
    std::vector<int> takers;
    Holding holding;

    /// A queue that is measured around a service gives the time in the system, and not a wait.
    [[nodiscard]] bool isWait() const {
        return holding.isKnown && !holding.hasAdvance && !holding.waits.empty();
    }
};

/// The busiest comes first. A waiting room is not a server, since nothing is done in it, and neither is a
/// storage with a place for every transaction that can ever come.
std::vector<ObservedServer> serversOf(const ObservedFlow& flow, const Report& report);

/// The queue with the longest mean time comes first.
std::vector<ObservedQueue> queuesOf(const ModelAnalysis& analysis, const ObservedFlow& flow,
                                    const Report& report);

} // namespace gpss
