#include "engine/language/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace gpss {

int editDistance(QStringView first, QStringView second) {
    const auto width = static_cast<std::size_t>(second.size()) + 1;
    std::vector<int> beforeLast(width);
    std::vector<int> last(width);
    std::vector<int> row(width);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 0; i < first.size(); ++i) {
        beforeLast.swap(last);
        last.swap(row);
        row[0] = static_cast<int>(i) + 1;
        for (qsizetype j = 0; j < second.size(); ++j) {
            const auto column = static_cast<std::size_t>(j);
            int cost = std::min(
                {last[column + 1] + 1, row[column] + 1, last[column] + (first[i] == second[j] ? 0 : 1)});
            if (i > 0 && j > 0 && first[i] == second[j - 1] && first[i - 1] == second[j])
                cost = std::min(cost, beforeLast[column - 1] + 1);
            row[column + 1] = cost;
        }
    }
    return row.back();
}

CommonEnds commonEndsOf(QStringView first, QStringView second) {
    const qsizetype head = std::ranges::mismatch(first, second).in1 - first.begin();
    const auto differing =
        std::mismatch(first.rbegin(), first.rend() - head, second.rbegin(), second.rend() - head);
    return {head, differing.first - first.rbegin()};
}

QString nearestWord(const QString& word, const QStringList& candidates) {
    const QString upper = word.toUpper();
    int allowed = word.size() <= 2 ? 0 : word.size() <= 5 ? 1 : 2;
    QString nearest;
    for (const QString& candidate : candidates) {
        if (qAbs(candidate.size() - word.size()) > allowed)
            continue;
        if (const int distance = editDistance(upper, candidate.toUpper()); distance <= allowed) {
            nearest = candidate;
            allowed = distance - 1;
        }
    }
    return nearest;
}

} // namespace gpss
