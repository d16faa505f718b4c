#pragma once

// A station is a facility or a storage, seen as the servers of a queueing system.

#include "engine/analysis/model_analysis.h"

namespace gpss {

/// Blocks that take an entity and give it back.
struct Pairing {
    Kind kind;
    Verb take;
    Verb give;
};

inline constexpr std::array kPairings{Pairing{Kind::Facility, Verb::Seize, Verb::Release},
                                      Pairing{Kind::Storage, Verb::Enter, Verb::Leave},
                                      Pairing{Kind::Queue, Verb::Queue, Verb::Depart}};

/// PREEMPT pairs as SEIZE does, and RETURN as RELEASE.
inline Verb pairedAs(Verb verb) {
    if (verb == Verb::Preempt)
        return Verb::Seize;
    return verb == Verb::Return ? Verb::Release : verb;
}

struct Station {
    /// A block that takes the station.
    struct Visit {
        int block = 0;
        double work =
            0; ///< the mean units that it takes, times the mean time for which they surely stay taken
    };

    Pairing pairing;
    QString key; ///< see Constants::keyOf
    double capacity = 1;
    std::vector<Visit> visits = {};
};

/// In the order of the blocks. A station whose number or capacity is computed is left out.
std::vector<Station> stationsOf(const ModelAnalysis& analysis);

/// The only station of a model that is one queueing system, with perhaps a timer:
/// GENERATE [TEST | GATE] [QUEUE] SEIZE|ENTER [DEPART] ADVANCE RELEASE|LEAVE TERMINATE.
struct SoleStation {
    const Statement* arrivals = nullptr; ///< the GENERATE
    const Statement* service = nullptr;  ///< the ADVANCE
    Kind kind = Kind::Facility;
    QString server;               ///< see entityWord
    QString queue;                ///< empty if there is no QUEUE block
    std::optional<double> places; ///< how many may wait, if the others are turned away
};

/// Nothing if the model has any other form. `valueOf` gives the value of an operand that must be constant.
std::optional<SoleStation> soleStationOf(const ModelAnalysis& analysis,
                                         const std::function<double(const Expression&)>& valueOf);

/// How the block takes a station, or null if it takes none.
const Pairing* stationPairingOf(const Statement& block);

/// The most transactions that these blocks can make. Nothing if there is no known limit.
std::optional<double> populationAmong(const ModelAnalysis& analysis, const std::set<int>& blocks);

/// The share of a block's transactions that surely takes this edge.
double shareOf(const Edge& edge);

} // namespace gpss
