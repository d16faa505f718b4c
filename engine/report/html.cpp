#include "engine/report/html.h"

namespace gpss {
namespace {

QString enclosed(const char* tag, const HtmlCell& content) {
    return htmlTag(tag, content.attributes) + content.text.toHtmlEscaped() + "</" + tag + '>';
}

QString enclosedRow(const char* tag, const QList<HtmlCell>& cells) {
    QString html = "<tr>";
    for (const HtmlCell& cell : cells)
        html += enclosed(tag, cell);
    return html + "</tr>";
}

} // namespace

QString htmlTag(const char* tag, const HtmlAttributes& attributes) {
    QString html = QString("<") + tag;
    for (const auto& [name, value] : attributes)
        html += QString(" ") + name + "=\"" + value.toHtmlEscaped() + '"';
    return html + '>';
}

QString htmlElement(const char* tag, const QString& text, const HtmlAttributes& attributes) {
    return enclosed(tag, {text, attributes}) + '\n';
}

QString htmlPageHead(const QString& title, const char* style) {
    return "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n" + htmlElement("title", title) +
           R"(<style>
body { font-family: sans-serif; margin: 2em; }
table { border-collapse: collapse; border-color: #999; font-variant-numeric: tabular-nums; }
th { background: #eee; color: #000; }
)" + style +
           "</style>\n</head>\n<body>\n";
}

QString htmlPageFoot() {
    return "</body>\n</html>\n";
}

QList<HtmlCell> htmlCells(const QStringList& texts) {
    QList<HtmlCell> cells;
    for (const QString& text : texts)
        cells.append({text});
    return cells;
}

QString htmlTableHead(const QList<HtmlCell>& headings, const HtmlAttributes& layout) {
    // Word processors and Qt's own documents ignore most of a style sheet, but follow attributes.
    const HtmlAttributes attributes = HtmlAttributes{{"border", "1"}, {"cellspacing", "0"}} + layout;
    return htmlTag("table", attributes) + "\n<thead>" + enclosedRow("th", headings) + "</thead>\n<tbody>\n";
}

QString htmlTableRow(const QList<HtmlCell>& cells) {
    return enclosedRow("td", cells) + '\n';
}

QString htmlTableFoot() {
    return "</tbody>\n</table>\n";
}

} // namespace gpss
