#pragma once

#include <QMap>
#include <QStringList>

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace gpss {

class Plan;
class Simulation;

/// The first warning of each kind that a run gave, by its code.
using Warnings = QMap<QString, QString>;

/// What one run at one point gave.
struct Replication {
    int point = 0;
    int index = 0;                ///< from 0; its seed is the experiment's plus this
    QMap<QString, double> values; ///< See Results::valueOf for a measure that it lacks.
    QString failure;              ///< why it has no values; empty if it ended well
    QStringList notes; ///< what the run showed that its values do not, such as a factor that was overwritten
    Warnings warnings;

    [[nodiscard]] bool hasFailed() const { return !failure.isEmpty(); }
    friend bool operator==(const Replication&, const Replication&) = default;
};

/// Nothing if it was cancelled.
std::optional<Replication> replicate(const Plan& plan, int point, int index,
                                     const std::atomic<bool>& isCancelled);

/// A simulation of one replication that `runToEnd` can watch. Without `hasWarmup` it counts from time 0.
Simulation simulationOf(const Plan& plan, int point, int index, bool hasWarmup = true);

/// Shown the simulation after every slice of a run. It returns the ticks of the next slice.
using RunWatcher = std::function<std::uint64_t(bool hasFinishedStart)>;

/// Runs the model's commands and then the experiment's. Returns why it stopped abnormally, or an empty
/// string. Files are written to memory only.
QString runToEnd(Simulation& simulation, const Plan& plan, const std::atomic<bool>& isCancelled,
                 const RunWatcher& look, Warnings* warnings = nullptr);

} // namespace gpss
