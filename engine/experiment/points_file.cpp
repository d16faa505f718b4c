#include "engine/experiment/points_file.h"

#include "engine/runtime/files/data_rows.h"
#include "engine/source/message_text.h"
#include "engine/source/source_file.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <csv.h>
#include <map>
#include <set>
#include <utility>

namespace gpss {
namespace {

runtime::Field fieldOf(const QString& cell) {
    return runtime::readField(cell.toStdString());
}

struct SheetRow {
    int line = 0;
    std::map<int, QString> cells; ///< by their columns, without the empty ones

    [[nodiscard]] std::ptrdiff_t numberCount() const {
        return std::ranges::count_if(cells, [](const auto& cell) { return fieldOf(cell.second).isNumber(); });
    }
    [[nodiscard]] std::ptrdiff_t wordCount() const {
        return std::ranges::count_if(cells,
                                     [](const auto& cell) { return !fieldOf(cell.second).hasNumber(); });
    }
};

/// A file as one separator divides it.
class Sheet {
public:
    Sheet(const QByteArray& text, char separator) : separator_(separator) {
        csv_parser parser{};
        csv_init(&parser, 0);
        csv_set_delim(&parser, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
        // The parser counts no lines, so it is given one at a time.
        for (qsizetype at = 0; at < text.size() && !isTooLarge(); ++line_) {
            const qsizetype end = text.indexOf('\n', at) < 0 ? text.size() : text.indexOf('\n', at) + 1;
            csv_parse(&parser, text.constData() + at, static_cast<std::size_t>(end - at), takeCell, endRow,
                      this);
            at = end;
        }
        --line_;
        csv_fini(&parser, takeCell, endRow, this);
        csv_free(&parser);

        // A title may stand above the names, so they are the first row of words that numbers follow.
        const auto names = std::ranges::adjacent_find(rows_, [](const SheetRow& row, const SheetRow& next) {
            return row.wordCount() == std::ssize(row.cells) &&
                   2 * next.numberCount() >= std::ssize(next.cells);
        });
        hasNumbers_ = names != rows_.end();
        if (hasNumbers_)
            rows_.erase(rows_.begin(), names);
    }

    [[nodiscard]] char separator() const { return separator_; }
    /// The names, then the points.
    [[nodiscard]] const std::vector<SheetRow>& rows() const { return rows_; }
    [[nodiscard]] bool isTooLarge() const { return cellCount_ > kMostCells; }
    /// The right separator shows numbers, and the most names.
    [[nodiscard]] std::pair<bool, std::ptrdiff_t> plausibility() const {
        return {hasNumbers_, rows_.empty() ? 0 : rows_.front().wordCount()};
    }

private:
    static constexpr int kMostCells = 2 * kMaxPoints * kMaxListedFactors;

    char separator_;
    std::vector<SheetRow> rows_;
    SheetRow row_;
    int line_ = 1;
    int column_ = 0;
    int cellCount_ = 0;
    bool hasNumbers_ = false;

    static void takeCell(void* bytes, std::size_t size, void* self) {
        Sheet& sheet = *static_cast<Sheet*>(self);
        const int column = sheet.column_++;
        if (size == 0 || sheet.isTooLarge())
            return;
        const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        if (!cell.trimmed().isEmpty()) {
            sheet.row_.cells.emplace(column, cell.trimmed());
            ++sheet.cellCount_;
        }
    }

    static void endRow(int /*terminator*/, void* self) {
        Sheet& sheet = *static_cast<Sheet*>(self);
        sheet.row_.line = sheet.line_;
        if (!sheet.row_.cells.empty())
            sheet.rows_.push_back(std::move(sheet.row_));
        sheet.row_ = {};
        sheet.column_ = 0;
    }
};

Sheet sheetOf(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    Sheet best(bytes, '\t');
    for (const char separator : {';', ','})
        if (Sheet other(bytes, separator); other.plausibility() > best.plausibility())
            best = std::move(other);
    return best;
}

/// The point or comma of a number such as 1,500, in which it may stand before decimals or before thousands.
QChar doubtfulMarkOf(const QString& cell) {
    static const QRegularExpression kDoubtful(R"(^\D?[1-9]\d{0,2}[.,]\d{3}$)");
    return kDoubtful.match(cell).hasMatch() ? cell[cell.size() - 4] : QChar();
}

class PointsReader {
public:
    explicit PointsReader(const SourceFile& file) : file_(file), sheet_(sheetOf(file.text)) {}

    ListedPoints read() {
        const std::vector<SheetRow>& rows = sheet_.rows();
        if (sheet_.isTooLarge() || rows.size() > kMaxPoints + 1 ||
            (!rows.empty() && rows.front().cells.size() > kMaxListedFactors)) {
            throw ExperimentError{
                say("experiment", "%1 is too large: a list has at most %2 points and %3 factors.")
                    .arg(file_.path)
                    .arg(kMaxPoints)
                    .arg(kMaxListedFactors)};
        }
        checkNames();
        ListedPoints points;
        for (const auto& [column, name] : rows.front().cells) {
            if (holdsRemarks(column)) {
                points.notes << causeOf(
                    say("experiment", "%1: the column %2 has no numbers, so it is left out.")
                        .arg(file_.path)
                        .arg(name));
            } else {
                points.factors << name;
                factorColumns_.push_back(column);
            }
        }
        bool hasRepeats = false;
        findDecimalMarks();
        std::set<std::vector<double>> seen;
        for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
            if (std::vector<double> values = valuesIn(*row); seen.insert(values).second) {
                points.rows.push_back(std::move(values));
            } else if (!std::exchange(hasRepeats, true)) {
                points.notes << causeOf(
                    say("experiment",
                        "%1, line %2: this point is repeated. Each point is taken once, since the "
                        "same seeds would give it the same results.")
                        .arg(file_.path)
                        .arg(row->line));
            }
        }
        return points;
    }

private:
    const SourceFile& file_;
    Sheet sheet_;
    std::vector<int> factorColumns_;
    QString decimalMarks_; ///< those that the file is known to use

