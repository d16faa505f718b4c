#include "engine/report/xlsx.h"

#include "engine/report/office_package.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace gpss {
namespace {

constexpr const char* kSpreadsheetNamespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

// These are Excel's limits. It calls a workbook damaged if one of them is passed.
constexpr qsizetype kLongestSheetName = 31;
constexpr qsizetype kLongestCellText = 32'767;
constexpr std::size_t kMostSheetRows = 1'000'000; ///< with room for the headings and the remarks
constexpr std::size_t kMostSheetColumns = 16'384;

// The styles of cells by their numbers. Style n, from 1 to kMostStyledDecimals, shows n decimals.
constexpr int kGeneralStyle = 0;
constexpr int kMostStyledDecimals = 6;
constexpr int kTextStyle = kMostStyledDecimals + 1;
constexpr int kHeadingStyle = kMostStyledDecimals + 2;

QByteArray workbookStyles() {
    constexpr int kFirstOwnFormat = 163; // The lower numbers are of Excel's own formats.
    XmlPart xml("styleSheet", {{"xmlns", kSpreadsheetNamespace}});
    xml.open("numFmts");
    for (int decimals = 1; decimals <= kMostStyledDecimals; ++decimals)
        xml.leaf("numFmt", {{"numFmtId", QString::number(kFirstOwnFormat + decimals)},
                            {"formatCode", "0." + QString(decimals, u'0')}});
    xml.close().open("fonts");
    for (const char* isBold : {"0", "1"})
        xml.open("font")
            .leaf("b", {{"val", isBold}})
            .leaf("sz", {{"val", "11"}})
            .leaf("name", {{"val", "Calibri"}})
            .close();
    xml.close().open("fills");
    for (const char* pattern : {"none", "gray125"})
        xml.open("fill").leaf("patternFill", {{"patternType", pattern}}).close();
    xml.close().open("borders").leaf("border").close();
    const auto format = [](int number, int font = 0) {
        return XmlPart::Attributes{{"numFmtId", QString::number(number)},
                                   {"fontId", QString::number(font)},
                                   {"fillId", "0"},
                                   {"borderId", "0"}};
    };
    xml.open("cellStyleXfs").leaf("xf", format(0)).close();
    xml.open("cellXfs").leaf("xf", format(0));
    for (int decimals = 1; decimals <= kMostStyledDecimals; ++decimals)
        xml.leaf("xf", format(kFirstOwnFormat + decimals) + XmlPart::Attributes{{"applyNumberFormat", "1"}});
    // With the quote prefix, a text such as =1+1 stays text even after the user has edited its cell.
    xml.leaf("xf", format(0) + XmlPart::Attributes{{"quotePrefix", "1"}});
    xml.open("xf", format(0, 1) + XmlPart::Attributes{
                                      {"quotePrefix", "1"}, {"applyFont", "1"}, {"applyAlignment", "1"}});
    xml.leaf("alignment", {{"horizontal", "center"}, {"vertical", "center"}, {"wrapText", "1"}});
    return xml.finish();
}

int styleOfFigure(const QString& text) {
    const qsizetype point = text.indexOf(u'.');
    const qsizetype decimals = point < 0 || text.contains(u'e') ? 0 : text.size() - point - 1;
    return decimals <= kMostStyledDecimals ? static_cast<int>(decimals) : kGeneralStyle;
}

/// Column 0 is A, and column 26 is AA.
QString columnLetters(std::size_t column) {
    constexpr std::size_t kLetters = 26;
    const QChar last(static_cast<char16_t>(u'A' + column % kLetters));
    return column < kLetters ? QString(last) : columnLetters(column / kLetters - 1) + last;
}

/// Excel reads _x0041_ as the letter A, unless the first underscore is itself written in that way.
QString spreadsheetText(QString text) {
    static const QRegularExpression kEscape("_(?=x[0-9A-Fa-f]{4}_)");
    return text.replace(kEscape, "_x005F_");
}

QString sheetNameFor(QString title, const QStringList& taken) {
    static const QRegularExpression kForbidden(R"([\[\]:*?/\\'[:cntrl:]])");
    title = title.replace(kForbidden, " ").simplified();
    for (int number = 1;; ++number) {
        const QString ending = number > 1 || title.isEmpty() ? " " + QString::number(number) : QString();
        const QString name = printableText(title.left(kLongestSheetName - ending.size()) + ending).trimmed();
        if (!taken.contains(name, Qt::CaseInsensitive))
            return name;
    }
}

class SheetPart {
public:
    SheetPart(const DataTable& table, std::span<const DataRow> rows) {
        xml_.open("sheetPr").leaf("pageSetUpPr", {{"fitToPage", "1"}}).close();
        xml_.open("sheetViews").open("sheetView", {{"workbookViewId", "0"}});
        xml_.leaf(
            "pane",
            {{"ySplit", "1"}, {"topLeftCell", "A2"}, {"activePane", "bottomLeft"}, {"state", "frozen"}});
        xml_.close(2);
        addWidths(table.headings, rows);
        xml_.open("sheetData");
        DataRow headings;
        for (const QString& heading : table.headings)
            headings.push_back({heading});
        addRow(headings, kHeadingStyle);
        for (const DataRow& row : rows)
            addRow(row, kTextStyle);
        ++rowNumber_; // The empty row keeps the remarks out of a sort or a chart of the table.
        for (const QString& remark : table.remarks)
            addRow({{remark}}, kTextStyle);
        xml_.close().leaf("pageSetup", {{"paperSize", "9"}, {"fitToHeight", "0"}});
    }

