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

    void aPhaseThatNeverEndsDoesNotHang() {
        const Worksheet worksheet(translationOf({"a.gps", " GENERATE 1\nAgain TRANSFER ,Again\n START 1\n"}),
                                  {});
        QVERIFY(worksheet.variant(1).stop.contains("too long"));
    }

    void sheetsHoldNoAnswerAndTitlesStayText() {
        const QString html =
            Worksheet(translationOf(lectureModel()), {.title = "<b>A & B", .hasKeys = false}).html();
        QVERIFY(html.contains("&lt;b&gt;A &amp; B. Variant 1"));
        QVERIFY(html.contains("GENERATE   70,20"));
        QVERIFY(!html.contains("[2,1000") && !html.contains("draws"));
    }
};
GPSS_TEST(WorksheetTest)

} // namespace gpss

#include "worksheet_test.moc"
