#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_setup_dialog.h"
#include "ui/charts/chart_widget.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_view.h"
#include "ui/charts/series_look.h"

#include <QAction>
#include <QBarCategoryAxis>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QTemporaryDir>
#include <QTimer>
#include <QXmlStreamReader>

#include <cmath>

namespace gpss::ui {
namespace {

ChartData queueOverTime(double end = 100) {
    return {"Queue",
            "Time",
            "Length",
            {},
            false,
            {},
            {{"Q", ChartSeries::Style::Steps, {{0, 0}, {40, 3}, {end, 1}}}}};
}

ChartData namedBars(const QStringList& names) {
    ChartData chart{"Bars", "Name", "Height", names};
    chart.series.push_back({"Height"});
    for (qsizetype i = 0; i < names.size(); ++i)
        chart.series[0].points.append({static_cast<double>(i), static_cast<double>(i) - 1.5});
    return chart;
}

QString textsInSvg(const QByteArray& svg) {
    QXmlStreamReader reader(svg);
    QString texts;
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts += reader.readElementText() + u'|';
    return reader.hasError() ? reader.errorString() : texts;
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ChartWidget> widget_;
    PlotView* view_ = nullptr;

private slots:
    void init() {
        widget_ = std::make_unique<ChartWidget>();
        view_ = widget_->findChild<PlotView*>();
        widget_->resize(600, 360);
        widget_->setChart(queueOverTime());
        widget_->show();
        widget_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(widget_.get()));
        widget_->setFocus();
    }

    void cleanup() { widget_.reset(); }

    void csvHasARowForEachPoint() {
        QCOMPARE(csvOf(queueOverTime()), "Time,Length\n0,0\n40,3\n100,1\n");
        ChartData two = queueOverTime();
        two.series = {{"mean", {}, {{1, 2.5}}, {2}, {3}}, {"theory", {}, {{1, NAN}}}};
        QCOMPARE(csvOf(two), "Series,Time,Length,Low,High\nmean,1,2.5,2,3\ntheory,1,,,\n");
        two.heatMap = HeatMap{"Wait", {"1", "2"}, {"a"}, {0.5, NAN}};
        QCOMPARE(csvOf(two), "Time,Length,Wait\n1,a,0.5\n2,a,\n");
    }

    void aSpreadsheetGetsNoFormula() {
        QCOMPARE(csvOf(namedBars({"=1+1", "a,b"})), "Name,Height\n'=1+1,-1.5\n\"a,b\",-0.5\n");
    }

    void aValueHoldsUntilTheNext() {
        const auto* line = qobject_cast<QLineSeries*>(view_->plot().series().value(0));
        QCOMPARE(line->points(), (QList<QPointF>{{0, 0}, {40, 0}, {40, 3}, {100, 3}, {100, 1}}));
    }

    void keysZoomAndMove() {
        QCOMPARE(view_->plot().range().width(), 100);
        QTest::keyClick(view_, Qt::Key_Plus);
        QCOMPARE(view_->plot().range().width(), 100 / 1.5);
        for (int i = 0; i < 5; ++i)
            QTest::keyClick(view_, Qt::Key_Right);
        QCOMPARE(view_->plot().range().right(), 100);
        QTest::keyClick(view_, Qt::Key_0);
        QCOMPARE(view_->plot().range().width(), 100);
    }

    void aZoomOutlivesNewFiguresButNotANewChart() {
        const QRect area = view_->plot().plotArea().toRect();
        QTest::mousePress(view_->viewport(), Qt::LeftButton, {}, area.center());
        QTest::mouseRelease(view_->viewport(), Qt::LeftButton, {},
                            area.center() + QPoint(area.width() / 4, 0));
        const QRectF zoomed = view_->plot().range();
        QVERIFY(std::abs(zoomed.left() - 50) < 1 && std::abs(zoomed.right() - 75) < 1);
        widget_->setChart(queueOverTime(200));
        QCOMPARE(view_->plot().range(), zoomed);
        ChartData other = queueOverTime(200);
        other.title = "Other";
        widget_->setChart(other);
        QCOMPARE(view_->plot().range().width(), 200);
    }

    void equalNamesKeepTheirBars() {
        widget_->setChart(namedBars({"A", "A", ""}));
        QCOMPARE(qobject_cast<QBarCategoryAxis*>(view_->plot().axes(Qt::Horizontal).first())->count(), 3);
    }

    void oddFiguresGiveAProperRange() {
        for (const QList<QPointF>& points : {QList<QPointF>(),
                                             {{5, 5}},
                                             {{0, NAN}, {1, INFINITY}},
                                             {{0, -1e308}, {1, 1e308}},
                                             {{0, 1e-200}, {1e200, 2e-200}},
                                             {{1e15, 1e15}, {1e15 + 1, 1e15 + 1}}}) {
            ChartData chart = queueOverTime();
            chart.series[0].points = points;
            widget_->setChart(chart);
            for (int i = 0; i < 50; ++i)
                view_->zoomBy(2);
            widget_->repaint();
            const QRectF range = view_->plot().range();
            QVERIFY(range.width() > 0 && range.height() > 0 && std::isfinite(range.width() + range.height()));
        }
    }

    void textsStayTextAndAxesAreTitled() {
        ChartData chart = namedBars({"<i>x</i>", "y"});
        chart.title = "<b>a</b> & b";
        const QString texts = textsInSvg(svgOf(chart));
        for (const char* text : {"<b>a</b> & b|", "<i>x</i>|", "Name|", "Height|"})
            QVERIFY2(texts.contains(text), qPrintable(texts));
    }

