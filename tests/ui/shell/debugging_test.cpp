#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/chains/chain_view.h"
#include "ui/chains/node_tree.h"
#include "ui/chains/sentence_bar.h"
#include "ui/chains/watch_panel.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace gpss::test {

using ui::Pane;

class DebuggingTest : public QObject {
    Q_OBJECT

    /// The planted fault: transaction 3 wipes out the takings, on line 6.
    static QByteArray till() {
        return "        GENERATE 10\n"
               "        ASSIGN Price,(XN1#5)\n"
               "        SAVEVALUE Till+,P$Price\n"
               "        ADVANCE 1\n"
               "        TEST E XN1,3,Done\n"
               "        SAVEVALUE Till,0\n"
               "Done    TERMINATE 1\n"
               "        START 4\n";
    }

    static QString sentenceOf(const User& user) {
        return user.front()->findChild<ui::SentenceBar*>()->text();
    }

    static ui::NodeTree* treeOf(const User& user, Pane pane) {
        user.panes().showPane(pane);
        const QWidget* view = user.front()->view<QWidget>(pane);
        // The list of breakpoints shares a pane with the watches.
        return (pane == Pane::Watches ? view->findChild<ui::WatchPanel*>() : view)
            ->findChild<ui::NodeTree*>();
    }

    static QTreeWidgetItem* rowOf(const User& user, Pane pane, const QString& name) {
        return treeOf(user, pane)->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }

    /// A row's value, with a star if it is marked as changed.
    static QString valueOf(const User& user, Pane pane, const QString& name) {
        const QTreeWidgetItem* row = rowOf(user, pane, name);
        return row == nullptr ? "no row" : row->text(1) + (row->font(1).bold() ? "*" : "");
    }

    /// Goes down the tree with the arrow key.
    static bool choose(User& user, Pane pane, const QString& name) {
        ui::NodeTree* tree = treeOf(user, pane);
        tree->setFocus();
        user.press("Home");
        for (int presses = 0; presses < 50; ++presses) {
            if (tree->currentItem() != nullptr && tree->currentItem()->text(0) == name)
                return true;
            user.press("Down");
        }
        return false;
    }

    static void goToLine(User& user, int line) {
        user.editor()->setFocus();
        user.press("Ctrl+Home");
        for (int passed = 1; passed < line; ++passed)
            user.press("Down");
    }

    /// Types into the dialog of Shift+F9, before the user's own watch for dialogs can close it.
    static bool editBreakpoint(User& user, const QString& condition, const QString& hitCount,
                               bool switches = false) {
        user.window().action(ui::Command::EditBreakpoint)->trigger();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return false;
        QWidget* field = dialog->findChild<QLineEdit*>();
        field->setFocus();
        for (const QString& text : {condition, hitCount, QString(switches ? " " : "")}) {
            QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog->focusWidget(), text);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
        }
        QTest::keyClick(field, Qt::Key_Return);
        return !dialog->isVisible();
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void whoChangedThisFindsThePlantedFault() {
        User user;
        user.open("till.gps", till());
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(choose(user, Pane::Entities, "TILL"));
        QVERIFY(user.pressAndSettle("Ctrl+B"));
        QVERIFY2(sentenceOf(user).startsWith("Savevalue TILL changed from 0 to 20."),
                 qPrintable(sentenceOf(user)));
        QVERIFY(user.pressAndSettle("Ctrl+B"));
        QVERIFY2(sentenceOf(user).startsWith(
                     "Savevalue TILL changed from 30 to 0. Transaction 3 did it in block 6"),
                 qPrintable(sentenceOf(user)));
        QCOMPARE(user.session().selectedTransaction(), 3);
        QCOMPARE(user.editor()->cursorLine(), 6);

        QVERIFY(choose(user, Pane::Transaction, "PRICE"));
        QVERIFY(user.pressAndSettle("Ctrl+B"));
        QVERIFY(
            sentenceOf(user).startsWith("Parameter PRICE of transaction 3 changed from UNSPECIFIED to 15."));
        QCOMPARE(user.editor()->cursorLine(), 2);

        user.session().addWatch("X$Till>10");
        QVERIFY(user.settle());
        QVERIFY(choose(user, Pane::Watches, "X$Till>10"));
        QVERIFY(user.pressAndSettle("Ctrl+B"));
        QCOMPARE(user.frame().clock, 20);
    }

    void f5CancelsALongSearch() {
        User user;
        user.open("long.gps",
                  "INITIAL X$Once,1\nBig MATRIX ,500,500\nGENERATE 1\nTERMINATE 1\nSTART 100000,NP\n");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(choose(user, Pane::Entities, "BIG"));
        user.press("Ctrl+B");
        QVERIFY(user.session().isSearching());
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(sentenceOf(user).startsWith("The search was cancelled."));
        QCOMPARE(user.frame().clock, 100'000);
    }

    void aBreakpointTakesAConditionAndAHitCountBothWays() {
        User user;
        user.open("till.gps", till());
        goToLine(user, 3);
        QCOMPARE(user.window().action(ui::Command::EditBreakpoint)->shortcut(), QKeySequence("Shift+F9"));
        QVERIFY(editBreakpoint(user, "P$Price>5", "2"));
        for (const auto& [keys, clock] : {std::pair("F5", 30), {"F5", 40}, {"Ctrl+F5", 30}, {"Ctrl+F5", 0}}) {
            QVERIFY(user.pressAndSettle(keys));
            QCOMPARE(user.frame().clock, clock);
        }
        goToLine(user, 3);
        QVERIFY(editBreakpoint(user, "P$Price>5", "2", true));
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.frame().status, ui::Status::Finished);

        const std::vector<Breakpoint> expected{{Breakpoint::Type::Line, 3, "P$Price>5", false, 2}};
        QVERIFY(user.window().close());
        user.startAgain();
        QVERIFY(user.session().breakpoints() == expected);
    }

