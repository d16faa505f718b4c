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
        QCOMPARE_GE(entries.size(), 15U);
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
            QVERIFY(page.problems.empty());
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
                 R"(shop.ru.md, line 8: The lesson says that AC1 is "8", but the run gives "7".)");
    }

    void aQuestionIsMarkedByTheRun() {
        Classroom room;
        room.panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&room.panel));
        QVERIFY(room.panel.openLesson("08-preemption"));
        QVERIFY(room.settle());
        const int question = room.player.lastQuestion();
        const auto verdictOn = [&](const char* typed, Qt::Key key = Qt::Key_Return) {
            room.player.turnTo(question);
            QTest::keyClicks(QApplication::focusWidget(), typed);
            QTest::keyClick(QApplication::focusWidget(), key);
            return room.settle() ? room.panel.findChild<QLabel*>("verdict")->text() : QString();
        };
        // The job takes 50 from time 10, and two repairs of 15 hold it up.
        QCOMPARE(verdictOn("90"), "Right: the run gives 90.");
        QCOMPARE(room.session.frame()->clock, 90.0);
        QCOMPARE(verdictOn("75"), "You answered 75, but the run gives 90.");
        QCOMPARE(verdictOn("", Qt::Key_PageDown), "The run gives 90.");
        QVERIFY(verdictOn("soon").contains("a number"));
        QCOMPARE(room.player.pageNumber(), question);
        QCOMPARE(room.session.frame()->clock, 45.0);
    }

    void onlyTheLessonsOwnPicturesAreDrawn_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<bool>("isDrawn");
        QTest::newRow("own") << "2" << "![a](red.png)" << true;
        QTest::newRow("version 1") << "1" << "![a](OUTSIDE)" << false;
        QTest::newRow("by reference") << "2" << "[a]: OUTSIDE\n\n`` ` `` ![a]" << false;
        QTest::newRow("as HTML") << "2" << R"(<img src="OUTSIDE">)" << false;
    }
    void onlyTheLessonsOwnPicturesAreDrawn() {
        QFETCH(QString, version);
        QFETCH(QString, markdown);
        QFETCH(bool, isDrawn);
        const QTemporaryDir folder;
        const QTemporaryDir outside;
        QImage red(100, 100, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("red.png")) && red.save(outside.filePath("red.png")));
        test::writeFile(folder.filePath("shop.gps"), " GENERATE 7\n TERMINATE 1\n START 2\n");
        test::writeFile(folder.filePath("shop.md"),
                        (QString(kOwnLesson).replace("lesson 1", "lesson " + version) + '\n' +
                         markdown.replace("OUTSIDE", outside.filePath("red.png")))
                            .toUtf8());
        Classroom room;
        room.panel.setFolder(folder.path());
        room.panel.resize(400, 600);
        room.panel.show();
        QVERIFY(room.panel.openLesson("shop"));
        QVERIFY(room.settle());
        const QImage shot = room.panel.grab().toImage();
        bool hasRed = false;
        for (int y = 0; y < shot.height(); ++y)
            hasRed = hasRed || shot.pixelColor(60, y) == Qt::red;
        QCOMPARE(hasRed, isDrawn);
    }

    void subscriptsAreLoweredExceptInCodeAndInVersion1() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("shop.gps"), " GENERATE 7\n TERMINATE 1\n START 2\n");
        const QByteArray old = QByteArray(kOwnLesson) + "t<sub>i</sub><sup>2</sup> `<sub>x</sub>`";
        test::writeFile(folder.filePath("old.md"), old);
        test::writeFile(folder.filePath("new.md"), QByteArray(old).replace("lesson 1", "lesson 2"));
        Classroom room;
        room.panel.setFolder(folder.path());
        const auto* text = room.panel.findChild<QTextBrowser*>();
        QVERIFY(room.panel.openLesson("old") && room.settle());
        QCOMPARE(text->toPlainText(), "It is 7 <b>now</b>. t<sub>i</sub><sup>2</sup> <sub>x</sub>");
        QVERIFY(room.panel.openLesson("new") && room.settle());
        QCOMPARE(text->toPlainText(), "It is 7 <b>now</b>. ti2 <sub>x</sub>");
        QCOMPARE(text->document()->find("2").charFormat().verticalAlignment(),
                 QTextCharFormat::AlignSuperScript);
        QCOMPARE(text->document()->find("ti").charFormat().verticalAlignment(),
                 QTextCharFormat::AlignSubScript);
    }

    void aLessonThatCannotBePlayedSaysWhy() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("shop.gps"), " GENERATE 7\n TERMINATE 1\n");
        test::writeFile(folder.filePath("idle.md"), kOwnLesson);
        test::writeFile(folder.filePath("newer.md"), QByteArray(kOwnLesson).replace("lesson 1", "lesson 3"));
        Classroom room;
        room.panel.setFolder(folder.path());
        const auto* summary = room.panel.findChild<QLabel*>("summary");
        QVERIFY(!room.panel.openLesson("newer"));
        QVERIFY(summary->text().contains("version 3"));
        QVERIFY(room.panel.openLesson("idle"));
        QVERIFY(room.settle());
        QVERIFY(!room.player.isOpen());
        QVERIFY(summary->text().contains("no START"));
    }
};
GPSS_TEST(LessonPanelTest)

} // namespace gpss::ui

#include "lesson_panel_test.moc"
