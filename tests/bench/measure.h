#pragma once

// What the engine's benchmarks share.

#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"

#include <QProcess>

#include <fmt/format.h>
#include <sys/resource.h>

#include <cstdio>
#include <ctime>
#include <stdexcept>

namespace gpss::bench {

inline double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Prints a ratio beside its target, and returns whether it meets that target.
inline bool reportRatio(const std::string& what, double ratio, const std::string& details, double target) {
    const bool isMet = ratio <= target;
    fmt::print("{}: {:.2f} ({}) (target: at most {}){}\n", what, ratio, details, target,
               isMet ? "" : " MISSED");
    std::fflush(stdout);
    return isMet;
}

/// The same for the ratio of two times.
inline bool reportTimes(const std::string& what, double seconds, double yardstick, double target) {
    return reportRatio(what, seconds / yardstick,
                       fmt::format("{:.1f} ms against {:.1f} ms", 1000 * seconds, 1000 * yardstick), target);
}

inline std::shared_ptr<const Program> programOf(const std::string& text) {
    const Translation translation =
        translateModel({QStringLiteral("bench.gps"), QString::fromStdString(text)});
    if (!translation.program)
        throw std::runtime_error(std::string(translation.diagnostics.front().message.text) + "\n" + text);
    return translation.program;
}

inline Simulation simulationOf(const std::string& text) {
    return Simulation(programOf(text));
}

/// Runs until the next report.
inline void finishRun(Simulation& simulation) {
    ModelHost host;
    if (simulation.run(host) != Outcome::Report)
        throw std::runtime_error(simulation.error() ? simulation.error()->message.text : "no report");
}

inline rusage usageOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

inline QString ourProgram(const char* name) {
    return QStringLiteral(GPSS_PROGRAM_DIR "/") + name;
}

/// The CPU time of a program, from start to exit.
inline double programSeconds(const QString& program, const QStringList& arguments) {
    const auto total = [] {
        const rusage usage = usageOfChildren();
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = total();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(process.readAllStandardError().toStdString());
    return total() - before;
}

} // namespace gpss::bench
