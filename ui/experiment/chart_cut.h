#pragma once

// Which of an experiment's points a chart shows.

#include "engine/experiment/results.h"

namespace gpss::ui {

/// The point that a chart shows, whichever others it leaves out.
struct Landmark {
    int point = 0;
    QString name; ///< for the legend
};

/// A search's best or nearest point. Of a sweep with several factors, the lowest or the highest point.
std::optional<Landmark> landmarkOf(const Results& results, const QString& measure, bool isHighest);

struct ChartCut {
    std::size_t factor = 0;                  ///< along the horizontal axis
    std::map<std::size_t, double> held = {}; ///< by factor. Each combination of the rest has a line.
    std::optional<std::size_t> facet = {};   ///< the factor that has a chart for each of its values
    std::optional<Landmark> landmark = {};
};

/// Whether a factor is best held at the landmark's value until the user chooses otherwise.
bool isHeldAtFirst(const Experiment& experiment, std::size_t factor, std::size_t along);
/// The factor with the most values, which gives the fullest curve.
std::size_t longestFactor(const Experiment& experiment);

/// Such as "Mean=5, Tellers=2".
QString labelOfValues(const Experiment& experiment, const std::map<std::size_t, double>& values);
[[nodiscard]] bool hasValues(const std::vector<double>& point, const std::map<std::size_t, double>& values);

/// The points of a chart, sorted into facets and lines.
struct ChartLines {
    struct Facet {
        std::map<std::size_t, double> held;
        std::vector<std::vector<int>> lines; ///< one for each name; its points by the factor's rising value
    };

    QStringList names; ///< of the lines, which are the same in every facet; an empty one if there is one line
    std::vector<Facet> facets;
    std::size_t lineCount = 0; ///< this and `facetCount` include those that are left out
    std::size_t facetCount = 0;
    bool isScatter = false; ///< no two points share a line, so all of them are in one
};

inline constexpr std::size_t kMostFacets = 6;

/// If there are too many lines or facets, that of the landmark is among those that are kept.
ChartLines linesOfCut(const Results& results, const QString& measure, const ChartCut& cut);

} // namespace gpss::ui
