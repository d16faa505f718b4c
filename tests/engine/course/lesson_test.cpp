#include "engine/course/rehearsal.h"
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
              "<!-- old\n## Page\n```\n-->", "<!-- a --> <!-- b -->"})
            QCOMPARE(outline(comment + '\n' + QString(clean).replace("\n## ", '\n' + comment + "\n## ")),
                     outline(clean));
        QCOMPARE(outline(QString(clean).replace("\n## ", "\n<!-- new --> ## ")), outline(clean));
    }

    void aBadLessonSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "lesson 1" << "lesson 2" << "version 2";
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
    }
    void aBadLessonSaysWhatIsWrong() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("own");
        for (const char* name : {"own/shop.gps", "outside.gps"})
            test::writeFile(folder.filePath(name), " GENERATE 7\n TERMINATE 1\n START 2\n");
        test::writeFile(folder.filePath("own/broken.gps"), " GENRATE 7\n");
        test::writeFile(folder.filePath("own/idle.gps"), " GENERATE 7\n TERMINATE 1\n");
        test::writeFile(folder.filePath("own/shop.md"), QString(kOwnLesson).replace(before, after).toUtf8());
        QString shown;
        try {
            shown = rehearse(readLesson(folder.filePath("own/shop.md"))).problem;
        } catch (const LessonError& error) {
            shown = error.text;
        }
        QVERIFY2(shown.contains(cause), qPrintable(shown));
    }
};
GPSS_TEST(LessonTest)

} // namespace gpss

#include "lesson_test.moc"
