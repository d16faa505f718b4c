#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/desk.h"
#include "ui/editor/code_view.h"
#include "ui/editor/gutter.h"
#include "ui/editor/problems_panel.h"
#include "ui/kit/theme.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolTip>
#include <QTreeWidget>

namespace gpss::ui {
namespace {

QPoint pointOf(test::Desk& desk, int line, int column) {
    desk.put(line, column);
    return desk.editor.textEdit()->cursorRect().center();
}

void hoverAt(test::Desk& desk, int line, int column) {
    QWidget* viewport = desk.editor.textEdit()->viewport();
    const QPoint point = pointOf(desk, line, column);
    QHelpEvent event(QEvent::ToolTip, point, viewport->mapToGlobal(point));
    QApplication::sendEvent(viewport, &event);
}

QColor firstColourOn(const ModelEditor& editor, int line) {
    const auto formats = editor.document()->findBlockByNumber(line - 1).layout()->formats();
    return formats.isEmpty() ? QColor() : formats.first().format.foreground().color();
}

} // namespace

class ModelEditorTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheTextExactly() {
        const QString text = QString::fromUtf8("\tSEIZE\u00A0Касса  \n\nlast");
        const test::Desk desk(text);
        QCOMPARE(desk.editor.text(), text);
        QVERIFY(!desk.editor.document()->isModified());
        QVERIFY(!desk.editor.document()->isUndoAvailable());
    }

    void analysesOnlyThePresentText() {
        test::Desk desk;
        QStringList analysed;
        connect(&desk.editor, &ModelEditor::analysed, this, [&](const AnalysisPtr& analysis) {
            QCOMPARE(analysis->translation->parsed.files.front().text, desk.editor.text());
            analysed << desk.editor.text();
        });
        desk.put(4, 21);
        desk.type(",9");
        QVERIFY(!desk.editor.isAnalysisFresh());
        QTRY_VERIFY(desk.editor.isAnalysisFresh());
        QCOMPARE(analysed.last(), desk.editor.text());
        QCOMPARE(desk.editor.analysis()->diagnostics.size(), 1U);
        QCOMPARE(desk.editor.textEdit()->extraSelections().first().cursor.selectedText(), "9");
    }

    void marksStayWithTheirLines() {
        test::Desk desk;
        const QSignalSpy toggles(&desk.editor, &ModelEditor::breakpointToggled);
        desk.press("F9");
        QCOMPARE(toggles.first(), (QVariantList{2, true}));
        auto* gutter = desk.editor.findChild<Gutter*>();
        QTest::mouseClick(gutter, Qt::LeftButton, {}, QPoint(5, pointOf(desk, 4, 1).y()));
        desk.editor.setActiveLine(5);
        desk.put(2, 1);
        desk.type("\n");
        QCOMPARE(desk.editor.breakpoints(), (QList{3, 5}));
        QCOMPARE(desk.editor.findChild<CodeView*>()->marks().activeLine(), 6);
        QCOMPARE(desk.editor.lineOfBlock(3), 5);
        desk.editor.toggleBreakpoint(3);
        QCOMPARE(desk.editor.breakpoints(), QList{5});
        QCOMPARE(desk.editor.blockAtLine(3), 1);
        desk.editor.toggleBreakpoint(9);
        QCOMPARE(desk.editor.breakpoints(), QList{5});
    }

    void countsWidenTheGutter() {
        test::Desk desk;
        const auto* gutter = desk.editor.findChild<Gutter*>();
        const int bare = gutter->width();
        desk.editor.setBlockCounts({{0, 7}, {2, 123456}});
        QVERIFY(gutter->width() > bare);
        QCOMPARE(gutter->describeBlock(2), "Block 2: current count 2, total count 123456");
        desk.editor.setBlockCounts({});
        QCOMPARE(gutter->width(), bare);
    }

    void aFixMaySpanLines() {
        test::Desk desk("one\ntwo\nthree");
        desk.editor.applyFix({{0, 2, 1, 4}, ""});
        QCOMPARE(desk.editor.text(), "one\nthree");
        desk.editor.applyFix({{0, 2, 3, 99}, "e"});
        QCOMPARE(desk.editor.text(), "one\nthe");
    }

    void oneClickFixes() {
        test::Desk desk(QString(test::kDeskModel).replace("RELEASE", "LEAVE"));
        const int height = desk.editor.textEdit()->fontMetrics().height();
        QTest::mouseClick(desk.editor.textEdit()->viewport(), Qt::LeftButton, {},
                          pointOf(desk, 5, 99) + QPoint(2 * height, 0));
        QCOMPARE(desk.editor.text(), test::kDeskModel);
    }

