#include "engine/driver/kinds_of_file.h"

#include "engine/analysis/formatter.h"
#include "engine/analysis/model_analysis.h"
#include "engine/analysis/rewrites.h"
#include "engine/analysis/stream_checks.h"
#include "engine/analysis/strict_checks.h"
#include "engine/driver/dialect_guess.h"
#include "engine/language/blank_after_comma.h"
#include "engine/language/fields.h"
#include "engine/model/program.h"
#include "engine/source/container.h"
#include "engine/source/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <tuple>

namespace gpss {
namespace {

/// The operand that numbers the stream, if this part of an expression draws from one.
const Expression* streamNumberOf(const Expression& part) {
    return isDraw(part) && !part.children.empty() ? &part.children.front() : nullptr;
}

class Converter {
public:
    Converter(const SourceFile& source, const ModelOptions& options)
        : source_(source), options_(options), before_(translateModel(source, options)) {}

    Conversion convert() && {
        keepDialect();
        if (source_.fromContainer) {
            keepSeedsOfWorld();
            recordSettings();
        } else {
            keepUnrelatedSeeds();
        }
        keepReadingOfData();
        keepOperands();
        std::ranges::stable_sort(result_.edits, {}, [](const Fix& edit) {
            return std::tuple(edit.span.line, edit.span.column, edit.span.length);
        });
        result_.text = withEdits(source_.text, result_.edits);
        return std::move(result_);
    }

private:
    [[nodiscard]] const ParsedModel& model() const { return before_.parsed; }

    void write(const Fix& edit, Message why) {
        result_.edits.push_back(edit);
        result_.notes.push_back({Severity::Note, edit.span, std::move(why)});
    }

    /// Also finds how the other kind of file reads the text, once its dialect is settled.
    void keepDialect() {
        SourceFile other = source_;
        other.fromContainer = !source_.fromContainer;
        ModelOptions reading = options_;
        reading.dialect.reset();
        after_ = translateModel(other, reading);
        if (after_.parsed.dialect == model().dialect &&
            std::ranges::none_of(after_.diagnostics, isGuessOfDialect))
            return;
        const std::string directive = ";@dialect " + std::string(rulesOf(model().dialect).name);
        const Message why =
            source_.fromContainer
                ? say("meaning-kept", "The line %1 is added, because plain text would be taken for another "
                                      "dialect.")
                      .arg(directive)
                : say("meaning-kept", "The line %1 is added, so that the model keeps its dialect here. GPSS "
                                      "World knows only its own.")
                      .arg(directive);
        write(lineAtTop(directive), why);
        if (model().directives.dialect)
            removeDirectivesOfDialect();
        reading.dialect = model().dialect;
        after_ = translateModel(other, reading);
    }

    /// The user's choice outranked them, and they would contradict the new one.
    void removeDirectivesOfDialect() {
        static const QRegularExpression kDirective(R"((?<=;)@dialect\s+\w+)",
                                                   QRegularExpression::CaseInsensitiveOption);
        for (int number = 1; const QString& line : source_.text.split(u'\n')) {
            for (const QRegularExpressionMatch& match : kDirective.globalMatch(line)) {
                result_.edits.push_back({{0, number, static_cast<int>(match.capturedStart()) + 1,
                                          static_cast<int>(match.capturedLength())},
                                         ""});
            }
            ++number;
        }
    }

    void keepSeedsOfWorld() {
        if (model().modernGenerator || rulesOf(model().dialect).hasGpssHStreams)
            return;
        if (std::ranges::any_of(after_.diagnostics, isNoteOfReseeding) ||
            mayDrawFromUnlistedStreams(model())) {
            write(lineAtTop(";@generator world"),
                  say("meaning-kept",
                      "The line ;@generator world is added, so that the random streams keep GPSS World's "
                      "seeds. "
                      "Related streams bias the results: remove the line to make them independent."));
        }
    }

    void keepUnrelatedSeeds() {
        if (!before_.program || before_.program->streams.policy != StreamPlan::Policy::Reseed)
            return;
        NewSeeds byRmult;
        NewSeeds byNumber;
        for (const auto& seed : before_.program->streams.newSeeds)
            (rmultFor({seed}).empty() ? byNumber : byRmult).insert(seed);
        if (const std::string rmult = rmultFor(byRmult); !rmult.empty()) {
            write(lineAtTop(std::string(kVerbColumn, ' ') + rmult),
                  say("meaning-kept",
                      "The line %1 is added, so that the random streams stay independent, and "
                      "GPSS World gives the same figures.")
                      .arg(rmult));
        }
        if (!byNumber.empty() || mayDrawFromUnlistedStreams(model()))
            renumberStreams(byNumber);
    }

