#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <optional>

namespace gpss {

class DataStoreTest : public QObject {
    Q_OBJECT

    /// Catches up with the disk only when the run rests, so that no count depends on the computer's speed.
    class UnhurriedHost : public ModelHost {
    public:
        using ModelHost::ModelHost;
        void pollData() override {}
        void print(const std::string& line) override { shown = line; }
        void warn(const Diagnostic& diagnostic) override {
            errors += diagnostic.severity == Severity::Error ? 1 : 0;
        }

        std::string shown;
        int errors = 0;
    };

    static constexpr int kLines = 2000;
    static constexpr std::size_t kFewSaves = DataStore::kPromptSaves + 1;
    std::optional<QTemporaryDir> folder_;

    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] QByteArray bytesOf(const QString& name) const { return test::readFile(path(name)); }

    static QByteArray countFromTo(int first, int last) {
        QByteArray lines;
        const int step = first < last ? 1 : -1;
        for (int number = first; number != last + step; number += step)
            lines += QByteArray::number(number) + "\r\n";
        return lines;
    }
    static Simulation eachArrival(const QString& blocks) {
        return Simulation(
            test::programOf(QString("GENERATE 1\n%1\nTERMINATE 1\nSTART %2,NP").arg(blocks).arg(kLines)));
    }
    static Outcome finish(Simulation& simulation, Host& host) {
        Outcome outcome = Outcome::Paused;
        while (outcome == Outcome::Paused || outcome == Outcome::Report)
            outcome = simulation.run(host);
        return outcome;
    }
    static std::string savevalueOf(Simulation& simulation, UnhurriedHost& host) {
        simulation.send(host, "SHOW X1");
        finish(simulation, host);
        return host.shown;
    }
    static DataFile fileOf(int number) {
        DataFile file;
        file.insert(0, std::to_string(number));
        return file;
    }
    /// Leaves the version kPromptSaves on the disk, and holds the next one back.
    void rewriteUntilHeldBack(Host& host, const std::string& name) {
        for (int version = 1; version <= DataStore::kPromptSaves + 1; ++version)
            QVERIFY(!host.writeData(name, fileOf(version)));
        QCOMPARE(bytesOf(QString::fromStdString(name)).trimmed().toInt(), DataStore::kPromptSaves);
    }

private slots:
    void init() { folder_.emplace(); }

    void aFileThatIsReopenedIsReadOnce() {
        test::writeFile(path("d.txt"), countFromTo(1, kLines));
        UnhurriedHost host(path("m.gps"));
        Simulation simulation = eachArrival("OPEN \"d.txt\"\nSEEK XN1\nREAD 1\nCLOSE\nSAVEVALUE 1+,P1");
        QCOMPARE(finish(simulation, host), Outcome::Idle);
        QCOMPARE(savevalueOf(simulation, host), "2001000.0000000");
        QCOMPARE(host.dataStore().traffic().reads, 1U);
        QVERIFY(host.dataStore().traffic().looks <= 2);
    }

    void eachLastLineIsAppendedAtOnce() {
        UnhurriedHost host(path("m.gps"));
        Simulation simulation = eachArrival("OPEN \"log.txt\"\nSEEK 1000000\nWRITE AC1\nCLOSE");
        QCOMPARE(finish(simulation, host), Outcome::Idle);
        QCOMPARE(bytesOf("log.txt"), countFromTo(1, kLines));
        QCOMPARE(host.dataStore().traffic().saves, 1U);
        QCOMPARE(host.dataStore().traffic().appends, kLines - 1U);
    }

