#include "engine/report/lab_html.h"

#include "engine/report/html.h"
#include "engine/report/office_package.h"

namespace gpss {
namespace {

constexpr const char* kLabStyle = R"(
body { max-width: 56em; margin: 2em auto; padding: 0 1em; color: #000; background: #fff; }
header { text-align: center; break-after: page; }
header h1 { margin-top: 4em; }
.signatures { margin: 5em 0 5em 55%; text-align: left; }
h2 { border-bottom: 1px solid #999; }
h2, h3, .caption { break-after: avoid; }
.warning { font-weight: bold; }
.caption { margin-bottom: .3em; }
.space { height: 12em; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; }
pre span { display: inline-block; vertical-align: top; }
tr, figure { break-inside: avoid; }
figure { margin: 1em 0; text-align: center; }
img { max-width: 100%; }
)";

class LabHtmlWriter {
public:
    explicit LabHtmlWriter(const PictureEncoder& svgOf) : svgOf_(svgOf) {}

    QByteArray write(const LabDocument& document) {
        html_ =
            htmlPageHead(document.title, kLabStyle) + htmlTag("main", {{"lang", documentLanguage()}}) + '\n';
        if (document.titlePage)
            addTitlePage(*document.titlePage);
        for (const LabPart& part : document.parts)
            std::visit([this](const auto& each) { add(each); }, part);
        return printableText(html_ + "</main>\n" + htmlPageFoot()).toUtf8();
    }

private:
    void addParagraphs(const QStringList& lines) {
        for (const QString& line : lines)
            html_ += htmlElement("p", line);
    }

    void addTitlePage(const TitlePage& page) {
        html_ += "<header>\n";
        addParagraphs(page.head);
        html_ += htmlElement("h1", page.title);
        addParagraphs(page.subject);
        html_ += htmlTag("div", {{"class", "signatures"}});
        addParagraphs(page.signatures);
        html_ += "</div>\n" + htmlElement("p", page.foot) + "</header>\n";
    }

    void add(const LabHeading& heading) {
        html_ += htmlElement(heading.level == 0 ? "h1" : heading.level == 1 ? "h2" : "h3", heading.text);
    }

    void add(const LabParagraph& paragraph) {
        html_ += htmlElement("p", paragraph.text,
                             paragraph.isWarning ? HtmlAttributes{{"class", "warning"}} : HtmlAttributes());
    }

    void add(const WritingSpace& /*space*/) { html_ += htmlElement("div", {}, {{"class", "space"}}); }

    void add(const LabListing& listing) {
        constexpr qsizetype kLongestUnwrapped = 80;
        QStringList lines;
        for (const ListingLine& line : listing.lines) {
            const QString hanging = QString("padding-left:%1ch;text-indent:-%1ch").arg(line.hangingIndent);
            lines << (line.text.size() > kLongestUnwrapped
                          ? htmlElement("span", line.text, {{"style", hanging}}).trimmed()
                          : line.text.toHtmlEscaped());
        }
        html_ += "<pre>" + lines.join(u'\n') + "</pre>\n";
    }

    void add(const DataTable& table) {
        const QString caption =
            tableLabel() + ' ' + QString::number(++tableCount_) + captionEnding(table.title);
        html_ += htmlElement("p", caption, {{"class", "caption"}}) + htmlTableHead(htmlCells(table.headings));
        for (const DataRow& row : table.rows) {
            QList<HtmlCell> cells;
            for (const DataCell& cell : row)
                cells.append(
                    {cell.text, cell.number ? HtmlAttributes{{"align", "right"}} : HtmlAttributes()});
            html_ += htmlTableRow(cells);
        }
        html_ += htmlTableFoot();
        addParagraphs(table.remarks);
    }

    void add(const LabPicture& picture) {
        const QString source = "data:image/svg+xml;base64," + QString::fromLatin1(svgOf_(picture).toBase64());
        const QString caption =
            figureLabel() + ' ' + QString::number(++figureCount_) + captionEnding(picture.caption);
        html_ += "<figure>" + htmlTag("img", {{"alt", picture.caption}, {"src", source}}) +
                 htmlElement("figcaption", caption) + "</figure>\n";
    }

    const PictureEncoder& svgOf_;
    QString html_;
    int tableCount_ = 0;
    int figureCount_ = 0;
};

} // namespace

QByteArray htmlOf(const LabDocument& document, const PictureEncoder& svgOf) {
    return LabHtmlWriter(svgOf).write(document);
}

} // namespace gpss
