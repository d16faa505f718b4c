#include "tests/support/suite.h"
#include "tests/ui/network/network_support.h"
#include "ui/examples/catalogue.h"

#include <QRandomGenerator>

namespace gpss::ui {
namespace {

using test::nodeNamed;
using test::schemeOfText;

/// A stretch of an edge, as a rectangle that is barely wider than a line.
std::vector<QRectF> stretchesOf(const SchemeEdge& edge) {
    std::vector<QRectF> stretches;
    for (qsizetype point = 1; point < edge.points.size(); ++point)
        stretches.push_back(
            QRectF(edge.points[point - 1], edge.points[point]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1));
    return stretches;
}

/// Every symbol and text, and the room for every figure.
std::vector<QRectF> boxesOf(const Scheme& scheme) {
    std::vector<QRectF> boxes;
    for (const SchemeNode& node : scheme.nodes) {
        boxes.push_back(node.symbol.body.translated(node.centre));
        boxes.push_back(node.figures);
        for (const DiagramText& text : node.texts)
            boxes.push_back(text.box);
    }
    for (const SchemeEdge& edge : scheme.edges) {
        boxes.push_back(edge.figure);
        for (const DiagramText& text : edge.texts)
            boxes.push_back(text.box);
    }
    std::erase_if(boxes, [](const QRectF& box) { return box.isEmpty(); });
    for (QRectF& box : boxes)
        box.adjust(0.2, 0.2, -0.2, -0.2);
    return boxes;
}

QStringList faultsOfEdge(const Scheme& scheme, std::size_t index, const std::vector<QRectF>& boxes) {
    const SchemeEdge& edge = scheme.edges[index];
    const NetworkEdge& ends = scheme.network->edges[index];
    const SchemeNode& from = scheme.nodes[ends.from];
    const SchemeNode& to = scheme.nodes[ends.to];
    QStringList faults;
    if (QLineF(edge.points.first(), from.centre + QPointF(from.symbol.body.right(), 0)).length() > 0.01 ||
        QLineF(edge.points.last(), to.centre + QPointF(to.symbol.body.left(), 0)).length() > 0.01)
        faults << "misses its nodes";
    for (const QRectF& stretch : stretchesOf(edge)) {
        if (std::min(stretch.width(), stretch.height()) > 0.21)
            faults << "is slanted";
        if (!QRectF(QPointF(), scheme.size).contains(stretch))
            faults << "leaves the picture";
        if (std::ranges::any_of(boxes, [&](const QRectF& box) { return box.intersects(stretch); }))
            faults << "crosses a symbol or a text";
    }
    for (QString& fault : faults)
        fault.prepend(QString("edge %1 to %2 ").arg(ends.from).arg(ends.to));
    return faults;
}

QStringList faultsOf(const Scheme& scheme) {
    QStringList faults;
    const std::vector<QRectF> boxes = boxesOf(scheme);
    for (std::size_t one = 0; one < boxes.size(); ++one) {
        if (!QRectF(QPointF(), scheme.size).contains(boxes[one]))
            faults << "a symbol or a text leaves the picture";
        for (std::size_t other = 0; other < one; ++other) {
            if (boxes[one].intersects(boxes[other]))
                faults << QString("two things overlap at %1, %2").arg(boxes[one].x()).arg(boxes[one].y());
        }
    }
    for (std::size_t edge = 0; edge < scheme.edges.size(); ++edge)
        faults << faultsOfEdge(scheme, edge, boxes);
    return faults;
}

/// The places where two edges with no end in common cross or run along each other.
int crossingsOf(const Scheme& scheme) {
    int count = 0;
    const std::vector<NetworkEdge>& edges = scheme.network->edges;
    for (std::size_t one = 0; one < edges.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (edges[one].from == edges[other].from || edges[one].to == edges[other].to)
                continue;
            for (const QRectF& first : stretchesOf(scheme.edges[one]))
                count += static_cast<int>(
                    std::ranges::count_if(stretchesOf(scheme.edges[other]),
                                          [&](const QRectF& second) { return first.intersects(second); }));
        }
    }
    return count;
}

QString lineOfStations(int count) {
    QString text = " GENERATE 10\n";
    for (int station = 1; station <= count; ++station)
        text += QString(" QUEUE Line%1\n SEIZE Desk%1\n DEPART Line%1\n ADVANCE 5\n RELEASE Desk%1\n")
                    .arg(station);
    return text + " TERMINATE 1\n";
}

} // namespace

