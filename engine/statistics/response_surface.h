#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gpss {

/// The runs of an optimizing experiment in one region of its factors.
struct SurfaceData {
    struct Run {
        std::vector<double> factors;
        double yield = 0;
    };

    std::vector<Run> runs; ///< at least one
    std::vector<double> centre;
    std::vector<double> halfWidths; ///< none is 0
    bool isMaximum = true;
};

struct SurfaceFit {
    /// The numbers are those that GPSS World's generated experiments expect.
    enum class Outcome : std::uint8_t { NoFit = 1, Direction, OptimumOutside, OptimumInside };

    Outcome outcome = Outcome::NoFit;
    SurfaceData::Run best;          ///< of the runs that were made; a move starts here
    std::vector<double> step;       ///< of a move up the slope; empty if no model fits
    SurfaceData::Run optimum;       ///< as predicted; it has no factors unless the outcome is an optimum
    std::vector<std::string> lines; ///< for the journal; in GPSS World's words, like the text report
};

/// PLUS's RSM_FitSurfaceToData. It fits a quadratic, and if that has no optimum of the wanted kind, it tests
/// a plane.
SurfaceFit fitSurface(const SurfaceData& data);

} // namespace gpss
