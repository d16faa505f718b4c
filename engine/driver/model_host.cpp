#include "engine/driver/model_host.h"

#include "engine/analysis/stream_checks.h"
#include "engine/driver/dialect_guess.h"
#include "engine/model/symbols.h"
#include "engine/source/folder_access.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpss {
namespace {

/// The path of a file that a model names. Throws SourceError if the model may not touch it.
QString permittedPath(const QString& name, const QString& folder, const QString& modelPath,
                      const ModelOptions& options) {
    const QString path = resolveFileName(name, folder);
    if (path.isEmpty()) {
        throw SourceError{say("file-access", "No file can have the name \"%1\" on this computer.\n"
                                             "Choose a plain name, such as \"results.txt\".")
                              .arg(name)};
    }
    QStringList folders = options.allowedFolders;
    if (!modelPath.isEmpty())
        folders.append(QFileInfo(modelPath).absolutePath());
    if (liesUnder(path, folders) || (options.askForFile && options.askForFile(path)))
        return path;
    throw SourceError{
        say("file-access",
            "The model may use only the files under its own folder, and \"%1\" is outside it.\nSave the "
            "model beside the file, or allow the file's folder with --allow-files DIR.")
            .arg(name)};
}

QString folderOfModel(const QString& modelPath) {
    return modelPath.isEmpty() ? QStringLiteral(".") : QFileInfo(modelPath).absolutePath();
}

QString dataPath(const std::string& name, const QString& modelPath, const ModelOptions& options) {
    try {
        return permittedPath(QString::fromStdString(name), folderOfModel(modelPath), modelPath, options);
    } catch (const SourceError& error) {
        throw Fault{error.message};
    }
}

SourceFile asOptionsRead(SourceFile file, const ModelOptions& options) {
    static const QRegularExpression kDirective(R"(;@(?=(?:dialect|scheduler|generator|data|ties|draws)\b))",
                                               QRegularExpression::CaseInsensitiveOption);
    if (options.readsAsWorld) {
        file.fromContainer = true;
        file.text.replace(kDirective, QStringLiteral("; "));
    }
    return file;
}

ParseOptions parseOptionsOf(const QString& modelPath, const ModelOptions& options) {
    return {options.dialect, options.scheduler, [&](const QString& name, const SourceFile& includer) {
                const QString& beside = QFileInfo::exists(includer.path) ? includer.path : modelPath;
                const QString folder =
                    beside.isEmpty() ? QStringLiteral(".") : QFileInfo(beside).absolutePath();
                return readIncluded(permittedPath(name, folder, modelPath, options), options);
            }};
}

} // namespace

SourceFile readIncluded(const QString& path, const ModelOptions& options) {
    const auto unsaved = options.unsavedTexts.constFind(resolveFileName(path, "."));
    const SourceFile stored = readSource(path, options.encoding);
    return asOptionsRead(
        unsaved == options.unsavedTexts.cend() ? stored : SourceFile{path, *unsaved, stored.fromContainer},
        options);
}

Translation translateModel(const SourceFile& source, const ModelOptions& options) {
    ParseOptions reading = parseOptionsOf(source.path, options);
    reading.modernGenerator = options.modernGenerator;
    Translation translation = translate(asOptionsRead(source, options), reading, StreamSurvey());
    explainGuessOfDialect(translation, options);
    return translation;
}

ModelHost::ModelHost(QString modelPath, ModelOptions options)
    : modelPath_(std::move(modelPath)), options_(std::move(options)),
      store_(options_.encoding, options_.keepsFilesInMemory) {}

std::shared_ptr<const Script> ModelHost::translate(const std::string& text,
                                                   const std::shared_ptr<const Symbols>& symbols,
                                                   std::vector<Diagnostic>& diagnostics) {
    ParseOptions options = parseOptionsOf(modelPath_, options_);
    options.dialect = symbols->dialect;
    ParsedModel parsed =
        parse({QStringLiteral("<command>"), commandLineOf(QString::fromStdString(text), symbols->dialect)},
              options);
    std::erase_if(parsed.diagnostics,
                  [](const Diagnostic& each) { return each.severity != Severity::Error; });
    std::shared_ptr<const Script> script = compileScript(parsed, symbols, diagnostics);
    lastFiles_ = std::move(parsed.files);
    return script;
}

DataReading ModelHost::readData(const std::string& name) {
    return store_.read(dataPath(name, modelPath_, options_));
}

std::optional<Message> ModelHost::writeData(const std::string& name, const DataFile& file) {
    // A file that is kept in memory changes nothing on the disk, so it needs no permission.
    return store_.write(options_.keepsFilesInMemory ? QString::fromStdString(pathOf(name))
                                                    : dataPath(name, modelPath_, options_),
                        file);
}

void ModelHost::removeData(const std::string& name) {
    store_.remove(dataPath(name, modelPath_, options_));
}

std::string ModelHost::pathOf(const std::string& name) const {
    return resolveFileName(QString::fromStdString(name), folderOfModel(modelPath_)).toStdString();
}

} // namespace gpss
