// `gpss run` against hand-written C++ and CPython, its start-up, and the translation of a long model.

#include "tests/bench/measure.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <fmt/format.h>

namespace {

using namespace gpss::bench;

constexpr int kTimings = 5;

QString modelPath(const QString& name) {
    return QStringLiteral(GPSS_SOURCE_DIR "/tests/%1.gps").arg(name);
}

struct Command {
    QString program;
    QStringList arguments;
};

/// Returns nothing if the program cannot be started or fails.
QString outputOf(const Command& command) {
    QProcess process;
    process.start(command.program, command.arguments);
    const bool hasSucceeded = process.waitForFinished(-1) && process.exitCode() == 0;
    return hasSucceeded ? QString::fromUtf8(process.readAllStandardOutput()) : QString();
}

/// Times a model against the fastest of its rivals. Each must first print a figure that matches `proof`, to
/// show that it does the work. Then they take turns and the fastest round of each counts, so that a busy
/// machine cancels out.
bool compare(const char* model, const std::string& rivalName, std::vector<Command> commands,
             const char* proof, double target) {
    commands.push_back({ourProgram("gpss"), {"run", modelPath(QStringLiteral("bench/models/") + model)}});
    for (const Command& command : commands) {
        if (!outputOf(command).contains(QRegularExpression(proof)))
            throw std::runtime_error(
                fmt::format("{}: {} did not do the work", model, qPrintable(command.program)));
    }
    std::vector<double> least(commands.size(), 1e9);
    for (int round = 0; round < kTimings; ++round) {
        for (std::size_t at = 0; at < commands.size(); ++at)
            least[at] = std::min(least[at], programSeconds(commands[at].program, commands[at].arguments));
    }
    return reportTimes(fmt::format("{}, CPU time over {}", model, rivalName), least.back(),
                       *std::min_element(least.begin(), least.end() - 1), target);
}

bool compareWithBaseline(const char* model, const char* work, const char* proof, double target) {
    return compare(model, "the faster baseline's",
                   {{ourProgram("baseline17"), {model, work}}, {ourProgram("baseline20"), {model, work}}},
                   proof, target);
}

/// The loop of models/plus.gps.
constexpr const char* kPythonLoop = R"(
def work(turns):
    turn = 0
    total = 0
    while turn < turns:
        total = total + turn * 0.5
        turn = turn + 1
    return total

for _ in range(20000):
    result = work(1000)
print(result)
)";

bool compareWithPython() {
    // The program on the path may be a wrapper, whose own time must not count.
    const QStringList about =
        outputOf({"python3",
                  {"-c", "import platform as p, sys; print(p.python_implementation(), p.python_version()); "
                         "print(sys.executable)"}})
            .split('\n', Qt::SkipEmptyParts);
    if (about.size() != 2) {
        fmt::print("plus: NOT MEASURED, because python3 does not start. Install CPython 3.11.\n");
        return false;
    }
    if (!about[0].startsWith("CPython 3.11."))
        fmt::print("plus: the target is set against CPython 3.11, but python3 is {}.\n",
                   qPrintable(about[0]));
    return compare("plus", about[0].toStdString() + "'s", {{about[1], {"-c", kPythonLoop}}}, R"(\b249750\.0)",
                   0.33);
}

double fastestWallSeconds(const QStringList& arguments) {
    double fastest = 1e9;
    for (int round = 0; round < kTimings; ++round) {
        QElapsedTimer timer;
        timer.start();
        programSeconds(ourProgram("gpss"), arguments);
        fastest = std::min(fastest, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return fastest;
}

std::string longModel() {
    constexpr int kSegments = 10000;
    std::string text;
    for (int segment = 0; segment < kSegments; ++segment) {
        text +=
            fmt::format("Room{0} STORAGE 2\n  GENERATE (Exponential(1,0,{0}+10))\n  ASSIGN Kind,(RN1@3+1)\n"
                        "Again{0} QUEUE Line{0} ; wait\n  ENTER Room{0}\n  DEPART Line{0}\n  ADVANCE 5,2\n"
                        "  LEAVE Room{0}\n  TRANSFER .1,,Again{0}\n  TERMINATE 1\n",
                        segment);
    }
    return text;
}

} // namespace

int main() {
    // A proof is a block's count, in the report or in the baseline's line. That of hold is a Poisson number
    // with a mean of five million.
    bool isMet = compareWithBaseline("mm1", "1000000", R"((TERMINATE|blocks.*) +1000000\s)", 1.3);
    isMet &= compareWithBaseline("hold", "5000000", R"((TRANSFER|blocks.*) +(499|500)\d{4}\s)", 0.6);
    isMet &= compareWithBaseline("jobshop", "200000", R"((TERMINATE|blocks.*) +200000\s)", 1.4);
    isMet &= compareWithPython();
    const double starting = 1000 * fastestWallSeconds({"run", modelPath("models/cases/lecture")});
    fmt::print("gpss run on a small model: {:.1f} ms (target: under 30)\n", starting);

    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromStdString(longModel())) < 0 || !file.flush())
        return 1;
    const double checking = fastestWallSeconds({"check", file.fileName()});
    fmt::print("gpss check on 100,000 lines: {:.2f} s (target: under 1)\n", checking);
    return isMet && starting < 30 && checking < 1 ? 0 : 1;
}
