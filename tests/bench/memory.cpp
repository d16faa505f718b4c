// The peak resident memory of long runs and of many transactions.

#include "tests/bench/measure.h"

#include <fmt/format.h>

namespace {

using namespace gpss::bench;

double peakBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

void measureGrowth() {
    gpss::Simulation simulation = simulationOf(
        " GENERATE (Exponential(1,0,10))\n ASSIGN Tag,(Catenate(\"job \",XN1))\n QUEUE Total\n QUEUE Line\n"
        " TEST E F$Desk,0\n SEIZE Desk\n DEPART Line\n ADVANCE 7,3\n RELEASE Desk\n DEPART Total\n TERMINATE "
        "1\n"
        " START 500000\n START 4500000\n");
    finishRun(simulation);
    const double early = peakBytes();
    finishRun(simulation);
    fmt::print("growth of memory in a run ten times as long: {:.2f} MB (target: none)\n",
               (peakBytes() - early) / 1e6);
}

void measureTransactions() {
    constexpr double kCount = 10'000'000;
    const double before = peakBytes();
    gpss::Simulation simulation = simulationOf(
        " GENERATE ,,,10000000\n ADVANCE (Exponential(1,10,1000))\n TERMINATE 1\n START 1000000\n");
    finishRun(simulation);
    fmt::print("memory of a transaction, with ten million alive: {:.0f} bytes (target: at most 160)\n",
               (peakBytes() - before) / kCount);
}

} // namespace

int main() {
    measureGrowth();
    measureTransactions();
}