    void aMistypedConditionAndAnEarlierTextAreNamed() {
        User user;
        user.open("till.gps", till());
        QVERIFY(user.pressAndSettle("F10"));
        QCOMPARE(user.notices(), "");
        goToLine(user, 3);
        QVERIFY(editBreakpoint(user, "Q$Lien>4", "1"));
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY2(user.notices().contains("Q$Lien>4 does not work"), qPrintable(user.notices()));

        user.editor()->textEdit()->appendPlainText("RESET");
        user.press("Alt+2");
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("earlier text"), kPatience);
    }

    void changedValuesAreMarkedUntilTheNextStep() {
        User user;
        user.open("till.gps", till());
        goToLine(user, 1);
        user.editor()->goTo({.line = 3, .column = 27});
        user.press("Ctrl+Shift+W");
        QCOMPARE(user.session().watches(), QStringList{"P$Price"});
        user.session().addWatch("X$Till");
        goToLine(user, 2);
        user.press("F9");
        QVERIFY(user.pressAndSettle("F5"));
        user.session().selectTransaction(1);
        QVERIFY(user.pressAndSettle("F11"));
        QCOMPARE(valueOf(user, Pane::Watches, "X$Till"), "5*");
        QCOMPARE(valueOf(user, Pane::Entities, "TILL"), "5*");
        QCOMPARE(valueOf(user, Pane::Transaction, "PRICE"), "5");
        const auto current = user.front()->findChild<ui::ChainView*>()->boxes().memberAt({});
        QCOMPARE(current.value().cells[ui::ChainMember::Block], "3 SAVEVALUE");
        QVERIFY(user.pressAndSettle("F11"));
        QCOMPARE(valueOf(user, Pane::Entities, "TILL"), "5");
        for (int presses = 0; presses < 3; ++presses)
            QVERIFY(user.pressAndSettle("Ctrl+F11"));
        QVERIFY(user.pressAndSettle("F11"));
        QCOMPARE(valueOf(user, Pane::Transaction, "PRICE"), "5*");
    }

    void aBareExpressionPrintsItsValueAndChangesNothing() {
        User user;
        user.open("till.gps", till());
        QVERIFY(user.pressAndSettle("F5"));
        const Moment end = user.frame().moment;
        QVERIFY(user.command("X$Till+1"));
        QVERIFY(user.command("X$Tll"));
        const QString journal =
            user.front()->view<QWidget>(Pane::Console)->findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY2(journal.contains("> X$Till+1\n21\n> X$Tll\nError: TLL is not defined."),
                 qPrintable(journal));
        QVERIFY(user.frame().furthest == end);
    }

    void keysStepThroughAProcedure() {
        User user;
        user.open("twice.gps",
                  "PROCEDURE Twice(Given) BEGIN\nTEMPORARY Result;\nResult = Given#2;\nRETURN Result;\n"
                  "END;\nGENERATE 10\nSAVEVALUE Last,(Twice(AC1))\nTERMINATE 1\nSTART 2\n");
        goToLine(user, 3);
        QVERIFY(editBreakpoint(user, "Given=20", "1"));
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(valueOf(user, Pane::Watches, "GIVEN"), "20");
        QVERIFY(user.pressAndSettle("Shift+F11"));
        QCOMPARE(user.frame().nextStatement.value_or(Span{}).line, 4);
        QCOMPARE(valueOf(user, Pane::Watches, "RESULT"), "40*");
        QVERIFY(user.pressAndSettle("Ctrl+Shift+F11"));
        QCOMPARE(valueOf(user, Pane::Watches, "RESULT"), "UNSPECIFIED*");
        QVERIFY(user.pressAndSettle("F11"));
        QCOMPARE(valueOf(user, Pane::Entities, "LAST"), "40*");
    }

    void keysStepThroughControlStatements() {
        User user;
        user.open("loop.gps",
                  ";@dialect h\n         SIMULATE\n         INTEGER &I,&SUM\n         GENERATE 10\n"
                  "         TERMINATE 1\n         DO &I=1,3\n         LET &SUM=&SUM+&I\n"
                  "         START 1,NP\n         ENDDO\n         END\n");
        for (const int line : {6, 7, 8}) {
            QVERIFY(user.pressAndSettle("Shift+F11"));
            QCOMPARE(user.frame().nextStatement.value_or(Span{}).line, line);
        }
        QCOMPARE(valueOf(user, Pane::Entities, "&SUM"), "1*");
        QCOMPARE(valueOf(user, Pane::Watches, "&I"), "1");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(choose(user, Pane::Entities, "&SUM"));
        QVERIFY(user.pressAndSettle("Ctrl+B"));
        QVERIFY(sentenceOf(user).startsWith("&SUM changed from 3 to 6. The statement on line 7 did it"));
        QCOMPARE(user.editor()->cursorLine(), 7);
    }
};

GPSS_TEST(DebuggingTest)

} // namespace gpss::test

#include "debugging_test.moc"
