#include "engine/debug/debugger.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/results_text.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/model/stored_results.h"
#include "ui/teaching/lesson_panel.h"
#include "ui/teaching/lesson_player.h"

#include <QDateTime>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QThread>

namespace gpss::test {

using ui::Pane;

/// Each tab owns its run, its results and its views, and what it owns comes back at the next start.
class OwnModelTest : public QObject {
    Q_OBJECT

    static QByteArray shop() { return "Mean EQU 5\nGENERATE Mean\nTERMINATE 1\nSTART 4\n"; }
    static QByteArray endless() { return "Mean EQU 5\nGENERATE Mean\nTERMINATE\nSTART 1\n"; }
    static QString released(const char* name) { return sourcePath("tests/released/1.0/") + name; }

    static QString journalOf(const User& user) {
        user.panes().showPane(Pane::Console);
        return user.front()->view<QWidget>(Pane::Console)->findChild<QPlainTextEdit*>()->toPlainText();
    }

    static ui::ExperimentPanel* experimentOf(const User& user) {
        user.panes().showPane(Pane::Experiment);
        return user.front()->view<ui::ExperimentPanel>(Pane::Experiment);
    }

    static void vary(User& user, const QString& values) {
        experimentOf(user)->vary("Mean");
        user.type(values);
    }

    static qsizetype threadCount() {
        return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void anotherTabShowsNothingOfARunWhichStaysWhereItWas() {
        User user;
        user.open("a.gps", shop());
        user.session().setWatches({"AC1"});
        user.model().log().setPlots({"AC1"});
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.command("SHOW AC1"));
        QVERIFY(user.pressAndSettle("Ctrl+Shift+F5"));
        for (int press = 0; press < 4; ++press)
            QVERIFY(user.pressAndSettle("F10"));
        const Moment moment = user.frame().moment;

        user.open("b.gps", "GENERATE 7\nTERMINATE 1\nSTART 1\n");
        QVERIFY(user.frame().status == ui::Status::Empty);
        QVERIFY(!user.window().action(ui::Command::Stop)->isEnabled());
        QCOMPARE(journalOf(user), "");
        QCOMPARE(user.model().log().reportCount(), 0);
        QVERIFY(user.session().watches().isEmpty() && user.model().log().plots().isEmpty());
        user.panes().showPane(Pane::PhaseTable);
        QCOMPARE(user.front()->view<QWidget>(Pane::PhaseTable)->findChild<QTableView*>()->model()->rowCount(),
                 0);
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.model().log().chosenReport()->report.title, "b.1.1");

        user.press("Ctrl+Tab");
        QVERIFY(user.frame().moment == moment);
        user.press("Ctrl+2");
        QVERIFY(user.panes().isShown(Pane::Console));
        QCOMPARE(journalOf(user), "> SHOW AC1\n20.0000000");
        QCOMPARE(user.model().log().reportCount(), 1);
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(user.frame().moment > moment);
        QCOMPARE(user.frame().clock, 10.0);
    }

