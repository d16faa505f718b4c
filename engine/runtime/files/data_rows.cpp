#include "engine/runtime/files/data_rows.h"

#include "engine/runtime/state/strings.h"

#include <algorithm>

namespace gpss::runtime {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";
constexpr std::string_view kRowBlanks = " \t";

bool isDigitAt(std::string_view text, std::size_t index) {
    return index < text.size() && text[index] >= '0' && text[index] <= '9';
}

bool isLetterOfNumber(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '-' || letter == '.' || letter == ',';
}

std::size_t endOfDigits(std::string_view text, std::size_t from) {
    while (isDigitAt(text, from))
        ++from;
    return std::min(from, text.size());
}

std::string_view withoutOuterBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kRowBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kRowBlanks) + 1);
}

void replaceEach(std::string& text, std::initializer_list<std::string_view> forms, std::string_view plain) {
    for (const std::string_view form : forms) {
        for (std::size_t at = text.find(form); at != std::string::npos; at = text.find(form, at))
            text.replace(at, form.size(), plain);
    }
}

/// Removes `mark` wherever it stands between a digit and a group of exactly three.
void joinThousands(std::string& text, char mark) {
    for (std::size_t at = text.find(mark, 1); at != std::string::npos; at = text.find(mark, at + 1)) {
        if (isDigitAt(text, at - 1) && endOfDigits(text, at + 1) == at + 4)
            text.erase(at, 1);
    }
}

/// The text with a plain minus, and with no marks between its thousands.
std::string plainSpelling(std::string text) {
    replaceEach(text, {"\u2212", "\u2010", "\u2011", "\u2013", "\u2014"}, "-");
    replaceEach(text, {"\u00A0", "\u2009", "\u202F", "\u2019", "'"}, " ");
    text = std::string(withoutOuterBlanks(text));
    joinThousands(text, ' ');
    const std::size_t comma = text.rfind(',');
    const std::size_t point = text.rfind('.');
    if (comma != std::string::npos && point != std::string::npos)
        joinThousands(text, comma < point ? ',' : '.');
    else if (comma != text.find(','))
        joinThousands(text, ',');
    return text;
}

/// Whether a comma stands beside a point or another comma, so that some of them may group thousands.
bool hasSeveralMarks(std::string_view text) {
    const auto commas = std::ranges::count(text, ',');
    return commas > 1 || (commas == 1 && std::ranges::count(text, '.') > 0);
}

/// How many characters of the text's beginning spell a number, with a point or a comma.
std::size_t lengthOfNumber(std::string_view text) {
    const auto afterSign = [&](std::size_t at) {
        return at < text.size() && (text[at] == '+' || text[at] == '-') ? at + 1 : at;
    };
    const std::size_t first = afterSign(0);
    std::size_t end = endOfDigits(text, first);
    const bool hasWhole = end > first;
    const std::string_view mark = text.substr(end, 1);
    const bool hasFraction = isDigitAt(text, end + 1);
    if ((mark == "." && (hasWhole || hasFraction)) || (mark == "," && hasWhole && hasFraction))
        end = endOfDigits(text, end + 1);
    else if (!hasWhole)
        return 0;
    if (end < text.size() && (text[end] == 'e' || text[end] == 'E') && isDigitAt(text, afterSign(end + 1)))
        end = endOfDigits(text, afterSign(end + 1));
    return end;
}

struct RowPiece {
    std::string text;
    bool isQuoted = false;
};

/// Cuts at each of `separators` that stands outside quotes. Inside quotes, two quotes stand for one.
std::vector<RowPiece> cutAt(std::string_view line, std::string_view separators) {
    std::vector<RowPiece> pieces(1);
    bool isInside = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        RowPiece& piece = pieces.back();
        const char letter = line[at];
        if (letter == '"' && isInside && line.substr(at + 1, 1) == "\"") {
            piece.text += line[at++];
        } else if (letter == '"' && isInside) {
            isInside = false;
        } else if (letter == '"' && withoutOuterBlanks(piece.text).empty()) {
            piece = {"", true};
            isInside = true;
        } else if (!isInside && separators.find(letter) != std::string_view::npos) {
            pieces.emplace_back();
        } else {
            piece.text += letter;
        }
    }
    return pieces;
}