    QByteArray finish() { return xml_.finish(); }

private:
    void addWidths(const QStringList& headings, std::span<const DataRow> rows) {
        constexpr qsizetype kWidestColumn = 60;
        if (headings.isEmpty())
            return;
        xml_.open("cols");
        for (std::size_t column = 0; column < std::min<std::size_t>(headings.size(), kMostSheetColumns);
             ++column) {
            qsizetype widest = std::max<qsizetype>(headings[static_cast<qsizetype>(column)].size(), 6);
            for (const DataRow& row : rows)
                widest = std::max(widest, column < row.size() ? row[column].text.size() : 0);
            const QString number = QString::number(column + 1);
            xml_.leaf("col", {{"min", number},
                              {"max", number},
                              {"width", QString::number(std::min(widest + widest / 5 + 2, kWidestColumn))},
                              {"customWidth", "1"}});
        }
        xml_.close();
    }

    void addRow(const DataRow& row, int textStyle) {
        const QString number = QString::number(++rowNumber_);
        xml_.open("row", {{"r", number}});
        for (std::size_t column = 0; column < std::min(row.size(), kMostSheetColumns); ++column) {
            const DataCell& cell = row[column];
            const QString place = columnLetters(column) + number;
            if (cell.number) {
                xml_.open("c", {{"r", place}, {"s", QString::number(styleOfFigure(cell.text))}});
                xml_.text("v", QString::number(*cell.number, 'g', QLocale::FloatingPointShortest)).close();
            } else if (!cell.text.isEmpty()) {
                xml_.open("c", {{"r", place}, {"s", QString::number(textStyle)}, {"t", "inlineStr"}})
                    .open("is");
                const bool fits = cell.text.size() <= kLongestCellText;
                xml_.text("t",
                          spreadsheetText(fits ? cell.text : cell.text.left(kLongestCellText - 1) + u'…'),
                          {{"xml:space", "preserve"}});
                xml_.close(2);
            }
        }
        xml_.close();
    }

    XmlPart xml_{"worksheet", {{"xmlns", kSpreadsheetNamespace}}};
    int rowNumber_ = 0;
};

} // namespace

QByteArray xlsxOf(std::span<const DataTable> tables) {
    static const DataTable kBlank; // A workbook must have a sheet.
    OfficePackage package("xl", "workbook.xml");
    XmlPart workbook("workbook", {{"xmlns", kSpreadsheetNamespace}, {"xmlns:r", kOfficeRelations}});
    workbook.open("bookViews").leaf("workbookView").close().open("sheets");
    QStringList names{"History"}; // Excel keeps this name for itself.
    for (const DataTable& table : tables.empty() ? std::span(&kBlank, 1) : tables) {
        // A table that is too long for one sheet goes on in the next.
        std::span<const DataRow> rest = table.rows;
        do {
            const std::span<const DataRow> rows = rest.first(std::min(rest.size(), kMostSheetRows));
            rest = rest.subspan(rows.size());
            const QString number = QString::number(names.size());
            names << sheetNameFor(table.title, names);
            const QString id = package.addXml("worksheets/sheet" + number + ".xml", "worksheet",
                                              "spreadsheetml.worksheet", SheetPart(table, rows).finish());
            workbook.leaf("sheet",
                          {{"name", spreadsheetText(names.last())}, {"sheetId", number}, {"r:id", id}});
        } while (!rest.empty());
    }
    package.addXml("styles.xml", "styles", "spreadsheetml.styles", workbookStyles());
    return package.finish("spreadsheetml.sheet.main", workbook.finish(),
                          tables.size() == 1 ? tables.front().title : QString());
}

} // namespace gpss
