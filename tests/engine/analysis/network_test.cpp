#include "engine/analysis/model_analysis.h"
#include "engine/analysis/network.h"
#include "engine/language/parser.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gpss {
namespace {

/// `|` parts the lines of the model.
Network networkIn(QString text) {
    const ParsedModel model = parse({"model.gps", text.replace('|', '\n') + '\n'});
    return networkOf(ModelAnalysis(model));
}

const NetworkNode& nodeIn(const Network& network, const QString& id) {
    const auto found = std::ranges::find(network.nodes, id, &NetworkNode::id);
    if (found == network.nodes.end())
        qFatal("There is no node %s.", qPrintable(id));
    return *found;
}

/// Each edge as "from>to", or as "from>to(label)", in alphabetical order.
QStringList edgesIn(const Network& network) {
    QStringList edges;
    for (const NetworkEdge& edge : network.edges) {
        edges << network.nodes[edge.from].id + '>' + network.nodes[edge.to].id +
                     (edge.label.isEmpty() ? QString() : '(' + edge.label + ')');
    }
    edges.sort();
    return edges;
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void edges_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& model, const QString& expected) {
            QTest::newRow(name) << model << expected;
        };
        row("one server, with a timer",
            "GENERATE 5|QUEUE L|SEIZE A|DEPART L|ADVANCE 4|RELEASE A|TERMINATE|GENERATE 480|TERMINATE 1",
            "source:1>queue:L; queue:L>facility:A; facility:A>sink:1");
        row("unmeasured waiting, inside a queue that only measures",
            "GENERATE 5|QUEUE Total|SEIZE A|ADVANCE 4|RELEASE A|ADVANCE 2|DEPART Total|TERMINATE",
            "source:1>wait:facility:A; wait:facility:A>facility:A; facility:A>delay:2; delay:2>sink:1");
        row("two queues round one wait",
            "GENERATE 5|QUEUE Both|QUEUE Own|SEIZE A|DEPART Own|DEPART Both|ADVANCE 4|RELEASE A|TERMINATE",
            "source:1>queue:OWN; queue:OWN>facility:A; facility:A>sink:1");
        row("balking by TEST",
            "GENERATE 5|TEST L Q$L,3,Lost|QUEUE L|SEIZE A|DEPART L|ADVANCE 4|RELEASE A|TERMINATE|Lost "
            "TERMINATE",
            "source:1>queue:L(Q$L < 3); source:1>sink:LOST(full); queue:L>facility:A; facility:A>sink:1");
        row("balking by GATE has no queue",
            "GENERATE 5|GATE NU A,Out|SEIZE A|ADVANCE 4|RELEASE A|Out TERMINATE",
            "source:1>facility:A(A free); source:1>sink:OUT(full); facility:A>sink:OUT");
        row("shares multiply, and a test that only counts is no branch",
            "GENERATE 5|Again ADVANCE 4|TEST G M1,9,On|SAVEVALUE Late+,1|On TRANSFER .2,,Bad|Good TERMINATE|"
            "Bad TRANSFER .25,Again|Scrap TERMINATE",
            "source:1>delay:AGAIN; delay:AGAIN>sink:GOOD(0.8); delay:AGAIN>delay:AGAIN(0.15); "
            "delay:AGAIN>sink:SCRAP(0.05)");
        row("a random function gives shares",
            "Way FUNCTION RN1,D2|.3,Left/1,Right|GENERATE 5,1|TRANSFER FN,Way|Left TERMINATE|Right TERMINATE",
            "source:1>sink:LEFT(0.3); source:1>sink:RIGHT(0.7)");
        row("the first free of three has no share",
            "GENERATE 5|QUEUE L|TRANSFER ALL,One,Three,2|One SEIZE A|TRANSFER ,Go|SEIZE B|TRANSFER ,Go|"
            "Three SEIZE C|Go DEPART L|ADVANCE 1|RELEASE P1|TERMINATE",
            "source:1>queue:L; queue:L>facility:A(first free); queue:L>facility:B(first free); "
            "queue:L>facility:C(first free); facility:A>sink:1; facility:B>sink:1; facility:C>sink:1");
        row("a closed system",
            "Work STORAGE 4|GENERATE ,,,4|Up ENTER Work|ADVANCE 9|LEAVE Work|SEIZE A|ADVANCE 1|RELEASE "
            "A|TRANSFER ,Up",
            "source:1>storage:WORK; storage:WORK>wait:facility:A; wait:facility:A>facility:A; "
            "facility:A>storage:WORK");
        row("a lone machine in a closed system is no breakdown",
            "GENERATE ,,,1|One ADVANCE 9|SEIZE A|ADVANCE 1|RELEASE A|TRANSFER ,One|"
            "GENERATE ,,,3|Few ADVANCE 9|SEIZE A|ADVANCE 1|RELEASE A|TRANSFER ,Few",
            "source:1>delay:ONE; source:2>delay:FEW; delay:ONE>wait:facility:A; delay:FEW>wait:facility:A; "
            "wait:facility:A>facility:A; facility:A>delay:ONE; facility:A>delay:FEW");
        row("two banks under one parameter",
            "GENERATE 5|SELECT NU 1,1,3,,,Lost|SEIZE P1|ADVANCE 9|RELEASE P1|ASSIGN 1+,3|SEIZE P1|ADVANCE 1|"
            "RELEASE P1|TERMINATE|Lost TERMINATE",
            "source:1>facility:P1; source:1>sink:LOST(full); facility:P1>wait:facility:P1/2; "
            "wait:facility:P1/2>facility:P1/2; facility:P1/2>sink:1");
        row("a nested hold returns to the outer server only to spend time",
            "GENERATE 5|SEIZE A|SEIZE B|ADVANCE 1|RELEASE B|ADVANCE 1|SEIZE C|ADVANCE 1|RELEASE C|RELEASE "
            "A|TERMINATE",
            "source:1>wait:facility:A; wait:facility:A>facility:A; facility:A>facility:B; "
            "facility:B>facility:A; "
            "facility:A>facility:C; facility:C>sink:1");
        row("a server that is seized twice is one node",
            "GENERATE 5|SEIZE A|ADVANCE 1|RELEASE A|Walk ADVANCE 1|SEIZE A|ADVANCE 2|RELEASE A|TERMINATE",
            "source:1>wait:facility:A; wait:facility:A>facility:A; facility:A>delay:WALK; "
            "delay:WALK>wait:facility:A; facility:A>sink:1");
        row("units that are given back in parts",
            "Pool STORAGE 9|GENERATE 5|ENTER Pool,2|ADVANCE 1|LEAVE Pool|ADVANCE 1|LEAVE Pool|TERMINATE",
            "source:1>wait:storage:POOL; wait:storage:POOL>storage:POOL; storage:POOL>sink:1");
        row("a user chain",
            "GENERATE 5|LINK C,FIFO,Go|Go SEIZE A|ADVANCE 4|RELEASE A|UNLINK C,Go,1|TERMINATE",
            "source:1>userchain:C; userchain:C>facility:A; facility:A>sink:1");
        row("split and join",
            "GENERATE 5|SPLIT 1,Part|Own ADVANCE 1|Whole ASSEMBLE 2|TERMINATE|Part ADVANCE 2|TRANSFER ,Whole",
            "source:1>split:1; split:1>delay:OWN; split:1>delay:PART(copies); delay:OWN>join:WHOLE; "
            "delay:PART>join:WHOLE; join:WHOLE>sink:1");
        row("a subroutine returns to its caller",
            "GENERATE 5|TRANSFER SBR,Walk,1|One TERMINATE|GENERATE 7|Far ADVANCE 1|TRANSFER SBR,Count,1|Two "
            "TERMINATE|"
            "Walk ADVANCE 3|Count SAVEVALUE N+,1|TRANSFER P,1,1",
            "source:1>delay:WALK; delay:WALK>sink:ONE; source:2>delay:FAR; delay:FAR>sink:TWO");
        row("a computed jump is a process", "GENERATE 5|ASSIGN 1,Far|TRANSFER ,P1|Far ADVANCE 1|TERMINATE",
            "source:1>process:1");
        row("the preempted wait apart", "GENERATE 5|PREEMPT A,PR|ADVANCE 4|RETURN A|TERMINATE",
            "source:1>wait:facility:A; wait:facility:A>facility:A; facility:A>sink:1; "
            "facility:A>interrupted:facility:A(interrupted); interrupted:facility:A>facility:A(resumes)");
        row("the preempted are thrown out",
            "GENERATE 5|PREEMPT A,PR,Out,,RE|ADVANCE 4|RETURN A|TERMINATE|Out TERMINATE",
            "source:1>wait:facility:A; wait:facility:A>facility:A; facility:A>sink:1; "
            "facility:A>sink:OUT(interrupted)");
    }

    void edges() {
        QFETCH(QString, model);
        QFETCH(QString, expected);
        QStringList wanted = expected.split("; ");
        wanted.sort();
        QCOMPARE(edgesIn(networkIn(model)).join("; "), wanted.join("; "));
    }

    void nodesHaveTheirLawsCapacitiesAndBlocks() {
        const Network network =
            networkIn("Tills STORAGE 3|GENERATE (Exponential(1,0,2.5))|TEST LE Q$Hall,4,Lost|"
                      "QUEUE Hall|ENTER Tills|DEPART Hall|ADVANCE 6,3|LEAVE Tills|Lost TERMINATE");
        QCOMPARE(nodeIn(network, "source:1").law, "Exp(2.5)");
        QCOMPARE(nodeIn(network, "queue:HALL").capacity, 5);
        QCOMPARE(nodeIn(network, "queue:HALL").blocks, (std::vector{3, 5}));
        const NetworkNode& tills = nodeIn(network, "storage:TILLS");
        QCOMPARE(tills.name, "Tills");
        QCOMPARE(tills.law, "6 ± 3");
        QCOMPARE(tills.capacity, 3);
        QCOMPARE(tills.blocks, (std::vector{4, 6, 7}));
        QCOMPARE(tills.spans.front().line, 5);
        QVERIFY(!tills.load); // It depends on how many are lost.
    }

    void theLoadIncludesRework() {
        const Network network =
            networkIn("GENERATE 10|Again SEIZE A|ADVANCE 4,1|RELEASE A|TRANSFER .2,,Again|TERMINATE");
        QVERIFY(qAbs(nodeIn(network, "facility:A").load.value() - 0.5) < 1e-6);
    }

    void unitsThatCannotFillAStorageGiveNoLoad() {
        const QString model = "Mem STORAGE %1|GENERATE 10|ENTER Mem,3|ADVANCE 14|LEAVE Mem,3|TERMINATE";
        QCOMPARE(nodeIn(networkIn(model.arg(6)), "storage:MEM").load.value(), 0.7);
        QVERIFY(!nodeIn(networkIn(model.arg(5)), "storage:MEM").load);
    }

    void aBreakdownIsAMark() {
        for (const char* breakdown : {"GENERATE ,,,1|Up ADVANCE 90|PREEMPT A|ADVANCE 7|RETURN A|TRANSFER ,Up",
                                      "GENERATE 90|FUNAVAIL A|ADVANCE 7|FAVAIL A|TERMINATE"}) {
            const Network network =
                networkIn(QString("GENERATE 5|SEIZE A|ADVANCE 4|RELEASE A|TERMINATE|") + breakdown);
            QCOMPARE(network.nodes.size(), 4U);
            const NetworkNode& server = nodeIn(network, "facility:A");
            QCOMPARE(server.law, "4");
            QCOMPARE(server.breakdowns.size(), 1U);
            // The lone transaction's 90 begin only after the repair.
            QCOMPARE(server.breakdowns[0].between, QString(breakdown).contains("Up") ? "90 + 7" : "90");
            QVERIFY(!server.load);
            QCOMPARE(server.breakdowns[0].repair, "7");
        }
    }

    void aStorageThatOnlyLimitsWaitingIsAWaitingRoom() {
        const Network network = networkIn("Room STORAGE 3|GENERATE 5|GATE SNF Room,Out|ENTER Room|SEIZE A|"
                                          "LEAVE Room|ADVANCE 4|RELEASE A|Out TERMINATE");
        QVERIFY(nodeIn(network, "storage:ROOM").isWaitingRoom);
    }

    void aTextThatIsBeingTypedStillHasANetwork() {
        const QString whole =
            "GENERATE 5|TEST L Q$L,3,Out|QUEUE L|TRANSFER SBR,Sub,1|LINK C,FIFO,Go|Go PREEMPT P1,PR,Out|"
            "SPLIT 1,Out|ADVANCE 4,FN$F|UNLINK C,Go|Sub TRANSFER P,1,1|Out TERMINATE";
        for (qsizetype length = 1; length <= whole.size(); ++length) {
            const Network network = networkIn(whole.left(length));
            QVERIFY(length < 10 || !network.nodes.empty());
            for (const NetworkEdge& edge : network.edges)
                QVERIFY(std::min(edge.from, edge.to) >= 0 &&
                        std::max(edge.from, edge.to) < std::ssize(network.nodes));
        }
    }
};

GPSS_TEST(NetworkTest)

} // namespace gpss

#include "network_test.moc"
