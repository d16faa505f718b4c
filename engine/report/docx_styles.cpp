#include "engine/report/docx_styles.h"

#include "engine/report/lab_document.h"
#include "engine/report/office_package.h"

namespace gpss {
namespace {

constexpr int kSingleSpacing = 240;

struct ParagraphStyle {
    const char* id;
    const char* name; ///< Word knows its own styles by their English names, and shows them translated.
    int points = 14;
    bool isBold = false;
    const char* alignment = "left";
    int before = 0;
    int after = 0;
    int spacing = kSingleSpacing;
    int indent = 0;
    int firstLine = 0;
    bool keepsWithNext = false;
    int outlineLevel = -1;
    const char* font = nullptr;
};

/// These follow GOST 7.32 and DSTU 3008: Times New Roman of 14 points, a spacing of 1.5, an indent of 1.25
/// cm.
std::vector<ParagraphStyle> paragraphStyles() {
    return {
        {.id = "BodyText",
         .name = "Body Text",
         .alignment = "both",
         .before = 60,
         .spacing = 360,
         .firstLine = 709},
        {.id = "Title",
         .name = "Title",
         .points = 20,
         .isBold = true,
         .alignment = "center",
         .after = 240,
         .keepsWithNext = true},
        {.id = "Heading1",
         .name = "heading 1",
         .points = 16,
         .isBold = true,
         .before = 360,
         .after = 120,
         .keepsWithNext = true,
         .outlineLevel = 0},
        {.id = "Heading2",
         .name = "heading 2",
         .isBold = true,
         .before = 240,
         .after = 120,
         .keepsWithNext = true,
         .outlineLevel = 1},
        {.id = "Caption", .name = "caption", .points = 12, .alignment = "center", .before = 80, .after = 200},
        {.id = "Footer", .name = "footer", .points = 12, .alignment = "center"},
        {.id = "TableCaption",
         .name = "Table Caption",
         .points = 12,
         .before = 200,
         .after = 80,
         .keepsWithNext = true},
        {.id = "TableText", .name = "Table Text", .points = 11, .before = 20, .after = 20},
        {.id = "TableHeading",
         .name = "Table Heading",
         .points = 11,
         .isBold = true,
         .alignment = "center",
         .before = 20,
         .after = 20,
         .keepsWithNext = true},
        {.id = "Picture", .name = "Picture", .alignment = "center", .before = 120, .keepsWithNext = true},
        {.id = "Listing", .name = "Listing", .points = 9, .font = "Courier New"},
        {.id = "TitlePage", .name = "Title Page", .alignment = "center", .after = 120},
        {.id = "Signatures", .name = "Signatures", .after = 60, .indent = 5100},
    };
}

void addFont(XmlPart& xml, const char* font) {
    xml.leaf("w:rFonts", {{"w:ascii", font}, {"w:hAnsi", font}, {"w:eastAsia", font}, {"w:cs", font}});
}

void addStyle(XmlPart& xml, const ParagraphStyle& style) {
    xml.open("w:style", {{"w:type", "paragraph"}, {"w:styleId", style.id}});
    xml.leaf("w:name", {{"w:val", style.name}}).leaf("w:basedOn", {{"w:val", "Normal"}});
    if (style.outlineLevel >= 0)
        xml.leaf("w:next", {{"w:val", "BodyText"}});
    xml.leaf("w:qFormat").open("w:pPr");
    if (style.keepsWithNext)
        xml.leaf("w:keepNext").leaf("w:keepLines");
    xml.leaf("w:spacing", {{"w:before", QString::number(style.before)},
                           {"w:after", QString::number(style.after)},
                           {"w:line", QString::number(style.spacing)},
                           {"w:lineRule", "auto"}});
    xml.leaf("w:ind",
             {{"w:left", QString::number(style.indent)}, {"w:firstLine", QString::number(style.firstLine)}});
    xml.leaf("w:jc", {{"w:val", style.alignment}});
    if (style.outlineLevel >= 0)
        xml.leaf("w:outlineLvl", {{"w:val", QString::number(style.outlineLevel)}});
    xml.close().open("w:rPr");
    if (style.font != nullptr)
        addFont(xml, style.font);
    if (style.isBold)
        xml.leaf("w:b");
    if (style.font != nullptr)
        xml.leaf("w:noProof"); // Word would underline most of a model as misspelt.
    xml.leaf("w:sz", {{"w:val", QString::number(2 * style.points)}}).close(2);
}

void addTableStyle(XmlPart& xml) {
    xml.open("w:style", {{"w:type", "table"}, {"w:styleId", "TableGrid"}});
    xml.leaf("w:name", {{"w:val", "Table Grid"}}).open("w:tblPr").open("w:tblBorders");
    for (const char* side : {"w:top", "w:left", "w:bottom", "w:right", "w:insideH", "w:insideV"})
        xml.leaf(side, {{"w:val", "single"}, {"w:sz", "4"}, {"w:space", "0"}, {"w:color", "auto"}});
    xml.close().open("w:tblCellMar");
    for (const char* side : {"w:left", "w:right"})
        xml.leaf(side,
                 {{"w:w", QString::number(qRound(TableFit::kPadding * kTwipsInPixel))}, {"w:type", "dxa"}});
    xml.close(3);
}

} // namespace

QByteArray wordStyles() {
    XmlPart xml("w:styles", {{"xmlns:w", kWordNamespace}});
    xml.open("w:docDefaults").open("w:rPrDefault").open("w:rPr");
    addFont(xml, "Times New Roman");
    xml.leaf("w:sz", {{"w:val", "28"}}).leaf("w:lang", {{"w:val", documentLanguage()}}).close(2);
    xml.open("w:pPrDefault").open("w:pPr").leaf("w:widowControl").close(3);
    xml.open("w:style", {{"w:type", "paragraph"}, {"w:default", "1"}, {"w:styleId", "Normal"}});
    xml.leaf("w:name", {{"w:val", "Normal"}}).leaf("w:qFormat").close();
    for (const ParagraphStyle& style : paragraphStyles())
        addStyle(xml, style);
    addTableStyle(xml);
    return xml.finish();
}

QByteArray wordSettings() {
    XmlPart xml("w:settings", {{"xmlns:w", kWordNamespace}});
    // Without this, Word opens the document in its mode for the files of 2007.
    xml.open("w:compat")
        .leaf("w:compatSetting", {{"w:name", "compatibilityMode"},
                                  {"w:uri", "http://schemas.microsoft.com/office/word"},
                                  {"w:val", "15"}});
    return xml.finish();
}

} // namespace gpss
