#include "engine/experiment/point_checks.h"

#include "engine/analysis/mistakes.h"
#include "engine/experiment/model_terms.h"
#include "engine/source/message_text.h"

#include <algorithm>

namespace gpss {
namespace {

/// Each point takes a reading of the model, so a large experiment is checked at evenly spaced points.
std::vector<int> pointsToCheck(const Plan& plan) {
    constexpr std::ptrdiff_t kMostStatements = 20'000;
    const int last = plan.experiment().pointCount() - 1;
    const std::ptrdiff_t most = kMostStatements / (std::ssize(plan.translation().parsed.statements) + 1);
    const auto stride = static_cast<int>(last / std::max<std::ptrdiff_t>(most, 1)) + 1;
    std::vector<int> points;
    for (std::int64_t point = 0; point < last; point += stride)
        points.push_back(static_cast<int>(point));
    points.push_back(last);
    return points;
}

} // namespace

std::vector<Diagnostic> mistakesAtPoints(const Plan& plan) {
    constexpr qsizetype kMostLabels = 10;
    const Experiment& experiment = plan.experiment();
    ParsedModel model = plan.translation().parsed;
    std::vector<Diagnostic> mistakes;
    std::vector<QStringList> labels;
    for (const int point : pointsToCheck(plan)) {
        writeFactors(model, plan.overridesFor(experiment.valuesAt(point)));
        for (Diagnostic& found : findMistakenValues(model)) {
            const auto same = std::ranges::find_if(mistakes, [&](const Diagnostic& earlier) {
                return earlier.span == found.span &&
                       std::string_view(earlier.message.code) == found.message.code;
            });
            const auto index = static_cast<std::size_t>(same - mistakes.begin());
            if (same == mistakes.end()) {
                mistakes.push_back(std::move(found));
                labels.emplace_back();
            }
            labels[index] << experiment.labelOf(point);
        }
    }
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        const QStringList& all = labels[index];
        std::vector<Message>& sequel = mistakes[index].message.sequel;
        sequel.push_back(say("experiment", "(at %1)").arg(all.first()));
        if (all.size() > 1) {
            const QString others =
                all.mid(1, kMostLabels).join("; ") + (all.size() > kMostLabels + 1 ? "; ..." : "");
            sequel.push_back(say("experiment", "(also at %1)").arg(others));
        }
    }
    return mistakes;
}

} // namespace gpss
