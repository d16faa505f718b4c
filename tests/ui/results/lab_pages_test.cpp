#include "tests/support/suite.h"
#include "tests/ui/results/pdf_text.h"
#include "ui/results/lab_files.h"
#include "ui/results/lab_pages.h"

#include <QPrinter>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace gpss::ui {
namespace {

DataTable numberedTable(int rows) {
    DataTable table{"Counts", {"Name", "Amount"}};
    for (int row = 1; row <= rows; ++row)
        table.rows.push_back(rowOfTexts({QString("row%1x").arg(row), "2.5"}));
    return table;
}

} // namespace

class LabPagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QStringList pagesOf(const LabDocument& document) const {
        const QString path = folder_.filePath("pages.pdf");
        return saveLabReport(document, path).isEmpty()
                   ? pdfText(path, {"-layout"}).split(u'\f', Qt::SkipEmptyParts)
                   : QStringList();
    }

private slots:
    void initTestCase() {
        if (pdfReader().isEmpty())
            QSKIP("pdftotext is not installed.");
    }

    void aTableStaysWithItsHeadingWhereverThePageEnds() {
        int turns = 0;
        for (int lines = 54; lines <= 72; lines += 2) {
            const QStringList pages =
                pagesOf({.parts = {listingOf(QString("text\n").repeated(lines)), LabHeading{1, "Outer"},
                                   LabHeading{2, "Inner"}, numberedTable(12)}});
            const QString page = pages.filter("Outer").value(0);
            for (const char* kept : {"Inner", "Table 1 — Counts", "Amount", "row1x", "row2x"})
                QVERIFY2(page.contains(kept), qPrintable(pages.join("\n----\n")));
            QVERIFY(pages.filter("row12x").value(0).contains("row11x"));
            turns += page == pages.first() ? 0 : 1;
        }
        QVERIFY(turns > 0 && turns < 10);
    }

    void aLongTableRepeatsItsHeadingsAndLosesNoRow() {
        const QStringList pages = pagesOf({.parts = {numberedTable(120)}});
        QVERIFY(pages.size() >= 3);
        QCOMPARE(pages.filter("Amount").size(), pages.size());
        QCOMPARE(pages.filter("Table 1, continued").size(), pages.size() - 1);
        QCOMPARE(pages.join("").count(QRegularExpression(R"(row\d+x +2\.5)")), 120);
    }

    void aLongLineGoesOnAtItsIndent() {
        LabListing listing = listingOf("ADVANCE 5 ; " + QString("word ").repeated(40));
        hangAt(listing.lines.front(), 12);
        QCOMPARE(saveLabReport({.parts = {listing}}, folder_.filePath("wrap.pdf")), "");
        // Each row's first "word" stands at the same distance from the edge of the page.
        QMap<QString, int> leftOfRow;
        const QRegularExpression word(R"re(xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>word<)re");
        const QString boxes = pdfText(folder_.filePath("wrap.pdf"), {"-bbox"});
        for (const QRegularExpressionMatch& match : word.globalMatch(boxes))
            leftOfRow[match.captured(2)] =
                std::min(leftOfRow.value(match.captured(2), 1000), qRound(match.captured(1).toDouble()));
        QCOMPARE(boxes.count(">word<"), 40);
        QCOMPARE(leftOfRow.values(), QList<int>(3, leftOfRow.first()));
    }

    void aPrinterGetsTheSamePages() {
        const LabDocument document{.titlePage = TitlePage{{"University"}, "REPORT", {}, {"Ivanov"}, "Kyiv"},
                                   .parts = {numberedTable(60)}};
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder_.filePath("printed.pdf"));
        printer.setPageSize(QPageSize(QPageSize::A4));
        QVERIFY(printDocument(document, printer));
        const QStringList printed =
            pdfText(printer.outputFileName(), {"-layout"}).split(u'\f', Qt::SkipEmptyParts);
        const QStringList saved = pagesOf(document);
        QCOMPARE(printed.size(), 3);
        QCOMPARE(printed.first().simplified(), "University REPORT Ivanov Kyiv");
        QCOMPARE(printed.last().simplified(), saved.last().simplified());
    }
};
GPSS_TEST(LabPagesTest)

} // namespace gpss::ui

#include "lab_pages_test.moc"
