#include "engine/language/fields.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/desk.h"
#include "ui/editor/completer.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTextLayout>

namespace gpss::ui {

using test::Desk;
using test::kDeskModel;

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void tabAndEnterLayOutTheColumns() {
        Desk desk("");
        desk.type("\tGENERATE\t10\t; comes\nAgain\tADVANCE\t2\nTERMINATE\n\n");
        QCOMPARE(desk.editor.text(), "        GENERATE   10             ; comes\n"
                                     "Again   ADVANCE    2\n"
                                     "        TERMINATE\n\n        ");
    }

    void onCardsIndentsNeverTurnOperandsIntoComments() {
        for (const char* habit : {"", " ", "         ", "\t"}) {
            Desk desk("");
            desk.model.setDialect(Dialect::H);
            desk.editor.freshAnalysis();
            for (int line = 0; line < 12; ++line)
                desk.type(habit +
                          QString(line % 2 == 0 ? "Label%1 " : "").replace("%1", QString::number(line)) +
                          "TERMINATE 1\n");
            for (int line = 1; line <= 12; ++line)
                QVERIFY2(splitFields(desk.line(line), Dialect::H).operands.size() == 1,
                         qPrintable(desk.line(line)));
        }
    }

    void aCardsCommentIsColouredAsTheEngineReadsIt() {
        Desk desk(
            ";@dialect h\n\t\tTERMINATE 1\n TERMINATE ; x\n OPERCOL 40\n                    TERMINATE 1");
        const auto formatAtEnd = [&](int line) {
            const QTextDocument* document = desk.editor.findChild<QPlainTextEdit*>()->document();
            return document->findBlockByNumber(line - 1).layout()->formats().last().format;
        };
        QTRY_VERIFY(formatAtEnd(2) == formatAtEnd(3) && formatAtEnd(5) != formatAtEnd(3));
    }

    void pastingUndoesWhatWordDid() {
        Desk desk("");
        QApplication::clipboard()->setText("GENERATE „,1\vTERMI\u00ADNATE\u2028START 1");
        desk.press("Ctrl+V");
        QCOMPARE(desk.editor.text(), "GENERATE ,,,1\nTERMINATE\nSTART 1");
    }

    void completesVerbsConditionsAndNames() {
        Desk desk;
        desk.put(9, 1);
        desk.type("\tgat\nNU\tDe\t,Ag\t");
        QCOMPARE(desk.line(9), "        GATE NU    Desk,Again");
        desk.type("\ntest L F$");
        auto* list = desk.editor.findChild<Completer*>();
        QVERIFY(list->isVisible());
        QCOMPARE(list->topLevelItem(0)->text(0), "Desk");
        desk.press("Esc");
        QVERIFY(!list->isVisible());
        desk.press("Ctrl+Space");
        desk.type("\n");
        QCOMPARE(desk.line(10), "        test L F$Desk");
    }

    void enterKeepsANewNameAsTyped() {
        Desk desk;
        desk.put(9, 1);
        desk.type("\tSEIZE De\n");
        QCOMPARE(desk.line(9), "        SEIZE De");
        QCOMPARE(desk.editor.cursorLine(), 10);
    }

    void hintsAtTheOperand() {
        Desk desk;
        desk.put(2, 21);
        QVERIFY(desk.shows("<b>A</b>: mean interval"));
        desk.put(2, 23);
        QVERIFY(desk.shows("<b>B</b>: half-range"));
    }

    void togglesCommentsInTheDialectsWay() {
        Desk desk;
        desk.editor.goTo({0, 3, 1, 30});
        desk.press("Ctrl+/");
        QCOMPARE(desk.line(3), ";Again   SEIZE      Desk");
        QCOMPARE(desk.line(4), ";        ADVANCE    4");
        desk.press("Ctrl+/");
        QCOMPARE(desk.editor.text(), kDeskModel);
        desk.model.setDialect(Dialect::H);
        desk.editor.freshAnalysis();
        desk.put(4, 1);
        desk.press("Ctrl+/");
        QCOMPARE(desk.line(4), "*        ADVANCE    4");
    }

