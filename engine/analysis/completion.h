#pragma once

#include "engine/analysis/name_index.h"

namespace gpss {

/// Where in a statement the cursor is. It works on a half-typed line.
struct Caret {
    enum class Part : std::uint8_t { Nowhere, Verb, Condition, Operand, Plus };

    Part part = Part::Nowhere;
    const VerbInfo* verb = nullptr;
    int operand = -1;
    Kind kind = Kind::None;    ///< what a name typed here would stand for
    bool isSpecifier = false;  ///< it is after the `$` of an SNA
    bool opensOperand = false; ///< the word is the first thing in its operand
    int wordStart = 0;         ///< from 0
    QString prefix;            ///< the part of the word before the cursor
    QString word;
    const SnaInfo* sna = nullptr; ///< the attribute that the word belongs to
    QString attribute;            ///< that attribute in full, such as `Q$Line`
};

/// `position` counts from 0.
Caret caretAt(const QString& line, int position, Dialect dialect, LineKind kind = LineKind::Statement);

struct Completion {
    QString text;
    QString meaning; ///< in the user's language

    friend bool operator==(const Completion&, const Completion&) = default;
};

/// What may be typed at the caret and begins with its prefix, the likeliest first.
std::vector<Completion> completionsAt(const Caret& caret, Dialect dialect, const NameIndex& names);

/// The SNA or library procedure at the caret, else the verb.
QString helpWordAt(const Caret& caret, Dialect dialect);

/// An expression for the present state of what the name stands for, such as `Q$Line`. It may be empty.
QString stateExpressionOf(const Occurrence& occurrence);

} // namespace gpss
