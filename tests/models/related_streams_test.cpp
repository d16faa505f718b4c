// Streams whose seeds are in a small ratio. The reference for a reseeded run is always a run with GPSS
// World's own seeds and the RMULT that the note quotes.

#include "engine/analysis/rewrites.h"
#include "engine/source/message_text.h"
#include "tests/models/model_run.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gpss::test {
namespace {

constexpr auto kOwnSeeds = ";@generator world\n";

QString twoSources(const QString& head, const QString& arrivals, const QString& service) {
    return head + "\n GENERATE " + arrivals + "\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE " +
           service + "\n RELEASE Desk\n TERMINATE 1\n START 60\n";
}

QString usualIdiom(const QString& head = {}) {
    return twoSources(head, "(Exponential(1,0,10))", "(Exponential(2,0,9))");
}

std::vector<Diagnostic> streamRemarks(const ModelRun& run) {
    std::vector<Diagnostic> remarks = run.diagnostics;
    remarks.insert(remarks.end(), run.warnings.begin(), run.warnings.end());
    std::erase_if(remarks, [](const Diagnostic& each) { return each.message.code != kRelatedStreamsCode; });
    return remarks;
}

QString quotedRmult(const Diagnostic& remark) {
    return QRegularExpression("RMULT [0-9,]+").match(adviceOf(remark.message)).captured();
}

} // namespace

class RelatedStreamsTest : public QObject {
    Q_OBJECT

private slots:
    void streamsOfGpssHThatRmultOverlapsGetAWarning() {
        const auto warningsWith = [](const QString& rmult) {
            const ModelRun run(
                {"",
                 ";@dialect h\n" + rmult +
                     "\n GENERATE RVEXPO(1,10)\n ADVANCE RVEXPO(2,1)\n TERMINATE 1\n START 200,NP\n END"});
            return run.warnings.empty() ? run.failureText() : textOf(run.warnings.front());
        };
        QVERIFY(warningsWith(" RMULT 111,222").contains("these are 111 apart"));
        QVERIFY(warningsWith(" RMULT ,99950").contains("Streams 2 and 1"));
        QCOMPARE(warningsWith(" RMULT 111,2222"), "");
        QCOMPARE(warningsWith(""), "");
    }

    void aBusyServerWaitsAsTheoryHasIt_data() {
        QTest::addColumn<int>("arrivals");
        QTest::addColumn<int>("service");
        for (const auto& [arrivals, service] : {std::pair{1, 2}, {2, 1}, {1, 3}, {2, 4}})
            QTest::addRow("%d, %d", arrivals, service) << arrivals << service;
    }

    // M/M/1 at a load of 0.95 has a mean wait of 18.05, with a standard error of 0.74 over a million
    // customers. GPSS World's own seeds give 13.2 for a ratio of 2, and 15.2 for a ratio of 3.
    void aBusyServerWaitsAsTheoryHasIt() {
        QFETCH(int, arrivals);
        QFETCH(int, service);
        SourceFile model = readSource(sourcePath("tests/models/cases/faults/related-streams.gps"));
        model.text.replace("(1,0,1)", QString("(%1,0,1)").arg(arrivals))
            .replace("(2,0,0.95)", QString("(%1,0,0.95)").arg(service))
            .replace("4000000", "1000000,NP");
        const ModelRun run(model);
        QCOMPARE(run.failureText(), "");
        QVERIFY2(qAbs(run.numberOf("QT$Line") - 18.05) < 1.5, qPrintable(run.valueOf("QT$Line")));
    }

