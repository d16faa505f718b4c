// The diagram of a model of 5,000 lines, and a live chart. Times are CPU time, the least of several tries.

#include "engine/language/parser.h"
#include "tests/bench/least_time.h"
#include "ui/charts/chart_widget.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/diagram/diagram_view.h"
#include "ui/diagram/layout.h"

#include <QApplication>
#include <QThread>

namespace {

using namespace gpss;
using namespace gpss::ui;
using gpss::bench::measure;

QString stations() {
    constexpr int kStations = 500;
    QString text;
    for (int i = 1; i <= kStations; ++i) {
        text += QStringLiteral(
                    " GENERATE 10,5 ; a part comes\n"
                    "In%1 TEST L Q$Line%1,5,Lost%1 ; is there room?\n"
                    " QUEUE Line%1\n SEIZE Machine%1\n DEPART Line%1\n ADVANCE 6,2\n RELEASE Machine%1\n"
                    " TRANSFER .2,,In%2\n TERMINATE 1\nLost%1 TERMINATE\n")
                    .arg(i)
                    .arg(i % 3 == 0 ? i * 7 % kStations + 1 : i % kStations + 1);
    }
    return text;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const ParsedModel model = parse({"stations.gps", stations()});
    const Flowchart flow = flowchartOf(model);
    DiagramPanel panel;
    auto* view = panel.findChild<DiagramView*>();
    panel.resize(900, 900);
    panel.show();
    panel.setModel(model);
    while (view->picture().flow.empty()) {
        QThread::msleep(5);
        QCoreApplication::processEvents();
    }

    measure("diagram of 5,000 lines, taking a model on the window's thread", 16,
            [&] { panel.setModel(model); });
    measure("diagram of 5,000 lines, layout on a worker", 200, [&] { layOut(flow, {true, true}); });
    LiveState state;
    state.blocks.assign(flow.size(), {1, 1000});
    for (int i = 1; i <= 500; ++i)
        state.entities.push_back({Kind::Facility, QStringLiteral("MACHINE%1").arg(i), i, 1, 1, 0.6});
    const auto frame = [&] {
        panel.setLive(state);
        view->viewport()->repaint();
    };
    measure("diagram of 5,000 lines, a live frame", 16, frame);
    view->fit();
    measure("diagram of 5,000 lines, a live frame of all of it", 33, frame);
    measure("diagram of 5,000 lines, cutting into pages", 3000, [&] { layOutPages(flow, {960, 1400}); });

    ChartWidget chart;
    chart.resize(1200, 400);
    chart.show();
    ChartData data{"Queue", "Time", "Length"};
    data.series.push_back({"Q", ChartSeries::Style::Steps});
    for (int i = 0; i < 4096; ++i)
        data.series[0].points.append({i * 10.0, static_cast<double>(i * i % 23)});
    measure("chart of 4,096 jumping points, a live frame", 33, [&] {
        data.series[0].points.last().rx() += 1;
        chart.setChart(data);
        chart.grab();
    });
}
