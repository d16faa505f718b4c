#pragma once

#include "engine/report/report_view.h"

#include <QAbstractTableModel>

#include <array>
#include <functional>

namespace gpss::ui {

/// One section of a report, or of two. In a comparison the rows are matched by name, and each column in
/// which the runs differ is shown twice, side by side.
class SectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Whether a line of run 0 or 1 has a place in the source.
    using LinkTest = std::function<bool(int run, const ReportLine& line)>;

    SectionModel(ReportSection section, LinkTest hasLink, QObject* parent = nullptr);
    /// A run that lacks the section gives one with no lines. `names` are those of the two runs.
    SectionModel(std::array<ReportSection, 2> sections, QStringList names, LinkTest hasLink,
                 QObject* parent = nullptr);

    [[nodiscard]] const ReportSection& section() const { return sections_[0]; }
    /// The number of rows in which the runs differ.
    [[nodiscard]] int differenceCount() const;
    /// The first of the runs that has this row, and the row's line in that run. The row's link leads there.
    [[nodiscard]] std::pair<int, const ReportLine*> lineAt(int row) const;
    [[nodiscard]] QString explanationOf(int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    /// Numbers go by value, and before texts. Column -1 restores the report's order.
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        std::array<const ReportLine*, 2> lines{};
        std::size_t order = 0;
    };
    struct Column {
        std::size_t index = 0;
        int run = -1; ///< -1 if it stands for both
    };

    void matchRows();
    [[nodiscard]] bool differs(const Row& row, std::size_t column) const;
    [[nodiscard]] const ReportCell& cellOf(const Row& row, const Column& column) const;
    [[nodiscard]] bool holdsText(const Column& column) const;
    [[nodiscard]] QString markOf(const Row& row, std::size_t column) const;
    [[nodiscard]] QString changeOf(const Row& row, std::size_t column) const;

    std::array<ReportSection, 2> sections_;
    QStringList names_; ///< empty unless two runs are compared
    LinkTest hasLink_;
    std::vector<Row> rows_;
    std::vector<Column> columns_;
};

} // namespace gpss::ui
