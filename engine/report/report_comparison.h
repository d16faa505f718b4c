#pragma once

// Compares a run's reports with those that GPSS World printed, figure by figure.

#include "engine/report/report_reader.h"

#include <QCoreApplication>
#include <QSet>
#include <QStringList>

namespace gpss {

struct FigureDifference {
    QString section; ///< its title
    QString row;
    QString figure; ///< as the report heads it; empty if one side lacks the whole row
    QString printed;
    QString ours;
};

enum class Agreement : std::uint8_t {
    Identical,
    /// No figure differs, but the printed report lacks too much, or has lines that could not be read.
    Partial,
    Different,
};

/// One printed report beside one of ours.
class ReportComparison {
    Q_DECLARE_TR_FUNCTIONS(gpss::ReportComparison)

public:
    static constexpr std::size_t kMostListed = 1000;

    /// `ours` is what sectionsOf() gives. The printed report must outlive the comparison.
    ReportComparison(const PrintedReport& printed, const std::vector<ReportSection>& ours);

    [[nodiscard]] Agreement agreement() const;
    [[nodiscard]] const PrintedReport& printed() const { return *printed_; }
    /// A row that only one side has counts as one difference.
    [[nodiscard]] std::size_t differenceCount() const { return differenceCount_; }
    /// The first of them.
    [[nodiscard]] const std::vector<FigureDifference>& differences() const { return differences_; }

    /// One sentence, in the user's language.
    [[nodiscard]] QString verdict() const;
    /// What was compared, and what was not.
    [[nodiscard]] QStringList remarks() const;
    [[nodiscard]] ReportSection tableOfDifferences() const;
    /// The verdict, the remarks, and a line for each difference.
    [[nodiscard]] QString text() const;

private:
    void compareSection(const ReportSection& printed, const ReportSection* ours);
    void compareRow(const ReportSection& section, const QString& row, const ReportLine& printed,
                    const ReportLine& ours);
    void note(FigureDifference difference);

    const PrintedReport* printed_;
    std::vector<FigureDifference> differences_;
    std::size_t differenceCount_ = 0;
    std::size_t figureCount_ = 0;
    QStringList compared_;
    QStringList lacking_; ///< the sections that only our report has
    bool lacksStatistics_ = false;
    QSet<QString> renumbered_; ///< the names whose system numbers differ, though their order is the same
    bool hasRenumberedNames_ = false;
};

/// Pairs the reports of a run, as they come, with the closest of those in a file.
class ReportMatcher {
public:
    struct Pair {
        int ourNumber = 0; ///< from 1
        ReportComparison comparison;
    };

    /// The printed reports must outlive the matcher.
    explicit ReportMatcher(const std::vector<PrintedReport>& printed);

    void add(const Report& ours);
    /// A pair for each report of the side that has fewer. If both have as many, they are paired in order.
    [[nodiscard]] std::vector<Pair> pairs() const;
    /// Says which two reports these are. Empty if each side has only one.
    [[nodiscard]] QString headingOf(const Pair& pair) const;

private:
    const std::vector<PrintedReport>& printed_;
    int ourCount_ = 0;
    std::vector<Pair> inOrder_;
    std::vector<Pair> closestToPrinted_;
    std::vector<Pair> closestToOurs_;
};

} // namespace gpss