    void tenModelsShareOneHistoryBudgetAndKeepNoThread() {
        User user;
        const qsizetype before = threadCount();
        for (int number = 0; number < 10; ++number) {
            user.open(QString("%1.gps").arg(number), shop());
            QVERIFY(user.pressAndSettle("F10"));
        }
        std::size_t bytes = 0;
        for (ui::ModelPage* page : user.window().tabs()->pages())
            bytes += page->model().session().historyBytes();
        QCOMPARE(bytes, DebuggerOptions().historyBytes);
        // Qt paints with a pool of its own, which has a thread for each core at most.
        QTRY_VERIFY_WITH_TIMEOUT(threadCount() <= before + std::min(QThread::idealThreadCount(), 4), 20'000);
        QVERIFY(user.pressAndSettle("F10"));
        QCOMPARE(user.frame().clock, 5.0);
    }

    void viewsAreMadeOnDemand() {
        User user;
        for (const char* name : {"a.gps", "b.gps", "c.gps"})
            user.open(name, shop());
        QVERIFY(user.window().close());
        user.startAgain();
        QCOMPARE(user.window().tabs()->count(), 3);
        QCOMPARE(user.window().findChildren<ui::DiagramPanel*>().size(), 1);
        QVERIFY(user.window().findChild<ui::ExperimentPanel*>() == nullptr);
    }

    void sweepsQueue() {
        User user;
        user.open("a.gps", endless());
        experimentOf(user)->run();
        ui::Study& first = user.model().study();
        QTRY_VERIFY_WITH_TIMEOUT(!first.isWaiting(), kPatience);
        user.open("b.gps", shop());
        ui::Study& second = user.model().study();
        experimentOf(user)->run();
        QVERIFY(first.isRunning() && second.isWaiting());
        second.cancel();
        QVERIFY(!second.isRunning());

        experimentOf(user)->run();
        first.cancel();
        QTRY_VERIFY_WITH_TIMEOUT(!second.isRunning(), kPatience);
        QCOMPARE(second.results()->count(), second.setup().replications);
    }

    void anExperimentStaysWithItsModelAndSurvivesARestart() {
        User user;
        const QString first = user.open("a.gps", shop());
        vary(user, "1,2,3");
        user.model().log().setPlots({"AC1"});
        user.open("b.gps", shop());
        QVERIFY(experimentOf(user)->findChild<QLineEdit*>("values") == nullptr);
        QVERIFY(user.window().close());

        user.startAgain();
        user.press("Ctrl+Tab");
        QCOMPARE(user.model().log().plots(), QStringList{"AC1"});
        QCOMPARE(experimentOf(user)->save(user.pathOf("a.json")), "");
        const Experiment saved = readExperiment(user.pathOf("a.json"));
        QCOMPARE(saved.model, first);
        QVERIFY((saved.factors == std::vector<Factor>{{"Mean", {1, 2, 3}}}));

        user.press("Ctrl+Tab");
        user.window().openFile(user.pathOf("a.json"));
        QCOMPARE(user.model().file().path(), first);
        QVERIFY(user.window().tabs()->pages().last()->model().study().setup().factors.empty());
        user.window().openFile(user.pathOf("none.json"));
        QVERIFY(user.dialogs().last().contains("none.json cannot be opened"));
    }

    void resultsSurviveARestartOnlyWithTheirModel() {
        User user;
        user.open("a.gps", shop().replace("TERMINATE", "SEIZE 1\nADVANCE 2,1\nRELEASE 1\nTERMINATE"));
        vary(user, "1,2");
        experimentOf(user)->run();
        QTRY_VERIFY_WITH_TIMEOUT(!user.model().study().isRunning(), kPatience);
        const QString runs = replicationsCsv(*user.model().study().results());
        QVERIFY(user.window().close());

        user.startAgain();
        QVERIFY(user.model().study().results() != nullptr);
        QCOMPARE(replicationsCsv(*user.model().study().results()), runs);
        const auto* table = experimentOf(user)->findChild<QTableView*>("table");
        auto* pages = experimentOf(user)->findChild<QTabWidget*>();
        pages->setCurrentIndex(pages->indexOf(table->parentWidget()));
        QCOMPARE(table->model()->rowCount(), 2); // the facility's utilisation at each point
        QVERIFY(user.window().close());

        QFile file(user.pathOf("a.gps"));
        QVERIFY(file.open(QIODevice::Append) && file.write("START 1\n") > 0);
        file.close();
        user.startAgain();
        QVERIFY(user.model().study().results() == nullptr);
    }

    void onlyTheOldResultsOfClosedModelsArePruned() {
        User user;
        const auto runExperiment = [&](const QString& name) {
            user.open(name, shop());
            vary(user, "1,2");
            experimentOf(user)->run();
            QTRY_VERIFY_WITH_TIMEOUT(!user.model().study().isRunning(), kPatience);
        };
        const auto leave = [](const QString& path, int daysAgo, qint64 size = 0) {
            QFile file(path);
            return file.open(QIODevice::Append) && (size == 0 || file.resize(size)) &&
                   file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo),
                                    QFile::FileModificationTime);
        };
        const auto closed = [](int number) { return ui::storedResultsPathOf({}, QString::number(number)); };

        runExperiment("recalled.gps");
        const QString recalled = ui::storedResultsPathOf(user.model().file().path(), "recalled.gps");
        QVERIFY(user.window().close());
        user.startAgain();
        runExperiment("open.gps");
        const QString open = ui::storedResultsPathOf(user.model().file().path(), "open.gps");
        const QDir folder = QFileInfo(open).dir();
        for (const QFileInfo& earlier : folder.entryInfoList({"*.json"}))
            QVERIFY(leave(earlier.filePath(), 300));
        const QString saved = folder.filePath("saved.json");
        QVERIFY(leave(saved, 300));
        for (int number = 1; number <= 60; ++number)
            QVERIFY(leave(closed(number), number));
        QVERIFY(leave(closed(0), 0, ui::kMostStoredResultsBytes + 1));

