#include "tests/support/suite.h"
#include "tests/ui/diagram/diagram_support.h"
#include "ui/diagram/layout.h"
#include "ui/diagram/live_layer.h"
#include "ui/examples/catalogue.h"

#include <QRandomGenerator>

#include <set>

namespace gpss::ui {
namespace {

QString tangledModel(quint32 seed) {
    QRandomGenerator random(seed);
    const int count = random.bounded(4, 36);
    const QStringList blocks{
        "GENERATE 10,5",       "TERMINATE 1",
        "TERMINATE",           "ADVANCE (Exponential(1,0,X$AVeryLongNameOfAMean#2+P$Extra))",
        "SEIZE Machine",       "ENTER AStorageWithALongName,2",
        "TRANSFER ,@",         "TRANSFER ,@",
        "TRANSFER .3,@,@",     "TRANSFER BOTH,@,@",
        "TRANSFER PICK,@,@",   "TRANSFER SBR,@,1",
        "TRANSFER P,1,1",      "TEST LE Q$Line,3,@",
        "GATE NU Machine,@",   "LOOP 1,@",
        "SPLIT 1,@",           "MATCH @",
        "LINK Wait,FIFO,@",    "UNLINK Wait,@,1,,,@",
        "PREEMPT Machine,PR,@"};
    QString text;
    for (int number = 1; number <= count; ++number) {
        QString block = blocks[random.bounded(blocks.size())];
        while (block.contains(u'@'))
            block.replace(block.indexOf(u'@'), 1,
                          QStringLiteral("Long_label_of_block_%1").arg(random.bounded(1, count + 2)));
        text += QStringLiteral("; A title of the segment\nLong_label_of_block_%1 %2 ; %3\n")
                    .arg(number)
                    .arg(block, QString("слово word ").repeated(random.bounded(2) * random.bounded(12)));
    }
    return text;
}

/// Whether an arrow stands for each way of the flow, and each block is on just one sheet.
bool showsEverything(const Flowchart& flow, const std::vector<Sheet>& sheets) {
    std::multiset<int> blocks;
    std::set<std::pair<int, int>> ways;
    for (const Sheet& sheet : sheets) {
        for (const Node& node : sheet.nodes)
            blocks.insert(node.block);
        for (const Arrow& arrow : sheet.arrows)
            ways.emplace(arrow.from, arrow.to);
    }
    return std::ranges::all_of(flow, [&](const FlowBlock& block) {
        return blocks.count(block.number) == 1 &&
               (!block.goesOn || ways.contains({block.number, block.number + 1})) &&
               std::ranges::all_of(block.branches, [&](const Branch& branch) {
                   return ways.contains({block.number, branch.target});
               });
    });
}

bool hasBothEndsOfEachWay(const std::vector<Sheet>& sheets) {
    std::set<std::pair<int, int>> leaving;
    std::set<std::pair<int, int>> arriving;
    for (const Sheet& sheet : sheets) {
        for (const Arrow& arrow : sheet.arrows) {
            if (arrow.to != 0 && sheet.nodeOf(arrow.to) == nullptr)
                leaving.emplace(arrow.from, arrow.to);
            if (sheet.nodeOf(arrow.from) == nullptr)
                arriving.emplace(arrow.from, arrow.to);
        }
    }
    return leaving == arriving;
}

/// The texts that a run would cover, with a token on each block and transactions in every state.
QStringList textsUnderBadges(const Flowchart& flow) {
    const Sheet sheet = layOut(flow, {true, true});
    const LiveLayer live(
        {.blocks = std::vector(flow.size(), BlockCounts{.current = 9, .waiting = 3, .interrupted = 3})});
    std::vector<QRectF> badges;
    for (const Node& node : sheet.nodes) {
        badges.push_back(tokenBox(restingPlace(node), 12));
        for (const Badge& badge : live.badgesOf(node))
            badges.push_back(badge.box.translated(node.centre));
    }
    QStringList faults;
    for (const Node& node : sheet.nodes) {
        for (const auto* texts : {&node.symbol.texts, &node.notes}) {
            for (const DiagramText& text : *texts) {
                const auto covers = [&](const QRectF& badge) {
                    return badge.intersects(text.box.translated(node.centre));
                };
                if (std::ranges::any_of(badges, covers))
                    faults << QString("a badge covers '%1' of block %2").arg(text.text).arg(node.block);
            }
        }
    }
    return faults;
}

QString faultsOfEveryLayout(const Flowchart& flow) {
    QStringList faults = textsUnderBadges(flow);
    for (const std::vector<Sheet>& sheets :
         {std::vector{layOut(flow, {true, true})}, std::vector{layOut(flow, {false, false})},
          layOutPages(flow, {800, 700})}) {
        for (const Sheet& sheet : sheets)
            faults += faultsOf(sheet);
        if (!showsEverything(flow, sheets))
            faults << "a block or a way is missing";
        if (!hasBothEndsOfEachWay(sheets))
            faults << "a way that leaves a sheet does not arrive on another";
    }
    return faults.mid(0, 3).join("; ");
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckFindsFaults() {
        const Sheet good = layOut(flowOfText(" GENERATE 1 ; comes\n ADVANCE 1 ; stays\n TERMINATE\n"));
        QCOMPARE(faultsOf(good), QStringList());
        Sheet crossed = good;
        crossed.arrows[0].points.last() = good.nodes[2].centre;
        QVERIFY(faultsOf(crossed).contains("the arrow from 1 to 2 crosses block 2"));
        Sheet overlapped = good;
        overlapped.nodes[0].notes.back().box =
            good.nodes[1].notes.back().box.translated(good.nodes[1].centre - good.nodes[0].centre);
        QCOMPARE(faultsOf(overlapped), QStringList{"'comes' of block 1 overlaps 'stays' of block 2"});
    }

    void examplesAreClean() {
        for (const Example& example : examples()) {
            const Flowchart flow = flowOfText(example.text());
            QVERIFY(!flow.empty());
            QCOMPARE(example.fileName + faultsOfEveryLayout(flow), example.fileName);
        }
    }

    void tangledModelsAreClean() {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            const QString faults = faultsOfEveryLayout(flowOfText(tangledModel(seed)));
            QVERIFY2(faults.isEmpty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(faults)));
        }
    }

