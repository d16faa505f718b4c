#include "engine/report/section_tables.h"
#include "engine/report/xlsx.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace gpss {

class XlsxTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QMap<QString, QByteArray> partsOf(const std::vector<DataTable>& tables) const {
        test::writeFile(folder_.filePath("book.xlsx"), xlsxOf(tables));
        return test::partsOfArchive(folder_.filePath("book.xlsx"));
    }

private slots:
    void figuresKeepTheirDigitsAndStringsStayText() {
        Report report;
        report.hasHeading = false;
        report.savevalues = {{{1, "THIRD"}, 0, 1.0 / 3},
                             {{2, "CODE"}, 0, std::string("007")},
                             {{3, "SUM"}, 4, std::string("=1+1<b>\x01_x0041_")}};
        const QByteArray sheet = partsOf(tablesOf(report, {"Old"}))["xl/worksheets/sheet1.xml"];
        QCOMPARE(test::textsOfElements(sheet, "v"), (QStringList{"0", "0.3333333333333333", "0", "4"}));
        QCOMPARE(test::textsOfElements(sheet, "is").join('|'),
                 "Name|Retry|Value|THIRD|CODE|007|SUM|=1+1<b>␁_x005F_x0041_|Old");
        QCOMPARE(test::textsOfElements(sheet, "f"), QStringList());
    }

    void onlyAPlainNumberIsReadAsOne() {
        for (const char* text : {"0", "-1.5", "2.5e-07", "480.000"})
            QCOMPARE(cellOfText(text).number, QString(text).toDouble());
        for (const char* text :
             {"", "007", "1,5", "inf", "nan", "1e999", "1.2.3", " 1", "1\n", "1234567890123456"})
            QVERIFY2(!cellOfText(text).number, text);
    }

    void sheetsGetNamesThatExcelAccepts() {
        const QString tooLong(40, u'я');
        const QString book = QString::fromUtf8(partsOf({{"a/b:[c]", {}},
                                                        {"A B C", {}},
                                                        {tooLong, {}},
                                                        {tooLong, {}},
                                                        {"", {}},
                                                        {"'History'", {}}})["xl/workbook.xml"]);
        QStringList names;
        for (const QRegularExpressionMatch& match : QRegularExpression("name=\"([^\"]*)\"").globalMatch(book))
            names << match.captured(1);
        QCOMPARE(names, (QStringList{"a b c", "A B C 2", tooLong.left(31), tooLong.left(29) + " 2", "1",
                                     "History 2"}));
    }

    void aWideTableAndALongTextFit() {
        DataTable table{"Wide", {}, {DataRow(703, cellOfText("1"))}};
        table.rows.push_back(
            {{QString(40000, u'x') + QChar(0xD800)}, {QString(QChar(0xD800)) + QChar(0xFFFF)}});
        const QByteArray sheet = partsOf({table})["xl/worksheets/sheet1.xml"];
        for (const char* place : {"\"Z2\"", "\"AA2\"", "\"ZZ2\"", "\"AAA2\""})
            QVERIFY2(sheet.contains(place), place);
        QCOMPARE(test::textsOfElements(sheet, "is").first().size(), 32767);
    }
};
GPSS_TEST(XlsxTest)

} // namespace gpss

#include "xlsx_test.moc"
