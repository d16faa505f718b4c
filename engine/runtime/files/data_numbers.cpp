#include "engine/runtime/files/data_numbers.h"

#include "engine/runtime/files/line_use.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

/// Whether `test` holds for one of the few lines around the one last read.
template <class Test>
bool holdsAround(const OpenFile& file, const Test& test) {
    constexpr std::size_t kLinesAround = 6;
    const std::size_t end = std::min(file.position + kLinesAround, file.content.size());
    for (std::size_t index = file.position - std::min(file.position, kLinesAround); index < end; ++index) {
        if (test(file.content.line(index)))
            return true;
    }
    return false;
}

/// Whether a line with a gap is a sheet's row with an empty cell. People also type two tabs to align a
/// column, or a comma to end a line, so it takes a fuller line of the same width to tell.
bool hasEmptyCell(State& s, const OpenFile& file, const RowShape& shape) {
    if (!shape.hasGap())
        return false;
    const auto known = s.files.sheetWidths.find(file.name);
    if (known != s.files.sheetWidths.end() && known->second == shape.cells)
        return true;
    const bool isShown = holdsAround(file, [&](const std::string& line) {
        const RowShape other = shapeOfRow(line);
        return other.separator == shape.separator && other.cells == shape.cells &&
               other.filled > shape.filled;
    });
    if (isShown)
        s.files.sheetWidths[file.name] = shape.cells;
    return isShown;
}

/// Warns that GPSS World takes `word` for another number than the author's `field`. Returns whether it does.
bool warnOfWorldsReading(State& s, const OpenFile& file, const std::string& word, const Field& field,
                         std::size_t column) {
    const double number = numericPrefix(word);
    if (number == field.number)
        return false;
    const bool isByComma = field.type == Field::Type::DecimalComma && word == field.text;
    if (hasWarnedOfFile(s, file.name, isByComma ? "decimal-comma" : "misread-number"))
        return true;
    Message message =
        isByComma
            ? say("decimal-comma",
                  "%1, line %2: \"%3\" has a decimal comma, so GPSS World reads it as %4 and drops \"%5\".\n"
                  "Write numbers with a point, or save the model as plain text, which understands the comma.")
                  .arg(file.name)
                  .arg(file.position)
                  .arg(word)
                  .arg(number)
                  .arg(word.substr(word.find(',')))
            : say("misread-number",
                  "%1, line %2: column %3 holds \"%4\", but GPSS World reads %5. It separates values only "
                  "by blanks, and knows no quotes, empty cells or marks between thousands.\n"
                  "Write plain numbers with blanks between them, or save the model as plain text.")
                  .arg(file.name)
                  .arg(file.position)
                  .arg(column + 1)
                  .arg(field.text)
                  .arg(number);
    warnOfFile(s, file.name, std::move(message));
    return true;
}

/// Warns of a column that has no number in the line last read, though it has in the lines around or the
/// model computes with it.
void warnOfNoNumber(State& s, OpenFile& file, const std::vector<Field>& fields, std::size_t column,
                    const LineUse& use) {
    // A model that compares its lines expects blank ones, or a word that ends the data.
    const bool isExpected = use.isCompared && (file.position > 1 || fields.empty());
    if (isExpected || file.textColumns.contains(column) || hasWarnedOfFile(s, file.name, "not-a-number"))
        return;
    if (!standsAmongNumbers(file, column, std::max<std::size_t>(use.mostWords, 1))) {
        file.textColumns.insert(column);
        if (column < use.computedColumns.size() && use.computedColumns[column]) {
            warnOfFile(s, file.name,
                       say("not-a-number",
                           "%1, line %2: the model computes with column %3, but neither this line nor those "
                           "around it have a number there, so it counts as 0.\n"
                           "Take the column that holds the numbers, as Word(P1,2) takes the second.")
                           .arg(file.name)
                           .arg(file.position)
                           .arg(column + 1));
        }
        return;
    }
    Message message =
        fields.empty()
            ? say("not-a-number",
                  "%1, line %2: the line is empty, so it counts as 0.\nDelete it from the file.")
                  .arg(file.name)
                  .arg(file.position)
            : say("not-a-number", "%1, line %2: there is no number in column %3, so it counts as 0.\n"
                                  "Put a number there or, if this is a title row, skip it with SEEK.")
                  .arg(file.name)
                  .arg(file.position)
                  .arg(column + 1);
    warnOfFile(s, file.name, std::move(message));
}

} // namespace

