#include "engine/driver/kinds_of_file.h"

#include "engine/analysis/rewrites.h"
#include "engine/analysis/stream_checks.h"
#include "engine/driver/dialect_guess.h"
#include "engine/language/blank_after_comma.h"

#include <algorithm>

namespace gpss {
namespace {

bool readsDataFile(const Statement& statement) {
    bool reads = statement.verb == Verb::Read;
    const auto note = [&](const Expression& part) {
        reads = reads || (part.form == Expression::Form::Call && part.text == "READ");
    };
    for (const Operand& operand : statement.operands)
        forEachPart(operand.value, note);
    forEachPart(statement.body, note);
    return reads;
}

} // namespace

PlainText asPlainText(const SourceFile& source, const ModelOptions& options) {
    PlainText plain{.text = source.text};
    if (!source.fromContainer)
        return plain;
    const auto write = [&](const Fix& edit, Message why) {
        plain.edits.push_back(edit);
        plain.notes.push_back({Severity::Note, edit.span, std::move(why)});
    };
    SourceFile asText = source;
    asText.fromContainer = false;
    Translation translation = translateModel(asText, options);

    if (std::ranges::any_of(translation.diagnostics, isGuessOfDialect)) {
        write(lineAtTop(";@dialect world"),
              say("meaning-kept", "The line ;@dialect world is added, because plain text would be taken for "
                                  "another dialect."));
        ModelOptions inWorld = options;
        inWorld.dialect = Dialect::World;
        translation = translateModel(asText, inWorld);
    }
    const ParsedModel& model = translation.parsed;
    if (!model.modernGenerator &&
        (std::ranges::any_of(translation.diagnostics, isNoteOfReseeding) ||
         (!rulesOf(model.dialect).hasGpssHStreams && mayDrawFromUnlistedStreams(model)))) {
        write(lineAtTop(";@generator world"),
              say("meaning-kept",
                  "The line ;@generator world is added, so that the random streams keep GPSS World's seeds. "
                  "Related streams bias the results: remove the line to make them independent."));
    }
    for (const Diagnostic& each : translation.diagnostics) {
        if (each.message.code == kBlankSkipsOperandCode && each.span.file == 0 && each.fix) {
            write(*each.fix, say("meaning-kept",
                                 "The operands of line %1 are written as %2, which is how GPSS World reads "
                                 "a blank after a comma.")
                                 .arg(each.span.line)
                                 .arg(each.fix->replacement));
        }
    }
    if (const auto reader = std::ranges::find_if(model.statements, readsDataFile);
        reader != model.statements.end()) {
        plain.notes.push_back(
            {Severity::Note, reader->span,
             say("data-read-otherwise",
                 "As plain text, the model reads its data files otherwise: 5,25 is 5.25, where GPSS World "
                 "reads 5, and a spreadsheet's quotes and separators are understood. If the data have any "
                 "of these, the figures will change.")});
    }
    plain.text = withEdits(source.text, plain.edits);
    return plain;
}

} // namespace gpss
