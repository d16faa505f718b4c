// The network's frames and its layout. Times are CPU time, the least of several tries.

#include "engine/analysis/model_analysis.h"
#include "engine/debug/network_tracker.h"
#include "tests/bench/least_time.h"
#include "tests/bench/measure.h"
#include "ui/network/network_view.h"

#include <QApplication>

namespace {

using namespace gpss;
using namespace gpss::ui;
using gpss::bench::measure;

constexpr const char* kTimer = " GENERATE 100\n TERMINATE 1\n START 1\n";

/// At the end, each of ten lines has 12 customers in service and 8 waiting.
QString busyLines() {
    QString text;
    for (int line = 1; line <= 10; ++line)
        text += QStringLiteral("Desks%1 STORAGE 12\n GENERATE 1\n TEST L Q$Line%1,8,Lost%1\n QUEUE Line%1\n"
                               " ENTER Desks%1\n DEPART Line%1\n ADVANCE 150,20\n LEAVE Desks%1\n TERMINATE\n"
                               "Lost%1 TERMINATE\n")
                    .arg(line);
    return text + kTimer;
}

QString longQueue() {
    return QStringLiteral(" GENERATE ,,,100001\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 150\n"
                          " RELEASE Desk\n TERMINATE\n") +
           kTimer;
}

/// Fifty stations of ten blocks, with losses, and with jumps that tie them into one network.
QString linkedStations() {
    constexpr int kStations = 50;
    QString text;
    for (int station = 1; station <= kStations; ++station)
        text +=
            QStringLiteral(" GENERATE 10,5\nIn%1 TEST L Q$Line%1,5,Lost%1\n QUEUE Line%1\n SEIZE Machine%1\n"
                           " DEPART Line%1\n ADVANCE 6,2\n RELEASE Machine%1\n TRANSFER .2,,In%2\n"
                           " TERMINATE 1\nLost%1 TERMINATE\n")
                .arg(station)
                .arg(station % 3 == 0 ? station * 7 % kStations + 1 : station % kStations + 1);
    return text;
}

std::shared_ptr<const Network> networkOfModel(const Translation& translation) {
    return std::make_shared<const Network>(networkOf(ModelAnalysis(translation.parsed)));
}

/// A frame is all that the window and the worker do for the network: take the state, seat it and paint it.
void measureFrames(const char* name, const QString& text) {
    const Translation translation = translateModel({"bench.gps", text});
    Simulation simulation(translation.program);
    followNetwork(simulation, networkOfModel(translation));
    bench::finishRun(simulation);
    const NetworkState first = networkStateOf(simulation).value();

    NetworkView view;
    view.resize(1280, 720);
    view.show();
    view.setScheme(std::make_shared<const Scheme>(
        schemeOf(first.network, capacitiesOf(*first.network, &first), view.room())));
    view.fit();
    QCoreApplication::processEvents();
    measure(name, 16, [&] {
        view.setRun(std::make_shared<const NetworkState>(networkStateOf(simulation).value()), {0, true});
        view.viewport()->repaint();
    });
    std::int64_t content = 0;
    for (const NodeState& node : first.nodes)
        content += node.content;
    fmt::print("  {} customers, {} of them drawn, at a zoom of {:.2f}\n", content,
               view.customers().tokens().size(), view.zoom());
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    measureFrames("network with 200 customers in view, a frame", busyLines());
    measureFrames("network with 100,000 in a queue, a frame", longQueue());

    const Translation large = translateModel({"stations.gps", linkedStations()});
    std::size_t nodes = 0;
    measure("network of 500 blocks, reading and layout", 200, [&] {
        const auto network = networkOfModel(large);
        nodes = schemeOf(network, capacitiesOf(*network), {580, 700}).nodes.size();
    });
    fmt::print("  {} blocks, {} nodes\n", large.parsed.blocks().size(), nodes);
}
