#pragma once

#include "engine/experiment/sweep.h"
#include "tests/support/paths.h"

namespace gpss::test {

/// M/M/1 with arrivals every 10: its mean wait is Mean^2 / (10 - Mean).
inline QString oneServerUntil(int time) {
    return QString("Mean EQU 5\n"
                   " GENERATE (Exponential(1,0,10))\n QUEUE Line\n SEIZE Server\n DEPART Line\n"
                   " ADVANCE (Exponential(2,0,Mean))\n RELEASE Server\n TERMINATE\n"
                   " GENERATE %1\n TERMINATE 1\n START 1\n")
        .arg(time);
}

/// M/M/c with an offered load of 3.
inline QString bankUntil(int time) {
    return QString("Tellers STORAGE 4\n INITIAL X$Gap,1\n"
                   " GENERATE (Exponential(1,0,X$Gap))\n QUEUE Line\n ENTER Tellers\n DEPART Line\n"
                   " ADVANCE (Exponential(2,0,3))\n LEAVE Tellers\n TERMINATE\n"
                   " GENERATE %1\n TERMINATE 1\n START 1\n")
        .arg(time);
}

inline std::shared_ptr<const Plan> planOf(const QString& model, Experiment experiment) {
    auto translation = std::make_shared<const Translation>(translateModel({"model.gps", model}));
    if (!translation->program) {
        qFatal("The test's model does not translate: %s", translation->diagnostics.at(0).message.text);
    }
    return std::make_shared<const Plan>(std::move(experiment), translation);
}

inline Results sweepOf(const QString& model, Experiment experiment, int jobs = 0) {
    Sweep sweep(planOf(model, std::move(experiment)), jobs);
    sweep.run();
    return sweep.results();
}

/// The text of a model in tests/models/cases/sweeps.
inline QString sweepCase(const QString& name) {
    return readSource(sourcePath("tests/models/cases/sweeps/" + name + ".gps")).text;
}

/// The text of the ExperimentError that `act` throws, or an empty string.
template <class Act>
QString refusalOf(const Act& act) {
    try {
        act();
    } catch (const ExperimentError& error) {
        return error.text();
    }
    return {};
}

} // namespace gpss::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString whole = (text);                                                                        \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)
