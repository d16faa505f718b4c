#include "engine/report/findings.h"

#include "engine/report/losses.h"
#include "engine/report/observed_entities.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

constexpr double kBottleneckLoad = 0.5;
constexpr double kCloseLoads = 0.05;
constexpr double kSaturatedLoad = 0.95;
constexpr std::int64_t kFewestTrusted = 100;
constexpr std::size_t kMostOfOneType = 3;

QString percentText(double share) {
    return figureText(100 * share, 3) + "\u00A0%";
}

QString blockNumbersText(const std::set<int>& blocks) {
    QStringList numbers;
    for (const int index : blocks)
        numbers << QString::number(index + 1);
    return numbers.join(", ");
}

QString serverName(const ObservedServer& server) {
    return causeOf(
        (server.kind == Kind::Facility ? say("finding", "facility %1") : say("finding", "storage %1"))
            .arg(server.entity.label()));
}

Finding findingAbout(const ObservedServer& server, Finding::Type type, Message message, double figure) {
    const char* section = server.kind == Kind::Facility ? "facilities" : "storages";
    return {type, std::move(message), figure, section, server.entity.number, server.takers.front() + 1};
}

Finding findingAbout(const ObservedQueue& queue, Finding::Type type, Message message, double figure) {
    return {type, std::move(message), figure, "queues", queue.row.entity.number, queue.takers.front() + 1};
}

class ReportReader {
public:
    ReportReader(const ModelAnalysis& analysis, const Report& report)
        : analysis_(analysis), report_(report), flow_(analysis, report), servers_(serversOf(flow_, report)),
          queues_(queuesOf(analysis, flow_, report)) {}

    std::vector<Finding> read() {
        findGrowth();
        if (findings_.empty())
            findShortRun();
        findBottleneck();
        findLongestWait();
        findLosses();
        return std::move(findings_);
    }

private:
    /// How long a backlog must be, after so many arrivals, before chance cannot explain it.
    ///
    /// A queue whose load is at most 1 grows no faster than a random walk. After n arrivals that walk has the
    /// standard deviation sqrt(n v), where v is the sum of the squared coefficients of variation of the
    /// arrival and service times. The walk passes 3.5 deviations in about one run of 2,000.
    [[nodiscard]] double backlogBeyondChance(std::int64_t arrivals) const {
        constexpr double kDeviations = 3.5;
        constexpr double kShortestBacklog = 8;
        double variation = 0.05;
        for (int index = 0; index < flow_.size(); ++index) {
            const Statement& block = flow_.block(index);
            const auto mean = analysis_.constants.valueOf(block.operand(0));
            const auto spread =
                block.operand(1).isEmpty() ? 0.0 : analysis_.constants.valueOf(block.operand(1));
            const bool isTimed = block.verb == Verb::Generate || block.verb == Verb::Advance;
            // Any time that is not uniform, and any random choice, is taken to vary as an exponential time
            // does.
            if (isTimed && mean > 0.0 && spread)
                variation = std::max(variation, std::pow(*spread / *mean, 2) / 3);
            else if (flow_.isRandom(index) || (isTimed && !mean && !block.operand(0).isEmpty()))
                variation = std::max(variation, 1.0);
        }
        return std::max(kShortestBacklog,
                        kDeviations * std::sqrt(2 * variation * static_cast<double>(arrivals)));
    }

    /// Whether transactions keep coming to these blocks, with no batch among them to make a backlog that
    /// passes.
    [[nodiscard]] bool hasSteadyArrivals(const std::vector<int>& blocks) const {
        return !flow_.populationOf(blocks) &&
               std::ranges::none_of(flow_.upstreamOf(blocks), [this](int index) {
                   const Statement& block = flow_.block(index);
                   const Expression& count = block.operand(block.verb == Verb::Split ? 0 : 3);
                   return (block.verb == Verb::Split || block.verb == Verb::Generate) && !count.isEmpty() &&
                          analysis_.constants.valueOf(count) != 1.0;
               });
    }

