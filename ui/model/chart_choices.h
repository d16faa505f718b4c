#pragma once

// What the user has chosen for a model's charts. The Charts panel and the lab report both follow it.

#include <QList>
#include <QMap>
#include <QStringList>

#include <optional>

namespace gpss::ui {

/// An end that is not set is fitted to the figures.
struct AxisScale {
    std::optional<double> low = {};
    std::optional<double> high = {};
    bool isLogarithmic = false;

    friend bool operator==(const AxisScale&, const AxisScale&) = default;
};

/// A title that is empty leaves the chart's own.
struct ChartSetup {
    QString title = {};
    QString xTitle = {};
    QString yTitle = {};
    AxisScale xScale = {};
    AxisScale yScale = {};
};

/// By the key that `setupKeyOf` gives a chart.
using ChartSetups = QMap<QString, ChartSetup>;

/// What is drawn on a chart besides its own figures.
struct ChartOverlay {
    QStringList expressions = {}; ///< other plots, on the chart of a plot
    QString against = {};         ///< the plot along the horizontal axis; empty for model time
    QList<int> reports = {};      ///< the runs to compare with, by KeptRun::number
};

struct ChartChoices {
    ChartSetups setups;
    QMap<QString, ChartOverlay> overlays; ///< by a plot's expression, or another chart's title
};

} // namespace gpss::ui
