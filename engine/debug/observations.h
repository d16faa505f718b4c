#pragma once

// What the debugger finds out about a run, as plain data.

#include "engine/runtime/simulation.h"

namespace gpss {

struct WatchValue {
    std::string expression;
    std::variant<Datum, Message> value; ///< or why there is none
};

/// An ampervariable, a name with a value, or a temporary.
struct NamedValue {
    std::string name;
    Datum value;
};

/// A procedure or an experiment that is under way.
struct ProcedureCall {
    std::string name;
    std::vector<NamedValue> temporaries; ///< the arguments come first
};

/// What "Who changed this?" asks about.
struct Subject {
    enum class Type : std::uint8_t { Entity, MatrixElement, Parameter, Priority, Expression };

    Type type = Type::Entity;
    EntityRef entity = {};        ///< the entity, the matrix or the parameter
    std::string name = {};        ///< its name in the report, if it has one; or the expression
    std::int64_t transaction = 0; ///< whose parameter or priority it is
    std::int64_t offset = 0;      ///< see MatrixElement::offset

    friend bool operator==(const Subject&, const Subject&) = default;
};

/// Who made a change. A field that does not apply is 0.
struct Culprit {
    std::int64_t transaction = 0;
    int block = 0;
    int line = 0; ///< of a statement in the model's own file
};

struct Sample {
    double clock = 0;
    double value = 0;
};

/// An expression over model time, since the last CLEAR.
struct SampledSeries {
    std::string expression;
    std::vector<Sample> samples;    ///< by rising clock
    std::optional<Message> problem; ///< why it has no samples
};

/// A transaction entered a block, or was turned away from it.
struct Visit {
    double clock = 0;
    int block = 0;
    bool wasRefused = false;
};

struct Path {
    std::vector<Visit> visits;
    bool isWhole = false; ///< false if its beginning is left out
};

/// A stretch of time at a facility, a storage or a queue.
struct Stay {
    enum class Type : std::uint8_t {
        Holds, ///< a facility, or one unit of a small storage
        Waits,
        Preempted,
        Unavailable,
        Content, ///< a storage or a queue held `content` units
    };

    Type type = Type::Holds;
    /// 0 for the last two types, and for a unit that was taken before the history begins.
    std::int64_t transaction = 0;
    double from = 0;
    double to = 0;
    std::int64_t content = 0;
};

struct EntityStays {
    /// A storage with more units than this has only its content recorded, and not who holds each unit.
    static constexpr std::int64_t kMostUnits = 12;

    EntityRef entity;
    std::string name;
    std::int64_t places = 0; ///< 1 for a facility, the capacity of a small storage, and otherwise 0
    std::vector<Stay> stays; ///< by rising `from`
};

/// What went on at each facility, storage and queue in the recent past.
struct StayHistory {
    double from = 0;
    double to = 0;
    std::vector<EntityStays> entities; ///< by kind, then by number
};

} // namespace gpss
