#include "app/cli/fmt_command.h"

#include "engine/analysis/formatter.h"
#include "engine/driver/kinds_of_file.h"
#include "engine/source/file_output.h"
#include "engine/source/message_text.h"

namespace gpss::cli {
namespace {

void writeBack(const SourceFile& source, const QString& text) {
    const std::optional<QByteArray> bytes = encodeText(text, source.form);
    if (!bytes) {
        throw SourceError{
            say("cannot-write", "Cannot write %1: the encoding %2 lacks some of its characters.")
                .arg(source.path)
                .arg(source.form.encoding)};
    }
    if (const std::optional<Message> problem = saveFile(source.path, *bytes))
        throw SourceError{*problem};
}

ExitStatus format(const FormatArguments& arguments) {
    const SourceFile source = readSource(QString::fromStdString(arguments.path), arguments.options.encoding);
    if (source.hasUndecodedBytes) {
        throw SourceError{say("encoding", "%1 has bytes that do not decode, and formatting would lose them\n"
                                          "Name its encoding, as in --encoding windows-1251.")
                              .arg(source.path)};
    }
    if (source.fromContainer && arguments.write) {
        throw SourceError{say("cannot-write", "%1 is in GPSS World's own format, which cannot be written\n"
                                              "Leave out --write, and send the output to a new file.")
                              .arg(source.path)};
    }
    const ParsedModel model = translateModel(source, arguments.options).parsed;
    if (hasErrors(model.diagnostics)) {
        for (const Diagnostic& diagnostic : model.diagnostics)
            printDiagnostic(diagnostic, model.files);
        return ExitStatus::NotTranslated;
    }
    const PlainText plain = asPlainText(source, arguments.options);
    for (const Diagnostic& note : plain.notes)
        printDiagnostic(note, model.files);
    const QString text = formatModel(
        plain.edits.empty() ? model : translateModel({source.path, plain.text}, arguments.options).parsed);
    if (!arguments.write)
        printOutput(text);
    else if (text != source.text)
        writeBack(source, text);
    return ExitStatus::Done;
}

} // namespace

ExitStatus formatCommand(const FormatArguments& arguments) {
    try {
        return format(arguments);
    } catch (const SourceError& error) {
        printDiagnostic({Severity::Error, {}, error.message}, {});
        return ExitStatus::Usage;
    }
}

} // namespace gpss::cli
