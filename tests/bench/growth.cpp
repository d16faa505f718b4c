// Models whose cost could grow as the square of their size, at one size and at ten times that size.

#include "tests/bench/measure.h"

#include <QFile>
#include <QTemporaryDir>

#include <array>

namespace {

using namespace gpss;
using namespace gpss::bench;

constexpr double kMostGrowth = 15;

struct SizedModel {
    const char* name;
    int size;
    const char* model;            ///< {0} is the size
    const char* proof;            ///< an expression that is true once the run has done its work
    const char* readFile = "";    ///< holds the numbers up to the size when the run begins
    const char* writtenFile = ""; ///< must gain as many lines
};

constexpr std::array kSamples{
    SizedModel{"waiters that FUNAVAIL lets continue", 10'000,
               " GENERATE ,,,{0}\n SEIZE 1\n ADVANCE 1\n RELEASE 1\n TERMINATE 1\n"
               " GENERATE ,,.5,1\n FUNAVAIL 1,CO,,,CO,,CO\n TERMINATE\n START {0},NP\n",
               "(FC1 = {0}) 'AND' (FV1 = 0)"},
    SizedModel{"a user chain sorted by M1", 10'000,
               " GENERATE 1\n LINK 1,M1\n GENERATE {0}.5\n TERMINATE 1\n START 1,NP\n", "CH1 = {0}"},
    SizedModel{"each waiting for its own ticket", 10'000,
               " GENERATE ,,,{0}\n ASSIGN Ticket,({0}+1-XN1)\n TEST E X$Now,P$Ticket\n TERMINATE 1\n"
               " GENERATE 1,,2\n SAVEVALUE Now+,1\n TERMINATE\n START ({0}#9/10),NP\n",
               "X$Now = {0}#9/10-1"},
    SizedModel{"writing in front of an old file's lines", 10'000,
               " GENERATE 1\n OPEN \"data.txt\"\n WRITE AC1\n TEST E TG1,1,Nx\n CLOSE\nNx TERMINATE 1\n"
               " START {0},NP\n",
               "AC1 = {0}", "data.txt", "data.txt"},
    SizedModel{
        "opening a file for each line appended", 5'000,
        " GENERATE 1\n OPEN \"log.txt\"\n SEEK 1000000\n WRITE AC1\n CLOSE\n TERMINATE 1\n START {0},NP\n",
        "AC1 = {0}", "", "log.txt"},
    SizedModel{
        "opening a file for each line read", 5'000,
        " GENERATE 1\n OPEN \"data.txt\"\n SEEK XN1\n READ 1\n CLOSE\n SAVEVALUE Sum+,P1\n TERMINATE 1\n"
        " START {0},NP\n",
        "X$Sum = {0}#({0}+1)/2", "data.txt"},
};

void writeNumbers(const QString& path, int count) {
    QByteArray lines;
    for (int number = 1; number <= count; ++number)
        lines += QByteArray::number(number) + '\n';
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(lines) != lines.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

qsizetype linesIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().count('\n') : 0;
}

bool isTrueIn(Simulation& simulation, const std::string& expression) {
    std::vector<Diagnostic> diagnostics;
    const Watch watch = simulation.watch(expression, diagnostics);
    if (!watch)
        return false;
    const auto value = simulation.peek(watch);
    return std::holds_alternative<Datum>(value) && std::get<Datum>(value) == Datum(1.0);
}

/// The CPU time of the run alone, without start-up and translation. It is given up after `patience` seconds.
double secondsOfRun(const SizedModel& sample, int size, double patience) {
    const QTemporaryDir folder;
    if (*sample.readFile != '\0')
        writeNumbers(folder.filePath(sample.readFile), size);
    const qsizetype linesBefore = linesIn(folder.filePath(sample.writtenFile));
    Simulation simulation = simulationOf(fmt::format(fmt::runtime(sample.model), size));
    ModelHost host(folder.filePath("bench.gps"));
    constexpr std::uint64_t kTicksBetweenClockReadings = 4096;
    const double start = cpuSeconds();
    Outcome outcome = Outcome::Paused;
    while (outcome == Outcome::Paused && cpuSeconds() - start < patience)
        outcome = simulation.run(host, kTicksBetweenClockReadings);
    const double seconds = cpuSeconds() - start;
    if (outcome == Outcome::Paused)
        return seconds;
    if (outcome != Outcome::Idle || !isTrueIn(simulation, fmt::format(fmt::runtime(sample.proof), size)) ||
        (*sample.writtenFile != '\0' && linesIn(folder.filePath(sample.writtenFile)) != linesBefore + size)) {
        throw std::runtime_error(fmt::format("{}: the run did not do its work. {}", sample.name,
                                             simulation.error() ? simulation.error()->message.text : ""));
    }
    return seconds;
}

bool measureGrowth(const SizedModel& sample) {
    constexpr int kMostRounds = 7;
    constexpr double kSecondsOfRounds = 3;
    constexpr double kLongestRun = 5;
    double small = 1e9;
    double large = 1e9;
    const double start = cpuSeconds();
    for (int round = 0; round < kMostRounds && cpuSeconds() - start < kSecondsOfRounds; ++round) {
        small = std::min(small, secondsOfRun(sample, sample.size, kLongestRun));
        large = std::min(large, secondsOfRun(sample, 10 * sample.size, kLongestRun));
    }
    if (large >= kLongestRun) {
        fmt::print(
            "{}: {} was given up after {} s, and {} took {:.1f} ms (target: at most {} times) MISSED\n",
            sample.name, 10 * sample.size, kLongestRun, sample.size, 1000 * small, kMostGrowth);
        return false;
    }
    return reportTimes(fmt::format("{}, CPU time of {} over {}", sample.name, 10 * sample.size, sample.size),
                       large, small, kMostGrowth);
}

} // namespace

int main() {
    bool isMet = true;
    for (const SizedModel& sample : kSamples)
        isMet &= measureGrowth(sample);
    return isMet ? 0 : 1;
}
