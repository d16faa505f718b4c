#include "engine/debug/sentences.h"
#include "engine/debug/statements.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/suite.h"

namespace gpss {
namespace {

/// Transactions 1, 2, 3… come at 10, 20, 30…, and Total becomes 1 + … + n for transaction n.
const QString kSummingModel = "PROCEDURE Sum(Last) BEGIN\n" // 1
                              "  TEMPORARY Part, Count1;\n"
                              "  Part = 0;\n" // 3
                              "  Count1 = 0;\n"
                              "  WHILE (Count1 < Last) DO BEGIN\n" // 5
                              "    Count1 = Count1 + 1;\n"
                              "    Part = Part + Count1;\n" // 7
                              "  END;\n"
                              "  RETURN Part;\n" // 9
                              "END;\n"
                              "GENERATE 10\n" // 11
                              "SAVEVALUE Total,(Sum(XN1))\n"
                              "ADVANCE (Uniform(1,1,5))\n"
                              "TERMINATE 1\n"
                              "START 4";

const QString kLoopingJob = ";@dialect h\n"
                            "         SIMULATE\n"
                            "         INTEGER &I,&SUM\n"
                            "         GENERATE 10\n"
                            "         TERMINATE 1\n"
                            "         DO &I=1,3\n" // 6
                            "         LET &SUM=&SUM+&I\n"
                            "         START 1,NP\n" // 8
                            "         ENDDO\n"
                            "         END";

QString saidBy(const Debugger& debugger) {
    return paragraphOf(debugger.sentences());
}

QString watchedIn(const Debugger& debugger, const std::string& expression) {
    const auto value = debugger.watch(expression).value;
    return std::holds_alternative<Datum>(value) ? datumText(std::get<Datum>(value)) : "no value";
}

int nextLineOf(const Debugger& debugger) {
    return debugger.nextStatement().value_or(Span{}).line;
}

Subject savevalueNumbered(std::int64_t number, const std::string& name = {}) {
    return {.entity = {Kind::Savevalue, number}, .name = name};
}

class ImpatientHost : public ModelHost {
public:
    bool wantsInterrupt() override { return pollsLeft-- == 0; }
    void print(const std::string& /*line*/) override { ++lines; }

    int pollsLeft = -1;
    int lines = 0;
};

} // namespace

class SearchingTest : public QObject {
    Q_OBJECT

private slots:
    void runningBackMeetsTheBreakpointsThatRunningForwardMet() {
        Debugger debugger(test::programOf(kSummingModel));
        debugger.setBreakpoints({{Breakpoint::Type::Line, 7, "Count1 > 1", true, 2},
                                 {Breakpoint::Type::Line, 13},
                                 {Breakpoint::Type::Condition, 0, "X$Total > 5"}});
        std::vector<ExactMoment> stops;
        while (debugger.run() == Stop::Breakpoint)
            stops.push_back(debugger.exactMoment());
        // Line 7 has 1 + 2 + 3 hits, of which the first is passed; ADVANCE has 4, and the condition 1.
        QCOMPARE(stops.size(), 10U);
        for (; !stops.empty(); stops.pop_back()) {
            debugger.runBack();
            QVERIFY(debugger.exactMoment() == stops.back());
        }
        debugger.runBack();
        QVERIFY(debugger.exactMoment() == ExactMoment{});
        QVERIFY(saidBy(debugger).startsWith("No breakpoint was hit earlier"));
    }

    void hitsAreCountedFromTheBeginningOfTheRun() {
        Debugger debugger(test::programOf(test::slowServer("START 9")));
        debugger.go(Goal::toTime(35));
        debugger.setBreakpoints({{.type = Breakpoint::Type::Line, .number = 2, .hitCount = 5}});
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QCOMPARE(debugger.simulation().clock(), 50);
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QCOMPARE(debugger.simulation().clock(), 60);
        debugger.seek({});
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QCOMPARE(debugger.simulation().clock(), 50);
    }

    void aConditionIsAboutTheTransactionThatEnters_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<double>("clock");
        QTest::newRow("handed a facility") << 3 << 60.0;
        QTest::newRow("destroyed") << 7 << 85.0;
    }
    void aConditionIsAboutTheTransactionThatEnters() {
        QFETCH(int, line);
        Debugger debugger(test::programOf(test::slowServer()));
        debugger.setBreakpoints({{Breakpoint::Type::Line, line, "XN1 = 3"}});
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QTEST(debugger.simulation().clock(), "clock");
        QCOMPARE(debugger.run(), Stop::Finished);
    }