        runExperiment("newest.gps");
        QVERIFY(QFile::exists(recalled));
        QVERIFY(QFile::exists(open));
        QVERIFY(QFile::exists(saved));
        for (int number = 0; number <= 60; ++number)
            QCOMPARE(QFile::exists(closed(number)), number >= 1 && number <= 49);
    }

    void aLessonTurnsItsOwnTabAndOutlivesIt() {
        User user;
        user.open("mine.gps", shop());
        QVERIFY(user.pressAndSettle("F5"));
        ui::ModelPage* mine = user.front();
        user.press("Shift+F1");
        auto* lessons = user.window().workspace()->view<ui::LessonPanel>(ui::SidePane::Lessons);
        ui::LessonPlayer* player = lessons->player();
        QVERIFY(lessons->openLesson("01-three-phases"));
        for (const char* keys : {"Ctrl+Tab", "Ctrl+W"}) {
            QTRY_VERIFY_WITH_TIMEOUT(!player->isTurning(), kPatience);
            user.press(keys);
            QCOMPARE(user.front(), mine);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            player->turnTo(player->pageNumber() + 1);
            QTRY_VERIFY_WITH_TIMEOUT(!player->isTurning(), kPatience);
            QVERIFY(user.front() != mine);
            QVERIFY(user.frame().moment == player->rehearsed().chains.moment);
        }
        QCOMPARE(mine->model().session().frame()->clock, 20.0);
    }

    void anIdleWindowDoesNotRewriteItsSettings() {
        User user;
        user.open("a.gps", shop());
        vary(user, "1,2");
        QTRY_VERIFY_WITH_TIMEOUT(QSettings().contains("window/tabs"), kPatience);
        QCOMPARE(QSettings().value("window/layout").toMap()["pane"], "phase-table");
        // A rewrite would bring back what is taken away here.
        QSettings().remove("zoom");
        QTest::qWait(3500);
        QVERIFY(!QSettings().contains("zoom"));
        user.editor()->setZoom(2);
        QTRY_COMPARE_WITH_TIMEOUT(QSettings().value("zoom").toInt(), 2, kPatience);
    }

    void theSettingsAndTheUnsavedTextOfTheFirstReleaseOpenWhole() {
        const QSettings old(released("settings.conf"), QSettings::IniFormat);
        for (const QString& key : old.allKeys())
            QSettings().setValue(key, old.value(key));
        writeFile(ui::Recovery::folder() + "/old.json", readFile(released("recovery.json")));
        const ui::Settings settings = ui::Settings::load();
        QVERIFY(settings.theme == ui::Theme::Dark);
        QCOMPARE(settings.geometry, old.value("window/geometry").toByteArray());

        User user(settings);
        user.willClick("Recover");
        user.window().offerRecovery();
        QCOMPARE(user.window().tabs()->count(), 2);
        QCOMPARE(user.model().title(), "Untitled 1");
        QCOMPARE(user.editor()->text(), " GENERATE 12,3 ; unsaved");
        user.press("Ctrl+Tab");
        QCOMPARE(user.model().title(), "one-server.gps");
        QCOMPARE(user.editor()->breakpoints(), QList<int>{7});
        QCOMPARE(user.editor()->cursorLine(), 7);
        QVariantMap layout = old.value("window/layout").toMap();
        layout["pane"] = "phase-table";
        const QVariantMap kept = user.window().workspace()->layoutState();
        layout["stepColumns"] = layout["columns"];
        layout["stepLower"] = layout["low"];
        for (const char* key : {"stepColumns", "stepLower", "pane", "diagram", "chains"})
            QCOMPARE(kept[key], layout[key]);
        QCOMPARE(user.notices(), "");
    }

    void whatTheTabsOfTheFirstReleaseSharedGoesToEach() {
        QSettings stored;
        stored.setValue("version", 1);
        stored.setValue("window/layout", QVariantMap{{"pane", 9}});
        stored.setValue("window/watches", QStringList{"AC1"});
        const QVariantMap tie{{"type", "tie"}, {"number", 0}, {"condition", ""}, {"enabled", true}};
        stored.setValue("window/breakpoints", QVariantList{tie});
        stored.setValue("window/tabs", QVariantList{QVariantMap{{"title", "one-server.gps"}},
                                                    QVariantMap{{"path", released("till.gps")}}});
        User user(ui::Settings::load());
        QVERIFY(user.window().close());
        QCOMPARE(stored.value("version").toInt(), ui::Settings::kVersion);
        user.startAgain();
        QCOMPARE(user.window().tabs()->count(), 2);
        user.press("Ctrl+2");
        for (ui::ModelPage* page : user.window().tabs()->pages()) {
            QVERIFY(page->panes()->isShown(Pane::Console));
            QCOMPARE(page->model().session().watches(), QStringList{"AC1"});
            QVERIFY(page->model().session().breakpoints() ==
                    std::vector<Breakpoint>{{Breakpoint::Type::Tie}});
        }
    }
};

GPSS_TEST(OwnModelTest)

} // namespace gpss::test

#include "own_model_test.moc"