    /// RMULT reaches only seven streams. But GPSS World seeds stream j with j, so a seed serves as a number.
    void renumberStreams(const NewSeeds& seeds) {
        const ModelAnalysis analysis(model());
        std::set<std::int64_t> renumbered;
        std::optional<Span> lost;
        const auto renumber = [&](const Expression& part) {
            const Expression* stream = streamNumberOf(part);
            if (stream == nullptr)
                return;
            const std::optional<double> number = analysis.constants.valueOf(*stream);
            const auto seed = std::ranges::find_if(
                seeds, [&](const auto& each) { return number == static_cast<double>(each.first); });
            if (number && seed == seeds.end())
                return;
            if (!number || stream->span.file != 0 || !(stream->isNumber() || stream->isName())) {
                lost = lost.value_or(part.span);
                return;
            }
            const std::string digits = std::to_string(seed->second);
            const Fix edit =
                part.isAttribute(Sna::Rn) ? Fix{part.span, "RN" + digits} : Fix{stream->span, digits};
            if (!renumbered.insert(seed->first).second) {
                result_.edits.push_back(edit);
                return;
            }
            write(edit,
                  say("meaning-kept", "Random stream %1 is renumbered as %2, so that it stays independent, "
                                      "and GPSS World gives the same figures.")
                      .arg(seed->first)
                      .arg(seed->second));
        };
        for (const Statement& statement : model().statements)
            forEachPartOf(statement, renumber);
        if (lost) {
            result_.notes.push_back(
                {Severity::Warning, *lost,
                 say("not-gpss-world",
                     "The number of this random stream is computed, or is in an included file. If it is "
                     "related "
                     "to another stream, only plain text reseeds it, so GPSS World's figures will differ.\n"
                     "Add the line ;@generator world, and seed the streams with RMULT.")});
        }
    }

    void recordSettings() {
        const RunSettingsOfWorld settings = runSettingsIn(source_.containerSettings);
        if (settings == RunSettingsOfWorld())
            return;
        std::string line = "; GPSS World's settings: random streams";
        for (const int stream : settings.streams)
            line += ' ' + std::to_string(stream);
        if (settings.hasChangedBoxes)
            line += "; the check boxes were not the defaults";
        write(lineAtTop(line),
              say("meaning-kept", "Plain text has no place for the settings that were changed "
                                  "in GPSS World, so a comment records them. They have no "
                                  "effect here in either kind of file."));
    }

    void keepReadingOfData() {
        if (model().directives.readsDataAsWorld || !firstUseOf(model(), Verb::Read))
            return;
        if (source_.fromContainer) {
            write(lineAtTop(";@data world"),
                  say("meaning-kept",
                      "The line ;@data world is added, so that data files are still read as in "
                      "GPSS World, where 5,25 is 5."));
        } else {
            write(lineAtTop(";@data plain"),
                  say("meaning-kept",
                      "The line ;@data plain is added, so that 5,25 in a data file is still 5.25 "
                      "here. GPSS World reads 5, and knows no spreadsheet's quotes."));
        }
    }

    /// Each kind of file warns of a blank after a comma, and its fix gives the reading of the other kind.
    void keepOperands() {
        for (const Diagnostic& each : after_.diagnostics) {
            const std::string_view code = each.message.code;
            if (each.span.file != 0 || !each.fix)
                continue;
            if (source_.fromContainer && code == kBlankSkipsOperandCode) {
                write(*each.fix,
                      say("meaning-kept",
                          "The operands of line %1 are written as %2, which is how GPSS World reads "
                          "a blank after a comma.")
                          .arg(each.span.line)
                          .arg(each.fix->replacement));
            } else if (!source_.fromContainer &&
                       (code == kBlankSkipsOperandCode || code == "blank-in-operands")) {
                removeBlanks(each.span);
            }
        }
    }

    /// Only the blanks go, since a stream may be renumbered in the same operands.
    void removeBlanks(const Span& operands) {
        if (lines_.isEmpty())
            lines_ = withPlainPunctuation(source_.text).split(u'\n');
        const QString& line = lines_[operands.line - 1];
        QString meant;
        int end = operands.column - 1;
        for (const Field& field : splitFields(line, model().dialect).operands) {
            if (field.start < end || field.start >= operands.endColumn())
                continue;
            if (field.start > operands.column - 1) {
                meant += u',';
                if (field.start - end > 1)
                    result_.edits.push_back({{0, operands.line, end + 1, field.start - end}, ","});
            }
            meant += field.in(line);
            end = field.end();
        }
        result_.notes.push_back(
            {Severity::Note, operands,
             say("meaning-kept", "The operands of line %1 are written as %2, because in GPSS "
                                 "World a blank after a comma skips an operand.")
                 .arg(operands.line)
                 .arg(meant)});
    }

    const SourceFile& source_;
    const ModelOptions& options_;
    const Translation before_;
    Translation after_;
    QStringList lines_;
    Conversion result_;
};

} // namespace

Conversion convertedTo(FileKind kind, const SourceFile& source, const ModelOptions& options) {
    if (source.fromContainer == (kind == FileKind::Container))
        return {.text = source.text};
    return Converter(source, options).convert();
}

QByteArray encodeModel(const QString& text, const SourceFile& file) {
    const std::optional<QByteArray> bytes =
        file.fromContainer ? encodeContainer(text, file.containerSettings) : encodeText(text, file.form);
    if (!bytes)
        throw SourceError{whyNotEncoded(text, file.form, file.path)};
    if (file.fromContainer && bytes->size() > kMaxFileBytes) {
        throw SourceError{say("file-too-large",
                              "Cannot write %1: in GPSS World's format it would be larger than "
                              "the limit of %2 MB for a file.\nSave it as text.")
                              .arg(file.path)
                              .arg(kMaxFileBytes >> 20)};
    }
    return *bytes;
}

} // namespace gpss
