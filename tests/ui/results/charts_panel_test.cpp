#include "tests/support/suite.h"
#include "tests/ui/results/sample_report.h"
#include "ui/charts/chart_widget.h"
#include "ui/results/charts_panel.h"
#include "ui/results/report_charts.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

namespace gpss::ui {

class ChartsPanelTest : public QObject {
    Q_OBJECT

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
        ChartsPanel panel;
        panel.show();
        panel.showFigures(sampleReport(), {}, "Earlier text");
        QVERIFY(csvOf(panel.findChild<ChartWidget*>()->chart()).endsWith("\nEarlier text\n"));
    }

    void anExpressionIsAddedPlottedAndRemoved() {
        ChartsPanel panel;
        panel.show();
        panel.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        panel.setModel(sampleModel());
        panel.showFigures(sampleReport(), {});
        QSignalSpy changed(&panel, &ChartsPanel::expressionsChanged);
        auto* entry = panel.findChild<QComboBox*>();
        QVERIFY(entry->findText("Q$LINE") >= 0 && entry->findText("S$BAYS") >= 0);

        QTest::keyClicks(entry, "Q$Line+");
        QTest::keyClick(entry, Qt::Key_Return);
        QVERIFY(panel.findChild<QLabel*>("refusal")->isVisible());
        QCOMPARE(changed.size(), 0);
        QTest::keyClicks(entry, "1");
        QTest::keyClick(entry, Qt::Key_Return);
        QCOMPARE(changed.size(), 1);
        QCOMPARE(panel.expressions(), QStringList{"Q$Line+1"});

        const auto* chart = panel.findChild<ChartWidget*>();
        panel.showFigures(sampleReport(), {{"Q$Line+1", {}, "no such queue"}});
        QCOMPARE(panel.findChild<QLabel*>("message")->text(), "Q$Line+1: no such queue");
        panel.showFigures(sampleReport(), {{"Q$Line+1", {{0, 1}, {5, 2}}, {}}});
        QVERIFY(chart->isVisible());
        QCOMPARE(chart->chart().series[0].points.last(), QPointF(5, 2));

        auto* list = panel.findChild<QListWidget*>();
        list->setFocus();
        QTest::keyClick(list, Qt::Key_Delete);
        QCOMPARE(changed.last()[0].toStringList(), QStringList());
        QCOMPARE(chart->chart().title, "Table WAITS");
    }
};
GPSS_TEST(ChartsPanelTest)

} // namespace gpss::ui

#include "charts_panel_test.moc"
