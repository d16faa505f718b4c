#pragma once

// A model's blocks and the ways between them: all that a diagram says, before it has any geometry.

#include "engine/language/vocabulary.h"
#include "engine/source/position.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace gpss {
struct ParsedModel;
}

namespace gpss::ui {

/// A way out of a block other than to the next one.
struct Branch {
    int target = 0;  ///< a block number; 0 if only the run can tell
    QString caption; ///< when it is taken, such as "no" or ".15"
    QString address; ///< the operand that names the target
    /// The transaction that enters the block does not go this way: the block sends others along it, or the
    /// line only joins two MATCH blocks.
    bool dashed = false;

    friend bool operator==(const Branch&, const Branch&) = default;
};

/// The facility, storage, queue or user chain that a block works on, if that is the same in every run.
struct EntityName {
    Kind kind = Kind::None;
    QString name;
    std::int64_t number = 0;

    friend bool operator==(const EntityName&, const EntityName&) = default;
};

struct FlowBlock {
    int number = 0;
    Verb verb = Verb::Advance;
    Condition condition = Condition::None;
    Span span;
    int lastLine = 0; ///< past `span.line` if a picture follows
    QString label;
    QStringList operands; ///< as typed
    QString comment;
    QString heading; ///< of a GENERATE: the one-line comment above it
    QString section; ///< the name of the segment or the branch that starts with it, if one does
    EntityName entity;
    bool goesOn = false; ///< to the next block
    QString nextCaption; ///< when it does
    std::vector<Branch> branches;

    /// The verb with its condition, such as "TEST GE".
    [[nodiscard]] QString title() const;
    /// The statement without its comment.
    [[nodiscard]] QString text() const;

    friend bool operator==(const FlowBlock&, const FlowBlock&) = default;
};

/// Block n is at n - 1.
using Flowchart = std::vector<FlowBlock>;

Flowchart flowchartOf(const ParsedModel& model);

} // namespace gpss::ui
