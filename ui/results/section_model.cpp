#include "ui/results/section_model.h"

#include "engine/report/section_tables.h"
#include "ui/kit/run_colours.h"
#include "ui/kit/table_export.h"

#include <QCollator>
#include <QFont>
#include <QGuiApplication>

#include <algorithm>
#include <optional>

namespace gpss::ui {
namespace {

std::optional<double> numberIn(const ReportCell& cell) {
    if (const auto* count = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*count);
    const auto* real = std::get_if<double>(&cell);
    return real != nullptr ? std::optional(*real) : std::nullopt;
}

/// Breaks a long title at the blank nearest to its middle, so that its column can be narrow.
QString inTwoLines(QString title) {
    const qsizetype middle = title.size() / 2;
    const qsizetype before = title.lastIndexOf(u' ', middle);
    const qsizetype after = title.indexOf(u' ', middle);
    const qsizetype blank = before >= 0 && (after < 0 || middle - before <= after - middle) ? before : after;
    return title.size() > 10 && blank >= 0 ? title.replace(blank, 1, u'\n') : title;
}

/// How many leading columns say what a row is about.
std::size_t keyColumnsOf(const QString& section) {
    if (section == "times")
        return 0;
    if (section == "table_classes")
        return 3;
    return section == "matrix_elements" || section == "parameters" ? 2 : 1;
}

/// Blocks are matched by their verbs, counted from the last label, so that one inserted block does not
/// make all the later ones differ.
QStringList keysOf(const ReportSection& section) {
    QStringList keys;
    QHash<QString, int> repeats;
    QString lastLabel;
    for (const ReportLine& line : section.lines) {
        QString key;
        if (section.key == "blocks") {
            if (!cellText(line.cells[1]).isEmpty())
                lastLabel = cellText(line.cells[1]);
            key = lastLabel + u'\n' + cellText(line.cells[2]);
        } else {
            for (std::size_t i = 0; i < keyColumnsOf(section.key); ++i)
                key += cellText(line.cells[i]) + u'\n';
        }
        keys.append(key + u'\n' + QString::number(repeats[key]++));
    }
    return keys;
}

} // namespace

SectionModel::SectionModel(ReportSection section, LinkTest hasLink, QObject* parent)
    : SectionModel({std::move(section), ReportSection()}, {}, std::move(hasLink), parent) {}

SectionModel::SectionModel(std::array<ReportSection, 2> sections, QStringList names, LinkTest hasLink,
                           QObject* parent)
    : QAbstractTableModel(parent), sections_(std::move(sections)), names_(std::move(names)),
      hasLink_(std::move(hasLink)) {
    for (const ReportLine& line : sections_[0].lines)
        rows_.push_back({{&line, nullptr}, rows_.size()});
    if (!names_.isEmpty())
        matchRows();
    for (std::size_t i = 0; i < section().columns.size(); ++i) {
        if (std::ranges::any_of(rows_, [&](const Row& row) { return differs(row, i); }))
            columns_.insert(columns_.end(), {{i, 0}, {i, 1}});
        else
            columns_.push_back({i});
    }
}

void SectionModel::matchRows() {
    QHash<QString, std::size_t> rowOf;
    for (const QString& key : keysOf(sections_[0]))
        rowOf.insert(key, rowOf.size());
    const QStringList keys = keysOf(sections_[1]);
    for (qsizetype i = 0; i < keys.size(); ++i) {
        const std::size_t row = rowOf.value(keys[i], rows_.size());
        if (row == rows_.size())
            rows_.push_back({{}, row});
        rows_[row].lines[1] = &sections_[1].lines[i];
    }
}

bool SectionModel::differs(const Row& row, std::size_t column) const {
    if (names_.isEmpty())
        return false;
    const auto& [first, second] = row.lines;
    if (first != nullptr && second != nullptr)
        return cellText(first->cells[column]) != cellText(second->cells[column]);
    return column >= (section().key == "blocks" ? 3 : keyColumnsOf(section().key));
}

int SectionModel::differenceCount() const {
    // A block that has only been renumbered does not count.
    const std::size_t first = section().key == "blocks" ? 1 : 0;
    return static_cast<int>(std::ranges::count_if(rows_, [&](const Row& row) {
        return std::ranges::any_of(columns_, [&](const Column& column) {
            return column.run == 1 && column.index >= first && differs(row, column.index);
        });
    }));
}

std::pair<int, const ReportLine*> SectionModel::lineAt(int row) const {
    const int run = rows_[row].lines[0] != nullptr ? 0 : 1;
    return {run, rows_[row].lines[run]};
}

const ReportCell& SectionModel::cellOf(const Row& row, const Column& column) const {
    static const ReportCell kNothing;
    const ReportLine* line = row.lines[column.run >= 0 ? column.run : row.lines[0] != nullptr ? 0 : 1];
    return line != nullptr ? line->cells[column.index] : kNothing;
}

bool SectionModel::holdsText(const Column& column) const {
    const auto& lines = sections_[sections_[0].lines.empty() ? 1 : 0].lines;
    return !lines.empty() && std::holds_alternative<QString>(lines.front().cells[column.index]);
}

QString SectionModel::markOf(const Row& row, std::size_t column) const {
    const auto first = numberIn(cellOf(row, {column, 0}));
    const auto second = numberIn(cellOf(row, {column, 1}));
    return !first || !second  ? QStringLiteral("≠")
           : *second > *first ? QStringLiteral("▲")
                              : QStringLiteral("▼");
}

QString SectionModel::changeOf(const Row& row, std::size_t column) const {
    if (row.lines[0] == nullptr || row.lines[1] == nullptr)
        return tr("Only in %1").arg(names_[row.lines[0] != nullptr ? 0 : 1]);
    const auto first = numberIn(cellOf(row, {column, 0}));
    const auto second = numberIn(cellOf(row, {column, 1}));
    if (!first || !second)
        return tr("The runs differ here");
    QString change = QString::asprintf("%+.6g", *second - *first);
    if (*first > 0)
        change += QString::asprintf(" (%+.1f%%)", 100 * (*second - *first) / *first);
    return tr("From %1 to %2: %3").arg(names_[0], names_[1], change);
}

QString SectionModel::explanationOf(int column) const {
    const ReportColumn& shown = section().columns[columns_[column].index];
    return QStringLiteral("%1 (%2): %3").arg(shown.title, shown.heading, shown.explanation);
}

int SectionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int SectionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant SectionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[index.row()];
    const Column& column = columns_[index.column()];
    const auto isMarked = [&] { return column.run >= 0 && differs(row, column.index); };
    const auto isLink = [&] {
        const auto [run, line] = lineAt(index.row());
        return index.column() == 0 && hasLink_(run, *line);
    };
    switch (role) {
    case kDataCellRole: return QVariant::fromValue(dataCellOf(cellOf(row, column)));
    case Qt::DisplayRole:
        if (column.run >= 0 && row.lines[column.run] == nullptr)
            return QStringLiteral("–");
        return (column.run == 1 && isMarked() ? markOf(row, column.index) + u' ' : QString()) +
               cellText(cellOf(row, column));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (holdsText(column) ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::AccessibleDescriptionRole:
        return isMarked() ? changeOf(row, column.index) : explanationOf(index.column());
    case Qt::ToolTipRole:
        if (isMarked())
            return "<qt>" + changeOf(row, column.index).toHtmlEscaped() + "</qt>";
        return isLink() ? tr("Show in the Model") : QVariant();
    case Qt::BackgroundRole: return isMarked() ? differenceColour(QGuiApplication::palette()) : QVariant();
    case Qt::ForegroundRole: return isLink() ? QGuiApplication::palette().link() : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setUnderline(true);
        return isLink() ? font : QVariant();
    }
    default: return {};
    }
}

