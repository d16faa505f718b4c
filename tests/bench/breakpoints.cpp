// The CPU time of a run with a breakpoint that never stops it, over that of a run with none.

#include "engine/debug/debugger.h"
#include "tests/bench/measure.h"

#include <functional>

namespace {

using namespace gpss;
using namespace gpss::bench;

constexpr int kRounds = 7;
constexpr double kUnreachedTarget = 1.1;
constexpr double kConditionTarget = 2;

/// A way to run a model. It returns the clock at the end, which must be the same for all of them.
struct Way {
    std::string name;
    double target = 0;
    std::function<double()> run;
    double seconds = 1e9;
};

/// The ways take turns, and the fastest round of each is compared with that of the first.
bool compareWays(const std::string& model, std::vector<Way> ways) {
    const double clock = ways.front().run();
    for (int round = 0; round < kRounds; ++round) {
        for (Way& way : ways) {
            const double start = cpuSeconds();
            if (way.run() != clock)
                throw std::runtime_error(way.name + ": the run ended elsewhere");
            way.seconds = std::min(way.seconds, cpuSeconds() - start);
        }
    }
    bool isMet = true;
    for (const Way& way : std::span(ways).subspan(1))
        isMet &= reportTimes(model + ", " + way.name, way.seconds, ways.front().seconds, way.target);
    return isMet;
}

/// Runs in slices, as the window does.
double runInDebugger(const std::shared_ptr<const Program>& program,
                     const std::vector<Breakpoint>& breakpoints) {
    Debugger debugger(program, {.recordsRecentPastItself = false});
    debugger.setBreakpoints(breakpoints);
    for (const std::optional<Message>& problem : debugger.breakpointProblems()) {
        if (problem)
            throw std::runtime_error(problem->text);
    }
    Stop stop = Stop::SliceEnded;
    while (stop == Stop::SliceEnded)
        stop = debugger.go({}, std::chrono::milliseconds(8));
    if (stop != Stop::Finished)
        throw std::runtime_error("the run did not finish");
    return debugger.simulation().clock();
}

double runInTerminal(const std::string& text) {
    Simulation simulation = simulationOf(text);
    finishRun(simulation);
    return simulation.clock();
}

/// `request` is the verb of the block at which transactions wait, and `queue` is the content of some queue.
bool measureModel(const char* name, const char* scheduler, const char* request, const std::string& queue) {
    const QString original = readSource(QString(GPSS_SOURCE_DIR "/tests/bench/models/%1.gps").arg(name)).text;
    const qsizetype start = original.lastIndexOf("START");
    const QString blocks = QString(";@scheduler %1\n").arg(scheduler) + original.first(start) +
                           "\nUnused SEIZE Spare\n TERMINATE\n";
    const std::string text = (blocks + original.sliced(start)).toStdString();
    const std::string stopping = (blocks + " STOP ,Unused\n" + original.sliced(start)).toStdString();

    const auto program = programOf(text);
    const auto atLine = [&](const char* word, const std::string& condition) {
        return Breakpoint{Breakpoint::Type::Line, 1 + blocks.first(blocks.indexOf(word)).count('\n'),
                          condition};
    };
    std::vector<Way> ways{{.run = [&] { return runInDebugger(program, {}); }}};
    const auto add = [&](const std::string& what, const Breakpoint& breakpoint) {
        ways.push_back({what + breakpoint.condition,
                        breakpoint.condition.empty() ? kUnreachedTarget : kConditionTarget,
                        [&program, breakpoint] { return runInDebugger(program, {breakpoint}); }});
    };
    add("a line that is not reached", atLine("Unused", ""));
    add("ADVANCE if ", atLine("ADVANCE", queue + " > 1000"));
    add(request + std::string(" if "), atLine(request, "M1 > 1e12"));
    for (const std::string& condition : {queue + " > 1000", std::string("AC1 > 1e12")})
        add("anywhere if ", {.type = Breakpoint::Type::Condition, .condition = condition});

    const std::string model = fmt::format("{} ({})", name, scheduler);
    const bool isMet = compareWays(model, std::move(ways));
    return compareWays(model, {{.run = [&] { return runInTerminal(text); }},
                               {"a STOP that is not reached", kUnreachedTarget,
                                [&] { return runInTerminal(stopping); }}}) &&
           isMet;
}

} // namespace

int main() {
    bool isMet = measureModel("mm1", "chains", "SEIZE", "Q$Waiting");
    isMet &= measureModel("mm1", "scan", "SEIZE", "Q$Waiting");
    isMet &= measureModel("jobshop", "chains", "ENTER", "Q7");
    return isMet ? 0 : 1;
}
