#include "engine/report/report_comparison.h"

#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <optional>

namespace gpss {
namespace {

const ReportSection* sectionWithKey(const std::vector<ReportSection>& sections, const QString& key) {
    const auto found = std::ranges::find(sections, key, &ReportSection::key);
    return found == sections.end() ? nullptr : &*found;
}

std::optional<double> figureIn(const ReportCell& cell) {
    if (const auto* count = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*count);
    const auto* real = std::get_if<double>(&cell);
    return real != nullptr ? std::optional(*real) : std::nullopt;
}

/// Users switch these lists off or cut them out, so a report that lacks them is still whole.
bool isOptionalList(const QString& key) {
    static const QStringList kLists{"names", "blocks", "matrices",  "matrix_elements",
                                    "cec",   "fec",    "parameters"};
    return kLists.contains(key);
}

/// A report that lists tables, matrices or transactions also lists their classes, elements or parameters.
bool isImpliedBy(const std::vector<ReportSection>& sections, const QString& key) {
    const auto has = [&](const char* other) { return sectionWithKey(sections, other) != nullptr; };
    return (key == u"table_classes" && has("tables")) || (key == u"matrix_elements" && has("matrices")) ||
           (key == u"parameters" && (has("cec") || has("fec")));
}

/// How many leading cells say what a row is about. The rows of a chain are matched by their order.
std::size_t namingCellsOf(const QString& key) {
    if (key == u"times" || key == u"cec" || key == u"fec")
        return 0;
    if (key == u"table_classes")
        return 3;
    return key == u"matrix_elements" || key == u"parameters" ? 2 : 1;
}

QStringList rowNamesOf(const ReportSection& section) {
    const std::size_t naming = namingCellsOf(section.key);
    QStringList names;
    QHash<QString, int> repeats;
    for (const ReportLine& line : section.lines) {
        QStringList words;
        for (std::size_t index = 0; index < naming; ++index) {
            const QString word = cellText(line.cells[index]);
            words << (word.isEmpty() ? QStringLiteral("_") : word);
        }
        if (section.key == u"table_classes")
            words.insert(2, QStringLiteral("-"));
        const QString name = words.join(u' ');
        const int count = ++repeats[name];
        const bool isNumbered = count > 1 || (naming == 0 && section.key != u"times");
        names << (isNumbered ? QStringLiteral("%1 #%2").arg(name, QString::number(count)).trimmed() : name);
    }
    return names;
}

/// The names that the system numbered, from 10000 on, in the order of their numbers.
QStringList systemNamesOf(const ReportSection& names) {
    constexpr double kFirstNumber = 10000;
    // A number is also spent on each EQU and, in one version of GPSS World, on each library procedure.
    const double last = kFirstNumber + 100 + 2 * static_cast<double>(names.lines.size());
    std::vector<std::pair<double, QString>> numbered;
    for (const ReportLine& line : names.lines) {
        const double value = figureIn(line.cells[1]).value_or(0);
        if (value >= kFirstNumber && value <= last && value == std::trunc(value))
            numbered.emplace_back(value, cellText(line.cells[0]));
    }
    std::ranges::sort(numbered);
    QStringList ordered;
    for (const auto& [value, name] : numbered)
        ordered << name;
    return ordered;
}

/// A real agrees if it rounds to the printed digits. The margin allows for one that falls on a half.
bool agrees(const ReportCell& printed, const ReportCell& ours, int decimals) {
    const std::optional<double> first = figureIn(printed);
    const std::optional<double> second = figureIn(ours);
    if (!first || !second)
        return printed.index() == ours.index() &&
               cellText(printed).simplified() == cellText(ours).simplified();
    return std::abs(*first - *second) <= 0.5001 * std::pow(10.0, -decimals) + 1e-14 * std::abs(*first);
}

QString shownFigure(const ReportCell& cell, int decimals) {
    if (const auto* real = std::get_if<double>(&cell))
        return QString::number(*real + 0.0, 'f', decimals);
    return std::holds_alternative<std::monostate>(cell) ? QStringLiteral("UNSPECIFIED") : cellText(cell);
}

} // namespace

ReportComparison::ReportComparison(const PrintedReport& printed, const std::vector<ReportSection>& ours)
    : printed_(&printed) {
    for (const ReportSection& section : printed.sections)
        compareSection(section, sectionWithKey(ours, section.key));
    for (const ReportSection& section : ours) {
        if (sectionWithKey(printed.sections, section.key) != nullptr)
            continue;
        if (isImpliedBy(printed.sections, section.key)) {
            compareSection({section.key, section.title, {}, section.columns}, &section);
        } else {
            lacking_ << section.title;
            lacksStatistics_ = lacksStatistics_ || !isOptionalList(section.key);
        }
    }
    // The clock and the names alone say little about a run.
    lacksStatistics_ =
        lacksStatistics_ || std::ranges::all_of(printed.sections, [](const ReportSection& each) {
            return each.key == u"times" || each.key == u"names";
        });
}

void ReportComparison::compareSection(const ReportSection& printed, const ReportSection* ours) {
    compared_ << printed.title;
    const QStringList ourNames = ours != nullptr ? rowNamesOf(*ours) : QStringList();
    QHash<QString, qsizetype> unmatched;
    for (qsizetype index = 0; index < ourNames.size(); ++index)
        unmatched.insert(ourNames[index], index);
    renumbered_.clear();
    if (ours != nullptr && printed.key == u"names") {
        if (const QStringList names = systemNamesOf(printed); names == systemNamesOf(*ours))
            renumbered_ = {names.begin(), names.end()};
    }

    const QStringList names = rowNamesOf(printed);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const qsizetype our = unmatched.value(names[index], -1);
        unmatched.remove(names[index]);
        if (our >= 0)
            compareRow(printed, names[index], printed.lines[index], ours->lines[our]);
        else
            note({printed.title, names[index], {}, tr("a row"), tr("no such row")});
    }
    for (const QString& name : ourNames) {
        if (unmatched.contains(name))
            note({printed.title, name, {}, tr("no such row"), tr("a row")});
    }
}

