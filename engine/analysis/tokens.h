#pragma once

#include "engine/language/fields.h"
#include "engine/language/syntax.h"

#include <vector>

namespace gpss {

/// A stretch of a line that has a colour of its own. `start` counts from 0.
struct Token {
    // clang-format off
    enum class Role : std::uint8_t {
        Comment, Directive, Block, Command, Label, Keyword, Attribute, Procedure, Number, String,
    };
    // clang-format on

    int start = 0;
    int length = 0;
    Role role = Role::Comment;

    friend bool operator==(const Token&, const Token&) = default;
};

inline constexpr std::string_view kPlusKeywords =
    "BEGIN DO ELSE END GOTO IF MATRIX RETURN TEMPORARY THEN WHILE";

/// `inPlusComment` carries an open `/* */` from one line of PLUS to the next.
std::vector<Token> tokensOf(const QString& line, Dialect dialect, LineKind kind, bool& inPlusComment,
                            int operandColumn = kDefaultOperandColumn);

/// Whether `word`, which `next` follows, is an SNA or the class of one, as `Q1` and the `Q` of `Q$Line` are.
bool isAttributeWord(QStringView word, QChar next, Dialect dialect);

/// The library's procedures and distributions in this dialect.
QStringList procedureNames(Dialect dialect);

} // namespace gpss
