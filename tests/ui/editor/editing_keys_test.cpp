#include "tests/support/suite.h"
#include "tests/ui/editor/desk.h"
#include "ui/editor/code_view.h"
#include "ui/editor/gutter.h"
#include "ui/editor/problems_panel.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>

namespace gpss::ui {
namespace {

using test::Desk;

constexpr const char* kSectionsModel = "Pick FUNCTION RN1,D2\n"
                                       ".5,1/1,2\n"
                                       "; Customers\n"
                                       "      GENERATE 10\n"
                                       "      TEST L   Q$Line,Limit,Away\n"
                                       "      TERMINATE\n"
                                       "Away  ADVANCE  (Half(FN$Pick))\n"
                                       "      TERMINATE 1\n"
                                       "PROCEDURE Half(Whole) BEGIN\n"
                                       "  RETURN Whole/2;\n"
                                       "END;\n"
                                       "Limit EQU 3";

CodeView& viewOf(Desk& desk) {
    return *desk.editor.findChild<CodeView*>();
}

QList<int> linesOnView(Desk& desk) {
    QList<int> lines;
    for (const CodeView::ShownLine& line : viewOf(desk).shownLines())
        lines << line.block.blockNumber() + 1;
    return lines;
}

int middleOfLine(Desk& desk, int line) {
    return viewOf(desk)
        .cursorRect(QTextCursor(desk.editor.document()->findBlockByNumber(line - 1)))
        .center()
        .y();
}

bool chooseInGutterMenu(Desk& desk, int line, const QString& text) {
    Gutter& gutter = viewOf(desk).gutter();
    const QPoint point(5, middleOfLine(desk, line));
    QContextMenuEvent click(QContextMenuEvent::Mouse, point, gutter.mapToGlobal(point));
    QApplication::sendEvent(&gutter, &click);
    const std::unique_ptr<QMenu> menu(desk.editor.findChild<QMenu*>());
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    if (found != actions.end())
        (*found)->trigger();
    return found != actions.end();
}

} // namespace

class EditingKeysTest : public QObject {
    Q_OBJECT

private slots:
    void movesLinesWithTheirBreakpoints() {
        Desk desk("GENERATE 1\nSEIZE A\nRELEASE A\nTERMINATE");
        desk.editor.setLineBreakpoints({{.type = Breakpoint::Type::Line, .number = 3, .condition = "Q1>2"},
                                        {.type = Breakpoint::Type::Line, .number = 4}});
        desk.put(3, 4);
        desk.press("Alt+Down, Alt+Down");
        QCOMPARE(desk.editor.text(), "GENERATE 1\nSEIZE A\nTERMINATE\nRELEASE A");
        QCOMPARE(std::pair(desk.editor.cursorLine(), desk.editor.cursorColumn()), std::pair(4, 4));
        QCOMPARE(desk.editor.breakpoints(), (QList{3, 4}));
        QCOMPARE(desk.editor.lineBreakpoints().back().condition, "Q1>2");
        desk.press("Ctrl+Z");
        QVERIFY(!desk.editor.document()->isModified());

        desk.put(2, 1);
        desk.press("Shift+Down, Shift+Down, Alt+Up, Alt+Up");
        QCOMPARE(desk.editor.text(), "SEIZE A\nRELEASE A\nGENERATE 1\nTERMINATE");
        desk.press("Alt+Down");
        QCOMPARE(desk.editor.text(), "GENERATE 1\nSEIZE A\nRELEASE A\nTERMINATE");
    }