void warnOfSpelling(State& s, const OpenFile& file, const Field& field) {
    if (field.type != Field::Type::DecimalComma && field.type != Field::Type::Partial)
        return;
    if (hasWarnedOfFile(s, file.name,
                        field.type == Field::Type::Partial ? "partial-number" : "decimal-comma"))
        return;
    Message message =
        field.type == Field::Type::DecimalComma
            ? say("decimal-comma",
                  "%1, line %2: \"%3\" is taken to have a decimal comma, and is read as %4.\n"
                  "Write numbers with a point, and with nothing between their thousands.")
            : say("partial-number", "%1, line %2: \"%3\" is not a plain number, and is read as %4.\n"
                                    "Save dates, times, percentages and money as plain numbers.");
    warnOfFile(s, file.name,
               std::move(message).arg(file.name).arg(file.position).arg(field.text).arg(field.number));
}

void warnOfUnusedNumbers(State& s, const OpenFile& file, std::size_t used) {
    if (hasWarnedOfFile(s, file.name, "unused-numbers"))
        return;
    warnOfFile(s, file.name,
               say("unused-numbers",
                   "%1, line %2: the model takes no value after number %3, but the line has more.\n"
                   "Read them too, with Word or a longer list, or remove them from the file.")
                   .arg(file.name)
                   .arg(file.position)
                   .arg(used));
}

bool standsAmongNumbers(const OpenFile& file, std::size_t column, std::size_t columns) {
    return holdsAround(file, [&](const std::string& line) {
        const std::vector<Field> fields = splitRow(line, columns);
        return column < fields.size() && fields[column].hasNumber();
    });
}

std::vector<Field> fieldsOfLine(State& s, const OpenFile& file, std::string_view line, std::size_t wanted) {
    const RowShape shape = shapeOfRow(line);
    const bool isSheetRow = hasEmptyCell(s, file, shape);
    std::vector<Field> fields = splitRow(line, isSheetRow ? shape.cells : wanted);
    // Nobody aligns with semicolons, so those need no other line to show an empty cell.
    if (isSheetRow || (shape.separator == ';' && shape.hasGap() && shape.cells == wanted))
        fields.resize(std::max(fields.size(), shape.cells));
    return fields;
}

Value valueOfLine(State& s, OpenFile& file, std::string line, int block) {
    if (file.name.empty())
        return makeString(s, std::move(line));
    if (!s.files.lineUses.contains(block))
        s.files.lineUses[block] = findLineUse(s, block);
    const LineUse use = s.files.lineUses[block];
    const std::vector<Field> fields = fieldsOfLine(s, file, line, std::max<std::size_t>(use.mostWords, 1));
    const bool isAsWorld = s.symbols->readsDataAsWorld;
    const bool hasNumber = !fields.empty() && fields[0].hasNumber();

    const std::size_t columns = std::max<std::size_t>(use.mostWords, use.asNumber ? 1 : 0);
    for (std::size_t column = 0; column < columns; ++column) {
        if ((column >= fields.size() || !fields[column].hasNumber()) &&
            (!isAsWorld || numericPrefix(plainWordOf(line, static_cast<std::int64_t>(column) + 1)) == 0))
            warnOfNoNumber(s, file, fields, column, use);
    }
    // Word with a computed number may take any column.
    for (std::size_t column = 0; column < std::min(columns > 1 ? fields.size() : columns, fields.size());
         ++column) {
        // A model that cuts its lines may well take a date or a time apart.
        const Field& field = fields[column];
        if (use.isCutInside && field.type != Field::Type::DecimalComma)
            continue;
        const auto wordNumber = static_cast<std::int64_t>(column) + 1;
        const bool isMisread =
            isAsWorld && warnOfWorldsReading(s, file, plainWordOf(line, wordNumber), field, column);
        // A decimal comma with only zeros after it loses nothing in GPSS World.
        if (!isMisread && (!isAsWorld || field.type != Field::Type::DecimalComma))
            warnOfSpelling(s, file, field);
    }
    if (use.asNumber && !use.isCut() && hasNumber && fields.size() > 1 && fields[1].isNumber())
        warnOfUnusedNumbers(s, file, 1);

    Value value = makeString(s, std::move(line));
    if (!isAsWorld && (hasNumber || (!fields.empty() && fields[0].type == Field::Type::Empty)))
        value.number = fields[0].number;
    return value;
}

std::optional<Value> wordOfRow(State& s, const std::string& line, const std::string& plainWord,
                               std::int64_t number) {
    std::size_t wanted = 0;
    for (const auto& [block, use] : s.files.lineUses)
        wanted = std::max(wanted, use.mostWords);
    if (wanted == 0 || number < 1 || s.symbols->readsDataAsWorld)
        return std::nullopt;
    Field field = readField(plainWord);
    if (isSpreadsheetRow(line)) {
        const RowShape shape = shapeOfRow(line);
        for (const auto& [name, width] : s.files.sheetWidths)
            wanted = shape.hasGap() && shape.cells == width ? width : wanted;
        const std::vector<Field> fields = splitRow(line, wanted);
        field = number <= std::ssize(fields) ? fields[static_cast<std::size_t>(number) - 1] : Field();
    }
    Value value = makeString(s, std::move(field.text));
    value.number = field.number;
    return value;
}

} // namespace gpss::runtime