class SchemeTest : public QObject {
    Q_OBJECT

private slots:
    void inTheExamplesNothingOverlapsAndNoEdgeCrossesANode() {
        std::size_t nodes = 0;
        for (const Example& example : examples()) {
            for (const QSizeF room : {QSizeF(400, 340), QSizeF(500, 600), QSizeF(840, 1200)}) {
                const Scheme scheme = schemeOfText(example.text(), room);
                QCOMPARE(scheme.nodes.size(), scheme.network->nodes.size());
                QVERIFY2(faultsOf(scheme).isEmpty(),
                         qPrintable(example.text().left(60) + faultsOf(scheme).join('\n')));
                QVERIFY2(crossingsOf(scheme) == 0, qPrintable(example.text().left(60)));
                nodes += scheme.nodes.size();
            }
        }
        QVERIFY(nodes > 200);
    }

    void norInRandomNetworks() {
        QRandomGenerator random(17);
        for (int round = 0; round < 150; ++round) {
            auto network = std::make_shared<Network>();
            const int count = random.bounded(1, 14);
            for (int node = 0; node < count; ++node)
                network->nodes.push_back({.kind = static_cast<NodeKind>(random.bounded(8)),
                                          .name = QString(random.bounded(30), u'W'),
                                          .law = QString(random.bounded(40), u'5'),
                                          .capacity = random.bounded(30)});
            for (int edge = random.bounded(2 * count); edge > 0; --edge)
                network->edges.push_back({.from = random.bounded(count),
                                          .to = random.bounded(count),
                                          .type = static_cast<NetworkEdge::Type>(random.bounded(3)),
                                          .label = QString(random.bounded(3) * 12, u'x')});
            const Scheme scheme =
                schemeOf(network, capacitiesOf(*network), QSizeF(random.bounded(200, 1200), 900));
            QVERIFY2(faultsOf(scheme).isEmpty(),
                     qPrintable(QString::number(round) + faultsOf(scheme).join('\n')));
        }
    }

    void theMainLineIsStraightAndLossesBranchOffBelow() {
        const Scheme scheme = schemeOfText(test::smallShop());
        const auto centreOf = [&](const char* name) {
            return scheme.nodes.at(nodeNamed(*scheme.network, name)).centre;
        };
        QPointF before = centreOf("Door");
        for (const char* name : {"Line", "Desk", "Done"}) {
            QVERIFY(centreOf(name).x() > before.x());
            QCOMPARE(centreOf(name).y(), before.y());
            before = centreOf(name);
        }
        QVERIFY(centreOf("Away").y() > before.y());
    }

    void aLongLineWrapsAndKeepsEachQueueWithItsServer() {
        const QSizeF pane(500, 600);
        const Scheme scheme = schemeOfText(lineOfStations(6), pane);
        QVERIFY(std::min(pane.width() / scheme.size.width(), pane.height() / scheme.size.height()) > 0.8);
        for (int station = 1; station <= 6; ++station) {
            const auto heightOf = [&](const QString& name) {
                return scheme.nodes.at(nodeNamed(*scheme.network, name.arg(station))).centre.y();
            };
            QCOMPARE(heightOf("Line%1"), heightOf("Desk%1"));
        }
        QCOMPARE(faultsOf(scheme), QStringList());
        QCOMPARE(crossingsOf(scheme), 0);
    }

    void aSmallEditMovesNothingBeforeIt() {
        const Scheme before = schemeOfText(test::smallShop());
        for (const auto& [old, changed] :
             {std::pair("ADVANCE 25", "ADVANCE 30,5"),
              {"Done TERMINATE", " SEIZE Till\n ADVANCE 2\n RELEASE Till\nDone TERMINATE"},
              {" START", " GENERATE 7\n ADVANCE 1\n TERMINATE\n START"}}) {
            const Scheme after = schemeOfText(test::smallShop().replace(old, changed));
            for (const char* name : {"Door", "Line", "Desk", "Away"})
                QCOMPARE(after.nodes.at(nodeNamed(*after.network, name)).centre,
                         before.nodes.at(nodeNamed(*before.network, name)).centre);
        }
    }

    void aStorageHasAPlaceForEachUnit() {
        const Scheme scheme = schemeOfText(
            "Tills STORAGE 3\n GENERATE 5\n ENTER Tills\n ADVANCE 9\n LEAVE Tills\n TERMINATE\n");
        QCOMPARE(scheme.nodes.at(nodeNamed(*scheme.network, "Tills")).symbol.seats.size(), 3U);
    }

    void aNetworkPastTheLimitIsNotLaidOut() {
        auto network = std::make_shared<Network>();
        network->nodes.resize(kMostDrawnNodes + 1);
        QVERIFY(schemeOf(network, capacitiesOf(*network), {500, 600}).nodes.empty());
    }
};

GPSS_TEST(SchemeTest)

} // namespace gpss::ui

#include "scheme_test.moc"