    void duplicatesDeletesAndCutsLines() {
        Desk desk("one\ntwo\nthree");
        desk.put(3, 2);
        desk.press("Ctrl+D");
        QCOMPARE(desk.editor.text(), "one\ntwo\nthree\nthree");
        QCOMPARE(desk.editor.cursorLine(), 4);
        desk.press("Ctrl+Shift+K");
        QCOMPARE(desk.editor.text(), "one\ntwo\nthree");
        desk.put(1, 2);
        desk.press("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), "one\n");
        desk.put(2, 3);
        desk.press("Ctrl+V");
        QCOMPARE(desk.editor.text(), "two\none\nthree");
        desk.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(desk.editor.text(), "one\ntwo\nthree");
    }

    void fixesAllOfAKindInOneStep() {
        const QString text = "GENERATE 1\nSEIZE A\nLEAVE A\nSEIZE B\nLEAVE B\nADVANCE 4, 2\nTERMINATE 1\n";
        const QString fixed = QString(text).replace("LEAVE", "RELEASE");
        Desk desk(text);
        desk.put(5, 1);
        desk.press("Alt+Shift+Return");
        QCOMPARE(desk.editor.text(), fixed);
        desk.press("Ctrl+Z");
        QCOMPARE(desk.editor.text(), text);

        ProblemsPanel panel;
        connect(&panel, &ProblemsPanel::fixesRequested, &desk.editor, &ModelEditor::applyFixes);
        panel.setAnalysis(desk.editor.freshAnalysis());
        QPushButton* fixAll = panel.findChildren<QPushButton*>().last();
        QCOMPARE(fixAll->text(), "Fix All 2");
        fixAll->click();
        QCOMPARE(desk.editor.text(), fixed);
    }

    void outlineGoesToASection() {
        Desk desk(kSectionsModel);
        desk.put(5, 3);
        desk.press("Ctrl+Shift+O");
        const auto* list = desk.editor.findChild<QListWidget*>();
        QCOMPARE(list->count(), 4);
        QCOMPARE(list->currentItem()->text().simplified(), "4 Customers");
        QCOMPARE(desk.editor.cursorLine(), 5);
        desk.press("Down, Return");
        QCOMPARE(desk.editor.cursorLine(), 7);
        QVERIFY(!list->isVisible());
    }

    void foldsSectionsWithoutChangingTheText() {
        Desk desk(kSectionsModel);
        desk.put(8, 3);
        desk.press("Ctrl+M");
        QCOMPARE(linesOnView(desk), (QList{1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12}));
        QCOMPARE(desk.editor.cursorLine(), 7);
        desk.press("Ctrl+M, Ctrl+Shift+M");
        QCOMPARE(linesOnView(desk), (QList{1, 3, 4, 9, 12}));
        desk.press("Down");
        QCOMPARE(desk.editor.cursorLine(), 9);
        QCOMPARE(desk.editor.text(), kSectionsModel);
        QVERIFY(!desk.editor.document()->isModified() && desk.editor.isAnalysisFresh());

        Gutter& gutter = viewOf(desk).gutter();
        QTest::mouseClick(&gutter, Qt::LeftButton, {}, {gutter.width() - 3, middleOfLine(desk, 9)});
        QCOMPARE(linesOnView(desk), (QList{1, 3, 4, 9, 10, 11, 12}));
        QVERIFY(desk.editor.breakpoints().isEmpty());
        desk.press("Ctrl+Shift+M");
        QCOMPARE(linesOnView(desk).size(), 12);
    }

    void aFoldOpensWhenSomethingLandsInIt() {
        const QList<std::function<void(Desk&)>> landings{
            [](Desk& desk) {
                desk.press("Ctrl+L");
                desk.type("5\n");
            },
            [](Desk& desk) {
                desk.put(4, 99);
                desk.press("Right");
            },
            [](Desk& desk) {
                desk.put(4, 99);
                desk.type("\n");
            },
            [](Desk& desk) {
                desk.put(4, 1);
                desk.press("Ctrl+Shift+K");
            },
            [](Desk& desk) { desk.editor.setActiveLine(6); },
            [](Desk& desk) { desk.editor.setStopLine(6, "stopped"); },
            // Line 7 is left with a call of a procedure that does not exist.
            [](Desk& desk) {
                desk.put(9, 11);
                desk.type("x");
                desk.editor.freshAnalysis();
            }};
        for (const auto& land : landings) {
            Desk desk(kSectionsModel);
            desk.press("Ctrl+Shift+M");
            land(desk);
            QVERIFY2(linesOnView(desk).contains(6), qPrintable(desk.editor.text()));
            QVERIFY(!linesOnView(desk).contains(2));
        }
    }

    void scrollsToALineBelowFolds() {
        Desk desk(QString("GENERATE 1\nADVANCE 1\nADVANCE 2\nTERMINATE\n").repeated(100));
        desk.press("Ctrl+Shift+M");
        QVERIFY(viewOf(desk).verticalScrollBar()->maximum() < 101);
        desk.editor.setActiveLine(203);
        QVERIFY(linesOnView(desk).contains(203));
    }

    void aCallShowsItsOwnArguments() {
        Desk desk("        ");
        desk.put(1, 99);
        desk.type("GENERATE (Exponential(");
        QVERIFY(desk.shows("Exponential(<b><u>stream</u></b>, locate, scale)"));
        desk.type("1,0,");
        QVERIFY(desk.shows("Exponential(stream, locate, <b><u>scale</u></b>)"));
        desk.type("5)),");
        QVERIFY(desk.shows("GENERATE"));
    }

    void aHintThatWrapsLeavesTheCursorOnView() {
        Desk desk(QString("ADVANCE 1\n").repeated(60) + "SHOW Anova");
        desk.editor.resize(300, 400);
        desk.press("Ctrl+End");
        QCoreApplication::processEvents();
        const int before = viewOf(desk).height();
        desk.type("(");
        QTRY_VERIFY(viewOf(desk).height() < before);
        QVERIFY(viewOf(desk).cursorRect().bottom() < viewOf(desk).viewport()->height());
    }

    void aMessageIsNeverCutToAFewLetters() {
        const QString text = "the facility Desk is seized here, and no block releases it";
        const QFontMetricsF metrics{QFont()};
        QSet<qsizetype> lengths;
        for (int width = 0; width < 900; width += 7) {
            InlineMessage message;
            message.text = text;
            message.layOut(QRectF(0, 0, width, 16), metrics);
            QVERIFY(message.box.right() <= width);
            lengths << message.shownText.size();
            if (!message.shownText.isEmpty() && message.shownText != text)
                QVERIFY(message.shownText.size() > 20 && text.startsWith(message.shownText.chopped(1) + ' '));
        }
        QVERIFY(lengths.size() > 2 && lengths.contains(0) && lengths.contains(text.size()));

        Desk desk("GENERATE 1\nSEIZE Desk ;" + QString(200, '-') + "\nTERMINATE 1\n");
        QVERIFY(!desk.shows("Desk"));
        desk.press("Down");
        QVERIFY(desk.shows("Desk"));
    }

    void gutterMenuWorksABreakpoint() {
        Desk desk(kSectionsModel);
        const QSignalSpy edits(&desk.editor, &ModelEditor::breakpointEditRequested);
        const auto middleOfMark = [&] {
            const QImage image = viewOf(desk).gutter().grab().toImage();
            return image.pixelColor(viewOf(desk).fontMetrics().height() / 2 + 1, middleOfLine(desk, 10));
        };
        QVERIFY(chooseInGutterMenu(desk, 10, "Set Breakpoint"));
        QCOMPARE(desk.editor.breakpoints(), QList{10});
        QVERIFY(middleOfMark() != viewOf(desk).colours().page);
        QVERIFY(chooseInGutterMenu(desk, 10, "Disable Breakpoint"));
        QVERIFY(!desk.editor.lineBreakpoints().front().isEnabled);
        QCOMPARE(middleOfMark(), viewOf(desk).colours().page);
        QVERIFY(chooseInGutterMenu(desk, 10, "Condition and Hit Count…"));
        QCOMPARE(edits.first(), QVariantList{10});
        QVERIFY(chooseInGutterMenu(desk, 10, "Remove Breakpoint"));
        QVERIFY(desk.editor.breakpoints().isEmpty());
    }

    void aControlStatementTakesABreakpoint() {
        Desk desk(
            ";@dialect h\n INTEGER &I\n GENERATE 1\n TERMINATE 1\n DO &I=1,2\n START 1\n ENDDO\n END\n");
        desk.put(6, 1);
        desk.press("F9, Ctrl+F9");
        QVERIFY((desk.editor.lineBreakpoints() ==
                 std::vector<Breakpoint>{{.type = Breakpoint::Type::Line, .number = 6, .isEnabled = false}}));
    }

    void addsAWatch() {
        Desk desk(kSectionsModel);
        QSignalSpy watches(&desk.editor, &ModelEditor::watchRequested);
        for (const Span& span :
             {Span{0, 5, 19, 0}, Span{0, 5, 25, 0}, Span{0, 7, 17, 13}, Span{0, 3, 5, 0}}) {
            desk.editor.goTo(span);
            desk.press("Ctrl+Shift+W");
        }
        QCOMPARE(QList<QVariantList>(watches),
                 (QList<QVariantList>{{"Q$Line"}, {"Limit"}, {"Half(FN$Pick)"}}));
    }

    void zoomAppliesToTheChosenFont() {
        Desk desk;
        QFont font = ModelEditor::defaultFont();
        font.setPointSize(20);
        desk.editor.setCodeFont(font);
        QCOMPARE(qRound(desk.editor.textEdit()->font().pointSizeF()), 20);
        desk.press("Ctrl+=");
        QCOMPARE(qRound(desk.editor.textEdit()->font().pointSizeF()), 22);
    }
};

GPSS_TEST(EditingKeysTest)

} // namespace gpss::ui

#include "editing_keys_test.moc"
