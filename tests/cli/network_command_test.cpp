#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace gpss {

class NetworkCommandTest : public QObject {
    Q_OBJECT

    /// Customers come at 10, 20, 30… and leave at 35, 60, 85…
    const QByteArray desk_ =
        "GENERATE 10\nQUEUE Line\nSEIZE Desk\nDEPART Line\nADVANCE 25\nRELEASE Desk\nTERMINATE 1\n";

    static test::ProgramResult network(const QByteArray& model, const QStringList& options = {}) {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("model.gps"), model);
        return test::runGpss(QStringList{"network", "model.gps"} + options, folder.path());
    }

    static QJsonObject jsonOf(const QString& text) { return QJsonDocument::fromJson(text.toUtf8()).object(); }

private slots:
    void printsTheNodesAndTheEdges() {
        const auto result = network(desk_ + "SHOW 5\n", {"-c", "START 1", "-c", "RESET", "-c", "START 2"});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(jsonOf(result.output), jsonOf(R"({"version": 1, "nodes": [
            {"id": "source:1", "kind": "source", "name": "", "capacity": null, "content": 0},
            {"id": "queue:LINE", "kind": "queue", "name": "Line", "capacity": null, "content": 4},
            {"id": "facility:DESK", "kind": "server", "name": "Desk", "capacity": 1, "content": 1},
            {"id": "sink:1", "kind": "sink", "name": "", "capacity": null, "content": 0}], "edges": [
            {"from": "source:1", "to": "queue:LINE", "label": "", "count": 8},
            {"from": "queue:LINE", "to": "facility:DESK", "label": "", "count": 4},
            {"from": "facility:DESK", "to": "sink:1", "label": "", "count": 3}]})"));
    }

    void withNoStartItPrintsWhatTheTextTells() {
        const auto result = network(desk_);
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.errors.contains("[no-start]"));
        QCOMPARE(jsonOf(result.output)["edges"].toArray().size(), 3);
    }

    void anAbnormalStopStillPrints() {
        const auto result = network("GENERATE 1\nADVANCE 1\nRELEASE Desk\nTERMINATE 1\nSTART 1\n");
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(jsonOf(result.output)["nodes"].toArray().size(), 3);
    }

    void aModelWithAnErrorPrintsNothing() {
        const auto result = network("GENERATE 1\nSEIZE\n");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.output, "");
    }

    void severalJobsAreOneProcess() {
        const QByteArray job = "       GENERATE 5\n       TERMINATE 1\n       START 1\n";
        const auto result = network(job + "       JOB\n" + job, {"--dialect", "classic"});
        QCOMPARE(result.exitCode, 0);
        const QJsonArray nodes = jsonOf(result.output)["nodes"].toArray();
        QCOMPARE(nodes.size(), 1);
        QCOMPARE(nodes[0]["kind"].toString(), "process");
    }
};

GPSS_TEST(NetworkCommandTest)

} // namespace gpss

#include "network_command_test.moc"
