#include "tests/support/suite.h"
#include "tests/ui/results/sample_report.h"
#include "ui/charts/chart_widget.h"
#include "ui/model/model.h"
#include "ui/results/charts_panel.h"
#include "ui/results/report_charts.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace gpss::ui {

class ChartsPanelTest : public QObject {
    Q_OBJECT

    static void chooseFirstIn(const ChartsPanel& panel, const char* button) {
        QMenu* menu = panel.findChild<QToolButton*>(button)->menu();
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
    }

private slots:
    void aReportGivesHistogramsAndUtilisations() {
        const std::vector<ChartData> charts = chartsOf(sampleReport());
        QCOMPARE(charts.size(), 2U);
        QCOMPARE(charts[0].categories, (QStringList{"≤ 0", "0–2", "2–4", "4–6"}));
        QCOMPARE(charts[0].series[0].points, (QList<QPointF>{{0, 40}, {1, 0}, {2, 35}, {3, 25}}));
        QCOMPARE(charts[1].categories, (QStringList{"TILL10", "TILL2", "facility 3", "BAYS"}));
        QCOMPARE(charts[1].series[0].points, (QList<QPointF>{{0, 50}, {1, 87.5}, {2, 25}, {3, 40}}));
    }

    void veryManyClassesAreJoinedWithoutLoss() {
        Report report;
        report.tables = {{{1, ""}, 0, 0, 0, 0, 1, std::vector<double>(1001, 2)}};
        const ChartData chart = chartsOf(report).at(0);
        QVERIFY(chart.categories.size() <= 200);
        double total = 0;
        for (const QPointF bar : chart.series[0].points)
            total += bar.y();
        QCOMPARE(total, 2002);
    }

    void aRemarkEndsTheChartsCsv() {
        Session session;
        RunLog log(&session);
        ChartsPanel panel(&log);
        panel.show();
        panel.showFigures(sampleReport(), {}, "Earlier text");
        QVERIFY(csvOf(panel.findChild<ChartWidget*>()->chart()).endsWith("\nEarlier text\n"));
    }

    void plotsShareAChartOrAreDrawnAgainstEachOther() {
        Session session;
        RunLog log(&session);
        log.setPlots({"X$A", "X$B"});
        ChartsPanel panel(&log);
        panel.show();
        // X$B had no value at time 0.
        panel.showFigures({},
                          {{"X$A", {{0, 1.5}, {5, 2.5}, {9, 0.5}}, {}}, {"X$B", {{5, 7.5}, {9, 3.5}}, {}}});
        const auto* chart = panel.findChild<ChartWidget*>();
        chooseFirstIn(panel, "otherPlots");
        QCOMPARE(chart->chart().title, "X$A, X$B over time");
        QCOMPARE(chart->chart().series.at(1).points, (QList<QPointF>{{5, 7.5}, {9, 3.5}}));
        chooseFirstIn(panel, "otherPlots");
        QTest::keyClick(panel.findChild<QComboBox*>("against"), Qt::Key_Down);
        QCOMPARE(csvOf(chart->chart()), "X$B,X$A\n7.5,2.5\n3.5,0.5\n");
        log.setPlots({"X$A"});
        QCOMPARE(log.chartChoices().overlays["X$A"].against, "");
    }

    void anEarlierRunIsDrawnBesideThePresentOne() {
        Model model;
        ChartsPanel panel(&model.log());
        panel.show();
        model.log().setPlots({"N$Done"});
        for (const int gap : {10, 20}) {
            model.text().setText(QString("GENERATE %1\nDone TERMINATE 1\nSTART 3\n").arg(gap));
            const int before = model.log().reportCount();
            model.runOrPause();
            QTRY_VERIFY(model.hasEnded() && model.log().reportCount() > before);
        }
        panel.showFigures({}, timeSeriesOf(model.session().frame()->series));
        chooseFirstIn(panel, "otherRuns");
        const ChartData& chart = panel.findChild<ChartWidget*>()->chart();
        QCOMPARE(chart.series.size(), 2U);
        QCOMPARE(chart.series[0].name + chart.series[1].name, "Run 2Run 1");
        QCOMPARE(chart.series[0].points.last(), QPointF(60, 3));
        QCOMPARE(chart.series[1].points.last(), QPointF(30, 3));
        model.log().discardReport(0);
        QCOMPARE(chart.series.size(), 1U);
    }

    void anExpressionIsAddedPlottedAndRemoved() {
        Session session;
        RunLog log(&session);
        ChartsPanel panel(&log);
        panel.show();
        panel.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        panel.setModel(sampleModel());
        panel.showFigures(sampleReport(), {});
        auto* entry = panel.findChild<QComboBox*>("expression");
        QVERIFY(entry->findText("Q$LINE") >= 0 && entry->findText("S$BAYS") >= 0);

        QTest::keyClicks(entry, "Q$Line+");
        QTest::keyClick(entry, Qt::Key_Return);
        QVERIFY(panel.findChild<QLabel*>("refusal")->isVisible());
        QCOMPARE(log.plots(), QStringList());
        QTest::keyClicks(entry, "1");
        QTest::keyClick(entry, Qt::Key_Return);
        QCOMPARE(log.plots(), QStringList{"Q$Line+1"});

        const auto* chart = panel.findChild<ChartWidget*>();
        panel.showFigures(sampleReport(), {{"Q$Line+1", {}, "no such queue"}});
        QCOMPARE(panel.findChild<QLabel*>("message")->text(), "Q$Line+1: no such queue");
        panel.showFigures(sampleReport(), {{"Q$Line+1", {{0, 1}, {5, 2}}, {}}});
        QVERIFY(chart->isVisible());
        QCOMPARE(chart->chart().series[0].points.last(), QPointF(5, 2));

        auto* list = panel.findChild<QListWidget*>();
        list->setFocus();
        QTest::keyClick(list, Qt::Key_Delete);
        QCOMPARE(log.plots(), QStringList());
        QCOMPARE(chart->chart().title, "Table WAITS");
    }
};
GPSS_TEST(ChartsPanelTest)

} // namespace gpss::ui

#include "charts_panel_test.moc"
