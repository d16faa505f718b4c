// Any bytes give the points of an experiment that can be checked and saved, or a refusal.

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/points_file.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gpss;
    try {
        const ListedPoints points = decodePoints(fuzz::bytesOf(data, size), "p.csv");
        Experiment experiment;
        usePoints(experiment, points);
        experiment.check();
        fuzz::require(experiment.pointCount() == std::ssize(points.rows), "each row is a point");
        fuzz::require(experiment.valuesAt(experiment.pointCount() - 1) == points.rows.back(),
                      "a point has its row's values");
        fuzz::require(experimentFromJson(jsonOf(experiment)) == experiment, "the points are saved exactly");
    } catch (const ExperimentError& error) {
        fuzz::require(error.text().contains(u"p.csv"), "a refusal names the file");
    }
    return 0;
}
