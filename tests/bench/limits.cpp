// Models at the limits of docs/limits.md, each under a cap of 2 GB, and models that never end.

#include "engine/debug/debugger.h"
#include "engine/driver/collect_report.h"
#include "tests/bench/measure.h"

#include <QDir>
#include <fmt/format.h>

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <functional>

namespace {

constexpr int kStopped = 3;

/// Does `action` in a process of its own, and prints what that took. False unless it exits with `status`.
bool measure(const QString& title, int status, const char* target, const std::function<int()>& action) {
    std::fflush(stdout);
    std::array<int, 2> output{};
    if (pipe(output.data()) != 0)
        return false;
    const pid_t child = fork();
    if (child == 0) {
        constexpr rlim_t kCap = rlim_t{2} << 30U;
        const rlimit cap{kCap, kCap};
        setrlimit(RLIMIT_AS, &cap);
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        _exit(action());
    }
    close(output[1]);
    std::vector<char> discarded(1U << 16U);
    while (read(output[0], discarded.data(), discarded.size()) > 0) {
    }
    close(output[0]);
    int result = 0;
    rusage usage{};
    wait4(child, &result, 0, &usage);
    const bool isRight = WIFEXITED(result) && WEXITSTATUS(result) == status;
    const double seconds = static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    fmt::print("{}: {} MB, {:.1f} s (target: {}){}\n", title.toStdString(), usage.ru_maxrss / 1024, seconds,
               target, isRight ? "" : " FAILED");
    return isRight;
}

int runInTerminal(const QString& path, const char* format) {
    return execl(GPSS_PROGRAM_DIR "/gpss", "gpss", "run", qPrintable(path), "--format", format, nullptr);
}

/// Does what the window's worker does: it keeps a history, the reports and a frame.
int runWithHistory(const QString& path) {
    std::vector<gpss::Report> reports;
    gpss::Debugger debugger(
        gpss::translateModel(gpss::readSource(path)).program,
        {.reportMade = [&](gpss::Report report) { reports.push_back(std::move(report)); }});
    const gpss::Stop stop = debugger.run();
    reports.push_back(gpss::collectReport(debugger.simulation(), gpss::kLiveReport));
    return stop == gpss::Stop::Finished ? 0 : kStopped;
}

QFileInfoList modelsIn(const QString& folder, const QString& pattern = "*.gps") {
    return QDir(GPSS_SOURCE_DIR "/tests/" + folder).entryInfoList({pattern});
}

} // namespace

int main() {
    bool isRight = true;
    for (const QFileInfo& model : modelsIn("bench/models/limits")) {
        const QString path = model.filePath();
        isRight &= measure(model.baseName(), 0, "ends", [&] { return runInTerminal(path, "text"); });
        isRight &=
            measure(model.baseName() + " with history", 0, "ends", [&] { return runWithHistory(path); });
    }
    const QString matrix = GPSS_SOURCE_DIR "/tests/models/cases/faults/large-matrix.gps";
    for (const char* format : {"text", "json", "csv", "html"})
        isRight &= measure(QString("large-matrix as ") + format, 0, "ends",
                           [&] { return runInTerminal(matrix, format); });
    for (const QFileInfo& model :
         modelsIn("models/cases/faults", "endless-*.gps") + modelsIn("models/cases/endless")) {
        isRight &= measure(model.baseName(), kStopped, "stops within 10 s",
                           [&] { return runInTerminal(model.filePath(), "text"); });
    }
    return isRight ? 0 : 1;
}
