#include "engine/driver/model_checks.h"

#include "engine/analysis/mistakes.h"
#include "engine/analysis/strict_checks.h"
#include "engine/driver/dialect_guess.h"
#include "engine/driver/kinds_of_file.h"
#include "engine/source/container.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <iterator>

namespace gpss {
namespace {

void checkSettingsOfWorld(const SourceFile& file, std::vector<Diagnostic>& found) {
    const std::array<int, 4> streams = runSettingsIn(file.containerSettings).streams;
    if (streams == RunSettingsOfWorld().streams)
        return;
    found.push_back(
        {Severity::Warning,
         {0, 1, 1, 0},
         say("settings-ignored",
             "this file's settings choose the random streams %1, %2, %3 and %4, but here time ties, "
             "GENERATE, ADVANCE and TRANSFER use stream 1, so the figures differ from GPSS World's")
             .arg(streams[0])
             .arg(streams[1])
             .arg(streams[2])
             .arg(streams[3])});
}

void checkOtherDialect(const ParsedModel& model, ModelOptions options, std::vector<Diagnostic>& found) {
    found.push_back(
        {Severity::Warning,
         {0, 1, 1, 0},
         say("not-gpss-world", "this model is read as %1, so GPSS World would refuse it or give other "
                               "figures\nTo write it for GPSS World, add the line ;@dialect world.")
             .arg(rulesOf(model.dialect).title)});
    options.dialect = Dialect::World;
    const Translation asWorld = translateModel(model.files.front(), options);
    for (const Diagnostic& each : asWorld.diagnostics) {
        // The two dialects include different files, so only the places in the model's own file agree.
        if (each.severity == Severity::Error && each.span.file == 0) {
            found.push_back(
                {Severity::Warning, each.span,
                 say("not-gpss-world", "GPSS World would refuse this: %1").arg(causeOf(each.message))});
        }
    }
    std::ranges::copy_if(findDeparturesFromWorld(asWorld.parsed), std::back_inserter(found),
                         [](const Diagnostic& each) { return each.span.file == 0; });
}

void checkAgainstWorld(const ParsedModel& model, const ModelOptions& options,
                       std::vector<Diagnostic>& found) {
    if (model.dialect != Dialect::World) {
        checkOtherDialect(model, options, found);
        return;
    }
    std::ranges::move(findDeparturesFromWorld(model), std::back_inserter(found));
    std::ranges::copy_if(convertedTo(FileKind::Container, model.files.front(), options).notes,
                         std::back_inserter(found),
                         [](const Diagnostic& each) { return each.severity == Severity::Warning; });
    if (const auto reader = model.readsDataAsWorld() ? std::nullopt : firstUseOf(model, Verb::Read)) {
        found.push_back(
            {Severity::Warning, *reader,
             say("not-gpss-world",
                 "GPSS World reads data files otherwise: 5,25 is 5, and a spreadsheet's quotes and "
                 "separators are not understood\n"
                 "To read them in the same way here, write the directive ;@data world.")});
    }
}

} // namespace

std::vector<Diagnostic> diagnosticsOf(const Translation& translation, const ModelOptions& options) {
    std::vector<Diagnostic> found = translation.diagnostics;
    explainGuessOfDialect(translation.parsed, options, found);
    checkSettingsOfWorld(translation.parsed.files.front(), found);
    if (options.isStrict)
        checkAgainstWorld(translation.parsed, options, found);
    return withMistakes(translation.parsed, std::move(found));
}

} // namespace gpss