void ReportComparison::compareRow(const ReportSection& section, const QString& row, const ReportLine& printed,
                                  const ReportLine& ours) {
    for (std::size_t index = namingCellsOf(section.key); index < printed.cells.size(); ++index) {
        const ReportColumn& column = section.columns[index];
        if (section.key == u"matrices" && column.key == u"size")
            continue;
        ++figureCount_;
        const int decimals = column.key == u"cumulative_percent" ? 2 : printed_->decimals;
        if (agrees(printed.cells[index], ours.cells[index], decimals))
            continue;
        if (renumbered_.contains(row)) {
            hasRenumberedNames_ = true;
            continue;
        }
        note({section.title, row, column.heading, shownFigure(printed.cells[index], decimals),
              shownFigure(ours.cells[index], decimals)});
    }
}

void ReportComparison::note(FigureDifference difference) {
    if (++differenceCount_ <= kMostListed)
        differences_.push_back(std::move(difference));
}

Agreement ReportComparison::agreement() const {
    if (differenceCount_ > 0)
        return Agreement::Different;
    return lacksStatistics_ || !printed_->unread.empty() ? Agreement::Partial : Agreement::Identical;
}

QString ReportComparison::verdict() const {
    switch (agreement()) {
    case Agreement::Identical:
        return printed_->isByWorkbench
                   ? tr("The run is identical to the report, which GPSS Workbench printed.")
                   : tr("The run is identical to GPSS World's report.");
    case Agreement::Partial:
        return tr(
            "The comparison is incomplete: the figures that were compared agree, but a part of the report "
            "is missing or cannot be read.");
    case Agreement::Different: break;
    }
    return tr("The run differs from the report. Differences: %1.").arg(countText(differenceCount_));
}

