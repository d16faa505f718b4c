#include "engine/report/writers.h"

#include "engine/report/csv.h"
#include "engine/report/html.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <utility>

namespace gpss {
namespace {

void put(const TextSink& sink, const QString& text) {
    sink(text.toStdString());
}

QJsonValue jsonValue(const ReportCell& cell) {
    if (const auto* count = std::get_if<std::int64_t>(&cell))
        return static_cast<qint64>(*count);
    if (const auto* real = std::get_if<double>(&cell))
        return *real;
    const auto* text = std::get_if<QString>(&cell);
    return text ? QJsonValue(*text) : QJsonValue();
}

// A QJsonDocument cannot hold millions of rows. So Qt writes each value, and the brackets around the rows are
// written here, in Qt's layout and with its alphabetical order of keys.
constexpr std::string_view kJsonKeyIndent = "\n            ";
constexpr std::string_view kJsonRowIndent = "\n                ";

std::string jsonString(const std::string& text) {
    const QJsonDocument document(QJsonArray{QString::fromStdString(text)});
    return document.toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
}

std::string jsonRow(const ReportSection& section, const ReportLine& line, std::string_view indent) {
    QJsonObject row;
    for (std::size_t i = 0; i < line.cells.size(); ++i)
        row.insert(section.columns[i].key, jsonValue(line.cells[i]));
    return QJsonDocument(row).toJson().chopped(1).replace('\n', QByteArrayView(indent)).toStdString();
}

class JsonReportWriter {
public:
    explicit JsonReportWriter(const TextSink& sink) : sink_(sink) {}

    void write(const Report& report) {
        std::vector<SectionSource> sources = sectionSourcesOf(report);
        sources.push_back({.section = {.key = "journal"}});
        sources.push_back({.section = {.key = "title"}});
        std::ranges::sort(sources, {}, [](const SectionSource& source) { return source.section.key; });
        sink_("\n        {");
        for (const SectionSource& source : sources) {
            if (source.section.key == u"journal") {
                writeJournal(report);
            } else if (source.section.key == u"title") {
                beginMember("title");
                sink_(jsonString(report.title));
            } else {
                writeSection(source);
            }
        }
        sink_("\n        }");
    }

private:
    void beginMember(const QString& key) {
        sink_(std::exchange(hasMembers_, true) ? "," : "");
        sink_(std::string(kJsonKeyIndent) + '"' + key.toStdString() + "\": ");
    }

    void writeJournal(const Report& report) {
        beginMember("journal");
        sink_("[");
        for (const std::string& line : report.journal)
            sink_((&line == report.journal.data() ? "" : ",") + std::string(kJsonRowIndent) +
                  jsonString(line));
        sink_(std::string(kJsonKeyIndent) + "]");
    }

    void writeSection(const SectionSource& source) {
        const ReportSection& section = source.section;
        bool isArrayOpen = false;
        source.forEachLine([&](const ReportLine& line) {
            if (!isArrayOpen)
                beginMember(section.key);
            if (section.key == u"times") {
                sink_(jsonRow(section, line, kJsonKeyIndent));
            } else {
                sink_((std::exchange(isArrayOpen, true) ? "," : "[") + std::string(kJsonRowIndent) +
                      jsonRow(section, line, kJsonRowIndent));
            }
        });
        if (isArrayOpen)
            sink_(std::string(kJsonKeyIndent) + "]");
    }

