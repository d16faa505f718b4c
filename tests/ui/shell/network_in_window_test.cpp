#include "engine/debug/network_state.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/editor/code_view.h"
#include "ui/network/network_panel.h"
#include "ui/network/network_view.h"

#include <QAction>

namespace gpss::test {

class NetworkInWindowTest : public QObject {
    Q_OBJECT

    static QByteArray shop(const QByteArray& start) {
        return " GENERATE 10\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 8\n RELEASE Desk\n TERMINATE "
               "1\n " +
               start + '\n';
    }

    static ui::NetworkView* viewOf(User& user, ui::Pane pane = ui::Pane::Network) {
        return user.panes().view(pane)->findChild<ui::NetworkView*>();
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void itTakesTheDiagramsPlaceAlsoAtTheNextStart() {
        User user;
        user.open("shop.gps", shop("START 5"));
        user.press("Ctrl+Shift+N");
        QVERIFY(user.panes().isShown(ui::Pane::Network) && !user.panes().isShown(ui::Pane::Diagram));
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(user.panes().isShown(ui::Pane::Network));
        user.window().close();
        user.startAgain();
        QVERIFY(user.panes().isShown(ui::Pane::Network));
    }

    void itFollowsTheTextAndTheCursorAndMarksANodesBlocks() {
        User user;
        user.open("shop.gps", shop("START 5"));
        user.press("Ctrl+Shift+N");
        ui::NetworkView* view = viewOf(user);
        QTRY_COMPARE_WITH_TIMEOUT(view->scheme().nodes.size(), 4U, kPatience);
        user.editor()->goTo({.line = 2, .column = 1});
        QTRY_COMPARE_WITH_TIMEOUT(view->selected(), 1, kPatience);

        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->rectOf(2).center());
        QCOMPARE(user.editor()->cursorLine(), 3);
        const QList<int> lines = user.editor()->findChild<ui::CodeView*>()->chosenLines();
        QVERIFY(lines.contains(3) && lines.contains(5) && lines.contains(6) && !lines.contains(2));
        QCOMPARE(view->selected(), 2);

        user.editor()->goTo({.line = 7, .column = 1});
        user.editor()->textEdit()->insertPlainText(" ADVANCE 3\n");
        QTRY_COMPARE_WITH_TIMEOUT(view->scheme().nodes.size(), 5U, kPatience);
    }

    void oneKeyPlaysAndPauses() {
        User user;
        user.open("shop.gps", shop("START 100000"));
        user.press("Ctrl+Shift+A");
        QCOMPARE(user.panes().mode(), ui::Mode::Step);
        QTRY_VERIFY_WITH_TIMEOUT(user.frame().clock >= 18, kPatience);
        QVERIFY(user.front()->view<ui::NetworkPanel>(ui::Pane::Network)->isAnimated());
        QVERIFY(user.pressAndSettle("Ctrl+Shift+A"));
        QCOMPARE(viewOf(user)->run()->clock, user.frame().clock);
    }

    void resultsAndTheExportCarryTheStatistics() {
        // The desk is busy for 5 × 8 of the 58 units of time.
        User user;
        user.open("shop.gps", shop("START 5"));
        QVERIFY(user.pressAndSettle("F5"));
        user.panes().showPane(ui::Pane::NetworkResults);
        ui::NetworkView* view = viewOf(user, ui::Pane::NetworkResults);
        QTRY_VERIFY_WITH_TIMEOUT(view->run() != nullptr, kPatience);
        QCOMPARE(view->figures().nodes.at(2).lines, QStringList{"busy 69%"});

        user.willChooseFile(user.pathOf("shop.svg"));
        user.window().findChild<QAction*>("ExportNetwork")->trigger();
        QVERIFY(readFile(user.pathOf("shop.svg")).contains("busy 69%"));

        user.front()->view<ui::NetworkPanel>(ui::Pane::NetworkResults)->setAnimated(true);
        QCOMPARE(user.panes().mode(), ui::Mode::Step);
        QTRY_VERIFY_WITH_TIMEOUT(user.frame().clock > 0 && user.frame().clock < 58, kPatience);
        QVERIFY(user.front()->view<ui::NetworkPanel>(ui::Pane::Network)->isAnimated());
    }
};

GPSS_TEST(NetworkInWindowTest)

} // namespace gpss::test

#include "network_in_window_test.moc"