    void aValueThatWasChangedAndChangedBackIsFound() {
        Debugger debugger(test::programOf("GENERATE 1\nTERMINATE 1\n"
                                          "GENERATE ,,100.5,1\nSAVEVALUE 1,7\nSAVEVALUE 1,0\nTERMINATE\n"
                                          "START 5000"));
        debugger.run();
        const std::optional<Culprit> culprit = debugger.goToChange(savevalueNumbered(1));
        QVERIFY(culprit);
        QCOMPARE(culprit->transaction, 2);
        QCOMPARE(culprit->block, 5);
        QVERIFY2(
            saidBy(debugger).startsWith("Savevalue 1 changed from 7 to 0. Transaction 2 did it in block 5 "
                                        "(SAVEVALUE 1,0), at clock 100.5."),
            qPrintable(saidBy(debugger)));
        QCOMPARE(debugger.goToChange(savevalueNumbered(1)).value_or(Culprit{}).block, 4);
        QCOMPARE(watchedIn(debugger, "X1"), "7");
        const ExactMoment first = debugger.exactMoment();
        QVERIFY(!debugger.goToChange(savevalueNumbered(1)));
        QVERIFY(debugger.exactMoment() == first);
    }

    void aChangeInsideAProcedureIsFoundThoughItIsUndoneThere() {
        Debugger debugger(
            test::programOf("PROCEDURE Five() RETURN 5;\nPROCEDURE Blink() BEGIN\nLevel = Five();\n"
                            "Level = 1;\nEND;\nLevel EQU 1\n"
                            "GENERATE 10\nPLUS (Blink())\nTERMINATE 1\nSTART 1"));
        debugger.run();
        const Subject level{.type = Subject::Type::Expression, .name = "Level"};
        for (const auto& [line, value] : {std::pair(4, "1"), {3, "5"}, {6, "1"}}) {
            QCOMPARE(debugger.goToChange(level).value_or(Culprit{}).line, line);
            QCOMPARE(watchedIn(debugger, "Level"), value);
        }
    }

