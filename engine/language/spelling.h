#pragma once

#include <QString>
#include <QStringList>

namespace gpss {

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int editDistance(QStringView first, QStringView second);

/// How many characters two texts have in common at their start, and how many more at their end.
struct CommonEnds {
    qsizetype head = 0;
    qsizetype tail = 0;
};

CommonEnds commonEndsOf(QStringView first, QStringView second);

/// The candidate of which `word` is most likely a misspelling, or an empty string if none is close.
QString nearestWord(const QString& word, const QStringList& candidates);

} // namespace gpss
