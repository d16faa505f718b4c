// The expected figures are worked out from each model's operands; the margins allow for a short run.

#include "engine/analysis/mistakes.h"
#include "engine/driver/collect_report.h"
#include "engine/driver/model_host.h"
#include "engine/report/writers.h"
#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/examples/catalogue.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace gpss::ui {
namespace {

struct ExampleRun : ModelHost {
    /// With `from` replaced by `to` in its text, as the example's comment suggests.
    explicit ExampleRun(const QString& fileName, const QString& from = {}, const QString& to = {}) {
        QString text = Example{fileName}.text();
        const Translation translation =
            translateModel({fileName, from.isEmpty() ? text : text.replace(from, to)});
        dialect = translation.parsed.dialect;
        for (const Diagnostic& diagnostic : withMistakes(translation.parsed, translation.diagnostics))
            complaints << formatDiagnostic(diagnostic, translation.parsed.files);
        if (!translation.program)
            return;
        Simulation simulation(translation.program);
        Outcome outcome = Outcome::Report;
        while (outcome == Outcome::Report) {
            outcome = simulation.run(*this, 10'000'000);
            if (outcome == Outcome::Report)
                report = collectReport(simulation);
        }
        if (simulation.error())
            complaints << causeOf(simulation.error()->message);
        else if (outcome == Outcome::Paused || report.blocks.empty())
            complaints << "it does not end with a report";
    }

    void print(const std::string& line) override { journal << QString::fromStdString(line); }
    void warn(const Diagnostic& diagnostic) override { complaints << causeOf(diagnostic.message); }

    /// A row of zeros if there is none of that name.
    template <class Row>
    static Row named(const std::vector<Row>& rows, const std::string& name) {
        const auto found = std::ranges::find(rows, name, [](const Row& row) { return row.entity.label(); });
        return found == rows.end() ? Row() : *found;
    }

    [[nodiscard]] double entries(const char* block) const {
        return static_cast<double>(named(report.blocks, block).entries);
    }
    [[nodiscard]] double utilisation(const char* name) const {
        return named(report.facilities, name).utilisation;
    }
    [[nodiscard]] QueueRow queue(const char* name) const { return named(report.queues, name); }
    [[nodiscard]] StorageRow storage(const char* name) const { return named(report.storages, name); }
    [[nodiscard]] TableRow table(const char* name) const { return named(report.tables, name); }
    [[nodiscard]] double saved(const char* name) const {
        const ReportValue value = named(report.savevalues, name).value;
        return std::holds_alternative<double>(value) ? std::get<double>(value) : -1;
    }

    Dialect dialect = Dialect::World;
    Report report;
    QStringList journal;
    QStringList complaints;
};

} // namespace