    /// The message's first two arguments are the file and the line.
    [[noreturn]] void refuse(const SheetRow& row, Message message, const QString& text) const {
        constexpr qsizetype kMostShown = 40;
        throw ExperimentError{
            std::move(message).arg(file_.path).arg(row.line).arg(text.simplified().left(kMostShown))};
    }

    void checkNames() const {
        const std::vector<SheetRow>& rows = sheet_.rows();
        if (rows.size() < 2 || rows.front().numberCount() > 0) {
            throw ExperimentError{say("experiment",
                                      "%1 is not a list of points.\nWrite the factors' names in the "
                                      "first row, and one point in each row below.")
                                      .arg(file_.path)};
        }
        QStringList found;
        for (const auto& [column, name] : rows.front().cells) {
            if (holdsRemarks(column))
                continue;
            if (file_.hasUndecodedBytes && name.contains(QChar::ReplacementCharacter)) {
                refuse(rows.front(),
                       say("experiment",
                           "%1, line %2: the name \"%3\" is not in UTF-8.\nSave the file as CSV UTF-8."),
                       name);
            }
            if (found.contains(name, Qt::CaseInsensitive))
                refuse(rows.front(), say("experiment", "%1, line %2: two columns are named %3."), name);
            found << name;
        }
    }

    /// Whether a column beside those of numbers has only words.
    [[nodiscard]] bool holdsRemarks(int column) const {
        const std::vector<SheetRow>& rows = sheet_.rows();
        bool hasWords = false;
        for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
            const auto cell = row->cells.find(column);
            if (cell != row->cells.end() && (fieldOf(cell->second).hasNumber() || row->numberCount() == 0))
                return false;
            hasWords = hasWords || cell != row->cells.end();
        }
        return hasWords;
    }

    void findDecimalMarks() {
        static const QRegularExpression kDecimals(R"(([.,])\d+(?:[eE][-+]?\d+)?$)");
        for (const SheetRow& row : sheet_.rows()) {
            for (const auto& [column, cell] : row.cells) {
                const QString mark = kDecimals.match(cell).captured(1);
                if (!decimalMarks_.contains(mark) && cell.count(mark) == 1 && doubtfulMarkOf(cell).isNull() &&
                    fieldOf(cell).isNumber()) {
                    decimalMarks_ += mark;
                }
            }
        }
        // A spreadsheet separates by semicolons just where its decimal mark is a comma.
        if (decimalMarks_.isEmpty())
            decimalMarks_ = sheet_.separator() == ';' ? "," : ".";
    }

    [[nodiscard]] double numberIn(const SheetRow& row, const QString& cell) const {
        const runtime::Field field = fieldOf(cell);
        if (!field.isNumber() || !std::isfinite(field.number)) {
            refuse(row,
                   say("experiment",
                       "%1, line %2: \"%3\" is not a number.\nWrite it as in 12 or 0.25, with no "
                       "unit or per cent sign."),
                   cell);
        }
        if (const QChar mark = doubtfulMarkOf(cell); !mark.isNull() && decimalMarks_ != QString(mark)) {
            refuse(row,
                   say("experiment",
                       "%1, line %2: \"%3\" may have decimals or thousands.\nWrite thousands with "
                       "no separator, or add a 0 to the decimals."),
                   cell);
        }
        return field.number + 0.0;
    }

    [[nodiscard]] std::vector<double> valuesIn(const SheetRow& row) const {
        const std::map<int, QString>& headings = sheet_.rows().front().cells;
        for (const auto& [column, cell] : row.cells) {
            if (!headings.contains(column)) {
                refuse(row,
                       say("experiment",
                           "%1, line %2: \"%3\" stands in a column that has no name.\nIf commas "
                           "separate the values, write fractions with a decimal point."),
                       cell);
            }
        }
        std::vector<double> values;
        for (const int column : factorColumns_) {
            const auto cell = row.cells.find(column);
            if (cell == row.cells.end())
                refuse(row, say("experiment", "%1, line %2: there is no value of %3."), headings.at(column));
            values.push_back(numberIn(row, cell->second));
        }
        return values;
    }
};

} // namespace

ListedPoints decodePoints(const QByteArray& bytes, const QString& path, const QString& encoding) {
    try {
        const SourceFile file = decodeDocument(bytes, path, encoding);
        return PointsReader(file).read();
    } catch (const SourceError& error) {
        throw ExperimentError{error.message};
    }
}

ListedPoints readPoints(const QString& path, const QString& encoding) {
    try {
        return decodePoints(readBytes(path), path, encoding);
    } catch (const SourceError& error) {
        throw ExperimentError{error.message};
    }
}

void usePoints(Experiment& experiment, const ListedPoints& points) {
    std::vector<Factor> factors;
    for (const QString& name : points.factors) {
        std::set<double> values;
        for (const std::vector<double>& row : points.rows)
            values.insert(row[factors.size()]);
        factors.push_back({name, {values.begin(), values.end()}});
    }
    for (std::size_t index = experiment.design.listedFactors(); index < experiment.factors.size(); ++index)
        if (!points.factors.contains(experiment.factors[index].name, Qt::CaseInsensitive))
            factors.push_back(experiment.factors[index]);
    experiment.factors = std::move(factors);
    experiment.design = {.type = Design::Type::Listed, .rows = points.rows};
}

} // namespace gpss
