#include "app/cli/fmt_command.h"

#include "engine/analysis/formatter.h"
#include "engine/driver/kinds_of_file.h"
#include "engine/source/file_output.h"
#include "engine/source/message_text.h"

namespace gpss::cli {
namespace {

void writeBack(const SourceFile& source, const QString& text) {
    if (const std::optional<Message> problem = saveFile(source.path, encodeModel(text, source)))
        throw SourceError{*problem};
}

ExitStatus format(const FormatArguments& arguments) {
    const SourceFile source = readSource(QString::fromStdString(arguments.path), arguments.options.encoding);
    if (source.hasUndecodedBytes) {
        throw SourceError{say("encoding", "%1 has bytes that do not decode, and formatting would lose them\n"
                                          "Name its encoding, as in --encoding windows-1251.")
                              .arg(source.path)};
    }
    const ParsedModel model = translateModel(source, arguments.options).parsed;
    if (hasErrors(model.diagnostics)) {
        for (const Diagnostic& diagnostic : model.diagnostics)
            printDiagnostic(diagnostic, model.files);
        return ExitStatus::NotTranslated;
    }
    // What is printed is plain text, but a file is written back as what it was.
    const bool isContainer = arguments.write && source.fromContainer;
    const Conversion plain =
        convertedTo(isContainer ? FileKind::Container : FileKind::PlainText, source, arguments.options);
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
