#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gpss {

class CheckLessonTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundLessonPrintsNothing() {
        const auto result = test::runGpss({"check", test::sourcePath("tests/released/1.0/lesson.md"),
                                           test::sourcePath("resources/lessons/13-functions.uk.md")});
        QCOMPARE(result.errors + result.output, "");
        QCOMPARE(result.exitCode, 0);
    }

    void everyFalseClaimIsListed() {
        const auto result = check("<!-- step phase 2 -->\n<!-- check AC1 = 8 -->\n## Two\nIt is {{1+}}.\n");
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(
            result.errors.startsWith("shop.md:6:1: error: The lesson says that AC1 is \"8\", but the run "
                                     "gives \"7\". [lesson-claim]\n<!-- check AC1 = 8 -->\n^~~~"),
            qPrintable(result.errors));
        QVERIFY(result.errors.contains("shop.md:8:7: error: 1+ has no value."));
    }

    void aModelsErrorPointsIntoTheModel() {
        const auto result = check("", " GENRATE 7\n");
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.errors.contains("shop.gps:1:2: error:"), qPrintable(result.errors));
    }

    void anAbnormalStopIsWarnedOfUnlessItIsClaimed() {
        const QByteArray model = " GENERATE 7,,,1\n TERMINATE 1\n START 2\n";
        const auto result = check("<!-- run -->\n", model);
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.errors.contains("shop.md:4:1: warning:"));
        QCOMPARE(check("<!-- run -->\n<!-- check STOP = no-transactions -->\n", model).errors, "");
    }

    void aBadDirectiveIsStatus1AndAMissingFileIs2() {
        QCOMPARE(check("<!-- show netwrok -->\n").exitCode, 1);
        QCOMPARE(test::runGpss({"check", "absent.md"}, folder_.path()).exitCode, 2);
    }

private:
    test::ProgramResult check(const QByteArray& page,
                              const QByteArray& model = " GENERATE 7\n TERMINATE 1\n START 2\n") {
        test::writeFile(folder_.filePath("shop.gps"), model);
        test::writeFile(folder_.filePath("shop.md"),
                        "<!-- lesson 2 -->\n<!-- model shop.gps -->\n# Shop\n## One\n" + page);
        return test::runGpss({"check", "shop.md"}, folder_.path());
    }

    QTemporaryDir folder_;
};
GPSS_TEST(CheckLessonTest)

} // namespace gpss

#include "check_lesson_test.moc"
