#pragma once

#include "engine/debug/goal.h"
#include "engine/experiment/experiment.h"

#include <QVariantMap>

#include <optional>

namespace gpss::ui {

/// All that is kept of an open model between two starts of the program, apart from its text.
struct ModelState {
    QString path;  ///< empty if it has never been saved
    QString title; ///< of one with no path
    QString encoding;
    std::optional<Dialect> dialect;
    std::optional<Scheduler> scheduler;
    std::vector<Breakpoint> breakpoints;
    QStringList watches;
    QStringList plots;
    Experiment experiment;
    int line = 1;

    [[nodiscard]] QVariantMap toMap() const;
    /// Also reads what release 1.0 stored, where a breakpoint is the number of its line.
    static ModelState fromMap(const QVariantMap& map);
};

} // namespace gpss::ui