std::vector<Field> wordsOfRow(std::string_view line) {
    std::vector<Field> words;
    for (RowPiece& piece : cutAt(line, kRowBlanks)) {
        if (piece.isQuoted || !piece.text.empty())
            words.push_back(readField(std::move(piece.text)));
    }
    return words;
}

/// Whether the field is a number like 1,500 or 1.500, whose `mark` may or may not be a decimal one.
bool mayGroupThousands(const Field& field, char mark) {
    const std::string& text = field.text;
    const std::size_t first = text.find_first_of(kDecimalDigits);
    const std::size_t at = text.find(mark);
    return field.isNumber() && at != std::string::npos && at > first && at <= first + 3 &&
           text[first] != '0' && text.size() == at + 4 && endOfDigits(text, at + 1) == text.size();
}

/// A row has one decimal mark. Where its other numbers show which, `groupMark` stands between thousands.
void settleThousands(std::vector<Field>& fields, char decimalMark, char groupMark) {
    const bool isShown = std::ranges::any_of(fields, [&](const Field& field) {
        return field.isNumber() && field.text.find(decimalMark) != std::string::npos &&
               field.text.find(groupMark) == std::string::npos && !mayGroupThousands(field, decimalMark);
    });
    for (Field& field : fields) {
        if (isShown && mayGroupThousands(field, groupMark)) {
            std::string digits = field.text;
            std::erase(digits, groupMark);
            field.number = readField(digits).number;
            field.type = Field::Type::Number;
        }
    }
}

/// A cell such as "5 6 first" holds several values, but "John Smith" and "1 500" do not.
std::vector<Field> fieldsOfCells(const std::vector<RowPiece>& cells) {
    std::vector<Field> fields;
    for (const RowPiece& cell : cells) {
        Field field = readField(std::string(withoutOuterBlanks(cell.text)));
        if (field.type == Field::Type::Partial && !cell.isQuoted) {
            std::vector<Field> words = wordsOfRow(field.text);
            if (words.size() > 1 && words[0].isNumber() && words[1].isNumber()) {
                fields.insert(fields.end(), words.begin(), words.end());
                continue;
            }
        }
        fields.push_back(std::move(field));
    }
    while (!fields.empty() && fields.back().type == Field::Type::Empty)
        fields.pop_back();
    settleThousands(fields, '.', ',');
    settleThousands(fields, ',', '.');
    return fields;
}

bool hasSeparatingComma(const Field& word) {
    return word.text.find(',') != std::string::npos && word.type != Field::Type::DecimalComma;
}

} // namespace

Field readField(std::string text) {
    const bool isPlain = std::ranges::all_of(text, isLetterOfNumber) && !hasSeveralMarks(text);
    std::string plain = isPlain ? text : plainSpelling(text);
    Field field{.text = std::move(text)};
    if (plain.empty())
        return field;
    const std::size_t length = lengthOfNumber(plain);
    const bool hasMoreDigits = plain.find_first_of(kDecimalDigits, length) != std::string::npos;
    if (length == 0) {
        const bool isMoney = plain.starts_with('$') || plain.starts_with("€") || plain.starts_with("£");
        field.type = isMoney && hasMoreDigits ? Field::Type::Partial : Field::Type::Text;
        return field;
    }
    const std::size_t comma = plain.find(',');
    if (comma < length)
        plain[comma] = '.';
    field.number = numericPrefix(std::string_view(plain).substr(0, length));
    if (hasMoreDigits || plain.find('%') != std::string::npos || plain.substr(length) == "-")
        field.type = Field::Type::Partial;
    else if (comma < length && plain.find(',') == std::string::npos)
        field.type = Field::Type::DecimalComma;
    else
        field.type = length == plain.size() ? Field::Type::Number : Field::Type::WithUnit;
    return field;
}

