#pragma once

#include "engine/analysis/model_analysis.h"
#include "engine/debug/network_tracker.h"
#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"
#include "ui/network/scheme.h"

namespace gpss::test {

/// Customers come at 10, 20, 30… and are served for 25. One who finds two waiting is turned away.
inline QString smallShop(const QString& start = "START 20") {
    return "Door GENERATE 10\n TEST L Q$Line,2,Away\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 25\n"
           " RELEASE Desk\nDone TERMINATE 1\nAway TERMINATE\n " +
           start + '\n';
}

inline std::shared_ptr<const Translation> translationOf(const QString& text) {
    return std::make_shared<const Translation>(translateModel({"model.gps", text}));
}

inline std::shared_ptr<const Network> networkOfText(const QString& text) {
    return std::make_shared<const Network>(networkOf(ModelAnalysis(translationOf(text)->parsed)));
}

/// At the first report.
inline std::shared_ptr<const NetworkState> stateAfterRun(const QString& text) {
    Simulation simulation(translationOf(text)->program);
    followNetwork(simulation, networkOfText(text));
    ModelHost host;
    simulation.run(host);
    return std::make_shared<const NetworkState>(networkStateOf(simulation).value());
}

inline ui::Scheme schemeOfText(const QString& text, QSizeF room = {2000, 2000}) {
    const auto network = networkOfText(text);
    return ui::schemeOf(network, ui::capacitiesOf(*network), room);
}

/// -1 if no node has that name.
inline int nodeNamed(const Network& network, const QString& name) {
    const auto found = std::ranges::find(network.nodes, name, &NetworkNode::name);
    return found == network.nodes.end() ? -1 : static_cast<int>(found - network.nodes.begin());
}

} // namespace gpss::test
