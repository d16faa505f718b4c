#pragma once

#include <optional>

namespace gpss {

/// Poisson arrivals at identical servers, first come first served.
struct QueueingSystem {
    double meanInterval = 1;
    double meanService = 1;
    /// Nothing for an exponential service.
    std::optional<double> serviceVariance;
    int servers = 1;
    /// How many may wait; an arrival that finds no place is lost. Nothing for no limit.
    std::optional<int> places;
};

struct SteadyState {
    double utilisation = 0; ///< of a server, from 0 to 1
    double queueLength = 0;
    double wait = 0; ///< of those who are admitted
};

/// For M/M/c, M/M/c/K and M/G/1. Nothing for any other station, or for one whose queue grows for ever.
std::optional<SteadyState> steadyStateOf(const QueueingSystem& station);

} // namespace gpss
