#pragma once

// What a caller may set for a run, besides the text of the model.

#include "engine/language/vocabulary.h"

#include <cstdint>
#include <string>
#include <vector>

namespace gpss {

/// Takes the place of the value that the model's own EQU, INITIAL or STORAGE gives.
struct Override {
    Kind kind = Kind::None; ///< None for an EQU name, else Savevalue or Storage
    std::string name;       ///< in upper case; digits for an entity that has only a number
    double value = 0;
    bool isReal = false; ///< Even a whole value is real then, as 1.0 is: TRANSFER takes it for "always".
};

/// What the end of a warm-up does to a savevalue, a matrix or a name.
struct Counter {
    enum class Rule : std::uint8_t {
        KeptWhole,
        Restarted,            ///< it goes back to the value with which the run began
        DiscountedInMeasures, ///< the model reads it, so only the measures leave out the warm-up
    };

    Kind kind = Kind::None; ///< None for a name
    std::string name;       ///< as in an Override; empty for all the others of its kind
    Rule rule = Rule::KeptWhole;
};

struct RunSettings {
    /// Any number but 0 gives every stream another sequence, whatever RMULT says.
    std::uint64_t replication = 0;
    /// Whether to use the modern generator where the model has no `;@generator`.
    bool preferModernGenerator = false;
    /// If positive, the statistics are RESET as the clock passes this time.
    double warmup = 0;
    std::vector<Override> overrides;
    /// The run stops abnormally past this many live transactions; 0 means the stated default.
    std::int64_t transactionLimit = 0;
    /// The run stops abnormally past this many block entries in all; 0 means no limit.
    std::uint64_t entryLimit = 0;
    /// The run stops abnormally past this many block entries at one instant, or past as much work of another
    /// kind (see state/work.h); 0 means the stated default.
    std::uint64_t stallLimit = 0;
    std::vector<Counter> counters = {};
    /// Whether `run` also comes back at the end of a START that wants no report.
    bool pausesAfterStart = false;
    /// If positive, the statistics are RESET once a START's termination count has fallen by this much.
    std::int64_t warmupCount = 0;
};

} // namespace gpss
