#pragma once

#include <QStringList>

namespace gpss {

class ValueFlow;

/// The measures that chance cannot move. Only of these do equal results prove anything.
struct Certainty {
    bool isTotal = false; ///< the model draws no random number, time ties apart
    QStringList measures; ///< that read only constants, factors, and a clock that a timer stops

    [[nodiscard]] bool covers(const QString& measure) const { return isTotal || measures.contains(measure); }
};

Certainty certaintyOf(const ValueFlow& flow, const QStringList& measures);

} // namespace gpss
