#include "engine/course/worksheet.h"
#include "tests/engine/course/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gpss {

class WorksheetTest : public QObject {
    Q_OBJECT

    static QStringList keyOf(const WorksheetVariant& variant) {
        QStringList rows;
        for (const PhaseRow& row : variant.rows)
            rows << chainsText(row);
        return rows;
    }

private slots:
    void theLecturesKeyIsTheLecturesTable() {
        const WorksheetVariant variant =
            Worksheet(translationOf(lectureModel()), {.keepsFixedDraws = true}).variant(1);
        QCOMPARE(variant.intervals.size(), 2U);
        QCOMPARE(variant.intervals.at(1), (QStringList{"80", "60", "55", "75"}));
        QCOMPARE(variant.intervals.at(5), (QStringList{"70", "45", "65"}));
        QStringList expected;
        for (const QString& line : readSource(test::sourcePath("tests/models/cases/lecture.trace.csv"))
                                       .text.trimmed()
                                       .split('\n')
                                       .mid(2)) {
            expected << line.section(',', 2).replace(QRegularExpression(",(?![^[]*\\])"), "|").remove('"');
        }
        QCOMPARE(keyOf(variant), expected);
    }

    void eachVariantDiffersAndFollowsFromWhatItsSheetGives() {
        const Worksheet worksheet(translationOf(lectureModel()), {});
        QSet<QString> keys;
        for (int seed = 1; seed <= 30; ++seed) {
            const WorksheetVariant variant = worksheet.variant(seed);
            keys << keyOf(variant).join('\n');
            QCOMPARE(keyOf(worksheet.variant(seed)), keyOf(variant));
            QVERIFY(variant.numbers.empty());

            SourceFile given = lectureModel();
            given.text.replace("80,60,55,75", "@" + variant.intervals.at(1).join(','))
                .replace(" 70,45,65", ' ' + variant.intervals.at(5).join(','))
                .replace("draws @", "draws ");
            QCOMPARE(keyOf(Worksheet(translationOf(given), {.keepsFixedDraws = true}).variant(1000)),
                     keyOf(variant));
        }
        QCOMPARE(keys.size(), 30);
    }

    void otherChoicesOfChanceAreGivenToo() {
        const WorksheetVariant variant =
            Worksheet(
                translationOf(
                    {"a.gps", " GENERATE 10\n ASSIGN 1,RN2\n TRANSFER .5,,Out\n TERMINATE\nOut TERMINATE\n"}),
                {})
                .variant(3);
        QVERIFY(variant.intervals.empty());
        QCOMPARE(variant.numbers.size(), 1U);
        QCOMPARE(variant.numbers.at(2).size(), 4);
        QVERIFY(QRegularExpression("^[45]{4}$").match(variant.destinations.at(3).join("")).hasMatch());
    }

    void everyVariantHasWhatIsAskedFor_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("integer clock") << lectureModel().text;
        QTest::newRow("real clock and delay chains")
            << "GENERATE 7,3\nQUEUE Line\nSEIZE Desk\nDEPART Line\nADVANCE 6,4\nRELEASE Desk\nTERMINATE "
               "1\nSTART 99\n";
        QTest::newRow("long times")
            << "GENERATE 700,300\nSEIZE Desk\nADVANCE 600,400\nRELEASE Desk\nTERMINATE 1\nSTART 99\n";
    }
    void everyVariantHasWhatIsAskedFor() {
        QFETCH(QString, model);
        const Worksheet worksheet(translationOf({"a.gps", model}),
                                  {.variants = 4, .wantsBlocked = true, .wantsTie = true});
        const std::vector<WorksheetVariant> variants = worksheet.variants();
        QCOMPARE(variants.size(), 4U);
        for (const WorksheetVariant& variant : variants) {
            bool waitsAtSeize = false;
            bool areTwoDue = false;
            for (std::size_t index = 1; index < variant.rows.size(); ++index) {
                const PhaseRow& row = variant.rows[index];
                waitsAtSeize |= row.phase == Phase::Scan && (row.current.size > 0 || !row.waiting.empty());
                areTwoDue |= row.phase == Phase::ClockUpdate &&
                             row.future.size + 2 == variant.rows[index - 1].future.size;
            }
            QVERIFY(waitsAtSeize && areTwoDue);
            QCOMPARE(keyOf(worksheet.variant(variant.seed)), keyOf(variant));
            for (const auto& [block, intervals] : variant.intervals)
                QVERIFY(!intervals.join(' ').contains('.'));
        }
        QCOMPARE(worksheet.html(variants).contains("DESK, delay chain"), model.contains("Desk"));
    }

    void aSearchForWhatTheModelCannotDoEnds() {
        QVERIFY(Worksheet(translationOf({"a.gps", "GENERATE 5,2\nTERMINATE\n"}),
                          {.phases = 3, .wantsBlocked = true})
                    .variants()
                    .empty());
    }

    void aPhaseThatNeverEndsDoesNotHang() {
        const Worksheet worksheet(translationOf({"a.gps", " GENERATE 1\nAgain TRANSFER ,Again\n START 1\n"}),
                                  {});
        QVERIFY(worksheet.variant(1).stop.contains("too long"));
    }

    void sheetsHoldNoAnswerAndTitlesStayText() {
        const Worksheet worksheet(translationOf(lectureModel()), {.title = "<b>A & B", .hasKeys = false});
        const QString html = worksheet.html(worksheet.variants());
        QVERIFY(html.contains("&lt;b&gt;A &amp; B. Variant 1"));
        QVERIFY(html.contains("GENERATE   70,20"));
        QVERIFY(!html.contains("[2,1000") && !html.contains("draws"));
    }
};
GPSS_TEST(WorksheetTest)

} // namespace gpss

#include "worksheet_test.moc"
