#include "ui/results/lab_report.h"

#include "engine/analysis/listing.h"
#include "engine/debug/phase_table.h"
#include "engine/language/syntax.h"
#include "engine/language/words.h"
#include "engine/report/html.h"
#include "engine/report/writers.h"
#include "ui/charts/chart_export.h"
#include "ui/diagram/diagram_export.h"
#include "ui/diagram/layout.h"
#include "ui/kit/pdf_pages.h"
#include "ui/kit/platform.h"
#include "ui/kit/saving.h"

#include <QCoreApplication>
#include <QDate>
#include <QFileInfo>

#include <algorithm>

namespace gpss::ui {
namespace {

/// Lines with their tabs turned into blanks, and with no blank lines at either end.
QStringList printedLines(const QString& text) {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) {
        QString expanded;
        for (const QChar character : std::as_const(line))
            expanded += character == u'\t' ? QString(8 - expanded.size() % 8, u' ') : QString(character);
        while (expanded.endsWith(u' '))
            expanded.chop(1);
        line = expanded;
    }
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// What a lab report holds, whatever its format.
struct LabContents {
    Q_DECLARE_TR_FUNCTIONS(LabContents)

public:
    const ParsedModel& model;
    const Report* report;
    const std::vector<ChartData>& charts;
    const RunConditions& conditions;
    Flowchart flow = flowchartOf(model);

    [[nodiscard]] QString title() const {
        return titleOf(model).isEmpty() ? tr("GPSS model") : titleOf(model);
    }
    [[nodiscard]] QString subtitle() const {
        return tr("Dialect: %1. Made with GPSS Workbench on %2.")
            .arg(toText(rulesOf(model.dialect).title), QDate::currentDate().toString(Qt::ISODate));
    }
    [[nodiscard]] QString sourceHeading(std::size_t file) const {
        return file == 0 ? tr("Model")
                         : tr("Included file %1").arg(QFileInfo(model.files[file].path).fileName());
    }
    /// Each command, after the model time at which it was typed.
    [[nodiscard]] QStringList commandLines() const {
        QStringList lines;
        for (const SentCommand& command : conditions.commands)
            lines << tr("At time %1: %2").arg(clockText(command.clock), command.text);
        return lines;
    }
    static QString commandsHeading() { return tr("Commands typed in the console"); }
    static QString diagramHeading() { return tr("Block diagram"); }
    static QString chartsHeading() { return tr("Charts"); }
    static QString reportHeading() { return tr("Report"); }
    static QString textHeading() { return tr("Report as text"); }
};

class LabPdf {
public:
    explicit LabPdf(const LabContents& contents) : contents_(contents), pages_(contents.title()) {}

    QByteArray write() {
        newPage();
        addLine(contents_.title(), 24, true);
        addLine(contents_.subtitle(), 11, false);
        if (!contents_.conditions.remark.isEmpty())
            addLine(contents_.conditions.remark, 13, true);
        for (std::size_t file = 0; file < contents_.model.files.size(); ++file) {
            addHeading(contents_.sourceHeading(file), 60);
            addSource(file);
        }
        if (!contents_.conditions.commands.empty()) {
            addHeading(LabContents::commandsHeading(), 30);
            addListing(contents_.commandLines());
        }
        if (!contents_.flow.empty())
            addDiagram();
        constexpr double kChartHeight = 300;
        if (!contents_.charts.empty())
            addHeading(LabContents::chartsHeading(), kChartHeight);
        for (const ChartData& chart : contents_.charts) {
            need(kChartHeight);
            printChart(pages_.painter(), chart, QRectF(0, y_, pages_.area().width(), kChartHeight));
            y_ += kChartHeight + 12;
        }
        if (contents_.report != nullptr) {
            addHeading(LabContents::reportHeading(), 160);
            addListing(printedLines(writeReport(*contents_.report)));
        }
        return pages_.finish();
    }

private:
    static constexpr double kHeadingHeight = 46;
    static constexpr double kPitch = 13.5;

    void newPage() {
        pages_.startPage();
        y_ = 0;
    }

    void need(double height) {
        if (y_ > 0 && y_ + height > pages_.area().height())
            newPage();
    }