    void everyKindOfSubjectIsFollowed_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("sentence");
        const auto add = [](Kind kind, const char* sentence) {
            QTest::newRow(sentence) << static_cast<int>(kind) << sentence;
        };
        add(Kind::Facility, "Facility 1 was held by transaction 1, and is now idle.");
        add(Kind::Storage, "The content of storage 1 changed from 0 to 2.");
        add(Kind::Queue, "The length of queue 1 changed from 0 to 1.");
        add(Kind::Switch, "Logic switch 1 was reset, and is now set.");
        add(Kind::Table, "The number of entries in table 1 changed from 0 to 1.");
        add(Kind::Group, "The size of group 1 changed from 0 to 1.");
        add(Kind::UserChain, "The length of user chain 1 changed from 0 to 1.");
        add(Kind::Matrix, "1(2,1) changed from 0 to 9.");
        add(Kind::Parameter, "Parameter 1 of transaction 1 changed from 4 to 6.");
    }
    void everyKindOfSubjectIsFollowed() {
        QFETCH(int, kind);
        QFETCH(QString, sentence);
        Debugger debugger(test::programOf(
            "Room EQU 1\nTimes EQU 1\nGrid EQU 1\nRoom STORAGE 3\nTimes TABLE M1,1,1,5\nGrid MATRIX ,2,2\n"
            "GENERATE 1,,,1\nASSIGN 1,4\nASSIGN 1+,2\nSEIZE 1\nRELEASE 1\nENTER 1,2\nQUEUE 1\nLOGIC S 1\n"
            "TABULATE 1\nJOIN 1\nMSAVEVALUE 1,2,1,9\nLINK 1,FIFO\nGENERATE 50\nASSIGN 1,8\nTERMINATE "
            "1\nSTART 1"));
        debugger.run();
        const bool isParameter = static_cast<Kind>(kind) == Kind::Parameter;
        const auto culprit =
            debugger.goToChange({.type = isParameter ? Subject::Type::Parameter : Subject::Type::Entity,
                                 .entity = {static_cast<Kind>(kind), 1},
                                 .transaction = 1});
        QVERIFY2(saidBy(debugger).startsWith(sentence), qPrintable(saidBy(debugger)));
        QCOMPARE(culprit.value_or(Culprit{}).transaction, 1);
    }

    void aCopysParameterLeadsToItsSplitAndNoFurther() {
        Debugger debugger(test::programOf("GENERATE 10,,,1\nASSIGN 1,4\nSPLIT 1\nADVANCE 5\nTERMINATE 1\n"
                                          "START 2\nCLEAR\nSTART 1"));
        debugger.run();
        debugger.stepBack(StepSize::Phase);
        const Subject subject{
            .type = Subject::Type::Parameter, .entity = {Kind::Parameter, 1}, .transaction = 2};
        QCOMPARE(debugger.goToChange(subject).value_or(Culprit{}).block, 3);
        QVERIFY(saidBy(debugger).startsWith("Transaction 2 is created here, with the value 4."));
        QVERIFY(!debugger.goToChange(subject));
    }

    void savevaluesOfOneNumberAreToldApart() {
        Debugger debugger(test::programOf(";@dialect classic\n       SIMULATE\n       GENERATE 10\n"
                                          "       SAVEVALUE 1,3,H\n       SAVEVALUE 1,4\n       TERMINATE 1\n"
                                          "       START 1\n       END"));
        debugger.run();
        QCOMPARE(debugger.goToChange(savevalueNumbered(1)).value_or(Culprit{}).block, 3);
        QCOMPARE(debugger.goToChange(savevalueNumbered(1, "XH1")).value_or(Culprit{}).block, 2);
    }

    void aCancelledSearchLeavesTheRunWhereItWas() {
        ImpatientHost host;
        Debugger debugger(test::programOf(test::slowServer("START 2000")), {.host = &host});
        debugger.run();
        const ExactMoment end = debugger.exactMoment();
        const std::uint64_t fingerprint = debugger.simulation().fingerprint();
        host.pollsLeft = 50;
        QVERIFY(!debugger.goToChange(savevalueNumbered(1)));
        QVERIFY(saidBy(debugger).startsWith("The search was cancelled."));
        QVERIFY(debugger.exactMoment() == end);
        QCOMPARE(debugger.simulation().fingerprint(), fingerprint);
    }

    void aBreakpointInAProcedureShowsItsTemporaries() {
        Debugger debugger(test::programOf(kSummingModel));
        debugger.setBreakpoints({{Breakpoint::Type::Line, 7, "Count1 = 3"}});
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QCOMPARE(
            saidBy(debugger),
            "Stopped at the breakpoint on line 7. The next statement is on line 7, in SUM. The values now: "
            "LAST = 3, PART = 3, COUNT1 = 3. The call came from block 2 (SAVEVALUE Total,(Sum(XN1))), for "
            "transaction 3.");
        for (const int line : {5, 9}) {
            QCOMPARE(debugger.go(Goal::statement()), Stop::Reached);
            QCOMPARE(nextLineOf(debugger), line);
        }
        QCOMPARE(watchedIn(debugger, "Part + X$Total"), "9");
        debugger.go(Goal::statement());
        QVERIFY(!debugger.nextStatement());
        QCOMPARE(watchedIn(debugger, "X$Total"), "6");
    }

    void controlStatementsStopInEachRound() {
        Debugger debugger(test::programOf(kLoopingJob));
        debugger.setBreakpoints({{Breakpoint::Type::Line, 7, "&I > 1"}});
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QVERIFY2(saidBy(debugger).endsWith("The values now: &I = 2, &SUM = 1."),
                 qPrintable(saidBy(debugger)));
        debugger.go(Goal::statement());
        QCOMPARE(nextLineOf(debugger), 8);
        QCOMPARE(watchedIn(debugger, "&SUM"), "3");
        for (const int line : {7, 6, 9}) {
            debugger.stepBackStatement();
            QCOMPARE(nextLineOf(debugger), line);
        }
        QVERIFY(debugger.send("LET &SUM=100").wasAccepted);
        debugger.setBreakpoints({});
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(watchedIn(debugger, "&SUM"), "105");
    }

    void statementsAreSteppedBothWaysAndChangeNothing_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("procedure") << kSummingModel;
        QTest::newRow("control statements") << kLoopingJob;
        QTest::newRow("experiment") << "EXPERIMENT Twice() BEGIN\nTEMPORARY Round1;\nRound1 = 0;\n"
                                       "WHILE (Round1 < 2) DO BEGIN\nDoCommand(\"START 1,NP\");\n"
                                       "DoCommand(\"SHOW AC1\");\nRound1 = Round1 + 1;\nEND;\nEND;\n"
                                       "GENERATE 10,5\nTERMINATE 1\nCONDUCT Twice()";
    }
    void statementsAreSteppedBothWaysAndChangeNothing() {
        QFETCH(QString, model);
        ImpatientHost plainHost;
        Debugger plain(test::programOf(model), {.host = &plainHost});
        plain.run();

        ImpatientHost host;
        Debugger debugger(test::programOf(model), {.host = &host});
        std::vector<std::pair<ExactMoment, std::uint64_t>> stops;
        int statements = 0;
        do {
            stops.emplace_back(debugger.exactMoment(), debugger.simulation().fingerprint());
            statements += debugger.nextStatement() ? 1 : 0;
        } while (debugger.go(Goal::statement()) == Stop::Reached);
        QVERIFY(statements > 10);
        QCOMPARE(debugger.simulation().fingerprint(), plain.simulation().fingerprint());
        const ExactMoment last = stops.back().first;
        while (debugger.exactMoment() > last)
            debugger.stepBackStatement();
        for (; !stops.empty(); stops.pop_back(), debugger.stepBackStatement()) {
            QVERIFY(debugger.exactMoment() == stops.back().first);
            QCOMPARE(debugger.simulation().fingerprint(), stops.back().second);
        }
        debugger.run();
        QCOMPARE(host.lines, plainHost.lines);
    }

    void theConsoleTellsExpressionsFromCommands() {
        const Debugger debugger(test::programOf(kSummingModel));
        for (const char* text : {"AC1", "X$Total + 1", "Sum(3)", "2+2", "X$Totl", "(1 + 2) # 3"})
            QVERIFY2(debugger.isExpression(text), text);
        for (const char* text :
             {"START 1", "reset", "SHOW (1+2)", "SHOW(1+2)", "STRAT 1", "Total EQU 5", "ADVANCE -1"})
            QVERIFY2(!debugger.isExpression(text), text);
    }
};
GPSS_TEST(SearchingTest)

} // namespace gpss

#include "searching_test.moc"
