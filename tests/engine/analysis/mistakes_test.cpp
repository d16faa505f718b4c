#include "engine/analysis/mistakes.h"
#include "engine/analysis/rewrites.h"
#include "engine/source/message_text.h"
#include "tests/engine/analysis/models.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gpss {
namespace {

/// Each finding as `line:code`.
QString findingsOf(const ParsedModel& model) {
    QStringList found;
    for (const Diagnostic& each : findMistakes(model))
        found << QString("%1:%2").arg(each.span.line).arg(each.message.code);
    return found.join(' ');
}

/// The blocks between a GENERATE on line 1 and a TERMINATE that ends the run.
QString segment(const QString& blocks) {
    return "GENERATE 10|" + blocks + "|TERMINATE 1|START 100";
}

void expect(const char* name, const QString& model, const char* findings, const char* words = "") {
    QTest::newRow(name) << model << QString(findings) << QString(words);
}

void addColumns() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("findings");
    QTest::addColumn<QString>("words");
}

void checkRow() {
    QFETCH(QString, model);
    QFETCH(QString, findings);
    QFETCH(QString, words);
    const ParsedModel parsed = test::parseLines(model);
    for (const Diagnostic& each : parsed.diagnostics)
        QVERIFY2(each.severity != Severity::Error, qPrintable(causeOf(each.message)));
    QCOMPARE(findingsOf(parsed), findings);
    if (!findings.isEmpty()) {
        const Message message = findMistakes(parsed).front().message;
        const QString text = causeOf(message) + ' ' + adviceOf(message);
        QVERIFY2(text.contains(words) && !text.contains('%'), qPrintable(text));
    }
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void pairs_data() {
        addColumns();
        expect("never released", segment("SEIZE Desk"), "2:never-given-back", "RELEASE Desk");
        expect("never returned", segment("PREEMPT Desk"), "2:never-given-back", "RETURN Desk");
        expect("not always returned", segment("PREEMPT Desk|TRANSFER .5,,Out|RETURN Desk|Out ADVANCE 1"),
               "2:not-always-given-back", "RETURN Desk");
        expect("never preempted", segment("RETURN Desk"), "2:never-taken", "PREEMPT Desk");
        expect("never seized", segment("RELEASE Desk"), "2:never-taken", "SEIZE Desk");
        expect("no DEPART", segment("QUEUE Line"), "2:never-given-back", "DEPART Line");
        expect("no QUEUE", segment("DEPART Line"), "2:never-taken", "QUEUE Line");
        expect("no LEAVE", "Dock STORAGE 2|" + segment("ENTER Dock"), "3:never-given-back", "LEAVE Dock");
        expect("SEIZE and LEAVE", segment("SEIZE Desk|LEAVE Desk"), "3:wrong-pair", "RELEASE");
        expect("ENTER and RELEASE", "Dock STORAGE 2|" + segment("ENTER Dock|RELEASE Dock"), "4:wrong-pair",
               "LEAVE");
        expect("QUEUE and LEAVE", segment("QUEUE 1|LEAVE 1"), "3:wrong-pair", "DEPART");
        expect("misspelt", segment("SEIZE Desk|RELEASE Dsek"), "2:never-given-back 3:never-taken", "Dsek");
        expect("one branch keeps it", segment("SEIZE Desk|TRANSFER .5,,Out|RELEASE Desk|Out ADVANCE 1"),
               "2:not-always-given-back", "line 6");
        expect("a test skips it",
               segment("ASSIGN 1,RN1|SEIZE Desk|TEST G P1,5,Out|RELEASE Desk|Out ADVANCE 1"),
               "3:not-always-given-back");
        expect("seized twice", segment("Back SEIZE Desk|ADVANCE 1|TRANSFER .5,,Back|RELEASE Desk"),
               "2:not-always-given-back", "SEIZE of line 2");
        expect("balks inside the queue", segment("QUEUE Line|TEST L Q$Line,5,Out|DEPART Line|Out ADVANCE 1"),
               "2:not-always-given-back", "DEPART Line");
        expect("jumps past SEIZE", segment("TRANSFER .5,,In|SEIZE Desk|In RELEASE Desk"),
               "4:not-always-taken");
        expect("one flow lacks DEPART",
               segment("QUEUE Line|DEPART Line") + "|GENERATE 5|QUEUE Line|TERMINATE",
               "7:not-always-given-back");
        expect("one flow lacks QUEUE",
               segment("QUEUE Line|DEPART Line") + "|GENERATE 5|DEPART Line|TERMINATE", "7:not-always-taken");
        expect("beside a computed pair", segment("ASSIGN 1,2|SEIZE P1|SEIZE Desk|RELEASE P1"),
               "4:never-given-back");
        expect("wrong order", segment("DEPART Line|QUEUE Line"),
               "2:not-always-taken 3:not-always-given-back");

        expect("computed", segment("ASSIGN Unit,2|SEIZE 2|RELEASE P$Unit"), "");
        expect("a name passed on", segment("ASSIGN 1,Desk|SEIZE Desk|RELEASE P1"), "");
        expect("name and number", "Desk EQU 4|" + segment("SEIZE Desk|RELEASE 4"), "");
        expect("PREEMPT and RELEASE", segment("PREEMPT Desk|RELEASE Desk"), "");
        expect("producer and consumer",
               "Bin STORAGE 9|GENERATE 20|ENTER Bin|TERMINATE|" + segment("GATE SNE Bin|LEAVE Bin"), "");
        expect("a batch",
               "Bin STORAGE 9|" + segment("ENTER Bin|TEST E S$Bin,9,Out|LEAVE Bin,9|Out ADVANCE 1"), "");
        expect("sorted out by a parameter",
               segment("TRANSFER .5,,Two|SEIZE Left_|ASSIGN 1,1|TRANSFER ,Work|Two SEIZE Right_|ASSIGN "
                       "1,2|Work ADVANCE 1|"
                       "TEST E P1,1,Other|RELEASE Left_|TERMINATE 1|Other RELEASE Right_"),
               "");
    }
    void pairs() { checkRow(); }

    void names_data() {
        addColumns();
        expect("label", segment("TRANSFER .5,,Nowhere"), "2:undefined-label", "Nowhere");
        expect("misspelt label", segment("Rework ADVANCE 1|TRANSFER .2,,Rewokr"), "3:undefined-label",
               "Did you mean Rework?");
        expect("a halfword savevalue", ";@dialect world|" + segment("SAVEVALUE 2,1|ASSIGN 1,XH2"),
               "4:name-without-value", "Write X2");
        expect("a name like an attribute", "PH1 EQU 4|" + segment("ADVANCE PH1"), "");
        expect("a jump by a typed parameter",
               ";@dialect h|GENERATE 10|ASSIGN 1,5,PH|TRANSFER PH,1|TERMINATE|TERMINATE 1|START 1", "");
        expect("label in an SNA", segment("SAVEVALUE 1,N$Gone"), "2:undefined-label");
        expect("block number", segment("TRANSFER .5,,40"), "2:no-such-block");
        expect("storage", segment("ENTER Dock|LEAVE Dock"), "2:undefined-entity", "Dock STORAGE");
        expect("table", segment("TABULATE Stays"), "2:undefined-entity", "TABLE");
        expect("function", "Serve FUNCTION RN1,D1|1,2|" + segment("ADVANCE FN$Serv"), "4:undefined-entity",
               "Serve?");
        expect("after START", segment("ENTER Dock|LEAVE Dock") + "|Dock STORAGE 1", "6:defined-too-late");
        expect("CH2", segment("SEIZE CH2|RELEASE CH2"), "2:name-is-sna 3:name-is-sna", "CH_2");
        expect("P1", segment("SEIZE P1|RELEASE P1"), "2:name-is-sna 3:name-is-sna", "P1");
        expect("ASSIGN P1", segment("ASSIGN P1,5"), "2:name-is-sna");
        expect("counter C1", segment("SAVEVALUE C1+,1"), "2:name-is-sna");
        expect("parameter", segment("ASSIGN Size,1|ADVANCE P$Sise"), "2:lone-name 3:unset-parameter");
        expect("no value", segment("ADVANCE Mean"), "2:name-without-value", "Mean EQU");
        expect("bare function", "Work FUNCTION RN1,D1|1,2|" + segment("ADVANCE Work"), "4:name-without-value",
               "FN$Work");
        expect("Cyrillic twin", segment("SEIZE Desk|RELEASE Dеsk"), "3:cyrillic-letter", "“е”");
        expect("Cyrillic throughout", segment("SAVEVALUE Cоst,1"), "2:cyrillic-letter", "Cost");
        expect("all lookalikes", segment("SEIZE OC|RELEASE ОС"), "3:cyrillic-letter");
        expect("Latin in Cyrillic", segment("SEIZE Линия|RELEASE Линия|SEIZE Кузов|RELEASE Кyзов"),
               "5:latin-letter");
        expect("lone name", segment("SAVEVALUE Total+,1|SAVEVALUE Totl+,1|ADVANCE X$Total"), "3:lone-name",
               "Total?");
        expect("lone queue", segment("QUEUE Line|ADVANCE Q$Lnie|DEPART Line"), "3:lone-name", "Line?");

        expect("P1 is set", segment("ASSIGN 1,2|SEIZE P1|RELEASE P1"), "");
        expect("a log by time", segment("SAVEVALUE C1,Q$Line"), "");
        expect("a series",
               segment("SAVEVALUE Lost1+,1|SAVEVALUE Lost2+,1|SAVEVALUE LostA,1|SAVEVALUE LostB,1"), "");
        expect("Cyrillic names", segment("SEIZE Касса|RELEASE Касса|SAVEVALUE Отказ_N+,1"), "");
        expect("classic storage",
               ";@dialect classic|" + segment("ENTER DOCK|LEAVE DOCK").replace("|", "|  ").prepend("  "), "");
        expect("defined by an experiment",
               segment("ENTER Dock|LEAVE Dock") +
                   "|EXPERIMENT Try() BEGIN DoCommand(\"Dock STORAGE 2\"); END;",
               "");
    }
    void names() { checkRow(); }

    void flow_data() {
        addColumns();
        expect("unreachable", segment("TRANSFER ,Out|ADVANCE 1|ADVANCE 2|Out ADVANCE 3"), "3:unreachable");
        expect("unused label", segment("ADVANCE 1") + "|Spare TERMINATE", "5:unreachable", "SPARE");
        expect("falls into GENERATE", "GENERATE 5|ADVANCE 1|" + segment("ADVANCE 1"), "3:enters-generate",
               "line 2");
        expect("jumps to GENERATE", "Top " + segment("TRANSFER .5,,Top"), "2:enters-generate");
        expect("falls off", segment("ADVANCE 1") + "|GENERATE 5|ADVANCE 2", "6:falls-off");
        expect("no count", "GENERATE 5|TERMINATE 0|START 1", "3:never-ends", "TERMINATE 1");
        expect("count out of reach", "GENERATE 5|TERMINATE|TERMINATE 1|START 1",
               "3:unreachable 4:never-ends");
        expect("too few", "GENERATE 5,,,30|TERMINATE 1|START 100", "3:never-ends", "only 30");
        expect("no GENERATE", "ADVANCE 1|TERMINATE 1|START 1", "3:no-generate");
        expect("timeless loop", segment("ADVANCE 1") + "|GENERATE 5|Spin SAVEVALUE 1+,1|TRANSFER ,Spin",
               "7:endless-loop");
        expect("timeless arrivals", "GENERATE 0|ADVANCE 1|TERMINATE 1|START 5", "1:endless-arrivals");
        expect("spread", segment("ADVANCE 5,8"), "2:spread-above-mean", "negative");
        expect("named spread", "Gap EQU 2|GENERATE Gap,3|TERMINATE 1|START 1", "2:spread-above-mean");

        expect("spread equals mean", segment("ADVANCE 5,5"), "");
        expect("Monte Carlo", "GENERATE 0|TERMINATE 1|START 5", "");
        expect("subroutine", segment("TRANSFER SBR,Work,Back") + "|Work ADVANCE 1|TRANSFER P,Back,1", "");
        expect("jump by function",
               "Way FUNCTION RN1,D2|.5,One/1,Two|GENERATE 1|TRANSFER FN,Way|One TERMINATE 1|Two "
               "TERMINATE|START 1",
               "");
        expect("computed jump", "GENERATE 1|ASSIGN 1,4|TRANSFER ,P1|TERMINATE 1|START 1", "");
        expect("user chain", "GENERATE 1|LINK Shelf,FIFO|Out TERMINATE|" + segment("UNLINK Shelf,Out,1"), "");
        expect("a part to include", "Work ADVANCE 1|TERMINATE", "");
    }
    void flow() { checkRow(); }

    // Each load is the arrival rate times the holding time, over the capacity.
    void loads_data() {
        const auto served = [](const QString& time) {
            return "SEIZE Desk|ADVANCE " + time + "|RELEASE Desk";
        };
        addColumns();
        expect("plain", segment(served("12,2")), "2:overload", "is 1.2:");
        expect("exactly 1", segment(served("10,2")), "2:overload", "is 1:");
        expect("heavy", segment(served("9.7")), "2:heavy-load", "is 0.97,");
        expect("distribution", segment(served("(Exponential(1,5,10))")), "2:overload", "is 1.5:");
        expect("function", "Work FUNCTION RN1,C3|0,0/.5,10/1,50|" + segment(served("FN$Work")), "4:overload",
               "is 1.75:");
        expect("modifier", "Size FUNCTION RN1,D2|.5,1/1,3|" + segment(served("7,FN$Size")), "4:overload",
               "is 1.4:");
        expect("storage", "Dock STORAGE 4|" + segment("ENTER Dock,2|ADVANCE 25|LEAVE Dock,2"), "3:overload",
               "is 1.25:");
        expect("rework", segment("Back " + served("6") + "|TRANSFER .5,,Back"), "2:overload", "is 1.2:");
        expect("two flows", "GENERATE 5|" + served("3") + "|TERMINATE|" + segment(served("7")), "2:overload",
               "is 1.3:");
        expect("only the bottleneck", segment(served("20") + "|SEIZE Next|ADVANCE 12|RELEASE Next"),
               "2:overload", "is 2:");

        const auto sharing = [](const QString& share) {
            return segment("TRANSFER " + share + ",,Out|ADVANCE 1|Out ADVANCE 1");
        };
        expect("a share of 1", sharing("1"), "2:share-in-thousandths", "1 in 1000");
        expect("a share of 1.5", sharing("1.5"), "2:share-in-thousandths");
        expect("a named share of 1", "Part EQU 1|" + sharing("Part"), "3:share-in-thousandths");
        expect("a share of 1.0", sharing("1.0"), "");
        expect("a share in thousandths", sharing("250"), "");

        expect("a capacity of 2.5", "Desks STORAGE 2.5|" + segment("ENTER Desks|ADVANCE 5|LEAVE Desks"),
               "1:fraction-lost", "2.5 is cut to 2");
        expect("the load on what is left of it",
               "Desks STORAGE 2.5|" + segment("ENTER Desks|ADVANCE 22|LEAVE Desks"),
               "1:fraction-lost 3:overload");
        expect("a named fraction", "Staff EQU 5|Desks STORAGE (Staff/2)|" + segment("ADVANCE 1"),
               "2:fraction-lost");
        expect("a fraction of a row", "Cost MATRIX ,2.5,2|" + segment("ADVANCE 1"), "1:fraction-lost");
        expect("a fraction of a class", "Times TABLE M1,0.5,0.5,7.5|" + segment("TABULATE Times"),
               "1:fraction-lost", "7.5");
        expect("a fraction of a count", "GENERATE 10|TERMINATE 1|START 2.5", "3:fraction-lost");
        expect("whole capacities", "Desks STORAGE 2.0|Tills STORAGE (1.1#50)|" + segment("ADVANCE 1"), "");

        expect("0.95", segment(served("9.5")), "");
        expect("half go past", segment("TRANSFER .5,,Out|" + served("18") + "|Out ADVANCE 1"), "");
        expect("loss system", segment("GATE NU Desk,Out|" + served("30") + "|Out ADVANCE 1"), "");
        expect("limited queue",
               segment("TEST L Q$Line,3,Out|QUEUE Line|" + served("30") + "|DEPART Line|Out ADVANCE 1"), "");
        expect("limited arrivals", "GENERATE 1,,,20|" + served("30") + "|TERMINATE 1|START 20", "");
        expect("changing constant", "Work EQU 20|Work EQU 2|" + segment(served("Work")), "");
        expect("circular variables", "Ping VARIABLE V$Pong|Pong VARIABLE V$Ping|" + segment(served("V$Ping")),
               "");
    }
    void loads() { checkRow(); }

    void fixesCureTheirMistakes() {
        for (const char* blocks : {"SEIZE Desk|LEAVE Desk", "SEIZE Desk|RELEASE Dеsk",
                                   "SEIZE Desk|RELEASE Dsek", "Rework ADVANCE 1|TRANSFER .2,,Rewokr"}) {
            const ParsedModel model = test::parseLines(segment(blocks));
            const auto fix = findMistakes(model).back().fix;
            QVERIFY2(fix, blocks);
            QCOMPARE(findingsOf(test::parseLines(withEdits(model.files.front().text, {*fix}))), "");
        }
    }

    void anErrorHasNoEchoes() {
        const ParsedModel model = test::parseLines(segment("SIEZE Desk|ADVANCE 1,2|RELEASE Desk"));
        const auto all = withMistakes(model, model.diagnostics);
        QCOMPARE(all.size(), 2U);
        QCOMPARE(all[0].severity, Severity::Error);
        QCOMPARE(all[1].message.code, "spread-above-mean");
    }

    void theGalleryIsClean() {
        const auto entries = QDir(":/examples").entryInfoList({"*.gps"});
        QVERIFY(entries.size() >= 15);
        for (const QFileInfo& entry : entries) {
            for (const Diagnostic& each : findMistakes(parse(readSource(entry.filePath()))))
                QVERIFY2(each.severity == Severity::Note,
                         qPrintable(entry.fileName() + ": " + causeOf(each.message)));
        }
    }
};
GPSS_TEST(MistakesTest)

} // namespace gpss

#include "mistakes_test.moc"
