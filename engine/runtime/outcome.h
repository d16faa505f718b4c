#pragma once

// What a run gives back to its caller.

#include "engine/runtime/events.h"
#include "engine/source/diagnostic.h"

#include <limits>
#include <string>
#include <variant>
#include <vector>

namespace gpss {

/// Why `run` or `step` came back.
enum class Outcome : std::uint8_t {
    Paused,  ///< there is more to do
    Report,  ///< a report is due now; there may be more to do
    Printed, ///< a PRINT block or a snap interval wants part of a report now: see `printRequest`
    Halted,  ///< by STEP, STOP or HALT; CONTINUE resumes
    Idle,    ///< every command has been performed
    Failed,  ///< an abnormal stop: see `error`
    Exited,  ///< by EXIT
};

/// A transaction that waits at `block` for an entity which the next one of a cycle holds.
struct CycleLink {
    std::int64_t transaction = 0;
    int block = 0;
    std::string entity;
};

/// One line of an explanation, and what it is about.
struct Sentence {
    Message message;
    std::int64_t transaction = 0; ///< 0 if none
    int block = 0;                ///< 0 if none
    std::vector<CycleLink> cycle; ///< of the line that names a deadlock
};

struct RunError {
    Message message;
    Span span;                    ///< of the block or command
    int block = 0;                ///< 0 if a command failed
    std::int64_t transaction = 0; ///< 0 if none was active
    double clock = 0;
    /// If all are blocked: who holds what, and who waits for it. The sequel of `message` says the same.
    std::vector<Sentence> waits;
};

/// What a PRINT block asked for: the entities of `kind` from `first` to `last`.
struct PrintRequest {
    Kind kind = Kind::None; ///< None: the clock, and the chain in `place` if there is one
    Place place = Place::Nowhere;
    std::int64_t first = 1;
    std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

/// A value as the user sees it; the empty alternative is UNSPECIFIED.
using Datum = std::variant<std::monostate, double, std::string>;

} // namespace gpss
