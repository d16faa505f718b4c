#pragma once

// Lines of data as people type them and as spreadsheets save them.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gpss::runtime {

/// One value of a row.
struct Field {
    enum class Type : std::uint8_t {
        Number,
        DecimalComma, ///< such as 5,25
        WithUnit,     ///< such as 12kg
        Partial,      ///< such as 12:30 or 5%, of which `number` is only a part
        Text,
        Empty,
    };

    std::string text; ///< without its quotes
    Type type = Type::Empty;
    double number = 0;

    [[nodiscard]] bool isNumber() const { return type == Type::Number || type == Type::DecimalComma; }
    [[nodiscard]] bool hasNumber() const { return type != Type::Text && type != Type::Empty; }
};

Field readField(std::string text);

/// Splits at semicolons, commas, tabs or blanks, whichever the line uses. `wanted` is the number of values
/// that the reader expects: it decides whether 5,25 is one value or two. Empty fields at the end are dropped.
std::vector<Field> splitRow(std::string_view line, std::size_t wanted);

/// How a line divides at its semicolons or, if it has none, at its tabs or else its commas.
struct RowShape {
    char separator = 0; ///< 0 if the line has none of them
    std::size_t cells = 0;
    std::size_t filled = 0;

    [[nodiscard]] bool hasGap() const { return filled > 0 && filled < cells; }
};

RowShape shapeOfRow(std::string_view line);

/// Word `number` of the text, from 1, as GPSS World finds it: only white space separates words.
std::string plainWordOf(std::string_view text, std::int64_t number);

/// Whether the line has digits, and separators or quotes that a sentence would not have.
bool isSpreadsheetRow(std::string_view line);

} // namespace gpss::runtime
