#pragma once

// Commands below the last START may go on to compute a measure, as LET &W=&W/N(OUT) does. They may also only
// wipe it for a next run, and that must not count.

#include "engine/experiment/measures.h"
#include "engine/experiment/value_flow.h"

namespace gpss {

/// The measures that read something which a command below the last START changes or defines.
QStringList measuresComputedAfterRun(const ValueFlow& flow, const QStringList& measures);

/// What one command can do to a measure.
enum class CommandEffect : std::uint8_t {
    Wipes,
    SetsConstant, ///< outside any IF, so it may be a wipe too
    Computes,
};

/// Of the command that the simulation performs next. Nothing while a run is under way.
std::optional<CommandEffect> effectOfNextCommand(const Simulation& simulation, const ValueFlow& flow);

/// Follows one such measure from command to command.
class LateMeasure {
public:
    /// `now` is what the measure gives at the end of a START.
    LateMeasure(const ValueFlow& flow, const QString& measure, Reading now);

    /// Returns whether the command has brought the measure nearer to its finished value.
    bool noteCommand(CommandEffect effect, const Reading& now);

private:
    Reading last_;
    bool isComputed_ = false; ///< by the run or by a command after it, so that a constant would wipe it
};

/// Whether the measure reads anything that CLEAR or RESET restarts and no command can set.
bool readsStatistics(const ValueFlow& flow, const QString& measure);

} // namespace gpss