    void findsAndReplaces() {
        Desk desk;
        desk.press("Ctrl+F");
        desk.type("desk");
        QVERIFY(desk.shows("1 of 3"));
        desk.type("\n");
        QCOMPARE(desk.editor.cursorLine(), 3);
        desk.press("Shift+F3");
        desk.press("Shift+F3");
        QCOMPARE(desk.editor.cursorLine(), 5);
        desk.press("Ctrl+H");
        desk.press("Tab");
        desk.type("Desk.2\n");
        QCOMPARE(desk.line(5), "        RELEASE    Desk.2");
        desk.press("Esc");
        QVERIFY(desk.editor.textEdit()->hasFocus());
        desk.press("Ctrl+Z");
        QCOMPARE(desk.editor.text(), kDeskModel);
    }

    void replaceAllIsOneEdit() {
        Desk desk;
        desk.press("Ctrl+H");
        desk.type("Desk\tBig_Desk");
        const auto buttons = desk.editor.findChildren<QAbstractButton*>();
        (*std::ranges::find(buttons, "Match case", &QAbstractButton::accessibleName))->click();
        (*std::ranges::find(buttons, "Replace All", &QAbstractButton::text))->click();
        QCOMPARE(desk.editor.text(), QString(kDeskModel).replace("Desk", "Big_Desk"));
        desk.editor.document()->undo();
        QCOMPARE(desk.editor.text(), kDeskModel);
    }

    void goesToDefinitionsUsesAndLines() {
        Desk desk;
        desk.put(6, 26);
        desk.press("F2");
        QCOMPARE(desk.editor.cursorLine(), 3);
        desk.put(3, 21);
        desk.press("Shift+F2");
        QVERIFY(desk.shows("Uses of Desk: 2"));
        desk.press("Down");
        desk.press("Return");
        QCOMPARE(desk.editor.cursorLine(), 5);
        desk.press("Ctrl+L");
        desk.type("70\n");
        QVERIFY(desk.shows("from 1 to 9"));
        desk.type("\b\n");
        QCOMPARE(desk.editor.cursorLine(), 7);
        QVERIFY(desk.editor.textEdit()->hasFocus());
    }

    void renamesAsOneEdit() {
        Desk desk;
        desk.put(3, 21);
        desk.press("Ctrl+Shift+R");
        desk.type("Q1\n");
        QVERIFY(desk.shows("word of the language"));
        desk.type("\b\bClerk\n");
        QCOMPARE(desk.editor.text(), QString(kDeskModel).replace("Desk", "Clerk"));
        desk.press("Ctrl+Z");
        QCOMPARE(desk.editor.text(), kDeskModel);
    }

    void variesAConstant() {
        Desk desk;
        const QSignalSpy requests(&desk.editor, &ModelEditor::varyRequested);
        desk.put(4, 20);
        desk.press("Ctrl+Shift+Y");
        desk.type("\n");
        QCOMPARE(desk.line(2), "Delay   EQU        4");
        QCOMPARE(desk.line(5), "        ADVANCE    Delay");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests[0][0], "Delay");
    }

    void formatsAndKeepsTheMarks() {
        Desk desk(QString(kDeskModel).replace(QRegularExpression(" +"), " "));
        desk.editor.toggleBreakpoint(4);
        desk.press("Ctrl+I");
        QCOMPARE(desk.editor.text(), kDeskModel);
        QCOMPARE(desk.editor.breakpoints(), QList{4});
        desk.press("Ctrl+Z");
        QVERIFY(!desk.editor.document()->isModified());
    }

    void walksToAProblemAndFixesIt() {
        Desk desk(QString(kDeskModel).replace("RELEASE", "LEAVE"));
        desk.press("F4");
        QCOMPARE(desk.editor.cursorLine(), 5);
        QVERIFY(desk.shows("Write RELEASE"));
        desk.press("Alt+Return");
        QCOMPARE(desk.editor.text(), kDeskModel);
    }

    void everyControlHasAName() {
        Desk desk;
        desk.press("Ctrl+L");
        for (const auto* field : desk.editor.findChildren<QLineEdit*>())
            QVERIFY(!field->accessibleName().isEmpty());
        for (const auto* button : desk.editor.findChildren<QAbstractButton*>())
            QVERIFY(!button->accessibleName().isEmpty() || button->text().front().isLetter());
        QVERIFY(!desk.editor.textEdit()->accessibleName().isEmpty());
    }
};
GPSS_TEST(TypingTest)

} // namespace gpss::ui

#include "typing_test.moc"