    /// Whether something on the way to these blocks may stop or divert transactions, and so limit a queue.
    [[nodiscard]] bool mayBeLimited(const std::vector<int>& blocks) const {
        return std::ranges::any_of(flow_.upstreamOf(blocks), [&](int index) {
            const Statement& block = flow_.block(index);
            return block.info().flow == Flow::Tests || block.verb == Verb::Select ||
                   (block.verb == Verb::Enter && std::ranges::count(blocks, index) == 0) ||
                   (block.verb == Verb::Transfer && block.isKeyword(0));
        });
    }

    /// A queue that fills and empties in cycles, as at a bus stop or overnight, may also end at its maximum.
    /// At a server, the arrivals that did not wait show that. Elsewhere all may leave at once, leaving no
    /// trace.
    [[nodiscard]] bool mayHaveEmptied(const ObservedQueue& queue) const {
        const bool isAtServer = std::ranges::all_of(queue.holding.waits, [this](int index) {
            return flow_.block(index).info().flow == Flow::Takes || flow_.block(index).verb == Verb::Transfer;
        });
        const QueueRow& row = queue.row;
        return isAtServer && !losesAvailability() ? 4 * row.zeroEntries > row.content
                                                  : 3 * row.content < 2 * row.entries;
    }

    /// A queue that grows steadily ends at about its maximum, and as far above its mean as it began below it.
    [[nodiscard]] bool isGrowing(const ObservedQueue& queue) const {
        const auto content = static_cast<double>(queue.row.content);
        const double mean = queue.row.averageContent;
        if (!queue.isWait() || content < 0.9 * static_cast<double>(queue.row.maximum) ||
            mean < 0.25 * content)
            return false;
        // A queue that has filled up to a limit looks the same, except that its mean is higher.
        if (mean > 0.55 * content && mayBeLimited(queue.takers))
            return false;
        if (mayHaveEmptied(queue))
            return false;
        return std::min(content, 2 * (content - mean)) > backlogBeyondChance(queue.row.entries) &&
               hasSteadyArrivals(queue.takers);
    }

    void findGrowth() {
        std::set<int> explained;
        for (const ObservedQueue& queue : queues_) {
            if (findings_.size() == kMostOfOneType || !isGrowing(queue))
                continue;
            explained.insert(queue.holding.waits.begin(), queue.holding.waits.end());
            findings_.push_back(findingAbout(
                queue, Finding::Type::Growing,
                say("finding",
                    "Queue %1 was still growing when the run ended: it held %2 of the %3 "
                    "transactions that had joined it.\nIts mean length and its mean wait depend on "
                    "the length of the run, so they do not describe a steady state.")
                    .arg(queue.row.entity.label())
                    .arg(queue.row.content)
                    .arg(queue.row.entries),
                static_cast<double>(queue.row.content)));
        }
        // A backlog that no QUEUE block measures shows only on the server's delay chain. A second block that
        // takes the server may be a breakdown, whose backlog passes.
        for (const ObservedServer& server : servers_) {
            if (findings_.size() == kMostOfOneType || server.utilisation < kSaturatedLoad ||
                server.takers.size() != 1 || !server.holding.isKnown || losesAvailability() ||
                std::ranges::any_of(server.takers, [&](int taker) { return explained.contains(taker); }))
                continue;
            const std::int64_t arrivals = entriesOf(server.takers) + server.delayed;
            if (static_cast<double>(server.delayed) <= backlogBeyondChance(arrivals) ||
                !hasSteadyArrivals(server.takers) || mayBeLimited(server.takers))
                continue;
            findings_.push_back(findingAbout(
                server, Finding::Type::Growing,
                say("finding",
                    "Work came to %1 faster than it was done: %2 transactions were still waiting "
                    "when the run ended.\nThe waiting times depend on the length of the run, so they "
                    "do not describe a steady state.")
                    .arg(serverName(server))
                    .arg(server.delayed),
                static_cast<double>(server.delayed)));
        }
    }

    [[nodiscard]] std::int64_t entriesOf(const std::vector<int>& blocks) const {
        std::int64_t sum = 0;
        for (const int index : blocks)
            sum += flow_.entriesOf(index);
        return sum;
    }

