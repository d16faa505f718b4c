#pragma once

#include <QString>
#include <QStringList>

namespace gpss {

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int editDistance(QStringView first, QStringView second);

/// The candidate of which `word` is most likely a misspelling, or an empty string if none is close.
QString nearestWord(const QString& word, const QStringList& candidates);

} // namespace gpss
