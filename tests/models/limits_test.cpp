#include "engine/debug/debugger.h"
#include "engine/driver/collect_report.h"
#include "engine/report/writers.h"
#include "tests/models/model_run.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>

namespace gpss {

/// The limits of docs/limits.md, at lowered values. The benchmark `limits` tries the real ones.
class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t kStallLimit = 100'000;
    static constexpr auto kLongLists =
        "Grid MATRIX ,3,4\n INITIAL Grid,7\nWaits TABLE M1,1,1,8\n"
        " INITIAL X$Word,\"абвгд\"\n GENERATE ,,,6\n SEIZE XN1\n ASSIGN 1,2\n"
        " TABULATE Waits\n ADVANCE 9\n TERMINATE\n GENERATE 1\n TERMINATE 1\n START 1\n";

    static test::ModelRun runOf(const QString& text) {
        return test::ModelRun({"model.gps", text}, {}, {.stallLimit = kStallLimit});
    }

    static std::shared_ptr<const Program> programAt(const QString& path) {
        return translateModel(readSource(path)).program;
    }

    static bool goesOn(Outcome outcome) {
        return outcome == Outcome::Paused || outcome == Outcome::Report || outcome == Outcome::Printed;
    }

    static Simulation runToRest(const QString& path, bool takesSteps) {
        ModelHost host;
        Simulation simulation(programAt(path), {.stallLimit = kStallLimit});
        std::vector<StepEvent> events;
        while (goesOn(takesSteps ? simulation.step(host, events) : simulation.run(host)))
            events.clear();
        return simulation;
    }

private slots:
    void aCostlyLoopIsStoppedByItsWork_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("count") << test::sourcePath("tests/models/cases/faults/endless-count.gps");
        for (const QFileInfo& file :
             QDir(test::sourcePath("tests/models/cases/endless")).entryInfoList({"*.gps"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void aCostlyLoopIsStoppedByItsWork() {
        QFETCH(QString, path);
        const Simulation run = runToRest(path, false);
        QVERIFY(run.error());
        const QString advice = run.error()->message.text;
        QVERIFY2(advice.contains("--max-standstill"), qPrintable(advice));
        QVERIFY(run.ticks() < kStallLimit);
        if (run.scheduler() == Scheduler::Textbook &&
            run.error()->message.code == std::string("endless-retries"))
            return; // A scan that is observed tries everybody, so it does not count its retries.
        const Simulation stepped = runToRest(path, true);
        QCOMPARE(stepped.ticks(), run.ticks());
        QCOMPARE(stepped.fingerprint(), run.fingerprint());
        QCOMPARE(stepped.error()->message.arguments, run.error()->message.arguments);
    }

    void theDebuggerKeepsTheStop_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"select", "retries", "retries-in-a-scan"})
            QTest::newRow(name) << name;
    }

    void theDebuggerKeepsTheStop() {
        QFETCH(QString, name);
        const QString path = test::sourcePath("tests/models/cases/endless/" + name + ".gps");
        Debugger debugger(programAt(path), {.settings = {.stallLimit = kStallLimit}});
        debugger.setSampled({"Q1+1"});
        debugger.run();
        QCOMPARE(debugger.rest(), Stop::Failed);
        QCOMPARE(debugger.simulation().ticks(), runToRest(path, false).ticks());
    }

    void theDebuggerHandsOnTheFirstReportsAndTheLast() {
        std::vector<double> times;
        Debugger debugger(
            translateModel({"model.gps", ";@dialect classic\n GENERATE 1\n TERMINATE 1\n START 1200,,1\n"})
                .program,
            {.reportMade = [&](const Report& report) { times.push_back(report.endTime); }});
        debugger.run();
        QCOMPARE(times.size(), 1001U);
        QCOMPARE(times[999], 1000);
        QCOMPARE(times.back(), 1200);
    }

    void theStopNamesTheLoopAlone() {
        const auto run = runOf(" GENERATE 1\nAgain COUNT NU 1,1,1000\n TRANSFER ,Again\n START 1\n");
        QVERIFY2(run.failureText().contains("blocks 2 (COUNT"), qPrintable(run.failureText()));
        QVERIFY(run.failureText().contains("3 (TRANSFER"));
    }

