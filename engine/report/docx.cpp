#include "engine/report/docx.h"

#include "engine/report/docx_styles.h"
#include "engine/report/office_package.h"

#include <algorithm>
#include <utility>

namespace gpss {
namespace {

/// What a paragraph has apart from its style.
struct ParagraphFormat {
    bool keepsWithNext = false;
    int before = 0;  ///< in twips
    int hanging = 0; ///< likewise
    bool isRightAligned = false;
};

struct LetterFormat {
    bool isBold = false;
    int halfPoints = 0; ///< 0 for the style's size
};

/// The width of a text in Times New Roman, a little overestimated. The document cannot be measured here,
/// because the computer that opens it chooses the font.
double widthInTimes(const QString& text, bool isBold) {
    double width = 0;
    for (const QChar letter : text) {
        const bool isWide = QStringView(u"mwMWжмфшщыюЖМФШЩЫЮ%").contains(letter);
        const double ofLetter = letter.isUpper() ? 0.73 : 0.51;
        width += QStringView(u" .,:;ijlі").contains(letter) ? 0.29 : ofLetter + (isWide ? 0.24 : 0);
    }
    return isBold ? 1.07 * width : width;
}

QString twipsOfMillimetres(double length) {
    return QString::number(qRound(length * 1440 / 25.4));
}

/// LibreOffice may move a tall picture to the next page and leave its heading behind, in spite of keepNext.
/// So such a heading begins a page, unless it is at the head of the document.
bool opensTallPicture(const std::vector<LabPart>& parts, std::size_t index) {
    const auto* picture = index + 1 < parts.size() ? std::get_if<LabPicture>(&parts[index + 1]) : nullptr;
    return index > 2 && std::holds_alternative<LabHeading>(parts[index]) && picture != nullptr &&
           picture->size.height() > kLargestLabPicture.height() / 2;
}

/// Writes paragraphs into the document or into a footer.
class WordText : public XmlPart {
public:
    using XmlPart::XmlPart;

    void startPageAtNextParagraph() { startsPage_ = true; }

    void openParagraph(const char* style, const ParagraphFormat& format = {}) {
        open("w:p").open("w:pPr").leaf("w:pStyle", {{"w:val", style}});
        if (format.keepsWithNext)
            leaf("w:keepNext");
        if (std::exchange(startsPage_, false))
            leaf("w:pageBreakBefore");
        if (format.before > 0)
            leaf("w:spacing", {{"w:before", QString::number(format.before)}});
        if (format.hanging > 0)
            leaf("w:ind", {{"w:left", QString::number(format.hanging)},
                           {"w:hanging", QString::number(format.hanging)}});
        if (format.isRightAligned)
            leaf("w:jc", {{"w:val", "right"}});
        close();
    }

    void addRun(const QString& content, const LetterFormat& letters = {}) {
        open("w:r");
        if (letters.isBold || letters.halfPoints > 0) {
            open("w:rPr");
            if (letters.isBold)
                leaf("w:b");
            if (letters.halfPoints > 0)
                leaf("w:sz", {{"w:val", QString::number(letters.halfPoints)}});
            close();
        }
        const QStringList lines = content.split(u'\n');
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (index > 0)
                leaf("w:br");
            text("w:t", lines[index], {{"xml:space", "preserve"}});
        }
        close();
    }

    void addParagraph(const char* style, const QString& content, const ParagraphFormat& format = {},
                      const LetterFormat& letters = {}) {
        openParagraph(style, format);
        addRun(content, letters);
        close();
    }

    /// A number that Word keeps up to date. `value` is what it shows until then.
    void addField(const QString& instruction, int value) {
        open("w:fldSimple", {{"w:instr", ' ' + instruction + ' '}});
        addRun(QString::number(value));
        close();
    }

private:
    bool startsPage_ = false;
};

class DocxWriter {
public:
    explicit DocxWriter(const PictureEncoder& pngOf) : pngOf_(pngOf) {}

