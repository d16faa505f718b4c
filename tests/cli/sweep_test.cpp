#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cmath>
#include <csignal>

namespace gpss::test {

class SweepCommandTest : public QObject {
    Q_OBJECT

    static QString model() { return sourcePath("tests/models/cases/sweep.gps"); }
    static QStringList smallSweep() { return {"sweep", model(), "--set", "Mean=4:6", "--replications", "3"}; }

private slots:
    void theGeneratorIsChosenAndSaved() {
        const QStringList inWorld = smallSweep() + QStringList{"--generator", "world"};
        const QString modern = runGpss(smallSweep()).output;
        const QString world = runGpss(inWorld).output;
        QVERIFY(world != modern);
        QCOMPARE(runGpss(smallSweep() + QStringList{"--generator", "modern"}).output, modern);

        const QTemporaryDir folder;
        const QString saved = folder.filePath("world.json");
        QCOMPARE(runGpss(inWorld + QStringList{"--save", saved}).exitCode, 0);
        QCOMPARE(runGpss({"sweep", saved}).output, world);
    }

    void meanWaitsAgreeWithTheory() {
        const ProgramResult result = runGpss({"sweep", model(), "--set", "Mean=5,7,9", "--replications", "20",
                                              "--warmup", "20000", "--measure", "QT$Line"});
        QCOMPARE(result.errors, "");
        QCOMPARE(result.exitCode, 0);
        QStringList lines = result.output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.takeFirst(), "Mean,measure,n,mean,sd,low,high");
        QCOMPARE(lines.size(), 3);
        for (const QString& line : lines) {
            const QStringList cells = line.split(',');
            const double service = cells[0].toDouble();
            const double theory = service * service / (10 - service);
            QCOMPARE(cells.mid(1, 2), (QStringList{"QT$Line", "20"}));
            QVERIFY2(std::abs(cells[3].toDouble() - theory) < 0.1 * theory, qPrintable(line));
            QVERIFY2(cells[5].toDouble() < theory && theory < cells[6].toDouble(), qPrintable(line));
        }
    }

    void outputIsTheSameForAnyJobs() {
        const QString alone = runGpss(smallSweep() << "--jobs" << "1").output;
        QCOMPARE(alone.count('\n'), 1 + 3 * 3);
        QVERIFY(alone.contains("4,FR$SERVER,3,") && alone.contains("6,QA$LINE,3,"));
        QCOMPARE(runGpss(smallSweep() << "--jobs" << "7").output, alone);
    }

    void gnuParallelDistributesShards() {
        const QString parallel = QStandardPaths::findExecutable("parallel");
        if (parallel.isEmpty()) {
            QSKIP("GNU parallel is not installed");
        }
        const QTemporaryDir folder;
        qputenv("PARALLEL_HOME", folder.path().toLocal8Bit());
        const ProgramResult shards = runProgram(parallel, QStringList{"--quote", programPath("gpss")}
                                                              << smallSweep() << "--jobs" << "1" << "--shard"
                                                              << "{}/4" << ":::" << "4" << "1" << "3" << "2");
        QVERIFY2(shards.exitCode == 0, qPrintable(shards.errors));
        const QString path = folder.filePath("shards");
        writeFile(path, shards.output.toUtf8());
        const ProgramResult merged = runGpss({"merge", path});
        QCOMPARE(merged.exitCode, 0);
        QCOMPARE(merged.output, runGpss(smallSweep()).output);

        writeFile(path, runGpss(smallSweep() << "--shard" << "2/3").output.toUtf8());
        const ProgramResult partial = runGpss({"merge", path});
        QCOMPARE(partial.exitCode, 2);
        QCOMPARE(partial.output, "");
        QVERIFY2(partial.errors.contains("1/3, 3/3"), qPrintable(partial.errors));
    }

