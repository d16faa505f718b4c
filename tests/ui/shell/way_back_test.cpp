#include "engine/source/container.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/shell/recovery.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QTableView>

#include <algorithm>

namespace gpss::test {

class WayBackWindowTest : public QObject {
    Q_OBJECT

    /// The number of the next simulation is changed.
    static QByteArray ownSettings() { return defaultContainerSettings().replace(6362 + 102, 1, "*"); }

    static bool isWarnedOfWorld(User& user) {
        return std::ranges::any_of(
            user.model().text().freshAnalysis()->diagnostics,
            [](const Diagnostic& each) { return std::string_view(each.message.code) == "not-gpss-world"; });
    }

    static QString verdictOf(User& user) {
        const auto* label = user.window().findChild<QLabel*>("verdict");
        return label != nullptr ? label->text() : QString();
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void aContainerIsSavedInPlaceWithItsSettings() {
        User user;
        const QString path = user.open("shop.gps", encodeContainer("GENERATE 10, 3\n", ownSettings()));
        user.editor()->replaceText("GENERATE 12, 3 ; вход\n");
        user.press("Ctrl+S");
        QVERIFY(user.dialogs().isEmpty());
        QCOMPARE(readFile(path), encodeContainer("GENERATE 12, 3 ; вход\n", ownSettings()));
    }

    void coloursAreNotLostUnannounced() {
        User user;
        const QByteArray bytes = ownSettings() + R"({\rtf1\cf2 GENERATE 5\par})";
        const QString path = user.open("shop.gps", bytes);
        user.press("Ctrl+S");
        QCOMPARE(readFile(path), bytes);
        QVERIFY(!user.notices().contains("colours"));
        user.type(";");
        QVERIFY(user.notices().contains("colours"));
    }

    void textSavedAsAContainerKeepsItsMeaningAndIsChecked() {
        User user;
        user.open("shop.gps", "GENERATE 10, 3\nSAVEVALUE Итог,1\n");
        QVERIFY(!isWarnedOfWorld(user));
        user.willChooseFile(user.pathOf("world.gps"));
        user.window().action(ui::Command::SaveAsWorld)->trigger();
        QCOMPARE(user.dialogs().value(0), user.pathOf("shop-2.gps"));
        QCOMPARE(readFile(user.pathOf("world.gps")),
                 encodeContainer("GENERATE 10,3\nSAVEVALUE Итог,1\n", defaultContainerSettings()));
        QVERIFY(user.notices().contains("10,3"));
        QAction* strict = user.window().action(ui::Command::StrictCheck);
        QVERIFY(strict->isChecked() && isWarnedOfWorld(user));
        strict->trigger();
        QVERIFY(!strict->isChecked() && !isWarnedOfWorld(user));
    }

    void aChosenEncodingThatLacksACharacterLeavesTheFile() {
        User user;
        const QString path = user.open("shop.gps", "; é\n; λ\n");
        user.willChooseFile(path);
        QVERIFY(!user.front()->document()->saveAsText("ISO-8859-1"));
        QVERIFY(user.dialogs().last().contains("(U+03BB) of line 2"));
        QCOMPARE(readFile(path), "; é\n; λ\n");
        user.editor()->replaceText("; é\n");
        user.willChooseFile(path);
        QVERIFY(user.front()->document()->saveAsText("ISO-8859-1"));
        QCOMPARE(readFile(path), "; \xE9\n");
        QCOMPARE(user.model().state().encoding, "ISO-8859-1");
    }

    void theSettingsOutlastACrashAndTheLossOfTheFile() {
        User user;
        const QString path = user.open("shop.gps", encodeContainer("GENERATE 5\n", ownSettings()));
        user.type(";");
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(ui::Recovery::folder()).entryList({"*.json"}).isEmpty(), kPatience);
        QVERIFY(QFile::remove(path));
        user.willClick("Recover");
        user.startAgain();
        user.willChooseFile(path);
        QVERIFY(user.front()->document()->save());
        QCOMPARE(readFile(path), encodeContainer(";GENERATE 5\n", ownSettings()));
    }

    void aReportOpensAsTables() {
        User user;
        user.open("shop.gpr", readFile(sourcePath("tests/engine/report/shop.txt")));
        QCOMPARE(user.window().tabs()->count(), 0);
        const auto* table = user.window().findChild<QTableView*>("facilities");
        QVERIFY(table != nullptr);
        QCOMPARE(table->model()->index(0, 2).data().toString(), "0.445");
        user.open("other.gpr", "nothing");
        QVERIFY(user.dialogs().last().contains("no standard report"));
    }

    void aComparisonFollowsTheRuns() {
        User user;
        user.open("clock.gps", "GENERATE 5\nTERMINATE 1\nSTART 2\n");
        QGuiApplication::clipboard()->setText(
            "START TIME END TIME BLOCKS FACILITIES STORAGES\n0.000 10.000 2 0 0\n"
            "LABEL LOC BLOCK TYPE\n1 GENERATE 2 0 0\n2 TERMINATE 2 0 0\n");
        user.window().action(ui::Command::CompareWithClipboard)->trigger();
        QVERIFY(verdictOf(user).contains("F5"));
        user.model().runOrPause();
        QTRY_VERIFY_WITH_TIMEOUT(verdictOf(user).contains("identical to GPSS World's report"), kPatience);
        user.editor()->replaceText("GENERATE 6\nTERMINATE 1\nSTART 2\n");
        user.model().runOrPause();
        QTRY_VERIFY_WITH_TIMEOUT(verdictOf(user).contains("Differences: 1."), kPatience);
        const QAbstractItemModel* differences = user.window().findChild<QTableView*>("differences")->model();
        QCOMPARE(differences->index(0, 2).data().toString(), "END TIME");
        QCOMPARE(differences->index(0, 4).data().toString(), "12.000");
    }
};

GPSS_TEST(WayBackWindowTest)

} // namespace gpss::test

#include "way_back_test.moc"