QStringList ReportComparison::remarks() const {
    constexpr std::size_t kMostQuoted = 3;
    QStringList lines{tr("Figures compared: %1 (%2).").arg(countText(figureCount_), compared_.join(", "))};
    if (!lacking_.isEmpty())
        lines << tr("Not compared, because the report has none: %1.").arg(lacking_.join(", "));
    if (hasRenumberedNames_)
        lines << tr("The numbers that the system gave to names are compared by their order only.");
    const std::vector<UnreadLine>& unread = printed_->unread;
    for (std::size_t index = 0; index < std::min(unread.size(), kMostQuoted); ++index)
        lines << causeOf(warningOf(unread[index]));
    if (unread.size() > kMostQuoted)
        lines << tr("Lines that cannot be read: %1.").arg(countText(unread.size()));
    if (differenceCount_ > kMostListed)
        lines << tr("Only the first %1 differences are listed.").arg(kMostListed);
    return lines;
}

ReportSection ReportComparison::tableOfDifferences() const {
    ReportSection table{"differences", tr("Differences"),
                        tr("The figures in which the run differs from the report.")};
    table.columns = {{"section", "SECTION", tr("Section"), tr("The section of the report.")},
                     {"row", "ROW", tr("Row of the report"),
                      tr("The entity, the block's number, or the place on a chain.")},
                     {"figure", "COLUMN", tr("Column"), tr("The figure's heading in the report.")},
                     {"printed", "REPORT", tr("In the report"), tr("The figure that the report has.")},
                     {"ours", "RUN", tr("In the run"), tr("The figure that the run gave.")}};
    for (const FigureDifference& each : differences_)
        table.lines.push_back({.cells = {each.section, each.row, each.figure, each.printed, each.ours}});
    return table;
}

QString ReportComparison::text() const {
    QStringList lines = QStringList{verdict()} + remarks();
    for (const FigureDifference& each : differences_) {
        QStringList place{each.section, each.row, each.figure};
        place.removeAll(QString());
        lines << "  " +
                     tr("%1: %2 in the report, %3 in the run").arg(place.join(", "), each.printed, each.ours);
    }
    return lines.join(u'\n') + u'\n';
}

ReportMatcher::ReportMatcher(const std::vector<PrintedReport>& printed) : printed_(printed) {}

void ReportMatcher::add(const Report& ours) {
    const std::vector<ReportSection> sections = sectionsOf(ours);
    ++ourCount_;
    std::vector<Pair> tried;
    tried.reserve(printed_.size());
    for (const PrintedReport& report : printed_)
        tried.push_back({ourCount_, ReportComparison(report, sections)});
    const auto distance = [](const Pair& pair) {
        return std::pair(pair.comparison.differenceCount(), pair.comparison.agreement());
    };
    if (ourCount_ <= std::ssize(tried)) {
        inOrder_.push_back(tried[ourCount_ - 1]);
        closestToOurs_.push_back(*std::ranges::min_element(tried, {}, distance));
    }
    if (closestToPrinted_.empty())
        closestToPrinted_ = tried;
    for (std::size_t index = 0; index < tried.size(); ++index) {
        if (distance(tried[index]) <= distance(closestToPrinted_[index]))
            closestToPrinted_[index] = std::move(tried[index]);
    }
}

QString ReportMatcher::headingOf(const Pair& pair) const {
    if (ourCount_ == 1 && printed_.size() == 1)
        return {};
    return causeOf(say("comparison", "Report %1 of %2 in the file, and report %3 of %4 in the run:")
                       .arg(&pair.comparison.printed() - printed_.data() + 1)
                       .arg(printed_.size())
                       .arg(pair.ourNumber)
                       .arg(ourCount_));
}

std::vector<ReportMatcher::Pair> ReportMatcher::pairs() const {
    if (ourCount_ == std::ssize(printed_))
        return inOrder_;
    return ourCount_ < std::ssize(printed_) ? closestToOurs_ : closestToPrinted_;
}

} // namespace gpss