    void findShortRun() {
        bool isRandom = false;
        for (int index = 0; index < flow_.size(); ++index) {
            if (!flow_.block(index).draws.empty())
                return;
            isRandom = isRandom || (flow_.entriesOf(index) > 0 && flow_.isRandom(index));
        }
        if (!isRandom || servers_.empty())
            return;
        const auto useOf = [this](const ObservedServer& server) { return entriesOf(server.takers); };
        const ObservedServer& mostUsed = *std::ranges::max_element(servers_, {}, useOf);
        if (const std::int64_t uses = useOf(mostUsed); uses > 0 && uses < kFewestTrusted) {
            findings_.push_back(findingAbout(
                mostUsed, Finding::Type::TooShort,
                say("finding", "This one run is too short to trust: the number of transactions "
                               "served at %1 is only %2.\nOther random numbers may give quite different "
                               "figures. Make the run longer, or repeat it in an experiment.")
                    .arg(serverName(mostUsed))
                    .arg(uses),
                static_cast<double>(uses)));
        } else if (const ObservedQueue* queue = longestWait(); queue != nullptr && isUnsettled(*queue)) {
            findings_.push_back(findingAbout(
                *queue, Finding::Type::TooShort,
                say("finding",
                    "This one run is too short to trust the wait in queue %1, because a queue at so "
                    "busy a server settles slowly.\nOther random numbers may give a quite different "
                    "mean. Make the run longer, or repeat it in an experiment.")
                    .arg(queue->row.entity.label()),
                static_cast<double>(queue->row.entries)));
        }
    }

    /// In heavy traffic, the mean of n waits has a relative variance of about 4 L / ((1 - load) n), where L
    /// is the mean length of the queue. The mean is not to be trusted if its standard error is over a
    /// quarter.
    [[nodiscard]] bool isUnsettled(const ObservedQueue& queue) const {
        constexpr double kMostError = 0.25;
        const auto server = std::ranges::find_if(servers_, [&](const ObservedServer& each) {
            return queue.holding.waits.size() == 1 &&
                   std::ranges::count(each.takers, *queue.holding.waits.begin()) > 0;
        });
        if (server == servers_.end() || flow_.keyOf(server->takers.front()).isEmpty() ||
            losesAvailability() || queue.row.averageContent <= 1 || !hasSteadyArrivals(queue.takers) ||
            mayBeLimited(queue.takers))
            return false;
        const auto waits = static_cast<double>(queue.row.entries);
        return 4 * queue.row.averageContent > kMostError * kMostError * (1 - server->utilisation) * waits;
    }

    void findBottleneck() {
        // An entity that is taken and not given back may be a stock of goods, whose utilisation is not a
        // load.
        if (servers_.empty() || !servers_.front().holding.isKnown)
            return;
        const ObservedServer& top = servers_.front();
        const auto add = [&](Finding::Type type, Message message) {
            findings_.push_back(findingAbout(top, type, std::move(message), top.utilisation));
        };
        const auto about = [&top](Message message) {
            return std::move(message).arg(serverName(top)).arg(percentText(top.utilisation));
        };
        const auto second = servers_.begin() + 1;
        if (!top.holding.waits.empty()) {
            add(Finding::Type::Busiest,
                about(say("finding", "The utilisation of %1 is %2.\nThat includes any time for which a "
                                     "transaction holds it while waiting for something else.")));
        } else if (second == servers_.end() || !second->holding.isKnown) {
            add(Finding::Type::Busiest, about(say("finding", "The utilisation of %1 is %2.")));
        } else {
            const bool isBottleneck = top.utilisation > kBottleneckLoad &&
                                      top.utilisation - second->utilisation >= kCloseLoads &&
                                      !flow_.hasAlternative(top.takers) && !losesAvailability();
            add(isBottleneck ? Finding::Type::Bottleneck : Finding::Type::Busiest,
                about(isBottleneck
                          ? say("finding",
                                "The bottleneck is %1, with a utilisation of %2.\nNext is %3, with %4.")
                          : say("finding",
                                "The busiest server is %1, with a utilisation of %2.\nNext is %3, with %4."))
                    .arg(serverName(*second))
                    .arg(percentText(second->utilisation)));
        }
    }

