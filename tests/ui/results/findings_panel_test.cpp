#include "tests/support/suite.h"
#include "ui/model/model.h"
#include "ui/results/charts_panel.h"
#include "ui/results/findings_panel.h"
#include "ui/results/report_panel.h"
#include "ui/results/section_table.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QTextDocument>

namespace gpss::ui {

class FindingsPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Model> model_;
    std::unique_ptr<FindingsPanel> panel_;

    [[nodiscard]] QTextBrowser* browser() const { return panel_->findChild<QTextBrowser*>(); }
    [[nodiscard]] QString shown() const { return browser()->toPlainText(); }

    void run(int secondTime, const QString& ending) {
        model_->text().document()->setPlainText(
            QString("GENERATE 10\nSEIZE First\nADVANCE 7\nRELEASE First\nSEIZE Second\nADVANCE %1\n"
                    "RELEASE Second\nTERMINATE 1\n%2\n")
                .arg(secondTime)
                .arg(ending));
        model_->runOrPause();
        QTRY_VERIFY(model_->hasEnded());
    }

private slots:
    void init() {
        model_ = std::make_unique<Model>();
        panel_ = std::make_unique<FindingsPanel>(model_.get());
        panel_->show();
    }

    void cleanup() { panel_.reset(); }

    void followsTheReportOnView() {
        QVERIFY(shown().contains("F5"));
        run(9, "START 200");
        QTRY_VERIFY(shown().contains("The bottleneck is facility SECOND"));
        run(2, "START 200");
        QTRY_VERIFY(shown().contains("The bottleneck is facility FIRST"));
        model_->log().chooseReport(0);
        QTRY_VERIFY(shown().contains("The bottleneck is facility SECOND"));
        QVERIFY(!browser()->toHtml().contains("chart:"));
    }

    void leadsToTheEvidence() {
        ReportPanel report(&model_->log());
        report.show();
        connect(panel_.get(), &FindingsPanel::rowRequested, &report, &ReportPanel::showRow);
        model_->log().setPlots({"AC1"});
        ChartsPanel charts(&model_->log());
        connect(panel_.get(), &FindingsPanel::chartRequested, &charts, &ChartsPanel::showChart);
        Span place;
        connect(panel_.get(), &FindingsPanel::sourceRequested, this,
                [&place](const QString&, Span span) { place = span; });
        run(9, "Times TABLE M1,0,1,5\nSTART 200");
        QTRY_VERIFY(browser()->toHtml().contains("chart:0"));
        charts.showFigures(model_->log().chosenReport()->report, {});
        for (const char* link : {"row:0", "chart:0", "block:0"})
            emit browser() -> anchorClicked(QUrl(link));
        QCOMPARE(report.findChild<SectionTable*>("facilities")->currentIndex().siblingAtColumn(0).data(),
                 "SECOND");
        QCOMPARE(charts.findChild<QListWidget*>()->currentItem()->text(), "Utilisation");
        QCOMPARE(place.line, 5);
    }

    void showsWhatTheLatestRunPrintedAsText() {
        run(9, "START 1,NP\nSHOW \"<b>one</b>\"");
        QTRY_VERIFY(shown().contains("<b>one</b>"));
        QVERIFY(shown().contains("without a report"));
        run(9, "START 1\nSHOW \"two\"");
        QTRY_VERIFY(shown().contains("two"));
        QVERIFY(!shown().contains("<b>one</b>"));
    }
};
GPSS_TEST(FindingsPanelTest)

} // namespace gpss::ui

#include "findings_panel_test.moc"