    void aCrowdedHistogramLeavesOutLabels() {
        QStringList classes;
        for (int i = 0; i < 100; ++i)
            classes << QStringLiteral("class%1").arg(i);
        ChartData chart = namedBars(classes);
        chart.barsTouch = true;
        // The picture is 720 wide, and a label takes at least 30.
        const qsizetype written = textsInSvg(svgOf(chart)).count("class");
        QVERIFY(written >= 5 && written <= 24);
    }

    void aHeatMapWritesItsFigures() {
        ChartData chart{"Wait", "Servers", "Load"};
        chart.heatMap = HeatMap{"Wait", {"one", "two"}, {"low", "high"}, {0.25, 0.125, 31.5, NAN}};
        const QString texts = textsInSvg(svgOf(chart));
        QStringList written = texts.split(u'|', Qt::SkipEmptyParts);
        written.sort();
        QCOMPARE(written.join(u' '), "0.125 0.25 31.5 Load Servers Wait high low one two");
    }

    void aLogarithmicAxisSpacesPowersOfTenEvenly() {
        ChartData chart = queueOverTime();
        chart.series = {
            {"Q", ChartSeries::Style::Markers, {{1, 0.01}, {2, 1}, {3, 100}, {4, 10000}, {5, 0}}}};
        chart.yScale.isLogarithmic = true;
        const ChartLayout layout = layoutOf(chart);
        const QList<QPointF>& drawn = layout.drawn.series[0].points;
        for (int point = 1; point < 4; ++point)
            QCOMPARE(drawn[point].y() - drawn[point - 1].y(), 2);
        QVERIFY(layout.range.top() < drawn[0].y() && drawn[4].y() < layout.range.top());
        const QString texts = textsInSvg(svgOf(chart));
        QVERIFY2(texts.contains("0.01|0.1|1|10|100|1000|10000|"), qPrintable(texts));
    }

    void anyScaleGivesAProperRange() {
        for (const AxisScale& scale : {AxisScale{{}, {}, true},
                                       {500, {}},
                                       {{}, -5},
                                       {7, 7},
                                       {-1, 0, true},
                                       {1e-299, 1e299, true},
                                       {2, 2.0000001, true}}) {
            for (ChartData chart : {queueOverTime(), namedBars({"a", "b"}), ChartData()}) {
                chart.xScale = chart.yScale = scale;
                widget_->setChart(chart);
                for (int i = 0; i < 30; ++i)
                    view_->zoomBy(2);
                widget_->repaint();
                const QRectF range = view_->plot().range();
                QVERIFY(range.width() > 0 && range.height() > 0 &&
                        std::isfinite(range.width() + range.height()));
            }
        }
    }

    void theUsersTitlesAndRangesOutliveNewFigures() {
        QString refusal;
        QTimer::singleShot(0, this, [&] {
            auto* dialog = widget_->findChild<ChartSetupDialog*>();
            dialog->findChild<QLineEdit*>("title")->setText("Till");
            dialog->findChild<QLineEdit*>("xLow")->setText("20,5");
            dialog->findChild<QLineEdit*>("xHigh")->setText("5");
            dialog->accept();
            refusal = dialog->findChild<QLabel*>("refusal")->text();
            dialog->findChild<QLineEdit*>("xHigh")->setText("500");
            dialog->accept();
        });
        widget_->findChild<QAction*>("axes")->trigger();
        QVERIFY(refusal.contains("ends before it begins"));
        widget_->setChart(withRemark(queueOverTime(200), "paused"));
        QCOMPARE(widget_->chart().title, "Till (paused)");
        QCOMPARE(view_->plot().range().left(), 20.5);
        QCOMPARE(view_->plot().range().right(), 500);
        widget_->setChart(namedBars({"a"}));
        QCOMPARE(widget_->chart().title, "Bars");
    }

    void linesDifferWithoutColour() {
        ChartData chart = queueOverTime();
        chart.series.resize(16, chart.series.front());
        chart.series.push_back({"Theory", ChartSeries::Style::Dashed});
        chart.series.push_back({"Limit", ChartSeries::Style::Dashed});
        const std::vector<SeriesLook> looks = looksOf(chart, {});
        for (std::size_t i = 0; i < looks.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k)
                QVERIFY(looks[i].marker != looks[k].marker ||
                        looks[i].pen.dashPattern() != looks[k].pen.dashPattern());
        }
    }

    void theBarsOfTwoRunsAreGroupedByName() {
        const ChartData both =
            overlaid({{"new", namedBars({"b", "d"})}, {"old", namedBars({"a", "b", "c", "d", "e"})}});
        QCOMPARE(both.categories.join(""), "abcde");
        QCOMPARE(both.series[0].points, (QList<QPointF>{{1, -1.5}, {3, -0.5}}));
        QVERIFY(textsInSvg(svgOf(both)).contains("new|old|"));
    }

    void itSavesAndCopies() {
        const QTemporaryDir folder;
        QCOMPARE(widget_->save(folder.filePath("a.csv")), "");
        QCOMPARE(test::readFile(folder.filePath("a.csv")), "\xEF\xBB\xBF" + csvOf(queueOverTime()));
        QCOMPARE(widget_->save(folder.filePath("a.png")), "");
        QVERIFY(!QImage(folder.filePath("a.png")).isGrayscale());
        QVERIFY(widget_->save(folder.filePath("a.doc")).contains(".csv"));
        QVERIFY(widget_->save(folder.filePath("missing/a.svg")).contains("missing"));
        QTest::keyClick(view_, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image(), imageOf(queueOverTime()));
    }
};
GPSS_TEST(ChartTest)

} // namespace gpss::ui

#include "chart_test.moc"
