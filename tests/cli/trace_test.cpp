#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace gpss {

class TraceTest : public QObject {
    Q_OBJECT

    const QString lecture_ = test::sourcePath("tests/models/cases/lecture.gps");

    static test::ProgramResult trace(const QByteArray& model, const QStringList& options) {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("model.gps"), model);
        return test::runGpss(QStringList{"trace", "model.gps"} + options, folder.path());
    }

private slots:
    void theLectureGivesItsTable() {
        const auto result = test::runGpss({"trace", lecture_, "--rows", "10", "--format", "csv"});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.output.toUtf8(),
                 test::readFile(test::sourcePath("tests/models/cases/lecture.trace.csv")));
    }

    void theLectureEndsWithItsNextTimer() {
        const auto result = test::runGpss({"trace", lecture_, "--format", "json"});
        const QJsonValue last = QJsonDocument::fromJson(result.output.toUtf8()).array().last();
        QCOMPARE(last["clock"].toInt(), 1000);
        QCOMPARE(last["fec"].toArray().last().toObject().value("time").toInt(), 2000);
    }

    void everyFormatShowsTheOtherChains() {
        // Row 14 is the scan at time 30.
        const auto printed = [](const QStringList& options) {
            const QString model = test::sourcePath("tests/models/cases/chains/facility.gps");
            return test::runGpss(QStringList{"trace", model, "--rows", "14"} + options).output;
        };
        const QJsonValue row = QJsonDocument::fromJson(printed({"--format", "json"}).toUtf8()).array().last();
        QStringList chains;
        for (const auto& each : row["waiting"].toArray()) {
            const QJsonValue chain = each;
            chains << chain["owner"].toString() + ' ' + chain["chain"].toString();
            for (const auto& member : chain["transactions"].toArray())
                chains.back() += ' ' + QString::number(member.toObject()["number"].toInt());
        }
        QCOMPARE(chains,
                 (QStringList{"LATHE interrupt 1", "LATHE pending 5", "LATHE delay 3 4", "LATHE retry 6"}));
        QCOMPARE(row["waiting"][0]["transactions"][0]["time_left"].toInt(), 25);

        const QString interrupted = "LATHE, interrupt chain: [1,-,3,0,4] (25 left)";
        QVERIFY(printed({}).contains(interrupted + '\n'));
        QVERIFY(
            printed({"--format", "md"}).startsWith("| Row | Phase | Clock | CEC | FEC | Other chains |\n"));
        QVERIFY(printed({"--format", "md"}).contains(" | " + interrupted + "; LATHE, pending chain: "));
        QVERIFY(printed({"--format", "csv"}).endsWith("\n14,scan,30,,\"[2,50,8,0,9]\"\n"));
        const QString csv = printed({"--format", "csv", "--waiting"});
        QVERIFY(csv.startsWith("row,phase,clock,cec,fec,waiting\n1,start,0,,,\n"));
        QVERIFY(csv.contains("\n14,scan,30,,\"[2,50,8,0,9]\",\"" + interrupted + "; "));
    }

    void commandsComeAfterTheModel() {
        const QByteArray model = "GENERATE 5\nTERMINATE 1\n";
        QVERIFY(trace(model, {}).errors.contains("no START"));
        const auto result = trace(model, {"-c", "START 1", "-c", "START 1", "--format", "md"});
        QCOMPARE(result.exitCode, 0);
        QVERIFY2(result.output.endsWith("| scan | 10 |  | [3,15,-,0,1] |\n"), qPrintable(result.output));
        QCOMPARE(trace(model, {"-c", "STRAT 1"}).exitCode, 1);
    }

    void anAbnormalStopKeepsTheRowsSoFar() {
        const auto result = trace("GENERATE 5\nRELEASE Desk\nTERMINATE 1\nSTART 1\n", {"--format", "json"});
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(QJsonDocument::fromJson(result.output.toUtf8()).array().size(), 3);
        QVERIFY(result.errors.contains("model.gps:2:"));
    }
};
GPSS_TEST(TraceTest)

} // namespace gpss

#include "trace_test.moc"
