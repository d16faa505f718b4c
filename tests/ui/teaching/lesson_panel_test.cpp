#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace gpss::ui {
class LessonPanelTest : public QObject {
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
        QVERIFY(room.settle());
        const int last = room.player.pageCount() - 1;
        for (int turn = 0; turn <= 2 * last; ++turn) {
            QVERIFY(room.settle());
            QCOMPARE(room.player.pageNumber(), last - std::abs(last - turn));
            const RehearsedPage& page = room.player.rehearsed();
            QVERIFY(!room.player.page().claims.empty());
            QCOMPARE(page.problems.join('\n'), "");
            QCOMPARE(room.session.frame()->moment, page.chains.moment);
            QCOMPARE(room.chains(), chainsText(page.chains));
            for (const QString& vector : matchesOf("[[][0-9].*?]", page.text))
                QVERIFY2(room.chains().contains(vector), qPrintable(vector));
            QTest::keyClick(QApplication::focusWidget(), turn < last ? Qt::Key_PageDown : Qt::Key_PageUp);
        }
    }

    void aPageIsFoundAgainAfterTheStudentHasWandered() {
        Classroom room;
        QVERIFY(room.panel.openLesson("01-three-phases"));
        QVERIFY(room.settle());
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
        QVERIFY(room.settle());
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

    void aLessonThatCannotBePlayedSaysWhy() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("shop.gps"), " GENERATE 7\n TERMINATE 1\n");
        test::writeFile(folder.filePath("idle.md"), kOwnLesson);
        test::writeFile(folder.filePath("newer.md"), QByteArray(kOwnLesson).replace("lesson 1", "lesson 2"));
        Classroom room;
        room.panel.setFolder(folder.path());
        const auto* summary = room.panel.findChild<QLabel*>("summary");
        QVERIFY(!room.panel.openLesson("newer"));
        QVERIFY(summary->text().contains("version 2"));
        QVERIFY(room.panel.openLesson("idle"));
        QVERIFY(room.settle());
        QVERIFY(!room.player.isOpen());
        QVERIFY(summary->text().contains("no START"));
    }
};
GPSS_TEST(LessonPanelTest)

} // namespace gpss::ui

#include "lesson_panel_test.moc"
