#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gpss {

/// Output that cannot be written, and numbers on the command line.
class OutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// In `script`, $0 is the program.
    test::ProgramResult inShell(const QString& script) {
        return test::runProgram("sh", {"-c", script, test::programPath("gpss")}, folder_.path());
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_UNIX
        QSKIP("These tests need a POSIX shell.");
#endif
        test::writeFile(folder_.filePath("m.gps"), "Gap EQU 5\nGENERATE Gap,2\nTERMINATE 1\nSTART 20\n");
    }

    void aFullDiskFailsEveryCommand() {
        for (const QString command : {"run m.gps", "run m.gps --format json", "trace m.gps", "fmt m.gps",
                                      "sweep m.gps --measure AC1 --replications 2", "--help", "--version"}) {
            const auto result = inShell("ulimit -f 0; exec \"$0\" " + command + " >out.txt");
            QVERIFY2(result.exitCode == 2, qPrintable(command));
            QCOMPARE(result.errors.count("The output is incomplete"), 1);
        }
    }

    void aClosedPipeEndsALongTrace() {
        const auto result =
            inShell("(\"$0\" trace m.gps -c 'START 2000000000'; echo status $? >&2) | head -1");
        QVERIFY(result.errors.contains("The output is incomplete"));
        QVERIFY(result.errors.endsWith("status 2\n"));
    }

    void aDataFileThatCannotBeWrittenStaysAsItWas() {
        for (const QByteArray position : {"1", "99"}) {
            test::writeFile(folder_.filePath("log.txt"), "old\n");
            test::writeFile(folder_.filePath("w.gps"),
                            "GENERATE 1\nOPEN \"log.txt\"\nSEEK " + position +
                                "\nWRITE (Copies(\"x\",3000))\nCLOSE\nTERMINATE 1\nSTART 1,NP");
            const auto result = inShell("ulimit -f 1; exec \"$0\" run w.gps");
            QCOMPARE(result.exitCode, 2);
            QVERIFY(result.errors.contains("log.txt"));
            QCOMPARE(test::readFile(folder_.filePath("log.txt")), "old\n");
        }
    }

    void numbersAreDecimal() {
        const auto result = test::runGpss({"run", "m.gps", "--max-blocks", "010"}, folder_.path());
        QVERIFY(result.errors.contains("limit of 10 block entries"));
        for (const QString wrong : {"0x10", "99,5", "nan"}) {
            const auto refusal = test::runGpss({"sweep", "m.gps", "--confidence", wrong}, folder_.path());
            QCOMPARE(refusal.exitCode, 2);
            QVERIFY(refusal.errors.contains(wrong + " is not a number"));
        }
    }
};
GPSS_TEST(OutputTest)

} // namespace gpss

#include "output_test.moc"
