#pragma once

#include <QStringList>

namespace gpss {

class ValueFlow;

/// The measures that do not depend on random numbers. If any other measure is the same in every replication,
/// that may be luck.
struct Certainty {
    bool isTotal = false; ///< the model draws no random number, except to break time ties
    QStringList
        measures; ///< those that read only constants, factors, and the clock of a run that a timer ends

    [[nodiscard]] bool covers(const QString& measure) const { return isTotal || measures.contains(measure); }
};

Certainty certaintyOf(const ValueFlow& flow, const QStringList& measures);

} // namespace gpss
