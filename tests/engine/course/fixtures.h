#pragma once

#include "engine/debug/phase_table.h"
#include "engine/driver/model_host.h"
#include "tests/support/paths.h"

#include <QRegularExpression>

namespace gpss {

inline std::shared_ptr<const Translation> translationOf(const SourceFile& source) {
    return std::make_shared<const Translation>(translateModel(source));
}

inline SourceFile lectureModel() {
    return readSource(test::sourcePath("tests/models/cases/lecture.gps"));
}

/// The clock and the heads of both chains.
inline QString chainsText(const PhaseRow& row) {
    const auto head = [](ChainHead chain) {
        chain.rows.resize(std::min<std::size_t>(chain.rows.size(), 10));
        return vectorsOf(chain, Wording::Fixed);
    };
    return clockText(row.clock) + '|' + head(row.current) + '|' + head(row.future);
}

inline QStringList matchesOf(const char* pattern, const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured();
    return found;
}

inline constexpr const char* kOwnLesson = "<!-- lesson 1 -->\n<!-- model Shop.gps -->\n# Магазин\n\n## One\n"
                                          "<!-- step phase 2 -->\nIt is {{AC1}} <b>now</b>.\n";

} // namespace gpss
