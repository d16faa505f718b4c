#include "engine/analysis/model_analysis.h"
#include "engine/debug/network_tracker.h"
#include "engine/driver/collect_report.h"
#include "engine/report/writers.h"
#include "engine/runtime/inspect.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/model_generator.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gpss {
namespace {

/// A debugger for a model whose lines are parted by `|`.
struct Followed {
    explicit Followed(QString text, bool followsAtOnce = true)
        : translation(translateModel({"model.gps", text.replace('|', '\n') + '\n'}, {})),
          debugger(test::programOf(text)) {
        if (followsAtOnce)
            follow();
    }

    void follow() {
        debugger.followNetwork(std::make_shared<const Network>(networkOf(ModelAnalysis(translation.parsed))));
        debugger.catchUpNetwork(Debugger::Duration::max());
    }

    [[nodiscard]] NetworkState state() const { return networkStateOf(debugger.simulation()).value(); }

    [[nodiscard]] NodeState node(const QString& id) const {
        const NetworkState now = state();
        const auto& nodes = now.network->nodes;
        return now.nodes.at(std::ranges::find(nodes, id, &NetworkNode::id) - nodes.begin());
    }

    /// The edges that have been taken, as "from>to count", in alphabetical order.
    [[nodiscard]] QString counts() const {
        const NetworkState now = state();
        QStringList edges;
        for (std::size_t index = 0; index < now.edges.size(); ++index) {
            const NetworkEdge& edge = now.network->edges[index];
            if (now.edges[index].count != 0)
                edges << QString("%1>%2 %3")
                             .arg(now.network->nodes[edge.from].id, now.network->nodes[edge.to].id)
                             .arg(now.edges[index].count);
        }
        edges.sort();
        return edges.join(", ");
    }

    Translation translation;
    Debugger debugger;
};

bool balances(const NetworkState& state) {
    std::vector<std::int64_t> net(state.nodes.size());
    for (std::size_t index = 0; index < state.edges.size(); ++index) {
        net[state.network->edges[index].to] += state.edges[index].count;
        net[state.network->edges[index].from] -= state.edges[index].count;
    }
    for (std::size_t node = 0; node < net.size(); ++node) {
        const NodeKind kind = state.network->nodes[node].kind;
        const bool keepsAll = kind == NodeKind::Queue || kind == NodeKind::Server || kind == NodeKind::Delay;
        if (keepsAll && net[node] != state.nodes[node].content)
            return false;
    }
    return true;
}

/// Holds the network against the blocks' own counts, which the tracker never reads.
void assertAgreesWithBlocks(const NetworkState& state, const Simulation& simulation) {
    for (std::size_t node = 0; node < state.nodes.size(); ++node) {
        const NetworkNode& picture = state.network->nodes[node];
        const NodeState& now = state.nodes[node];
        RC_ASSERT(std::ssize(now.customers) ==
                  std::min<std::int64_t>(now.content, NodeState::kMostCustomers));
        if (picture.kind == NodeKind::Source || picture.kind == NodeKind::Delay ||
            picture.kind == NodeKind::Sink)
            RC_ASSERT(now.entries ==
                      static_cast<std::int64_t>(blockRow(simulation, picture.blocks.at(0)).entries));
        const auto isServed = [](const Customer& each) {
            return each.activity == Customer::Activity::IsServed;
        };
        if (picture.entity == Kind::Facility)
            RC_ASSERT(std::ranges::count_if(now.customers, isServed) <= now.busy);
        if (picture.kind == NodeKind::Queue)
            RC_ASSERT(std::ranges::none_of(now.customers, isServed));
    }
}

} // namespace

class NetworkRunTest : public QObject {
    Q_OBJECT

private slots:
    void generatedModelsBalanceAndKeepTheirFigures() {
        QVERIFY(rc::check([] {
            const QString text = QString::fromStdString(*test::validModels());
            Followed model(text);
            for (const double time : {7.0, 19.0}) {
                model.debugger.go(Goal::through(time));
                RC_ASSERT(model.debugger.simulation().clock() <= time);
                RC_ASSERT(balances(model.state()));
                assertAgreesWithBlocks(model.state(), model.debugger.simulation());
            }
            model.debugger.run();
            RC_ASSERT(balances(model.state()));
            assertAgreesWithBlocks(model.state(), model.debugger.simulation());

            Followed late(text, false);
            late.debugger.run();
            RC_ASSERT(late.debugger.simulation().fingerprint() == model.debugger.simulation().fingerprint());
            RC_ASSERT(writeReport(collectReport(late.debugger.simulation())) ==
                      writeReport(collectReport(model.debugger.simulation())));
            late.follow();
            RC_ASSERT(late.counts().toStdString() == model.counts().toStdString());
        }));
    }