std::vector<Field> splitRow(std::string_view line, std::size_t wanted) {
    // Most files have one bare number in a line, which needs no cutting.
    if (std::ranges::all_of(line, isLetterOfNumber)) {
        std::vector<Field> only;
        const Field& field = only.emplace_back(readField(std::string(line)));
        if (!hasSeveralMarks(line) &&
            (field.type == Field::Type::Number || (field.type == Field::Type::DecimalComma && wanted == 1)))
            return only;
    }
    if (const std::size_t semicolon = line.find(';'); semicolon != std::string_view::npos) {
        const std::vector<RowPiece> cells = cutAt(line, ";");
        const bool beginsComment =
            cells.size() > 1 && cells[0].text.ends_with(' ') && !readField(cells[1].text).isNumber();
        if (beginsComment)
            line = line.substr(0, semicolon);
        else if (cells.size() > 1)
            return fieldsOfCells(cells);
    }
    // Tabs also serve to align columns, so two of them enclose an empty cell only where the count says so.
    if (wanted > 1 && line.find('\t') != std::string_view::npos) {
        const std::vector<RowPiece> cells = cutAt(line, "\t");
        if (cells.size() == wanted && (!cells[0].text.empty() || wordsOfRow(line).size() < wanted))
            return fieldsOfCells(cells);
    }
    std::vector<Field> words = wordsOfRow(line);
    if (line.find(',') == std::string_view::npos)
        return words;
    const std::vector<RowPiece> cells = cutAt(line, ",");
    const bool hasDecimalCommas =
        std::ranges::none_of(words, hasSeparatingComma) &&
        (words.size() > 1 || (wanted == 1 && line.find('.') == std::string_view::npos));
    const bool hasQuotedCell = std::ranges::any_of(cells, &RowPiece::isQuoted) && words.size() == 1;
    return cells.size() == 1 || (hasDecimalCommas && !hasQuotedCell) ? words : fieldsOfCells(cells);
}

RowShape shapeOfRow(std::string_view line) {
    if (std::ranges::all_of(line, isLetterOfNumber)) {
        // With no quotes or blanks, a cell is filled if it has a first letter.
        RowShape shape{.separator = ',', .cells = 1};
        for (std::size_t at = 0; at < line.size(); ++at) {
            shape.cells += line[at] == ',' ? 1 : 0;
            shape.filled += line[at] != ',' && (at == 0 || line[at - 1] == ',') ? 1 : 0;
        }
        return shape.cells > 1 ? shape : RowShape();
    }
    for (const std::string_view separator : {";", "\t", ","}) {
        if (line.find(separator) == std::string_view::npos)
            continue;
        const std::vector<RowPiece> cells = cutAt(line, separator);
        const auto filled = std::ranges::count_if(
            cells, [](const RowPiece& cell) { return !withoutOuterBlanks(cell.text).empty(); });
        if (cells.size() > 1)
            return {separator.front(), cells.size(), static_cast<std::size_t>(filled)};
    }
    return {};
}

std::string plainWordOf(std::string_view text, std::int64_t number) {
    constexpr std::string_view kWhiteSpace = " \t\n\v\f\r";
    std::string_view word;
    for (; number > 0 && (!text.empty() || !word.empty()); --number) {
        text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
        word = text.substr(0, text.find_first_of(kWhiteSpace));
        text.remove_prefix(word.size());
    }
    return std::string(word);
}

bool isSpreadsheetRow(std::string_view line) {
    if (line.find_first_of(kDecimalDigits) == std::string_view::npos)
        return false;
    for (std::size_t at = line.find_first_of(",;"); at != std::string_view::npos;
         at = line.find_first_of(",;", at + 1)) {
        if (line.substr(at + 1, 1) != " ")
            return true;
    }
    return line.starts_with('"') || line.find('\t') != std::string_view::npos;
}

} // namespace gpss::runtime
