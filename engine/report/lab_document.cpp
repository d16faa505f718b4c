#include "engine/report/lab_document.h"

#include "engine/report/office_package.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>

namespace gpss {
namespace {

struct DocumentWords {
    Q_DECLARE_TR_FUNCTIONS(LabDocument)
};

QString withoutTabs(const QString& line) {
    constexpr qsizetype kTabStop = 8;
    QString expanded;
    for (const QChar character : line)
        expanded +=
            character == u'\t' ? QString(kTabStop - expanded.size() % kTabStop, u' ') : QString(character);
    while (expanded.endsWith(u' '))
        expanded.chop(1);
    return expanded;
}

/// What a column needs, with letters of the size 1.
struct ColumnNeeds {
    double least = 1; ///< for its longest word
    double cells = 0; ///< for each cell in one line
    double whole = 0; ///< for its heading in one line too
};

} // namespace

QString documentLanguage() {
    //: The code of this language and its country, by which Word chooses the dictionary.
    return DocumentWords::tr("en-GB");
}

QString tableLabel() {
    return DocumentWords::tr("Table");
}

QString figureLabel() {
    return DocumentWords::tr("Figure");
}

QString captionEnding(const QString& title) {
    return QStringLiteral(" — ") + title;
}

void hangAt(ListingLine& line, qsizetype column) {
    constexpr qsizetype kDeepest = 64; // A page has about 86 columns.
    line.hangingIndent = static_cast<int>(std::min(column, kDeepest));
}

LabListing listingOf(const QString& text) {
    LabListing listing;
    bool hasBegun = false; // Empty lines at the head must not stand in for the text under a heading.
    for (const QString& given : printableText(text).split(u'\n')) {
        ListingLine line{withoutTabs(given)};
        hangAt(line, line.text.size() - line.text.trimmed().size() + 2);
        hasBegun = hasBegun || !line.text.isEmpty();
        line.keepsWithNext = !hasBegun || listing.lines.empty() ||
                             (!line.text.isEmpty() && listing.lines.back().text.isEmpty());
        listing.lines.push_back(std::move(line));
    }
    while (!listing.lines.empty() && listing.lines.back().text.isEmpty())
        listing.lines.pop_back();
    if (!listing.lines.empty())
        listing.lines.back().keepsWithNext = false;
    return listing;
}

TableFit fitTable(const DataTable& table, double width,
                  const std::function<double(const QString& text, bool isBold)>& measure) {
    constexpr int kLargestLetters = 15;
    constexpr int kSmallestLetters = 8;
    constexpr double kLongestWord = 16; // A longer word is broken, or it would squeeze the other columns.
    std::vector<ColumnNeeds> columns(static_cast<std::size_t>(table.headings.size()));
    for (std::size_t index = 0; index < columns.size(); ++index) {
        ColumnNeeds& column = columns[index];
        const auto take = [&](const QString& text, bool isBold) {
            for (const QString& word : text.split(u' '))
                column.least = std::max(column.least, std::min(measure(word, isBold), kLongestWord));
            return measure(text, isBold);
        };
        for (const DataRow& row : table.rows)
            column.cells = std::max(column.cells, index < row.size() ? take(row[index].text, false) : 0);
        column.whole = std::max(column.cells, take(table.headings[static_cast<qsizetype>(index)], true));
    }
    // The letters shrink until a column of long texts has room for a few words in a line.
    constexpr double kFewWords = 9;
    const double room = width - 2 * (TableFit::kPadding + 1) * static_cast<double>(columns.size());
    double least = 0;
    double comfortable = 0;
    double lacking = 0;
    for (const ColumnNeeds& column : columns) {
        least += column.least;
        comfortable += std::max(column.least, std::min(column.cells, kFewWords));
    }
    TableFit fit{static_cast<int>(std::clamp<double>(room / std::max(comfortable, 1.0), kSmallestLetters,
                                                     kLargestLetters)),
                 {}};
    // What is left goes first to the columns whose texts would wrap, and then to all alike.
    const bool isComfortable = comfortable * fit.letterSize <= room;
    const auto baseOf = [&](const ColumnNeeds& column) {
        return isComfortable ? std::max(column.least, std::min(column.cells, kFewWords)) : column.least;
    };
    for (const ColumnNeeds& column : columns)
        lacking += std::max(column.whole - baseOf(column), 0.0);
    const double spare = std::max(room / fit.letterSize - (isComfortable ? comfortable : least), 0.0);
    const double share = lacking > 0 ? std::min(spare / lacking, 1.0) : 0;
    for (const ColumnNeeds& column : columns) {
        const double text = baseOf(column) + share * std::max(column.whole - baseOf(column), 0.0);
        fit.widths.push_back(text * fit.letterSize + 2 * (TableFit::kPadding + 1));
    }
    const double scale = width / std::max(std::accumulate(fit.widths.begin(), fit.widths.end(), 0.0), 1.0);
    for (double& each : fit.widths)
        each *= scale;
    return fit;
}

} // namespace gpss