    void aFanOfBranchesIsClean() {
        QString text = " GENERATE 1\nFirst ADVANCE 1\n TRANSFER PICK,First,Last\n";
        text += QString(" TERMINATE\n").repeated(8) + "Last TERMINATE\n";
        QCOMPARE(faultsOfEveryLayout(flowOfText(text)), "");
    }

    void everySymbolHoldsItsTexts() {
        for (const VerbInfo& verb : verbs()) {
            for (const qsizetype length : {0, 1, 6, 11, 40, 300}) {
                FlowBlock block{1, verb.verb};
                block.goesOn = false;
                block.operands = QStringList(length == 0 ? 0 : 2, QString(length, u'k'));
                if (verb.isBlock())
                    QCOMPARE(faultsOf(layOut({block})), QStringList());
            }
        }
    }

    void segmentsStandSideBySide() {
        const Sheet sheet = layOut(flowOfText(
            " GENERATE 1\n TEST L Q1,3,Away\n TERMINATE\n GENERATE 9\n TERMINATE 1\nAway TERMINATE\n"));
        QCOMPARE(sheet.nodeOf(1)->centre.y(), sheet.nodeOf(4)->centre.y());
        QCOMPARE(sheet.nodeOf(3)->centre.x(), sheet.nodeOf(1)->centre.x());
        // The branch's segment is next to the branch, though it is the last in the text.
        QCOMPARE(sheet.nodeOf(6)->centre.y(), sheet.nodeOf(3)->centre.y());
        QVERIFY(sheet.nodeOf(1)->centre.x() < sheet.nodeOf(6)->centre.x());
        QVERIFY(sheet.nodeOf(6)->centre.x() < sheet.nodeOf(4)->centre.x());
    }

    void aLongSegmentGoesOnOverPages() {
        const std::vector<Sheet> sheets = layOutPages(
            flowOfText(" GENERATE 1\n" + QString(" ADVANCE 1\n").repeated(18) + " TERMINATE\n"), {200, 800});
        QCOMPARE(sheets.size(), 2U);
        QVERIFY(sheets[0].size.height() <= 800);
        QCOMPARE(sheets[0].nodeOf(10)->notes.back().text, "11, p. 2");
        QCOMPARE(sheets[1].nodeOf(11)->notes.back().text, "11, from p. 1");
    }

    void aBranchToAnotherSheetHasAConnectorAtBothEnds() {
        const QString text = " GENERATE 1\nAgain ADVANCE 1\n" + QString(" ADVANCE 1\n").repeated(14) +
                             " TRANSFER .5,,Again\n TERMINATE\n";
        const std::vector<Sheet> sheets = layOutPages(flowOfText(text), {200, 800}, {.namesSheets = true});
        const auto connectorOf = [](const Node* node, const QString& wanted) {
            return node->connectors.size() == 1 &&
                   std::ranges::count(node->notes, wanted, &DiagramText::text) == 1;
        };
        QCOMPARE(sheets.size(), 2U);
        QVERIFY(connectorOf(sheets[1].nodeOf(17), "Again, sheet 1"));
        QVERIFY(connectorOf(sheets[0].nodeOf(2), "Again, from sheet 2"));
    }
};
GPSS_TEST(LayoutTest)

} // namespace gpss::ui

#include "layout_test.moc"