    void heavyModelsThatGetOnAreNotStopped_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("the clock moves")
            << " GENERATE 1\n COUNT NU 1,1,1000\n TERMINATE\n GENERATE 1500\n TERMINATE 1\n START 1\n";
        QTest::newRow("the termination count falls")
            << " GENERATE ,,,1500\n COUNT NU 1,1,1000\n TERMINATE 1\n START 1500\n";
        QTest::newRow("many wait for one condition")
            << " GENERATE ,,,5000\n TEST E X$Door,2000\n TERMINATE 1\n GENERATE 1\nAgain SAVEVALUE Door+,1\n"
               " BUFFER\n TEST E X$Door,2000,Again\n TERMINATE\n START 5000\n";
    }

    void heavyModelsThatGetOnAreNotStopped() {
        QFETCH(QString, model);
        const auto run = runOf(model);
        QCOMPARE(run.failureText(), "");
        QCOMPARE(run.reportCount, 1);
    }

    void aNewParameterKeepsThoseOfEveryTransaction() {
        const auto run =
            runOf(" GENERATE ,,,3\n ASSIGN 1,XN1\n ADVANCE 1\n ASSIGN 2,10\n ADVANCE 1\n ASSIGN 3,100\n"
                  " ADVANCE 1\n SAVEVALUE Sum+,(P1+P2+P3)\n TERMINATE 1\n START 3\n");
        QCOMPARE(run.numberOf("X$Sum"), 1 + 2 + 3 + 3 * 110);
    }

    void wantOfMemoryIsAStopThatCanBeLeft() {
        auto run = runOf(" GENERATE 1\n TERMINATE 1\n START 1\n");
        run.simulation->stopForWantOfMemory();
        QCOMPARE(run.simulation->run(run), Outcome::Failed);
        QCOMPARE(std::string(run.simulation->error()->message.code), "out-of-memory");
        run.send("START 1");
        QCOMPARE(run.numberOf("AC1"), 2);
    }

    void aPassingReportHoldsNoLongListYetPrintsThemAll() {
        const auto run = runOf(kLongLists);
        const Report whole = collectReport(*run.simulation);
        const Report passing = collectReport(*run.simulation, kPassingReport);
        QCOMPARE(whole.matrices.at(0).elements.size(), 12U);
        QCOMPARE(whole.futureEvents.size(), 7U);
        QVERIFY(passing.matrices.at(0).elements.empty() && passing.futureEvents.empty());
        for (const auto format :
             {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Html})
            QCOMPARE(writeReport(passing, format), writeReport(whole, format));
    }

    void jsonHasQtsLayout() {
        Report report = collectReport(*runOf(kLongLists).simulation);
        const Report empty{.journal = {"a \"line\"\t", "рядок"}, .hasHeading = false};
        for (const std::vector<Report>& reports : {std::vector<Report>(), {report}, {report, empty}}) {
            const QByteArray text = writeReports(reports, ReportFormat::Json).toUtf8();
            QCOMPARE(text, QJsonDocument::fromJson(text).toJson());
        }
    }

    void aKeptReportSaysWhatItLeavesOut() {
        const auto run = runOf(kLongLists);
        QVERIFY(collectReport(*run.simulation, kKeptReport).journal.empty());
        const Report report =
            collectReport(*run.simulation, {.rows = 4, .classes = 4, .stringBytes = 5, .tellsOfCuts = true});
        QCOMPARE(report.facilities.size(), 4U);
        QCOMPARE(report.facilities.total(), 6U);
        QCOMPARE(report.matrices.at(0).elements.size(), 4U);
        QCOMPARE(report.matrices.at(0).elements.total(), 12U);
        QCOMPARE(report.futureEvents.total(), 7U);
        QVERIFY(report.futureEvents.size() <= 3);
        QCOMPARE(report.tables.at(0).frequencies, std::vector<double>{6});
        QCOMPARE(std::get<std::string>(report.savevalues.at(0).value), "аб…");
        const QString text = writeReport(report);
        QVERIFY(text.contains("cut short"));
        QVERIFY(!text.contains("Intermediate Values are Zero"));
    }
};
GPSS_TEST(LimitsTest)

} // namespace gpss

#include "limits_test.moc"