    void aSavedExperimentRunsAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.experiment.json");
        QCOMPARE(runGpss(smallSweep() << "--save" << path).exitCode, 0);
        QCOMPARE(runGpss({"sweep", path}).output, runGpss(smallSweep()).output);
        const QString narrowed = runGpss({"sweep", path, "--set", "Mean=8", "--measure", "AC1"}).output;
        QCOMPARE(narrowed, "Mean,measure,n,mean,sd,low,high\n8,AC1,3,220000,0,220000,220000\n");
    }

    void questionsAreAnswered() {
        // The waits are 2.67, 5 and 9.
        const ProgramResult compared =
            runGpss(smallSweep() << "--measure" << "QT$Line" << "--compare" << "Mean=4" << "Mean=6");
        QVERIFY2(std::abs(compared.output.section('\n', 1).section(',', 2, 2).toDouble() - 6.33) < 0.7,
                 qPrintable(compared.output + compared.errors));
        const ProgramResult smallest =
            runGpss(smallSweep() << "--measure" << "10-QT$Line" << "--smallest-under" << "6.5");
        QVERIFY2(smallest.output.section('\n', 1).startsWith("5,10-QT$Line,3,"), qPrintable(smallest.output));
        QVERIFY(runGpss(smallSweep() << "--welch").output.startsWith("time,mean,smoothed\n275,"));
        QCOMPARE(runGpss(smallSweep() << "--raw").output.count('\n'), 1 + 3 * 3 * 3);
    }

    void aSearchPrintsItsBestPointAlone() {
        const QStringList search{"sweep",      model(), "--set",    "Mean=1:4",
                                 "--maximise", "Mean",  "--budget", "16"};
        const ProgramResult found = runGpss(search + QStringList{"--subject-to", "FR$Server<=250"});
        QCOMPARE(found.exitCode, 0);
        QVERIFY2(found.output.startsWith("Mean,measure,n,mean,sd,low,high\n2,Mean,2,2,0,2,2\n2,FR$Server,2,"),
                 qPrintable(found.output));
        QVERIFY2(found.errors.startsWith("The best point is Mean=2"), qPrintable(found.errors));

        const ProgramResult nearest = runGpss(search + QStringList{"--subject-to", "FR$Server<=50"});
        QCOMPARE(nearest.exitCode, 4);
        QVERIFY2(nearest.errors.contains("The nearest is Mean=1"), qPrintable(nearest.errors));

        for (const QStringList& wrong :
             {QStringList{"--subject-to", "QT$Line"}, QStringList{"--shard", "1/2"}, QStringList{"--effects"},
              QStringList{"--precision", "5"}}) {
            QCOMPARE(runGpss(search + wrong).exitCode, 2);
        }
        QCOMPARE(runGpss(smallSweep() << "--budget" << "100").exitCode, 2);
    }

    void aDesignShardsAndMergesIntoItsEffects() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("m.gps"), "A EQU 1\nB EQU 1\nC EQU 1\n GENERATE (2#A+B#C+Uniform(1,0,1))\n"
                                            " TERMINATE 1\n START 1\n");
        writeFile(folder.filePath("p.csv"), "A;B;C\r\n1;1;3\r\n1;3;1\r\n3;1;1\r\n3;3;3\r\n");
        const QStringList sweep{"sweep", folder.filePath("m.gps"), "--measure", "AC1"};
        const QStringList half = sweep + QStringList{"--set", "A=1,3", "--set",    "B=1,3",
                                                     "--set", "C=1,3", "--design", "fraction:1"};
        const ProgramResult whole = runGpss(half + QStringList{"--effects"});
        QCOMPARE(whole.exitCode, 0);
        // A's own effect is 4, and the interaction of B and C, which it is aliased with, adds 2.
        QVERIFY2(whole.output.contains("\nAC1,A,6,6,6,1,360,360,"), qPrintable(whole.output));
        QVERIFY2(whole.errors.contains("A = B*C"), qPrintable(whole.errors));

        const QString shards = runGpss(half + QStringList{"--shard", "2/2"}).output +
                               runGpss(half + QStringList{"--shard", "1/2"}).output;
        writeFile(folder.filePath("shards"), shards.toUtf8());
        QCOMPARE(runGpss({"merge", "--effects", folder.filePath("shards")}).output, whole.output);
        QCOMPARE(runGpss(sweep + QStringList{"--points", folder.filePath("p.csv"), "--effects"}).output,
                 whole.output);
    }

    void savingLeavesANewerVersionsFileAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.experiment.json");
        const QByteArray newer = R"({"format": "gpss-experiment", "version": 3, "goal": "least cost"})";
        writeFile(path, newer);
        const ProgramResult result = runGpss(smallSweep() << "--save" << path);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains("version 3"), qPrintable(result.errors));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), newer);
    }

    void anInterruptedShardKeepsItsFinishedRuns() {
#ifdef Q_OS_UNIX
        // The run with Count=1 ends at once, and the one with Count=0 never does.
        const QTemporaryDir folder;
        writeFile(folder.filePath("m.gps"), "Count EQU 1\n GENERATE 1\n TERMINATE Count\n START 1\n");
        QProcess process;
        process.start(programPath("gpss"), {"sweep", folder.filePath("m.gps"), "--set", "Count=1,0",
                                            "--measure", "AC1", "--jobs", "1", "--shard", "1/1"});
        QVERIFY(process.waitForStarted());
        QVERIFY(!process.waitForFinished(3000));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 3);
        writeFile(folder.filePath("shard"), process.readAllStandardOutput());
        const ProgramResult merged = runGpss({"merge", folder.filePath("shard")});
        QCOMPARE(merged.exitCode, 3);
        QVERIFY2(merged.output.contains("\n1,AC1,1,1,"), qPrintable(merged.output));
        QVERIFY2(
            merged.errors.contains("Shard 1/1 was interrupted. Replications missing from the results: 19."),
            qPrintable(merged.errors));
#else
        QSKIP("The test sends a POSIX signal");
#endif
    }

    void shardsOfVersion1KeepTheirTableButProveNothingByZeros() {
        const ProgramResult merged = runGpss({"merge", sourcePath("tests/released/1.0/bank.shards")});
        QCOMPARE(merged.exitCode, 0);
        QVERIFY2(merged.output.contains("\n3,5,X$Balked,4,0,0,0,0\n"), qPrintable(merged.output));
        QVERIFY2(merged.errors.contains("Equal results are no proof"), qPrintable(merged.errors));
    }

    void badInputIsRefusedBeforeAnythingRuns() {
        for (const QStringList& arguments : {QStringList{"--set", "Meen=1"}, {"--measure", "QT$Lin"}}) {
            const ProgramResult result = runGpss(QStringList{"sweep", model()} + arguments);
            QCOMPARE(result.exitCode, 2);
            QCOMPARE(result.output, "");
            QVERIFY2(result.errors.contains("Did you mean"), qPrintable(result.errors));
        }
    }

    void anAbnormalStopGivesStatus3AndTheOtherRows() {
        const ProgramResult result =
            runGpss({"sweep", model(), "--set", "Mean=-1,5", "--replications", "2", "--measure", "AC1"});
        QCOMPARE(result.exitCode, 3);
        QVERIFY2(result.output.endsWith("-1,AC1,0,,,,\n5,AC1,2,220000,0,220000,220000\n"),
                 qPrintable(result.output));
        QVERIFY2(result.errors.contains("Mean=-1: 2 of 2 replications stopped abnormally"),
                 qPrintable(result.errors));
    }
};
GPSS_TEST(SweepCommandTest)

} // namespace gpss::test

#include "sweep_test.moc"
