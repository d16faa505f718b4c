#include "ui/results/report_charts.h"

#include "engine/report/report.h"
#include "engine/source/number_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostClasses = 200;
constexpr std::size_t kMostBars = 40;

struct NamedBar {
    QString name;
    double height = 0;
};

class ReportCharts {
    Q_DECLARE_TR_FUNCTIONS(ReportCharts)

public:
    static std::vector<ChartData> of(const Report& report) {
        std::vector<ChartData> charts;
        charts.reserve(report.tables.size() + 2);
        for (const TableRow& table : report.tables)
            charts.push_back(histogram(table));

        std::vector<NamedBar> loads;
        loads.reserve(report.facilities.size() + report.storages.size());
        for (const FacilityRow& row : report.facilities)
            loads.push_back({nameOf(row.entity, tr("facility %1")), std::round(row.utilisation * 1000) / 10});
        for (const StorageRow& row : report.storages)
            loads.push_back({nameOf(row.entity, tr("storage %1")), std::round(row.utilisation * 1000) / 10});
        charts.push_back(
            bars(loads, {utilisationChartTitle(), tr("Facility or storage"), tr("Utilisation, %")}));
        charts.back().top = 100;

        std::vector<NamedBar> lengths;
        lengths.reserve(report.queues.size());
        for (const QueueRow& row : report.queues)
            lengths.push_back({nameOf(row.entity, "%1"), std::round(row.averageContent * 1000) / 1000});
        if (lengths.size() > 1)
            charts.push_back(
                bars(lengths, {tr("Lengths of the queues"), tr("Queue"), tr("Average content")}));

        std::erase_if(charts, [](const ChartData& chart) { return chart.categories.isEmpty(); });
        return charts;
    }

private:
    static QString nameOf(const ReportEntity& entity, const QString& numbered) {
        return entity.name.empty() ? numbered.arg(entity.number) : QString::fromStdString(entity.name);
    }

    static QString rangeText(std::optional<double> lower, std::optional<double> upper) {
        const auto text = [](double limit) { return figureText(limit); };
        if (lower && upper)
            return text(*lower) + (*lower < 0 ? QStringLiteral(" … ") : QStringLiteral("–")) + text(*upper);
        return upper ? QStringLiteral("≤ ") + text(*upper) : lower ? "> " + text(*lower) : tr("all");
    }

    static ChartData histogram(const TableRow& table) {
        const QString name = QString::fromStdString(table.entity.label());
        ChartData chart{histogramTitle(name),
                        tr("Value (mean %1, standard deviation %2)")
                            .arg(shortFigure(table.mean), shortFigure(table.deviation)),
                        tr("Frequency")};
        chart.barsTouch = true;
        ChartSeries& series = chart.series.emplace_back(ChartSeries{name});
        const std::vector<TableClass> classes = shownClasses(table);
        // Neighbouring classes are merged if there are more classes than bars that can be seen.
        const std::size_t joined =
            std::max<std::size_t>(1, (classes.size() + kMostClasses - 1) / kMostClasses);
        for (std::size_t first = 0; first < classes.size(); first += joined) {
            const std::size_t last = std::min(first + joined, classes.size()) - 1;
            double frequency = 0;
            for (std::size_t i = first; i <= last; ++i)
                frequency += classes[i].frequency;
            series.points.append({static_cast<double>(chart.categories.size()), frequency});
            chart.categories.append(rangeText(classes[first].lower, classes[last].upper));
        }
        return chart;
    }

    static ChartData bars(std::vector<NamedBar> given, ChartData chart) {
        if (given.size() > kMostBars) {
            chart.xTitle = tr("%1 (the highest %2 of %3)").arg(chart.xTitle).arg(kMostBars).arg(given.size());
            std::ranges::stable_sort(given, std::greater(), &NamedBar::height);
            given.resize(kMostBars);
        }
        ChartSeries& series = chart.series.emplace_back(ChartSeries{chart.title});
        for (const NamedBar& bar : given) {
            series.points.append({static_cast<double>(chart.categories.size()), bar.height});
            chart.categories.append(bar.name);
        }
        return chart;
    }
};

} // namespace

QString utilisationChartTitle() {
    return ReportCharts::tr("Utilisation");
}

QString histogramTitle(const QString& table) {
    return ReportCharts::tr("Table %1").arg(table);
}

std::vector<ChartData> chartsOf(const Report& report) {
    return ReportCharts::of(report);
}

} // namespace gpss::ui
