#include "tests/support/suite.h"
#include "tests/ui/results/sample_report.h"
#include "ui/model/run_log.h"
#include "ui/results/report_panel.h"
#include "ui/results/section_table.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QToolButton>

namespace gpss::ui {
namespace {

QString shownColumn(const QTableView* table, int column) {
    QStringList cells;
    for (int row = 0; row < table->model()->rowCount(); ++row)
        cells << table->model()->index(row, column).data().toString();
    return cells.join(u'|');
}

} // namespace

class ReportPanelTest : public QObject {
    Q_OBJECT

    Session session_;
    std::unique_ptr<RunLog> log_;
    std::unique_ptr<ReportPanel> panel_;

    void addReport(const Report& report) {
        log_->addReport({.report = report, .model = std::make_shared<const ParsedModel>(sampleModel())});
    }

    SectionTable* table(const char* key) { return panel_->findChild<SectionTable*>(key); }
    QComboBox* box(const char* name) { return panel_->findChild<QComboBox*>(name); }

    void addBusierRun() {
        Report busier = sampleReport();
        busier.facilities[0].utilisation = 0.75;
        busier.facilities[1].utilisation = 0.8;
        busier.facilities[2].entity.number = 4;
        addReport(busier);
    }

private slots:
    void init() {
        log_ = std::make_unique<RunLog>(&session_);
        panel_ = std::make_unique<ReportPanel>(log_.get());
        panel_->resize(1000, 400);
        panel_->show();
        panel_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(panel_.get()));
        addReport(sampleReport());
    }

    void aCopiedTableSaysThatItIsOfAnEarlierText() {
        QTest::keyClick(table("queues"), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!QGuiApplication::clipboard()->text().contains(RunLog::earlierTextRemark()));
        log_->setPresentModel(std::make_shared<const ParsedModel>(parse({"shop.gps", "GENERATE 1\n"})));
        QTest::keyClick(table("queues"), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().trimmed().endsWith(RunLog::earlierTextRemark()));
    }

    void cleanup() { panel_.reset(); }

    void columnsSortByValue() {
        SectionTable* facilities = table("facilities");
        QCOMPARE(shownColumn(facilities, 0), "TILL10|TILL2|3");
        facilities->sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(shownColumn(facilities, 0), "3|TILL2|TILL10");
        facilities->setFocus();
        facilities->setCurrentIndex(facilities->model()->index(0, 1));
        QTest::keyClick(facilities, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(shownColumn(facilities, 1), "9|20|100");
        QCOMPARE(facilities->currentIndex().data().toString(), "20");
        QTest::keyClick(facilities, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(shownColumn(facilities, 1), "100|20|9");
    }

    void theCurrentColumnExplainsItself() {
        table("facilities")->setCurrentIndex(table("facilities")->model()->index(0, 2));
        QVERIFY(
            panel_->findChild<QLabel*>("explanation")->text().startsWith("Utilisation (UTIL.): The share"));
    }

    void rowsLeadToTheirSource() {
        QSignalSpy requested(panel_.get(), &ReportPanel::sourceRequested);
        for (const auto& [key, row, line] : {std::tuple{"facilities", 1, 6},
                                             {"facilities", 2, 7},
                                             {"storages", 0, 1},
                                             {"queues", 0, 4},
                                             {"table_classes", 2, 2},
                                             {"savevalues", 0, 9},
                                             {"fec", 0, 3}}) {
            table(key)->setCurrentIndex(table(key)->model()->index(row, 1));
            QTest::keyClick(table(key), Qt::Key_Return);
            QCOMPARE(requested.size(), 1);
            QCOMPARE(requested[0][0].toString(), "shop.gps");
            QCOMPARE(requested.takeFirst()[1].value<Span>().line, line);
        }
    }

    void eachReportStaysAvailable() {
        addBusierRun();
        QCOMPARE(log_->reportCount(), 2);
        QCOMPARE(log_->chosenReport()->report.facilities[0].utilisation, 0.75);
        QTRY_COMPARE(shownColumn(table("facilities"), 2), "0.750|0.800|0.250");
        QTest::keyClick(box("current"), Qt::Key_Up);
        QCOMPARE(shownColumn(table("facilities"), 2), "0.500|0.875|0.250");
        panel_->findChild<QToolButton*>("discard")->click();
        QCOMPARE(log_->reportCount(), 1);
        QCOMPARE(shownColumn(table("facilities"), 2), "0.750|0.800|0.250");
        panel_->findChild<QToolButton*>("discard")->click();
        QVERIFY(log_->chosenReport() == nullptr);
    }

    void theOldestReportsMakeRoomForNewOnes() {
        Report large = sampleReport();
        large.journal = {std::string(RunLog::kMostReportBytes * 6 / 10, ' ')};
        panel_->hide();
        addReport(large);
        addReport(large);
        QCOMPARE(log_->reportCount(), 1);
        QCOMPARE(box("current")->count(), 1);
        QVERIFY(box("current")->currentText().startsWith("Run 3"));
        QVERIFY(log_->journal().back().text.contains("(Run 2) was discarded"));
    }

    void twoRunsAreComparedRowByRow() {
        addBusierRun();
        box("compared")->setCurrentIndex(1);
        const SectionTable* facilities = table("facilities");
        QCOMPARE(shownColumn(facilities, 0), "TILL10|TILL2|3|4");
        QCOMPARE(facilities->model()->headerData(4, Qt::Horizontal).toString(), "Utilisation\nRun 2");
        QCOMPARE(shownColumn(facilities, 3), "0.500|0.875|0.250|–");
        QCOMPARE(shownColumn(facilities, 4), "▲ 0.750|▼ 0.800|–|≠ 0.250");
        QCOMPARE(facilities->model()->index(0, 4).data(Qt::AccessibleDescriptionRole).toString(),
                 "From Run 1 to Run 2: +0.25 (+50.0%)");
        QCOMPARE(table("queues")->model()->columnCount(), 9);
    }

    void comparedTextsMarkTheLinesThatDiffer() {
        addBusierRun();
        box("compared")->setCurrentIndex(1);
        panel_->findChild<QTabBar*>()->setCurrentIndex(1);
        const auto texts = panel_->findChildren<QPlainTextEdit*>();
        QCOMPARE(texts.size(), 2);
        for (const QPlainTextEdit* text : texts) {
            const QStringList marked = text->toPlainText().split(u'\n').filter("≠");
            QCOMPARE(marked.size(), 3);
            QVERIFY(marked[0].contains("TILL10"));
        }
    }

    void aCopiedTableKeepsTextAsText() {
        QTest::keyClick(table("savevalues"), Qt::Key_C, Qt::ControlModifier);
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text(), "Name\tRetry\tValue\nNOTE\t0\t'=<b>\n");
        QVERIFY(copied->html().contains("<td>'=&lt;b&gt;</td>"));
    }
};
GPSS_TEST(ReportPanelTest)

} // namespace gpss::ui

#include "report_panel_test.moc"
