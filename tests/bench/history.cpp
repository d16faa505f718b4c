// The time of a step back and the memory of the history, after ten million block entries or more.

#include "engine/debug/debugger.h"
#include "engine/driver/model_host.h"

#include <fmt/format.h>

#include <ctime>

namespace {

using namespace gpss;

template <class Action>
double cpuMilliseconds(Action action) {
    const std::clock_t start = std::clock();
    action();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measureHistory(const std::string& name, const SourceFile& source) {
    Debugger debugger(translateModel(source).program);
    debugger.run();
    const std::uint64_t ticks = debugger.moment().ticks;
    std::size_t bytes = debugger.historyBytes();
    double slowestStep = 0;
    double slowestSeek = 0;
    for (const double share : {1.0, 0.93, 0.61, 0.37, 0.12}) {
        if (share < 1) {
            const auto tick = static_cast<std::uint64_t>(share * static_cast<double>(ticks));
            slowestSeek = std::max(slowestSeek, cpuMilliseconds([&] { debugger.seekTick(tick); }));
        }
        for (const StepSize size : {StepSize::Block, StepSize::Move, StepSize::Phase}) {
            for (int step = 0; step < 100; ++step)
                slowestStep = std::max(slowestStep, cpuMilliseconds([&] { debugger.stepBack(size); }));
        }
        bytes = std::max(bytes, debugger.historyBytes());
    }
    const std::string about =
        fmt::format("{} after {:.0f} million entries", name, static_cast<double>(ticks) / 1e6);
    fmt::print("slowest step back, {}: {:.1f} ms (target: under 100)\n", about, slowestStep);
    fmt::print("slowest jump on the timeline, {}: {:.0f} ms (target: none)\n", about, slowestSeek);
    fmt::print("history, {}: {:.0f} MB (target: under 256)\n", about, static_cast<double>(bytes) / 1e6);
}

} // namespace

int main() {
    for (const char* name : {"mm1", "hold", "jobshop"}) {
        SourceFile source = readSource(QString(GPSS_SOURCE_DIR "/tests/bench/models/%1.gps").arg(name));
        // The models' own runs are a little too short.
        if (name != std::string_view("hold"))
            source.text += source.text.mid(source.text.lastIndexOf("START"));
        measureHistory(name, source);
    }
    measureHistory("an abnormal stop",
                   {"stop.gps",
                    ";@scheduler scan\nGENERATE 10,9\nSEIZE Desk\nADVANCE 9,8\nRELEASE Desk\nTERMINATE\n"
                    "GENERATE 26000000\nRELEASE Other\nSTART 1\n"});
}
