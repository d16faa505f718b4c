#pragma once

#include "engine/runtime/simulation.h"

#include <QMap>

#include <optional>

namespace gpss {

/// What a measure gives at one moment. With neither a value nor a failure, it needs a mean over entries, such
/// as QT, and there were none.
struct Reading {
    std::optional<double> value;
    QString failure;

    friend bool operator==(const Reading&, const Reading&) = default;
};

/// An expression's value now, in real arithmetic whatever the dialect. With `isRate`, AC1 stands for C1.
Reading readMeasure(Simulation& simulation, const QString& measure, bool isRate = false);

/// The utilisation of each facility and storage, and each queue's length and, if any entered it, wait.
QMap<QString, double> standardMeasures(const Simulation& simulation);

/// The expression with every `/` a division of real numbers.
Watch inRealArithmetic(const Watch& watch);

} // namespace gpss
