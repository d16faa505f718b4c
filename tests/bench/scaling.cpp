// The time of a block entry with 10,000 and with 100,000 transactions waiting.

#include "tests/bench/measure.h"

#include <fmt/format.h>

#include <array>

namespace {

using namespace gpss::bench;

struct Case {
    const char* name;
    const char* loop; ///< the blocks that every transaction goes round
};

constexpr std::array kCases{
    Case{"at a facility", "SEIZE Desk\n ADVANCE 1\n RELEASE Desk\n"},
    Case{"at a facility, with priorities", "PRIORITY (RN1@4)\n SEIZE Desk\n ADVANCE 1\n RELEASE Desk\n"},
    Case{"at a storage",
         "ASSIGN Units,(RN1@3+1)\n ENTER Room,P$Units\n ADVANCE 1,0.5\n LEAVE Room,P$Units\n"},
    Case{"at a TEST", "TEST E X$Busy,0\n SAVEVALUE Busy,1\n ADVANCE 1\n SAVEVALUE Busy,0\n"},
    Case{"at a GATE", "GATE NU Desk\n SEIZE Desk\n ADVANCE 1\n RELEASE Desk\n"},
    Case{"on a user chain", "LINK Line,FIFO,Go\nGo ADVANCE 1\n UNLINK Line,Go,1\n"},
    Case{"on a user chain, sorted",
         "ASSIGN Due,(AC1+Uniform(1,0,100000))\n LINK Line,P$Due,Go\nGo ADVANCE 1\n UNLINK Line,Go,1\n"},
    Case{"in one time tie", "ADVANCE 1\n"},
};

double nanosecondsPerEntry(const Case& test, const char* scheduler, int waiting) {
    constexpr std::uint64_t kEntries = 2'000'000;
    gpss::Simulation simulation =
        simulationOf(fmt::format(";@scheduler {}\nRoom STORAGE 4\n GENERATE ,,,{}\nAgain {} TRANSFER ,Again\n"
                                 " GENERATE 1e12\n TERMINATE 1\n START 1\n",
                                 scheduler, waiting, test.loop));
    gpss::ModelHost host;
    simulation.run(host, 5 * static_cast<std::uint64_t>(waiting));
    double fastest = 1e9;
    for (int round = 0; round < 3; ++round) {
        const double start = cpuSeconds();
        if (simulation.run(host, kEntries) != gpss::Outcome::Paused)
            throw std::runtime_error(test.name);
        fastest = std::min(fastest, cpuSeconds() - start);
    }
    return fastest * 1e9 / kEntries;
}

} // namespace

int main() {
    bool isMet = true;
    for (const char* scheduler : {"chains", "scan"}) {
        for (const Case& test : kCases) {
            const double few = nanosecondsPerEntry(test, scheduler, 10'000);
            const double many = nanosecondsPerEntry(test, scheduler, 100'000);
            isMet &= reportRatio(
                fmt::format("time of an entry with ten times as many waiting {}, {}", test.name, scheduler),
                many / few, fmt::format("{:.0f} ns against {:.0f} ns", many, few), 2);
        }
    }
    return isMet ? 0 : 1;
}
