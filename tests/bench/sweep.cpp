// How a sweep scales from one core to two, and what a short replication costs.

#include "engine/experiment/sweep.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>

namespace {

using gpss::bench::cpuSeconds;

gpss::SourceFile stationUntil(int time, int idleBlocks) {
    return {"station.gps",
            QString("Mean EQU 5\n GENERATE (Exponential(1,0,10))\n QUEUE Line\n SEIZE Server\n"
                    " DEPART Line\n ADVANCE (Exponential(2,0,Mean))\n RELEASE Server\n TERMINATE\n"
                    " GENERATE %1\n TERMINATE 1\n%2 START 1\n")
                .arg(time)
                .arg(QString(" ADVANCE (2#Mean+1),1\n").repeated(idleBlocks))};
}

double secondsOf(const std::shared_ptr<const gpss::Plan>& plan, int jobs) {
    QElapsedTimer timer;
    timer.start();
    gpss::Sweep sweep(plan, jobs);
    sweep.run();
    if (sweep.results().failureCount() > 0) {
        qFatal("A replication stopped abnormally.");
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

std::shared_ptr<const gpss::Plan> planOf(const gpss::SourceFile& source, int replications) {
    return std::make_shared<const gpss::Plan>(
        gpss::Experiment{
            .factors = {{"Mean", {5, 7}}}, .measures = {"QT$Line"}, .replications = replications / 2},
        std::make_shared<const gpss::Translation>(gpss::translateModel(source)));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto plan = planOf(stationUntil(220'000, 0), 200);
    double one = 1e9;
    double two = 1e9;
    for (int repeat = 0; repeat < 5; ++repeat) {
        one = std::min(one, secondsOf(plan, 1));
        two = std::min(two, secondsOf(plan, 2));
    }
    std::printf("sweep, two cores against one: %.2f times (target: at least 1.8)\n", one / two);

    // The model is dear to translate and cheap to run, so translating it again would show.
    const gpss::SourceFile large = stationUntil(100, 300);
    constexpr int kTranslations = 50;
    double start = cpuSeconds();
    for (int repeat = 0; repeat < kTranslations; ++repeat) {
        gpss::translateModel(large);
    }
    const double translation = (cpuSeconds() - start) / kTranslations;
    start = cpuSeconds();
    secondsOf(planOf(large, 10'000), 1);
    const double sweep = cpuSeconds() - start;
    std::printf("10,000 short replications: %.0f ms (target: far under the %.0f ms of 10,000 translations)\n",
                sweep * 1e3, translation * 1e7);
}
