#include "engine/report/observed_entities.h"

#include <algorithm>

namespace gpss {
namespace {

/// Each entity that is examined costs a walk through the model.
constexpr std::size_t kMostExamined = 200;

const Pairing& pairingOf(Kind kind) {
    return *std::ranges::find(kPairings, kind, &Pairing::kind);
}

} // namespace

std::vector<ObservedServer> serversOf(const ObservedFlow& flow, const Report& report) {
    std::vector<ObservedServer> servers;
    for (const FacilityRow& row : report.facilities)
        servers.push_back({Kind::Facility, row.entity, 1, row.utilisation, row.delayed});
    for (const StorageRow& row : report.storages)
        servers.push_back(
            {Kind::Storage, row.entity, static_cast<double>(row.capacity), row.utilisation, row.delayed});
    std::ranges::stable_sort(servers, std::greater(), &ObservedServer::utilisation);
    servers.resize(std::min(servers.size(), kMostExamined));
    for (ObservedServer& server : servers) {
        server.takers = flow.takersOf(pairingOf(server.kind), server.entity);
        server.holding = flow.holdingAfter(pairingOf(server.kind), server.takers);
    }
    std::erase_if(servers, [&flow](const ObservedServer& server) {
        const auto population = flow.populationOf(server.takers);
        const bool takesOneUnit = std::ranges::all_of(server.takers, [&](int taker) {
            return server.kind == Kind::Facility || flow.block(taker).operand(1).isEmpty();
        });
        return server.utilisation <= 0 ||
               (server.holding.isKnown && (!server.holding.hasAdvance ||
                                           (takesOneUnit && population && *population <= server.capacity)));
    });
    return servers;
}

std::vector<ObservedQueue> queuesOf(const ModelAnalysis& analysis, const ObservedFlow& flow,
                                    const Report& report) {
    std::vector<ObservedQueue> queues;
    for (const QueueRow& row : report.queues)
        queues.push_back({row, {}, {}});
    std::ranges::stable_sort(queues, std::greater(),
                             [](const ObservedQueue& queue) { return queue.row.averageTime; });
    queues.resize(std::min(queues.size(), kMostExamined));
    for (ObservedQueue& queue : queues) {
        queue.takers = flow.takersOf(pairingOf(Kind::Queue), queue.row.entity);
        queue.holding = flow.holdingAfter(pairingOf(Kind::Queue), queue.takers);
        // With operand B, a queue counts units and not transactions.
        for (const int taker : queue.takers) {
            const Expression& units = flow.block(taker).operand(1);
            if (!units.isEmpty() && analysis.constants.valueOf(units) != 1.0)
                queue.holding.isKnown = false;
        }
    }
    return queues;
}

} // namespace gpss
