// Holds the diagram against the interpreter: every move that a run makes must have its arrow.

#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/diagram/flow.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace gpss::ui {
namespace {

using Move = std::pair<int, int>;

/// From block to block, in the first steps of a run.
std::set<Move> movesOfRun(const Translation& translation, const ModelOptions& options) {
    constexpr int kSteps = 3000;
    ModelHost host({}, options);
    Simulation simulation(translation.program);
    if (!simulation.startsItself())
        simulation.send(host, "START 1000");
    std::set<Move> moves;
    std::vector<StepEvent> events;
    for (int step = 0; step < kSteps; ++step) {
        const Outcome outcome = simulation.step(host, events);
        if (outcome == Outcome::Idle || outcome == Outcome::Failed || outcome == Outcome::Exited)
            break;
    }
    for (const StepEvent& event : events) {
        if (event.type == StepEvent::Type::Entered && event.fromBlock != 0)
            moves.emplace(event.fromBlock, event.block);
    }
    return moves;
}

bool hasArrow(const Flowchart& chart, const Move& move) {
    const auto [from, to] = move;
    if (to == from + 1 && chart.at(from - 1).goesOn)
        return true;
    // EXECUTE performs the block that it names, and that counts as an entry, but no transaction goes there.
    if (chart.at(from - 1).verb == Verb::Execute &&
        chart.at(from - 1).operands.value(0) == chart.at(to - 1).label)
        return true;
    // A dashed arrow starts at the block that sends transactions away, wherever they were.
    for (const FlowBlock& block : chart) {
        for (const Branch& branch : block.branches) {
            const bool startsThere = branch.dashed ? block.verb != Verb::Match : block.number == from;
            if (startsThere && (branch.target == to || branch.target == 0))
                return true;
        }
    }
    return false;
}

struct Tally {
    int jumps = 0;
    QStringList missing;

    void add(const QString& title, const SourceFile& source, ModelOptions options = {}) {
        options.keepsFilesInMemory = true;
        const Translation translation = translateModel(source, options);
        if (!translation.program)
            return;
        const Flowchart chart = flowchartOf(translation.parsed);
        for (const Move& move : movesOfRun(translation, options)) {
            jumps += move.second != move.first + 1 ? 1 : 0;
            if (!hasArrow(chart, move))
                missing << QString("%1: from block %2 to %3").arg(title).arg(move.first).arg(move.second);
        }
    }
};

} // namespace

class ArrowsTest : public QObject {
    Q_OBJECT

private slots:
    void examplesAndLessons() {
        Tally tally;
        for (const char* folder : {":/examples", ":/lessons"}) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.gps"}))
                tally.add(file.fileName(), readSource(file.filePath()));
        }
        QVERIFY2(tally.missing.isEmpty(), qPrintable(tally.missing.join('\n')));
        QVERIFY(tally.jumps > 20);
    }

    void conformanceCases() {
        static const QRegularExpression kDialect(R"(\[.*\b(pc|classic|h)\b.*\]$)");
        Tally tally;
        for (const QFileInfo& file :
             QDir(test::sourcePath("tests/models/conformance")).entryInfoList({"*.cases"})) {
            const QString cases = QString::fromUtf8('\n' + test::readFile(file.filePath()));
            for (const QString& text : cases.split("\n== ").mid(1)) {
                const QString title = text.section('\n', 0, 0);
                ModelOptions options;
                options.dialect =
                    dialectNamed(kDialect.match(title).captured(1).toStdString()).value_or(Dialect::World);
                tally.add(title, {"case.gps", text.section('\n', 1)}, options);
            }
        }
        QVERIFY2(tally.missing.isEmpty(), qPrintable(tally.missing.join('\n')));
        QVERIFY(tally.jumps > 20);
    }

    void anEquBelowTheLastStartMovesNoArrow() {
        const SourceFile source =
            readSource(test::sourcePath("tests/models/cases/faults/diagram-wrong-arrow.gps"));
        const Translation translation = translateModel(source);
        QVERIFY(movesOfRun(translation, {}) == std::set<Move>({{1, 2}, {2, 3}}));
        const Flowchart chart = flowchartOf(translation.parsed);
        QVERIFY(hasArrow(chart, {2, 3}));
        QVERIFY(!hasArrow(chart, {2, 4}));
    }
};
GPSS_TEST(ArrowsTest)

} // namespace gpss::ui

#include "arrows_test.moc"
