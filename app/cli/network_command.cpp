#include "app/cli/network_command.h"

#include "engine/analysis/model_analysis.h"
#include "engine/debug/network_tracker.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpss::cli {
namespace {

constexpr int kNetworkJsonVersion = 1;

QString jsonOf(const NetworkState& state) {
    const Network& network = *state.network;
    QJsonArray nodes;
    for (std::size_t index = 0; index < network.nodes.size(); ++index) {
        const NetworkNode& node = network.nodes[index];
        const std::optional<std::int64_t> capacity = state.nodes[index].capacity;
        nodes.append(QJsonObject{{"id", node.id},
                                 {"kind", wordOf(node.kind)},
                                 {"name", node.name},
                                 {"capacity", capacity ? QJsonValue(qint64{*capacity}) : QJsonValue()},
                                 {"content", qint64{state.nodes[index].content}}});
    }
    QJsonArray edges;
    for (std::size_t index = 0; index < network.edges.size(); ++index) {
        const NetworkEdge& edge = network.edges[index];
        edges.append(QJsonObject{{"from", network.nodes[edge.from].id},
                                 {"to", network.nodes[edge.to].id},
                                 {"label", edge.label},
                                 {"count", qint64{state.edges[index].count}}});
    }
    const QJsonObject document{{"version", kNetworkJsonVersion}, {"nodes", nodes}, {"edges", edges}};
    return QString::fromUtf8(QJsonDocument(document).toJson());
}

} // namespace

ExitStatus networkCommand(const ModelArguments& arguments) {
    const LoadedModel model = loadModel(arguments);
    if (model.status != ExitStatus::Done)
        return model.status;
    const Translation& translation = model.translation;
    const auto network = std::make_shared<const Network>(networkOf(ModelAnalysis(translation.parsed)));
    TerminalHost host(arguments, translation, false);
    Simulation simulation(translation.program, arguments.settings);
    followNetwork(simulation, network);
    std::optional<ExitStatus> status;
    while (!status)
        status = host.respondTo(simulation.run(host, kTicksBetweenLooks), simulation);
    if (status == ExitStatus::Done)
        host.noteIfNeverStarted(simulation);

    std::optional<NetworkState> state = networkStateOf(simulation);
    if (!state) {
        state.emplace().network = network;
        state->nodes.resize(network->nodes.size());
    }
    printOutput(jsonOf(*state));
    return *status;
}

} // namespace gpss::cli
