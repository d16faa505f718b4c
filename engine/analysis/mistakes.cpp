#include "engine/analysis/mistakes.h"

#include "engine/analysis/review.h"

#include <algorithm>

namespace gpss {

std::vector<Diagnostic> findMistakes(const ParsedModel& model) {
    Review review(model);
    checkAlphabets(review);
    checkSpreads(review);
    // A statement that did not parse may be the very one that the other checks would miss.
    if (!hasErrors(model.diagnostics)) {
        checkNames(review);
        checkPairs(review);
        checkPaths(review);
        checkLoneNames(review);
        checkFlow(review);
        checkShares(review);
        checkFractions(review);
        checkLoads(review);
    }
    std::vector<Diagnostic> findings = review.takeFindings();
    sortByPlace(findings);
    return findings;
}

std::vector<Diagnostic> findMistakenValues(const ParsedModel& model) {
    Review review(model);
    checkSpreads(review);
    checkShares(review);
    checkFractions(review);
    checkLoads(review);
    return review.takeFindings();
}

std::vector<Diagnostic> withMistakes(const ParsedModel& model, std::vector<Diagnostic> diagnostics) {
    std::set<std::array<int, 3>> errors;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == Severity::Error)
            errors.insert({each.span.file, each.span.line, each.span.column});
    }
    for (Diagnostic& mistake : findMistakes(model)) {
        if (!errors.contains({mistake.span.file, mistake.span.line, mistake.span.column}))
            diagnostics.push_back(std::move(mistake));
    }
    sortByPlace(diagnostics);
    return diagnostics;
}

} // namespace gpss
