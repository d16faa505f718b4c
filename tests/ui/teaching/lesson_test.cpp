#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace gpss::ui {
namespace {

QStringList matchesOf(const char* pattern, const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured();
    return found;
}

QStringList figuresOf(const QString& text) {
    QStringList figures = matchesOf("[0-9]+([.][0-9]+)?", text);
    figures.sort();
    figures.removeDuplicates();
    return figures;
}

const char* const kOwnLesson = "<!-- lesson 1 -->\n<!-- model Shop.gps -->\n# Магазин\n\n## One\n"
                               "<!-- step phase 2 -->\nIt is {{AC1}} <b>now</b>.\n";

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installTranslations("en"); }

    void eachIsDrivenToItsEndAndBack_data() {
        QTest::addColumn<QString>("id");
        const std::vector<LessonEntry> entries = lessonsIn(builtInLessonFolder(), "en");
        QCOMPARE_GE(entries.size(), 10U);
        for (const LessonEntry& entry : entries)
            QTest::newRow(qPrintable(entry.id)) << entry.id;
    }
    void eachIsDrivenToItsEndAndBack() {
        QFETCH(QString, id);
        Classroom room;
        room.panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&room.panel));
        QVERIFY2(room.panel.openLesson(id), qPrintable(room.panel.findChild<QLabel*>("summary")->text()));
        const int last = room.player.pageCount() - 1;
        for (int turn = 0; turn <= 2 * last; ++turn) {
            QVERIFY(room.settle());
            QCOMPARE(room.player.pageNumber(), last - std::abs(last - turn));
            const RehearsedPage& page = room.player.rehearsed();
            QVERIFY(!room.player.page().claims.empty());
            QCOMPARE(page.problems.join('\n'), "");
            QCOMPARE(room.session.frame()->moment, page.chains.moment);
            QCOMPARE(room.chains(), Classroom::textOf(page.chains));
            for (const QString& vector : matchesOf("[[][0-9].*?]", page.text))
                QVERIFY2(room.chains().contains(vector), qPrintable(vector));
            QTest::keyClick(QApplication::focusWidget(), turn < last ? Qt::Key_PageDown : Qt::Key_PageUp);
        }
    }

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

    void aPageIsFoundAgainAfterTheStudentHasWandered() {
        Classroom room;
        QVERIFY(room.panel.openLesson("01-three-phases"));
        const std::vector<std::function<void()>> wanderings{
            [&] { room.session.run(); }, [&] { room.session.stepBack(StepSize::Phase); },
            [&] { room.session.restart(); }, [&] { room.session.send("INITIAL X1,5"); },
            [&] { room.load({"other.gps", " GENERATE 1\n TERMINATE 1\n START 1\n"}); }};
        for (const auto& wander : wanderings) {
            room.player.turnTo(4);
            QVERIFY(room.settle());
            wander();
            QVERIFY(room.settle());
            room.player.turnTo(5);
            room.player.turnTo(6);
            QVERIFY(room.settle());
            QCOMPARE(room.chains(), "150|[3,ASAP,2,0,3] [1,ASAP,5,0,6]|[4,195,-,0,1] [2,1000,-,0,8]");
        }
    }

    void theOpenPageFollowsTheLanguage() {
        Classroom room;
        QVERIFY(room.panel.openLesson("01-three-phases"));
        room.player.turnTo(2);
        installTranslations("uk");
        QTRY_COMPARE(room.player.page().title, "Фаза корекції таймера");
        QVERIFY(room.settle());
        QCOMPARE(room.session.frame()->clock, 80.0);
    }

    void aTeachersOwnLessonIsListedAndPlayed() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("shop.gps"), " GENERATE 7\n TERMINATE 1\n START 2\n");
        test::writeFile(folder.filePath("README.md"), "Not a lesson");
        test::writeFile(folder.filePath("shop.ru.md"),
                        "\xEF\xBB\xBF" +
                            QByteArray(kOwnLesson).append("<!-- check AC1 = 8 -->\n").replace("\n", "\r\n"));
        Classroom room;
        room.panel.setFolder(folder.path());
        const auto* list = room.panel.findChild<QListWidget*>();
        QVERIFY(list->item(list->count() - 1)->text().endsWith(". Магазин"));
        QVERIFY(!room.panel.openLesson("README"));
        QVERIFY(room.panel.openLesson("shop"));
        QVERIFY(room.settle());
        QCOMPARE(room.session.frame()->clock, 7.0);
        QCOMPARE(room.panel.findChild<QTextBrowser*>()->toPlainText(), "It is 7 <b>now</b>.");
        QCOMPARE(room.panel.findChild<QLabel*>("problems")->text(),
                 "Line 8 says that AC1 is \"8\", but the run gives \"7\".");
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
        Classroom room;
        room.panel.setFolder(folder.filePath("own"));
        QVERIFY(!room.panel.openLesson("shop"));
        const QString shown = room.panel.findChild<QLabel*>("summary")->text();
        QVERIFY2(shown.contains(cause), qPrintable(shown));
    }
};
GPSS_TEST(LessonTest)

} // namespace gpss::ui

#include "lesson_test.moc"