    void customersWaitAndAreServed() {
        Followed model(test::slowServer());
        model.debugger.go(Goal::through(34));
        QCOMPARE(model.state().clock, 30);
        QCOMPARE(model.state().nextEvent, 35);
        QCOMPARE(model.counts(), "queue:LINE>facility:DESK 1, source:1>queue:LINE 3");
        const NodeState line = model.node("queue:LINE");
        QCOMPARE(line.customers.size(), 2U);
        QCOMPARE(line.customers[0].number, 2);
        QCOMPARE(line.meanTime, 10.0 / 3);
        const NodeState desk = model.node("facility:DESK");
        QCOMPARE(desk.customers.at(0).serviceTime, 25);
        QCOMPARE(desk.customers.at(0).serviceLeft, 5);
        QCOMPARE(desk.utilisation.value(), 20.0 / 30);
        QCOMPARE(model.state().bottleneck, 2);
        QCOMPARE(model.state().moves.back().transaction, 3);
    }

    void goingBackRestoresTheCountsOfALateWatcher() {
        Followed model(test::slowServer(), false);
        model.debugger.go(Goal::through(34));
        const Moment then = model.debugger.moment();
        model.debugger.run();
        QVERIFY(!networkStateOf(model.debugger.simulation()));
        model.follow();
        QCOMPARE(model.node("sink:1").entries, 4);
        model.debugger.seek(then);
        QCOMPARE(model.counts(), "queue:LINE>facility:DESK 1, source:1>queue:LINE 3");
    }

    void countsGoOnThroughResetAndBeginAgainAtClear() {
        // The departures are at 35, 60 and 85.
        Followed model(test::slowServer("START 1|RESET|START 2"));
        model.debugger.run();
        QCOMPARE(model.counts(), "facility:DESK>sink:1 3, queue:LINE>facility:DESK 4, source:1>queue:LINE 8");
        QCOMPARE(model.state().measuredTime, 50);
        QCOMPARE(model.node("sink:1").entries, 2);
        model.debugger.send("CLEAR\nSTART 1");
        model.debugger.run();
        QCOMPARE(model.counts(), "facility:DESK>sink:1 1, queue:LINE>facility:DESK 2, source:1>queue:LINE 3");
    }

    void copiesCountAmongThoseWhoMayBeLost() {
        Followed model(
            "GENERATE 10|SPLIT 3,Try|Try GATE NU Desk,Out|SEIZE Desk|ADVANCE 5|RELEASE Desk|TERMINATE|"
            "Out TERMINATE|GENERATE 28|TERMINATE 1|START 1");
        model.debugger.run();
        QCOMPARE(model.state().arrivals, 8);
        QCOMPARE(model.state().lost, 6);
    }

    void anOutageLeavesTheBottleneckUnnamed() {
        Followed model(
            "GENERATE 10|SEIZE Saw|ADVANCE 7|RELEASE Saw|SEIZE Mill|ADVANCE 5|RELEASE Mill|TERMINATE|"
            "GENERATE 100|FUNAVAIL Mill|ADVANCE 60|FAVAIL Mill|TERMINATE|GENERATE 1000|TERMINATE 1|START 1");
        model.debugger.run();
        QCOMPARE(model.state().bottleneck, -1);
    }

    void aBankIsAsBusyAsItsBusiestMember() {
        // Nine in ten go to facility 1, which is overloaded, while the bank's mean is below the door's.
        Followed model(
            "GENERATE 10|ASSIGN 1,(1+(AC1@100=0))|SEIZE P1|ADVANCE 13|RELEASE P1|SEIZE Door|ADVANCE 8|"
            "RELEASE Door|TERMINATE|GENERATE 2000|TERMINATE 1|START 1");
        model.debugger.run();
        QVERIFY(model.state().network->nodes.at(model.state().bottleneck).isBank);
    }

    void theLostAreCounted() {
        // Of the arrivals at 10, 20… 70, those at 10, 40 and 70 find the desk free.
        Followed model("GENERATE 10|GATE NU Desk,Out|SEIZE Desk|ADVANCE 25|RELEASE Desk|Out TERMINATE|"
                       "GENERATE 75|TERMINATE 1|START 1");
        model.debugger.run();
        QCOMPARE(model.state().arrivals, 7);
        QCOMPARE(model.state().lost, 4);
    }