    void hoverShowsTheLiveValue() {
        test::Desk desk;
        const QSignalSpy requests(&desk.editor, &ModelEditor::valueRequested);
        hoverAt(desk, 5, 21);
        QVERIFY(QToolTip::text().contains("facility"));
        QVERIFY(requests.isEmpty());
        desk.editor.setLiveValuesAvailable(true);
        hoverAt(desk, 5, 21);
        QCOMPARE(requests.first().first(), "F$Desk");
        desk.editor.showLiveValue("Q$Other", "7");
        QVERIFY(!QToolTip::text().contains("7"));
        desk.editor.showLiveValue("F$Desk", "<i>");
        QVERIFY(QToolTip::text().contains("F$Desk = <b>&lt;i&gt;</b>"));
    }

    void coloursFollowThePaletteAndTheDialect() {
        test::Desk desk("        BLET       &A=1\n");
        QVERIFY(firstColourOn(desk.editor, 1).lightness() < 128);
        const QColor asBlock = firstColourOn(desk.editor, 1);
        desk.model.setDialect(Dialect::World);
        desk.editor.freshAnalysis();
        QVERIFY(firstColourOn(desk.editor, 1) != asBlock);
        desk.editor.setText(test::kDeskModel);
        desk.editor.freshAnalysis();
        applyTheme(Theme::Dark);
        QTRY_VERIFY(firstColourOn(desk.editor, 2).lightness() > 128);
        QVERIFY(desk.editor.isAnalysisFresh());
        QVERIFY(!desk.editor.document()->isModified());
        applyTheme(Theme::Light);
    }

    void zooms() {
        test::Desk desk;
        const int height = desk.editor.textEdit()->fontMetrics().height();
        desk.press("Ctrl+=");
        desk.press("Ctrl+=");
        QCOMPARE(desk.editor.zoom(), 2);
        QVERIFY(desk.editor.textEdit()->fontMetrics().height() > height);
        desk.press("Ctrl+0");
        QCOMPARE(desk.editor.textEdit()->fontMetrics().height(), height);
    }

    void asksForHelpAndForIncludedFiles() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("rates.txt"), "\nGap EQU 3\n");
        test::Desk desk("INCLUDE \"rates.txt\"\nGENERATE Gap\n");
        desk.model.setFile(folder.filePath("model.gps"));
        const QSignalSpy help(&desk.editor, &ModelEditor::helpRequested);
        const QSignalSpy opened(&desk.editor, &ModelEditor::openRequested);
        desk.put(2, 11);
        desk.press("F1");
        desk.press("F2");
        QCOMPARE(help.first().first(), "GENERATE");
        QCOMPARE(opened.size(), 1);
        QVERIFY(opened.first().first().toString().endsWith("rates.txt"));
        QCOMPARE(opened.first().at(1), 2);
    }

    void readsIncludedFilesAnew() {
        const QTemporaryDir folder;
        test::Desk desk("INCLUDE \"part.txt\"\n");
        desk.model.setFile(folder.filePath("model.gps"));
        connect(&desk.editor, &ModelEditor::analysed, this, [&] { desk.editor.freshAnalysis(); });
        QVERIFY(hasErrors(desk.editor.freshAnalysis()->diagnostics));
        for (const unsigned count : {1U, 2U}) {
            test::writeFile(folder.filePath("part.txt"), QByteArray("ADVANCE 1\n").repeated(count));
            QCOMPARE(desk.editor.freshAnalysis()->translation->parsed.blocks().size(), count);
        }
    }

    void thePanelListsAndFixesProblems() {
        test::Desk desk(QString(test::kDeskModel).replace("RELEASE", "LEAVE"));
        ProblemsPanel panel;
        connect(&panel, &ProblemsPanel::fixesRequested, &desk.editor, &ModelEditor::applyFixes);
        connect(&panel, &ProblemsPanel::activated, this, [&](const Span& span) { desk.editor.goTo(span); });
        panel.setAnalysis(desk.editor.analysis());
        panel.setRunTimeStop(Diagnostic{Severity::Error, {0, 7, 9, 9}, {"stop", "halted", {}}});
        QCOMPARE(panel.count(Severity::Error), 1);
        QCOMPARE(panel.count(Severity::Warning), 1);
        auto* list = panel.findChild<QTreeWidget*>();
        QCOMPARE(list->topLevelItem(0)->text(2), "halted");
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(desk.editor.cursorLine(), 5);
        panel.findChild<QPushButton*>()->click();
        QCOMPARE(desk.editor.text(), test::kDeskModel);
    }
};
GPSS_TEST(ModelEditorTest)

} // namespace gpss::ui

#include "model_editor_test.moc"
