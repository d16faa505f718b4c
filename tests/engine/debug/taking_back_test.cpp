#include "engine/debug/failure_log.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>

namespace gpss {

class TakingBackTest : public QObject {
    Q_OBJECT

    static QString appending() {
        return "GENERATE 10\nOPEN \"log.txt\"\nSEEK 9999\nWRITE AC1\nCLOSE\nTERMINATE 1\n";
    }

private slots:
    void aCommandInThePastLeavesWhatAPlainRunWrites() {
        const auto program = test::caseProgram("faults/command-in-the-past.gps");
        QByteArrayList logs;
        for (const bool goesBack : {false, true}) {
            const QTemporaryDir folder;
            ModelHost host(folder.filePath("m.gps"));
            Debugger debugger(program, {.host = &host});
            QCOMPARE(debugger.run(), Stop::Finished);
            if (goesBack) {
                for (int step = 0; step < 30; ++step)
                    debugger.stepBack(StepSize::Phase);
                QVERIFY(debugger.send("SHOW AC1").wasAccepted);
                QCOMPARE(debugger.run(), Stop::Finished);
            }
            logs << test::readFile(folder.filePath("log.txt"));
        }
        QCOMPARE(logs[0].count('\n'), 10);
        QCOMPARE(logs[1], logs[0]);
    }

    void aFileGoesBackToItsOldBytesOrToNothing() {
        for (const QByteArray& old : {QByteArray(), QByteArray("\xCF\xF0\n")}) {
            const QTemporaryDir folder;
            const QString log = folder.filePath("log.txt");
            if (!old.isEmpty())
                test::writeFile(log, old);
            ModelHost host(folder.filePath("m.gps"));
            Debugger debugger(test::programOf(appending() + "START 3"), {.host = &host});
            debugger.run();
            debugger.seekTick(2);
            debugger.send("SHOW 1");
            QCOMPARE(QFile::exists(log), !old.isEmpty());
            if (!old.isEmpty())
                QCOMPARE(test::readFile(log), old);
        }
    }

    void aFileThatIsOftenRewrittenGoesBackToo() {
        const QTemporaryDir folder;
        ModelHost host(folder.filePath("m.gps"));
        Debugger debugger(
            test::programOf("GENERATE 10\nOPEN \"log.txt\"\nWRITE AC1\nCLOSE\nTERMINATE 1\nSTART 99"),
            {.host = &host});
        debugger.go(Goal::toTime(25));
        const Moment early = debugger.moment();
        const QByteArray then = test::readFile(folder.filePath("log.txt"));
        QVERIFY(then.endsWith("20\r\n10\r\n"));
        debugger.run();
        QCOMPARE(test::readFile(folder.filePath("log.txt")).count('\n'), 99);
        debugger.seek(early);
        debugger.send("SHOW 1");
        QCOMPARE(test::readFile(folder.filePath("log.txt")), then);
    }

    void aFailureThatRepeatsIsKeptOnce() {
        FailureLog log;
        const FailureLog::Failure failure{say("no-such-file", "There is no file %1.").arg("a")};
        log.note("a", 1, std::nullopt);
        QCOMPARE(log.bytes(), 0U);
        log.note("a", 2, failure);
        const std::size_t once = log.bytes();
        for (std::uint64_t effect = 3; effect < 100; ++effect)
            log.note("a", effect, failure);
        QVERIFY(once > 0 && log.bytes() == once);
        log.note("a", 100, std::nullopt);
        QVERIFY(!log.problemOf("a", 1) && log.problemOf("a", 2) && log.problemOf("a", 99));
        QVERIFY(!log.problemOf("a", 100) && !log.problemOf("b", 50));
        log.forgetFrom(2);
        QVERIFY(!log.problemOf("a", 50));
    }

    void aFileThatTheUserHasEditedStays() {
        const QTemporaryDir folder;
        ModelHost host(folder.filePath("m.gps"));
        Debugger debugger(test::programOf(appending() + "START 3"), {.host = &host});
        debugger.run();
        test::writeFile(folder.filePath("log.txt"), "my notes\n");
        debugger.seekTick(2);
        debugger.send("SHOW 1");
        QCOMPARE(test::readFile(folder.filePath("log.txt")), "my notes\n");
    }

    void aRunThatIsGivenUpSavesItsFiles() {
        const QTemporaryDir folder;
        ModelHost host(folder.filePath("m.gps"));
        Debugger debugger(test::programOf("GENERATE 10\nOPEN \"log.txt\"\nWRITE AC1\nTERMINATE 1\nSTART 9"),
                          {.host = &host});
        debugger.go(Goal::toTime(30));
        debugger.saveFiles();
        QVERIFY(test::readFile(folder.filePath("log.txt")).startsWith("10\r\n20\r\n"));
    }

    void filesInMemoryAreReadBackAndLeaveNoTrace() {
        const QTemporaryDir folder;
        ModelOptions options;
        options.keepsFilesInMemory = true;
        ModelHost host(folder.filePath("m.gps"), options);
        Debugger debugger(test::programOf(appending() + "START 2"), {.host = &host});
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(std::get<DataFile>(host.readData("log.txt")).bytes(), "10\r\n20\r\n");
        QVERIFY(!QFile::exists(folder.filePath("log.txt")));
    }
};
GPSS_TEST(TakingBackTest)

} // namespace gpss

#include "taking_back_test.moc"