    void addLine(const QString& text, int size, bool bold) {
        QFont font;
        font.setPixelSize(size);
        font.setBold(bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        pages_.painter().setFont(font);
        pages_.painter().setPen(Qt::black);
        QRectF taken;
        pages_.painter().drawText(pages_.area().adjusted(0, y_, 0, 0), Qt::TextWordWrap, text, &taken);
        y_ += taken.height() + 4;
    }

    /// `following` is the height of what must stand on the same page.
    void addHeading(const QString& text, double following) {
        need(kHeadingHeight + following);
        y_ += y_ > 0 ? 14 : 0;
        addLine(text, 16, true);
        pages_.painter().setPen(QPen(Qt::gray, 0.5));
        pages_.painter().drawLine(QPointF(0, y_), QPointF(pages_.area().width(), y_));
        y_ += 8;
    }

    static QFont listingFont() {
        QFont font = fixedFont();
        font.setPixelSize(11);
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }

    double widthOf(const QString& text) {
        return QFontMetricsF(listingFont(), pages_.painter().device()).horizontalAdvance(text);
    }

    /// Makes room for a row of a listing, and gives its baseline.
    double takeRow(const QColor& colour) {
        need(kPitch);
        pages_.painter().setFont(listingFont());
        pages_.painter().setPen(colour);
        y_ += kPitch;
        return y_ - kPitch + 10;
    }

    /// The rows that a line takes, broken at blanks where it can be.
    QStringList rowsOf(const QString& line, double indent) {
        const auto columns = static_cast<qsizetype>((pages_.area().width() - indent) / widthOf("0"));
        QStringList rows;
        for (qsizetype start = 0; start == 0 || start < line.size();) {
            qsizetype length = columns;
            if (const qsizetype blank = line.lastIndexOf(u' ', start + columns - 1);
                start + columns < line.size() && blank > start + columns / 2)
                length = blank + 1 - start;
            rows << line.mid(start, length);
            start += length;
        }
        return rows;
    }

    void addListing(const QStringList& lines) {
        for (qsizetype index = 0; index < lines.size(); ++index) {
            // A section's column headings are not left alone at the foot of a page.
            if (index > 0 && lines[index - 1].isEmpty() && !lines[index].isEmpty())
                need(3 * kPitch);
            for (const QString& row : rowsOf(lines[index], 0))
                pages_.painter().drawText(QPointF(0, takeRow(Qt::black)), row);
        }
    }

    /// A PDF viewer would copy the line numbers, break the long lines and take the columns one by one. So the
    /// visible listing is drawn as shapes, and an invisible text for copying lies over it, with each line
    /// whole on one row.
    void addSource(std::size_t file) {
        const QStringList lines = printedLines(contents_.model.files[file].text);
        const QStringList copied = copyableLines(contents_.model, file);
        const qsizetype digits = QString::number(lines.size()).size();
        const double indent = widthOf(QString(digits + 2, u'0'));
        if (const QString directives = missingDirectives(contents_.model); file == 0 && !directives.isEmpty())
            pages_.painter().drawText(QPointF(indent, takeRow(Qt::darkGray)), directives);
        // A letter drawn as a shape takes a hundred bytes, so a huge model is shown as the plain text that is
        // copied.
        constexpr qsizetype kMostOutlinedLetters = 100000;
        if (contents_.model.files[file].text.size() > kMostOutlinedLetters) {
            for (const QString& line : copied)
                drawInOneRow({0, takeRow(Qt::black)}, line, Qt::black);
            return;
        }
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QStringList rows = rowsOf(lines[index], indent);
            for (qsizetype row = 0; row < rows.size(); ++row) {
                const QPointF start(indent, takeRow(Qt::black));
                pages_.drawOutlines(start, rows[row]);
                if (row > 0)
                    continue;
                pages_.painter().setPen(Qt::darkGray);
                pages_.drawOutlines({0, start.y()}, QString::number(index + 1).rightJustified(digits));
                drawInOneRow(start, copied[index], Qt::transparent);
            }
        }
    }

    void drawInOneRow(const QPointF& start, const QString& text, const QColor& colour) {
        const double scale =
            std::min(1.0, (pages_.area().width() - start.x()) / std::max(1.0, widthOf(text)));
        QPainter& painter = pages_.painter();
        painter.save();
        painter.setPen(colour);
        painter.translate(start);
        painter.scale(scale, scale);
        painter.drawText(QPointF(), text);
        painter.restore();
    }