    void aPreemptedCustomerKeepsItsTimeLeft() {
        Followed model("GENERATE ,,1,1|SEIZE A|ADVANCE 10|RELEASE A|TERMINATE 1|"
                       "GENERATE 4,,,2|PREEMPT A|ADVANCE 2|RETURN A|TERMINATE|START 1");
        model.debugger.go(Goal::through(9));
        QCOMPARE(model.node("facility:A").content, 1);
        const Customer waiting = model.node("interrupted:facility:A").customers.at(0);
        QCOMPARE(waiting.activity, Customer::Activity::Interrupted);
        QCOMPARE(waiting.serviceTime, 10);
        QCOMPARE(waiting.serviceLeft, 5);
        model.debugger.go(Goal::through(10));
        QCOMPARE(model.node("facility:A").customers.at(0).serviceTime, 10);
        QCOMPARE(model.node("facility:A").maximum, 1);
    }

    void aBreakdownStopsTheServiceInPlace() {
        for (const char* breakdown : {"PREEMPT A|ADVANCE 2|RETURN A", "FUNAVAIL A|ADVANCE 2|FAVAIL A"}) {
            Followed model(QString("GENERATE 1,,,2|SEIZE A|ADVANCE 10|RELEASE A|TERMINATE 1|"
                                   "GENERATE ,,,1|Up ADVANCE 4|%1|TRANSFER ,Up|START 1")
                               .arg(breakdown));
            model.debugger.go(Goal::through(5));
            QVERIFY(model.node("facility:A").isDown);
            QCOMPARE(model.node("facility:A").customers.at(0).activity, Customer::Activity::Interrupted);
            model.debugger.go(Goal::through(6));
            QVERIFY(!model.node("facility:A").isDown);
        }
    }

    void theRunTeachesBanksAndJumps() {
        Followed model("GENERATE 1,,,3|ASSIGN Till,(7-XN1)|ASSIGN Way,Pay|TRANSFER ,P$Way|Pay SEIZE P$Till|"
                       "ADVANCE 10|RELEASE P$Till|TERMINATE 1|START 1");
        model.debugger.go(Goal::through(5));
        QCOMPARE(model.counts(), "process:1>wait:facility:P$TILL 3, source:1>process:1 3, "
                                 "wait:facility:P$TILL>facility:P$TILL 3");
        const NodeState bank = model.node("facility:P$TILL");
        QCOMPARE(bank.capacity, 3);
        QCOMPARE(bank.members.at(bank.customers.at(0).member).name, "6");
    }

    void movesByOthers_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString three = "GENERATE 1,,,3|SEIZE A|ADVANCE 50|RELEASE A|TERMINATE|Out TERMINATE|";
        const QString arrivals = "source:1>wait:facility:A 3, wait:facility:A>facility:A 1";
        QTest::newRow("DISPLACE")
            << three + "GENERATE 9|DISPLACE 4,Out|TERMINATE 1|GENERATE 10|TERMINATE 1|START 2"
            << arrivals + ", wait:facility:A>sink:OUT 1";
        QTest::newRow("FUNAVAIL")
            << three + "GENERATE 9|FUNAVAIL A,RE,Out,,,,RE,Out|TERMINATE|GENERATE 10|TERMINATE 1|START 1"
            << "facility:A>sink:OUT 1, " + arrivals + ", wait:facility:A>sink:OUT 2";
        QTest::newRow("UNLINK") << "GENERATE 1,,,3|LINK C,FIFO|Out TERMINATE|GENERATE 9|UNLINK "
                                   "C,Out,2|TERMINATE|GENERATE 10|TERMINATE 1|START 1"
                                << "source:1>userchain:C 3, userchain:C>sink:OUT 2";
        QTest::newRow("SPLIT and ASSEMBLE")
            << "GENERATE 5|SPLIT 2|ADVANCE 1|ASSEMBLE 3|TERMINATE 1|START 2"
            << "delay:1>join:1 6, join:1>sink:1 2, source:1>split:1 2, split:1>delay:1 6";
    }

    void movesByOthers() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        Followed model(text);
        QCOMPARE(model.debugger.run(), Stop::Finished);
        QCOMPARE(model.counts(), expected);
        QVERIFY(balances(model.state()));
    }

    void aLongQueueListsOnlyItsHead() {
        Followed model("GENERATE ,,,1000|SEIZE A|ADVANCE 1|RELEASE A|TERMINATE 1|START 1");
        model.debugger.run();
        QCOMPARE(model.node("wait:facility:A").content, 998);
        QCOMPARE(model.node("wait:facility:A").customers.size(), NodeState::kMostCustomers);
    }
};

GPSS_TEST(NetworkRunTest)

} // namespace gpss

#include "network_run_test.moc"