    QByteArray write(const LabDocument& document) {
        package_.addXml("styles.xml", "styles", "wordprocessingml.styles", wordStyles());
        package_.addXml("settings.xml", "settings", "wordprocessingml.settings", wordSettings());
        body_.open("w:body");
        if (document.titlePage)
            addTitlePage(*document.titlePage);
        for (std::size_t index = 0; index < document.parts.size(); ++index) {
            if (opensTallPicture(document.parts, index))
                body_.startPageAtNextParagraph();
            std::visit([this](const auto& part) { add(part); }, document.parts[index]);
        }
        // A document must end with a paragraph.
        if (!document.parts.empty() && std::holds_alternative<DataTable>(document.parts.back()))
            body_.addParagraph("TableText", {});
        addPageSetup(document.titlePage);
        return package_.finish("wordprocessingml.document.main", body_.finish(), document.title,
                               document.author);
    }

private:
    void addTitlePage(const TitlePage& page) {
        for (const QString& line : page.head)
            body_.addParagraph("TitlePage", line);
        if (page.head.isEmpty()) // Word drops the space above the first paragraph of a page.
            body_.addParagraph("TitlePage", {});
        const int above = 3800 - 440 * static_cast<int>(page.head.size());
        body_.addParagraph("Title", page.title, {.before = std::max(above, 600)});
        for (const QString& line : page.subject)
            body_.addParagraph("TitlePage", line);
        int gap = 2000;
        for (const QString& line : page.signatures)
            body_.addParagraph("Signatures", line, {.before = std::exchange(gap, 0)});
        body_.startPageAtNextParagraph();
    }

    /// The title page has no number. Its city and year are its footer, and so stay at its foot.
    void addPageSetup(const std::optional<TitlePage>& titlePage) {
        const auto refer = [this](const QString& type, WordText& footer) {
            const QString name = "footer-" + type + ".xml";
            body_.leaf(
                "w:footerReference",
                {{"w:type", type},
                 {"r:id", package_.addXml(name, "footer", "wordprocessingml.footer", footer.finish())}});
        };
        body_.open("w:sectPr");
        WordText numbered("w:ftr", {{"xmlns:w", kWordNamespace}});
        numbered.openParagraph("Footer");
        numbered.addField("PAGE", 1);
        refer("default", numbered);
        if (titlePage) {
            WordText first("w:ftr", {{"xmlns:w", kWordNamespace}});
            first.addParagraph("TitlePage", titlePage->foot);
            refer("first", first);
        }
        body_.leaf("w:pgSz", {{"w:w", twipsOfMillimetres(210)}, {"w:h", twipsOfMillimetres(297)}});
        body_.leaf("w:pgMar", {{"w:top", twipsOfMillimetres(kLabMargins.top())},
                               {"w:right", twipsOfMillimetres(kLabMargins.right())},
                               {"w:bottom", twipsOfMillimetres(kLabMargins.bottom())},
                               {"w:left", twipsOfMillimetres(kLabMargins.left())},
                               {"w:header", twipsOfMillimetres(10)},
                               {"w:footer", twipsOfMillimetres(10)},
                               {"w:gutter", "0"}});
        if (titlePage)
            body_.leaf("w:titlePg");
    }

    /// The sequence is named by the label, as Word names it, so that the student's own captions continue it.
    void addCaption(const char* style, const QString& label, int number, const QString& title) {
        body_.openParagraph(style);
        body_.addRun(label + ' ');
        body_.addField("SEQ " + label + R"( \* ARABIC)", number);
        body_.addRun(captionEnding(title));
        body_.close();
    }

    void add(const LabHeading& heading) {
        body_.addParagraph(heading.level == 0   ? "Title"
                           : heading.level == 1 ? "Heading1"
                                                : "Heading2",
                           heading.text);
    }

    void add(const LabParagraph& paragraph) {
        body_.addParagraph("BodyText", paragraph.text, {}, {.isBold = paragraph.isWarning});
    }

    void add(const WritingSpace& /*space*/) {
        for (int line = 1; line <= WritingSpace::kLines; ++line)
            body_.addParagraph("BodyText", {}, {.keepsWithNext = line < WritingSpace::kLines / 2});
    }

    /// Each line is one paragraph however Word wraps it, so a copy of the listing has the model's own lines.
    void add(const LabListing& listing) {
        for (const ListingLine& line : listing.lines) {
            body_.addParagraph(
                "Listing", line.text,
                {.keepsWithNext = line.keepsWithNext, .hanging = line.hangingIndent * kListingLetterTwips});
        }
    }

