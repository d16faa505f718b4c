#include "ui/chains/time_chart_export.h"

#include "engine/source/message_text.h"
#include "engine/source/number_text.h"
#include "ui/chains/stay_plot.h"
#include "ui/diagram/picture_files.h"
#include "ui/kit/fonts.h"
#include "ui/kit/saving.h"
#include "ui/kit/table_export.h"
#include "ui/kit/theme.h"

#include <QImage>
#include <QPainter>

namespace gpss::ui {
namespace {

struct TimeChartExport {
    Q_DECLARE_TR_FUNCTIONS(TimeChartExport)
};

Printable printableOf(const TimeChartExcerpt& excerpt) {
    constexpr int kWidth = 900;
    constexpr int kMargin = 6;
    constexpr int kRemarkHeight = 40;
    const QFont font = pictureFont();
    const StayPlot plot(excerpt.history, excerpt.from, excerpt.to, font);
    const QRectF foot(kMargin, plot.height(), kWidth - 2 * kMargin,
                      excerpt.remark.isEmpty() ? kMargin : kRemarkHeight);
    return {QSizeF(kWidth, foot.bottom()), [plot, font, foot, remark = excerpt.remark](QPainter& painter) {
                plot.paint(painter, kWidth, paperPalette());
                painter.setFont(font);
                painter.setPen(Qt::black);
                painter.drawText(foot, Qt::AlignVCenter | Qt::TextWordWrap, remark);
            }};
}

DataTable tableOfStays(const TimeChartExcerpt& excerpt) {
    const auto whole = [](std::int64_t value) {
        return value != 0 ? figureCell(static_cast<double>(value), QString::number(value)) : DataCell();
    };
    DataTable table{TimeChartExport::tr("Time Chart"),
                    {TimeChartExport::tr("Kind"), TimeChartExport::tr("Name"), TimeChartExport::tr("State"),
                     TimeChartExport::tr("Transaction"), TimeChartExport::tr("Content"),
                     TimeChartExport::tr("Start time"), TimeChartExport::tr("End time")}};
    if (!excerpt.remark.isEmpty())
        table.remarks << excerpt.remark;
    for (const EntityStays& entity : excerpt.history.entities) {
        for (const Stay& stay : entity.stays) {
            if (stay.to < excerpt.from || stay.from > excerpt.to)
                continue;
            table.rows.push_back({{causeOf(nounOf(entity.entity.kind))},
                                  {QString::fromStdString(entity.name)},
                                  {StayPlot::wordOf(stay.type)},
                                  whole(stay.transaction),
                                  whole(stay.content),
                                  figureCell(stay.from, clockText(stay.from)),
                                  figureCell(stay.to, clockText(stay.to))});
        }
    }
    return table;
}

} // namespace

QImage imageOf(const TimeChartExcerpt& excerpt) {
    return imageOf(printableOf(excerpt));
}

QString exportTimeChart(const TimeChartExcerpt& excerpt, const QString& path) {
    if (formatOf(path) == "csv" || formatOf(path) == "xlsx")
        return saveTables(std::vector{tableOfStays(excerpt)}, path);
    if (!isDiagramFileName(path))
        return TimeChartExport::tr(
            "The name of the time chart's file must end in .png, .svg, .pdf, .xlsx or .csv.");
    const Printable picture = printableOf(excerpt);
    const QString title = TimeChartExport::tr("Time Chart");
    return exportPicture(picture, title, path, [&] { return onePagePdfOf(picture, title); });
}

} // namespace gpss::ui