    const TextSink& sink_;
    bool hasMembers_ = false;
};

/// CSV has one figure on each line, so that all sections and reports can share one header.
void writeCsvReport(const Report& report, const QString& number, const TextSink& sink) {
    qint64 row = 0;
    for (const std::string& line : report.journal)
        put(sink,
            csvLine({number, "journal", QString::number(++row), {}, "text", QString::fromStdString(line)}));
    for (const SectionSource& source : sectionSourcesOf(report)) {
        const ReportSection& section = source.section;
        const bool hasEntities = section.key != u"times";
        row = 0;
        source.forEachLine([&](const ReportLine& line) {
            const QString position = QString::number(++row);
            const QString entity = hasEntities ? cellText(line.cells.front()) : QString();
            for (std::size_t i = hasEntities ? 1 : 0; i < line.cells.size(); ++i) {
                const auto* real = std::get_if<double>(&line.cells[i]);
                put(sink, csvLine({number, section.key, position, entity, section.columns[i].key,
                                   real ? QString::number(*real, 'g', QLocale::FloatingPointShortest)
                                        : cellText(line.cells[i])}));
            }
        });
    }
}

QString htmlSectionHead(const ReportSection& section) {
    QList<HtmlCell> headings;
    for (const ReportColumn& column : section.columns)
        headings.append({column.title, {{"scope", "col"}, {"title", column.explanation}}});
    return htmlElement("h2", section.title) + htmlTableHead(headings);
}

QString htmlLine(const ReportLine& line) {
    static const HtmlAttributes kOfFigure{{"align", "right"}};
    QList<HtmlCell> cells;
    for (const ReportCell& cell : line.cells)
        cells.append({cellText(cell), std::holds_alternative<QString>(cell) ? HtmlAttributes() : kOfFigure});
    return htmlTableRow(cells);
}

void writeHtmlFragment(const Report& report, const TextSink& sink) {
    for (const std::string& line : report.journal) {
        sink(&line == report.journal.data() ? "<pre>" : "\n");
        put(sink, QString::fromStdString(line).toHtmlEscaped());
    }
    if (!report.journal.empty())
        sink("</pre>\n");
    for (const SectionSource& source : sectionSourcesOf(report)) {
        bool isOpen = false;
        source.forEachLine([&](const ReportLine& line) {
            if (!std::exchange(isOpen, true))
                put(sink, htmlSectionHead(source.section));
            put(sink, htmlLine(line));
        });
        if (isOpen)
            put(sink, htmlTableFoot());
    }
}

QString htmlTitle(const std::string& title) {
    return QCoreApplication::translate("Report", "GPSS Workbench report: %1")
        .arg(QString::fromStdString(title));
}

void writeHtmlReport(const Report& report, const TextSink& sink) {
    if (report.hasHeading)
        put(sink, htmlElement("h1", htmlTitle(report.title)));
    if (report.hasHeading && !report.date.empty())
        put(sink, htmlElement("p", QString::fromStdString(report.date)));
    writeHtmlFragment(report, sink);
}

} // namespace

void ReportWriter::begin(const std::string& title) {
    switch (format_) {
    case ReportFormat::Text: break;
    case ReportFormat::Json:
        sink_("{\n    \"format\": \"gpss-workbench-report\",\n    \"reports\": [");
        break;
    case ReportFormat::Csv:
        put(sink_, csvLine({"report", "section", "row", "entity", "column", "value"}));
        break;
    case ReportFormat::Html: put(sink_, htmlPageHead(htmlTitle(title))); break;
    }
}

void ReportWriter::add(const Report& report) {
    if (++reportCount_ == 1)
        begin(report.title);
    switch (format_) {
    case ReportFormat::Text: writeReportText(report, sink_); break;
    case ReportFormat::Json:
        sink_(reportCount_ == 1 ? "" : ",");
        JsonReportWriter(sink_).write(report);
        break;
    case ReportFormat::Csv: writeCsvReport(report, QString::number(reportCount_), sink_); break;
    case ReportFormat::Html: writeHtmlReport(report, sink_); break;
    }
}

void ReportWriter::finish() {
    if (reportCount_ == 0)
        begin({});
    if (format_ == ReportFormat::Json)
        sink_("\n    ],\n    \"version\": " + std::to_string(kReportJsonVersion) + "\n}\n");
    if (format_ == ReportFormat::Html)
        put(sink_, htmlPageFoot());
}

QString writeReports(std::span<const Report> reports, ReportFormat format) {
    std::string text;
    ReportWriter writer(format, [&](std::string_view piece) { text += piece; });
    for (const Report& report : reports)
        writer.add(report);
    writer.finish();
    return QString::fromStdString(text);
}

} // namespace gpss
