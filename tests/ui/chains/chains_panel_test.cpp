#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/session/session_fixtures.h"
#include "ui/chains/clock_indicator.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/sentence_bar.h"

#include <QClipboard>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextTable>

namespace gpss::ui {
namespace {

/// The visible cells, with a row's between commas.
QStringList visibleRows(const QWidget& panel, const char* name) {
    const auto* view = panel.findChild<QTableView*>(name);
    QStringList rows;
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            if (!view->isColumnHidden(column))
                cells << view->model()->index(row, column).data().toString();
        }
        rows << cells.join(',');
    }
    return rows;
}

} // namespace

class ChainsPanelTest : public QObject {
    Q_OBJECT

    static bool loadLecture(Session& session, int phases) {
        session.load({test::caseProgram("lecture.gps")});
        test::stepPhases(session, phases);
        return test::settles(session);
    }

private slots:
    void theClockAndTheSentenceFollowTheRun() {
        Session session;
        const ClockIndicator clock(&session);
        const SentenceBar sentence(&session);
        QVERIFY(loadLecture(session, 5));
        QCOMPARE(clock.accessibleName(), "Clock 140, scan");
        QVERIFY(sentence.text().contains("PRIBOR is held by transaction 1"));
    }

    void aRowOfThePhaseTableLeadsBack() {
        Session session;
        PhaseTablePanel panel(&session);
        panel.show();
        QVERIFY(loadLecture(session, 9));
        QCOMPARE(visibleRows(panel, "phaseTable").back(),
                 "10,scan,195,,[4,260,5,0,6] [5,270,-,0,1] [2,1000,-,0,8]");
        auto* view = panel.findChild<QTableView*>();
        view->setCurrentIndex(view->model()->index(4, 0));
        emit view->activated(view->currentIndex());
        QVERIFY(test::settles(session));
        QCOMPARE(visibleRows(panel, "phaseTable").size(), 5);
        QCOMPARE(session.frame()->clock, 140);
    }

    void thePhaseTablePastesAsATable() {
        Session session;
        const PhaseTablePanel panel(&session);
        QVERIFY(loadLecture(session, 9));
        panel.copy();
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text().split('\n')[3], "3\tclock update\t80\t[1,ASAP,-,0,1]\t[2,1000,-,0,8]");
        QTextDocument document;
        document.setHtml(copied->html());
        const auto* table = qobject_cast<QTextTable*>(document.rootFrame()->childFrames().value(0));
        QVERIFY(table);
        QCOMPARE(table->rows(), 11);
        QCOMPARE(table->columns(), 5);
    }

    void thePhaseTableHasTheOtherChains() {
        Session session;
        PhaseTablePanel panel(&session);
        panel.resize(900, 500);
        panel.show();
        session.load({test::caseProgram("chains/facility.gps")});
        test::stepPhases(session, 5);
        QVERIFY(test::settles(session));
        const QString interrupted = "LATHE, interrupt chain: [1,-,3,0,4] (25 left)";
        const auto* view = panel.findChild<QTableView*>();
        QCOMPARE(view->model()->index(5, 4).data(Qt::AccessibleDescriptionRole), interrupted);
        QVERIFY(view->rowHeight(5) > view->rowHeight(4));
        panel.copy();
        QVERIFY(QGuiApplication::clipboard()->text().split('\n')[6].endsWith('\t' + interrupted));
    }

    void thePhaseTableIsExported() {
        Session session;
        const PhaseTablePanel panel(&session);
        QVERIFY(loadLecture(session, 2));
        const QTemporaryDir folder;
        const std::map<QString, QByteArray> expected{{"t.csv", "80,\"[1,ASAP,-,0,1]\""},
                                                     {"t.md", "| 80 | [1,ASAP,-,0,1] |"},
                                                     {"t.HTML", "<td>[1,ASAP,-,0,1]</td>"},
                                                     {"t.xlsx", "xl/workbook.xml"},
                                                     {"t.pdf", "%%EOF"}};
        for (const auto& [name, piece] : expected) {
            QCOMPARE(panel.save(folder.filePath(name)), QString());
            QVERIFY(test::readFile(folder.filePath(name)).contains(piece));
        }
        QVERIFY(panel.save(folder.filePath("t.doc")).contains(".pdf"));
        QVERIFY(panel.save(folder.filePath("missing/t.csv")).startsWith("Cannot write"));
    }
};
GPSS_TEST(ChainsPanelTest)

} // namespace gpss::ui

#include "chains_panel_test.moc"