QVariant SectionModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || column < 0 || column >= columnCount())
        return {};
    const Column& shown = columns_[column];
    const QString& title = section().columns[shown.index].title;
    switch (role) {
    case Qt::DisplayRole:
        return shown.run < 0 ? inTwoLines(title) : inTwoLines(title) + u'\n' + names_[shown.run];
    case Qt::ToolTipRole: return "<qt>" + explanationOf(column).toHtmlEscaped() + "</qt>";
    case Qt::AccessibleDescriptionRole: return explanationOf(column);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (holdsText(shown) ? Qt::AlignLeft : Qt::AlignRight));
    default: return {};
    }
}

void SectionModel::sort(int column, Qt::SortOrder order) {
    emit layoutAboutToBeChanged();
    const QModelIndexList held = persistentIndexList();
    std::vector<std::size_t> heldRows;
    heldRows.reserve(held.size());
    for (const QModelIndex& cell : held)
        heldRows.push_back(rows_[cell.row()].order);

    std::ranges::sort(rows_, {}, &Row::order);
    if (column >= 0 && column < columnCount()) {
        // The plain C locale would ignore the numeric mode, and put TILL10 before TILL2.
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        const auto isLess = [&](const ReportCell& a, const ReportCell& b) {
            const auto first = numberIn(a);
            const auto second = numberIn(b);
            if (first && second)
                return *first < *second;
            return first || second ? first.has_value() : collator.compare(cellText(a), cellText(b)) < 0;
        };
        std::ranges::stable_sort(rows_, [&](const Row& a, const Row& b) {
            const bool rises = order == Qt::AscendingOrder;
            return isLess(cellOf(rises ? a : b, columns_[column]), cellOf(rises ? b : a, columns_[column]));
        });
    }

    std::vector<int> rowNow(rows_.size());
    for (int row = 0; row < rowCount(); ++row)
        rowNow[rows_[row].order] = row;
    for (qsizetype i = 0; i < held.size(); ++i)
        changePersistentIndex(held[i], index(rowNow[heldRows[i]], held[i].column()));
    emit layoutChanged();
}

} // namespace gpss::ui