    void otherChangesAreSavedAFewTimes_data() {
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("at the top") << "OPEN \"o.txt\"\nWRITE AC1\nCLOSE" << countFromTo(kLines, 1);
        QTest::newRow("by procedures")
            << "ASSIGN 1,(Open(1,\"o.txt\"))\nASSIGN 1,(Write(1,AC1))\nASSIGN 1,(Close(1))"
            << countFromTo(kLines, 1);
        QTest::newRow("in the middle")
            << "OPEN \"o.txt\"\nSEEK (AC1\\2+1)\nWRITE (1+AC1@2)\nCLOSE 1"
            << QByteArray("2\r\n").repeated(kLines / 2) + QByteArray("1\r\n").repeated(kLines / 2);
        QTest::newRow("a counter that is read back")
            << "OPEN \"o.txt\"\nASSIGN 1,0\nREAD 1,,New\nNew SEEK 1\nWRITE (P1+1),,,OFF\nCLOSE"
            << QByteArray("2000\r\n");
        QTest::newRow("under two spellings")
            << "OPEN \"o.txt\"\nWRITE (2#AC1-1)\nCLOSE\nOPEN \"O.TXT\",2\nWRITE (2#AC1),2\nCLOSE ,2"
            << countFromTo(2 * kLines, 1);
    }
    void otherChangesAreSavedAFewTimes() {
        QFETCH(QString, blocks);
        QFETCH(QByteArray, expected);
        UnhurriedHost host(path("m.gps"));
        Simulation simulation = eachArrival(blocks);
        QCOMPARE(finish(simulation, host), Outcome::Idle);
        QCOMPARE(bytesOf("o.txt"), expected);
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList{"o.txt"});
        QCOMPARE(host.dataStore().traffic().saves, kFewSaves);
        QCOMPARE(host.dataStore().traffic().reads, 0U);
    }

    void reopeningAtOneInstantIsNoEndlessLoop() {
        test::writeFile(path("o.txt"), QByteArray(99, 'x').append('\n').repeated(100'000));
        UnhurriedHost host(path("m.gps"));
        Simulation simulation(test::programOf(
            "GENERATE ,,,1\nASSIGN 1,20000\nMore OPEN \"o.txt\"\nWRITE 1\nCLOSE\nLOOP 1,More\n"
            "TERMINATE 1\nSTART 1,NP"));
        QCOMPARE(finish(simulation, host), Outcome::Idle);
        QCOMPARE(bytesOf("o.txt").count('\n'), 120'000);
    }

    void whatIsHeldBackIsSavedAtAnyEnd_data() {
        QTest::addColumn<QString>("end");
        QTest::newRow("an error stop") << "RELEASE Desk";
        QTest::newRow("EXIT") << "PLUS (Exit(0))";
    }
    void whatIsHeldBackIsSavedAtAnyEnd() {
        QFETCH(QString, end);
        UnhurriedHost host(path("m.gps"));
        Simulation simulation =
            eachArrival("OPEN \"o.txt\"\nWRITE AC1\nCLOSE\nTEST E AC1,100,On\n" + end + "\nOn ADVANCE 0");
        QVERIFY(finish(simulation, host) != Outcome::Idle);
        QCOMPARE(bytesOf("o.txt"), countFromTo(100, 1));
    }

    void aHostThatIsGivenUpSavesIt() {
        {
            UnhurriedHost host(path("m.gps"));
            rewriteUntilHeldBack(host, "o.txt");
        }
        QCOMPARE(bytesOf("o.txt"), "17\r\n");
    }

    void anIncludedFileIsSavedFirst() {
        UnhurriedHost host(path("m.gps"));
        Simulation simulation = eachArrival("OPEN \"o.txt\"\nWRITE (Catenate(\"SHOW \",AC1)),,,OFF\nCLOSE");
        QCOMPARE(simulation.run(host, 500), Outcome::Paused);
        QVERIFY(host.dataStore().holdsBack());
        QVERIFY(simulation.send(host, "INCLUDE \"o.txt\"").empty());
        QVERIFY(!host.dataStore().holdsBack());
    }

    void aLateFailureIsAnError() {
        QDir(folder_->path()).mkdir("out");
        UnhurriedHost host(path("m.gps"));
        rewriteUntilHeldBack(host, "out/o.txt");
        QVERIFY(QDir(path("out")).removeRecursively());
        host.flushData();
        QCOMPARE(host.errors, 1);
    }

    void afterAFailureNothingIsHeldBackOrDropped() {
        QDir(folder_->path()).mkdir("out");
        DataStore store({}, false);
        for (int version = 1; version <= 20; ++version)
            QVERIFY(!store.write(path("out/o.txt"), fileOf(version)));
        QVERIFY(QDir(path("out")).removeRecursively());
        store.catchUp();
        QVERIFY(store.write(path("out/o.txt"), fileOf(21)));
        QDir(folder_->path()).mkdir("out");
        QVERIFY(store.flush().empty());
        QCOMPARE(bytesOf("out/o.txt"), "20\r\n");
    }

    void aFileThatChangesBetweenRunsIsReadAfresh() {
        test::writeFile(path("d.txt"), "1\n");
        UnhurriedHost host(path("m.gps"));
        Simulation simulation = eachArrival("OPEN \"d.txt\"\nREAD 1\nCLOSE\nSAVEVALUE 1+,P1");
        finish(simulation, host);
        test::writeFile(path("d.txt"), "100\n");
        simulation.send(host, "START 1,NP");
        finish(simulation, host);
        QCOMPARE(savevalueOf(simulation, host), "2100.0000000");
    }

    void anotherProgramsLinesStayInALog() {
        UnhurriedHost host(path("m.gps"));
        for (int turn = 1; turn < 6; turn += 2) {
            DataFile file = std::get<DataFile>(host.readData("log.txt"));
            file.insert(file.size(), std::to_string(turn));
            QVERIFY(!host.writeData("log.txt", file));
            QCOMPARE(std::get<DataFile>(host.readData("log.txt")), file);
            test::writeFile(path("log.txt"), bytesOf("log.txt") + QByteArray::number(turn + 1) + "\r\n");
        }
        QCOMPARE(bytesOf("log.txt"), countFromTo(1, 6));
    }

    void aFileThatIsCutOffInACharacterIsNotAddedTo() {
        const QByteArray cut("\xFF\xFE\x31\0\x32", 5);
        test::writeFile(path("o.txt"), cut);
        UnhurriedHost host(path("m.gps"));
        Simulation simulation = eachArrival("OPEN \"o.txt\"\nSEEK 9\nWRITE 1\nCLOSE");
        QCOMPARE(finish(simulation, host), Outcome::Failed);
        QCOMPARE(bytesOf("o.txt"), cut);
    }
};
GPSS_TEST(DataStoreTest)

} // namespace gpss

#include "data_store_test.moc"
