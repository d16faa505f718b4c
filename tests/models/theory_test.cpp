// Long runs against the formulas of queueing theory. The streams are seeded, so the results never vary;
// the tolerance of 4 % is several standard errors at these lengths.

#include "tests/models/model_run.h"
#include "tests/support/suite.h"

namespace gpss::test {
namespace {

struct Figure {
    const char* expression;
    double theory;
};

constexpr double kTolerance = 0.04;

QString singleServer(const QString& service) {
    return "GENERATE (Exponential(1,0,10))\nQUEUE Line\nSEIZE Desk\nDEPART Line\nADVANCE " + service +
           "\nRELEASE Desk\nTERMINATE\n";
}

/// The share of arrivals that find all of `servers` busy, in a system with no queue.
double erlangB(int servers, double load) {
    double share = 1;
    for (int count = 1; count <= servers; ++count)
        share = load * share / (count + load * share);
    return share;
}

} // namespace

class TheoryTest : public QObject {
    Q_OBJECT

    static void compare(const QString& blocks, std::initializer_list<Figure> figures) {
        QFETCH_GLOBAL(Scheduler, scheduler);
        const ModelRun run({"", blocks + "GENERATE 3000000\nTERMINATE 1\nSTART 1,NP"},
                           {.scheduler = scheduler});
        QCOMPARE(run.failureText(), "");
        for (const auto& [expression, theory] : figures)
            QVERIFY2(
                qAbs(run.numberOf(expression) / theory - 1) < kTolerance,
                qPrintable(QString("%1 is %2, not %3").arg(expression, run.valueOf(expression)).arg(theory)));
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<Scheduler>("scheduler");
        QTest::newRow("chains") << Scheduler::Chains;
        QTest::newRow("scan") << Scheduler::Textbook;
    }

    void mm1() {
        constexpr double kLoad = 0.6;
        compare(singleServer("(Exponential(2,0,6))"), {{"FR$Desk/1000", kLoad},
                                                       {"QA$Line", kLoad * kLoad / (1 - kLoad)},
                                                       {"QT$Line", 6 * kLoad / (1 - kLoad)},
                                                       {"QZ$Line/QC$Line", 1 - kLoad}});
    }

    void mg1() {
        // Pollaczek and Khinchine: the wait is the arrival rate times E[S²], over 2(1 - load).
        const auto wait = [](double mean, double variance) {
            return 0.1 * (variance + mean * mean) / (2 - mean / 5);
        };
        compare(singleServer("6"), {{"QT$Line", wait(6, 0)}});
        compare(singleServer("6,6"), {{"QT$Line", wait(6, 12)}});
        compare(singleServer("(Gamma(2,0,3,2))"), {{"QT$Line", wait(6, 18)}});
    }

    void mmc() {
        const double busy = erlangB(3, 1.8);
        const double waits = busy / (1 - 0.6 * (1 - busy));
        compare("Desks STORAGE 3\nGENERATE (Exponential(1,0,5))\nQUEUE Line\nENTER Desks\nDEPART Line\n"
                "ADVANCE (Exponential(2,0,9))\nLEAVE Desks\nTERMINATE\n",
                {{"SA$Desks", 1.8}, {"1-QZ$Line/QC$Line", waits}, {"QT$Line", waits * 9 / (3 - 1.8)}});
    }

    void erlangLoss() {
        // The loss depends on the mean service time alone.
        const double lost = erlangB(4, 3);
        for (const QString service : {"(Exponential(2,0,30))", "30,20"})
            compare("Lines STORAGE 4\nIn GENERATE (Exponential(1,0,10))\nGATE SNF Lines,Lost\nENTER "
                    "Lines\nADVANCE " +
                        service + "\nLEAVE Lines\nTERMINATE\nLost TERMINATE\n",
                    {{"N$Lost/N$In", lost}, {"SA$Lines", 3 * (1 - lost)}});
    }

    void preemptivePriority() {
        // Each class has a load of 0.3. The urgent see an M/M/1 of their own. They interrupt: with `PR`,
        // GPSS World gives a freed facility back to the victim before a waiter of higher priority.
        compare(
            "Urgent TABLE M1,0,10,5\nRoutine TABLE M1,0,10,5\n"
            "GENERATE (Exponential(1,0,10)),,,,1\nQUEUE 1\nPREEMPT Cpu\nADVANCE (Exponential(2,0,3))\nRETURN "
            "Cpu\n"
            "TABULATE Urgent\nTERMINATE\n"
            "GENERATE (Exponential(3,0,10))\nQUEUE 2\nSEIZE Cpu\nADVANCE (Exponential(4,0,3))\nRELEASE Cpu\n"
            "TABULATE Routine\nTERMINATE\n",
            {{"TB$Urgent", 3 / (1 - 0.3)}, {"TB$Routine", 3 / ((1 - 0.3) * (1 - 0.6))}, {"FR$Cpu", 600}});
    }
};
GPSS_TEST(TheoryTest)

} // namespace gpss::test

#include "theory_test.moc"