#define VERIFY_NEAR(actual, expected, margin)                                                                \
    QVERIFY2(std::abs((actual) - (expected)) <= (margin), qPrintable(QString::number(actual)))

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsListedAndRunsWithNoComplaint() {
        QStringList listed;
        QStringList complaints;
        std::set<Dialect> dialects;
        for (const Example& example : examples()) {
            const ExampleRun run(example.fileName);
            for (const QString& complaint : run.complaints)
                complaints << example.fileName + ": " + complaint;
            listed << example.fileName;
            dialects.insert(run.dialect);
        }
        QVERIFY2(complaints.isEmpty(), qPrintable(complaints.join(u'\n')));
        listed.sort();
        QCOMPARE(listed, QDir(":/examples").entryList({"*.gps"}, QDir::Files, QDir::Name));
        QCOMPARE(dialects.size(), kDialects.size());
    }

    void cleanup() { installTranslations("en"); }

    void commentsFollowTheLanguage_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("Russian") << "ru";
        QTest::newRow("Ukrainian") << "uk";
    }

    void commentsFollowTheLanguage() {
        QFETCH(QString, language);
        const QRegularExpression cyrillic("\\p{Cyrillic}");
        // A comment begins at a marker or, on cards, at the first small letter. A directive is no comment.
        const QRegularExpression comment(R"-((?:^\*|;(?!@)|/\*)\s*(?=\w)|(?<= {3})(?=[a-z]+[ ,]))-");
        for (const Example& example : examples()) {
            installTranslations("en");
            const QStringList english = example.text().split(u'\n');
            const ExampleRun englishRun(example.fileName);
            const QString figures = writeReport(englishRun.report);
            installTranslations(language);
            const QStringList lines = example.text().split(u'\n');
            const ExampleRun run(example.fileName);
            QCOMPARE(lines.size(), english.size());
            for (qsizetype index = 0; index < lines.size(); ++index) {
                const qsizetype start = comment.match(english[index]).capturedEnd();
                QCOMPARE(lines[index].left(start), english[index].left(start));
                QVERIFY2(start < 0 || lines[index].contains(cyrillic), qPrintable(lines[index]));
            }
            installTranslations("en");
            QCOMPARE(run.complaints, QStringList());
            QCOMPARE(writeReport(run.report), figures);
            QCOMPARE(run.journal.size(), englishRun.journal.size());
        }
    }

    void everyTranslatedCommentIsUsed() {
        QString all;
        for (const Example& example : examples())
            all += example.text();
        for (const QString& line : QString(test::readFile(":/examples/comments.txt")).split(u'\n'))
            QVERIFY2(!line.startsWith("en ") || all.contains(line.mid(3)), qPrintable(line));
    }

    void oneServer() {
        const ExampleRun run("one-server.gps");
        QCOMPARE(run.entries("7"), 50);
        VERIFY_NEAR(run.utilisation("CLERK"), 8.0 / 10, 0.13);
        QVERIFY(shownClasses(run.table("WAITS")).size() >= 3);
    }

    void workingDay() {
        const ExampleRun run("working-day.gps");
        QCOMPARE(run.report.endTime, 480);
        VERIFY_NEAR(run.entries("1"), 480.0 / 12, 5);
    }

    void textbookScan() {
        // Ships come at 10, 19, 33 and 41, and hold the crane from 10, 23, 33 and 41. Only the second waits.
        const ExampleRun run("textbook-scan.gps", "GENERATE   60", "GENERATE   42");
        QCOMPARE(run.entries("7"), 3);
        QCOMPARE(run.queue("QUAY").averageTime, 4.0 / 4);
        QCOMPARE(run.utilisation("CRANE"), (13.0 + 10 + 7 + 1) / 42);
    }

    void severalServers() {
        const ExampleRun three("several-servers.gps");
        VERIFY_NEAR(three.storage("TELLERS").utilisation, 6 / 2.5 / 3, 0.08);
        QVERIFY(ExampleRun("several-servers.gps", "STORAGE    3", "STORAGE    4").table("VISIT").mean <
                three.table("VISIT").mean);
    }

    void queueingTheory() {
        const ExampleRun run("queueing-theory.gps");
        VERIFY_NEAR(run.utilisation("SERVER"), 0.7, 0.015);
        VERIFY_NEAR(run.queue("BACKLOG").averageTime, 16.3, 1.3);
        VERIFY_NEAR(run.queue("BACKLOG").averageContent, 1.63, 0.14);
    }

    void limitedQueue() {
        const ExampleRun run("limited-queue.gps");
        QCOMPARE(run.queue("YARD").maximum, 3);
        QVERIFY(run.entries("AWAY") > 0);
        QCOMPARE(run.saved("LOSS"), run.entries("AWAY") / run.entries("ARRIVE"));
    }

    void rework() {
        const ExampleRun run("rework.gps");
        VERIFY_NEAR(run.entries("FAULTY") / run.entries("7"), 0.15, 0.045);
        VERIFY_NEAR(run.entries("SCRAP") / run.entries("FAULTY"), 0.2, 0.12);
    }

    void priorities() {
        const ExampleRun run("priorities.gps");
        QVERIFY(run.queue("URGENT").averageTime > 0);
        QVERIFY(run.queue("URGENT").averageTime < run.queue("ROUTINE").averageTime);
        QVERIFY(run.queue("URGENT").averageTime <
                ExampleRun("priorities.gps", ",,,,1", ",,,,0").queue("URGENT").averageTime);
    }

    void functions() {
        const ExampleRun run("functions.gps");
        VERIFY_NEAR(run.entries("PACK") / 500, 0.5 + 0.3 * 2 + 0.15 * 4 + 0.05 * 8, 0.24);
        VERIFY_NEAR(run.utilisation("PACKER"), 2.1 * (0.7 * 1 + 0.3 * 2.75) / 4, 0.11);
    }

    void shortestQueue() {
        const ExampleRun run("shortest-queue.gps");
        VERIFY_NEAR(run.utilisation("1") + run.utilisation("2") + run.utilisation("3"), 3 / 1.3, 0.23);
        QVERIFY(run.entries("CHOOSE") > 0);
        QVERIFY(run.queue("1").maximum - run.queue("3").maximum <= 1);
    }

    void trafficLight() {
        const ExampleRun run("traffic-light.gps");
        QCOMPARE(run.entries("CYCLE"), 52); // at 0, 70, ... 3570
        // 4 cars in 7 come on red, and wait 20 on average for green alone.
        QVERIFY(run.queue("ROAD").averageTime > 4.0 / 7 * 20);
    }

    void machineRepair() {
        const ExampleRun run("machine-repair.gps");
        QCOMPARE(run.entries("1"), 6);
        VERIFY_NEAR(run.storage("WORKING").averageContent, 4.9, 0.15); // 4.88 with exponential repairs
    }

    void inventory() {
        const ExampleRun run("inventory.gps");
        const double sold = 70 + 60 * run.entries("11") - run.saved("STOCK");
        VERIFY_NEAR(sold + std::max(run.saved("UNSOLD"), 0.0), 200 * 2 * 2.5, 170);
        QVERIFY(shownClasses(run.table("LEVEL")).size() >= 6);
    }

    void preemption() {
        const ExampleRun run("preemption.gps");
        VERIFY_NEAR(run.utilisation("LATHE"), 10.0 / 15 + 30.0 / 230, 0.05);
        QVERIFY(run.table("TRANSIT").frequencies.at(4) > 0); // Only a fault makes a part take over 40.
    }

    void splitAndAssemble() {
        const ExampleRun run("split-assemble.gps");
        VERIFY_NEAR(run.entries("TRAY"), 2 * 300, 4);
        QVERIFY(run.table("SERVING").mean > 10.5); // Never less than the cooking, whose mean is 11.
    }

    void match() {
        const ExampleRun run("match.gps");
        QCOMPARE(run.entries("7"), run.entries("14"));
        QCOMPARE(run.entries("9"), 200);
    }

    void userChain() {
        const ExampleRun sorted("user-chain.gps");
        const ExampleRun inTurn("user-chain.gps", "Jobs,P$Minutes", "Jobs,FIFO");
        QVERIFY(sorted.queue("SPOOL").averageTime > 0);
        QVERIFY(sorted.queue("SPOOL").averageTime < 0.7 * inTurn.queue("SPOOL").averageTime);
    }

    void matrix() {
        const ExampleRun run("matrix.gps");
        VERIFY_NEAR(run.utilisation("1"), (6.0 + 6) / 2 / 10, 0.04);
        VERIFY_NEAR(run.utilisation("2"), (9.0 + 6) / 2 / 10, 0.05);
        VERIFY_NEAR(run.utilisation("3"), (6.0 + 4) / 2 / 10, 0.04);
    }

    void plusExperiment() {
        const ExampleRun run("plus-experiment.gps");
        const std::vector<MatrixElement> waits = ExampleRun::named(run.report.matrices, "RESULTS").elements;
        QCOMPARE(waits.size(), 12U);
        // By the Pollaczek-Khinchine formula the waits are 1.04, 3.8 and 14.1.
        const auto meanAt = [&](std::size_t speed) {
            double sum = 0;
            for (std::size_t trial = 0; trial < 4; ++trial)
                sum += std::get<double>(waits[4 * speed + trial].value);
            return sum / 4;
        };
        VERIFY_NEAR(meanAt(0), 1.04, 0.25);
        VERIFY_NEAR(meanAt(1), 3.8, 1);
        VERIFY_NEAR(meanAt(2), 14.1, 6);
        QVERIFY(run.journal.join(u'\n').contains("ANOVA"));
    }

    void integrate() {
        // The tank is full at 15, and then every 20 + 30.
        const ExampleRun run("integrate.gps");
        QCOMPARE(run.saved("STARTS"), 6);
        QCOMPARE(run.entries("LOW"), 6);
    }

    void classicFunction() {
        // Erlang's loss formula, for 4 lines and a load of 2.5.
        VERIFY_NEAR(ExampleRun("classic-function.gps").saved("LOST") / 1000, 0.15, 0.05);
    }

    void gpssPc() {
        const ExampleRun run("gpss-pc.gps");
        VERIFY_NEAR(run.utilisation("BRIDGE1") / 12 + run.utilisation("BRIDGE2") / 16, 1.0 / 8, 0.01);
        QVERIFY(run.entries("NORTH") > run.entries("SOUTH"));
    }

    void gpssH() {
        const QStringList lines = ExampleRun("gpss-h.gps").journal.filter("A sale in");
        QCOMPARE(lines.size(), 3);
        for (int i = 0; i < 3; ++i) {
            const double sale = 6 + i;
            const double wait = (sale * sale + 4.0 / 3) / (2 * (10 - sale)); // Pollaczek-Khinchine
            QVERIFY(lines[i].contains(QString::number(sale, 'f', 1)));
            VERIFY_NEAR(lines[i].simplified().section(u' ', -1).toDouble(), wait, 0.4 * wait);
        }
    }
};
GPSS_TEST(ExamplesTest)

} // namespace gpss::ui

#include "examples_test.moc"
