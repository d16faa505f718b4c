#pragma once

#include "engine/language/vocabulary.h"

#include <QString>

#include <vector>

namespace gpss {

/// A stretch of a line. `start` counts from 0.
struct Field {
    int start = 0;
    int length = 0;
    /// An operand that is separated from the one before by a blank, and not by a comma.
    bool afterBlank = false;

    [[nodiscard]] bool isEmpty() const { return length == 0; }
    [[nodiscard]] int end() const { return start + length; }
    [[nodiscard]] QStringView in(QStringView line) const { return line.mid(start, length); }
};

/// One line cut into its parts. Nothing is checked, so a half-typed line can be cut too.
struct Fields {
    Field number; ///< a leading line, block or entity number
    Field label;
    Field verbWord;
    const VerbInfo* verb = nullptr; ///< null if there is none, or it is unknown
    Field condition;
    std::vector<Field> operands; ///< an omitted one is empty, and starts where it would stand
    Field stray;                 ///< text after the operands that the dialect does not allow there
    Field comment;               ///< with its `;` or `*`, if it has one
};

inline constexpr int kDefaultOperandColumn = 25;

/// Not for FUNCTION points, PLUS text or pictures: `ParsedModel::lineKinds` tells those apart.
/// In the card dialects, text that starts after `operandColumn` is a comment.
Fields splitFields(QStringView line, Dialect dialect, int operandColumn = kDefaultOperandColumn);

/// Replaces what a word processor puts in place of blanks, hyphens and quotes, outside strings.
/// Every character keeps its column.
QString withPlainPunctuation(QString text);

/// Replaces Cyrillic letters by the Latin ones that they look like.
QString withLatinLookalikes(QString word);

/// The column, from 0, of what follows `head` on its line, with a tab stop every eight columns.
int shownColumn(QStringView head);

bool isNameStart(QChar character);
bool isNamePart(QChar character);

} // namespace gpss
