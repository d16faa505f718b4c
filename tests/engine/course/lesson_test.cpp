#include "engine/course/rehearsal.h"
#include "engine/course/time_advance.h"
#include "tests/engine/course/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace gpss {
namespace {

QStringList figuresOf(const QString& text) {
    QStringList figures = matchesOf("[0-9]+([.][0-9]+)?", text);
    figures.sort();
    figures.removeDuplicates();
    return figures;
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void translationsStepAndClaimTheSame() {
        for (const LessonEntry& entry : lessonsIn(builtInLessonFolder(), "en")) {
            for (const QString language : {"ru", "uk"}) {
                const QString path = builtInLessonFolder() + '/' + entry.id + '.' + language + ".md";
                QCOMPARE(matchesOf("<!--.*-->|{{.*?}}", readSource(path).text),
                         matchesOf("<!--.*-->|{{.*?}}", readSource(entry.path).text));
                const Lesson english = readLesson(entry.path);
                const Lesson other = readLesson(path);
                QCOMPARE(other.pages.size(), english.pages.size());
                for (std::size_t page = 0; page < other.pages.size(); ++page) {
                    QVERIFY(other.pages[page].text != english.pages[page].text);
                    QCOMPARE(figuresOf(other.pages[page].text), figuresOf(english.pages[page].text));
                }
            }
        }
    }

    void eachEndsWithAQuestionAndChecksItsFigures_data() {
        QTest::addColumn<QString>("path");
        for (const LessonEntry& entry : lessonsIn(builtInLessonFolder(), "en"))
            QTest::newRow(qPrintable(entry.id)) << entry.path;
    }
    /// A figure in the text must be in a claim or a model of this page or an earlier one, or be the number of
    /// a block or a transaction.
    void eachEndsWithAQuestionAndChecksItsFigures() {
        QFETCH(QString, path);
        const RehearsedLesson rehearsed = rehearse(readLesson(path));
        QVERIFY2(!rehearsed.failure, qPrintable(rehearsed.failure.value_or(LessonError{}).text()));
        QVERIFY(rehearsed.pages.back().answer);
        QStringList known{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
        QStringList faults;
        for (std::size_t index = 0; index < rehearsed.pages.size(); ++index) {
            const LessonPage& page = rehearsed.lesson.pages[index];
            known << figuresOf(rehearsed.pages[index].model.text);
            for (const Claim& claim : page.claims)
                known << figuresOf(claim.subject + ' ' + claim.value);
            if (page.figure)
                known << figureText(page.figure->step);
            for (const QString& figure : figuresOf(page.text)) {
                if (!known.contains(figure))
                    faults << page.title + ": nothing checks " + figure;
            }
            for (const Diagnostic& problem : rehearsed.pages[index].problems)
                faults << LessonError{problem, {rehearsed.lesson.file}}.text();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aLessonOfTheFirstReleasePlaysAsItDid() {
        const QString path = test::sourcePath("tests/released/1.0/lesson.md");
        const RehearsedLesson rehearsed = rehearse(readLesson(path));
        QCOMPARE(rehearsed.pages.size(), 1U);
        QVERIFY(rehearsed.pages[0].problems.empty() && rehearsed.lesson.warnings.empty());
        QVERIFY(rehearsed.pages[0].text.contains("and the FEC is ["));

        // These were comments and plain text, and they still are.
        const Lesson lesson = parseLesson(
            readSource(path).text + "<!-- show network -->\n<!-- ask Ann -->\n![a](../none.png)\n", path);
        QCOMPARE(lesson.pages.size(), 1U);
        QVERIFY(!lesson.pages[0].figure && lesson.pages[0].pictures.isEmpty());
        QCOMPARE(lesson.warnings.size(), 1U);
    }

    void picturesAreFoundAsPeopleNameThem() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("img");
        test::writeFile(folder.filePath("shop.gps"), "");
        test::writeFile(folder.filePath("img/Схема (1).png"), "\x89PNG");
        for (const char* name : {"img/Схема (1).png", "<img/Схема (1).png>", "./img/схема%20(1).PNG",
                                 R"(img\Схема (1).png "A title")"}) {
            const QString text =
                QString(kOwnLesson).replace("lesson 1", "lesson 2") + "`![b](c)` ![a](" + name + ")";
            const LessonPage page = parseLesson(text, folder.filePath("shop.md")).pages[0];
            QCOMPARE(page.pictures.size(), 1);
            QVERIFY(page.text.endsWith("`![b](c)` ![a](" + pictureName(0) + ")"));
        }
    }

    void answersAreMarkedAsStudentsTypeThem() {
        for (const char* typed : {"3.5", "3,5", " 3.50 ", "+3.5", "3.5001"})
            QCOMPARE(LessonAnswer{"3.5"}.mark(typed), LessonMark::Right);
        for (const char* typed : {"3", "4", "3.49", "-3.5"})
            QCOMPARE(LessonAnswer{"3.5"}.mark(typed), LessonMark::Wrong);
        for (const char* typed : {"", "three", "nan", "3.5 min"})
            QCOMPARE(LessonAnswer{"3.5"}.mark(typed), LessonMark::Unreadable);
        QCOMPARE(LessonAnswer{"-1"}.mark("−1"), LessonMark::Right);
        QCOMPARE(LessonAnswer{"50000"}.mark("50 000"), LessonMark::Right);
        const LessonAnswer rough{"0.7", 0.1};
        QCOMPARE(rough.mark("0.8"), LessonMark::Right);
        QCOMPARE(rough.mark("0.81"), LessonMark::Wrong);
        QCOMPARE(LessonAnswer{"[1,ASAP,-,0,1]"}.mark("[1, asap, –, 0, 1]"), LessonMark::Right);
        QCOMPARE(LessonAnswer{"[1,ASAP,-,0,1]"}.mark("[2,ASAP,-,0,1]"), LessonMark::Wrong);
    }

    void fixedStepsAreCountedOnTheSameRun() {
        // With steps of 0.3, the events fall in steps 1, 1, 1 and 7.
        const FixedSteps counts = fixedStepsOf({{0.1, 0.2, 0.3, 2.1}, true}, 0.3);
        QCOMPARE(counts.steps, 7.0);
        QCOMPARE(counts.idle, 5.0);
        QCOMPARE(counts.shared, 1.0);

        std::vector<PhaseRow> rows;
        for (const double clock : {0, 0, 5, 5, 9, 0, 4, 4})
            rows.push_back({.clock = clock});
        QCOMPARE(clockJumpsOf(std::span(rows).first(5)).times, std::vector<double>({5, 9}));
        QVERIFY(!clockJumpsOf(std::span(rows).subspan(2, 3)).isWhole);
        QCOMPARE(clockJumpsOf(rows).times, std::vector<double>{4}); // CLEAR has set the clock back.
    }

    void oddBlanksAndOrdinaryCommentsChangeNothing() {
        const QString path = builtInLessonFolder() + "/01-three-phases.en.md";
        const auto outline = [&](const QString& markdown) {
            const Lesson lesson = parseLesson(markdown, path);
            QStringList parts{lesson.title, lesson.summary};
            for (const LessonPage& page : lesson.pages)
                parts << page.title << page.model << page.text.simplified()
                      << QString("%1 %2").arg(page.goals.size()).arg(page.claims.size());
            return parts;
        };
        const QString clean = readSource(path).text;
        QCOMPARE(outline(QString(clean).replace(' ', u'\u00A0')), outline(clean));
        for (const QString comment :
             {"<!-- TODO -->", "<!-- check this later -->", "<!-- Lesson written by Ann, 2026 -->",
              "<!-- run it in class -->", "<!-- model answer: 5 -->", "<!-- проверить -->",
              "<!-- show this in class -->", "<!-- ask the class first -->", "<!-- old\n## Page\n```\n-->",
              "<!-- a --> <!-- b -->"})
            QCOMPARE(outline(comment + '\n' + QString(clean).replace("\n## ", '\n' + comment + "\n## ")),
                     outline(clean));
        QCOMPARE(outline(QString(clean).replace("\n## ", "\n<!-- new --> ## ")), outline(clean));
    }

    void aBadLessonSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "lesson 1" << "lesson 3" << "version 3";
        QTest::newRow("no version") << "<!-- lesson 1 -->" << "" << "begins with";
        QTest::newRow("missing model") << "Shop.gps" << "none.gps" << "line 2: There is no model";
        QTest::newRow("model outside") << "Shop.gps" << "../outside.gps" << "There is no model";
        QTest::newRow("no model") << "<!-- model Shop.gps -->" << "" << "names no model";
        QTest::newRow("directive") << "step phase" << "step phrase" << "line 6: This directive";
        QTest::newRow("mistyped directive") << "step phase" << "stpe phase" << "line 6: This directive";
        QTest::newRow("text after a directive") << "2 -->\n" << "2 --> " << "a line of its own";
        QTest::newRow("no page") << "## One" << "One" << "after the heading";
        QTest::newRow("broken model") << "Shop.gps" << "broken.gps" << "broken.gps, line 1";
        QTest::newRow("idle model") << "Shop.gps" << "idle.gps" << "no START";
        const auto added = [](const char* name, const char* line, const char* cause) {
            QTest::newRow(name) << "It is" << QString(line) + "\nIt is" << cause;
        };
        added("missing picture", "![a](none.png)", "line 7: There is no picture");
        added("picture outside", "![a](../outside.png)", "There is no picture");
        added("picture outside, encoded", "![a](%2E%2E/outside.png)", "There is no picture");
        added("picture on the web", "![a](https://example.org/a.png)", "There is no picture");
        added("picture of the program", "![a](:/lessons/function-steps.png)", "There is no picture");
        added("not a picture", "![a](drawing.png)", "not a PNG or JPEG");
        added("picture by reference", "![a][b]", "picture cannot be read");
        added("mistyped figure", "<!-- show netwrok -->", "line 7: This directive");
        added("mistyped show", "<!-- shwo network -->", "line 7: This directive");
        added("step of 0", "<!-- show time axis 0 -->", "This directive");
        added("two figures", "<!-- show network -->\n<!-- show phase table -->", "line 8: A page shows one");
        added("unknown section", "<!-- show report quues -->", "queues|storages");
        added("empty section", "<!-- show report queues -->", "has no section");
        added("chart of nothing", "<!-- show chart 1+ -->", "line 7: 1+ has no value");
        added("empty question", "<!-- ask -->", "ask WHAT");
        added("tolerance", "<!-- ask AC1 within some -->", "ask WHAT");
        added("question about nothing", "<!-- ask 1+ -->", "line 7: 1+ has no value");
    }
    void aBadLessonSaysWhatIsWrong() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("own");
        for (const char* name : {"own/shop.gps", "outside.gps"})
            test::writeFile(folder.filePath(name), " GENERATE 7\n TERMINATE 1\n START 2\n");
        test::writeFile(folder.filePath("outside.png"), "\x89PNG");
        test::writeFile(folder.filePath("own/drawing.png"), "<svg/>");
        test::writeFile(folder.filePath("own/broken.gps"), " GENRATE 7\n");
        test::writeFile(folder.filePath("own/idle.gps"), " GENERATE 7\n TERMINATE 1\n");
        test::writeFile(folder.filePath("own/shop.md"),
                        QString(kOwnLesson).replace(before, after).replace("lesson 1", "lesson 2").toUtf8());
        QString shown;
        try {
            const RehearsedLesson rehearsed = rehearse(readLesson(folder.filePath("own/shop.md")));
            if (rehearsed.failure)
                shown = rehearsed.failure->text();
            else if (!rehearsed.pages.back().problems.empty())
                shown = LessonError{rehearsed.pages.back().problems.front(), {rehearsed.lesson.file}}.text();
        } catch (const LessonError& error) {
            shown = error.text();
        }
        QVERIFY2(shown.contains(cause), qPrintable(shown));
    }
};
GPSS_TEST(LessonTest)

} // namespace gpss

#include "lesson_test.moc"