    void addDiagram() {
        const QSizeF room = pages_.area().size() - QSizeF(0, kHeadingHeight);
        const std::vector<Sheet> sheets =
            layOutPages(contents_.flow, room / kSmallestPrintScale, {}, pages_.pageNumber() + 1);
        const auto scaleOf = [room, &sheets](const Sheet& sheet) {
            return std::min({sheets.size() == 1 ? 0.9 : kSmallestPrintScale,
                             room.width() / sheet.size.width(), room.height() / sheet.size.height()});
        };

        // Connectors name the pages, so each of several sheets has its own.
        if (sheets.size() > 1)
            newPage();
        double scale = scaleOf(sheets.front());
        const double left = pages_.area().height() - y_ - kHeadingHeight;
        if (left / sheets.front().size.height() >= kSmallestPrintScale)
            scale = std::min(scale, (left - 1) / sheets.front().size.height());
        addHeading(LabContents::diagramHeading(), sheets.front().size.height() * scale);
        for (const Sheet& sheet : sheets) {
            if (&sheet != &sheets.front()) {
                newPage();
                scale = scaleOf(sheet);
            }
            printSheet(pages_.painter(), sheet, pages_.area().adjusted(0, y_, 0, 0), scale);
            y_ += sheet.size.height() * scale;
        }
    }

    const LabContents& contents_;
    PdfPages pages_;
    double y_ = 0;
};

QString htmlImage(const QByteArray& svg, const QString& description) {
    return "<figure>" +
           htmlTag("img", {{"alt", description},
                           {"src", "data:image/svg+xml;base64," + QString::fromLatin1(svg.toBase64())}}) +
           "</figure>\n";
}

QByteArray labHtml(const LabContents& contents) {
    constexpr QSizeF kWidestPicture(1300, 1e6);
    constexpr const char* kStyle = R"(
body { max-width: 64em; margin: 2em auto; padding: 0 1em; color: #000; background: #fff; }
h2 { border-bottom: 1px solid #999; break-after: avoid; }
.tables h2 { font-size: 1em; border: none; margin-bottom: .3em; }
pre { white-space: pre-wrap; }
figure { margin: 1em 0; text-align: center; break-inside: avoid; }
img { max-width: 100%; }
)";
    QString html = htmlPageHead(contents.title(), kStyle) + htmlElement("h1", contents.title()) +
                   htmlElement("p", contents.subtitle());
    if (!contents.conditions.remark.isEmpty())
        html += htmlElement("h3", contents.conditions.remark);
    for (std::size_t file = 0; file < contents.model.files.size(); ++file)
        html += htmlElement("h2", contents.sourceHeading(file)) +
                htmlElement("pre", printedLines(contents.model.files[file].text).join(u'\n'));
    if (!contents.conditions.commands.empty())
        html += htmlElement("h2", LabContents::commandsHeading()) +
                htmlElement("pre", contents.commandLines().join(u'\n'));
    if (!contents.flow.empty()) {
        html += htmlElement("h2", LabContents::diagramHeading());
        const std::vector<Sheet> sheets = layOutPages(contents.flow, kWidestPicture);
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            if (sheets.size() > 1)
                html += htmlElement("h3", LabContents::tr("Page %1").arg(i + 1));
            html += htmlImage(svgOf(sheets[i], contents.title()), LabContents::diagramHeading());
        }
    }
    if (!contents.charts.empty())
        html += htmlElement("h2", LabContents::chartsHeading());
    for (const ChartData& chart : contents.charts)
        html += htmlImage(svgOf(chart), chart.title);
    if (contents.report != nullptr)
        html += htmlElement("h2", LabContents::reportHeading()) + "<div class=\"tables\">\n" +
                htmlFragment(*contents.report) + "</div>\n" + htmlElement("h2", LabContents::textHeading()) +
                htmlElement("pre", writeReport(*contents.report));
    return (html + htmlPageFoot()).toUtf8();
}

} // namespace

QString exportLabReport(const ParsedModel& model, const Report* report, const std::vector<ChartData>& charts,
                        const QString& path, const RunConditions& conditions) {
    const LabContents contents{model, report, charts, conditions};
    const QString format = formatOf(path);
    if (format == "pdf")
        return writeFile(path, LabPdf(contents).write());
    if (format == "html" || format == "htm")
        return writeFile(path, labHtml(contents));
    return LabContents::tr("The name of a lab report's file must end in .pdf or .html.");
}

} // namespace gpss::ui
