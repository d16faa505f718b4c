#include "app/cli/convert_command.h"

#include "engine/driver/model_checks.h"
#include "engine/source/container.h"
#include "engine/source/file_output.h"

#include <string_view>

namespace gpss::cli {
namespace {

SourceFile targetOf(const ConvertArguments& arguments, const SourceFile& source) {
    SourceFile target{.path = QString::fromStdString(arguments.output)};
    if (arguments.kind == FileKind::Container) {
        target.fromContainer = true;
        target.containerSettings = areSettingsWhole(source.containerSettings) ? source.containerSettings
                                                                              : defaultContainerSettings();
    } else {
        target.form = formIn(QByteArray::fromStdString(arguments.outputEncoding), source.form.lineEnd);
    }
    return target;
}

/// A model with errors is converted too, since it may be on its way to be corrected.
void printWhatChanged(const ConvertArguments& arguments, const SourceFile& source,
                      const Conversion& conversion, const SourceFile& target) {
    const ParsedModel before = translateModel(source, arguments.options).parsed;
    for (const Diagnostic& note : conversion.notes)
        printDiagnostic(note, before.files);
    if (target.fromContainer && !source.containerSettings.isEmpty() &&
        !areSettingsWhole(source.containerSettings)) {
        printDiagnostic(
            {Severity::Note,
             {},
             say("damaged-file", "The settings in %1 are damaged, so the new file has the defaults.")
                 .arg(source.path)},
            {});
    }
    SourceFile written = target;
    written.text = conversion.text;
    ModelOptions options = arguments.options;
    options.isStrict = target.fromContainer;
    const Translation after = translateModel(written, options);
    for (Diagnostic each : diagnosticsOf(after, options)) {
        if (each.severity != Severity::Error && std::string_view(each.message.code) != "not-gpss-world")
            continue;
        each.severity = Severity::Warning;
        printDiagnostic(each, after.parsed.files);
    }
}

void convert(const ConvertArguments& arguments) {
    if (arguments.kind == FileKind::Container && !arguments.outputEncoding.empty()) {
        throw SourceError{say("bad-option", "--to-encoding applies only to plain text.\n"
                                            "Leave it out: GPSS World's file holds any character.")};
    }
    const SourceFile source = readSource(QString::fromStdString(arguments.path), arguments.options.encoding);
    if (source.hasUndecodedBytes) {
        throw SourceError{say("encoding", "%1 has bytes that do not decode, and converting would lose them\n"
                                          "Name its encoding, as in --encoding windows-1251.")
                              .arg(source.path)};
    }
    const SourceFile target = targetOf(arguments, source);
    // A character that the encoding lacks is reported at its place in the text that the user has.
    encodeModel(source.text, target);
    const Conversion conversion = convertedTo(arguments.kind, source, arguments.options);
    if (const std::optional<Message> problem = saveFile(target.path, encodeModel(conversion.text, target)))
        throw SourceError{*problem};
    printWhatChanged(arguments, source, conversion, target);
}

} // namespace

ExitStatus convertCommand(const ConvertArguments& arguments) {
    try {
        convert(arguments);
        return ExitStatus::Done;
    } catch (const SourceError& error) {
        printDiagnostic({Severity::Error, {}, error.message}, {});
        return ExitStatus::Usage;
    }
}

} // namespace gpss::cli
