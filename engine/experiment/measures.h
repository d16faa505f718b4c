#pragma once

#include "engine/experiment/value_flow.h"
#include "engine/runtime/simulation.h"

#include <QMap>

#include <variant>

namespace gpss {

/// An expression's value now, in real arithmetic whatever the dialect; or why it has none.
std::variant<double, QString> valueOfMeasure(Simulation& simulation, const QString& measure);

/// The utilisation of each facility and storage, and each queue's length and wait.
QMap<QString, double> standardMeasures(const Simulation& simulation);

/// The measures that need something that only the commands below the last START compute or define.
QStringList measuresComputedAfterRun(const ValueFlow& flow, const QStringList& measures);

/// The expression with every `/` a division of real numbers.
Watch inRealArithmetic(const Watch& watch);

} // namespace gpss
