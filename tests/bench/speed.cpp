// `gpss run` against hand-written C++, its start-up, and the translation of a long model.

#include "tests/bench/measure.h"

#include <QElapsedTimer>
#include <QTemporaryFile>

#include <fmt/format.h>

namespace {

using namespace gpss::bench;

constexpr int kRounds = 7;

QString modelPath(const char* name) {
    return QStringLiteral(GPSS_SOURCE_DIR "/tests/%1.gps").arg(name);
}

/// The two take turns and the fastest round of each counts, so that a busy machine cancels out.
void compare(const char* name, const char* work, double target) {
    double byHand = 1e9;
    double ours = 1e9;
    for (int round = 0; round < kRounds; ++round) {
        byHand = std::min(byHand, programSeconds("baseline", {name, work}));
        ours = std::min(
            ours, programSeconds("gpss", {"run", modelPath((std::string("bench/models/") + name).c_str())}));
    }
    fmt::print("{}, CPU time over the baseline's: {:.2f} ({:.3f} s against {:.3f} s) (target: at most {})\n",
               name, ours / byHand, ours, byHand, target);
}

double fastestWallSeconds(const QStringList& arguments) {
    double fastest = 1e9;
    for (int round = 0; round < kRounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        programSeconds("gpss", arguments);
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
    compare("mm1", "1000000", 1.7);
    compare("hold", "5000000", 1.2);
    compare("jobshop", "200000", 2.5);
    fmt::print("gpss run on a small model: {:.1f} ms (target: under 30)\n",
               1000 * fastestWallSeconds({"run", modelPath("models/cases/lecture")}));

    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromStdString(longModel())) < 0 || !file.flush())
        return 1;
    fmt::print("gpss check on 100,000 lines: {:.2f} s (target: under 1)\n",
               fastestWallSeconds({"check", file.fileName()}));
}
