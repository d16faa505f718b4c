#include "engine/experiment/queueing.h"

namespace gpss {
namespace {

/// Erlang's B formula: the share of arrivals that are lost if there is no room to wait. The recursion avoids
/// factorials, which would overflow.
double erlangLoss(int servers, double load) {
    double loss = 1;
    for (int server = 1; server <= servers; ++server)
        loss = load * loss / (server + load * loss);
    return loss;
}

/// Adds the waiting places one by one: each new state is `load / servers` times as likely as the last.
SteadyState limitedQueue(const QueueingSystem& station, double load) {
    const double ratio = load / station.servers;
    double loss = erlangLoss(station.servers, load);
    double length = 0;
    for (int waiting = 1; waiting <= *station.places; ++waiting) {
        const double weight = ratio * loss;
        length = (length + waiting * weight) / (1 + weight);
        loss = weight / (1 + weight);
    }
    return {ratio * (1 - loss), length, length * station.meanInterval / (1 - loss)};
}

} // namespace

std::optional<SteadyState> steadyStateOf(const QueueingSystem& station) {
    if (station.meanInterval <= 0 || station.meanService <= 0 || station.servers < 1 ||
        (station.serviceVariance && (station.servers > 1 || station.places))) {
        return {};
    }
    const double load = station.meanService / station.meanInterval;
    if (station.places)
        return limitedQueue(station, load);
    const double utilisation = load / station.servers;
    if (utilisation >= 1)
        return {};
    double wait = 0;
    if (station.serviceVariance) {
        // The Pollaczek–Khinchine formula.
        const double meanSquare = *station.serviceVariance + station.meanService * station.meanService;
        wait = meanSquare / station.meanInterval / (2 * (1 - utilisation));
    } else {
        // Erlang's C formula.
        const double loss = erlangLoss(station.servers, load);
        wait = loss / (1 - utilisation * (1 - loss)) * station.meanService / (station.servers - load);
    }
    return SteadyState{utilisation, wait / station.meanInterval, wait};
}

} // namespace gpss
