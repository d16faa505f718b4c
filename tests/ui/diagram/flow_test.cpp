#include "tests/support/suite.h"
#include "tests/ui/diagram/diagram_support.h"

namespace gpss::ui {
namespace {

/// Such as "next:yes 4:no"; a dashed way is in brackets, and a computed one gives its address.
QString waysOut(const FlowBlock& block) {
    QStringList ways;
    const auto captioned = [](const QString& way, const QString& caption) {
        return caption.isEmpty() ? way : way + u':' + caption;
    };
    if (block.goesOn)
        ways << captioned("next", block.nextCaption);
    for (const Branch& branch : block.branches) {
        const QString way =
            captioned(branch.target == 0 ? branch.address : QString::number(branch.target), branch.caption);
        ways << (branch.dashed ? u'(' + way + u')' : way);
    }
    return ways.join(u' ');
}

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void waysOutOfABlock_data() {
        QTest::addColumn<QString>("block");
        QTest::addColumn<QString>("ways");
        const auto row = [](const char* block, const char* ways) { QTest::newRow(block) << block << ways; };
        row("ADVANCE 5", "next");
        row("TERMINATE", "");
        row("TRANSFER ,Four", "4");
        row("TRANSFER ,Three", "next");
        row("TRANSFER ,5", "5");
        row("TRANSFER ,Alias", "5");
        row("TRANSFER ,(Four+1)", "5");
        row("TRANSFER ,Nowhere", "Nowhere");
        row("TRANSFER ,99", "99");
        row("TRANSFER ,P$Back", "P$Back");
        row("TRANSFER .15,,Four", "next:0.85 4:0.15");
        row("TRANSFER 300,Five,Four", "5:0.7 4:0.3");
        row("TRANSFER .25,Four,Three", "next:0.25 4:0.75");
        row("TRANSFER BOTH,,Five", "next:first 5:else");
        row("TRANSFER ALL,Three,Five,2", "next 5");
        row("TRANSFER PICK,Four,Five", "4 5");
        row("TRANSFER FN,Route", "4 5");
        row("TRANSFER ,FN$Route", "4 5");
        row("TRANSFER SBR,Five,Back", "next:on return 5:call");
        row("TRANSFER P,Back,1", "P Back");
        row("TEST G Q1,3", "next");
        row("TEST G Q1,3,Five", "next:yes 5:no");
        row("GATE NU 1,Five", "next:yes 5:no");
        row("GATE M Four", "next");
        row("LOOP 1,Five", "next 5:again");
        row("SPLIT 1,Five", "next 5:copies");
        row("LINK Wait,FIFO", "");
        row("LINK Wait,FIFO,Three", "next:free");
        row("LINK Wait,FIFO,Five", "5:free");
        row("UNLINK Wait,Four,1,,,Five", "next (4:released) 5:none");
        row("PREEMPT 1,PR,Five", "next (5:displaced)");
        row("SELECT NU 1,1,3,,,Five", "next 5:none");
        row("MATCH Five", "next (5)");
        row("TRANSFER Five", "next");
        row("TRANSFER ,(2#2)", "4");
        row("DISPLACE 1,Four,,Five", "next (4:displaced) 5:none");
        row("EXECUTE Four", "next");
    }

    void waysOutOfABlock() {
        QFETCH(QString, block);
        QFETCH(QString, ways);
        const ParsedModel model =
            parsedText("Alias EQU 5\nRoute FUNCTION RN1,D3\n.2,Four/.6,Five/1,Four\n GENERATE 1\n " + block +
                       "\nThree ADVANCE 1\nFour ADVANCE 1\nFive TERMINATE\n");
        QVERIFY(!hasErrors(model.diagnostics));
        QCOMPARE(waysOut(flowchartOf(model).at(1)), ways);
    }

    void nothingLeadsIntoGenerate() {
        const Flowchart flow = flowOfText(" GENERATE 1\n ADVANCE 1\n GENERATE 2\n ADVANCE 2\n");
        QCOMPARE(waysOut(flow[1]), "");
        QCOMPARE(waysOut(flow[3]), "");
    }

    void anAssignmentHasNoComma() {
        QCOMPARE(flowOfText(" INTEGER &I\n GENERATE 1\n BLET &I=&I+1\n TERMINATE\n").at(1).text(),
                 "BLET &I=&I+1");
    }

    void textsAreAsTyped() {
        const Flowchart flow =
            flowOfText("; --- Cars ---\n GENERATE 1\nAgain savevalue Total+,P$Size ; adds up\n TERMINATE\n"
                       "; Two lines of prose\n; are no title.\n GENERATE 2\n TERMINATE\n"
                       "; GENERATE 9\n GENERATE 3\n TERMINATE\n");
        QCOMPARE(flow[0].heading, "Cars");
        QCOMPARE(flow[1].text(), "Again SAVEVALUE Total+,P$Size");
        QCOMPARE(flow[1].comment, "adds up");
        QCOMPARE(flow[3].heading, "");
        QCOMPARE(flow[5].heading, "");
    }
};
GPSS_TEST(FlowTest)

} // namespace gpss::ui

#include "flow_test.moc"
