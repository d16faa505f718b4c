#include "engine/driver/dialect_guess.h"

#include "engine/analysis/rewrites.h"
#include "engine/analysis/stream_checks.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace gpss {

bool isGuessOfDialect(const Diagnostic& diagnostic) {
    return std::string_view(diagnostic.message.code) == "dialect-detected";
}

void explainGuessOfDialect(const ParsedModel& model, const ModelOptions& options,
                           std::vector<Diagnostic>& diagnostics) {
    const auto note = std::ranges::find_if(diagnostics, isGuessOfDialect);
    if (note == diagnostics.end())
        return;
    // GPSS World has no END, so the directive takes its place.
    const std::vector<Statement>& statements = model.statements;
    const auto end = std::ranges::find(statements, Verb::End, &Statement::verb);
    const bool hasEnd = end != statements.end() && end->span.file == 0;
    const auto fixWith = [&](const std::string& directives) {
        return hasEnd ? Fix{end->span, directives} : lineAtTop(directives);
    };
    SourceFile fixed = model.files.front();
    fixed.text = withEdits(fixed.text, {fixWith(";@dialect world")});
    ModelOptions inWorld = options;
    inWorld.dialect = Dialect::World;
    // Most models of the other dialects have a verb that GPSS World lacks, and need no second translation.
    const bool hasForeignVerb = std::ranges::any_of(statements, [](const Statement& each) {
        return each.verb != Verb::End && !each.isBroken && !each.info().isIn(Dialect::World);
    });
    const Translation asWorld = hasForeignVerb ? Translation() : translateModel(fixed, inWorld);
    if (!asWorld.program) {
        note->message.sequel.push_back(say("dialect-detected", "(the figures depend on the dialect)"));
        return;
    }
    const std::string directives = std::ranges::any_of(asWorld.diagnostics, isNoteOfReseeding)
                                       ? ";@dialect world ;@generator world"
                                       : ";@dialect world";
    note->fix = fixWith(directives);
    Message offer =
        hasEnd ? say("dialect-detected", "(the figures depend on the dialect; for GPSS World's, write %1 in "
                                         "place of END, as Fix does)")
               : say("dialect-detected",
                     "(the figures depend on the dialect; for GPSS World's, add the line %1, as Fix does)");
    note->message.sequel.push_back(std::move(offer).arg(directives));
}

} // namespace gpss
