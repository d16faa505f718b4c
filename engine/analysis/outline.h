#pragma once

// The parts of a model's text and their names. The editor's outline and folds, and the diagram's headings and
// overview, all come from here.

#include "engine/language/syntax.h"

namespace gpss {

struct Section {
    enum class Type : std::uint8_t {
        Segment, ///< the blocks from one GENERATE up to the next
        Branch,  ///< a part of a segment that starts with a label, below a TERMINATE or a plain TRANSFER
        Procedure,
        Function,
    };

    Type type = Type::Segment;
    QString heading; ///< the one-line comment above it, if there is one
    /// Never empty. Blocks go by their heading, or else by the label, comment or text of the first of them.
    QString name;
    Span span;          ///< of its first verb
    int lastLine = 0;   ///< in the file of `span`; a segment includes its branches
    int firstBlock = 0; ///< 0 for a procedure or a function
};

/// In the order of the text.
std::vector<Section> outlineOf(const ParsedModel& model);

/// A comment without its marker, and without the stars or dashes that frame it.
QString withoutDecoration(QStringView comment);

} // namespace gpss