    void theQuotedRmultGivesTheSameFigures_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reseeded");
        QTest::addColumn<bool>("isInText");
        const QString first = "(Exponential(1,0,10))";
        const QString function = "Work FUNCTION RN2,C2\n0,0/1,18";
        const auto row = [](const char* name, const QString& text, const char* reseeded,
                            bool isInText = true) { QTest::newRow(name) << text << reseeded << isInText; };
        row("the usual idiom", usualIdiom(), "RN2");
        row("the higher draws first", twoSources("", "(Exponential(2,0,10))", "9,8"), "RN2");
        row("EQU", twoSources("S1_ EQU 2\nS2_ EQU S1_+1", "(Uniform(S1_,0,20))", "(Normal(S2_,9,1))"), "RN3");
        row("INITIAL", twoSources(" INITIAL X$Own,19", first, "(Exponential(X$Own,0,9))"), "RN19");
        row("RNj", twoSources("", "10,9", "(RN3/60)"), "RN3");
        row("a function", twoSources(function, "10,9", "FN$Work"), "RN2");
        row("TRANSFER", twoSources(function, "10\n TRANSFER .3,,Out", "FN$Work") + "Out TERMINATE", "RN2");
        row("a variable", twoSources(function + "\nTime VARIABLE FN$Work+1", first, "V$Time"), "RN2");
        row("PLUS", twoSources("PROCEDURE Work() RETURN Gamma(4,0,3,3);", first, "(Work())"), "RN4");
        row("three streams", twoSources("", first, "(Exponential(2,0,4)+Exponential(3,0,4))"), "RN2, RN3");
        row("classic", twoSources(";@dialect classic\n" + function, "10,9", "FN$Work"), "RN2");
        row("classic, RMULT for the lower",
            twoSources(";@dialect classic\n RMULT 6\n" + function, "10,9", "FN$Work"), "RN2");
        row("pc", twoSources(";@dialect pc\n" + function, "10,9", "FN$Work"), "RN2");
        row("a parameter", twoSources("", first + "\n ASSIGN 1,2", "(Exponential(P1,0,9))"), "RN2", false);
        row("a computed function", twoSources(function, first + "\n ASSIGN 1,Work", "FN*1"), "RN2", false);
        row("an argument named as an EQU",
            twoSources("Own EQU 1\nPROCEDURE Work(Own) RETURN Uniform(Own,0,18);", first, "(Work(2))"), "RN2",
            false);
        row("the lower is found late",
            twoSources("", "(Exponential(2,0,10))\n ASSIGN 1,1", "(Exponential(P1,0,9))"), "RN1", false);
    }

    void theQuotedRmultGivesTheSameFigures() {
        QFETCH(QString, text);
        QFETCH(QString, reseeded);
        QFETCH(bool, isInText);
        const ModelRun run({"", text});
        QCOMPARE(run.failureText(), "");
        const std::vector<Diagnostic> remarks = streamRemarks(run);
        QCOMPARE(remarks.size(), 1U);
        const Diagnostic& note = remarks.front();
        QCOMPARE(note.severity, Severity::Note);
        QVERIFY2(causeOf(note.message).endsWith("given to " + reseeded), qPrintable(textOf(note)));
        QCOMPARE(run.warnings.empty(), isInText);

        const ModelRun asWorld({"", kOwnSeeds + text});
        QVERIFY(streamRemarks(asWorld).empty());
        QVERIFY(run.report() != asWorld.report());
        if (isInText)
            QCOMPARE(ModelRun({"", withEdits(text, {note.fix.value()})}).report(), asWorld.report());

        // RMULT does not reach past stream 7, but a stream's number is its seed.
        const QString rmult = quotedRmult(note);
        const QString seed = QRegularExpression("19 → ([0-9]+)").match(textOf(note)).captured(1);
        const ModelRun repeated(
            {"", kOwnSeeds + (' ' + rmult + '\n' + text).replace("Own,19", "Own," + seed)});
        QCOMPARE(repeated.failureText(), "");
        QCOMPARE(repeated.numberOf("AC1"), run.numberOf("AC1"));
        QCOMPARE(repeated.numberOf("QT$Line"), run.numberOf("QT$Line"));
    }

    void otherModelsKeepTheirFigures_data() {
        QTest::addColumn<QString>("text");
        const QString second = "(Exponential(2,0,9))";
        QTest::newRow("one stream") << twoSources("", "(Exponential(2,0,10))", second);
        QTest::newRow("one computed stream") << twoSources("", "10\n ASSIGN 1,2", "(Exponential(P1,0,9))");
        QTest::newRow("time ties") << twoSources(" GENERATE 10\n TERMINATE", "10", second);
        QTest::newRow("a modifier") << twoSources("Work FUNCTION RN2,C2\n0,0/1,2", "10", "9,FN$Work");
        QTest::newRow("an unused function") << twoSources("Idle FUNCTION RN1,C2\n0,0/1,2", "10", second);
        QTest::newRow("1 and 20") << twoSources("", "10,9", "(Exponential(20,0,9))");
        QTest::newRow("4 and 5") << twoSources("", "(Exponential(4,0,10))", "(Exponential(5,0,9))");
        QTest::newRow("RMULT") << usualIdiom(" RMULT 40961,731113");
        QTest::newRow("RMULT's empty operands") << usualIdiom(" RMULT 1");
        QTest::newRow("GPSS/H") << twoSources(";@dialect h", "RVEXPO(1,10)", "RVEXPO(2,9)");
    }

    void otherModelsKeepTheirFigures() {
        QFETCH(QString, text);
        const ModelRun run({"", text});
        QCOMPARE(run.failureText(), "");
        QVERIFY(streamRemarks(run).empty());
        QCOMPARE(run.report(), ModelRun({"", kOwnSeeds + text}).report());
    }

    void seedsFromRmultAreKeptWithAWarning_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("2 to 3") << usualIdiom(" RMULT 200,300");
        QTest::newRow("equal") << usualIdiom(" RMULT 77,77");
        QTest::newRow("before the second run") << usualIdiom(" RMULT 40961,731113") + " RMULT 5,10\n START 9";
        QTest::newRow("the higher alone")
            << twoSources(";@dialect classic\n RMULT ,3\nWork FUNCTION RN2,C2\n0,0/1,18", "10,9", "FN$Work");
    }

    void seedsFromRmultAreKeptWithAWarning() {
        QFETCH(QString, text);
        const ModelRun run({"", text});
        QCOMPARE(run.failureText(), "");
        QCOMPARE(streamRemarks(run).size(), 1U);
        QCOMPARE(streamRemarks(run).front().severity, Severity::Warning);
        QCOMPARE(run.report(), ModelRun({"", kOwnSeeds + text}).report());
    }

    void aTypedCommandIsHeldToTheRule() {
        ModelRun run({"", twoSources("", "10,9", "9")});
        run.send("Draw EQU RN2");
        QCOMPARE(streamRemarks(run).size(), 1U);
        const QString rmult = quotedRmult(streamRemarks(run).front());
        QCOMPARE(run.numberOf("Draw"), ModelRun({"", rmult + "\nDraw EQU RN2"}).numberOf("Draw"));
        QVERIFY(run.numberOf("Draw") != 252); // the first number of GPSS World's stream 2
    }

    void aContainerKeepsItsSeeds() {
        const ModelRun run({"", usualIdiom(), true});
        QCOMPARE(run.report(), ModelRun({"", kOwnSeeds + usualIdiom()}).report());
        const std::vector<Diagnostic> remarks = streamRemarks(run);
        QCOMPARE(remarks.size(), 1U);
        QCOMPARE(remarks.front().severity, Severity::Warning);

        const ModelRun fixed({"", withEdits(usualIdiom(), {remarks.front().fix.value()}), true});
        QVERIFY(streamRemarks(fixed).empty());
        QCOMPARE(fixed.report(), ModelRun({"", usualIdiom()}).report());
    }

    void theOptionOutranksTheDirective() {
        const QString modern = ";@generator modern\n" + usualIdiom();
        const QString own = kOwnSeeds + usualIdiom();
        QCOMPARE(ModelRun({"", modern}, {.modernGenerator = false}).report(), ModelRun({"", own}).report());
        QCOMPARE(ModelRun({"", own}, {.modernGenerator = true}).report(), ModelRun({"", modern}).report());
    }

    void aReplicationKeepsItsOwnSeeds() {
        QCOMPARE(ModelRun({"", usualIdiom()}, {}, {.replication = 3}).report(),
                 ModelRun({"", kOwnSeeds + usualIdiom()}, {}, {.replication = 3}).report());
    }

    void stepsAndCopiesAgreeWithARun() {
        const SourceFile model{"", twoSources("", "10,9\n ASSIGN 1,(XN1@5+2)", "(Exponential(P1,0,9))")};
        Simulation stepped(translateModel(model).program);
        ModelHost host;
        std::vector<StepEvent> events;
        while (stepped.step(host, events) != Outcome::Idle)
            stepped = Simulation(stepped);
        QCOMPARE(stepped.fingerprint(), ModelRun(model).simulation->fingerprint());
    }
};
GPSS_TEST(RelatedStreamsTest)

} // namespace gpss::test

#include "related_streams_test.moc"
