#include "engine/experiment/experiment_file.h"
#include "engine/report/report.h"
#include "engine/source/message_text.h"
#include "tests/support/suite.h"
#include "tests/ui/experiment/panel_fixture.h"
#include "ui/charts/chart_widget.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>

#include <cmath>

namespace gpss::ui {

class ExperimentPanelTest : public QObject, PanelFixture {
    Q_OBJECT

private slots:
    void init() { QVERIFY(open(test::oneServerUntil(50'000))); }
    void cleanup() { close(); }

    void aSweepIsChartedWithItsTheory() {
        vary("MEAN", "3:7");
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        const ChartData& chart = part<ChartWidget>("chart")->chart();
        QCOMPARE(chart.xTitle, "Mean");
        QCOMPARE(chart.yTitle, "QT$LINE");
        QCOMPARE(chart.series.size(), 2U);
        QVERIFY(chart.series[0].band);
        QCOMPARE(chart.series[0].low.size(), 5);
        QCOMPARE(chart.series[1].name, "M/M/c theory, steady state");
        VERIFY_CONTAINS(part<QLabel>("theory")->text(), "that of the steady state");
        const auto theoryAt = [](const QPointF& point) { return point.x() * point.x() / (10 - point.x()); };
        for (const QPointF& point : chart.series[0].points) {
            QVERIFY(std::abs(point.y() / theoryAt(point) - 1) < 0.15);
        }
        for (const QPointF& point : chart.series[1].points) {
            QCOMPARE(point.y(), theoryAt(point));
        }
        part<QTabWidget>()->setCurrentIndex(4);
        VERIFY_CONTAINS(part<QLabel>("verdict")->text(), "At Mean=4 it is higher than at Mean=3");
    }

    void twoFactorsGiveAHeatMapAndHowManyServers() {
        setText(test::bankUntil(3000));
        vary("Tellers", "4:7");
        vary("Gap", "1,2");
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        part<QCheckBox>("hasLimit")->click();
        part<QDoubleSpinBox>("limit")->selectAll();
        QTest::keyClicks(part<QDoubleSpinBox>("limit"), "0,2");
        VERIFY_CONTAINS(part<QLabel>("threshold")->text(),
                        "X$Gap=1: The smallest Tellers that keeps QT$LINE under 0.2 is 6");
        VERIFY_CONTAINS(part<QLabel>("threshold")->text(),
                        "X$Gap=2: The smallest Tellers that keeps QT$LINE under 0.2 is 4");

        part<QTabWidget>()->setCurrentIndex(1);
        const HeatMap map = part<ChartWidget>("heatMap")->chart().heatMap.value();
        QCOMPARE(map.columns, (QStringList{"4", "5", "6", "7"}));
        QCOMPARE(map.rows, (QStringList{"1", "2"}));
        // Erlang's formula gives 1.53 and 0.0895 for four tellers.
        QVERIFY(std::abs(map.values[0] - 1.53) < 0.4);
        QVERIFY(std::abs(map.values[4] - 0.0895) < 0.03);
    }

    void aReplicationGivesItsFiguresAgainInTheDebugger() {
        setText(text().remove(" START 1\n"));
        part<QPlainTextEdit>("commands")->setPlainText("START 1");
        part<QPlainTextEdit>("measures")->setPlainText("QT$Line");
        part<QDoubleSpinBox>("warmup")->setValue(5000);
        vary("Mean", "6,8");
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        part<QTabWidget>()->setCurrentIndex(3);
        part<QComboBox>("point")->setCurrentIndex(1);
        auto* runs = part<QTableView>("runs");
        QTest::keyClick(runs, Qt::Key_Down);

        Session session;
        connect(&panel(), &ExperimentPanel::replicationRequested, &session, &Session::load);
        part<QPushButton>("debug")->click();
        session.run();
        QTRY_COMPARE_WITH_TIMEOUT(session.frame()->status, Status::Finished, kPatience);
        QCOMPARE(runs->model()->index(1, 0).data(), "2");
        QCOMPARE(runs->model()->index(1, 1).data(),
                 figureText(session.frame()->report->queues.at(0).averageTime));

        session.load({});
        setText(text().prepend("; edited\n"));
        part<QPushButton>("debug")->click();
        QVERIFY(!session.isLoaded());
        VERIFY_CONTAINS(notes(), "not the one that these results came from");
    }

    void theChartFillsInAndACancelKeepsIt() {
        setText("Count EQU 1\n GENERATE 1\n TERMINATE Count\n START 1\n");
        part<QPlainTextEdit>("measures")->setPlainText("AC1");
        vary("Count", "1,0");
        panel().run();
        const auto points = [&] { return part<ChartWidget>("chart")->chart().series.at(0).points; };
        QTRY_COMPARE_WITH_TIMEOUT(points(), (QList<QPointF>{{1, 1}}), kPatience);
        QVERIFY(isRunning());
        part<QPushButton>("run")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(), kPatience);
        QCOMPARE(points().size(), 1);
        VERIFY_CONTAINS(notes(), "Cancelled");
    }

    void mistakesAreNamedAndNothingRuns() {
        part<QPlainTextEdit>("measures")->setPlainText("QT$Lien");
        panel().run();
        VERIFY_CONTAINS(notes(), "Did you mean LINE?");
        setText(text().replace("SEIZE", "SIEZE"));
        panel().run();
        VERIFY_CONTAINS(notes(), "Line 4");
        QVERIFY(!isRunning());
    }

    void theSuggestedWarmupCanBeTaken() {
        setText(" GENERATE 1\n QUEUE Room\n ADVANCE 300\n DEPART Room\n TERMINATE\n GENERATE 2000\n "
                "TERMINATE 1\n START 1\n");
        part<QPushButton>("plotWarmup")->click();
        QTRY_VERIFY_WITH_TIMEOUT(part<QPushButton>("useWarmup")->isEnabled(), kPatience);
        QCOMPARE(part<ChartWidget>("welchChart")->chart().series.size(), 3U);
        part<QPushButton>("useWarmup")->click();
        QCOMPARE(part<QDoubleSpinBox>("warmup")->value(), 300.0);
    }

    void aFileComesBackAsItWasOpened() {
        const QTemporaryDir folder;
        const Experiment experiment{folder.filePath("a.gps"),
                                    Dialect::World,
                                    {},
                                    true,
                                    {{"Mean", {1, 2.5}}},
                                    {"QT$Line", "N1"},
                                    {"START 2"},
                                    7,
                                    2.5,
                                    90,
                                    99,
                                    100.125,
                                    42};
        writeExperiment(folder.filePath("a.json"), experiment);
        model().text().setFile(experiment.model);
        model().study().open(readExperiment(folder.filePath("a.json")));
        QCOMPARE(panel().save(folder.filePath("b.json")), "");
        QCOMPARE(readExperiment(folder.filePath("b.json")), experiment);
    }

    void tabReachesEveryFieldInOrderAndEachHasAName() {
        vary("Mean", "5");
        QStringList names;
        for (int stop = 0; stop < 15; ++stop) {
            const QWidget* widget = QApplication::focusWidget();
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            names << (widget->accessibleName().isEmpty() && button != nullptr ? button->text()
                                                                              : widget->accessibleName());
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
        QCOMPARE(names.join('|'), "Values of the factor|Remove the factor|Add a "
                                  "factor|Design|Goal|Measures|Add a measure|Replications|"
                                  "Warm-up|Unit of the warm-up|Go on until precise enough|Confidence|First "
                                  "seed|Commands|Run the experiment");
        installTranslations("ru");
        QTRY_COMPARE(part<QTabWidget>()->tabText(2), "Таблица");
    }
};
GPSS_TEST(ExperimentPanelTest)

} // namespace gpss::ui

#include "experiment_panel_test.moc"
