#include "ui/teaching/result_slides.h"

#include "engine/report/html.h"
#include "engine/report/report_view.h"
#include "ui/chains/look.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_view.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"
#include "ui/results/report_charts.h"
#include "ui/results/time_series.h"

#include <QLineSeries>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostLinesOfSlide = 200;
/// A section with more lines would be too wide if its lines were turned into columns.
constexpr std::size_t kMostTurnedLines = 4;

HtmlCell figureCellOf(const ReportCell& cell) {
    return {cellText(cell), {{"align", std::holds_alternative<QString>(cell) ? "left" : "right"}}};
}

/// Each figure gets a row, where there is room for its full name beside the one that GPSS World prints.
QString turnedTableOf(const ReportSection& section) {
    QList<HtmlCell> headings = htmlCells({section.title, section.columns.front().heading});
    for (const ReportLine& line : section.lines)
        headings.append({cellText(line.cells.front())});
    QString html = htmlTableHead(headings);
    for (std::size_t column = 1; column < section.columns.size(); ++column) {
        QList<HtmlCell> cells = htmlCells({section.columns[column].title, section.columns[column].heading});
        for (const ReportLine& line : section.lines)
            cells.append(figureCellOf(line.cells[column]));
        html += htmlTableRow(cells);
    }
    return html + htmlTableFoot();
}

QString uprightTableOf(const ReportSection& section) {
    QList<HtmlCell> headings;
    for (const ReportColumn& column : section.columns)
        headings.append({section.columns.size() > 6 ? column.heading : column.title});
    QString html = htmlElement("b", section.title) + htmlTableHead(headings);
    for (const ReportLine& line :
         std::span(section.lines).first(std::min(section.lines.size(), kMostLinesOfSlide))) {
        QList<HtmlCell> cells;
        for (const ReportCell& cell : line.cells)
            cells.append(figureCellOf(cell));
        html += htmlTableRow(cells);
    }
    html += htmlTableFoot();
    if (section.lines.size() > kMostLinesOfSlide)
        html +=
            htmlElement("p", ReportSlide::tr("and %1 more").arg(section.lines.size() - kMostLinesOfSlide));
    return html;
}

} // namespace

ChartSlide::ChartSlide(Session* session, QWidget* parent)
    : QStackedWidget(parent), session_(session), view_(new PlotView), notice_(plainLabel()) {
    notice_->setAlignment(Qt::AlignCenter);
    addWidget(notice_);
    addWidget(view_);
    showFrames(this, session, [this] { draw(); });
    const auto restyle = [this] { view_->plot().setLook(palette(), font()); };
    restyle();
    onChange(this, {QEvent::PaletteChange, QEvent::FontChange}, restyle);
}

void ChartSlide::choose(const QString& subject) {
    wanted_ = subject;
    draw();
}

void ChartSlide::chooseNext() {
    choose(next_);
}

void ChartSlide::draw() {
    const Frame& frame = *session_->frame();
    // Drawing every frame of a run at full speed would slow the window down.
    if (frame.status == Status::Running)
        return;
    std::vector<ChartData> charts;
    const std::vector<TimeSeries> plots = timeSeriesOf(frame.series);
    for (const TimeSeries& series : plots) {
        if (!series.points.isEmpty())
            charts.push_back(plotOf(series.expression, {}, plots));
    }
    if (frame.report)
        std::ranges::move(chartsOf(*frame.report), std::back_inserter(charts));
    const auto chosen = std::ranges::find_if(charts, [this](const ChartData& chart) {
        return wanted_.isEmpty() || chart.title == wanted_ ||
               chart.series.front().name.compare(wanted_, Qt::CaseInsensitive) == 0;
    });
    const bool hasNext = chosen != charts.end() && chosen + 1 != charts.end();
    next_ = hasNext ? (chosen + 1)->title : QString();
    notice_->setText(tr("There is nothing to chart yet."));
    if (chosen == charts.end())
        return setCurrentWidget(notice_);
    view_->setAccessibleName(chosen->title);
    view_->plot().setContent(std::move(*chosen));
    // A line as thin as on a desk would vanish on a projector.
    for (QAbstractSeries* series : view_->plot().series()) {
        if (auto* line = qobject_cast<QLineSeries*>(series)) {
            QPen pen = line->pen();
            pen.setWidthF(fontMetrics().height() / 10.0);
            line->setPen(pen);
        }
    }
    setCurrentWidget(view_);
}

ReportSlide::ReportSlide(Session* session, QWidget* parent) : QTextBrowser(parent), session_(session) {
    showFrames(this, session, [this] { draw(); });
    keepTranslated(this, [this] { setAccessibleName(tr("Report")); });
}

void ReportSlide::choose(const QString& key) {
    wanted_ = key;
    draw();
}

void ReportSlide::chooseNext() {
    choose(next_);
}

void ReportSlide::draw() {
    const Frame& frame = *session_->frame();
    if (frame.status == Status::Running || !frame.report)
        return;
    std::vector<ReportSection> sections = sectionsOf(*frame.report);
    // A class comes for the statistics, so the times, the names and the blocks go last.
    std::ranges::stable_partition(sections, [](const ReportSection& section) {
        return section.key != "times" && section.key != "names" && section.key != "blocks";
    });
    if (sections.empty())
        return clear();
    auto chosen = std::ranges::find(sections, wanted_, &ReportSection::key);
    if (chosen == sections.end())
        chosen = sections.begin();
    next_ = chosen + 1 != sections.end() ? (chosen + 1)->key : QString();
    const bool isTurned = chosen->columns.size() > 6 && chosen->lines.size() <= kMostTurnedLines;
    setHtml(isTurned ? turnedTableOf(*chosen) : uprightTableOf(*chosen));
}

} // namespace gpss::ui