    /// A server that is unavailable for part of the time can hold up the flow with a low utilisation.
    [[nodiscard]] bool losesAvailability() const {
        return std::ranges::any_of(report_.blocks, [](const ReportBlock& block) {
            return block.entries > 0 && (block.type == "FUNAVAIL" || block.type == "SUNAVAIL");
        });
    }

    [[nodiscard]] const ObservedQueue* longestWait() const {
        const auto found = std::ranges::find_if(queues_, &ObservedQueue::isWait);
        return found != queues_.end() && found->row.averageTime > 0 ? &*found : nullptr;
    }

    void findLongestWait() {
        const ObservedQueue* queue = longestWait();
        if (queue == nullptr)
            return;
        // A queue with a longer time that may hold a service as well leaves it open which wait is the
        // longest.
        const bool isLongest = queue == &queues_.front() && queues_.size() > 1;
        const QueueRow& row = queue->row;
        findings_.push_back(findingAbout(
            *queue, Finding::Type::Wait,
            (isLongest
                 ? say("finding", "The longest measured wait is in queue %1: %2 time units on average.\n"
                                  "Of the transactions that joined it, %3 had to wait. Its greatest "
                                  "length was %4.")
                 : say("finding", "The mean wait in queue %1 is %2 time units.\nOf the transactions that "
                                  "joined it, %3 had to wait. Its greatest length was %4."))
                .arg(row.entity.label())
                .arg(clockText(row.averageTime))
                .arg(percentText(1 - static_cast<double>(row.zeroEntries) / static_cast<double>(row.entries)))
                .arg(row.maximum),
            row.averageTime));
        const QString key = flow_.keyOf(queue->takers.front());
        for (const Statement& each : analysis_.model.statements) {
            if (each.verb == Verb::Qtable && !key.isEmpty() &&
                analysis_.constants.keyOf(each.operand(0)) == key)
                findings_.back().table = each.label.text.toStdString();
        }
    }

    void findLosses() {
        std::vector<Loss> losses = lossesOf(analysis_, flow_, report_);
        const auto shareLost = [](const Loss& loss) {
            return static_cast<double>(loss.lost) / static_cast<double>(loss.arrivals);
        };
        std::ranges::stable_sort(losses, std::greater(), shareLost);
        losses.resize(std::min(losses.size(), kMostOfOneType));
        for (const Loss& loss : losses) {
            findings_.push_back(
                {Finding::Type::Loss,
                 say("finding",
                     "The share of arrivals that found no room and left is %1 (%2 of %3).\nThey came "
                     "from GENERATE in block %4, and were turned away at block %5.")
                     .arg(percentText(shareLost(loss)))
                     .arg(loss.lost)
                     .arg(loss.arrivals)
                     .arg(blockNumbersText(loss.sources))
                     .arg(blockNumbersText(loss.refusals)),
                 shareLost(loss), "blocks", loss.exit + 1, *loss.refusals.begin() + 1});
        }
    }

    const ModelAnalysis& analysis_;
    const Report& report_;
    ObservedFlow flow_;
    std::vector<ObservedServer> servers_;
    std::vector<ObservedQueue> queues_;
    std::vector<Finding> findings_;
};

/// Whether the text's blocks are the ones that ran. They are not if a later statement has replaced one.
bool listsBlocksOf(const Report& report, const ParsedModel& model) {
    const auto isSame = [](const Statement* block, const ReportBlock& row) {
        return block->span == row.span;
    };
    return std::ranges::equal(model.blocks(), report.blocks, isSame);
}

} // namespace

std::vector<Finding> findingsOf(const ParsedModel& model, const Report& report) {
    const bool isWhole = report.facilities.unlisted + report.storages.unlisted + report.queues.unlisted == 0;
    if (!report.hasHeading || report.endTime <= report.startTime || !isWhole || !listsBlocksOf(report, model))
        return {};
    const ModelAnalysis analysis(model);
    return ReportReader(analysis, report).read();
}

} // namespace gpss