    void add(const DataTable& table) {
        const TableFit fit = fitTable(table, kLabTextWidth, widthInTimes);
        addCaption("TableCaption", tableLabel(), ++tableCount_, table.title);
        body_.open("w:tbl").open("w:tblPr").leaf("w:tblStyle", {{"w:val", "TableGrid"}});
        body_.leaf("w:tblW", {{"w:w", twipsOf(kLabTextWidth)}, {"w:type", "dxa"}});
        body_.leaf("w:tblLayout", {{"w:type", "fixed"}}).close().open("w:tblGrid");
        for (const double width : fit.widths)
            body_.leaf("w:gridCol", {{"w:w", twipsOf(width)}});
        body_.close();
        DataRow headings;
        for (const QString& heading : table.headings)
            headings.push_back({heading});
        addRow(headings, fit, true, true);
        const std::size_t count = table.rows.size();
        for (std::size_t row = 0; row < count; ++row) {
            // Neither the first row nor the last is left alone on a page.
            const bool keeps = count <= kMostUndividedRows || row == 0 || row + 2 == count;
            addRow(table.rows[row], fit, false, keeps && row + 1 < count);
        }
        body_.close();
        for (const QString& remark : table.remarks)
            body_.addParagraph("TableText", remark);
    }

    void addRow(const DataRow& row, const TableFit& fit, bool isHeading, bool keepsWithNext) {
        body_.open("w:tr").open("w:trPr").leaf("w:cantSplit");
        if (isHeading)
            body_.leaf("w:tblHeader");
        body_.close();
        for (std::size_t column = 0; column < fit.widths.size(); ++column) {
            const DataCell cell = column < row.size() ? row[column] : DataCell();
            body_.open("w:tc").open("w:tcPr").leaf("w:tcW",
                                                   {{"w:w", twipsOf(fit.widths[column])}, {"w:type", "dxa"}});
            if (isHeading)
                body_.leaf("w:vAlign", {{"w:val", "center"}});
            body_.close();
            body_.addParagraph(isHeading ? "TableHeading" : "TableText", cell.text,
                               {.keepsWithNext = keepsWithNext, .isRightAligned = cell.number.has_value()},
                               {.halfPoints = fit.letterSize * 3 / 2});
            body_.close();
        }
        body_.close();
    }

    void add(const LabPicture& picture) {
        constexpr double kEmuInPixel = 9525;
        const QString drawingMl = "http://schemas.openxmlformats.org/drawingml/2006/";
        const QString number = QString::number(++figureCount_);
        const XmlPart::Attributes size{
            {"cx", QString::number(qRound64(picture.size.width() * kEmuInPixel))},
            {"cy", QString::number(qRound64(picture.size.height() * kEmuInPixel))}};
        const XmlPart::Attributes identity{
            {"id", number}, {"name", figureLabel() + ' ' + number}, {"descr", picture.caption}};
        body_.openParagraph("Picture");
        body_.open("w:r").open("w:drawing");
        body_.open("wp:inline", {{"xmlns:wp", drawingMl + "wordprocessingDrawing"},
                                 {"xmlns:a", drawingMl + "main"},
                                 {"xmlns:pic", drawingMl + "picture"},
                                 {"distT", "0"},
                                 {"distB", "0"},
                                 {"distL", "0"},
                                 {"distR", "0"}});
        body_.leaf("wp:extent", size).leaf("wp:docPr", identity);
        body_.open("wp:cNvGraphicFramePr").leaf("a:graphicFrameLocks", {{"noChangeAspect", "1"}}).close();
        body_.open("a:graphic").open("a:graphicData", {{"uri", drawingMl + "picture"}}).open("pic:pic");
        body_.open("pic:nvPicPr").leaf("pic:cNvPr", identity).leaf("pic:cNvPicPr").close();
        body_.open("pic:blipFill").leaf("a:blip", {{"r:embed", package_.addPng(pngOf_(picture))}});
        body_.open("a:stretch").leaf("a:fillRect").close(2);
        body_.open("pic:spPr")
            .open("a:xfrm")
            .leaf("a:off", {{"x", "0"}, {"y", "0"}})
            .leaf("a:ext", size)
            .close();
        body_.open("a:prstGeom", {{"prst", "rect"}}).leaf("a:avLst").close(2);
        body_.close(7); // from pic:pic out to the paragraph
        addCaption("Caption", figureLabel(), figureCount_, picture.caption);
    }

    static QString twipsOf(double pixels) { return QString::number(qRound(pixels * kTwipsInPixel)); }

    const PictureEncoder& pngOf_;
    OfficePackage package_{"word", "document.xml"};
    WordText body_{"w:document", {{"xmlns:w", kWordNamespace}, {"xmlns:r", kOfficeRelations}}};
    int tableCount_ = 0;
    int figureCount_ = 0;
};

} // namespace

QByteArray docxOf(const LabDocument& document, const PictureEncoder& pngOf) {
    return DocxWriter(pngOf).write(document);
}

} // namespace gpss
